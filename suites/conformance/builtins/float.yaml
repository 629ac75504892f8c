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
