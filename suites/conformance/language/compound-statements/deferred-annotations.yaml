suite: deferred annotations
reference: https://docs.python.org/3.14/reference/compound_stmts.html#annotations
features: [deferred-annotation]
cases:
  - name: defining a function evaluates no annotation
    features: [annotation]
    code: |
      def f(a: print("a")) -> print("return"): pass
      print("defined")
    stdout: defined
  - name: calling a function evaluates no annotation
    features: [annotation]
    code: |
      def f(a: undefined) -> undefined: return a
      f(1)
    value: 1
  - name: an annotation may name what is defined later
    features: [annotation]
    code: |
      def f(a: Later): pass
      Later = int
      f.__annotations__
    value: "{'a': <class 'int'>}"
  - name: a class may name itself
    features: [variable-annotation]
    code: |
      class Node: next: Node
      Node.__annotations__["next"] is Node
    value: True
  - name: an undefined name fails when the annotations are read
    features: [annotation]
    code: |
      def f(a: undefined): pass
      print("defined"); f.__annotations__
    stdout: defined
    raises: NameError
  - name: annotations are evaluated once
    features: [annotation]
    code: |
      def f(a: print("once")): pass
      f.__annotations__ is f.__annotations__
    stdout: once
    value: True
  - name: a class's annotations are evaluated once
    features: [variable-annotation]
    code: |
      class C: a: print("once")
      C.__annotations__ is C.__annotations__
    stdout: once
    value: True
  - name: a failed evaluation is not remembered
    features: [annotation]
    code: |
      def f(a: later): pass
      try: f.__annotations__
      except NameError: later = 1
      f.__annotations__
    value: "{'a': 1}"
  - name: a class's annotations run in written order
    features: [variable-annotation]
    code: |
      class C:
          b: print("b")
          a: print("a")
      list(C.__annotations__)
    stdout: |
      b
      a
    value: "['b', 'a']"
  - name: an annotation sees the last value of an enclosing variable
    features: [annotation]
    code: |
      def outer():
          x = 1
          def f(a: x): pass
          x = 2
          return f
      outer().__annotations__
    value: "{'a': 2}"
  - name: a method's annotation sees the class
    features: [annotation]
    code: |
      class C:
          def f(self, a: X): pass
          X = int
      C.f.__annotations__
    value: "{'a': <class 'int'>}"
  - name: an annotation sees the value assigned beside it
    features: [variable-annotation]
    code: |
      class C: int: int = 5
      C.__annotations__
    value: "{'int': 5}"
  - name: an annotation sees later changes to the class
    features: [variable-annotation]
    code: |
      class C:
          X = 1
          a: X
      C.X = 2
      C.__annotations__
    value: "{'a': 2}"
  - name: an annotation does not see inherited attributes
    features: [variable-annotation]
    code: |
      X = "global"
      class Base: X = "inherited"
      class C(Base): a: X
      C.__annotations__
    value: "{'a': 'global'}"
  - name: an annotation does not see the function's parameters
    features: [annotation]
    code: |
      a = "global"
      def f(a, b: a): pass
      f.__annotations__
    value: "{'b': 'global'}"
  - name: a class's annotation sees the function around the class
    features: [variable-annotation]
    code: |
      def outer(x):
          class C: a: x
          return C
      outer(1).__annotations__
    value: "{'a': 1}"
  - name: an annotation sees a type parameter
    features: [type-parameter, variable-annotation]
    code: |
      class C[T]: a: T
      C.__annotations__["a"] is C.__type_params__[0]
    value: True
  - name: a private name in an annotation is mangled
    features: [variable-annotation]
    code: |
      class C:
          __X = 1
          a: __X
      C.__annotations__
    value: "{'a': 1}"
  - name: a comprehension in an annotation iterates over a class variable
    features: [comprehension, variable-annotation]
    code: |
      class C:
          X = 1, 2
          a: [n for n in X]
      C.__annotations__
    value: "{'a': [1, 2]}"
  - name: an annotation in a branch not taken is left out
    features: [variable-annotation]
    code: |
      class C:
          if len(""): a: int
          else: b: str
      C.__annotations__
    value: "{'b': <class 'str'>}"
  - name: an annotation that an exception skipped is left out
    features: [variable-annotation]
    code: |
      class C:
          try:
              a: int
              1 / 0
              b: int
          except ZeroDivisionError: pass
      list(C.__annotations__)
    value: "['a']"
  - name: each run of a class body records its own branches
    features: [variable-annotation]
    code: |
      def make(flag):
          class C:
              if flag: a: int
          return C
      first, second = make(True), make(False)
      list(first.__annotations__), list(second.__annotations__)
    value: (['a'], [])
  - name: the last annotation of a name wins
    features: [variable-annotation]
    code: |
      class C:
          a: int
          a: str
      C.__annotations__
    value: "{'a': <class 'str'>}"
  - name: a module's annotations are evaluated when read
    files:
      m.py: |
        a: print("evaluated")
    code: |
      import m
      print("imported"); m.__annotations__
    stdout: |
      imported
      evaluated
    value: "{'a': None}"
  - name: a module's annotation in a branch not taken is left out
    files:
      m.py: |
        a: int
        if len(""): b: int
    code: |
      import m
      list(m.__annotations__)
    value: "['a']"
  - name: a partly run module shows the annotations so far
    files:
      m.py: |
        import m
        a: int
        print(list(m.__annotations__))
        b: int
    code: |
      import m
      list(m.__annotations__)
    stdout: |
      ['a']
    value: "['a', 'b']"
  - name: __annotations__ is no variable of a class body
    features: [variable-annotation]
    code: |
      class C:
          a: int
          print("__annotations__" in locals())
    stdout: False
  - name: the annotation of an attribute is never evaluated
    features: [variable-annotation]
    code: |
      class C: pass
      C.a: undefined = 1
      C.a
    value: 1
  - name: the annotation of a parenthesised name is never evaluated
    features: [variable-annotation]
    code: |
      class C: (a): undefined = 1
      C.a, C.__annotations__
    value: (1, {})
  - name: an annotation cannot hold an assignment expression
    features: [annotation, walrus]
    code: |
      def f(a: (x := 1)): pass
    raises: SyntaxError
  - name: an annotation cannot yield
    features: [generator, annotation]
    code: |
      def outer():
          def f(a: (yield)): pass
    raises: SyntaxError
  - name: an annotation cannot await
    features: [async, annotation]
    code: |
      async def outer():
          def f() -> await x: pass
    raises: SyntaxError
  - name: a lambda inside an annotation may hold an assignment expression
    features: [annotation, walrus]
    code: |
      def f(a: lambda: (x := 1)): pass
      f.__annotations__["a"]()
    value: 1
  - name: a starred annotation is unpacked when read
    features: [annotation]
    code: |
      def f(*args: *Later): pass
      Later = [int]
      f.__annotations__
    value: "{'args': <class 'int'>}"
  - name: a class does not inherit annotations
    features: [variable-annotation]
    code: |
      class Base: a: int
      class C(Base): pass
      C.__annotations__, C.__annotate__
    value: ({}, None)
  - name: a class does not show its metaclass's annotations
    features: [variable-annotation, metaclass]
    code: |
      class Meta(type): a: int
      class C(metaclass=Meta): pass
      Meta.__annotations__; C.__annotations__
    value: "{}"
  - name: an instance has no annotations
    features: [variable-annotation]
    code: |
      class C: a: int
      C.__annotations__; C().__annotations__
    raises: AttributeError
  - name: a class method passes on its function's annotations lazily
    features: [annotation]
    code: |
      def f(cls, a: Later): pass
      method = classmethod(f); Later = 1
      method.__annotations__
    value: "{'a': 1}"
  - name: a static method passes on its function's annotations lazily
    features: [annotation]
    code: |
      def f(a: Later): pass
      method = staticmethod(f); Later = 1
      method.__annotations__
    value: "{'a': 1}"
  - name: the future statement still gives strings
    features: [future-annotations, variable-annotation]
    code: |
      from __future__ import annotations
      class C: a: list[ undefined ]
      C.__annotations__
    value: "{'a': 'list[undefined]'}"
