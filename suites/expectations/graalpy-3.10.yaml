# Where GraalPy for Python 3.10.8 differs from the bundled suites.
implementation: graalpy
python: "==3.10"
expectations:
  - suite: __slots__
    name: a redeclared slot is separate storage
    reason: "gives (2, 2) instead of (1, 2)"
  - suite: array
    name: an exported array keeps its size
    reason: does not raise BufferError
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
    reason: "raises AttributeError: module 'binascii' has no attribute 'b2a_qp'"
  - suite: binascii
    name: uuencoding
    reason: "raises AttributeError: module 'binascii' has no attribute 'b2a_uu'"
  - suite: building and transforming str
    name: a zero tab size removes tabs
    reason: the interpreter dies with a Java ArithmeticException
  - suite: bytes
    name: ordering is unsigned
    reason: gives False instead of True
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
    name: the empty tuple is shared
    reason: shares different objects
  - suite: changes behind a warm call site
    name: mutated keyword defaults are seen
    reason: gives 1 instead of 2
  - suite: "compile, eval, exec and __import__"
    name: eval honours empty builtins
    reason: does not raise NameError
  - suite: "compile, eval, exec and __import__"
    name: eval of module code gives None
    reason: gives 1 instead of None
  - suite: "compile, eval, exec and __import__"
    name: eval strips leading blanks
    reason: "raises IndentationError: unexpected indent"
  - suite: complex
    name: division by zero raises
    reason: does not raise ZeroDivisionError
  - suite: complex
    name: zero has no negative power
    reason: does not raise ZeroDivisionError
  - suite: coroutines
    name: a coroutine cannot be awaited twice
    reason: raises StopIteration
  - suite: coroutines
    name: an asynchronous comprehension needs a coroutine
    reason: asynchronous iteration is not implemented
  - suite: coroutines
    name: async for ends at StopAsyncIteration
    reason: asynchronous iteration is not implemented
  - suite: coroutines
    name: async for needs a coroutine
    reason: asynchronous iteration is not implemented
  - suite: coroutines
    name: async for refuses a list
    reason: asynchronous iteration is not implemented
  - suite: displays and comprehensions
    name: double star needs a mapping
    reason: does not raise TypeError
  - suite: emulating numeric types
    name: __float__ must return a float
    reason: the interpreter dies with a Java ArrayIndexOutOfBoundsException
  - suite: emulating numeric types
    name: an inherited reflection does not go first
    reason: "gives 'radd' instead of 'add'"
  - suite: emulating numeric types
    name: operands of one type are not reflected
    reason: does not raise TypeError
  - suite: error messages
    name: a decoding error gives byte and position
    reason: words its messages differently
  - suite: error messages
    name: a doubled argument is quoted
    reason: words its messages differently
  - suite: exception objects
    name: AttributeError records the name
    reason: "raises AttributeError: 'AttributeError' object has no attribute 'name'"
  - suite: exception objects
    name: NameError records the name
    reason: "raises AttributeError: 'NameError' object has no attribute 'name'"
  - suite: exception objects
    name: a traceback must be a traceback
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: float
    name: floor division uses the exact quotient
    reason: gives 10.0 instead of 9.0
  - suite: hash values on 64-bit builds
    name: "a frozenset shuffles its items' hashes"
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: "a tuple's hash depends on order"
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: empty text hashes as zero
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: the empty tuple has a fixed hash
    reason: has hash functions of its own
  - suite: identifiers and keywords
    name: a combining mark may continue a name
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: attribute names are normalised
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: names are normalised to NFKC
    reason: names are not normalised to NFKC
  - suite: io
    name: a BytesIO cannot grow while it is viewed
    reason: does not raise BufferError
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
    reason: "gives [(9223372036854775807, 'a'), (-9223372036854775808, 'b')] instead of [(9223372036854775807, 'a'), (922337203685477"
  - suite: itertools
    name: islice refuses a negative bound
    reason: does not raise ValueError
  - suite: memoryview
    name: a view blocks resizing
    reason: does not raise BufferError
  - suite: numeric fast paths
    name: float power raises on overflow
    reason: does not raise OverflowError
  - suite: numeric fast paths
    name: repr handles the extremes
    reason: "gives (4.9e-324, 1.7976931348623157e+308, 9.999999999999999e+22) instead of (5e-324, 1.7976931348623157e+308, 1e+23)"
  - suite: numeric fast paths
    name: round keeps negative zero
    reason: gives 0.0 instead of -0.0
  - suite: numeric fast paths
    name: two NaN objects are different keys
    reason: compares floats by value for identity
  - suite: "operands, scopes and frames"
    name: a false operand is tested once by if
    reason: "gives ['tested', 'tested'] instead of ['tested']"
  - suite: operating system
    name: a name that is not UTF-8 comes back as the same bytes
    reason: gives a different name back
  - suite: operating system
    name: "a signal's handler interrupts a sleep"
    reason: it times out
  - suite: str.format
    name: a negative index is text
    reason: the interpreter dies with a Java NullPointerException
  - suite: subclasses of built-in types
    name: a method refuses a foreign receiver
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: subclasses of built-in types
    name: a starred argument honours a tuple subclass
    reason: gives 1 instead of x
  - suite: subscriptions and slicings
    name: slices and ellipsis form a tuple
    reason: "gives (slice(1, None, None), Ellipsis, slice(None, None, a)) instead of (slice(1, None, None), Ellipsis, slice(None, Non"
  - suite: the del statement
    name: a built-in cannot be deleted as a global
    reason: "raises KeyError: 'len'"
  - suite: the del statement
    name: an unbound name cannot be deleted
    reason: "raises KeyError: 'x'"
  - suite: the format specification
    name: an alignment character can be the fill
    reason: "raises ValueError: Invalid conversion specification"
  - suite: the if and while statements
    name: continue cannot cross a class
    reason: the interpreter dies with a Java NullPointerException
  - suite: the import statement
    name: star skips underscored names
    reason: "gives (1, True) instead of (1, False)"
  - suite: the match statement
    name: a missing attribute fails the pattern
    reason: "raises AttributeError: 'int' object has no attribute 'absent'"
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
  - suite: the order of sets
    name: "the order after growth, removal and reuse of places"
    reason: orders sets differently
  - suite: yield expressions
    name: a handled exception survives suspension
    reason: the interpreter dies with a Java NullPointerException
  - suite: struct
    name: half precision rounds to even
    reason: does not finish within the time limit
  - suite: unicodedata
    name: two surrogates stay apart
    reason: joins them into one code point
  - suite: text across widths and codecs
    name: true division of big ints rounds once
    reason: prints the smallest float as 4.9e-324, which is not the shortest form
