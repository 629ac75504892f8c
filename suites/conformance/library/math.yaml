suite: math
reference: https://docs.python.org/3.12/library/math.html
requires: [math]
cases:
  - name: a square root of a negative number
    code: |
      import math
      math.sqrt(-1)
    raises: ValueError
  - name: an exponential that overflows
    level: cpython
    code: |
      import math
      math.exp(1000)
    raises: OverflowError
  - name: a pole is a domain error
    code: |
      import math
      math.atanh(1)
    raises: ValueError
  - name: the logarithm of an int that no float holds
    code: |
      import math
      round(math.log(10**1000), 6), math.log2(2**2000)
    value: "(2302.585093, 2000.0)"
  - name: fsum rounds once
    code: |
      import math
      math.fsum([1e100, 1.0, -1e100, 1e-100, 1e50, -1.0, -1e50])
    value: 1e-100
  - name: fsum looks past an apparent tie
    code: |
      import math
      math.fsum([2.0**53, 1.0, 2.0**-100])
    value: 9007199254740994.0
  - name: fsum refuses opposite infinities
    code: |
      import math
      math.fsum([math.inf, -math.inf])
    raises: ValueError
  - name: sumprod keeps extra precision
    python: ">=3.12"
    code: |
      import math
      math.sumprod([0.1] * 10, [1] * 10)
    value: 1.0
  - name: sumprod needs equal lengths
    python: ">=3.12"
    code: |
      import math
      math.sumprod([1], [1, 2])
    raises: ValueError
  - name: hypot neither overflows nor underflows
    code: |
      import math
      math.hypot(3 * 2.0**1000, 4 * 2.0**1000) / 2.0**1000, math.hypot(3 * 5e-324, 4 * 5e-324)
    value: "(5.0, 2.5e-323)"
  - name: infinity beats NaN in a distance
    python: ">=3.8"
    code: |
      import math
      math.dist((math.nan, math.inf), (0, 0))
    value: inf
  - name: nextafter steps across zero
    python: ">=3.12"
    code: |
      import math
      math.nextafter(5e-324, -1, steps=3), math.nextafter(0, 1, steps=10**30)
    value: "(-1e-323, 1.0)"
  - name: choices among a huge number
    python: ">=3.8"
    code: |
      import math
      math.comb(10**20, 10**20 - 2), math.perm(10**20, 2)
    value: "(4999999999999999999950000000000000000000, 9999999999999999999900000000000000000000)"
  - name: isqrt just below a square
    python: ">=3.8"
    code: |
      import math
      math.isqrt(10**40 - 1), math.isqrt(2**52 - 1)
    value: "(99999999999999999999, 67108863)"
  - name: gcd and lcm of any number of ints
    python: ">=3.9"
    code: |
      import math
      math.gcd(), math.lcm(), math.gcd(-12, 18, 2**70), math.lcm(4, -6, 10)
    value: "(0, 1, 2, 60)"
  - name: remainder rounds to even
    code: |
      import math
      math.remainder(5, 2), math.remainder(7, 2), math.fmod(-7, 2)
    value: "(1.0, -1.0, -1.0)"
  - name: ldexp with a huge exponent
    code: |
      import math
      math.ldexp(1, -10**30), math.ldexp(0, 10**30)
    value: "(0.0, 0.0)"
