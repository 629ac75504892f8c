suite: when sums of floats are compensated
reference: https://docs.python.org/3.12/library/functions.html#sum
level: cpython
cases:
  - name: after ints that fit in 64 bits
    python: ">=3.12"
    code: |
      print(sum([2**62, -2**62] + [0.1] * 10), sum([-2**62] + [0.1] * 10, 2**62))
      print(sum(iter([2**61] * 3 + [-2**61] * 3 + [0.1] * 10)))
    stdout: |
      1.0 1.0
      1.0
  - name: not after larger ones
    code: |
      print(sum([2**63, -2**63] + [0.1] * 10), sum([2**62, 2**62, -2**63] + [0.1] * 10))
    stdout: |
      0.9999999999999999 0.9999999999999999
  - name: sumprod has the same limit
    python: ">=3.12"
    requires: [math]
    code: |
      import math
      print(math.sumprod([2**62, -2**62] + [0.1] * 10, [1] * 12))
    stdout: |
      1.0
