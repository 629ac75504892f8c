suite: arithmetic and bitwise operations
reference: https://docs.python.org/3.12/reference/expressions.html#binary-arithmetic-operations
cases:
  - name: dividing integers gives a float
    code: 4 / 2
    value: 2.0
  - name: floor division rounds down
    code: |
      -7 // 2, 7 // -2, -7 // -2
    value: (-4, -4, 3)
  - name: the remainder has the divisor's sign
    code: |
      -7 % 3, 7 % -3
    value: (2, -2)
  - name: a float remainder has the divisor's sign
    code: |
      -7.5 % 2, 7.5 % -2
    value: (0.5, -0.5)
  - name: float floor division gives a float
    code: |
      -7.5 // 2
    value: -4.0
  - name: integer modulo by zero raises
    code: 1 % 0
    raises: ZeroDivisionError
  - name: float division by zero raises
    code: 1.0 / 0.0
    raises: ZeroDivisionError
  - name: complex numbers have no floor division
    code: 1j // 1
    raises: TypeError
  - name: mixed operands widen
    code: 1 + 1.0, 1.0 + 1j, True + True
    value: (2.0, (1+1j), 2)
  - name: addition passes the machine word
    code: x = 2 ** 63 - 1; x + 1
    value: 9223372036854775808
  - name: the least machine word divides by minus one
    code: x = -2 ** 63; x // -1, x % -1
    value: (9223372036854775808, 0)
  - name: multiplication passes the machine word
    code: x = 2 ** 32; x * x
    value: 18446744073709551616
  - name: a negative exponent gives a float
    code: 2 ** -2
    value: 0.25
  - name: zero to a negative power raises
    code: 0.0 ** -1
    raises: ZeroDivisionError
  - name: a fractional power of a negative is complex
    code: type((-1) ** 0.5)
    value: <class 'complex'>
  - name: repetition takes the count on either side
    code: 2 * "a", [1] * 2
    value: ('aa', [1, 1])
  - name: negative repetition is empty
    code: |
      [1] * -1
    value: "[]"
  - name: repetition needs an integer
    code: |
      "a" * 2.0
    raises: TypeError
  - name: only like sequences concatenate
    code: |
      [1] + (1,)
    raises: TypeError
  - name: numbers have no matrix product
    features: [matrix-operator]
    code: 1 @ 1
    raises: TypeError
  - name: inversion is minus x plus one
    code: |
      ~5, ~-1
    value: (-6, 0)
  - name: a float cannot be inverted
    code: |
      ~1.0
    raises: TypeError
  - name: a right shift rounds down
    code: |
      -5 >> 1, -1 >> 100
    value: (-3, -1)
  - name: a left shift loses no bits
    code: 3 << 64
    value: 55340232221128654848
  - name: a negative shift count is refused
    code: 1 << -1
    raises: ValueError
  - name: negatives have endless sign bits
    code: |
      -1 & 2 ** 70, -8 | 3, -1 ^ 5
    value: (1180591620717411303424, -5, -6)
