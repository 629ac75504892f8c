suite: numeric fast paths
reference: https://docs.python.org/3.12/library/stdtypes.html#numeric-types-int-float-complex
cases:
  - name: addition carries past every word size
    code: "[n + 1 for n in (2**31 - 1, 2**47 - 1, 2**62 - 1, 2**63 - 1)]"
    value: "[2147483648, 140737488355328, 4611686018427387904, 9223372036854775808]"
  - name: the most negative word can be negated
    code: |
      low = -2**63
      -low, abs(low), low * -1
    value: (9223372036854775808, 9223372036854775808, 9223372036854775808)
  - name: the most negative word divides by -1
    code: |
      low = -2**63
      low // -1, low % -1
    value: (9223372036854775808, 0)
  - name: multiplication overflows into a big int
    code: |
      n = 3037000500
      n * n
    value: 9223372037000250000
  - name: a shift by the word size does not wrap
    code: |
      n = 64
      1 << n, 1 >> n
    value: (18446744073709551616, 0)
  - name: a big result that shrinks is a usable index
    code: |
      big = 2**100
      "ab"[big + 1 - big]
    value: "'b'"
  - name: negating zero gives negative zero
    code: |
      zero = 0.0
      -zero, 0 - zero
    value: (-0.0, 0.0)
  - name: adding zero clears a negative zero
    code: |
      zero = -0.0
      zero + 0
    value: 0.0
  - name: a zero remainder has the divisor's sign
    code: 6.0 % -3, -6.0 % 3
    value: (-0.0, 0.0)
  - name: dividing int zero by a negative gives negative zero
    code: 0 / -3
    value: -0.0
  - name: float power raises on overflow
    level: cpython
    code: 10.0 ** 400
    raises: OverflowError
  - name: zero has no negative power
    code: 0.0 ** -1
    raises: ZeroDivisionError
  - name: a fractional power of a negative is complex
    code: type((-4.0) ** 0.5)
    value: <class 'complex'>
  - name: one to any power is one
    code: 1.0 ** float("nan")
    value: 1.0
  - name: modular power has the modulus's sign
    code: pow(5, 2, -7)
    value: -3
  - name: modular power by one is zero
    code: pow(5, 0, 1)
    value: 0
  - name: a negative modular exponent inverts
    python: ">=3.8"
    code: pow(38, -1, 97)
    value: 23
  - name: a modular inverse may not exist
    python: ">=3.8"
    code: pow(2, -1, 4)
    raises: ValueError
  - name: a zero modulus is refused
    code: pow(2, 2, 0)
    raises: ValueError
  - name: round does not just add a half
    code: round(0.49999999999999994), round(2.0**52 + 1)
    value: (0, 4503599627370497)
  - name: round uses the exact binary value
    code: round(2.675, 2)
    value: 2.67
  - name: round keeps negative zero
    code: round(-0.4, 0)
    value: -0.0
  - name: int of a large float is exact
    code: int(1e23)
    value: 99999999999999991611392
  - name: repr switches to an exponent at 1e16
    code: 1e15, 1e16, 1e-4, 1e-5
    value: (1000000000000000.0, 1e+16, 0.0001, 1e-05)
  - name: repr handles the extremes
    code: 5e-324, 1.7976931348623157e308, 1e23
    value: (5e-324, 1.7976931348623157e+308, 1e+23)
  - name: fixed notation writes every digit
    code: '"%.25f" % 0.1'
    value: "'0.1000000000000000055511151'"
  - name: a NaN is found by identity
    code: |
      nan = float("nan")
      nan == nan, nan in [nan], [nan] == [nan]
    value: (False, True, True)
  - name: two NaN objects are different keys
    level: cpython
    code: len({float("nan"), float("nan")})
    value: 2
  - name: a negated comparison is not its opposite
    code: |
      nan = float("nan")
      1 if not nan < 0 else 0, 1 if nan >= 0 else 0
    value: (1, 0)
  - name: equal constants keep their types
    code: |
      def f(): return 1, 1.0, True, 0.0, -0.0
      f()
    value: (1, 1.0, True, 0.0, -0.0)
  - name: equal constant tuples keep their types
    code: |
      def f(): return [(0,), (0.0,), (-0.0,), (False,)]
      f()
    value: "[(0,), (0.0,), (-0.0,), (False,)]"
