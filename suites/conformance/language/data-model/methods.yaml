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
  - name: methods are equal if instance and function are
    code: |
      class C:
          def f(self): pass
      c = C(); c.f == c.f, c.f == C().f, len({c.f, c.f})
    value: (True, False, 1)
  - name: methods compare their instances by identity
    python: ">=3.8"
    code: |
      class C(list):
          def f(self): pass
      C().f == C().f, len({C().f})
    value: (False, 1)
  - name: a method keeps its function when the class changes
    code: |
      class C:
          def f(self): return "old"
      method = C().f; C.f = lambda self: "new"; method()
    value: "'old'"
  - name: a method stored in a class is not bound again
    code: |
      class A:
          def f(self): return type(self).__name__
      class B: f = A().f
      B().f()
    value: "'A'"
  - name: a built-in function stored in a class is not bound
    code: |
      class C: f = len
      C().f("ab")
    value: 2
  - name: a built-in type's method stored in a subclass is bound
    code: |
      class C(list): push = list.append
      c = C(); c.push(1); c
    value: "[1]"
  - name: a function from the class accepts any first argument
    code: |
      class C:
          def f(self): return self
      C.f(1)
    value: 1
  - name: a false instance is still bound
    code: |
      class C(list):
          def f(self): return self
      C().f()
    value: "[]"
  - name: an instance's attribute hides a method in a call
    code: |
      class C:
          def f(self): return "method"
      c = C(); c.f(); c.f = lambda: "own"; c.f()
    value: "'own'"
  - name: a method's instance is read-only
    code: |
      class C:
          def f(self): pass
      C().f.__self__ = 1
    raises: AttributeError
  - name: the method type binds any callable
    code: |
      class C:
          def f(self): pass
      type(C().f)(max, 3)(1, 2)
    value: 3
  - name: a class method is bound to the class
    code: |
      class C:
          @classmethod
          def f(cls): pass
      C().f.__self__ is C, C.f.__func__ is C.__dict__["f"].__func__
    value: (True, True)
  - name: a class method object is not callable
    code: classmethod(print)()
    raises: TypeError
  - name: a static method may wrap anything
    code: |
      class C: a = staticmethod(1)
      C.a, C().a
    value: (1, 1)
  - name: the wrappers copy their function's name and docstring
    python: ">=3.10"
    code: |
      def f(): "text"
      [(w.__name__, w.__doc__, w.__wrapped__ is f) for w in (classmethod(f), staticmethod(f))]
    value: "[('f', 'text', True), ('f', 'text', True)]"
