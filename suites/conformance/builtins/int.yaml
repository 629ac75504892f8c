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
  - name: conversion falls back on __trunc__
    python: "<3.14"
    code: |
      class C:
          def __trunc__(self): return 1
      int(C())
    value: 1
  - name: conversion ignores __trunc__
    python: ">=3.14"
    code: |
      class C:
          def __trunc__(self): return 1
      int(C())
    raises: TypeError
  - name: no argument gives zero
    code: int()
    value: 0
  - name: the number takes no keyword but the base does
    code: print(int("11", base=2)); int(x=1)
    stdout: 3
    raises: TypeError
  - name: base 1 is refused
    code: int("0", 1)
    raises: ValueError
  - name: base 0 takes a sign before the prefix
    code: int(" -0X1f ", 0)
    value: -31
  - name: base 0 allows repeated zeros
    code: int("0_00", 0)
    value: 0
  - name: base 10 allows leading zeros
    code: int("007")
    value: 7
  - name: base 10 refuses a prefix
    code: int("0x1")
    raises: ValueError
  - name: a sign alone is refused
    code: int("-")
    raises: ValueError
  - name: two signs are refused
    code: int("+-1")
    raises: ValueError
  - name: an underscore cannot follow the sign
    code: int("-_1")
    raises: ValueError
  - name: parsing strips Unicode whitespace
    code: int("\u20031\xa0")
    value: 1
  - name: parsing refuses a superscript
    code: int("²")
    raises: ValueError
  - name: a large float converts exactly
    code: int(1e23)
    value: 99999999999999991611392
  - name: a complex has no int
    code: int(1 + 0j)
    raises: TypeError
  - name: true division rounds from the exact quotient
    code: (2**53 + 1) / 3 == 3002399751580331
    value: True
  - name: true division may underflow to a signed zero
    code: -1 / 10**400
    value: -0.0
  - name: zero divided by a negative is negative zero
    code: 0 / -1
    value: -0.0
  - name: an exact negative quotient has no remainder
    code: divmod(-10**20, 10**10)
    value: (-10000000000, 0)
  - name: a small number over a big negative one is minus one
    code: divmod(1, -2**64)
    value: (-1, -18446744073709551615)
  - name: a right shift past every bit leaves the sign
    code: 1 >> 200, -1 >> 200, -2**100 >> 200
    value: (0, -1, -1)
  - name: a shift by the word size does not wrap
    code: 1 << 64, 2**40 >> 64
    value: (18446744073709551616, 0)
  - name: negating the least machine word widens
    code: x = -2**63; -x, abs(x)
    value: (9223372036854775808, 9223372036854775808)
  - name: a big difference that is small is an ordinary index
    code: |
      "ab"[2**70 + 1 - 2**70]
    value: "'b'"
  - name: a small negative masks a big number
    code: (2**70 + 5) & -4 == 2**70 + 4
    value: True
  - name: xor of big numbers of unlike sign is negative
    code: 2**70 ^ -2**70 == -2**71
    value: True
  - name: one and minus one take a huge exponent
    code: 1 ** 10**30, (-1) ** (10**30 + 1)
    value: (1, -1)
  - name: a modular power has the modulus's sign
    code: pow(2, 3, -5), pow(-2, 3, 5)
    value: (-2, 2)
  - name: modulo one even the zeroth power is zero
    code: pow(5, 0, 1)
    value: 0
  - name: a zero modulus is refused
    code: pow(2, 2, 0)
    raises: ValueError
  - name: a modulus needs integers
    code: pow(2.0, 2, 3)
    raises: TypeError
  - name: bit_length of zero is zero
    code: (0).bit_length(), (2**64).bit_length()
    value: (0, 65)
  - name: to_bytes extends the sign
    code: (-2).to_bytes(3, "little", signed=True)
    value: b'\xfe\xff\xff'
  - name: zero fits in no bytes
    code: (0).to_bytes(0, "big")
    value: b''
  - name: to_bytes refuses a negative length
    code: (0).to_bytes(-1, "big")
    raises: ValueError
  - name: from_bytes takes an iterable of ints
    code: int.from_bytes([1, 0], "big")
    value: 256
  - name: from_bytes defaults to big-endian
    python: ">=3.11"
    code: int.from_bytes(b"\1\0")
    value: 256
  - name: the limit on digits spares powers of two
    python: ">=3.11"
    code: int("1" * 5000, 2).bit_length()
    value: 5000
  - name: the limit on digits applies to output
    python: ">=3.11"
    code: str(10**5000)
    raises: ValueError
  - name: multiplication of long numbers of unequal length is exact
    code: (10**400 + 1) * (10**30 - 1) == 10**430 - 10**400 + 10**30 - 1
    value: True
  - name: a carry adds a digit
    code: (2**128 - 1) + 1 == 2**128
    value: True
  - name: adding big numbers of unlike sign takes the larger's sign
    code: |
      -2**70 + (2**70 - 1), 2**70 + -(2**70 + 2**65)
    value: "(-1, -36893488147419103232)"
  - name: a big number less itself is a false zero
    code: bool(2**70 - 2**70), -(2**70 - 2**70)
    value: "(False, 0)"
  - name: big negatives order by magnitude reversed
    code: |
      -2**71 < -2**70 < -1 < 2**70
    value: True
  - name: a big remainder has a big divisor's sign
    code: 5 % -2**70, -5 % 2**70
    value: "(-1180591620717411303419, 1180591620717411303419)"
  - name: divmod of two big negatives has a positive quotient
    code: divmod(-10**25 - 1, -10**20)
    value: "(100000, -1)"
  - name: or with a big negative keeps the low bits
    code: |
      -2**70 | 5
    value: -1180591620717411303419
  - name: and of two big negatives may need another digit
    code: |
      -(2**64 - 1) & -(2**64 - 2)
    value: -18446744073709551616
  - name: inverting a big number crosses a digit
    code: |
      ~(2**64 - 1), ~-2**64
    value: "(-18446744073709551616, 18446744073709551615)"
  - name: zero may be shifted by a huge count
    code: 0 << 10**30
    value: 0
  - name: a right shift by a huge count leaves the sign
    code: 5 >> 10**30, -5 >> 10**30
    value: "(0, -1)"
  - name: a left shift by a huge count is refused
    code: |
      try: 1 << 10**30
      except (OverflowError, MemoryError): print("refused")
    stdout: refused
  - name: a negative left shift reaches the least machine word
    code: |
      -1 << 62, -1 << 63, -3 << 62
    value: "(-4611686018427387904, -9223372036854775808, -13835058055282163712)"
  - name: a big exact right shift of a negative does not round
    code: |
      -2**70 >> 69
    value: -2
  - name: a negative base to an odd power overflows a word exactly
    code: (-2)**63, (-3)**41
    value: "(-9223372036854775808, -36472996377170786403)"
  - name: a negative exponent with a modulus inverts
    python: ">=3.8"
    code: pow(3, -1, 7), pow(3, -2, -7)
    value: "(5, -3)"
  - name: a base without an inverse is refused
    python: ">=3.8"
    code: pow(2, -1, 4)
    raises: ValueError
  - name: a modular power takes huge operands
    code: pow(-3, 2**70, 2**89 - 1)
    value: 41178497626242977627746810
  - name: a huge base to a negative power overflows
    code: (10**400) ** -1
    raises: OverflowError
  - name: true division rounds a tie to even beyond 53 bits
    code: (2**53 + 1) / 1, (2**53 + 3) / 1
    value: "(9007199254740992.0, 9007199254740996.0)"
  - name: true division sees a remainder beyond a tie
    code: (2**54 * 3 + 7) / 3 == 2.0**54 + 4
    value: True
  - name: true division reaches the least float
    code: 1 / 2**1074, 1 / 2**1075, 3 / 2**1076
    value: "(5e-324, 0.0, 5e-324)"
  - name: true division of a big number by zero raises
    code: 2**70 / 0
    raises: ZeroDivisionError
  - name: bit_length steps at a power of two
    code: (2**64 - 1).bit_length(), (2**64).bit_length(), (-2**62).bit_length()
    value: "(64, 65, 63)"
  - name: bit_count covers every digit
    python: ">=3.10"
    code: (2**200 - 1).bit_count()
    value: 200
  - name: to_bytes orders a big number little-endian
    code: (2**64 + 2).to_bytes(10, "little")
    value: "b'\\x02\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x01\\x00'"
  - name: to_bytes refuses one below the most negative
    code: (-129).to_bytes(1, "big", signed=True)
    raises: OverflowError
  - name: to_bytes writes a big negative in two's complement
    code: (-2**64).to_bytes(9, "big", signed=True)
    value: "b'\\xff\\x00\\x00\\x00\\x00\\x00\\x00\\x00\\x00'"
  - name: signed is a keyword only
    code: (1).to_bytes(1, "big", True)
    raises: TypeError
  - name: from_bytes reads a long negative
    code: int.from_bytes(b"\0" * 8 + b"\x80", "little", signed=True)
    value: -2361183241434822606848
  - name: from_bytes refuses an int
    code: int.from_bytes(1, "big")
    raises: TypeError
  - name: from_bytes of bool gives a bool
    code: bool.from_bytes(b"\2", "big")
    value: True
  - name: decimal text keeps the zeros inside a big number
    code: str(10**40 + 7)
    value: "'10000000000000000000000000000000000000007'"
  - name: octal text of a big number crosses its digits
    code: oct(2**64 + 1)
    value: "'0o2000000000000000000001'"
  - name: parsing in base 3 is exact when long
    code: int("2" * 50, 3) == 3**50 - 1
    value: True
  - name: parsing in base 32 packs five bits
    code: int("v" * 14, 32) == 2**70 - 1
    value: True
  - name: parsing nineteen and twenty digits does not wrap
    code: int("9" * 19) + 1, int("-18446744073709551616")
    value: "(10000000000000000000, -18446744073709551616)"
  - name: a base may come from __index__
    code: |
      class C:
          def __index__(self): return 2
      int("11", C())
    value: 3
  - name: a base alone is refused
    code: int(base=2)
    raises: TypeError
  - name: the limit on digits ignores underscores and the sign
    python: ">=3.11"
    code: int("-" + "1_" * 4299 + "1") % 10
    value: 9
  - name: the limit on digits can be lifted
    python: ">=3.11"
    code: |
      import sys
      sys.set_int_max_str_digits(0)
      len(str(10**5000))
    value: 5001
  - name: the limit on digits has a least value
    python: ">=3.11"
    code: |
      import sys
      sys.set_int_max_str_digits(639)
    raises: ValueError
  - name: rounding a big number to tens sends a tie to even
    code: round(10**20 + 5, -1), round(-10**20 - 15, -1)
    value: "(100000000000000000000, -100000000000000000020)"
  - name: rounding far to the left gives zero
    code: round(499, -3), round(5, -30)
    value: "(0, 0)"
  - name: floor and ceiling of an int are itself
    code: (-7).__floor__(), (7).__ceil__(), True.__trunc__()
    value: "(-7, 7, 1)"
  - name: int declines a float operand
    code: (1).__add__(1.0), (1).__lt__(2.0)
    value: "(NotImplemented, NotImplemented)"
