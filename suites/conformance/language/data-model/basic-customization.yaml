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
  - name: a class without __init__ or __new__ takes no arguments
    code: |
      class C: pass
      C(1)
    raises: TypeError
  - name: __new__ alone may take the arguments
    code: |
      class C:
          def __new__(cls, a): return object.__new__(cls)
      type(C(1)).__name__
    value: "'C'"
  - name: object.__new__ refuses arguments that an override passes on
    code: |
      class C:
          def __new__(cls, a): return object.__new__(cls, a)
      C(1)
    raises: TypeError
  - name: object.__init__ refuses arguments that an override passes on
    code: |
      class C:
          def __init__(self, a): object.__init__(self, a)
      C(1)
    raises: TypeError
  - name: an old instance from __new__ is initialised again
    code: |
      class C:
          def __new__(cls): return single
          def __init__(self): print("init")
      single = object.__new__(C); C(); C()
    stdout: |
      init
      init
  - name: __init__ set on the instance by __new__ is ignored
    code: |
      class C:
          def __new__(cls): self = object.__new__(cls); self.__init__ = None; return self
          def __init__(self): print("class")
      C()
    stdout: class
  - name: __init__ cannot be a generator
    features: [generator]
    code: |
      class C:
          def __init__(self): yield
      C()
    raises: TypeError
  - name: a replaced __new__ takes effect
    code: |
      class C: pass
      C(); C.__new__ = lambda cls: 1; C()
    value: 1
  - name: object.__new__ cannot make a list
    code: object.__new__(list)
    raises: TypeError
  - name: the default repr names the class
    code: |
      class Named: pass
      "Named" in repr(Named())
    value: True
  - name: __bytes__ must return bytes
    code: |
      class C:
          def __bytes__(self): return "a"
      bytes(C())
    raises: TypeError
  - name: __hash__ of None makes a class unhashable
    code: |
      class C: __hash__ = None
      hash(C())
    raises: TypeError
  - name: overriding __eq__ drops an inherited __hash__
    code: |
      class A:
          def __hash__(self): return 1
      class B(A):
          def __eq__(self, other): return True
      hash(B())
    raises: TypeError
  - name: __eq__ added later leaves the class hashable
    code: |
      class C: pass
      C.__eq__ = lambda self, other: True
      len({C()})
    value: 1
  - name: an ordering method alone leaves the class hashable
    code: |
      class C:
          def __lt__(self, other): return True
      len({C(), C()})
    value: 2
  - name: a subclass can take its hash back
    code: |
      class A: __hash__ = None
      class B(A): __hash__ = object.__hash__
      len({B()})
    value: 1
  - name: a key is found by identity without __eq__
    code: |
      class C:
          def __hash__(self): return 1
          def __eq__(self, other): return False
      c = C(); {c: "found"}[c]
    value: "'found'"
  - name: __bool__ of None blocks the fallback
    code: |
      class C:
          __bool__ = None
          def __len__(self): return 1
      bool(C())
    raises: TypeError
  - name: a negative length fails a truth test
    code: |
      class C:
          def __len__(self): return -1
      not C()
    raises: ValueError
  - name: a class is true whatever its __bool__ says
    code: |
      class C:
          def __bool__(self): return False
      bool(C)
    value: True
  - name: an exception in __del__ is reported on standard error and ignored
    level: cpython
    requires: [gc, io, sys]
    code: |
      import gc, io, sys
      class Fragile:
          def __del__(self): raise KeyError("in the finalizer")
      saved, sys.stderr = sys.stderr, io.StringIO()
      try:
          Fragile()
          gc.collect()
          report = sys.stderr.getvalue()
      finally:
          sys.stderr = saved
      "in the finalizer" in report
    value: True
