suite: user-defined functions
reference: https://docs.python.org/3.12/reference/datamodel.html#user-defined-functions
cases:
  - name: a lambda has a placeholder name
    code: |
      (lambda: 0).__name__
    value: "'<lambda>'"
  - name: the qualified name shows enclosing scopes
    code: |
      class C:
          def f(self):
              def g(): pass
              return g
      C().f().__qualname__
    value: "'C.f.<locals>.g'"
  - name: only a leading string is the docstring
    code: |
      def f(): "text"
      def g(): pass; "text"
      f.__doc__, g.__doc__
    value: ('text', None)
  - name: __module__ comes from the globals
    code: |
      eval("lambda: 0", {"__name__": "m"}).__module__
    value: "'m'"
  - name: absent defaults and closure are None
    features: [closure]
    code: |
      f = lambda: 0; f.__defaults__, f.__kwdefaults__, f.__closure__
    value: (None, None, None)
  - name: new __defaults__ affect calls
    code: |
      f = lambda a, b: (a, b); f.__defaults__ = (2,); f(1)
    value: (1, 2)
  - name: changed __kwdefaults__ affect calls
    features: [keyword-only]
    code: |
      f = lambda *, a=1: a; f.__kwdefaults__ = {"a": 2}; f()
    value: 2
  - name: new __code__ affects calls
    code: |
      f = lambda: 1; f.__code__ = (lambda: 2).__code__; f()
    value: 2
  - name: __globals__ is the module's namespace
    code: |
      (lambda: 0).__globals__ is globals()
    value: True
  - name: __globals__ is read-only
    code: |
      (lambda: 0).__globals__ = {}
    raises: AttributeError
  - name: a cell can be written
    code: |
      f = (lambda x: lambda: x)(1); f.__closure__[0].cell_contents = 2; f()
    value: 2
  - name: functions take attributes
    code: |
      f = lambda: 0; f.x = 1; f.__dict__
    value: "{'x': 1}"
  - name: code counts each kind of parameter
    features: [positional-only, keyword-only]
    code: |
      c = (lambda a, /, b, *, c: 0).__code__; c.co_argcount, c.co_posonlyargcount, c.co_kwonlyargcount
    value: (2, 1, 1)
  - name: code flags mark star parameters and generators
    code: |
      (lambda *a, **k: (yield)).__code__.co_flags & 0x2C
    value: 44
  - name: code names cell and free variables
    features: [closure]
    code: |
      f = lambda x: lambda: x; f.__code__.co_cellvars, f(1).__code__.co_freevars
    value: (('x',), ('x',))
  - name: code is immutable
    code: |
      (lambda: 0).__code__.co_name = "f"
    raises: AttributeError
  - name: a traceback runs from the handler to the raise
    code: |
      def f(): 1 / 0
      try: f()
      except Exception as e: t = e.__traceback__
      t.tb_lineno, t.tb_next.tb_lineno, t.tb_next.tb_next
    value: (2, 1, None)
  - name: a frame links to its caller
    code: |
      def f():
          try: 1 / 0
          except Exception as e: return e.__traceback__.tb_frame.f_back.f_code.co_name
      def caller(): return f()
      caller()
    value: "'caller'"
  - name: a suspended frame cannot be cleared
    python: ">=3.13"
    code: |
      def f(): yield
      g = f(); next(g); g.gi_frame.clear()
    raises: RuntimeError
  - name: a frame knows its generator
    features: [generator]
    python: ">=3.14"
    code: |
      def f(): yield
      g = f(); g.gi_frame.f_generator is g
    value: True
  - name: a frame knows its coroutine
    features: [async]
    python: ">=3.14"
    code: |
      async def f(): pass
      c = f(); print(c.cr_frame.f_generator is c); c.close()
    stdout: True
  - name: a plain frame has no generator
    python: ">=3.14"
    code: |
      import sys
      (lambda: sys._getframe().f_generator)()
    value: None
  - name: assigning code of another kind is deprecated
    python: ">=3.13"
    requires: [warnings]
    code: |
      import warnings
      def plain(): pass
      def generator(): yield
      warnings.simplefilter("error"); plain.__code__ = generator.__code__
    raises: DeprecationWarning
  - name: the function type takes keyword defaults
    features: [keyword-only]
    python: ">=3.13"
    code: |
      def f(*, a): return a
      type(f)(f.__code__, {}, kwdefaults={"a": 1})()
    value: 1
  - name: code supports copy.replace
    python: ">=3.13"
    requires: [copy]
    code: |
      import copy
      copy.replace((lambda: 1).__code__, co_name="new").co_name
    value: "'new'"
  - name: code flags mark a docstring
    python: ">=3.14"
    level: cpython
    code: |
      def f(): "text"
      def g(): return "text"
      [bool(h.__code__.co_flags & 0x4000000) for h in (f, g)]
    value: "[True, False]"
  - name: code flags mark a method
    python: ">=3.14"
    level: cpython
    code: |
      class C:
          def f(self): pass
      def g(): pass
      [bool(h.__code__.co_flags & 0x8000000) for h in (C.f, g)]
    value: "[True, False]"
  - name: code has no co_lnotab
    python: ">=3.15"
    code: |
      hasattr((lambda: 1).__code__, "co_lnotab")
    value: False
  - name: __defaults__ fill parameters from the right
    code: |
      def f(a, b): return a, b
      f.__defaults__ = (1, 2, 3); f()
    value: (2, 3)
  - name: __defaults__ of None makes the parameters required
    code: |
      def f(a=1): pass
      f.__defaults__ = None; f()
    raises: TypeError
  - name: __defaults__ must be a tuple
    code: |
      def f(): pass
      f.__defaults__ = []
    raises: TypeError
  - name: __kwdefaults__ must be a dict
    code: |
      def f(): pass
      f.__kwdefaults__ = ()
    raises: TypeError
  - name: __defaults__ leaves out keyword-only parameters
    features: [keyword-only]
    code: |
      def f(a=1, *, b=2): pass
      f.__defaults__, f.__kwdefaults__
    value: "((1,), {'b': 2})"
  - name: new code must have as many free variables
    features: [closure]
    code: |
      def outer(x): return lambda: x
      outer(1).__code__ = (lambda: 0).__code__
    raises: ValueError
  - name: new code does not affect a running generator
    features: [generator]
    code: |
      def f(): yield 1; yield 2
      def other(): yield 3
      g = f(); next(g); f.__code__ = other.__code__; next(g), next(f())
    value: (2, 3)
  - name: a function's name must be text
    code: |
      def f(): pass
      f.__name__ = 1
    raises: TypeError
  - name: renaming a function leaves its code's name
    code: |
      def f(): pass
      f.__name__ = "g"; f.__code__.co_name, f.__qualname__
    value: ('f', 'f')
  - name: a generator takes its function's current name
    features: [generator]
    code: |
      def f(): yield
      f.__name__ = "g"; f().__name__
    value: "'g'"
  - name: bytes are no docstring
    code: |
      def f(): b"text"
      f.__doc__
    value: None
  - name: adjacent literals in parentheses are a docstring
    code: |
      def f(): ("a" "b")
      f.__doc__
    value: "'ab'"
  - name: a sum of literals is no docstring
    code: |
      def f(): "a" + "b"
      f.__doc__
    value: None
  - name: a lambda has no docstring
    code: |
      (lambda: "text").__doc__
    value: None
  - name: functions from one definition share no attributes
    code: |
      a, b = [lambda: 0 for _ in "ab"]; a.x = 1
      hasattr(b, "x"), a == b
    value: (False, False)
  - name: the closure follows the order of co_freevars
    features: [closure]
    code: |
      def outer(b, a): return lambda: (b, a)
      f = outer("b", "a")
      tuple(cell.cell_contents for cell in f.__closure__) == f.__code__.co_freevars
    value: True
  - name: an empty cell has no contents
    code: |
      def outer():
          return lambda: x
          x = 1
      outer().__closure__[0].cell_contents
    raises: ValueError
  - name: deleting a cell's contents unbinds the variable
    code: |
      def outer(x): return lambda: x
      f = outer(1); del f.__closure__[0].cell_contents; f()
    raises: NameError
  - name: the function type takes other globals
    code: |
      def f(): return x
      type(f)(f.__code__, {"x": 1})()
    value: 1
  - name: the function type needs a closure for free variables
    features: [closure]
    code: |
      def outer(x): return lambda: x
      type(outer)(outer(1).__code__, {})
    raises: TypeError
  - name: a function keeps the built-ins that it was defined with
    python: ">=3.10"
    code: |
      names = {"__builtins__": {"x": 1}}; exec("def f(): return x", names)
      names["__builtins__"] = {"x": 2}
      names["f"](), names["f"].__builtins__
    value: "(1, {'x': 1})"
  - name: co_varnames starts with the parameters
    features: [keyword-only]
    code: |
      def f(a, *b, c, **d): e = 1
      f.__code__.co_varnames
    value: ('a', 'c', 'b', 'd', 'e')
  - name: code has a qualified name
    python: ">=3.11"
    code: |
      class C:
          def f(self): pass
      C.f.__code__.co_qualname
    value: "'C.f'"
  - name: a traceback keeps the line that raised while its frame moves on
    code: |
      try: raise KeyError
      except KeyError as e:
          traceback = e.__traceback__
      print(traceback.tb_frame.f_lineno - traceback.tb_lineno)
    stdout: 3
  - name: a traceback names the line inside a long expression
    python: ">=3.8"
    code: |
      try:
          x = [1,
               1 / 0,
               2]
      except ZeroDivisionError as e: print(e.__traceback__.tb_lineno)
    stdout: 3
  - name: a traceback can be cut short
    code: |
      def f(): raise KeyError
      try: f()
      except KeyError as e: e.__traceback__.tb_next = None; print(e.__traceback__.tb_next)
    stdout: None
  - name: a traceback cannot be made a loop
    code: |
      try: raise KeyError
      except KeyError as e: e.__traceback__.tb_next = e.__traceback__
    raises: ValueError
  - name: a running frame cannot be cleared
    code: |
      import sys
      (lambda: sys._getframe().clear())()
    raises: RuntimeError
  - name: a generator's frame links to whoever resumes it
    features: [generator]
    code: |
      import sys
      def f():
          while True: yield sys._getframe().f_back.f_code.co_name
      g = f()
      def a(): return next(g)
      def b(): return next(g)
      a(), b()
    value: ('a', 'b')
