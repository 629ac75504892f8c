suite: basic customization
reference: https://docs.python.org/3.12/reference/datamodel.html#basic-customization
cases:
  - name: __new__ and __init__ get the same arguments
    code: |
      class C:
          def __new__(cls, x): print("new", x); return object.__new__(cls)
          def __init__(self, x): print("init", x)
      c = C(1)
    stdout: |
      new 1
      init 1
  - name: a foreign result of __new__ skips __init__
    code: |
      class C:
          def __new__(cls): return 1
          def __init__(self): print("init")
      C()
    value: 1
  - name: a subclass instance from __new__ gets its own __init__
    code: |
      class A:
          def __new__(cls): return object.__new__(B)
      class B(A):
          def __init__(self): print("B")
      a = A()
    stdout: B
  - name: __new__ is static
    code: |
      class C:
          def __new__(*a): return a
      object.__new__(C).__new__()
    value: ()
  - name: __init__ must return None
    code: |
      class C:
          def __init__(self): return 1
      C()
    raises: TypeError
  - name: a base's __init__ is not called unasked
    code: |
      class A:
          def __init__(self): print("A")
      class B(A):
          def __init__(self): print("B")
      b = B()
    stdout: B
  - name: str falls back to __repr__
    code: |
      class C:
          def __repr__(self): return "r"
      str(C())
    value: "'r'"
  - name: repr does not fall back to __str__
    code: |
      class C:
          def __str__(self): return "s"
      repr(C()) == "s"
    value: False
  - name: __repr__ must return a string
    code: |
      class C:
          def __repr__(self): return 1
      repr(C())
    raises: TypeError
  - name: __str__ must return a string
    code: |
      class C:
          def __str__(self): return b""
      str(C())
    raises: TypeError
  - name: bytes calls __bytes__
    code: |
      class C:
          def __bytes__(self): return b"x"
      bytes(C())
    value: b'x'
  - name: __format__ gets the specification as written
    features: [f-string]
    code: |
      class C:
          def __format__(self, spec): return "<" + spec + ">"
      f"{C():any thing}{C()}"
    value: "'<any thing><>'"
  - name: the default __format__ uses str
    features: [f-string]
    code: |
      class C:
          def __str__(self): return "s"
      f"{C()}"
    value: "'s'"
  - name: the default __format__ takes no specification
    features: [f-string]
    code: f"{object():5}"
    raises: TypeError
  - name: __format__ must return a string
    features: [f-string]
    code: |
      class C:
          def __format__(self, spec): return 1
      f"{C()}"
    raises: TypeError
  - name: __bool__ comes before __len__
    code: |
      class C:
          def __bool__(self): return True
          def __len__(self): return 0
      bool(C())
    value: True
  - name: truth falls back to __len__
    code: |
      class C:
          def __len__(self): return 0
      not C()
    value: True
  - name: __bool__ must return a bool
    code: |
      class C:
          def __bool__(self): return 1
      not C()
    raises: TypeError
  - name: __eq__ alone makes a class unhashable
    code: |
      class C:
          def __eq__(self, other): return True
      hash(C())
    raises: TypeError
  - name: __eq__ alone sets __hash__ to None
    code: |
      class C:
          def __eq__(self, other): return True
      C.__hash__ is None
    value: True
  - name: __hash__ must return an integer
    code: |
      class C:
          def __hash__(self): return 1.0
      hash(C())
    raises: TypeError
  - name: keys are found by __hash__ and __eq__
    code: |
      class C:
          def __hash__(self): return hash("k")
          def __eq__(self, other): return other == "k"
      {"k": 1}[C()]
    value: 1
