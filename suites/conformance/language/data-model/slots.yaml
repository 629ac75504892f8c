suite: __slots__
reference: https://docs.python.org/3.12/reference/datamodel.html#slots
features: [slots]
cases:
  - name: an unlisted name is refused
    code: |
      class C: __slots__ = ("x",)
      C().y = 1
    raises: AttributeError
  - name: an unset slot cannot be read
    code: |
      class C: __slots__ = ("x",)
      C().x
    raises: AttributeError
  - name: a deleted slot is unset
    code: |
      class C: __slots__ = ("x",)
      c = C(); c.x = 1; del c.x; hasattr(c, "x")
    value: False
  - name: instances have no __dict__
    code: |
      class C: __slots__ = ()
      hasattr(C(), "__dict__")
    value: False
  - name: __dict__ can be listed
    code: |
      class C: __slots__ = ("x", "__dict__")
      c = C(); c.x = 1; c.y = 2; c.__dict__
    value: "{'y': 2}"
  - name: a single string names one slot
    code: |
      class C: __slots__ = "ab"
      c = C(); c.ab = 1; c.ab
    value: 1
  - name: a subclass without slots has a __dict__
    code: |
      class A: __slots__ = ("x",)
      class B(A): pass
      b = B(); b.x = 1; b.y = 2; b.__dict__
    value: "{'y': 2}"
  - name: a base's __dict__ is kept
    code: |
      class A: pass
      class B(A): __slots__ = ()
      b = B(); b.x = 1; b.x
    value: 1
  - name: slots add up by inheritance
    code: |
      class A: __slots__ = ("x",)
      class B(A): __slots__ = ("y",)
      b = B(); b.x = 1; b.y = 2; b.x, b.y
    value: (1, 2)
  - name: a class attribute conflicts with a slot
    level: cpython
    code: |
      class C: __slots__ = ("x",); x = 1
    raises: ValueError
  - name: two bases with slots conflict
    code: |
      class A: __slots__ = ("x",)
      class B: __slots__ = ("y",)
      class C(A, B): pass
    raises: TypeError
  - name: a redeclared slot is separate storage
    features: [descriptor]
    level: cpython
    code: |
      class A: __slots__ = ("x",)
      class B(A): __slots__ = ("x",)
      b = B(); b.x = 1; A.x.__set__(b, 2); b.x, A.x.__get__(b)
    value: (1, 2)
  - name: __class__ assignment needs the same slots
    code: |
      class A: __slots__ = ("x",)
      class B: __slots__ = ("x", "y")
      A().__class__ = B
    raises: TypeError
  - name: a tuple subclass may have slots
    python: ">=3.15"
    code: |
      class C(tuple): __slots__ = "a"
      c = C("xyz"); c.a = 1
      c.a, c
    value: (1, ('x', 'y', 'z'))
  - name: an int subclass may list __dict__
    python: ">=3.15"
    code: |
      class C(int): __slots__ = "__dict__"
      c = C(1); c.a = 2; vars(c)
    value: "{'a': 2}"
  - name: a bytes subclass may list __weakref__
    python: ">=3.15"
    requires: [weakref]
    code: |
      import weakref
      class C(bytes): __slots__ = "__weakref__"
      c = C(); weakref.ref(c)() is c
    value: True
  - name: a slot is a descriptor of the class
    features: [descriptor]
    code: |
      class C: __slots__ = ("a",)
      c = C(); C.a.__set__(c, 1); c.a, C.a.__get__(c)
    value: (1, 1)
  - name: a slot's descriptor refuses another class's instance
    features: [descriptor]
    code: |
      class C: __slots__ = ("a",)
      class Other: __slots__ = ("a",)
      C.a.__set__(Other(), 1)
    raises: TypeError
  - name: an unset slot cannot be deleted
    code: |
      class C: __slots__ = ("a",)
      del C().a
    raises: AttributeError
  - name: a slot is not stored in __dict__
    code: |
      class C: __slots__ = ("a", "__dict__")
      c = C(); c.a = c.b = 1; vars(c)
    value: "{'b': 1}"
  - name: a class attribute is read-only without a __dict__
    code: |
      class C: __slots__ = (); a = 1
      C().a = 2
    raises: AttributeError
  - name: a dict names slots by its keys
    code: |
      class C: __slots__ = {"a": "about a"}
      c = C(); c.a = 1; c.a
    value: 1
  - name: an iterator may name the slots
    code: |
      class C: __slots__ = iter("ab")
      c = C(); c.b = 1; c.b
    value: 1
  - name: a slot's name must be an identifier
    code: |
      class C: __slots__ = ("a b",)
    raises: TypeError
  - name: a slot's name must be text
    code: |
      class C: __slots__ = (1,)
    raises: TypeError
  - name: __dict__ cannot be listed when a base has one
    code: |
      class A: pass
      class B(A): __slots__ = ("__dict__",)
    raises: TypeError
  - name: changing __slots__ later adds nothing
    code: |
      class C: __slots__ = []
      C.__slots__.append("a"); C().a = 1
    raises: AttributeError
  - name: an annotation does not conflict with a slot
    features: [variable-annotation]
    code: |
      class C:
          __slots__ = ("a",)
          a: int
      c = C(); c.a = 1; c.a
    value: 1
  - name: a base with empty slots mixes with any other
    code: |
      class A: __slots__ = ()
      class B: __slots__ = ("b",)
      class C(A, B): __slots__ = ()
      c = C(); c.b = 1; hasattr(c, "__dict__")
    value: False
  - name: a diamond shares its root's slots
    code: |
      class A: __slots__ = ("a",)
      class B(A): __slots__ = ("b",)
      class C(A): __slots__ = ()
      class D(C, B): pass
      d = D(); d.a, d.b = 1, 2; d.a, d.b
    value: (1, 2)
  - name: a subclass's attribute hides a slot
    code: |
      class A: __slots__ = ("a",)
      class B(A): __slots__ = (); a = 1
      B().a = 2
    raises: AttributeError
  - name: an int subclass takes no slots
    code: |
      class C(int): __slots__ = ("a",)
    raises: TypeError
  - name: weak references need __weakref__
    level: cpython
    requires: [weakref]
    code: |
      import weakref
      class C: __slots__ = ()
      weakref.ref(C())
    raises: TypeError
