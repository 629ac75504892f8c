suite: annotated assignment statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#annotated-assignment-statements
features: [variable-annotation]
cases:
  - name: an annotation alone binds nothing
    code: |
      x: int; x
    raises: NameError
  - name: an annotation is not enforced
    code: |
      x: int = "a"; x
    value: "'a'"
  - name: a class records annotations
    code: |
      class C: x: int; y: "s" = 1
      C.__annotations__
    value: "{'x': <class 'int'>, 'y': 's'}"
  - name: a parenthesised name is not recorded
    code: |
      class C: x: int; (y): int = 1
      C.__annotations__
    value: "{'x': <class 'int'>}"
  - name: a private name is recorded mangled
    code: |
      class C: __x: int
      C.__annotations__
    value: "{'_C__x': <class 'int'>}"
  - name: an annotation alone makes a name local
    code: |
      x = 1
      def f(): x: int; return x
      try: f()
      except NameError: print("unbound")
    stdout: unbound
  - name: a module annotation is evaluated at once
    python: "<3.14"
    code: |
      x: 1 / 0
    raises: ZeroDivisionError
  - name: an annotation is evaluated lazily
    features: [deferred-annotation]
    code: |
      x: 1 / 0 = 1; x
    value: 1
  - name: a target without a value is still evaluated
    code: |
      undefined.x: int
    raises: NameError
  - name: a tuple cannot be annotated
    code: |
      a, b: int
    raises: SyntaxError
  - name: a global cannot be annotated in a function
    code: |
      def f(): global x; x: int
    raises: SyntaxError
  - name: the value is bound before the annotation is evaluated
    python: "<3.14"
    code: |
      x: print(x) = 1
    stdout: 1
  - name: the annotation of an attribute is evaluated
    python: "<3.14"
    code: |
      class C: pass
      C.a: print("evaluated") = 1
    stdout: evaluated
  - name: a local's annotation is never evaluated
    code: |
      def f():
          x: undefined = 1
          return x
      f()
    value: 1
  - name: a parenthesised name without a value is not made local
    code: |
      x = 1
      def f():
          (x): int
          return x
      f()
    value: 1
  - name: an annotation alone keeps the old value
    code: |
      x = 1
      x: str
      x
    value: 1
  - name: an item without a value is neither read nor stored
    code: |
      class C:
          def __getitem__(self, key): print("read")
          def __setitem__(self, key, value): print("stored")
      C()[print("index")]: int
    stdout: index
  - name: an attribute's annotation is not recorded
    code: |
      class A: pass
      class C:
          A.a: int = 1
          b: int
      list(C.__annotations__)
    value: "['b']"
  - name: the value may be a bare tuple
    features: [unpacking]
    python: ">=3.8"
    code: |
      x: tuple = 1, *"a"
      x
    value: (1, 'a')
  - name: the value may be a bare yield
    features: [generator]
    python: ">=3.8"
    code: |
      def f(): x: int = yield 1
      list(f())
    value: "[1]"
  - name: it cannot be chained
    code: |
      x: int = y = 1
    raises: SyntaxError
  - name: a list cannot be annotated
    code: |
      [x]: int
    raises: SyntaxError
  - name: a nonlocal name cannot be annotated
    features: [nonlocal]
    code: |
      def f(x):
          def g():
              nonlocal x
              x: int = 1
    raises: SyntaxError
  - name: a module records its annotations
    files:
      m.py: |
        a: int
        b: str = ""
    code: |
      import m
      m.__annotations__
    value: "{'a': <class 'int'>, 'b': <class 'str'>}"
  - name: a class without annotations has an empty dict of its own
    python: ">=3.10"
    code: |
      class A: x: int
      class B(A): pass
      B.__annotations__
    value: "{}"
