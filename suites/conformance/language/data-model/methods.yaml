suite: instance methods
reference: https://docs.python.org/3.12/reference/datamodel.html#instance-methods
cases:
  - name: a method holds its instance and function
    code: |
      class C:
          def f(self): pass
      c = C(); c.f.__self__ is c, c.f.__func__ is C.f
    value: (True, True)
  - name: a function read from the class is plain
    code: |
      class C:
          def f(self): return self
      C.f(1)
    value: 1
  - name: a function on the instance is not bound
    code: |
      class C: pass
      c = C(); c.f = lambda *a: a; c.f()
    value: ()
  - name: a function added later is bound
    code: |
      class C: pass
      c = C(); C.f = lambda self: self is c; c.f()
    value: True
  - name: a callable object is not bound
    code: |
      class F:
          def __call__(self, *a): return a
      class C: f = F()
      C().f()
    value: ()
  - name: a method shows its function's attributes
    code: |
      class C:
          def f(self): pass
          f.x = 1
      C().f.x
    value: 1
  - name: a method takes no attributes
    code: |
      class C:
          def f(self): pass
      C().f.x = 1
    raises: AttributeError
  - name: a class method gets the derived class
    code: |
      class A:
          @classmethod
          def f(cls): return cls.__name__
      class B(A): pass
      B.f(), B().f()
    value: ('B', 'B')
  - name: a static method gets no instance
    code: |
      class C: f = staticmethod(lambda *a: a)
      C().f(1)
    value: (1,)
  - name: a built-in method holds its object
    code: x = []; x.append.__self__ is x
    value: True
