# Where GraalPy for Python 3.10.8 differs from the bundled suites.
implementation: graalpy
python: "==3.10"
expectations:
  - suite: Boolean and conditional expressions
    name: a condition tests each operand once
    reason: tests the value of a conditional or boolean expression again, which the Reference allows
  - suite: __slots__
    name: a redeclared slot is separate storage
    reason: a slot that a subclass declares again shares the storage of its base's
  - suite: __slots__
    name: weak references need __weakref__
    reason: an instance without __weakref__ can be referred to weakly
  - suite: array
    name: an exported array keeps its size
    reason: a memoryview does not lock its owner's size
  - suite: asking a match for a group that it lacks
    name: a huge number is no group, and a key is hashed only if groups have names
    reason: an unhashable group raises IndexError even if groups have names
  - suite: async for and async with
    name: StopAsyncIteration from __aiter__ is not caught
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: StopAsyncIteration from the body is not caught
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: __aiter__ is called once and not awaited
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: __anext__ may return any awaitable
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: a failing __aenter__ skips __aexit__
    reason: __aexit__ is called though __aenter__ failed
  - suite: async for and async with
    name: a plain __anext__ may end the loop
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: a subclass of StopAsyncIteration ends the loop
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: another exception from __anext__ skips else
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: break skips else and leaves the iterator open
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: continue asks for the next item
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: else sees no exception
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: the result of __aenter__ must be awaitable
    reason: __aexit__ is called though __aenter__ failed
  - suite: async for and async with
    name: the result of __aiter__ needs __anext__
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: the result of __anext__ must be awaitable
    reason: asynchronous iteration is not implemented
  - suite: async for and async with
    name: the target of async for unpacks
    reason: asynchronous iteration is not implemented
  - suite: asynchronous comprehensions
    name: StopAsyncIteration from the element is not caught
    reason: asynchronous iteration is not implemented
  - suite: asynchronous comprehensions
    name: a half-built list survives suspension
    failure: crash
    reason: the interpreter dies with a Java NullPointerException
  - suite: asynchronous comprehensions
    name: a plain for may follow async for
    reason: asynchronous iteration is not implemented
  - suite: asynchronous comprehensions
    name: a set and a dict may be built with async for
    reason: asynchronous iteration is not implemented
  - suite: asynchronous comprehensions
    name: an asynchronous generator expression needs no coroutine
    reason: asynchronous iteration is not implemented
  - suite: asynchronous comprehensions
    name: async for may follow a plain for
    reason: asynchronous iteration is not implemented
  - suite: asynchronous comprehensions
    name: await in a comprehension needs a coroutine
    reason: await is accepted in a comprehension of a plain function
  - suite: asynchronous comprehensions
    name: await in a later iterable makes a generator expression asynchronous
    reason: await in a later iterable leaves a generator expression synchronous
  - suite: asynchronous comprehensions
    name: the target of async for does not leak
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: a comprehension collects the values
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: a new one accepts only None
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: a step cannot be awaited twice
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: a throw into a step raises at its await
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: a yielded tuple stays whole
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: a yielded value arrives in StopIteration
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: aclose does nothing until it is awaited
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: aclose is refused while a step is running
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: aclose of a finished one is harmless
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: aclose of a new one skips its body
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: aclose passes on another exception
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: aclose runs finally
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: an await passes through and a yield does not
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: an escaping StopAsyncIteration becomes RuntimeError
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: an escaping StopIteration becomes RuntimeError
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: an exception ends it
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: asend gives yield its value
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: athrow gives the next yielded value
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: athrow into a new one skips its body
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: athrow raises at the yield
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: await makes a generator expression asynchronous
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: finally may await during aclose
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: it is its own asynchronous iterator
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: nothing runs until the step is awaited
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: returning after athrow raises StopAsyncIteration
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: the end raises StopAsyncIteration
    reason: asynchronous iteration is not implemented
  - suite: asynchronous generators
    name: the first-iteration hook is called once
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: two steps cannot run at once
    reason: an asynchronous generator has no __aiter__, __anext__, asend, athrow or aclose
  - suite: asynchronous generators
    name: yielding during aclose is an error
    reason: asynchronous iteration is not implemented
  - suite: attribute and introspection functions
    name: getattr's default covers a subclass of AttributeError
    reason: getattr's default does not cover a subclass of AttributeError
  - suite: attribute and introspection functions
    name: setattr needs a text name even with __setattr__
    reason: setattr passes a name that is not text on to __setattr__
  - suite: basic customization
    name: an exception in __del__ is reported on standard error and ignored
    reason: gc.collect does not call __del__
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
  - suite: built-in iterators
    name: a dict's iterator notes the size when it is made
    reason: a dict's iterator misses this change to the dict
  - suite: built-in iterators
    name: a dict's iterator refuses a dict that shrank
    reason: a dict's iterator misses this change to the dict
  - suite: built-in iterators
    name: a dict's iterator refuses keys that were swapped at equal size
    reason: a dict's iterator misses this change to the dict
  - suite: built-in iterators
    name: a dict's iterator that failed fails again though the size is restored
    reason: a dict's iterator misses this change to the dict
  - suite: built-in iterators
    name: a list's iterator ends when the list is cleared
    reason: a list's iterator keeps the old items after clear
  - suite: built-in iterators
    name: a list's iterator hints zero for a list that shrank past it
    reason: a list's iterator keeps the old items after clear
  - suite: built-in iterators
    name: a negative hint is an error
    reason: a negative length hint raises TypeError
  - suite: built-in iterators
    name: a reversed dict iterator refuses a dict that grew
    reason: a dict's iterator misses this change to the dict
  - suite: built-in iterators
    name: enumerate does not count a failed step
    reason: enumerate counts a step that failed
  - suite: built-in iterators
    name: enumerate takes a start by __index__
    reason: enumerate does not take its start by __index__
  - suite: built-in iterators
    name: enumerate's start of True becomes an int
    reason: enumerate refuses a bool as its start
  - suite: built-in iterators
    name: iteration by __getitem__ without a length gives no hint
    reason: the hint of an iterator over __getitem__ raises if there is no __len__
  - suite: bytearray
    name: a refused pop leaves the bytes
    reason: a memoryview does not lock its owner's size
  - suite: bytearray
    name: a view blocks clear
    reason: a memoryview does not lock its owner's size
  - suite: bytearray
    name: a view blocks deletion
    reason: a memoryview does not lock its owner's size
  - suite: bytearray
    name: every view must be released before resizing
    reason: a memoryview does not lock its owner's size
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
  - suite: calls
    name: a mapping is read before a later keyword changes it
    reason: dict.clear returns the dict
  - suite: changes behind a warm call site
    name: mutated keyword defaults are seen
    reason: changing the dict in __kwdefaults__ does not affect calls
  - suite: class functions
    name: classmethod passes through a property
    reason: classmethod does not call the __get__ of what it wraps
  - suite: class patterns
    name: a position whose attribute is missing fails the pattern
    reason: a class pattern passes on the AttributeError of a missing attribute
  - suite: classes and instances
    name: an attribute set again after deletion goes last
    reason: an attribute that is deleted and set again keeps its place
  - suite: code objects
    name: a frame that falls off its end is on the line that it ran last
    reason: a finished frame's f_lineno is not the line that it ran last
  - suite: code objects
    name: a function's annotations must be a dict
    reason: a function's __annotations__ accepts a list
  - suite: code objects
    name: a function's code must be a code object
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: code objects
    name: a generator can be renamed
    reason: repr of a generator ignores a new __qualname__
  - suite: code objects
    name: a replaced first line moves the traceback
    reason: a replaced co_firstlineno does not move the other lines
  - suite: code objects
    name: code from a syntax tree equals code from its text
    reason: code compiled from a syntax tree does not equal code from its text
  - suite: code objects
    name: code objects with large constant sets can be compared
    skip: true
    reason: the Java machine runs out of memory under the default cap
  - suite: code objects
    name: replace refuses a negative count
    reason: code.replace does not check co_argcount
  - suite: code objects
    name: replace refuses more parameters than variables
    reason: code.replace does not check co_argcount
  - suite: code objects
    name: replace takes only keywords
    reason: code.replace accepts positional arguments
  - suite: code objects
    name: the function type takes only cells as its closure
    failure: crash
    reason: the interpreter dies with a Java ArrayStoreException
  - suite: comparisons
    name: membership by iteration takes identity for equality
    reason: membership by iteration does not take a NaN for itself
  - suite: comparisons
    name: sequences order by the result for their first unequal items
    reason: the result of comparing the first unequal items is turned into a bool
  - suite: compile, eval, exec and __import__
    name: __import__ refuses a negative level
    reason: __import__ takes a negative level for a relative import
  - suite: compile, eval, exec and __import__
    name: a class statement needs __build_class__ among the built-ins
    reason: __builtins__ in the globals is ignored
  - suite: compile, eval, exec and __import__
    name: a flag allows await at the top level
    reason: compile ignores PyCF_ALLOW_TOP_LEVEL_AWAIT
  - suite: compile, eval, exec and __import__
    name: a flag turns on a future feature
    reason: compile ignores the flag of a future feature
  - suite: compile, eval, exec and __import__
    name: compile refuses an optimisation level of 3
    reason: compile raises TypeError for a bad optimisation level
  - suite: "compile, eval, exec and __import__"
    name: eval honours empty builtins
    reason: __builtins__ in the globals is ignored
  - suite: "compile, eval, exec and __import__"
    name: eval of module code gives None
    reason: module code returns the value of its last expression
  - suite: "compile, eval, exec and __import__"
    name: eval strips leading blanks
    reason: eval takes leading blanks for indentation
  - suite: compile, eval, exec and __import__
    name: optimisation makes __debug__ false
    reason: the optimize argument of compile leaves __debug__ true
  - suite: compile, eval, exec and __import__
    name: the built-ins may be given as a module
    reason: __builtins__ in the globals is ignored
  - suite: complex
    name: division by zero raises
    reason: a complex divided by zero does not raise
  - suite: complex
    name: the parts may be keywords
    reason: complex needs its real part
  - suite: complex
    name: zero has no negative power
    reason: a complex zero to a negative power does not raise
  - suite: complex
    name: zero to the zero is one
    reason: a complex zero to the power zero has an imaginary part of -0.0
  - suite: copying and pickling built-in objects
    name: a bytearray's subclass keeps its attributes
    reason: a copy of a bytearray's subclass holds the escapes of bytes beyond ASCII
  - suite: copying and pickling built-in objects
    name: a copy of a callable's iterator keeps its sentinel
    reason: the iterator of a callable cannot be copied
  - suite: coroutine objects
    name: a closed coroutine cannot be resumed
    reason: a finished coroutine acts as a finished generator does
  - suite: coroutine objects
    name: a coroutine has its function's names
    reason: a coroutine has no __name__
  - suite: coroutine objects
    name: a coroutine that another awaits cannot be awaited
    reason: a coroutine that another awaits can be awaited too
  - suite: coroutine objects
    name: a finished coroutine cannot be resumed
    reason: a finished coroutine acts as a finished generator does
  - suite: coroutine objects
    name: a finished coroutine has no frame
    reason: a coroutine has no cr_frame
  - suite: coroutine objects
    name: a finished coroutine refuses throw
    reason: a finished coroutine acts as a finished generator does
  - suite: coroutine objects
    name: cr_await is what the coroutine waits for
    reason: a coroutine has no cr_await
  - suite: coroutine objects
    name: cr_running is true only inside
    reason: a coroutine has no cr_running
  - suite: coroutines
    name: a coroutine cannot be awaited twice
    reason: awaiting a finished coroutine gives None
  - suite: coroutines
    name: a plain generator cannot delegate to a coroutine
    reason: yield from accepts a coroutine in a plain generator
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
  - suite: ctypes
    name: C calls Python back
    reason: calling qsort with a callback raises TypeError
  - suite: ctypes
    name: C functions take and give declared types
    failure: crash
    reason: the interpreter dies with a Java IllegalStateException
  - suite: ctypes
    name: a structure is returned by value
    failure: [exception, crash]
    reason: the call raises TypeError, or kills the Java machine with SIGSEGV
  - suite: ctypes
    name: pointers and buffers share memory
    reason: a memoryview of a ctypes array counts bytes, and reading a null pointer does not raise
  - suite: ctypes
    name: structures have C's layout
    reason: ctypes raises TypeError for the offset or the bytes of these structures
  - suite: customizing attribute access
    name: object.__setattr__ cannot be used on a class
    reason: object.__setattr__ accepts a class
  - suite: customizing class creation
    name: a metaclass may choose the resolution order
    reason: attributes are not looked up in the order that a metaclass's mro gives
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
  - suite: descriptors
    name: a descriptor with only __delete__ refuses assignment
    reason: a data descriptor that lacks __set__ or __delete__ leaves that operation to the instance's dict
  - suite: descriptors
    name: a descriptor with only __set__ refuses deletion
    reason: a data descriptor that lacks __set__ or __delete__ leaves that operation to the instance's dict
  - suite: dict and its views
    name: a pair of three items is refused after earlier pairs are stored
    reason: dict.update checks all the pairs before it stores any
  - suite: dict and its views
    name: a view of keys is unhashable
    reason: a view of keys is hashable
  - suite: dict and its views
    name: an iterable minus keys is a set
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: dict and its views
    name: different NaNs are different keys
    reason: is compares floats by value, so all NaNs are one object
  - suite: dict and its views
    name: repr of a view marks a cycle
    reason: repr marks a cycle at the dict, not at its view
  - suite: dict and its views
    name: values have no set operators
    reason: a view of values accepts set operators
  - suite: displays and calls that are suspended
    name: a lone starred argument is unpacked after the keywords
    reason: a lone starred argument is unpacked before the keywords are evaluated
  - suite: displays and calls that are suspended
    name: await sees the same order
    reason: a lone starred argument is unpacked before the keywords are evaluated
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
  - suite: encoding and decoding
    name: UTF-32 refuses a surrogate
    reason: UTF-32 decodes a surrogate
  - suite: encoding and decoding
    name: a codec that is not for text is refused
    reason: str.encode calls a codec that is not for text
  - suite: encoding and decoding
    name: a decoding handler must return text
    reason: a decoding error handler may give bytes
  - suite: encoding and decoding
    name: a handler chooses where decoding goes on
    reason: decoding drops the text that an error handler gives
  - suite: encoding and decoding
    name: a handler's bytes are written as they are
    reason: encoding does not find registered error handlers
  - suite: encoding and decoding
    name: a handler's negative position counts from the end
    reason: decoding drops the text that an error handler gives
  - suite: encoding and decoding
    name: a handler's text must itself be encodable
    reason: encoding does not find registered error handlers
  - suite: encoding and decoding
    name: a handler's text replaces what cannot be encoded
    reason: encoding does not find registered error handlers
  - suite: encoding and decoding
    name: an encoding must be text
    reason: str.encode accepts None for the encoding
  - suite: encoding and decoding
    name: namereplace escapes a character without a name
    reason: namereplace writes a question mark
  - suite: encoding and decoding
    name: namereplace writes names
    reason: namereplace writes a question mark
  - suite: encoding and decoding
    name: raw_unicode_escape reads only u escapes
    reason: raw_unicode_escape drops the x of a hexadecimal escape
  - suite: encoding and decoding
    name: surrogatepass follows the byte order of UTF-16
    reason: surrogatepass does not work with UTF-16
  - suite: encoding and decoding
    name: unicode_escape reads every kind of escape
    reason: unicode_escape keeps the brace that ends a named escape
  - suite: error messages
    name: a class pattern counts its positions
    reason: the message names the metaclass
  - suite: error messages
    name: a count that could be a sequence does not repeat in place
    reason: "*= repeats a sequence on its right, whatever the type of the count"
  - suite: error messages
    name: a decoding error gives byte and position
    reason: the message names the codec utf_8, and the cause "malformed input"
  - suite: error messages
    name: a descriptor names its own type and the stranger's
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: error messages
    name: a doubled argument is quoted
    reason: the message says "keyword argument"
  - suite: error messages
    name: a missing attribute of a class says type object
    reason: the message speaks of an instance
  - suite: error messages
    name: a non-iterable after a star in a display is named
    reason: the message is the usual one for what is not iterable
  - suite: error messages
    name: a non-iterator from __iter__ is named
    reason: the message does not quote the type
  - suite: error messages
    name: a non-mapping after a double star in a display is named
    reason: a dict display unpacks a list of pairs with **
  - suite: error messages
    name: a read-only class attribute is told from a missing one
    reason: the message says that the attribute is missing
  - suite: error messages
    name: an encoding error gives the span
    reason: an encoding error covers only the first bad character
  - suite: error messages
    name: an in-place operator is named with its equals sign
    reason: the message names the operator without its equals sign
  - suite: error messages
    name: bytes names the object whose iterator is none
    reason: the placeholders of the message are not filled in
  - suite: exception objects
    name: AttributeError records the name
    reason: AttributeError has no name attribute
  - suite: exception objects
    name: AttributeError records the object
    reason: AttributeError has no obj attribute
  - suite: exception objects
    name: BlockingIOError takes a count as its third argument
    reason: BlockingIOError also takes the count for its filename
  - suite: exception objects
    name: NameError records the name
    reason: NameError has no name attribute
  - suite: exception objects
    name: NameError takes a name by keyword
    reason: NameError has no name attribute
  - suite: exception objects
    name: UnicodeEncodeError spans the run of bad characters
    reason: an encoding error covers only the first bad character
  - suite: exception objects
    name: a SyntaxError's details may hold its end
    reason: SyntaxError raises IndexError for details of more than four items
  - suite: exception objects
    name: a SyntaxError's end needs both numbers
    reason: SyntaxError raises IndexError for details of more than four items
  - suite: exception objects
    name: a traceback must be a traceback
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: exception objects
    name: an AttributeError from __getattr__ gains the name
    reason: AttributeError has no name attribute
  - suite: exception objects
    name: an AttributeError that has a name keeps it
    reason: AttributeError has no name attribute
  - suite: exception objects
    name: str of a Unicode error follows its attributes
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: exception objects
    name: two exceptions with fields cannot be mixed
    reason: a class may derive from both OSError and SyntaxError
  - suite: exception objects
    name: with_traceback takes None to drop it
    reason: with_traceback(None) leaves the traceback
  - suite: exceptions
    name: a cycle that was set by hand does not hang a raise
    skip: true
    reason: raising never ends if the chain of __context__ has a cycle
  - suite: exceptions
    name: a nested tuple is no handler
    reason: except accepts nested tuples
  - suite: exceptions
    name: an error in __del__ does not propagate
    reason: gc.collect does not call __del__
  - suite: faulthandler
    name: a dump after a time
    reason: faulthandler has no dump_traceback_later
  - suite: faulthandler
    name: a dump at a signal, and then the earlier handler
    reason: faulthandler has no register
  - suite: float
    name: NaNs hash by identity
    reason: a NaN does not hash by identity
  - suite: float
    name: a power that overflows raises
    reason: a float power that overflows does not raise
  - suite: float
    name: floor and ceiling go opposite ways for a negative
    reason: float has no __floor__
  - suite: float
    name: floor division of a negative by infinity is minus one
    reason: // on floats floors the rounded quotient
  - suite: float
    name: floor division of infinity is NaN
    reason: // on floats floors the rounded quotient
  - suite: float
    name: floor division uses the exact quotient
    reason: // on floats floors the rounded quotient
  - suite: float
    name: fromhex underflows to zero
    reason: repr of the least float is 4.9e-324
  - suite: float
    name: repr knows the least and the greatest
    reason: repr of the least float is 4.9e-324
  - suite: future statements
    name: exec inherits a future statement
    reason: exec does not inherit future statements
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
    name: scrypt gives the key of RFC 7914
    reason: hashlib has no scrypt
  - suite: hashlib and hmac
    name: scrypt keeps within its memory
    reason: hashlib has no scrypt
  - suite: hashlib and hmac
    name: the length of a SHAKE can be given by name
    reason: a SHAKE has only its default length
  - suite: hot code
    name: a function gets other defaults
    reason: changing the dict in __kwdefaults__ does not affect calls
  - suite: hot containers and calls
    name: a pair holding NaN is found only by the same NaN
    failure: crash
    reason: the interpreter dies with a Java FrameSlotTypeException
  - suite: hot containers and calls
    name: an item of a pair comes to have its own hash and equality
    reason: a tuple keeps the first hash that it had
  - suite: hot containers and calls
    name: keywords that are handed on come to clash with a positional argument
    reason: the message says "keyword argument"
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
    name: a keyword argument's name is normalised
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: a letter and its accent are composed
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: an imported name is normalised
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: attribute names are normalised
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: names are normalised to NFKC
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: parameters that are normalised alike are duplicates
    reason: names are not normalised to NFKC
  - suite: instance methods
    name: a class method object is not callable
    reason: calling a classmethod object does not raise
  - suite: int
    name: a huge base to a negative power overflows
    reason: an int too large for a float does not overflow under a negative power
  - suite: int
    name: parsing strips Unicode whitespace
    reason: int does not strip all Unicode whitespace
  - suite: int
    name: true division reaches the least float
    reason: repr of the least float is 4.9e-324
  - suite: interaction with dynamic features
    name: exec does not delete from the globals behind its locals
    reason: deleting an unbound name outside a function raises KeyError
  - suite: interaction with dynamic features
    name: import needs __import__ among the built-ins
    reason: __builtins__ in the globals is ignored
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
    name: anext without a default raises at the end
    reason: lacks the built-ins aiter and anext
  - suite: iteration functions
    name: enumerate counts past the machine word
    reason: enumerate counts in 64 bits, which wrap
  - suite: itertools
    name: islice refuses a negative bound
    reason: islice accepts a stop of -1
  - suite: line numbers in tracebacks and frames
    name: a function's first line is that of its first decorator
    reason: co_firstlineno is the line of def, not of the first decorator
  - suite: line numbers in tracebacks and frames
    name: a method call in a chain fails on the method's line
    reason: an attribute on a later line is reported on the first line of its expression
  - suite: line numbers in tracebacks and frames
    name: a missing attribute fails on the line of its name
    reason: an attribute on a later line is reported on the first line of its expression
  - suite: line numbers in tracebacks and frames
    name: clearing a finished frame drops its variables
    reason: frame.clear leaves the variables
  - suite: line numbers in tracebacks and frames
    name: storing an attribute fails on the line of its name
    reason: an attribute on a later line is reported on the first line of its expression
  - suite: linux_calls
    name: a descriptor travels through a socket
    reason: socket has no send_fds
  - suite: linux_calls
    name: a spawned child is looked at, and then waited for
    reason: os has no POSIX_SPAWN_DUP2
  - suite: linux_calls
    name: epoll reports a counter that is ready
    reason: os has no eventfd
  - suite: linux_calls
    name: scattered writes and reads
    reason: os has no writev
  - suite: list
    name: a failed extend keeps what came before
    reason: extend reads the whole iterator first
  - suite: list
    name: a slice's length is taken after its bounds are converted
    reason: a slice is taken from the items that the list had before its bounds were converted
  - suite: list
    name: count takes identity for equality
    reason: is compares floats by value, so all NaNs are one object
  - suite: list
    name: index stops when a comparison shrinks the list
    reason: list.index goes on through the old items after clear
  - suite: list
    name: index takes no None for a bound
    reason: list.index accepts None for a bound
  - suite: list
    name: repr follows a list that an item shrinks
    reason: repr of a list keeps to the length that it had at the start
  - suite: local time
    name: timestamps at the ends of the calendar
    reason: time.tzset does not follow a POSIX rule in TZ
  - suite: local time
    name: timestamps of skipped and repeated times
    reason: time.tzset does not follow a POSIX rule in TZ
  - suite: memoryview
    name: a read-only view of a bytearray is unhashable
    reason: a read-only memoryview is hashable even if its owner is not
  - suite: memoryview
    name: a shape cannot hold zero
    reason: memoryview.cast raises TypeError for a zero in the shape
  - suite: memoryview
    name: a stepped view cannot be joined
    reason: the message does not name the item
  - suite: memoryview
    name: a view blocks resizing
    reason: a memoryview does not lock its owner's size
  - suite: memoryview
    name: a view of wider items is unhashable
    reason: a memoryview of any format is hashable
  - suite: memoryview
    name: a view that holds NaN is unequal to itself
    reason: a memoryview that holds NaN equals itself
  - suite: memoryview
    name: bytes copies a stepped view
    reason: bytes refuses a memoryview that is not contiguous
  - suite: mmap
    name: a map is both a file and a sequence
    reason: mmap refuses to assign to a slice with a step
  - suite: mmap
    name: a view keeps the map open and in place
    reason: a memoryview does not keep a map from closing, and mmap cannot resize
  - suite: mmap
    name: each kind of access to a file
    failure: crash
    reason: writing to a read-only map kills the Java machine with SIGSEGV
  - suite: module objects
    name: dir lists only its dict
    reason: clearing __dict__ leaves the attributes
  - suite: multibyte_codecs
    name: errors name their place
    reason: the reasons of the errors are worded differently
  - suite: multibyte_codecs
    name: escape sequences choose the set of characters
    reason: the incremental ISO 2022 encoder goes back to ASCII after each piece
  - suite: multibyte_codecs
    name: every character and pair of bytes
    reason: the multibyte codecs map or replace some characters in other ways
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
  - suite: numeric functions
    name: round takes digits by __index__
    reason: round does not take its digits by __index__
  - suite: open
    name: a byte order mark is written once
    reason: a text file writes a byte order mark with each write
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
    name: a signal's handler interrupts a sleep
    skip: true
    reason: a signal's handler does not interrupt time.sleep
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
  - suite: programs beyond the usual limits of an encoding
    name: 300 targets may follow a star
    reason: the compiler refuses 300 targets after a star
  - suite: property, classmethod, staticmethod and super
    name: __get__ needs an instance or an owner
    reason: classmethod.__get__ accepts None for both the instance and the owner
  - suite: property, classmethod, staticmethod and super
    name: a built-in method's descriptor refuses to bind a stranger
    reason: a built-in method binds to an object of any type
  - suite: property, classmethod, staticmethod and super
    name: a method cannot be bound to None
    reason: a method can be bound to None
  - suite: property, classmethod, staticmethod and super
    name: repr of super names both classes
    reason: repr of super shows the class by its name alone
  - suite: property, classmethod, staticmethod and super
    name: super with one argument is unbound
    reason: repr of super shows the class by its name alone
  - suite: searching and splitting str
    name: a negative maxsplit is no limit
    reason: split takes a maxsplit below -1 for zero
  - suite: sequence and mapping patterns
    name: a deque and an array are sequences
    reason: a deque does not match a sequence pattern
  - suite: set and frozenset
    name: a failed update keeps what came before
    reason: set.update adds nothing if an item is unhashable
  - suite: simple namespaces
    name: it is unhashable
    reason: a SimpleNamespace is hashable
  - suite: simple namespaces
    name: repr keeps the order of the attributes
    reason: repr of a SimpleNamespace sorts the attributes
  - suite: slice
    name: it cannot be subclassed
    reason: slice can be subclassed
  - suite: slice
    name: repr shows all three parts
    reason: repr of a slice shows its parts by str
  - suite: slice
    name: slices order like tuples
    reason: slices have no order
  - suite: socket addresses
    name: interfaces have a name and an index
    reason: socket has no if_nameindex
  - suite: socket addresses
    name: unknown services and protocols
    reason: socket has no getprotobyname
  - suite: sorting with inconsistent comparisons
    name: NaN among numbers and in tuples
    reason: sorts by other comparisons
  - suite: sorting with inconsistent comparisons
    name: keys of one class that decline are asked twice
    reason: sorts by other comparisons
  - suite: sorting with inconsistent comparisons
    name: sets are only partly ordered
    reason: sorts by other comparisons
  - suite: special method lookup
    name: keys on the instance serves a double star
    reason: a dict display does not find keys on the instance, and takes the operand of ** for pairs
  - suite: sqlite3
    name: a closed connection refuses its cursors
    reason: sqlite3 has no connect
  - suite: sqlite3
    name: functions, aggregates and collations call Python
    reason: sqlite3 has no connect
  - suite: sqlite3
    name: rows, adapters and converters
    reason: sqlite3 has no connect
  - suite: str.format
    name: a field cannot call
    reason: str.format does not raise for a missing attribute in a field
  - suite: str.format
    name: a negative index is text
    failure: crash
    reason: the interpreter dies with a Java NullPointerException
  - suite: subclasses of built-in types
    name: a borrowed operator method checks its receiver
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: subclasses of built-in types
    name: a method refuses a foreign receiver
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: subclasses of built-in types
    name: a starred argument honours a tuple subclass
    reason: a starred tuple subclass is unpacked without its __iter__
  - suite: subclasses of built-in types
    name: reversed ignores __getitem__ of a subclass of list
    reason: reversed calls the __getitem__ of a subclass of list
  - suite: subclasses of built-in types
    name: str of a subclass of int follows its __repr__
    reason: str of a subclass of int ignores its __repr__
  - suite: subscriptions and slicings
    name: the parts of a slice reach user classes unconverted
    reason: repr of a slice shows its parts by str
  - suite: super and __class__
    name: a metaclass must pass on __classcell__
    reason: a class is made even if its metaclass drops __classcell__
  - suite: super and __class__
    name: it fails without a positional parameter
    reason: super() in a function without a positional parameter raises TypeError
  - suite: termios
    name: a pipe is not a terminal
    reason: termios.tcgetattr does not fail on a pipe
  - suite: termios
    name: raw mode turns off echo and counts characters
    reason: os has no openpty
  - suite: text, input and output functions
    name: format takes no keywords
    reason: format accepts format_spec by keyword
  - suite: text, input and output functions
    name: print does nothing when sys.stdout is None
    reason: print raises when sys.stdout is None
  - suite: the assert statement
    name: optimisation skips the test's effects
    reason: the optimize argument of compile leaves __debug__ true
  - suite: the del statement
    name: a built-in cannot be deleted as a global
    reason: deleting an unbound global raises KeyError
  - suite: the del statement
    name: a class body does not delete a global
    reason: deleting an unbound name outside a function raises KeyError
  - suite: the del statement
    name: a failed deletion keeps the earlier ones
    reason: deleting an unbound name outside a function raises KeyError
  - suite: the del statement
    name: an unbound name cannot be deleted
    reason: deleting an unbound global raises KeyError
  - suite: the for statement
    name: a subclass of StopIteration ends the loop
    reason: a for loop does not end at a subclass of StopIteration
  - suite: the format specification
    name: an alignment character can be the fill
    reason: an alignment character cannot be the fill
  - suite: the if and while statements
    name: continue cannot cross a class
    failure: crash
    reason: the interpreter dies with a Java NullPointerException
  - suite: the import statement
    name: a missing name in __all__ is an AttributeError
    reason: a star import accepts a missing name in __all__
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
  - suite: the try statement
    name: a tuple is checked beyond its first match
    reason: except checks a tuple only up to its first match
  - suite: the value of StopIteration through wrappers
    name: a strict zip drops it
    reason: a strict zip ends differently
  - suite: the value of StopIteration through wrappers
    name: itertools passes it on or drops it
    reason: other wrappers pass the value on than in CPython
  - suite: threads
    name: a database waits for another thread's transaction
    reason: sqlite3 has no connect
  - suite: threads
    name: a pool of forked processes
    reason: fork is not supported
  - suite: threads
    name: a signal can be sent to a thread
    reason: signal has no pthread_kill
  - suite: threads
    name: a thread that C started can call back
    reason: ctypes raises NotImplementedError in passing a callback to pthread_create
  - suite: threads
    name: an interruption is raised where the main thread waited
    reason: _thread.interrupt_main does not raise where the main thread waited
  - suite: trace and profile functions
    name: a tracer that raises is removed
    reason: the exception of a tracer is not caught by the traced frame's handler
  - suite: trace and profile functions
    name: branches and loops
    reason: line events in a loop differ from CPython's
  - suite: trace and profile functions
    name: cProfile counts calls and their callers
    reason: cProfile collects no statistics
  - suite: trace and profile functions
    name: generators are called for each item
    reason: line and exception events around a resumed generator differ from CPython's
  - suite: trace and profile functions
    name: handlers and finally
    reason: the end of finally gives another exception event
  - suite: trace and profile functions
    name: trace counts lines
    reason: line events in a loop differ from CPython's
  - suite: trace and profile functions
    name: tracing starts inside a handler
    reason: the end of finally gives another exception event
  - suite: trace and profile functions
    name: tracing stops and starts again in one loop
    reason: line events in a loop differ from CPython's
  - suite: trace and profile functions
    name: with goes back to its line to exit
    reason: a return inside with gives no line events
  - suite: type and object
    name: clearing __dict__ removes the attributes
    reason: clearing __dict__ leaves the attributes
  - suite: type and object
    name: repr of a class leaves out a module that is not text
    failure: crash
    reason: the interpreter dies with a Java CannotCastException
  - suite: unicodedata
    name: two surrogates stay apart
    reason: unicodedata.normalize joins a pair of surrogates into one code point
  - suite: user-defined functions
    name: __defaults__ must be a tuple
    failure: crash
    reason: the interpreter dies with a Java ArrayIndexOutOfBoundsException
  - suite: user-defined functions
    name: __kwdefaults__ must be a dict
    failure: crash
    reason: the interpreter dies with a Java UnsupportedSpecializationException
  - suite: user-defined functions
    name: a function keeps the built-ins that it was defined with
    reason: __builtins__ in the globals is ignored
  - suite: user-defined functions
    name: a running frame cannot be cleared
    reason: frame.clear accepts a running frame
  - suite: user-defined functions
    name: the function type needs a closure for free variables
    reason: the function type accepts code with free variables and no closure
  - suite: what a remembered binding, instantiation or super() must still do
    name: a warm call with keywords sees the defaults change
    reason: changing the dict in __kwdefaults__ does not affect calls
  - suite: what a remembered binding, instantiation or super() must still do
    name: a warm instantiation that lacks a default calls no finalizer twice
    reason: gc.collect does not call __del__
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
  - suite: where a subclass of str survives
    name: a text that has no separator
    reason: partition and split give plain str and bytes
  - suite: where a subclass of str survives
    name: an attribute's name is matched by its own equality
    reason: an attribute's name is matched as plain text
  - suite: where a subclass of str survives
    name: attrgetter passes a name on unless it splits it
    reason: attrgetter passes on a plain str
  - suite: where a subclass of str survives
    name: errors show a keyword by str
    reason: messages do not show a keyword by its __str__
  - suite: yield expressions
    name: a generator that refused to close goes on
    reason: a generator that yields during close is finished all the same
  - suite: yield expressions
    name: a handled exception survives suspension
    failure: crash
    reason: the interpreter dies with a Java NullPointerException
