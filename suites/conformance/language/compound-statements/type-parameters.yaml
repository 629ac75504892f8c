suite: type parameter lists and aliases
reference: https://docs.python.org/3.12/reference/compound_stmts.html#type-parameter-lists
features: [type-parameter]
cases:
  - name: a function lists its parameters
    code: |
      def f[T, *Ts, **P](): pass
      [(type(p).__name__, p.__name__) for p in f.__type_params__]
    value: "[('TypeVar', 'T'), ('TypeVarTuple', 'Ts'), ('ParamSpec', 'P')]"
  - name: a parameter is visible in the body
    code: |
      def f[T](): return T.__name__
      f()
    value: "'T'"
  - name: a parameter does not leak
    code: |
      def f[T](): pass
      T
    raises: NameError
  - name: defaults are outside the parameters' scope
    code: |
      def f[T](a=T): pass
    raises: NameError
  - name: a method sees its class's parameter
    code: |
      class C[T]:
          def f(self): return T.__name__
      C().f()
    value: "'T'"
  - name: a generic class inherits from Generic
    code: |
      class C[T]: pass
      C.__bases__[0].__name__
    value: "'Generic'"
  - name: a bound is evaluated lazily
    code: |
      def f[T: later](): pass
      later = int
      f.__type_params__[0].__bound__
    value: <class 'int'>
  - name: a tuple gives constraints
    code: |
      def f[T: (int, str)](): pass
      f.__type_params__[0].__constraints__
    value: (<class 'int'>, <class 'str'>)
  - name: parameter names are unique
    code: |
      def f[T, T](): pass
    raises: SyntaxError
  - name: the list cannot be empty
    code: |
      def f[](): pass
    raises: SyntaxError
  - name: a parameter cannot be rebound by nonlocal
    features: [nonlocal]
    code: |
      def f[T](): nonlocal T
    raises: SyntaxError
  - name: an alias is evaluated lazily
    code: type A = later; later = int; A.__value__
    value: <class 'int'>
  - name: an alias can refer to itself
    code: type A = [A]; A.__value__[0] is A
    value: True
  - name: an alias sees the enclosing class scope
    code: |
      class C:
          x = int
          type A = x
      C.A.__value__
    value: <class 'int'>
  - name: an alias cannot hold an assignment expression
    features: [walrus]
    code: type A = (x := 1)
    raises: SyntaxError
