suite: descriptors
reference: https://docs.python.org/3.12/reference/datamodel.html#implementing-descriptors
features: [descriptor]
cases:
  - name: __get__ gets the instance and the owner
    code: |
      class D:
          def __get__(self, instance, owner): return type(instance).__name__, owner.__name__
      class A: x = D()
      class B(A): pass
      B().x, B.x
    value: (('B', 'B'), ('NoneType', 'B'))
  - name: the instance overrides a non-data descriptor
    code: |
      class D:
          def __get__(self, instance, owner): return "descriptor"
      class C: x = D()
      c = C(); c.x = "instance"; c.x
    value: "'instance'"
  - name: __set__ makes a descriptor override the instance
    code: |
      class D:
          def __get__(self, instance, owner): return "descriptor"
          def __set__(self, instance, value): pass
      class C: x = D()
      c = C(); c.__dict__["x"] = "instance"; c.x
    value: "'descriptor'"
  - name: __delete__ alone makes a data descriptor
    code: |
      class D:
          def __get__(self, instance, owner): return "descriptor"
          def __delete__(self, instance): pass
      class C: x = D()
      c = C(); c.__dict__["x"] = "instance"; c.x
    value: "'descriptor'"
  - name: without __get__ the instance's value is read
    code: |
      class D:
          def __set__(self, instance, value): instance.__dict__["x"] = value * 2
      class C: x = D()
      c = C(); c.x = 2; c.x
    value: 4
  - name: del calls __delete__
    code: |
      class D:
          def __delete__(self, instance): print("delete")
      class C: x = D()
      del C().x
    stdout: delete
  - name: assignment on the class replaces the descriptor
    code: |
      class C: x = property()
      C.x = 1; C().x
    value: 1
  - name: a descriptor on an instance is inert
    code: |
      class C: pass
      c = C(); c.x = property(lambda self: 1); type(c.x)
    value: <class 'property'>
  - name: a property without a setter refuses assignment
    code: |
      class C: x = property(lambda self: 1)
      C().x = 2
    raises: AttributeError
  - name: a property added later overrides the instance
    code: |
      class C: pass
      c = C(); c.x = 1; first = c.x; C.x = property(lambda self: 2)
      first, c.x
    value: (1, 2)
  - name: super binds a descriptor to the instance
    features: [super]
    code: |
      class A: x = property(lambda self: type(self).__name__)
      class B(A): x = None
      super(B, B()).x
    value: "'B'"
  - name: a function's __get__ binds it
    code: |
      (lambda self: self).__get__(5)()
    value: 5
  - name: __get__ gets the most derived class as the owner
    code: |
      class D:
          def __get__(self, instance, owner): return owner.__name__
      class A: d = D()
      class B(A): pass
      B().d, B.d
    value: ('B', 'B')
  - name: __get__ on the descriptor's instance is ignored
    code: |
      class D: pass
      d = D(); d.__get__ = lambda *a: 1
      class C: a = d
      C().a is d
    value: True
  - name: __get__ may be inherited
    code: |
      class Base:
          def __get__(self, instance, owner): return 1
      class D(Base): pass
      class C: d = D()
      C().d
    value: 1
  - name: a result of __get__ is not bound again
    code: |
      class D:
          def __get__(self, instance, owner): return lambda *a: a
      class C: d = D()
      C().d()
    value: ()
  - name: a descriptor with only __set__ reads as itself
    code: |
      class D:
          def __set__(self, instance, value): pass
      class C: d = D()
      type(C().d).__name__
    value: "'D'"
  - name: a descriptor with only __set__ refuses deletion
    code: |
      class D:
          def __set__(self, instance, value): pass
      class C: d = D()
      c = C(); c.__dict__["d"] = 1; del c.d
    raises: AttributeError
  - name: a descriptor with only __delete__ refuses assignment
    code: |
      class D:
          def __delete__(self, instance): pass
      class C: d = D()
      C().d = 1
    raises: AttributeError
  - name: gaining __set__ makes a descriptor override the instance
    code: |
      class D:
          def __get__(self, instance, owner): return "descriptor"
      class C: d = D()
      c = C(); c.d = "instance"; print(c.d); D.__set__ = print; c.d
    stdout: instance
    value: "'descriptor'"
  - name: a plain attribute in a subclass hides a base's data descriptor
    code: |
      class A: a = property(lambda self: "property")
      class B(A): a = None
      b = B(); b.a = 1; b.a
    value: 1
  - name: a non-data descriptor can cache in the instance
    code: |
      class D:
          def __get__(self, instance, owner): print("computed"); instance.d = 1; return 1
      class C: d = D()
      c = C(); c.d + c.d
    stdout: computed
    value: 2
  - name: AttributeError from a data descriptor does not uncover the instance
    code: |
      class C:
          @property
          def a(self): raise AttributeError
      c = C(); c.__dict__["a"] = 1; c.a
    raises: AttributeError
  - name: deletion on the class removes the descriptor
    code: |
      class D:
          def __delete__(self, instance): print("__delete__")
      class C: d = D()
      del C.d; hasattr(C, "d")
    stdout: ""
    value: False
  - name: a metaclass's non-data descriptor yields to the class
    features: [metaclass]
    code: |
      class Meta(type):
          def f(cls): return "metaclass"
      class C(metaclass=Meta): f = "class"
      C.f
    value: "'class'"
  - name: a metaclass's descriptor serves assignment on the class
    features: [metaclass]
    code: |
      class Meta(type): a = property(None, lambda cls, value: print(value))
      class C(metaclass=Meta): pass
      C.a = 1
    stdout: 1
  - name: a descriptor in a module is inert
    files:
      m.py: |
        p = property(lambda self: 1)
    code: |
      import m
      type(m.p).__name__
    value: "'property'"
  - name: a function's __get__ without an instance gives the function
    code: |
      def f(): pass
      f.__get__(None, int) is f
    value: True
  - name: a property without a getter cannot be read
    code: |
      class C: a = property()
      C().a
    raises: AttributeError
  - name: a property without a deleter cannot be deleted
    code: |
      class C: a = property(lambda self: 1, lambda self, value: None)
      del C().a
    raises: AttributeError
  - name: a property's deleter is called
    code: |
      class C: a = property().deleter(lambda self: print("deleted"))
      del C().a
    stdout: deleted
  - name: a property does not follow an overridden getter
    code: |
      class A:
          def get(self): return "A"
          a = property(get)
      class B(A):
          def get(self): return "B"
      B().a
    value: "'A'"
  - name: a subclass of property may override __get__
    code: |
      class P(property):
          def __get__(self, instance, owner): return "own"
      class C: a = P(lambda self: "getter")
      C().a
    value: "'own'"
