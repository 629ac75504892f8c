suite: float
reference: https://docs.python.org/3.12/library/functions.html#float
cases:
  - name: repr is the shortest that round-trips
    code: 0.1, 0.1 + 0.2
    value: (0.1, 0.30000000000000004)
  - name: parsing accepts infinity in any case
    code: float("-iNfInItY")
    value: -inf
  - name: parsing overflows to infinity
    code: float("1e999")
    value: inf
  - name: parsing accepts a bare point on either side
    code: float(".5"), float("5.")
    value: (0.5, 5.0)
  - name: parsing allows underscores between digits
    code: float("1_0.2_5")
    value: 10.25
  - name: parsing refuses an underscore by the point
    code: float("1_.0")
    raises: ValueError
  - name: parsing refuses hexadecimal
    code: float("0x10")
    raises: ValueError
  - name: parsing refuses an empty exponent
    code: float("1e")
    raises: ValueError
  - name: parsing rounds a tie to even
    code: float("9007199254740993")
    value: 9007199254740992.0
  - name: a huge int overflows
    code: float(2**1024)
    raises: OverflowError
  - name: conversion falls back on __index__
    python: ">=3.8"
    code: |
      class A:
          def __index__(self): return 3
      float(A())
    value: 3.0
  - name: floor division gives a float
    code: -7.5 // 2
    value: -4.0
  - name: floor division uses the exact quotient
    code: 1 // 0.1
    value: 9.0
  - name: a remainder has the divisor's sign
    code: -1.5 % 1, 1.5 % -1
    value: (0.5, -0.5)
  - name: division by zero raises
    code: 1.0 / 0.0
    raises: ZeroDivisionError
  - name: multiplication overflows to infinity
    code: 1e308 * 10
    value: inf
  - name: comparison with an int is exact
    code: 2**53 + 1 > 2.0**53
    value: True
  - name: comparison with a huge int does not overflow
    code: 10**400 < float("inf")
    value: True
  - name: as_integer_ratio is exact
    code: (0.1).as_integer_ratio()
    value: (3602879701896397, 36028797018963968)
  - name: infinity is not an integer
    code: float("inf").is_integer()
    value: False
  - name: hex shows every bit
    code: (3740.0).hex()
    value: "'0x1.d380000000000p+11'"
  - name: fromhex needs no prefix
    code: float.fromhex("-1.8p1")
    value: -3.0
  - name: fromhex reports overflow
    code: float.fromhex("1p1024")
    raises: OverflowError
  - name: equal numbers hash alike
    code: hash(2.0**70) == hash(2**70)
    value: True
  - name: conversion of an int rounds a tie to even
    code: float(2**53 + 1), float(2**53 + 3)
    value: (9007199254740992.0, 9007199254740996.0)
  - name: conversion of an int sees its lowest bit
    code: float(2**100 + 2**47 + 1) > float(2**100)
    value: True
  - name: parsing underflows to a signed zero
    code: float("-1e-999")
    value: -0.0
  - name: parsing refuses empty text
    code: float("")
    raises: ValueError
  - name: infinity minus infinity is NaN
    code: float("inf") - float("inf")
    value: nan
  - name: modulo zero raises
    code: 1.0 % 0
    raises: ZeroDivisionError
  - name: infinity has no ratio
    code: float("inf").as_integer_ratio()
    raises: OverflowError
  - name: the two zeros are one key
    code: '{0.0: "found"}[-0.0]'
    value: "'found'"
  - name: there are no bitwise operators
    code: 1.0 & 1
    raises: TypeError
  - name: from_number takes an int
    features: [from-number]
    code: float.from_number(2)
    value: 2.0
  - name: from_number refuses text
    features: [from-number]
    code: float.from_number("1")
    raises: TypeError
  - name: from_number refuses a complex number
    features: [from-number]
    code: float.from_number(1j)
    raises: TypeError
  - name: from_number falls back on __index__
    features: [from-number]
    code: |
      class C:
          def __index__(self): return 3
      float.from_number(C())
    value: 3.0
  - name: from_number makes the subclass
    features: [from-number]
    code: |
      class C(float): pass
      type(C.from_number(1)).__name__
    value: "'C'"
  - name: repr switches to an exponent at 1e16
    code: 1e15, 1e16
    value: (1000000000000000.0, 1e+16)
  - name: repr switches to an exponent below 1e-4
    code: 0.0001, 0.00001
    value: (0.0001, 1e-05)
  - name: repr knows the least and the greatest
    code: 2.0**-1074, (2 - 2.0**-52) * 2.0**1023
    value: (5e-324, 1.7976931348623157e+308)
  - name: parsing strips whitespace and takes a sign
    code: float("\n +1.5\t")
    value: 1.5
  - name: parsing takes a signed NaN
    code: float("-NaN")
    value: nan
  - name: parsing refuses a part of infinity
    code: float("infin")
    raises: ValueError
  - name: parsing refuses a lone point
    code: float(".")
    raises: ValueError
  - name: parsing accepts any decimal digits
    code: float("١.٥")
    value: 1.5
  - name: parsing accepts bytes
    code: float(b"1e1")
    value: 10.0
  - name: parsing balances many digits against the exponent
    code: float("0." + "0" * 400 + "1e401")
    value: 1.0
  - name: a zero remainder has the divisor's sign
    code: 1.0 % -1, -1.0 % 1
    value: (-0.0, 0.0)
  - name: a tiny negative's remainder may equal the divisor
    code: -1e-100 % 1.0
    value: 1.0
  - name: a remainder by infinity follows the signs
    code: 1 % float("inf"), -1 % float("inf")
    value: (1.0, inf)
  - name: floor division by zero raises
    code: 1.0 // 0
    raises: ZeroDivisionError
  - name: a power that overflows raises
    code: 10.0 ** 400
    raises: OverflowError
  - name: a power that underflows is zero
    code: 10.0 ** -400
    value: 0.0
  - name: anything to the zero and one to anything are one
    code: nan = float("nan"); nan ** 0, 1 ** nan
    value: (1.0, 1.0)
  - name: a negative to a whole float power stays real
    code: (-2.0) ** 3.0
    value: -8.0
  - name: negative zero to an odd power keeps its sign
    code: (-0.0) ** 3, (-0.0) ** 2
    value: (-0.0, 0.0)
  - name: adding zero drops the sign of zero
    code: x = -0.0; x + 0, x - 0, abs(x), 0 - 0.0
    value: (0.0, -0.0, 0.0, 0.0)
  - name: arithmetic with a huge int overflows
    code: 10**400 * 0.0
    raises: OverflowError
  - name: a product is rounded before it is added
    code: x = 1 + 2.0**-30; x * x - (1 + 2.0**-29)
    value: 0.0
  - name: a ratio has a positive denominator
    code: (-0.75).as_integer_ratio()
    value: (-3, 4)
  - name: NaN has no ratio
    code: float("nan").as_integer_ratio()
    raises: ValueError
  - name: fromhex rounds a tie to even
    code: float.fromhex("0x1.00000000000008p0")
    value: 1.0
  - name: the exponent of fromhex is decimal and counts twos
    code: float.fromhex("0x1p10")
    value: 1024.0
  - name: hex keeps the sign of zero
    code: (-0.0).hex()
    value: "'-0x0.0p+0'"
  - name: a large whole float hashes as its int
    code: hash(1e30) == hash(int(1e30))
    value: True
  - name: comparison with a big int sees the float's fraction
    code: 2**51 < 2**51 + 0.5 < 2**51 + 1, -2**51 > -2**51 - 0.5
    value: "(True, True)"
  - name: comparison with a big int of the other sign needs no digits
    code: |
      -1e300 < 2**70, 1.0 > -2**2000
    value: "(True, True)"
  - name: NaN is unordered against a big int
    code: |
      nan = float("nan")
      nan < 2**70, nan >= 2**70, nan != 2**70
    value: "(False, False, True)"
  - name: the greatest int that converts rounds down
    code: float(2**1024 - 2**970 - 1)
    value: 1.7976931348623157e+308
  - name: the next int overflows
    code: float(2**1024 - 2**970)
    raises: OverflowError
  - name: arithmetic passes through very small and very large magnitudes
    code: 2.0**-100 * 2.0**-100 * 2.0**200, 2.0**127 * 4 / 2.0**128
    value: "(1.0, 2.0)"
  - name: a subnormal sum is exact
    code: 5e-324 + 5e-324
    value: 1e-323
  - name: division may overflow without an error
    code: 1e308 / 1e-10
    value: inf
  - name: negation flips the sign of zero and abs clears it
    code: |
      -(0.0), abs(-0.0)
    value: "(-0.0, 0.0)"
  - name: a zero quotient of floor division keeps its sign
    code: |
      -0.0 // 1, 0.0 // -1
    value: "(-0.0, -0.0)"
  - name: floor division of a negative by infinity is minus one
    code: |
      -1.0 // float("inf")
    value: -1.0
  - name: floor division of infinity is NaN
    code: float("inf") // 1
    value: nan
  - name: minus one to an infinite power is one
    code: (-1.0) ** float("inf")
    value: 1.0
  - name: a fraction to an infinite power depends on its sign
    code: 0.5 ** float("inf"), 0.5 ** float("-inf")
    value: "(0.0, inf)"
  - name: minus infinity to an odd power keeps its sign
    code: float("-inf") ** 3, float("-inf") ** -3, float("-inf") ** 0.5
    value: "(-inf, -0.0, inf)"
  - name: zero to minus infinity is infinite
    code: 0.0 ** float("-inf")
    value: inf
  - name: a negative to a huge even power is positive
    code: (-1.0) ** 1e300
    value: 1.0
  - name: int of a float at the edge of a machine word is exact
    code: int(2.0**62), int(2.0**63), int(-2.0**63)
    value: "(4611686018427387904, 9223372036854775808, -9223372036854775808)"
  - name: floor and ceiling go opposite ways for a negative
    python: ">=3.9"
    code: (-0.5).__floor__(), (-0.5).__ceil__()
    value: "(-1, 0)"
  - name: round to hundreds keeps a float
    code: round(250.0, -2), round(350.0, -2)
    value: "(200.0, 400.0)"
  - name: round far to the left gives a signed zero
    code: round(-1.0, -400)
    value: -0.0
  - name: round of a large float gives its exact int
    code: round(1e22)
    value: 10000000000000000000000
  - name: round of a big half-way float is not spoilt by adding a half
    code: round(2.0**52 + 1)
    value: 4503599627370497
  - name: the ratio of a subnormal has a huge denominator
    code: (5e-324).as_integer_ratio() == (1, 2**1074)
    value: True
  - name: hex of a subnormal has a leading zero
    code: (5e-324).hex()
    value: "'0x0.0000000000001p-1022'"
  - name: hex of infinity is a word
    code: float("-inf").hex()
    value: "'-inf'"
  - name: fromhex takes whitespace, a sign and either case
    code: float.fromhex(" -0X.8P1 ")
    value: -1.0
  - name: fromhex takes infinity
    code: float.fromhex("-Infinity")
    value: -inf
  - name: fromhex underflows to zero
    code: float.fromhex("1p-1075"), float.fromhex("1.1p-1075")
    value: "(0.0, 5e-324)"
  - name: fromhex sees a digit far beyond a tie
    code: float.fromhex("1.00000000000008000000001") > 1
    value: True
  - name: fromhex can overflow by rounding
    code: float.fromhex("1.fffffffffffff8p1023")
    raises: OverflowError
  - name: fromhex needs a digit
    code: float.fromhex("0x.p1")
    raises: ValueError
  - name: fromhex needs digits in its exponent
    code: float.fromhex("1p")
    raises: ValueError
  - name: parsing takes an exponent too long for a machine word
    code: float("1e-" + "9" * 30), float("0e" + "9" * 30)
    value: "(0.0, 0.0)"
  - name: parsing refuses a NUL
    code: float("1\0")
    raises: ValueError
  - name: parsing refuses a payload after NaN
    code: float("nan(1)")
    raises: ValueError
  - name: parsing refuses a space inside
    code: float("- 1")
    raises: ValueError
  - name: a float without arguments is zero
    code: float()
    value: 0.0
  - name: None is no float
    code: float(None)
    raises: TypeError
  - name: a float has complex parts
    code: (1.5).real, (1.5).imag, (1.5).conjugate()
    value: "(1.5, 0.0, 1.5)"
  - name: NaNs hash by identity
    python: ">=3.10"
    code: |
      nan = float("nan")
      hash(nan) == object.__hash__(nan)
    value: True
  - name: a fraction hashes as the equal Fraction
    requires: [fractions]
    code: |
      from fractions import Fraction
      hash(-0.375) == hash(Fraction(-3, 8))
    value: True
