suite: complex
reference: https://docs.python.org/3.12/library/functions.html#complex
cases:
  - name: repr omits a zero real part
    code: complex(0, 2), complex(1, -2.5)
    value: (2j, (1-2.5j))
  - name: parsing allows parentheses
    code: complex(" (1+2j) ")
    value: (1+2j)
  - name: parsing reads a bare j as one
    code: complex("j"), complex("1-j")
    value: (1j, (1-1j))
  - name: parsing refuses spaces round the sign
    code: complex("1 + 2j")
    raises: ValueError
  - name: text takes no second argument
    code: complex("1", 2)
    raises: TypeError
  - name: conversion uses __complex__
    code: |
      class A:
          def __complex__(self): return 2j
      complex(A())
    value: 2j
  - name: multiplication mixes the parts
    code: (1+2j) * (3+4j)
    value: (-5+10j)
  - name: division inverts multiplication
    code: (4+2j) / (1+1j)
    value: (3-1j)
  - name: division by zero raises
    code: 1j / 0
    raises: ZeroDivisionError
  - name: abs avoids intermediate overflow
    code: abs(complex(3e200, 4e200)) < 6e200
    value: True
  - name: there is no ordering
    code: 1j < 2j
    raises: TypeError
  - name: there is no floor division
    code: 1j // 1
    raises: TypeError
  - name: there is no conversion to float
    code: float(1+0j)
    raises: TypeError
  - name: a real complex finds an int key
    code: '{2: "found"}[2+0j]'
    value: "'found'"
  - name: conjugate negates the imaginary part
    code: (1+2j).conjugate()
    value: (1-2j)
  - name: negation signs both zeros
    code: -complex(0, 1)
    value: (-0-1j)
  - name: a small integer power is exact
    level: cpython
    code: 1j ** 2
    value: (-1+0j)
  - name: zero has no negative power
    code: 0j ** -1
    raises: ZeroDivisionError
  - name: parsing tells an exponent's sign from a part's
    code: complex("1e+2-1e-1j")
    value: (100-0.1j)
  - name: only zero is false
    code: bool(0j), bool(1j)
    value: (False, True)
  - name: from_number takes a real number
    features: [from-number]
    code: complex.from_number(2)
    value: (2+0j)
  - name: from_number refuses text
    features: [from-number]
    code: complex.from_number("1j")
    raises: TypeError
  - name: from_number prefers __complex__ to __float__
    features: [from-number]
    code: |
      class C:
          def __complex__(self): return 1j
          def __float__(self): return 2.0
      complex.from_number(C())
    value: 1j
  - name: a real factor does not turn infinity into NaN
    python: ">=3.14"
    code: complex("inf+1j") * 2
    value: (inf+2j)
  - name: a real divisor does not turn infinity into NaN
    python: ">=3.14"
    code: complex("inf+1j") / 2
    value: (inf+0.5j)
  - name: adding a real keeps a negative imaginary zero
    python: ">=3.14"
    code: complex(1, -0.0) + 1
    value: (2-0j)
  - name: subtracting from a real negates an imaginary zero
    python: ">=3.14"
    code: 2 - complex(1, 0.0)
    value: (1-0j)
  - name: a finite number over an infinite one is zero
    python: ">=3.14"
    code: (1 + 1j) / complex("inf+infj") == 0
    value: True
  - name: a product recovers an infinity from two NaNs
    python: ">=3.14"
    code: complex("inf+infj") * complex(1, 0)
    value: (inf+infj)
  - name: a complex second argument is deprecated
    python: ">=3.14"
    requires: [warnings]
    code: |
      import warnings
      warnings.simplefilter("error"); complex(1, 1j)
    raises: DeprecationWarning
  - name: two arguments make the parts
    code: complex(imag=2, real=1), complex()
    value: ((1+2j), 0j)
  - name: two arguments keep the signs of zeros
    code: complex(-0.0, -0.0)
    value: (-0-0j)
  - name: the second argument cannot be text
    code: complex(1, "2")
    raises: TypeError
  - name: parsing refuses the imaginary part first
    code: complex("1j+1")
    raises: ValueError
  - name: parsing takes infinity and NaN
    code: complex("-inf+nanj")
    value: (-inf+nanj)
  - name: parsing allows underscores
    code: complex("1_0j")
    value: 10j
  - name: the parts are floats
    code: complex(1, 2).real, complex(1, 2).imag
    value: (1.0, 2.0)
  - name: division avoids intermediate overflow
    code: complex(1e200, 1e200) / complex(1e200, 1e200)
    value: (1+0j)
  - name: zero to the zero is one
    code: 0j ** 0
    value: (1+0j)
  - name: zero has no complex power
    code: 0 ** 1j
    raises: ZeroDivisionError
  - name: there is no remainder
    code: 1j % 1
    raises: TypeError
  - name: there is no rounding
    code: round(1j)
    raises: TypeError
  - name: abs overflows with an error
    code: abs(complex(1.5e308, 1.5e308))
    raises: OverflowError
  - name: repr keeps a negative zero real part
    code: complex(-0.0, 1)
    value: (-0+1j)
  - name: repr writes NaN with a plus
    code: complex(1, float("nan"))
    value: (1+nanj)
  - name: repr drops the point but keeps an exponent
    code: complex(1e16, 2.0)
    value: (1e+16+2j)
  - name: parsing reads a sign before j as one
    code: complex("1-j"), complex("+J")
    value: "((1-1j), 1j)"
  - name: parsing allows spaces inside the parentheses
    code: complex(" ( 1+2j ) ")
    value: (1+2j)
  - name: parsing refuses an unclosed parenthesis
    code: complex("(1+2j")
    raises: ValueError
  - name: parsing refuses a second part without j
    code: complex("1+2")
    raises: ValueError
  - name: parsing refuses empty text
    code: complex("")
    raises: ValueError
  - name: bytes are not parsed
    code: complex(b"1")
    raises: TypeError
  - name: the parts may be keywords
    code: complex(imag=2)
    value: 2j
  - name: a huge int overflows as a part
    code: complex(10**400)
    raises: OverflowError
  - name: equality with a huge int does not overflow
    code: 1j == 10**400
    value: False
  - name: a negative integer power inverts
    code: (2j) ** -2
    value: (-0.25-0j)
  - name: a power that overflows raises
    code: (1e200 + 1j) ** 2.5
    raises: OverflowError
  - name: a real to an imaginary power stays on the circle
    code: round(abs(2 ** 1j), 12)
    value: 1.0
  - name: division by a mostly imaginary number is scaled by that part
    code: (4 + 2j) / (1e-300 + 2j)
    value: (1-2j)
  - name: abs of an infinite part beats NaN
    code: abs(complex(float("nan"), float("inf")))
    value: inf
  - name: there is no modulus
    code: pow(1j, 2, 3)
    raises: ValueError
  - name: __complex__ of a subclass gives a plain complex
    python: ">=3.11"
    code: |
      class Z(complex): pass
      type(Z(1).__complex__())
    value: "<class 'complex'>"
