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
