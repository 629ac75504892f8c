suite: cmath
reference: https://docs.python.org/3.12/library/cmath.html
requires: [cmath]
cases:
  - name: the sign of zero picks the side of a branch cut
    code: |
      import cmath
      cmath.sqrt(complex(-4, 0.0)), cmath.sqrt(complex(-4, -0.0))
    value: "(2j, -2j)"
  - name: the logarithm of zero
    level: cpython
    code: |
      import cmath
      cmath.log(0)
    raises: ValueError
  - name: an exponential that overflows
    level: cpython
    code: |
      import cmath
      cmath.exp(1000)
    raises: OverflowError
  - name: polar coordinates of a negative number
    code: |
      import cmath
      cmath.polar(-2)
    value: "(2.0, 3.141592653589793)"
  - name: zero at an infinite angle
    code: |
      import cmath
      cmath.rect(0, float("inf"))
    value: 0j
