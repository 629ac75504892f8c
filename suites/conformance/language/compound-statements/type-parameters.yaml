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
  - name: the implicit base belongs to the typing module
    code: |
      class Box[T]: pass
      Box.__base__.__module__
    value: "'typing'"
  - name: a class without parameters does not bind __type_params__ in its body
    code: |
      def make(__type_params__):
          class Plain:
              seen = __type_params__
          return Plain
      make("outer").seen
    value: "'outer'"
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
  - name: an alias in a class may hold a lambda
    python: ">=3.13"
    code: |
      class C:
          type A[T] = lambda: T
      C.A.__value__() is C.A.__type_params__[0]
    value: True
  - name: the bases of a nested generic class may hold a comprehension
    features: [comprehension]
    python: ">=3.13"
    code: |
      class C:
          bases = [int]
          class D[T](*[base for base in bases]): pass
      C.D.__bases__[0]
    value: <class 'int'>
  - name: an alias can be unpacked
    features: [unpacking]
    python: ">=3.14"
    code: |
      type A = tuple[int, str]
      len([*A])
    value: 1
  - name: the three kinds of parameter have their own types
    code: |
      def f[T, *Ts, **P](): pass
      [type(p).__name__ for p in f.__type_params__]
    value: "['TypeVar', 'TypeVarTuple', 'ParamSpec']"
  - name: a parameter infers its variance
    code: |
      def f[T](): pass
      T, = f.__type_params__
      T.__infer_variance__, T.__covariant__, T.__bound__, T.__constraints__
    value: (True, False, None, ())
  - name: each definition makes new parameters
    code: |
      def make():
          def f[T](): pass
          return f.__type_params__[0]
      make() is make()
    value: False
  - name: a plain function and a plain class have no parameters
    code: |
      def f(): pass
      class C: pass
      f.__type_params__, C.__type_params__
    value: ((), ())
  - name: a subclass does not inherit the list
    code: |
      class A[T]: pass
      class B(A[int]): pass
      B.__type_params__
    value: ()
  - name: annotations see the parameters
    features: [annotation]
    code: |
      def f[T](a: T) -> list[T]: pass
      f.__annotations__
    value: "{'a': T, 'return': list[T]}"
  - name: decorators do not see the parameters
    features: [decorator]
    code: |
      @T
      def f[T](): pass
    raises: NameError
  - name: both kinds of default reach a generic function
    features: [keyword-only]
    code: |
      def f[T](a=1, *, b=2): return a, b
      f()
    value: (1, 2)
  - name: bases and class keywords see the parameters
    features: [init-subclass]
    code: |
      class A:
          def __init_subclass__(cls, key): print(key)
      class B[T](A, list[T], key=T): pass
      B.__orig_bases__[1]
    stdout: T
    value: list[T]
  - name: Generic comes after starred bases
    code: |
      class A: pass
      class B[T](*[A]): pass
      [base.__name__ for base in B.__bases__]
    value: "['A', 'Generic']"
  - name: Generic cannot be given as well
    requires: [typing]
    code: |
      from typing import Generic
      class C[T](Generic[T]): pass
    raises: TypeError
  - name: a parameter is no attribute of its class
    code: |
      class C[T]: pass
      hasattr(C, "T")
    value: False
  - name: a class variable hides a parameter from the body but not from methods
    code: |
      class C[T]:
          T = 1
          seen = T
          def f(self): return T
      C.seen, C().f()
    value: (1, T)
  - name: an ordinary parameter hides a type parameter
    code: |
      def f[T](T): return T
      f(1)
    value: 1
  - name: a method's parameter hides its class's
    code: |
      class C[T]:
          def f[T](self): return T
      C().f() is C.__type_params__[0]
    value: False
  - name: a generic method's annotation sees the class body
    features: [annotation]
    code: |
      class C:
          X = int
          def f[T](self, a: X): pass
      C.f.__annotations__
    value: "{'a': <class 'int'>}"
  - name: a generic method's body does not see the class body
    code: |
      class C:
          X = int
          def f[T](self): return X
      C().f()
    raises: NameError
  - name: a nested generic class's base sees the class body
    code: |
      class C:
          Base = int
          class D[T](Base): pass
      C.D.__bases__[0]
    value: <class 'int'>
  - name: super works in a generic method of a generic class
    features: [super]
    code: |
      class A:
          def f(self): return "A"
      class B[T](A):
          def f[U](self): return super().f()
      B().f()
    value: "'A'"
  - name: the parameters' scope is not in the qualified name
    code: |
      class C[T]:
          def f[U](self): return lambda: 0
      C().f().__qualname__
    value: "'C.f.<locals>.<lambda>'"
  - name: a private parameter keeps its name and is found
    code: |
      class C[__T]:
          def f(self): return __T
      C().f().__name__
    value: "'__T'"
  - name: a bound may name a later parameter
    code: |
      def f[T: U, U](): pass
      T, U = f.__type_params__
      T.__bound__ is U
    value: True
  - name: a bound may name the class being defined
    code: |
      class C[T: C]: pass
      C.__type_params__[0].__bound__ is C
    value: True
  - name: constraints are evaluated lazily and once
    code: |
      def f[T: (print("run"), int)](): pass
      T, = f.__type_params__; print("defined"); T.__constraints__; T.__constraints__
    stdout: |
      defined
      run
  - name: a name for a tuple is a bound, not constraints
    code: |
      pair = int, str
      def f[T: pair](): pass
      f.__type_params__[0].__constraints__
    value: ()
  - name: a variadic parameter takes no bound
    code: |
      def f[*Ts: int](): pass
    raises: SyntaxError
  - name: a parameter specification takes no bound
    code: |
      def f[**P: int](): pass
    raises: SyntaxError
  - name: a bound cannot yield
    features: [generator]
    code: |
      def outer():
          def f[T: (yield)](): pass
    raises: SyntaxError
  - name: a generic class's base cannot hold an assignment expression
    features: [walrus]
    code: |
      class C[T]((x := object)): pass
    raises: SyntaxError
  - name: a generic function's default may hold an assignment expression
    features: [walrus]
    code: |
      def f[T](a=(x := 1)): pass
      x
    value: 1
  - name: a generic function may be a coroutine
    features: [async]
    code: |
      async def f[T](): print(T)
      try: f().send(None)
      except StopIteration: pass
    stdout: T
  - name: an alias has its name and module
    code: |
      type A = int
      A.__name__, A.__module__
    value: ('A', '__main__')
  - name: a nested alias has a qualified name
    python: ">=3.15"
    code: |
      class C:
          type A = int
      C.A.__qualname__
    value: "'C.A'"
  - name: an alias's value is evaluated once
    code: |
      type A = []
      A.__value__ is A.__value__
    value: True
  - name: an alias's value is read-only
    code: |
      type A = int
      A.__value__ = str
    raises: AttributeError
  - name: an alias cannot be called
    code: |
      type A = int
      A()
    raises: TypeError
  - name: an alias joins a union
    code: |
      type A = int
      (A | None).__args__[0] is A
    value: True
  - name: a generic alias can be subscripted
    features: [generic-alias]
    code: |
      type A[T] = list[T]
      A[int].__origin__ is A, A[int].__args__, A.__value__
    value: (True, (<class 'int'>,), list[T])
  - name: a plain alias cannot be subscripted
    code: |
      type A = list
      A[int]
    raises: TypeError
  - name: an alias makes its name local
    code: |
      A = 1
      def f():
          A
          type A = int
      f()
    raises: UnboundLocalError
  - name: an alias needs a plain name
    code: type a.b = int
    raises: SyntaxError
  - name: an alias's value cannot be a bare tuple
    code: type A = int, str
    raises: SyntaxError
  - name: an alias cannot await
    features: [async]
    code: |
      async def f():
          type A = await x
    raises: SyntaxError
  - name: an alias may be called type
    code: |
      type type = int
      type.__value__
    value: <class 'int'>
  - name: an alias may follow a semicolon
    code: |
      x = 1; type A = x
      A.__value__
    value: 1
