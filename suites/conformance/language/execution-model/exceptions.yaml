suite: exceptions
reference: https://docs.python.org/3.12/reference/executionmodel.html#exceptions
cases:
  - name: an exception unwinds through callers
    code: |
      def f(): 1 / 0; print("f")
      def g(): f(); print("g")
      try: g()
      except ArithmeticError: print("caught")
    stdout: caught
  - name: the handler gets the raised instance
    code: |
      error = KeyError()
      try: raise error
      except KeyError as e: print(e is error)
    stdout: True
  - name: either base selects a handler
    code: |
      class E(KeyError, TypeError): pass
      try: raise E
      except TypeError: print("caught")
    stdout: caught
  - name: virtual subclasses do not select a handler
    features: [metaclass]
    code: |
      class M(type):
          def __subclasscheck__(cls, other): return True
          def __instancecheck__(cls, other): return True
      class E(Exception, metaclass=M): pass
      try: raise KeyError
      except E: pass
    raises: KeyError
  - name: SystemExit can be caught
    code: |
      try: raise SystemExit(3)
      except SystemExit as e: print(e.args[0])
    stdout: 3
  - name: endless recursion can be caught
    code: |
      def f(): f()
      try: f()
      except RuntimeError: print("caught")
    stdout: caught
  - name: nothing is being handled at the start
    code: |
      import sys
      sys.exc_info()
    value: "(None, None, None)"
  - name: exc_info gives the class, the instance and its traceback
    code: |
      import sys
      try: 1 / 0
      except ArithmeticError as error: print(sys.exc_info() == (ZeroDivisionError, error, error.__traceback__))
    stdout: True
  - name: sys.exception gives the handled instance
    python: ">=3.11"
    code: |
      import sys
      try: raise KeyError(1)
      except KeyError: print(repr(sys.exception()))
    stdout: KeyError(1)
  - name: a class body sees the exception that is being handled
    code: |
      import sys
      try: 1 / 0
      except ZeroDivisionError:
          class C: print(sys.exc_info()[0].__name__)
    stdout: ZeroDivisionError
  - name: a failed hasattr leaves the handled exception
    code: |
      import sys
      try: 1 / 0
      except ZeroDivisionError: hasattr(1, "a"); print(sys.exc_info()[0].__name__)
    stdout: ZeroDivisionError
  - name: the end of a loop leaves no context behind
    features: [exception-chaining]
    code: |
      class C:
          def __iter__(self): return self
          def __next__(self): raise StopIteration
      try:
          for a in C(): pass
          1 / 0
      except ZeroDivisionError as error: print(error.__context__)
    stdout: None
  - name: __getattr__ does not see the failed lookup as being handled
    code: |
      import sys
      class C:
          def __getattr__(self, name): return sys.exc_info()[0]
      print(C().a)
    stdout: None
  - name: a cycle that was set by hand does not hang a raise
    features: [exception-chaining]
    python: ">=3.9"
    code: |
      a, b = KeyError(), OSError(); a.__context__, b.__context__ = b, a
      try: raise a
      except KeyError: raise ValueError
    raises: ValueError
  - name: recursion through a special method can be caught
    code: |
      class C:
          def __add__(self, other): return self + other
      C() + 1
    raises: RecursionError
  - name: recursion through __getattr__ can be caught
    code: |
      class C:
          def __getattr__(self, name): return self.other
      C().a
    raises: RecursionError
  - name: recursion through __init__ can be caught
    code: |
      class C:
          def __init__(self): C()
      C()
    raises: RecursionError
  - name: recursion through a built-in function can be caught
    code: |
      def f(a): return sorted([a], key=f)
      f(1)
    raises: RecursionError
  - name: the same depth is reached again after a RecursionError
    code: |
      def depth():
          try: return depth() + 1
          except RecursionError: return 0
      depth(); depth() == depth() > 50
    value: True
  - name: an exception inside an expression leaves the loop's iterator in order
    code: |
      for a in (1, 0, 2):
          try: print([a, (a, {a: 2 // a})][1][1], end=" ")
          except ZeroDivisionError: print("none", end=" ")
    stdout: "{1: 2} none {2: 1} "
  - name: a handler's class is not asked through __eq__
    features: [metaclass]
    code: |
      class Meta(type):
          def __eq__(cls, other): return True
          __hash__ = type.__hash__
      class E(Exception, metaclass=Meta): pass
      try: 1 / 0
      except E: pass
    raises: ZeroDivisionError
  - name: a nested tuple is no handler
    code: |
      try: 1 / 0
      except (KeyError, (ZeroDivisionError,)): pass
    raises: TypeError
  - name: an exception's __class__ attribute does not choose the handler
    code: |
      class E(Exception): __class__ = KeyError
      try: raise E
      except KeyError: print("key")
      except E: print("own")
    stdout: own
  - name: an error in __del__ does not propagate
    level: cpython
    requires: [gc]
    code: |
      import gc
      class C:
          def __del__(self): print("finalised"); raise KeyError
      C(); gc.collect(); print("after")
    stdout: |
      finalised
      after
  - name: the report of an unhandled exception lists its frames, outermost first
    requires: [io, sys]
    code: |
      import io, sys
      def inner(): raise KeyError
      def outer(): inner()
      saved, sys.stderr = sys.stderr, io.StringIO()
      try:
          outer()
      except KeyError:
          sys.__excepthook__(*sys.exc_info())
      finally:
          report, sys.stderr = sys.stderr.getvalue(), saved
      lines = report.splitlines()
      print(lines[0])
      print([line.split()[-1] for line in lines if line.startswith("  File")][-2:])
    stdout: |
      Traceback (most recent call last):
      ['outer', 'inner']
