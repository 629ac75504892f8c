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
