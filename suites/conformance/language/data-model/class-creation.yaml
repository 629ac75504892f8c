suite: customizing class creation
reference: https://docs.python.org/3.12/reference/datamodel.html#customizing-class-creation
cases:
  - name: __init_subclass__ gets the subclass and keywords
    features: [init-subclass]
    code: |
      class A:
          def __init_subclass__(cls, **options): print(cls.__name__, options)
      class B(A, x=1): pass
    stdout: |
      B {'x': 1}
  - name: the default __init_subclass__ takes no keywords
    code: |
      class C(x=1): pass
    raises: TypeError
  - name: __set_name__ gets the owner and name
    features: [init-subclass]
    code: |
      class D:
          def __set_name__(self, owner, name): print(owner.__name__, name)
      class C: x = D()
    stdout: C x
  - name: later assignment does not call __set_name__
    features: [init-subclass]
    code: |
      class D:
          def __set_name__(self, owner, name): print(name)
      class C: pass
      C.x = D(); "done"
    value: "'done'"
  - name: __set_name__ runs before __init_subclass__
    features: [init-subclass]
    code: |
      class D:
          def __set_name__(self, owner, name): print("name")
      class A:
          def __init_subclass__(cls): print("subclass")
      class B(A): x = D()
    stdout: |
      name
      subclass
  - name: a metaclass may be any callable
    features: [metaclass]
    code: |
      class C(int, metaclass=lambda name, bases, space, **k: (name, bases, space["x"], k), y=2): x = 1
      C
    value: "('C', (<class 'int'>,), 1, {'y': 2})"
  - name: the most derived metaclass is chosen
    features: [metaclass]
    code: |
      class M(type): pass
      class A: pass
      class B(metaclass=M): pass
      class C(A, B, metaclass=type): pass
      type(C).__name__
    value: "'M'"
  - name: unrelated metaclasses conflict
    features: [metaclass]
    code: |
      class M(type): pass
      class N(type): pass
      class A(metaclass=M): pass
      class B(A, metaclass=N): pass
    raises: TypeError
  - name: __prepare__ supplies the namespace
    features: [metaclass]
    code: |
      class M(type):
          def __prepare__(name, bases): return {"given": 1}
      class C(metaclass=M): x = given
      C.x
    value: 1
  - name: the namespace sees each store
    features: [metaclass]
    code: |
      class Space(dict):
          def __setitem__(self, key, value):
              if key == "x": print(value)
      class M(type):
          def __prepare__(name, bases): return Space()
      class C(metaclass=M): x = 1; x = 2
    stdout: |
      1
      2
  - name: the namespace is copied into the class
    code: |
      d = {"x": 1}; C = type("C", (), d); d["x"] = 2; C.x
    value: 1
  - name: a class's __dict__ is read-only
    code: |
      class C: pass
      C.__dict__["x"] = 1
    raises: TypeError
  - name: __mro_entries__ replaces a base
    features: [class-getitem]
    code: |
      class Base:
          def __mro_entries__(self, bases): return (int,)
      base = Base()
      class C(base): pass
      C.__bases__, C.__orig_bases__ == (base,)
    value: ((<class 'int'>,), True)
  - name: __class__ is the defining class
    code: |
      class A:
          def f(self): return __class__.__name__
      class B(A): pass
      B().f()
    value: "'A'"
  - name: __class__ is unset while the body runs
    code: |
      class C:
          def f(): return __class__
          f()
    raises: NameError
  - name: a metaclass's __call__ controls instantiation
    features: [metaclass]
    code: |
      class M(type):
          def __call__(cls, x): return x
      class C(metaclass=M): pass
      C(1)
    value: 1
  - name: instances do not see metaclass attributes
    features: [metaclass]
    code: |
      class M(type): x = 1
      class C(metaclass=M): pass
      C.x, hasattr(C(), "x")
    value: (1, False)
  - name: a metaclass property overrides the class
    features: [metaclass, descriptor]
    code: |
      class M(type): x = property(lambda cls: "meta")
      class C(metaclass=M): x = "class"
      C.x, C().x
    value: ('meta', 'class')
  - name: isinstance asks the metaclass
    features: [metaclass]
    code: |
      class M(type):
          def __instancecheck__(cls, x): return x
      class C(metaclass=M): pass
      isinstance(1, C), isinstance(0, C)
    value: (True, False)
  - name: issubclass asks the metaclass
    features: [metaclass]
    code: |
      class M(type):
          def __subclasscheck__(cls, other): return other is int
      class C(metaclass=M): pass
      issubclass(int, C), issubclass(str, C)
    value: (True, False)
  - name: __class_getitem__ is a class method
    features: [class-getitem]
    code: |
      class A:
          def __class_getitem__(cls, key): return cls.__name__, key
      class B(A): pass
      B[1]
    value: ('B', 1)
  - name: a metaclass's __getitem__ beats __class_getitem__
    features: [metaclass, class-getitem]
    code: |
      class M(type):
          def __getitem__(cls, key): return "meta"
      class C(metaclass=M):
          def __class_getitem__(cls, key): return "class"
      C[0]
    value: "'meta'"
