suite: type parameter defaults
reference: https://docs.python.org/3.13/reference/compound_stmts.html#type-parameter-lists
requires: [typing]
features: [type-parameter, type-parameter-default]
cases:
  - name: a function's parameter has a default
    code: |
      def f[T = int](): pass
      f.__type_params__[0].__default__
    value: <class 'int'>
  - name: a class's parameter has a default
    code: |
      class C[T = str]: pass
      C.__type_params__[0].__default__
    value: <class 'str'>
  - name: an alias's parameter has a default
    code: |
      type A[T = bytes] = list[T]
      A.__type_params__[0].__default__
    value: <class 'bytes'>
  - name: an absent default is NoDefault
    code: |
      import typing
      def f[T, *Ts, **P](): pass
      [p.__default__ is typing.NoDefault for p in f.__type_params__]
    value: "[True, True, True]"
  - name: None is a default like any other
    code: |
      def f[T, U = None](): pass
      [p.has_default() for p in f.__type_params__], f.__type_params__[1].__default__
    value: ([False, True], None)
  - name: a default follows the bound
    code: |
      def f[T: int = bool](): pass
      T, = f.__type_params__
      T.__bound__, T.__default__
    value: (<class 'int'>, <class 'bool'>)
  - name: a default is not checked against the constraints
    code: |
      def f[T: (int, str) = bytes](): pass
      f.__type_params__[0].__default__
    value: <class 'bytes'>
  - name: a default is evaluated when it is read
    code: |
      def f[T = print("default")](): pass
      print("defined")
      f.__type_params__[0].__default__
    stdout: |
      defined
      default
  - name: a default is evaluated once
    code: |
      def f[T = print("once")](): pass
      T, = f.__type_params__
      T.__default__; T.__default__
    stdout: once
  - name: a default that failed is evaluated again
    code: |
      def f[T = later](): pass
      T, = f.__type_params__
      try: T.__default__
      except NameError: later = 1
      T.__default__
    value: 1
  - name: has_default does not evaluate the default
    code: |
      def f[T = undefined](): pass
      f.__type_params__[0].has_default()
    value: True
  - name: reading the bound does not evaluate the default
    code: |
      def f[T: int = undefined](): pass
      f.__type_params__[0].__bound__
    value: <class 'int'>
  - name: a default sees an earlier parameter
    code: |
      def f[T, U = T](): pass
      T, U = f.__type_params__
      U.__default__ is T
    value: True
  - name: a default sees a later parameter
    code: |
      def f[T = U, U = int](): pass
      T, U = f.__type_params__
      T.__default__ is U
    value: True
  - name: a default sees the class around it
    code: |
      class C:
          X = int
          def f[T = X](self): pass
      C.f.__type_params__[0].__default__
    value: <class 'int'>
  - name: a default sees a class attribute as it is when read
    code: |
      class C:
          X = int
          def f[T = X](self): pass
      C.X = str
      C.f.__type_params__[0].__default__
    value: <class 'str'>
  - name: a default keeps a function's variable alive
    code: |
      def outer(x):
          def f[T = x](): pass
          x += 1
          return f
      outer(1).__type_params__[0].__default__
    value: 2
  - name: a variadic parameter's default may be starred
    code: |
      def f[*Ts = *tuple[int, str]](): pass
      f.__type_params__[0].__default__
    value: "*tuple[int, str]"
  - name: a starred default must give one item
    code: |
      def f[*Ts = *(1, 2)](): pass
      f.__type_params__[0].__default__
    raises: ValueError
  - name: a plain parameter's default cannot be starred
    code: |
      def f[T = *tuple[int]](): pass
    raises: SyntaxError
  - name: a parameter specification has a default
    code: |
      def f[**P = [int, str]](): pass
      f.__type_params__[0].__default__
    value: "[<class 'int'>, <class 'str'>]"
  - name: a parameter without a default cannot follow one with
    code: |
      def f[T = int, U](): pass
    raises: SyntaxError
  - name: a variadic parameter without a default cannot follow one with
    code: |
      class C[T = int, *Ts]: pass
    raises: SyntaxError
  - name: a default cannot yield
    features: [generator]
    code: |
      def outer():
          def f[T = (yield)](): pass
    raises: SyntaxError
  - name: a default cannot await
    features: [async]
    code: |
      async def outer():
          def f[T = await x](): pass
    raises: SyntaxError
  - name: a default cannot hold an assignment expression
    features: [walrus]
    code: |
      def f[T = (x := int)](): pass
    raises: SyntaxError
  - name: the default is read-only
    code: |
      def f[T = int](): pass
      f.__type_params__[0].__default__ = str
    raises: AttributeError
  - name: subscription fills in a default
    code: |
      class C[T, U = str]: pass
      C[int].__args__
    value: (<class 'int'>, <class 'str'>)
  - name: subscription still needs the parameters without defaults
    code: |
      class C[T, U, V = str]: pass
      C[int]
    raises: TypeError
  - name: evaluate_default gives the value
    python: ">=3.14"
    code: |
      def f[T, U = int](): pass
      T, U = f.__type_params__
      T.evaluate_default, U.evaluate_default(1)
    value: (None, <class 'int'>)
