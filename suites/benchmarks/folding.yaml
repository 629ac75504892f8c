# Each pair computes one value, and only one side is within what the compiler will fold.
# The `folded` warning on that side is the answer to the question.
suite: folding
benchmarks:
  - name: the limit on powers
    variants:
      2 bits x 65 is past 128: 3 ** 65
      2 bits x 64 is within it: 3 ** 64 * 3
  - name: the limit on products
    variants:
      65 + 64 bits is past 128: 0x10000000000000000 * 0x9000000000000000
      64 + 64 bits is within it: 0xC000000000000000 * 0xC000000000000000
  - name: the limit on shifts
    variants:
      1 + 128 bits is past 128: 1 << 128
      two shifts within it: (1 << 127) + (1 << 127)
  - name: the limit on repeated strings
    variants:
      4097 characters: "'a' * 4097"
      4096 and one more: "'a' * 4096 + 'a'"
  - name: the limit on repeated tuples
    variants:
      257 items: (0,) * 257
      256 and one more: (0,) * 256 + (0,)
  - name: parentheses let constants fold
    setup: days = 3
    variants:
      left to right: days * 24 * 60 * 60
      grouped: days * (24 * 60 * 60)
  - name: a variable stops folding
    setup: base = 3
    variants:
      variable: base ** 20
      literal: 3 ** 20
  - name: displays of constants after in
    setup: x = 8
    variants:
      tuple: x in (1, 2, 3, 4, 5, 6, 7, 8)
      list: x in [1, 2, 3, 4, 5, 6, 7, 8]
      set: x in {1, 2, 3, 4, 5, 6, 7, 8}
