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
  - name: pow with a modulus reflects
    python: ">=3.14"
    code: |
      class C:
          def __rpow__(self, base, modulus=None): return base, modulus
      pow(2, C(), 5)
    value: (2, 5)
  - name: pow with a modulus tries an overriding subclass first
    python: ">=3.14"
    code: |
      class A:
          def __pow__(self, other, modulus): return "A"
      class B(A):
          def __rpow__(self, other, modulus): return "B"
      pow(A(), B(), 5)
    value: "'B'"
  - name: pow with a modulus does not reflect
    python: "<3.14"
    code: |
      class C:
          def __rpow__(self, base, modulus=None): return base, modulus
      pow(2, C(), 5)
    raises: TypeError
  - name: both sides declining is a TypeError
    code: |
      class A:
          def __add__(self, other): print("left"); return NotImplemented
      class B:
          def __radd__(self, other): print("right"); return NotImplemented
      A() + B()
    stdout: |
      left
      right
    raises: TypeError
  - name: a TypeError from the left is not a refusal
    code: |
      class A:
          def __add__(self, other): raise TypeError
      class B:
          def __radd__(self, other): return 1
      A() + B()
    raises: TypeError
  - name: the right operand's plain method is never used
    code: |
      class C:
          def __add__(self, other): return 1
      1 + C()
    raises: TypeError
  - name: a subclass that declines gives way to the left
    code: |
      class A:
          def __add__(self, other): return "left"
      class B(A):
          def __radd__(self, other): print("right"); return NotImplemented
      A() + B()
    stdout: right
    value: "'left'"
  - name: a base on the right is reflected after the subclass declines
    code: |
      class A:
          def __radd__(self, other): return "reflected"
      class B(A): pass
      B() + A()
    value: "'reflected'"
  - name: an in-place method comes before a subclass on the right
    code: |
      class A:
          def __iadd__(self, other): return "in place"
      class B(A):
          def __radd__(self, other): return "reflected"
      x = A(); x += B(); x
    value: "'in place'"
  - name: a declined in-place power falls back
    python: ">=3.10"
    code: |
      class C:
          def __ipow__(self, other): return NotImplemented
          def __pow__(self, other): return "pow"
      x = C(); x **= 2; x
    value: "'pow'"
  - name: None as an in-place method blocks the fallback
    code: |
      class C:
          __iadd__ = None
          def __add__(self, other): return 1
      x = C(); x += 1
    raises: TypeError
  - name: the power operator passes no modulus
    code: |
      class C:
          def __pow__(self, *a): return a
      C() ** 2
    value: (2,)
  - name: a unary method may return NotImplemented
    code: |
      class C:
          def __neg__(self): return NotImplemented
      -C()
    value: NotImplemented
  - name: subtraction does not fall back on negation
    code: |
      class C:
          def __neg__(self): return 1
      1 - C()
    raises: TypeError
  - name: divmod does not fall back on its two operators
    code: |
      class C:
          def __floordiv__(self, other): return 1
          def __mod__(self, other): return 1
      divmod(C(), 1)
    raises: TypeError
  - name: adding zero and multiplying by one still call the methods
    code: |
      class C:
          def __add__(self, other): return "add"
          def __mul__(self, other): return "mul"
      x = C(); x + 0, x * 1
    value: ('add', 'mul')
  - name: repetition prefers __rmul__ to __index__
    code: |
      class C:
          def __index__(self): return 2
          def __rmul__(self, other): return "rmul"
      [0] * C()
    value: "'rmul'"
  - name: repetition takes __index__ on either side
    code: |
      class C:
          def __index__(self): return 2
      "a" * C(), C() * "b"
    value: ('aa', 'bb')
  - name: __index__ does not serve arithmetic
    code: |
      class C:
          def __index__(self): return 2
      1 + C()
    raises: TypeError
  - name: __float__ does not serve arithmetic
    code: |
      class C:
          def __float__(self): return 2.0
      1.0 + C()
    raises: TypeError
  - name: int prefers __int__ to __index__
    code: |
      class C:
          def __int__(self): return 1
          def __index__(self): return 2
      int(C())
    value: 1
  - name: __int__ must return an int
    code: |
      class C:
          def __int__(self): return 1.0
      int(C())
    raises: TypeError
  - name: float does not use __int__
    code: |
      class C:
          def __int__(self): return 1
      float(C())
    raises: TypeError
  - name: complex falls back on __float__
    code: |
      class C:
          def __float__(self): return 1.5
      complex(C())
    value: (1.5+0j)
  - name: __complex__ must return a complex
    code: |
      class C:
          def __complex__(self): return 1.0
      complex(C())
    raises: TypeError
  - name: floor, ceil and trunc have their methods
    requires: [math]
    code: |
      import math
      class C:
          def __floor__(self): return "floor"
          def __ceil__(self): return "ceil"
          def __trunc__(self): return "trunc"
      math.floor(C()), math.ceil(C()), math.trunc(C())
    value: ('floor', 'ceil', 'trunc')
  - name: round does not fall back on __float__
    code: |
      class C:
          def __float__(self): return 1.0
      round(C())
    raises: TypeError
  - name: text formats an object before asking its __rmod__
    code: |
      class C:
          def __rmod__(self, other): return "rmod"
          def __str__(self): return "str"
      "%s" % C()
    value: "'str'"
