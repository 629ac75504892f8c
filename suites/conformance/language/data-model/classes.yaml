suite: classes and instances
reference: https://docs.python.org/3.12/reference/datamodel.html#custom-classes
cases:
  - name: a diamond visits the shared base last
    code: |
      class A: x = "A"
      class B(A): pass
      class C(A): x = "C"
      class D(B, C): pass
      D.x
    value: "'C'"
  - name: an inconsistent order is refused
    code: |
      class A: pass
      class B(object, A): pass
    raises: TypeError
  - name: a base cannot be repeated
    code: |
      class A: pass
      class B(A, A): pass
    raises: TypeError
  - name: a change to a base reaches existing instances
    code: |
      class A: x = 1
      class B(A): pass
      b = B(); first = b.x; A.x = 2
      first, b.x
    value: (1, 2)
  - name: assignment on a class leaves its base alone
    code: |
      class A: x = 1
      class B(A): pass
      B.x = 2; A.x
    value: 1
  - name: deleting an instance attribute uncovers the class's
    code: |
      class C: x = 1
      c = C(); c.x = 2; del c.x; c.x
    value: 1
  - name: an instance cannot delete a class attribute
    code: |
      class C: x = 1
      del C().x
    raises: AttributeError
  - name: __dict__ is the live namespace
    code: |
      class C: pass
      c = C(); d = c.__dict__; c.x = 1; d["y"] = 2
      d, c.y
    value: "({'x': 1, 'y': 2}, 2)"
  - name: __dict__ can be replaced
    code: |
      class C: pass
      c = C(); c.x = 1; c.__dict__ = {"y": 2}
      hasattr(c, "x"), c.y
    value: (False, 2)
  - name: __class__ can be reassigned
    code: |
      class A: x = "A"
      class B: x = "B"
      a = A(); a.__class__ = B; a.x
    value: "'B'"
  - name: super follows the instance's order
    features: [super]
    code: |
      class A:
          def f(self): return "A" + super().f()
      class B:
          def f(self): return "B"
      class C(A, B): pass
      C().f()
    value: "'AB'"
  - name: super survives rebinding the class name
    features: [super]
    code: |
      class A:
          def f(self): return "A"
      class C(A):
          def f(self): return super().f()
      c = C(); C = None; c.f()
    value: "'A'"
  - name: the order keeps each base's own order
    code: |
      class A: pass
      class B: pass
      class C(A): pass
      class D(B): pass
      class E(A, B): pass
      class F(D, C, E): pass
      "".join(c.__name__ for c in F.__mro__[:-1])
    value: "'FDCEAB'"
  - name: a base cannot precede its subclass
    code: |
      class A: pass
      class B(A): pass
      class C(A, B): pass
    raises: TypeError
  - name: new bases reach subclasses
    code: |
      class A: pass
      class Other: a = 1
      class B(A): pass
      class C(B): pass
      B.__bases__ = (Other,)
      C().a, issubclass(C, A)
    value: (1, False)
  - name: bases cannot form a cycle
    code: |
      class A: pass
      class B(A): pass
      class C(B): pass
      B.__bases__ = (C,)
    raises: TypeError
  - name: bases cannot be empty
    code: |
      class A: pass
      class B(A): pass
      B.__bases__ = ()
    raises: TypeError
  - name: a refused change of bases changes nothing
    code: |
      class A: pass
      class Other: pass
      class B(A): pass
      class C(Other, B): pass
      try: B.__bases__ = (Other,)
      except TypeError: print(B.__mro__ == (B, A, object))
    stdout: True
  - name: __mro__ is read-only
    code: |
      class C: pass
      C.__mro__ = (C,)
    raises: AttributeError
  - name: __subclasses__ lists only direct subclasses
    code: |
      class A: pass
      class B(A): pass
      class C(B): pass
      A.__subclasses__() == [B]
    value: True
  - name: a new name leaves the qualified name
    code: |
      class C: pass
      C.__name__ = "D"; C.__name__, C.__qualname__
    value: ('D', 'C')
  - name: a class's name must be text
    code: |
      class C: pass
      C.__name__ = 1
    raises: TypeError
  - name: an instance has no __name__
    code: |
      class C: pass
      C().__name__
    raises: AttributeError
  - name: __name__ in the body serves instances but not the class
    code: |
      class C: __name__ = "other"
      C.__name__, C().__name__
    value: ('C', 'other')
  - name: a class's __dict__ follows later assignments
    code: |
      class C: pass
      view = C.__dict__; C.a = 1; view["a"]
    value: 1
  - name: a subclass cannot delete its base's attribute
    code: |
      class A: a = 1
      class B(A): pass
      del B.a
    raises: AttributeError
  - name: two instances can share a __dict__
    code: |
      class C: pass
      a, b = C(), C(); b.__dict__ = a.__dict__; a.x = 1; b.x
    value: 1
  - name: __dict__ must be a dict
    code: |
      class C: pass
      C().__dict__ = []
    raises: TypeError
  - name: a replaced __dict__ keeps its items
    code: |
      class C: pass
      c = C(); c.a = 1; old = c.__dict__; c.__dict__ = {}; c.a = 2
      old
    value: "{'a': 1}"
  - name: each instance keeps its own order of attributes
    level: cpython
    code: |
      class C: pass
      a = C(); a.x = a.y = 0; b = C(); b.y = b.x = 0
      list(vars(a)), list(vars(b))
    value: (['x', 'y'], ['y', 'x'])
  - name: an attribute set again after deletion goes last
    level: cpython
    code: |
      class C: pass
      c = C(); c.x = c.y = 0; del c.x; c.x = 0; list(vars(c))
    value: "['y', 'x']"
  - name: a new __class__ keeps the attributes and changes the operators
    code: |
      class A: pass
      class B:
          def __len__(self): return self.n
      a = A(); a.n = 3; a.__class__ = B; len(a)
    value: 3
  - name: __class__ must be a class
    code: |
      class C: pass
      C().__class__ = 1
    raises: TypeError
  - name: an int cannot change its class
    features: [slots]
    code: |
      class C(int): __slots__ = ()
      (1).__class__ = C
    raises: TypeError
  - name: a class can change its metaclass
    features: [metaclass]
    code: |
      class M(type): pass
      class N(type): a = 1
      class C(metaclass=M): pass
      C.__class__ = N; C.a
    value: 1
