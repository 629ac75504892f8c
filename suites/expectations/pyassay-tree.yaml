# Where tree differs from CPython by design.
implementation: pyassay-tree
expectations:
  - suite: cached and shared objects
    name: "-6 is not cached"
    reason: ints of up to 63 bits are values without an address, so equal ones are identical
  - suite: cached and shared objects
    name: 257 is not cached
    reason: ints of up to 63 bits are values without an address, so equal ones are identical
