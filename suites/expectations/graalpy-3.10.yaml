# Where GraalPy for Python 3.10.8 differs from the bundled suites.
implementation: graalpy
python: "==3.10"
expectations:
  - suite: __slots__
    name: a redeclared slot is separate storage
    reason: a slot that a subclass declares again shares the storage of its base's
  - suite: array
    name: an exported array keeps its size
    reason: a memoryview does not lock its owner's size
  - suite: asynchronous generators
    name: a comprehension collects the values
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: a yielded value arrives in StopIteration
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: aclose runs finally
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: an escaping StopAsyncIteration becomes RuntimeError
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: asend gives yield its value
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: athrow raises at the yield
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: await makes a generator expression asynchronous
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: the end raises StopAsyncIteration
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: yielding during aclose is an error
    reason: asynchronous iteration is not implemented
  - suite: binascii
    name: quoted-printable keeps a blank off the end of a line
    reason: binascii has no b2a_qp
  - suite: binascii
    name: the CRC-CCITT check value
    reason: binascii has no crc_hqx
  - suite: binascii
    name: uuencoding
    reason: binascii has no b2a_uu
  - suite: building and transforming str
    name: a zero tab size removes tabs
    failure: crash
    reason: the interpreter dies with a Java ArithmeticException
  - suite: bytes
    name: ordering is unsigned
    reason: bytes are ordered as signed values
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
    name: the empty tuple is shared
    reason: each empty tuple is a new object
  - suite: changes behind a warm call site
    name: mutated keyword defaults are seen
    reason: changing the dict in __kwdefaults__ does not affect calls
  - suite: code objects
    name: a frame that falls off its end is on the line that it ran last
    reason: a finished frame's f_lineno is not the line that it ran last
  - suite: code objects
    name: code from a syntax tree equals code from its text
    reason: code compiled from a syntax tree does not equal code from its text
  - suite: code objects
    name: code objects with large constant sets can be compared
    skip: true
    reason: the Java machine runs out of memory under the default cap
  - suite: "compile, eval, exec and __import__"
    name: eval honours empty builtins
    reason: __builtins__ in the globals is ignored
  - suite: "compile, eval, exec and __import__"
    name: eval of module code gives None
    reason: module code returns the value of its last expression
  - suite: "compile, eval, exec and __import__"
    name: eval strips leading blanks
    reason: eval takes leading blanks for indentation
  - suite: complex
    name: division by zero raises
    reason: a complex divided by zero does not raise
  - suite: complex
    name: zero has no negative power
    reason: a complex zero to a negative power does not raise
  - suite: coroutines
    name: a coroutine cannot be awaited twice
    reason: awaiting a finished coroutine gives None
  - suite: coroutines
    name: an asynchronous comprehension needs a coroutine
    reason: async for is accepted in a plain function
  - suite: coroutines
    name: async for ends at StopAsyncIteration
    reason: asynchronous iteration is not implemented
  - suite: coroutines
    name: async for needs a coroutine
    reason: async for is accepted in a plain function
  - suite: coroutines
    name: async for refuses a list
    reason: asynchronous iteration is not implemented
  - suite: datetime
    name: fold chooses a side of a repeated hour and of a skipped one
    reason: time.tzset does not follow the daylight-saving rule in TZ
  - suite: decimal
    name: format rounds, groups and pads
    reason: the format type n groups digits even in the C locale
  - suite: decimal
    name: pow with a modulus does not mix a Decimal and a float
    reason: pow with a modulus calls the second argument's __pow__ on the first
  - suite: decimal
    name: pow with a modulus takes a Decimal in any place
    reason: pow with a modulus calls the second argument's __pow__ on the first
  - suite: displays and comprehensions
    name: double star needs a mapping
    reason: a dict display unpacks a list of pairs with **
  - suite: emulating numeric types
    name: __float__ must return a float
    failure: crash
    reason: the interpreter dies with a Java ArrayIndexOutOfBoundsException
  - suite: emulating numeric types
    name: an inherited reflection does not go first
    reason: a subclass on the right goes first even if it only inherits the reflected method
  - suite: emulating numeric types
    name: operands of one type are not reflected
    reason: the reflected method is tried for operands of one type too
  - suite: error messages
    name: a decoding error gives byte and position
    reason: the message names the codec utf_8, and the cause "malformed input"
  - suite: error messages
    name: a doubled argument is quoted
    reason: the message says "keyword argument"
  - suite: exception objects
    name: AttributeError records the name
    reason: AttributeError has no name attribute
  - suite: exception objects
    name: NameError records the name
    reason: NameError has no name attribute
  - suite: exception objects
    name: a traceback must be a traceback
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: float
    name: floor division uses the exact quotient
    reason: // on floats floors the rounded quotient
  - suite: hash values on 64-bit builds
    name: "a frozenset shuffles its items' hashes"
    reason: a frozenset combines its items' hashes in its own way
  - suite: hash values on 64-bit builds
    name: "a tuple's hash depends on order"
    reason: tuples hash by another function
  - suite: hash values on 64-bit builds
    name: empty text hashes as zero
    reason: empty text and bytes are hashed like any other
  - suite: hash values on 64-bit builds
    name: the empty tuple has a fixed hash
    reason: tuples hash as in CPython before 3.8
  - suite: hashlib and hmac
    name: a SHAKE gives as many bytes as are asked for
    reason: a SHAKE has only its default length
  - suite: hashlib and hmac
    name: the length of a SHAKE can be given by name
    reason: a SHAKE has only its default length
  - suite: hashlib and hmac
    name: scrypt gives the key of RFC 7914
    reason: hashlib has no scrypt
  - suite: hashlib and hmac
    name: scrypt keeps within its memory
    reason: hashlib has no scrypt
  - suite: how built-ins look to introspection
    name: a deque is no mapping for %
    reason: takes a deque for a mapping
  - suite: how built-ins look to introspection
    name: a huge index is refused before a change to an immutable sequence
    reason: does not raise IndexError for the index first
  - suite: how built-ins look to introspection
    name: members and computed attributes
    reason: native attributes are properties
  - suite: identifiers and keywords
    name: a letter and its accent are composed
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: attribute names are normalised
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: names are normalised to NFKC
    reason: names are not normalised to NFKC
  - suite: io
    name: a BytesIO cannot grow while it is viewed
    reason: a memoryview does not lock its owner's size
  - suite: iteration functions
    name: aiter calls __aiter__
    reason: lacks the built-ins aiter and anext
  - suite: iteration functions
    name: aiter refuses a plain iterable
    reason: lacks the built-ins aiter and anext
  - suite: iteration functions
    name: anext gives the default at the end
    reason: lacks the built-ins aiter and anext
  - suite: iteration functions
    name: enumerate counts past the machine word
    reason: enumerate counts in 64 bits, which wrap
  - suite: itertools
    name: islice refuses a negative bound
    reason: islice accepts a stop of -1
  - suite: memoryview
    name: a view blocks resizing
    reason: a memoryview does not lock its owner's size
  - suite: numeric fast paths
    name: float power raises on overflow
    reason: a float power that overflows does not raise
  - suite: numeric fast paths
    name: repr handles the extremes
    reason: repr of a float does not always have the fewest digits that identify it
  - suite: numeric fast paths
    name: round keeps negative zero
    reason: round drops the sign of a zero result
  - suite: numeric fast paths
    name: two NaN objects are different keys
    reason: is compares floats by value, so all NaNs are one key
  - suite: numeric functions
    name: pow with a modulus sees through a proxy in any place
    reason: a proxy does not unwrap the exponent or the modulus
  - suite: operands, scopes and frames
    name: a condition asks each operand for its truth once
    reason: tests the value of a conditional or boolean expression again, which the Reference allows
  - suite: "operands, scopes and frames"
    name: a false operand is tested once by if
    reason: tests the value of a conditional or boolean expression again, which the Reference allows
  - suite: operating system
    name: a name that is not UTF-8 comes back as the same bytes
    reason: bytes of a file name that are not UTF-8 become U+FFFD
  - suite: operating system
    name: chown takes the largest unsigned id to mean no change
    reason: os has no chown
  - suite: pickle buffers
    name: a buffer of a buffer outlives it
    reason: pickle has no PickleBuffer
  - suite: pickle buffers
    name: a buffer travels out of band
    reason: pickle has no PickleBuffer
  - suite: pickle buffers
    name: a released buffer cannot be read
    reason: pickle has no PickleBuffer
  - suite: pickle buffers
    name: raw gives plain bytes
    reason: pickle has no PickleBuffer
  - suite: sorting with inconsistent comparisons
    name: NaN among numbers and in tuples
    reason: sorts by other comparisons
  - suite: sorting with inconsistent comparisons
    name: sets are only partly ordered
    reason: sorts by other comparisons
  - suite: str.format
    name: a negative index is text
    failure: crash
    reason: the interpreter dies with a Java NullPointerException
  - suite: subclasses of built-in types
    name: a method refuses a foreign receiver
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: subclasses of built-in types
    name: a starred argument honours a tuple subclass
    reason: a starred tuple subclass is unpacked without its __iter__
  - suite: termios
    name: a pipe is not a terminal
    reason: termios.tcgetattr does not fail on a pipe
  - suite: termios
    name: raw mode turns off echo and counts characters
    reason: os has no openpty
  - suite: the del statement
    name: a built-in cannot be deleted as a global
    reason: deleting an unbound global raises KeyError
  - suite: the del statement
    name: an unbound name cannot be deleted
    reason: deleting an unbound global raises KeyError
  - suite: the format specification
    name: an alignment character can be the fill
    reason: an alignment character cannot be the fill
  - suite: the if and while statements
    name: continue cannot cross a class
    failure: crash
    reason: the interpreter dies with a Java NullPointerException
  - suite: the import statement
    name: star skips underscored names
    reason: a star import also takes names that start with an underscore
  - suite: the match statement
    name: a missing attribute fails the pattern
    reason: a class pattern passes on the AttributeError of a missing attribute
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
  - suite: the order of sets
    name: "the order after growth, removal and reuse of places"
    reason: sets keep insertion order
  - suite: the value of StopIteration through wrappers
    name: a strict zip drops it
    reason: a strict zip ends differently
  - suite: the value of StopIteration through wrappers
    name: itertools passes it on or drops it
    reason: other wrappers pass the value on than in CPython
  - suite: unicodedata
    name: two surrogates stay apart
    reason: unicodedata.normalize joins a pair of surrogates into one code point
  - suite: what a warm call, slice or unpacking loop must still do
    name: a list keeps the items that it took before an iterator failed
    reason: extend reads the whole iterator first
  - suite: what a warm call, slice or unpacking loop must still do
    name: a warm operator on two built-in types still asks a subclass first
    reason: += on a list does not ask the right operand
  - suite: what a warm loop, operator or call must still do
    name: a generator sees each item that it has already given to extend
    reason: list.extend collects all the items before it adds any
  - suite: what a warm loop, operator or call must still do
    name: a tuple's hash follows an item whose hash changes
    reason: a tuple keeps the first hash that it had
  - suite: where a built-in's quick way ends
    name: a float remainder just short of the divisor
    reason: divmod on floats floors the rounded quotient
  - suite: where a subclass of str survives
    name: a field that is the whole result
    reason: other results keep their class than in CPython
  - suite: where a subclass of str survives
    name: a text that formatting leaves as it is
    reason: other results keep their class than in CPython
  - suite: yield expressions
    name: a handled exception survives suspension
    failure: crash
    reason: the interpreter dies with a Java NullPointerException
