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
  - name: the steps run as prepare, body, new, subclass hook and init
    features: [init-subclass, metaclass]
    code: |
      class Meta(type):
          @classmethod
          def __prepare__(meta, *a): print("prepare"); return {}
          def __new__(meta, *a): print("new"); return type.__new__(meta, *a)
          def __init__(cls, *a): print("init")
      class A:
          def __init_subclass__(cls): print("hook")
      class B(A, metaclass=Meta): print("body")
    stdout: |
      prepare
      body
      new
      hook
      init
  - name: class keywords reach __prepare__, __new__ and __init__
    features: [metaclass]
    code: |
      class Meta(type):
          @classmethod
          def __prepare__(meta, *a, **k): print(k); return {}
          def __new__(meta, *a, **k): print(k); return type.__new__(meta, *a)
          def __init__(cls, *a, **k): print(k)
      class C(metaclass=Meta, a=1): pass
    stdout: |
      {'a': 1}
      {'a': 1}
      {'a': 1}
  - name: the metaclass keyword does not reach __init_subclass__
    features: [init-subclass, metaclass]
    code: |
      class A:
          def __init_subclass__(cls, **k): print(k)
      class B(A, metaclass=type): pass
    stdout: |
      {}
  - name: __init_subclass__ is not called for its own class
    features: [init-subclass]
    code: |
      class A:
          def __init_subclass__(cls): print("called")
    stdout: ""
  - name: only the first __init_subclass__ in the order is called
    features: [init-subclass]
    code: |
      class A:
          def __init_subclass__(cls): print("A")
      class B:
          def __init_subclass__(cls): print("B")
      class C(A, B): pass
    stdout: A
  - name: type passes keywords to __init_subclass__
    features: [init-subclass]
    code: |
      class A:
          def __init_subclass__(cls, a): print(a)
      type("B", (A,), {}, a=1)
    stdout: 1
  - name: __set_name__ is called for each name in order
    features: [init-subclass]
    code: |
      class D:
          def __set_name__(self, owner, name): print(name)
      class C: b = a = D()
    stdout: |
      b
      a
  - name: __set_name__ is not called again for a subclass
    features: [init-subclass]
    code: |
      class D:
          def __set_name__(self, owner, name): print(owner.__name__)
      class A: d = D()
      class B(A): pass
    stdout: A
  - name: __set_name__ may add attributes, which are not visited
    features: [init-subclass]
    code: |
      class D:
          def __set_name__(self, owner, name): print(name); owner.other = D()
      class C: d = D()
    stdout: d
  - name: an error from __set_name__ propagates unwrapped
    features: [init-subclass]
    python: ">=3.12"
    code: |
      class D:
          def __set_name__(self, owner, name): raise KeyError
      class C: d = D()
    raises: KeyError
  - name: an explicit metaclass yields to a base's more derived one
    features: [metaclass]
    code: |
      class Meta(type): pass
      class A(metaclass=Meta): pass
      class B(A, metaclass=type): pass
      type(B) is Meta
    value: True
  - name: a function as metaclass is used whatever the bases
    features: [metaclass]
    code: |
      class Meta(type): pass
      class A(metaclass=Meta): pass
      class B(A, metaclass=lambda *a: "function"): pass
      B
    value: "'function'"
  - name: type itself defers to a base's metaclass
    features: [metaclass]
    code: |
      class Meta(type): pass
      class A(metaclass=Meta): pass
      type(type("B", (A,), {})) is Meta
    value: True
  - name: a metaclass conflict is found before the body runs
    code: |
      class M(type): pass
      class N(type): pass
      class C(M("A", (), {}), N("B", (), {})): print("body")
    stdout: ""
    raises: TypeError
  - name: an instance as a base makes its class the metaclass
    code: |
      class A:
          def __init__(self, *a): self.count = len(a)
      class B(A()): pass
      B.count
    value: 3
  - name: __prepare__ must return a mapping
    features: [metaclass]
    code: |
      class Meta(type):
          def __prepare__(*a): return None
      class C(metaclass=Meta): pass
    raises: TypeError
  - name: the body reads names through the namespace
    features: [metaclass]
    code: |
      class Names(dict):
          def __missing__(self, name):
              if name == "magic": return 1
              raise KeyError(name)
      class Meta(type):
          def __prepare__(*a): return Names()
      class C(metaclass=Meta): a = magic, len("")
      C.a
    value: (1, 0)
  - name: the namespace comes before an enclosing variable
    features: [metaclass]
    code: |
      class Meta(type):
          def __prepare__(*a): return {"x": "namespace"}
      def f(x):
          class C(metaclass=Meta): a = x
          return C.a
      f("enclosing")
    value: "'namespace'"
  - name: the namespace sees each deletion
    features: [metaclass]
    code: |
      class Names(dict):
          def __delitem__(self, name): print(name)
      class Meta(type):
          def __prepare__(*a): return Names()
      class C(metaclass=Meta): del anything
    stdout: anything
  - name: __mro_entries__ gets the original bases
    features: [class-getitem]
    code: |
      class Entry:
          def __mro_entries__(self, bases): print(bases == (int, self)); return ()
      class C(int, Entry()): pass
      C.__bases__, len(C.__orig_bases__)
    stdout: True
    value: ((<class 'int'>,), 2)
  - name: __mro_entries__ must return a tuple
    features: [class-getitem]
    code: |
      class Entry:
          def __mro_entries__(self, bases): return [int]
      class C(Entry()): pass
    raises: TypeError
  - name: __mro_entries__ of a class is not called
    features: [class-getitem]
    code: |
      class A:
          def __mro_entries__(*a): return (int,)
      class B(A): pass
      B.__bases__ == (A,), hasattr(B, "__orig_bases__")
    value: (True, False)
  - name: type does not resolve __mro_entries__
    features: [class-getitem]
    code: |
      class Entry:
          def __mro_entries__(self, bases): return (int,)
      type("C", (Entry(),), {})
    raises: TypeError
  - name: a metaclass may choose the resolution order
    features: [metaclass]
    code: |
      class A: a = "A"
      class Meta(type):
          def mro(cls): return [cls, A, object]
      class C(metaclass=Meta): pass
      C().a, C.__bases__
    value: ('A', (<class 'object'>,))
  - name: __instancecheck__ on the class itself is ignored
    code: |
      class C:
          @classmethod
          def __instancecheck__(cls, x): return True
      isinstance(1, C)
    value: False
  - name: isinstance makes a bool of the metaclass's answer
    code: |
      class Meta(type):
          def __instancecheck__(cls, x): return "yes"
      isinstance(1, Meta("C", (), {}))
    value: True
  - name: isinstance believes __class__
    code: |
      class C: __class__ = int
      isinstance(C(), int), isinstance(C(), C)
    value: (True, True)
  - name: __class_getitem__ gets the subclass
    features: [class-getitem]
    code: |
      class A:
          def __class_getitem__(cls, key): return cls.__name__, key
      class B(A): pass
      B[1, 2]
    value: ('B', (1, 2))
  - name: __class_getitem__ does not serve instances
    features: [class-getitem]
    code: |
      class C:
          def __class_getitem__(cls, key): pass
      C()[0]
    raises: TypeError
