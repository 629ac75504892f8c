suite: bool
reference: https://docs.python.org/3.12/library/stdtypes.html#boolean-type-bool
cases:
  - name: arithmetic gives an int
    code: True + True, -True, +False
    value: (2, -1, 0)
  - name: bitwise operators keep bool
    code: True & False, True | False, True ^ True
    value: (False, True, False)
  - name: a bitwise operator with an int gives an int
    code: True & 1
    value: 1
  - name: bool cannot be subclassed
    code: "class A(bool): pass"
    raises: TypeError
  - name: empty containers are false
    code: '[bool(x) for x in ("", b"", (), [], {}, set(), range(0))]'
    value: "[False, False, False, False, False, False, False]"
  - name: NaN is true
    code: bool(float("nan"))
    value: True
  - name: truth falls back on __len__
    code: |
      class A:
          def __len__(self): return 0
      bool(A())
    value: False
  - name: __bool__ must return a bool
    code: |
      class A:
          def __bool__(self): return 1
      bool(A())
    raises: TypeError
  - name: a bool indexes a sequence
    code: '"ab"[True]'
    value: "'b'"
  - name: without an argument it is false
    code: bool()
    value: False
  - name: it takes no keyword
    code: bool(x=1)
    raises: TypeError
  - name: unary operators give ints
    code: |
      -True, +True
    value: "(-1, 1)"
  - name: a shift gives an int
    code: True << 1, True >> 0
    value: "(2, 1)"
  - name: its parts are ints
    code: True.real, True.imag, True.numerator, True.conjugate()
    value: "(1, 0, 1, 1)"
  - name: it is the same key as its int
    code: |
      {1: "a", 0: "b"}[True], {True: "a"}[1]
    value: "('a', 'a')"
  - name: an in-place bitwise operator keeps a bool
    code: |
      flag = True; flag ^= True
      flag
    value: False
  - name: rounding gives an int
    code: round(True), round(True, 1)
    value: "(1, 1)"
  - name: inversion is deprecated
    python: ">=3.12"
    requires: [warnings]
    code: |
      import warnings
      warnings.simplefilter("error"); flag = True
      ~flag
    raises: DeprecationWarning
