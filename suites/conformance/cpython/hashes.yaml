suite: hash values on 64-bit builds
reference: https://docs.python.org/3.12/library/stdtypes.html#hashing-of-numeric-types
level: cpython
cases:
  - name: -1 hashes as -2
    code: hash(-1)
    value: -2
  - name: ints hash modulo 2**61 - 1
    code: hash(2**61 - 1), hash(2**61)
    value: (0, 1)
  - name: a negative int keeps its sign
    code: hash(-(2**64))
    value: -8
  - name: a half hashes as the inverse of two
    code: hash(0.5)
    value: 1152921504606846976
  - name: infinity hashes as digits of pi
    code: hash(float("inf")), hash(float("-inf"))
    value: (314159, -314159)
  - name: a complex weights its imaginary part
    code: hash(1j)
    value: 1000003
  - name: a __hash__ of -1 becomes -2
    code: |
      class A:
          def __hash__(self): return -1
      hash(A())
    value: -2
  - name: the empty tuple has a fixed hash
    python: ">=3.8"
    code: hash(())
    value: 5740354900026072187
  - name: a tuple's hash depends on order
    python: ">=3.8"
    code: hash((1, 2)), hash((2, 1))
    value: (-3550055125485641917, 6794810172467074373)
  - name: a frozenset shuffles its items' hashes
    code: hash(frozenset([1, 2]))
    value: -1826646154956904602
  - name: empty text hashes as zero
    code: hash(""), hash(b"")
    value: (0, 0)
