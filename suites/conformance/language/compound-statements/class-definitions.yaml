suite: class definitions
reference: https://docs.python.org/3.12/reference/compound_stmts.html#class-definitions
cases:
  - name: the body runs at definition
    code: |
      class C: print("body")
    stdout: body
  - name: the default base is object
    code: |
      class C: pass
      C.__bases__
    value: (<class 'object'>,)
  - name: the name is unbound in the body
    code: |
      class C: C
    raises: NameError
  - name: attributes keep definition order
    code: |
      class C: b = 1; a = 2
      [n for n in C.__dict__ if len(n) == 1]
    value: "['b', 'a']"
  - name: bases may be unpacked
    code: |
      class C(*[int], **{}): pass
      C.__bases__
    value: (<class 'int'>,)
  - name: a decorator's result is bound
    features: [decorator]
    code: |
      @repr
      class C: pass
      type(C)
    value: <class 'str'>
  - name: a failing body leaves the old binding
    code: |
      C = 1
      try:
          class C: 1 / 0
      except ZeroDivisionError: print(C)
    stdout: 1
  - name: a docstring is not inherited
    code: |
      class A: "text"
      class B(A): pass
      A.__doc__, B.__doc__
    value: ('text', None)
  - name: decorators, bases, keywords and the body run in that order
    features: [decorator, metaclass]
    code: |
      def see(name, x): print(name); return x
      @see("decorator", id)
      class C(see("base", object), metaclass=see("keyword", type)): print("body")
    stdout: |
      decorator
      base
      keyword
      body
  - name: class decorators apply from the bottom up
    features: [decorator]
    code: |
      def a(x): return x + "a"
      def b(x): return x.__name__ + "b"
      @a
      @b
      class C: pass
      C
    value: "'Cba'"
  - name: a failing decorator leaves the name unbound
    features: [decorator]
    code: |
      def fail(c): raise KeyError
      try:
          @fail
          class C: pass
      except KeyError: C
    raises: NameError
  - name: a base may be the old meaning of the name
    code: |
      class C: x = 1
      class C(C): pass
      C.x, len(C.__mro__)
    value: (1, 3)
  - name: the metaclass may come from a double star
    code: |
      class Meta(type): pass
      class C(**{"metaclass": Meta}): pass
      type(C) is Meta
    value: True
  - name: a repeated class keyword is refused
    code: |
      class C(a=1, a=2): pass
    raises: SyntaxError
  - name: a bare generator expression is no base
    features: [comprehension]
    code: |
      class C(x for x in ()): pass
    raises: SyntaxError
  - name: a loop's target becomes an attribute
    code: |
      class C:
          for x in "ab": pass
      C.x
    value: "'b'"
  - name: a name deleted in the body is no attribute
    code: |
      class C: x = 1; del x
      hasattr(C, "x")
    value: False
  - name: the body starts with its module and qualified name
    code: |
      class A:
          class B: print(__module__, __qualname__)
    stdout: __main__ A.B
  - name: the body may set the qualified name
    code: |
      class C: __qualname__ = "other"
      C.__name__, C.__qualname__
    value: ('C', 'other')
  - name: a class in a function is qualified by locals
    code: |
      def f():
          class C: pass
          return C
      f().__qualname__
    value: "'f.<locals>.C'"
  - name: a class declared global is not qualified
    code: |
      def f():
          global C
          class C: pass
      f(); C.__qualname__
    value: "'C'"
  - name: each run of the statement makes a new class
    code: |
      def f():
          class C: pass
          return C
      f() is f()
    value: False
  - name: a method's default sees the class body
    code: |
      class C:
          x = 1
          def f(self, a=x): return a
      C().f()
    value: 1
  - name: a class body cannot yield
    features: [generator]
    code: |
      def f():
          class C: yield
    raises: SyntaxError
  - name: the statement calls __build_class__
    level: cpython
    code: |
      import builtins
      builtins.__build_class__ = lambda body, name, *bases: (name, bases)
      class C(1): pass
      C
    value: ('C', (1,))
