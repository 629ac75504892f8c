suite: int
reference: https://docs.python.org/3.12/library/stdtypes.html#numeric-types-int-float-complex
cases:
  - name: floor division rounds down
    code: 7 // -2, -7 // 2, -7 // -2
    value: (-4, -4, 3)
  - name: a remainder has the divisor's sign
    code: 7 % -3, -7 % 3
    value: (-2, 2)
  - name: big floor division rounds down
    code: -(10**30) // 7
    value: -142857142857142857142857142858
  - name: modulo zero is an error
    code: 1 % 0
    raises: ZeroDivisionError
  - name: true division of huge ints is finite
    code: 10**400 / 10**399
    value: 10.0
  - name: a quotient too big for a float overflows
    code: 10**400 / 3
    raises: OverflowError
  - name: a negative exponent gives a float
    code: 2 ** -2
    value: 0.25
  - name: zero to the zero is one
    code: 0 ** 0
    value: 1
  - name: right shift rounds down
    code: -5 >> 1, -1 >> 100
    value: (-3, -1)
  - name: a negative shift is refused
    code: 1 << -1
    raises: ValueError
  - name: big negatives act as two's complement
    code: -(2**70) & (2**72 - 1), -(2**70) | 5, -(2**70) ^ -1
    value: (3541774862152233910272, -1180591620717411303419, 1180591620717411303423)
  - name: parsing strips whitespace
    code: int(" \t-12\n")
    value: -12
  - name: parsing allows single underscores
    code: int("1_000")
    value: 1000
  - name: parsing refuses doubled underscores
    code: int("1__0")
    raises: ValueError
  - name: parsing refuses a space after the sign
    code: int("- 1")
    raises: ValueError
  - name: parsing refuses a fraction
    code: int("1.0")
    raises: ValueError
  - name: base 0 reads the prefix
    code: int("0x1f", 0), int("0O17", 0), int("-0b11", 0)
    value: (31, 15, -3)
  - name: base 0 refuses leading zeros
    code: int("010", 0)
    raises: ValueError
  - name: 0b is two digits in base 16
    code: int("0b1", 16)
    value: 177
  - name: base 36 ignores case
    code: int("zZ", 36)
    value: 1295
  - name: base 37 is refused
    code: int("1", 37)
    raises: ValueError
  - name: a base needs text
    code: int(1, 10)
    raises: TypeError
  - name: parsing accepts any decimal digits
    code: int("\u0661\u0662")
    value: 12
  - name: parsing accepts bytes
    code: int(b"12")
    value: 12
  - name: conversion truncates toward zero
    code: int(-2.9)
    value: -2
  - name: infinity has no int
    code: int(float("inf"))
    raises: OverflowError
  - name: NaN has no int
    code: int(float("nan"))
    raises: ValueError
  - name: bit_length ignores the sign
    code: (-256).bit_length(), (0).bit_length()
    value: (9, 0)
  - name: bit_count ignores the sign
    python: ">=3.10"
    code: (-7).bit_count()
    value: 3
  - name: to_bytes fits the most negative value
    code: (-128).to_bytes(1, "big", signed=True)
    value: b'\x80'
  - name: to_bytes keeps room for the sign
    code: (128).to_bytes(1, "big", signed=True)
    raises: OverflowError
  - name: unsigned to_bytes refuses negatives
    code: (-1).to_bytes(1, "big")
    raises: OverflowError
  - name: to_bytes defaults to one byte
    python: ">=3.11"
    code: (65).to_bytes()
    value: b'A'
  - name: from_bytes reads the sign from the top byte
    code: int.from_bytes(b"\x00\xff", "little", signed=True)
    value: -256
  - name: an int is its own ratio
    python: ">=3.8"
    code: (-6).as_integer_ratio()
    value: (-6, 1)
  - name: an int has complex parts
    code: (5).real, (5).imag, (5).conjugate()
    value: (5, 0, 5)
  - name: int of a bool is a plain int
    code: int(True)
    value: 1
  - name: big products are exact
    code: (10**20 + 1) * (10**20 - 1)
    value: 9999999999999999999999999999999999999999
  - name: a borrow runs through every digit
    code: hex(2**128 - 1)
    value: "'0xffffffffffffffffffffffffffffffff'"
  - name: big division satisfies the remainder identity
    code: |
      a, b = 2**192 - 1, 2**128 - 2**64 + 1
      a // b * b + a % b == a
    value: True
  - name: big right shift rounds down
    code: (-(2**100) - 1) >> 100
    value: -2
  - name: inversion is minus n minus one
    code: ~(2**64), ~-1
    value: (-18446744073709551617, 0)
  - name: a prefix may be followed by an underscore
    code: int("0x_f", 16)
    value: 15
  - name: parsing refuses a digit outside the base
    code: int("2", 2)
    raises: ValueError
  - name: parsing refuses a NUL
    code: int("1\0")
    raises: ValueError
  - name: very long decimal text is refused
    level: cpython
    python: ">=3.11"
    code: int("1" * 5000)
    raises: ValueError
  - name: from_bytes of nothing is zero
    code: int.from_bytes(b"", "big", signed=True)
    value: 0
  - name: to_bytes refuses an unknown order
    code: (1).to_bytes(1, "middle")
    raises: ValueError
  - name: an int is an integer
    python: ">=3.12"
    code: (1).is_integer()
    value: True
