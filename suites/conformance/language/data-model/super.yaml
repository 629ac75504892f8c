suite: super and __class__
reference: https://docs.python.org/3.12/reference/datamodel.html#creating-the-class-object
features: [super]
cases:
  - name: it binds a class method to the derived class
    code: |
      class A:
          @classmethod
          def f(cls): return cls.__name__
      class B(A):
          @classmethod
          def f(cls): return super().f()
      class C(B): pass
      C.f(), C().f()
    value: ('C', 'C')
  - name: in a class method it leaves a plain function unbound
    code: |
      class A:
          def f(*a): return a
      class B(A):
          @classmethod
          def g(cls): return super().f()
      B.g()
    value: ()
  - name: it skips the instance's attributes
    code: |
      class A: a = "class"
      class B(A):
          def f(self): self.a = "instance"; return super().a
      B().f()
    value: "'class'"
  - name: it does not forward assignment
    features: [descriptor]
    code: |
      class A: a = property(None, lambda self, value: None)
      class B(A):
          def f(self): super().a = 1
      B().f()
    raises: AttributeError
  - name: it uses the first parameter, whatever its name
    code: |
      class A:
          def f(self): return "A"
      class B(A):
          def f(this, self=None): return super().f()
      B().f()
    value: "'A'"
  - name: it sees the first parameter rebound
    code: |
      class A:
          def f(self): return self.name
      class B(A):
          def f(self, other): self = other; return super().f()
      b = B(); b.name = "other"; B().f(b)
    value: "'other'"
  - name: it finds a first parameter that a closure captured
    features: [closure]
    code: |
      class A:
          def f(self): return "A"
      class B(A):
          def f(self): lambda: self; return super().f()
      B().f()
    value: "'A'"
  - name: it fails once the first parameter is deleted
    code: |
      class C:
          def f(self): del self; super()
      C().f()
    raises: RuntimeError
  - name: it fails without a positional parameter
    code: |
      class C:
          def f(*a): super()
      C().f()
    raises: RuntimeError
  - name: it fails in a function defined outside a class
    code: |
      def f(self): super()
      class C: g = f
      C().g()
    raises: RuntimeError
  - name: a nested function uses its own first parameter
    code: |
      class C:
          def f(self): return (lambda other: super().__self__)(C)
      C().f() is C
    value: True
  - name: a borrowed method keeps its defining class
    code: |
      class A:
          def f(self): return super().__init__
      class B: f = A.f
      B().f()
    raises: TypeError
  - name: it works in a generator after suspension
    features: [generator]
    code: |
      class A:
          def f(self): return "A"
      class B(A):
          def f(self): yield; yield super().f()
      list(B().f())
    value: "[None, 'A']"
  - name: it works under another name if __class__ is mentioned
    code: |
      alias = super
      class C:
          def f(self): __class__; return alias().__thisclass__
      C().f() is C
    value: True
  - name: a rebound name super is called as it is
    code: |
      class C:
          def f(self): return super().real
      super = lambda: 7
      C().f()
    value: 7
  - name: its own __class__ is super
    code: |
      class C:
          def f(self): return super().__class__
      C().f()
    value: <class 'super'>
  - name: it accepts a proxy that reports the class
    code: |
      class A:
          def f(self): return type(self).__name__
      class B(A): pass
      class Proxy: __class__ = B
      super(B, Proxy()).f()
    value: "'Proxy'"
  - name: it follows changed bases
    code: |
      class A: a = "A"
      class Other: a = "other"
      class B(A):
          def f(self): return super().a
      b = B(); b.f(); B.__bases__ = (Other,); b.f()
    value: "'other'"
  - name: __class__ is the class before its decorators
    features: [decorator]
    code: |
      def instantiate(c): return c()
      @instantiate
      class C:
          def f(self): return __class__
      C.f() is type(C)
    value: True
  - name: __class__ belongs to the innermost class
    code: |
      class A:
          def f(self):
              class B:
                  def g(self): return __class__.__name__
              return B().g(), __class__.__name__
      A().f()
    value: ('B', 'A')
  - name: __class__ is set before __init_subclass__ runs
    features: [init-subclass]
    code: |
      class A:
          def __init_subclass__(cls): print(cls.f().__name__)
      class B(A):
          def f(): return __class__
    stdout: B
  - name: a class variable called __class__ does not change the cell
    code: |
      class C:
          __class__ = int
          def f(self): return __class__
      C().f() is C
    value: True
  - name: a metaclass must pass on __classcell__
    features: [metaclass]
    python: ">=3.8"
    code: |
      class Meta(type):
          def __new__(meta, name, bases, namespace): return type.__new__(meta, name, bases, {})
      class C(metaclass=Meta):
          def f(self): __class__
    raises: RuntimeError
  - name: __classcell__ is no attribute of the class
    code: |
      class C:
          def f(self): __class__
      hasattr(C, "__classcell__")
    value: False
