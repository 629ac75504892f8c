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
