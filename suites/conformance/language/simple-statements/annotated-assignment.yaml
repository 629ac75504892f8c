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
