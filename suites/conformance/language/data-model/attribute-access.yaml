suite: customizing attribute access
reference: https://docs.python.org/3.12/reference/datamodel.html#customizing-attribute-access
cases:
  - name: __getattr__ serves only missing names
    code: |
      class C:
          x = 1
          def __getattr__(self, name): return name
      C().x, C().y
    value: (1, 'y')
  - name: __getattribute__ serves every name
    code: |
      class C:
          x = 1
          def __getattribute__(self, name): return name
      C().x, C().__class__
    value: ('x', '__class__')
  - name: AttributeError in __getattribute__ leads to __getattr__
    code: |
      class C:
          def __getattribute__(self, name): raise AttributeError
          def __getattr__(self, name): return name
      C().x
    value: "'x'"
  - name: other errors bypass __getattr__
    code: |
      class C:
          def __getattribute__(self, name): raise KeyError
          def __getattr__(self, name): return name
      C().x
    raises: KeyError
  - name: AttributeError in a property leads to __getattr__
    features: [descriptor]
    code: |
      class C:
          @property
          def x(self): raise AttributeError
          def __getattr__(self, name): return name
      C().x
    value: "'x'"
  - name: __getattr__ does not serve the class
    code: |
      class C:
          def __getattr__(self, name): return name
      C.x
    raises: AttributeError
  - name: __setattr__ replaces the store
    code: |
      class C:
          def __setattr__(self, name, value): print(name, value)
      c = C(); c.x = 1; c.__dict__
    stdout: x 1
    value: "{}"
  - name: __delattr__ needs no existing attribute
    code: |
      class C:
          def __delattr__(self, name): print(name)
      del C().x
    stdout: x
  - name: dir sorts what __dir__ returns
    code: |
      class C:
          def __dir__(self): return "b", "a"
      dir(C())
    value: "['a', 'b']"
  - name: a module's __getattr__ serves missing names
    features: [module-getattr]
    files:
      m.py: |
        x = 1
        def __getattr__(name): return name
    code: |
      import m
      m.x, m.y
    value: (1, 'y')
  - name: a module's __getattr__ does not serve its globals
    features: [module-getattr]
    files:
      m.py: |
        def __getattr__(name): return name
        missing
    code: import m
    raises: NameError
  - name: a module's class can be replaced
    features: [descriptor]
    files:
      m.py: ""
    code: |
      import m
      class M(type(m)): x = property(lambda self: 1)
      m.__class__ = M; m.x
    value: 1
  - name: AttributeError from __getattr__ propagates as it is
    code: |
      error = AttributeError()
      class C:
          def __getattr__(self, name): raise error
      try: C().a
      except AttributeError as e: print(e is error)
    stdout: True
  - name: object.__getattribute__ does not call __getattr__
    code: |
      class C:
          def __getattr__(self, name): return 1
      object.__getattribute__(C(), "a")
    raises: AttributeError
  - name: super does not call __getattr__
    features: [super]
    code: |
      class A:
          def __getattr__(self, name): return 1
      class B(A): pass
      super(B, B()).a
    raises: AttributeError
  - name: __getattr__ on the instance is ignored
    code: |
      class C: pass
      c = C(); c.__getattr__ = lambda name: 1; c.a
    raises: AttributeError
  - name: __getattr__ serves a method call
    code: |
      class C:
          def __getattr__(self, name): return lambda *a: (name, a)
      C().f(1)
    value: ('f', (1,))
  - name: __getattribute__ serves a call of an existing method
    code: |
      class C:
          def f(self): return "method"
          def __getattribute__(self, name): return lambda: name
      C().f()
    value: "'f'"
  - name: __getattribute__ serves __class__ and __dict__
    code: |
      class C:
          def __getattribute__(self, name): return name
      C().__class__, C().__dict__
    value: ('__class__', '__dict__')
  - name: __getattr__ serves an unset slot
    features: [slots]
    code: |
      class C:
          __slots__ = "a"
          def __getattr__(self, name): return name
      C().a
    value: "'a'"
  - name: __getattr__ added later takes effect
    code: |
      class C: pass
      c = C(); hasattr(c, "a"); C.__getattr__ = lambda self, name: 1
      c.a
    value: 1
  - name: a metaclass's __getattr__ serves the class but not its instances
    features: [metaclass]
    code: |
      class Meta(type):
          def __getattr__(cls, name): return name
      class C(metaclass=Meta): pass
      C.a, hasattr(C(), "a")
    value: ('a', False)
  - name: a metaclass's __setattr__ does not see the class body
    features: [metaclass]
    code: |
      class Meta(type):
          def __setattr__(cls, name, value): print(name)
      class C(metaclass=Meta): a = 1
      C.b = 2
    stdout: b
  - name: __setattr__ comes before a property's setter
    features: [descriptor]
    code: |
      class C:
          a = property(None, lambda self, value: print("setter"))
          def __setattr__(self, name, value): print("__setattr__")
      C().a = 1
    stdout: __setattr__
  - name: object.__setattr__ honours a property
    features: [descriptor]
    code: |
      class C: a = property(None, lambda self, value: print(value))
      object.__setattr__(C(), "a", 1)
    stdout: 1
  - name: writing to __dict__ bypasses __setattr__
    code: |
      class C:
          def __setattr__(self, name, value): raise KeyError
      c = C(); c.__dict__["a"] = 1; c.a
    value: 1
  - name: __setattr__ does not serve deletion
    code: |
      class C:
          def __setattr__(self, name, value): print("set")
      del C().a
    stdout: ""
    raises: AttributeError
  - name: object.__setattr__ cannot be used on a class
    level: cpython
    code: |
      class C: pass
      object.__setattr__(C, "a", 1)
    raises: TypeError
  - name: an instance attribute of None hides the class's
    code: |
      class C: a = 1
      c = C(); c.a = None; c.a
    value: None
  - name: __dir__ may return any iterable
    code: |
      class C:
          def __dir__(self): return iter("ba")
      dir(C())
    value: "['a', 'b']"
  - name: a module's __dir__ serves dir
    features: [module-getattr]
    files:
      m.py: |
        def __dir__(): return ["b", "a"]
    code: |
      import m
      dir(m)
    value: "['a', 'b']"
  - name: a module's attribute is its global
    files:
      m.py: |
        def f(): return x
    code: |
      import m
      m.x = 1; print(m.f()); del m.x; m.f()
    stdout: 1
    raises: NameError
