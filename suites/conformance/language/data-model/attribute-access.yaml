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
