# Where jit differs from CPython by design.
implementation: pyassay-jit
expectations:
  - suite: cached and shared objects
    name: "-6 is not cached"
    reason: ints of up to 63 bits are values without an address, so equal ones are identical
  - suite: cached and shared objects
    name: 257 is not cached
    reason: ints of up to 63 bits are values without an address, so equal ones are identical
  - suite: cached bytecode files
    name: the flags select timestamp checking
    reason: cache files are checked by a hash of the source, not by its time and size
  - suite: cached bytecode files
    name: the header records the source's size
    reason: cache files are checked by a hash of the source, not by its time and size
