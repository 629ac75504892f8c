suite: class functions
reference: https://docs.python.org/3.12/library/functions.html#type
cases:
  - name: isinstance takes nested tuples
    code: isinstance(1, (str, (bytes, int)))
    value: True
  - name: isinstance of an empty tuple is false
    code: isinstance(1, ())
    value: False
  - name: isinstance takes a union
    features: [union-type]
    code: isinstance(None, int | None)
    value: True
  - name: isinstance refuses a list
    code: isinstance(1, [int])
    raises: TypeError
  - name: isinstance refuses a parameterised type
    code: isinstance([], list[int])
    raises: TypeError
  - name: isinstance asks the metaclass
    features: [metaclass]
    code: |
      class Meta(type):
          def __instancecheck__(cls, item): return 1
      class A(metaclass=Meta): pass
      isinstance(0, A)
    value: True
  - name: a class is its own subclass
    code: issubclass(int, int)
    value: True
  - name: issubclass needs a class
    code: issubclass(1, int)
    raises: TypeError
  - name: type builds a class
    code: |
      kind = type("A", (int,), {"x": 1})
      kind.__name__, kind.__bases__, kind.x
    value: ('A', (<class 'int'>,), 1)
  - name: type copies the namespace
    code: |
      names = {"x": 1}
      kind = type("A", (), names)
      names["x"] = 2
      kind.x
    value: 1
  - name: type defaults the base to object
    code: type("A", (), {}).__bases__
    value: (<class 'object'>,)
  - name: type refuses two arguments
    code: type("A", ())
    raises: TypeError
  - name: type ignores a __class__ attribute
    code: |
      class A: __class__ = int
      type(A()).__name__
    value: "'A'"
  - name: object takes no arguments
    code: object(1)
    raises: TypeError
  - name: super starts after the given class
    features: [super]
    code: |
      class A: x = "a"
      class B(A): x = "b"
      super(B, B()).x
    value: "'a'"
  - name: super accepts a subclass
    features: [super]
    code: |
      class A: x = "a"
      class B(A): x = "b"
      super(B, B).x
    value: "'a'"
  - name: super refuses an unrelated object
    features: [super]
    code: super(int, "a")
    raises: TypeError
  - name: super does not forward subscription
    features: [super]
    code: |
      class A(list): pass
      super(A, A([1]))[0]
    raises: TypeError
  - name: classmethod receives the subclass
    code: |
      class A: name = classmethod(lambda cls: cls.__name__)
      class B(A): pass
      B().name()
    value: "'B'"
  - name: staticmethod receives nothing
    code: |
      class A: f = staticmethod(lambda *args: args)
      A().f()
    value: ()
  - name: a staticmethod object is callable
    python: ">=3.10"
    code: staticmethod(len)("ab")
    value: 2
  - name: a property on the class is itself
    features: [descriptor]
    code: |
      class A: x = property(len)
      type(A.x)
    value: <class 'property'>
  - name: a property without a setter is read-only
    features: [descriptor]
    code: |
      class A: x = property(len)
      A().x = 1
    raises: AttributeError
  - name: a property beats the instance's dict
    features: [descriptor]
    code: |
      class A: x = property(lambda self: "property")
      item = A()
      item.__dict__["x"] = 1
      item.x
    value: "'property'"
  - name: setter makes a new property
    features: [descriptor]
    code: |
      first = property(len)
      first.setter(max).fset is max, first.fset
    value: (True, None)
  - name: a property takes its getter's docstring
    features: [descriptor]
    code: |
      def get(self): "text"
      property(get).__doc__
    value: "'text'"
  - name: a property has its getter's name
    features: [descriptor]
    python: ">=3.13"
    code: |
      def size(self): pass
      property(size).__name__
    value: "'size'"
  - name: a property takes the name that its class gives it
    features: [descriptor]
    python: ">=3.13"
    code: |
      class C: size = property(lambda self: 1)
      C.size.__name__
    value: "'size'"
  - name: a property's name can be set
    features: [descriptor]
    python: ">=3.13"
    code: p = property(); p.__name__ = "size"; p.__name__
    value: "'size'"
  - name: a property without a getter or a class has no name
    features: [descriptor]
    code: property().__name__
    raises: AttributeError
  - name: classmethod passes through a property
    features: [descriptor]
    python: ">=3.9,<3.13"
    code: |
      class C:
          @classmethod
          @property
          def name(cls): return cls.__name__
      C.name
    value: "'C'"
  - name: classmethod does not call the __get__ of what it wraps
    features: [descriptor]
    python: ">=3.13"
    code: |
      class D:
          def __get__(self, *arguments): return lambda: "bound"
          def __call__(self, cls): return "called"
      class C: f = classmethod(D())
      C.f()
    value: "'called'"
  - name: a super object can be copied
    features: [super]
    python: ">=3.14"
    requires: [copy]
    code: |
      import copy
      class A:
          def f(self): return "A"
      class B(A): pass
      copy.copy(super(B, B())).f()
    value: "'A'"
