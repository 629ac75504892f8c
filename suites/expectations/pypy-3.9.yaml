# Where PyPy 7.3.16 differs from the bundled suites.
implementation: pypy
python: "==3.9"
expectations:
  - suite: a tour of constant folding
    name: 3**65 is not
    reason: folds within different limits
  - suite: a tour of constant folding
    name: shift past the limit
    reason: folds within different limits
  - suite: a tour of constant folding
    name: string at the limit
    reason: folds within different limits
  - suite: a tour of constant folding
    name: the equal 2**66 is not
    reason: folds within different limits
  - suite: a tour of constant folding
    name: tuple at the limit
    reason: folds within different limits
  - suite: array
    name: an exported array keeps its size
    reason: a bytearray or array can be resized while a memoryview refers to it
  - suite: cached and shared objects
    name: -6 is not cached
    reason: shares different objects
  - suite: cached and shared objects
    name: 257 is not cached
    reason: shares different objects
  - suite: cached and shared objects
    name: a full slice of a tuple is the tuple
    reason: shares different objects
  - suite: cached and shared objects
    name: wider characters are not shared
    reason: shares different objects
  - suite: "compile, eval, exec and __import__"
    name: eval honours empty builtins
    reason: __builtins__ in the globals is ignored
  - suite: csv
    name: a strict reader refuses an unclosed quote
    reason: words its messages differently
  - suite: error messages
    name: subscripting None names its type
    reason: words its messages differently
  - suite: error messages
    name: text concatenation names the other type
    reason: words its messages differently
  - suite: hash values on 64-bit builds
    name: empty text hashes as zero
    reason: has hash functions of its own
  - suite: int
    name: parsing refuses a space after the sign
    reason: int() accepts white space after the sign
  - suite: io
    name: a BytesIO cannot grow while it is viewed
    reason: does not raise BufferError
  - suite: list
    name: sort takes keywords only
    reason: list.sort accepts its key by position
  - suite: memoryview
    name: a view blocks resizing
    reason: a bytearray or array can be resized while a memoryview refers to it
  - suite: numeric fast paths
    name: two NaN objects are different keys
    reason: compares floats by value for identity
  - suite: pickle buffers
    name: raw gives plain bytes
    reason: "gives ('h', [0, -1]) instead of ('B', [0, 0, 255, 255])"
  - suite: termios
    name: raw mode turns off echo and counts characters
    reason: "gives (0, b'\\x01', b'\\x03') instead of (0, 1, b'\\x03')"
  - suite: the order of sets
    name: negative ints come last
    reason: orders sets differently
  - suite: the order of sets
    name: pop starts at the first slot
    reason: orders sets differently
  - suite: the order of sets
    name: small ints come in table order
    reason: orders sets differently
  - suite: the order of sets
    name: the fifth item grows the table
    reason: orders sets differently
  - suite: the order of sets
    name: the first table has eight slots
    reason: orders sets differently
  - suite: operands, scopes and frames
    name: a condition asks each operand for its truth once
    reason: tests the value of a conditional expression again, which the Reference allows
