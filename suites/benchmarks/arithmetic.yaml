suite: arithmetic
benchmarks:
  - name: is the gap between pow and ** constant
    params: {n: [10, 100, 1000, 10000]}
    setup: base, exponent = 3, ${n}
    variants:
      operator: base ** exponent
      call: pow(base, exponent)
  - name: modular powers
    params: {n: [10, 100, 1000, 10000]}
    setup: base, exponent, modulus = 3, ${n}, 1000003
    variants:
      power, then remainder: base ** exponent % modulus
      three arguments: pow(base, exponent, modulus)
  - name: squaring a float
    setup: x = 1.5
    variants:
      product: x * x
      power: x ** 2
      call: pow(x, 2)
  - name: square roots
    setup: |
      import math
      from math import sqrt
      x = 2.0
    variants:
      power: x ** 0.5
      imported name: sqrt(x)
      module attribute: math.sqrt(x)
  - name: doubling an int
    setup: x = 12345
    variants:
      product: x * 2
      sum: x + x
      shift: x << 1
  - name: operand order with mixed types
    setup: whole, real = 3, 2.5
    variants:
      float first: real * whole
      int first, which declines: whole * real
  - name: quotient and remainder
    setup: a, b = 1234567, 89
    variants:
      operators: a // b, a % b
      divmod: divmod(a, b)
