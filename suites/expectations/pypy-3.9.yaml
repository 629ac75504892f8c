# Where PyPy 7.3.16 differs from the bundled suites.
implementation: pypy
python: "==3.9"
expectations:
  - suite: a tour of constant folding
    name: 3**65 is not
    reason: folds int powers and shifts past CPython's limit of 128 bits
  - suite: a tour of constant folding
    name: shift past the limit
    reason: folds int powers and shifts past CPython's limit of 128 bits
  - suite: a tour of constant folding
    name: string at the limit
    reason: does not fold a repetition this long
  - suite: a tour of constant folding
    name: the equal 2**66 is not
    reason: folds int powers and shifts past CPython's limit of 128 bits
  - suite: a tour of constant folding
    name: tuple at the limit
    reason: does not fold a repetition this long
  - suite: array
    name: an exported array keeps its size
    reason: a memoryview does not lock its owner's size
  - suite: cached and shared objects
    name: -6 is not cached
    reason: is compares ints by value
  - suite: cached and shared objects
    name: 257 is not cached
    reason: is compares ints by value
  - suite: cached and shared objects
    name: a full slice of a tuple is the tuple
    reason: a full slice of a tuple is a copy
  - suite: cached and shared objects
    name: wider characters are not shared
    reason: is compares strings of one character by value
  - suite: "compile, eval, exec and __import__"
    name: eval honours empty builtins
    reason: __builtins__ in the globals is ignored
  - suite: csv
    name: a strict reader refuses an unclosed quote
    reason: csv's messages start with the line number
  - suite: decimal
    name: pow with a modulus takes a Decimal in any place
    reason: pow with a modulus asks only its first argument
  - suite: error messages
    name: subscripting None names its type
    reason: the message also shows the key
  - suite: error messages
    name: text concatenation names the other type
    reason: it uses the general message for unsupported operands
  - suite: faulthandler
    name: a dump at a signal, and then the earlier handler
    reason: words a dump differently
  - suite: faulthandler
    name: cancelling needs nothing to cancel
    failure: timeout
    reason: hangs when no dump has been asked for
  - suite: hash values on 64-bit builds
    name: empty text hashes as zero
    reason: empty text is hashed like any other
  - suite: how built-ins look to introspection
    name: a deque is no mapping for %
    reason: takes a deque for a mapping
  - suite: how built-ins look to introspection
    name: a huge index is refused before a change to an immutable sequence
    reason: refuses the change before it looks at the index
  - suite: how built-ins look to introspection
    name: members and computed attributes
    reason: native attributes are properties
  - suite: int
    name: parsing refuses a space after the sign
    reason: int() accepts white space after the sign
  - suite: io
    name: a BytesIO cannot grow while it is viewed
    reason: a memoryview does not lock its owner's size
  - suite: list
    name: sort takes keywords only
    reason: list.sort accepts its key by position
  - suite: memoryview
    name: a view blocks resizing
    reason: a memoryview does not lock its owner's size
  - suite: numeric fast paths
    name: two NaN objects are different keys
    reason: is compares floats by value, so all NaNs are one key
  - suite: numeric functions
    name: pow with a modulus sees through a proxy in any place
    reason: a proxy does not unwrap the modulus
  - suite: pickle buffers
    name: raw gives plain bytes
    reason: PickleBuffer.raw keeps the format of the buffer
  - suite: termios
    name: raw mode turns off echo and counts characters
    reason: tcgetattr leaves VMIN as bytes in raw mode
  - suite: the order of sets
    name: negative ints come last
    reason: sets keep insertion order
  - suite: the order of sets
    name: pop starts at the first slot
    reason: sets keep insertion order
  - suite: the order of sets
    name: small ints come in table order
    reason: sets keep insertion order
  - suite: the order of sets
    name: the fifth item grows the table
    reason: sets keep insertion order
  - suite: the order of sets
    name: the first table has eight slots
    reason: sets keep insertion order
  - suite: operands, scopes and frames
    name: a condition asks each operand for its truth once
    reason: tests the value of a conditional expression again, which the Reference allows
  - suite: the value of StopIteration through wrappers
    name: itertools passes it on or drops it
    reason: other wrappers pass the value on than in CPython
  - suite: where a subclass of str survives
    name: a field that is the whole result
    reason: a result is always a plain str
  - suite: where a subclass of str survives
    name: a text that formatting leaves as it is
    reason: a result is always a plain str
  - suite: where a subclass of str survives
    name: a text that has no separator
    reason: a result is always a plain str
  - suite: where a subclass of str survives
    name: an attribute's name is matched by its own equality
    reason: matches attribute names by their text alone
  - suite: where a subclass of str survives
    name: attrgetter passes a name on unless it splits it
    reason: treats names of a subclass differently
  - suite: where a subclass of str survives
    name: errors show a keyword by str
    reason: shows a keyword's text, without calling its __str__
