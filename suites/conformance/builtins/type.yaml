suite: type and object
reference: https://docs.python.org/3.12/library/functions.html#type
cases:
  - name: the name must be text
    code: type(b"C", (), {})
    raises: TypeError
  - name: the name need not be an identifier
    code: type("a b.c", (), {}).__name__
    value: "'a b.c'"
  - name: the name cannot hold a NUL
    code: type("a\0", (), {})
    raises: ValueError
  - name: the bases must be a tuple
    code: type("C", [object], {})
    raises: TypeError
  - name: the namespace must be a dict
    code: type("C", (), [])
    raises: TypeError
  - name: the module comes from the caller's globals
    code: |
      eval("type('C', (), {})", {"__name__": "m"}).__module__
    value: "'m'"
  - name: the qualified name is taken out of the namespace
    code: |
      C = type("C", (), {"__qualname__": "a.C"})
      C.__qualname__, "__qualname__" in vars(C)
    value: "('a.C', False)"
  - name: the qualified name must be text
    code: |
      type("C", (), {"__qualname__": 1})
    raises: TypeError
  - name: the docstring may be any object
    code: |
      type("C", (), {"__doc__": 1}).__doc__
    value: 1
  - name: the docstring can be replaced
    code: |
      class C: "old"
      C.__doc__ = "new"
      C().__doc__
    value: "'new'"
  - name: a descriptor as the docstring is called
    features: [descriptor]
    code: |
      class Doc:
          def __get__(self, instance, owner): return instance is None
      class C: __doc__ = Doc()
      C.__doc__, C().__doc__
    value: "(True, False)"
  - name: the name cannot be deleted
    level: cpython
    code: |
      class C: pass
      del C.__name__
    raises: TypeError
  - name: repr of a class uses its module and qualified name
    code: |
      class C: pass
      C.__module__, C.__qualname__ = "m", "a.b"
      C
    value: "<class 'm.a.b'>"
  - name: repr of a class leaves out the module builtins
    code: |
      type("C", (), {"__module__": "builtins"})
    value: "<class 'C'>"
  - name: repr of a class leaves out a module that is not text
    code: |
      type("C", (), {"__module__": 1})
    value: "<class 'C'>"
  - name: a built-in type is in the module builtins
    code: int.__module__, int.__qualname__
    value: "('builtins', 'int')"
  - name: a built-in type cannot be renamed
    code: int.__name__ = "number"
    raises: TypeError
  - name: a built-in type's bases cannot be changed
    code: bool.__bases__ = object,
    raises: TypeError
  - name: a built-in type's attribute cannot be deleted
    code: del list.append
    raises: TypeError
  - name: type is its own type and a subclass of object
    code: type(type) is type, type.__bases__, type(object)
    value: "(True, (<class 'object'>,), <class 'type'>)"
  - name: object has no base
    code: object.__bases__, object.__base__
    value: "((), None)"
  - name: __base__ is the base with the layout
    code: |
      class Mixin: pass
      class C(Mixin, int): pass
      C.__base__
    value: "<class 'int'>"
  - name: mro gives a new list
    code: |
      class C: pass
      C.mro().clear()
      len(C.mro())
    value: 2
  - name: a metaclass takes no single argument
    python: ">=3.8"
    code: |
      class Meta(type): pass
      Meta(1)
    raises: TypeError
  - name: the form with one argument takes no keyword
    code: type(1, a=2)
    raises: TypeError
  - name: type.__call__ bypasses a metaclass's __call__
    features: [metaclass]
    code: |
      class Meta(type):
          def __call__(cls): return "meta"
      class C(metaclass=Meta): pass
      type(type.__call__(C)).__name__
    value: "'C'"
  - name: type.__prepare__ takes anything and gives a dict
    features: [metaclass]
    code: type.__prepare__("C", (), a=1)
    value: "{}"
  - name: type.__setattr__ bypasses a metaclass's __setattr__
    features: [metaclass]
    code: |
      class Meta(type):
          def __setattr__(cls, name, value): raise KeyError
      class C(metaclass=Meta): pass
      type.__setattr__(C, "a", 1)
      C.a
    value: 1
  - name: dir of a class leaves out its metaclass's names
    features: [metaclass]
    code: |
      class Meta(type): a = 1
      class C(metaclass=Meta): b = 2
      "a" in dir(C), "b" in dir(C), "mro" in dir(C)
    value: "(False, True, False)"
  - name: dir lists a name once
    code: |
      class A: a = 1
      class B(A): a = 2
      b = B(); b.a = 3
      dir(b).count("a")
    value: 1
  - name: dir of an instance follows its __class__ attribute
    code: |
      class A: a = 1
      class B: __class__ = A
      "a" in dir(B())
    value: True
  - name: a class with abstract methods makes no instance
    code: |
      class C: pass
      C.__abstractmethods__ = frozenset("f")
      C()
    raises: TypeError
  - name: emptying the abstract methods allows instances again
    code: |
      class C: pass
      C.__abstractmethods__ = frozenset("f"); C.__abstractmethods__ = frozenset()
      type(C()).__name__
    value: "'C'"
  - name: a plain class has no __abstractmethods__
    code: |
      class C: pass
      C.__abstractmethods__
    raises: AttributeError
  - name: __subclasses__ keeps the order of definition
    code: |
      class A: pass
      class C(A): pass
      class B(A): pass
      [each.__name__ for each in A.__subclasses__()]
    value: "['C', 'B']"
  - name: changing the bases moves a class between lists of subclasses
    code: |
      class A: pass
      class B: pass
      class C(A): pass
      C.__bases__ = B,
      len(A.__subclasses__()), len(B.__subclasses__())
    value: "(0, 1)"
  - name: new bases must be classes
    code: |
      class A: pass
      class C(A): pass
      C.__bases__ = 1,
    raises: TypeError
  - name: new bases must be a tuple
    code: |
      class A: pass
      class C(A): pass
      C.__bases__ = [A]
    raises: TypeError
  - name: new bases must keep the layout
    code: |
      class C(list): pass
      C.__bases__ = dict,
    raises: TypeError
  - name: new bases bring their special methods
    code: |
      class A: pass
      class B:
          def __len__(self): return 3
      class C(A): pass
      c = C(); C.__bases__ = B,
      len(c)
    value: 3
  - name: an order from a metaclass must hold classes
    features: [metaclass]
    code: |
      class Meta(type):
          def mro(cls): return [cls, 1, object]
      class C(metaclass=Meta): pass
    raises: TypeError
  - name: an instance's class cannot be deleted
    level: cpython
    code: |
      class C: pass
      del C().__class__
    raises: TypeError
  - name: an instance cannot become one of a built-in type
    code: |
      class L(list): pass
      L().__class__ = list
    raises: TypeError
  - name: deleting __dict__ leaves an empty one
    code: |
      class C: pass
      c = C(); c.a = 1; del c.__dict__
      vars(c)
    value: "{}"
  - name: a subclass of dict as __dict__ is read as a plain one
    level: cpython
    code: |
      class D(dict):
          def __getitem__(self, key): return "own"
      class C: pass
      c = C(); c.__dict__ = D(a=1)
      c.a
    value: 1
  - name: __dict__ may hold keys that are not text
    code: |
      class C: pass
      c = C(); c.a = 1; c.__dict__[2] = 3; c.b = 4
      vars(c)
    value: "{'a': 1, 2: 3, 'b': 4}"
  - name: clearing __dict__ removes the attributes
    code: |
      class C: pass
      c = C(); c.a = 1; vars(c).clear()
      c.a
    raises: AttributeError
  - name: object declines to order
    code: object().__lt__(object())
    value: NotImplemented
  - name: object.__eq__ accepts the same object
    code: |
      o = object()
      o.__eq__(o), o.__ne__(o)
    value: "(True, False)"
  - name: object.__hash__ serves an unhashable object
    code: |
      a = []
      object.__hash__(a) == object.__hash__(a)
    value: True
  - name: object.__str__ calls the type's __repr__
    code: object.__str__("a")
    value: "\"'a'\""
  - name: object.__repr__ names the type of any object
    code: object.__repr__(1).startswith("<int object at 0x")
    value: True
  - name: object.__subclasshook__ declines
    code: object.__subclasshook__(int)
    value: NotImplemented
  - name: object.__getattribute__ needs text
    code: object.__getattribute__(1, 2)
    raises: TypeError
  - name: __new__ needs a class
    code: int.__new__(1)
    raises: TypeError
  - name: __new__ needs a subclass of its own type
    code: int.__new__(float)
    raises: TypeError
  - name: int.__new__ cannot make a bool
    code: int.__new__(bool, 2)
    raises: TypeError
  - name: issubclass believes __bases__ of what is no class
    level: cpython
    code: |
      class Fake:
          def __init__(self, *bases): self.__bases__ = bases
      a = Fake(); b = Fake(Fake(), Fake(a))
      issubclass(b, a), issubclass(a, b)
    value: "(True, False)"
  - name: isinstance does not ask the metaclass about an exact instance
    level: cpython
    features: [metaclass]
    code: |
      class Meta(type):
          def __instancecheck__(cls, x): return False
      class C(metaclass=Meta): pass
      isinstance(C(), C)
    value: True
  - name: issubclass asks the metaclass even about the class itself
    features: [metaclass]
    code: |
      class Meta(type):
          def __subclasscheck__(cls, x): return False
      class C(metaclass=Meta): pass
      issubclass(C, C)
    value: False
  - name: isinstance stops at the first match in a tuple
    code: isinstance(1, (int, None))
    value: True
  - name: an error from __class__ passes through isinstance
    code: |
      class C:
          @property
          def __class__(self): raise KeyError
      isinstance(C(), int)
    raises: KeyError
