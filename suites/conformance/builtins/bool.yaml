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
