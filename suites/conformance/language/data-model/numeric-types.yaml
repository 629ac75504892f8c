suite: emulating numeric types
reference: https://docs.python.org/3.12/reference/datamodel.html#emulating-numeric-types
cases:
  - name: each binary operator has its method
    features: [matrix-operator]
    code: |
      class C: pass
      for name in "add sub mul matmul truediv floordiv mod pow lshift rshift and xor or".split():
          setattr(C, "__" + name + "__", lambda self, other, name=name: name)
      c = C()
      print(c + 1, c - 1, c * 1, c @ 1, c / 1, c // 1, c % 1, c ** 1, c << 1, c >> 1, c & 1, c ^ 1, c | 1)
    stdout: add sub mul matmul truediv floordiv mod pow lshift rshift and xor or
  - name: each binary operator has a reflected method
    features: [matrix-operator]
    code: |
      class C: pass
      for name in "add sub mul matmul truediv floordiv mod pow lshift rshift and xor or".split():
          setattr(C, "__r" + name + "__", lambda self, other, name=name: name)
      c = C()
      print(1 + c, 1 - c, 1 * c, 1 @ c, 1 / c, 1 // c, 1 % c, 1 ** c, 1 << c, 1 >> c, 1 & c, 1 ^ c, 1 | c)
    stdout: add sub mul matmul truediv floordiv mod pow lshift rshift and xor or
  - name: each unary operator has its method
    code: |
      class C:
          def __neg__(self): return "neg"
          def __pos__(self): return "pos"
          def __invert__(self): return "invert"
      -C(), +C(), ~C()
    value: ('neg', 'pos', 'invert')
  - name: NotImplemented passes to the right operand
    code: |
      class A:
          def __add__(self, other): return NotImplemented
      class B:
          def __radd__(self, other): return "B"
      A() + B()
    value: "'B'"
  - name: operands of one type are not reflected
    code: |
      class C:
          def __radd__(self, other): return 1
      C() + C()
    raises: TypeError
  - name: an overriding subclass on the right goes first
    code: |
      class A:
          def __add__(self, other): return "A"
      class B(A):
          def __radd__(self, other): return "B"
      A() + B()
    value: "'B'"
  - name: an inherited reflection does not go first
    code: |
      class A:
          def __add__(self, other): return "add"
          def __radd__(self, other): return "radd"
      class B(A): pass
      A() + B()
    value: "'add'"
  - name: an int subclass on the right goes first
    code: |
      class I(int):
          def __radd__(self, other): return "I"
      1 + I(2)
    value: "'I'"
  - name: None as a method blocks reflection
    code: |
      class A: __add__ = None
      class B:
          def __radd__(self, other): return 1
      A() + B()
    raises: TypeError
  - name: a list defers to __radd__
    code: |
      class C:
          def __radd__(self, other): return other
      [1] + C()
    value: "[1]"
  - name: an in-place result is bound
    code: |
      class C:
          def __iadd__(self, other): return "new"
      c = C(); c += 1; c
    value: "'new'"
  - name: a declined in-place operation falls back
    code: |
      class C:
          def __isub__(self, other): return NotImplemented
          def __sub__(self, other): return "sub"
      c = C(); c -= 1; c
    value: "'sub'"
  - name: an in-place operation falls back to reflection
    code: |
      class C:
          def __rmul__(self, other): return "rmul"
      x = 2; x *= C(); x
    value: "'rmul'"
  - name: a binary operator never uses the in-place method
    code: |
      class C:
          def __iadd__(self, other): return 1
      C() + 1
    raises: TypeError
  - name: pow passes its third argument
    code: |
      class C:
          def __pow__(self, *a): return a
      pow(C(), 2, 3), C() ** 2
    value: ((2, 3), (2,))
  - name: divmod reflects
    code: |
      class C:
          def __rdivmod__(self, other): return other
      divmod(7, C())
    value: 7
  - name: __index__ serves indexes and slices
    code: |
      class C:
          def __index__(self): return 1
      "abc"[C()], "abc"[C():]
    value: ('b', 'bc')
  - name: conversions fall back to __index__
    python: ">=3.8"
    code: |
      class C:
          def __index__(self): return 2
      int(C()), float(C()), complex(C())
    value: (2, 2.0, (2+0j))
  - name: __int__ does not make an index
    code: |
      class C:
          def __int__(self): return 0
      "a"[C()]
    raises: TypeError
  - name: __index__ must return an integer
    code: |
      class C:
          def __index__(self): return 0.0
      "a"[C()]
    raises: TypeError
  - name: __float__ must return a float
    code: |
      class C:
          def __float__(self): return "1"
      float(C())
    raises: TypeError
  - name: round passes digits only when given
    code: |
      class C:
          def __round__(self, *a): return a
      round(C()), round(C(), 2)
    value: ((), (2,))
