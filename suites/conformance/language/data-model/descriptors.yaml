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
