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
