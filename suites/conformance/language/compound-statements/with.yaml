suite: the with statement
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-with-statement
features: [with]
cases:
  - name: the target gets what __enter__ returns
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, *details): print(details)
      with M() as x: print(x)
    stdout: |
      1
      (None, None, None)
  - name: __exit__ gets the type, value and traceback
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, value, trace): print(kind, repr(value), trace is value.__traceback__)
      with M(): raise KeyError
    stdout: <class 'KeyError'> KeyError() True
    raises: KeyError
  - name: any true result suppresses the exception
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): return "yes"
      with M(): 1 / 0
      "after"
    value: "'after'"
  - name: a failing __enter__ skips __exit__
    code: |
      class M:
          def __enter__(self): raise KeyError
          def __exit__(self, *details): return True
      with M(): pass
    raises: KeyError
  - name: a failing target assignment reaches __exit__
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, kind, *rest): print(kind); return True
      with M() as (a, b): pass
    stdout: <class 'TypeError'>
  - name: a missing __exit__ is found before __enter__ runs
    code: |
      class M:
          def __enter__(self): print("entered")
      try:
          with M(): pass
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: __exit__ is looked up before the body
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print("original")
      with M(): M.__exit__ = None
    stdout: original
  - name: several managers exit in reverse
    code: |
      class M(str):
          def __enter__(self): print("enter", self)
          def __exit__(self, *details): print("exit", self)
      with M("a"), M("b"): pass
    stdout: |
      enter a
      enter b
      exit b
      exit a
  - name: the first manager guards the second expression
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, *rest): print(kind); return True
      with M(), 1 / 0: pass
    stdout: <class 'ZeroDivisionError'>
  - name: a true result does not cancel a return
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print(details); return True
      def f():
          with M(): return 1
      f()
    stdout: (None, None, None)
    value: 1
  - name: break calls __exit__
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print("exit")
      while 1:
          with M(): break
    stdout: exit
  - name: an error in __exit__ has the body's as context
    features: [exception-chaining]
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): raise OSError
      try:
          with M(): raise KeyError
      except OSError as e: print(repr(e.__context__))
    stdout: KeyError()
  - name: items may be parenthesised
    features: [parenthesized-with]
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, *details): pass
      with (M() as a, M() as b,): print(a + b)
    stdout: 2
  - name: __exit__ gets three Nones after a quiet body
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print(details)
      with M(): pass
    stdout: (None, None, None)
  - name: the result of __exit__ is not tested after a quiet body
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): return self
          def __bool__(self): print("tested"); return True
      with M(): print("body")
    stdout: body
  - name: an error in testing the result of __exit__ propagates
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): return self
          def __bool__(self): raise OSError
      with M(): raise KeyError
    raises: OSError
  - name: a false result raises the same object again
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, value, traceback): self.value = value; return 0
      m = M()
      try:
          with m: raise KeyError
      except KeyError as e: print(e is m.value)
    stdout: True
  - name: __exit__ sees the exception as being handled
    code: |
      import sys
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, value, traceback): return sys.exc_info()[1] is value
      with M(): raise KeyError
      sys.exc_info()[0]
    value: None
  - name: __exit__ can suppress what is no Exception
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): return True
      with M(): raise SystemExit
      "after"
    value: "'after'"
  - name: the methods on the instance are ignored
    code: |
      class M: pass
      m = M(); m.__enter__ = m.__exit__ = print
      try:
          with m: pass
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: __exit__ belongs to the manager, not to what __enter__ returns
    code: |
      class M(str):
          def __enter__(self): return M("result")
          def __exit__(self, *details): print(self)
      m = M("manager")
      with m as m: pass
    stdout: manager
  - name: __exit__ may be a static method
    code: |
      class M:
          def __enter__(self): pass
          __exit__ = staticmethod(print)
      with M(): pass
    stdout: None None None
  - name: a class is a manager through its metaclass
    features: [metaclass]
    code: |
      class Meta(type):
          def __enter__(cls): return cls.__name__
          def __exit__(cls, *details): pass
      class C(metaclass=Meta): pass
      with C as name: print(name)
    stdout: C
  - name: the target outlives the statement
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, *details): pass
      with M() as x: pass
      x
    value: 1
  - name: the target may unpack
    features: [starred-target]
    code: |
      class M:
          def __enter__(self): return "abc"
          def __exit__(self, *details): pass
      with M() as (a, *b): print(a, b)
    stdout: a ['b', 'c']
  - name: the target's own expressions run after __enter__
    code: |
      class M:
          def __enter__(self): print("enter")
          def __exit__(self, *details): pass
      with M() as {}[print("target")]: pass
    stdout: |
      enter
      target
  - name: a comma after the target starts another item
    code: |
      class M:
          def __enter__(self): return 1, 2
          def __exit__(self, *details): pass
      b = M()
      with M() as a, b: print(a)
    stdout: (1, 2)
  - name: a later item sees an earlier target
    code: |
      class M:
          def __enter__(self): print("enter"); return self
          def __exit__(self, *details): pass
      with M() as a, a: pass
    stdout: |
      enter
      enter
  - name: an outer manager sees no exception that an inner one suppressed
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, *rest): print(kind is None); return True
      with M(), M(): raise KeyError
    stdout: |
      False
      True
  - name: an outer manager sees an error from an inner __exit__
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, *rest): return kind is KeyError or {}[0]
      with M(), M(): pass
      "after"
    value: "'after'"
  - name: the returned value is computed before __exit__
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print("exit")
      def f():
          with M(): return print("value")
      f()
    stdout: |
      value
      exit
  - name: a suppressed error in a return lets the function go on
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): return True
      def f():
          with M(): return 1 / 0
          return "after"
      f()
    value: "'after'"
  - name: a name may be unbound after a suppressed error
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): return True
      def f():
          with M(): x = 1 / 0
          return x
      f()
    raises: UnboundLocalError
  - name: an error from __exit__ during return does not call it again
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print("exit"); raise KeyError
      def f():
          with M(): return
      f()
    stdout: exit
    raises: KeyError
  - name: a yield does not call __exit__, and close does
    features: [generator]
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, *rest): print(kind.__name__)
      def f():
          with M(): yield
      g = f(); next(g); print("suspended"); g.close()
    stdout: |
      suspended
      GeneratorExit
  - name: parenthesised items need no targets
    features: [parenthesized-with]
    code: |
      class M:
          def __enter__(self): print("enter")
          def __exit__(self, *details): pass
      with (M(), M()): pass
    stdout: |
      enter
      enter
  - name: parentheses before as make a tuple
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): pass
      try:
          with (M(), M()) as x: pass
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: parentheses may only begin the expression
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, *details): pass
      with (M)() as x: print(x)
    stdout: 1
  - name: a trailing comma needs the parentheses
    code: |
      with a as b,: pass
    raises: SyntaxError
  - name: a call is no target of with
    code: |
      with a as f(): pass
    raises: SyntaxError
