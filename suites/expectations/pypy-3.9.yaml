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
  - suite: __slots__
    name: an int subclass takes no slots
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: __slots__
    name: weak references need __weakref__
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: asking a match for a group that it lacks
    name: "a huge number is no group, and a key is hashed only if groups have names"
    failure: wrong-answer
    reason: stdout differs
  - suite: asynchronous generators
    name: aclose is refused while a step is running
    failure: exception
    reason: raises StopIteration
  - suite: built-in iterators
    name: "a dict's iterator refuses keys that were swapped at equal size"
    failure: wrong-answer
    reason: "gives nothing instead of RuntimeError: dictionary keys changed during iteration"
  - suite: built-in iterators
    name: a sentinel is matched by identity first
    failure: wrong-answer
    reason: "gives [1, nan, 2] instead of [1]"
  - suite: built-in iterators
    name: an error from a callable does not end its iterator
    failure: exception
    reason: raises StopIteration
  - suite: built-in iterators
    name: enumerate does not count a failed step
    failure: wrong-answer
    reason: "gives (1, 1) instead of (0, 1)"
  - suite: built-in iterators
    name: iteration by __getitem__ without a length gives no hint
    failure: exception
    reason: "raises TypeError: 'C' has no length"
  - suite: built-in iterators
    name: reversed takes the length once
    failure: wrong-answer
    reason: stdout differs
  - suite: bytearray
    name: a refused pop leaves the bytes
    failure: wrong-answer
    reason: "gives nothing instead of bytearray(b'ab')"
  - suite: bytearray
    name: a stepped slice that is assigned nothing is deleted
    failure: exception
    reason: "raises ValueError: attempt to assign sequence of size 0 to extended slice of size 2"
  - suite: bytearray
    name: a view blocks clear
    failure: wrong-answer
    reason: gives nothing instead of BufferError
  - suite: bytearray
    name: a view blocks deletion
    failure: wrong-answer
    reason: gives nothing instead of BufferError
  - suite: bytearray
    name: construction does not use __bytes__
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: bytearray
    name: every view must be released before resizing
    failure: wrong-answer
    reason: gives nothing instead of BufferError
  - suite: classes and instances
    name: an attribute set again after deletion goes last
    failure: wrong-answer
    reason: "gives ['x', 'y'] instead of ['y', 'x']"
  - suite: classes and instances
    name: each instance keeps its own order of attributes
    failure: wrong-answer
    reason: "gives (['x', 'y'], ['x', 'y']) instead of (['x', 'y'], ['y', 'x'])"
  - suite: code objects
    name: "a function's dict can be replaced but not deleted"
    failure: exception
    reason: "raises AttributeError: can't delete f.__dict__"
  - suite: code objects
    name: replace refuses more parameters than variables
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: "compile, eval, exec and __import__"
    name: __import__ refuses a negative level
    failure: exception
    reason: "raises KeyError: '__name__'"
  - suite: "compile, eval, exec and __import__"
    name: a class statement needs __build_class__ among the built-ins
    failure: wrong-answer
    reason: gives nothing instead of NameError
  - suite: "compile, eval, exec and __import__"
    name: compile refuses unknown flags
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: "compile, eval, exec and __import__"
    name: the built-ins may be given as a module
    failure: exception
    reason: "raises NameError: name 'a' is not defined"
  - suite: copying and pickling built-in objects
    name: "a copy of a callable's iterator keeps its sentinel"
    failure: exception
    reason: "raises TypeError: object.__new__(generator) is not safe, use generator.__new__()"
  - suite: ctypes
    name: pointers and buffers share memory
    failure: wrong-answer
    reason: stdout differs
  - suite: ctypes
    name: "structures have C's layout"
    failure: exception
    reason: "raises ValueError: too many values to unpack (expected 2)"
  - suite: customizing attribute access
    name: object.__setattr__ cannot be used on a class
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: dict and its views
    name: a view cannot be made directly
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: dict and its views
    name: different NaNs are different keys
    failure: wrong-answer
    reason: gives 1 instead of 2
  - suite: dict and its views
    name: get takes no keyword
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: error messages
    name: a bad pair gives its position and length
    failure: exception
    reason: "raises ValueError: sequence of pairs expected"
  - suite: error messages
    name: a count that could be a sequence does not repeat in place
    failure: wrong-answer
    reason: stdout differs
  - suite: error messages
    name: "a descriptor names its own type and the stranger's"
    failure: exception
    reason: "raises TypeError: 'list' object expected, got 'tuple' instead"
  - suite: error messages
    name: a keyword repeated through a mapping names the function
    failure: exception
    reason: "raises TypeError: got multiple values for keyword argument 'a'"
  - suite: error messages
    name: a non-iterable after a star in a display is named
    failure: exception
    reason: "raises TypeError: 'NoneType' object is not iterable"
  - suite: error messages
    name: a non-iterator from __iter__ is named
    failure: exception
    reason: "raises TypeError: iter() returned non-iterator"
  - suite: error messages
    name: a unary operator is named
    failure: exception
    reason: "raises TypeError: unsupported operand type for unary neg: 'str'"
  - suite: error messages
    name: an inconsistent order lists the bases
    failure: exception
    reason: "raises IndexError: list index out of range"
  - suite: error messages
    name: bytes names the object whose iterator is none
    failure: wrong-answer
    reason: stdout differs
  - suite: error messages
    name: join gives the position of the bad item
    failure: exception
    reason: "raises TypeError: sequence item 1: expected str, int found"
  - suite: error messages
    name: power names both of its spellings
    failure: exception
    reason: "raises TypeError: operands do not support **"
  - suite: error messages
    name: repetition names the type that is no int
    failure: exception
    reason: "raises TypeError: unsupported operand type(s) for *: 'list' and 'float'"
  - suite: exception objects
    name: str of an ImportError is its msg
    failure: wrong-answer
    reason: "gives 'a' instead of 'b'"
  - suite: frozenset
    name: it takes no keywords
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: int
    name: signed is a keyword only
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: int
    name: to_bytes refuses a negative length
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: interaction with dynamic features
    name: import needs __import__ among the built-ins
    failure: wrong-answer
    reason: gives nothing instead of ImportError
  - suite: linux_calls
    name: "a spawned child is looked at, and then waited for"
    failure: exception
    reason: "raises AttributeError: module 'os' has no attribute 'POSIX_SPAWN_DUP2'"
  - suite: linux_calls
    name: scattered writes and reads
    failure: exception
    reason: "raises AttributeError: module 'os' has no attribute 'writev'"
  - suite: list
    name: count takes identity for equality
    failure: wrong-answer
    reason: gives 2 instead of 1
  - suite: list
    name: index takes no None for a bound
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: list
    name: repr follows a list that an item shrinks
    failure: exception
    reason: "raises SystemError: unexpected internal exception (please report a bug): <IndexError object at 0x7f31b28b92c8>; internal traceback was dumped to stderr"
  - suite: memoryview
    name: a read-only view of a bytearray is unhashable
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: memoryview
    name: a shape cannot hold zero
    failure: exception
    reason: "raises TypeError: memoryview: product(shape) * itemsize != buffer size"
  - suite: memoryview
    name: a signed item refuses what is below its range
    failure: exception
    reason: "raises TypeError: memoryview: invalid type for format 'h'"
  - suite: memoryview
    name: a slice of a stepped slice multiplies the steps
    failure: wrong-answer
    reason: "gives b'ea' instead of b'hd'"
  - suite: memoryview
    name: a stepped view cannot be joined
    failure: wrong-answer
    reason: "gives nothing instead of TypeError: sequence item 0: expected a bytes-like object, memoryview found"
  - suite: memoryview
    name: a view of wider items is unhashable
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: memoryview
    name: a view that holds NaN is unequal to itself
    failure: wrong-answer
    reason: gives True instead of False
  - suite: memoryview
    name: a view without dimensions is indexed by an empty tuple
    failure: crash
    reason: the interpreter was killed by signal 6 (Aborted)
  - suite: memoryview
    name: slice assignment needs the same format
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: memoryview
    name: the format c takes one byte
    failure: exception
    reason: "raises TypeError: memoryview: invalid type for format 'c'"
  - suite: memoryview
    name: tobytes can go by columns
    failure: exception
    reason: "raises TypeError: tobytes() takes 1 positional argument but 2 were given"
  - suite: memoryview
    name: tobytes refuses an unknown order
    failure: exception
    reason: "raises TypeError: tobytes() takes 1 positional argument but 2 were given"
  - suite: memoryview
    name: "views compare by value, not by bytes"
    failure: wrong-answer
    reason: gives True instead of False
  - suite: memoryview
    name: views of different shapes are unequal
    failure: wrong-answer
    reason: gives True instead of False
  - suite: mmap
    name: a view keeps the map open and in place
    failure: exception
    reason: "raises ValueError: map closed or invalid"
  - suite: module objects
    name: the name must be text
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: programs beyond the usual limits of an encoding
    name: 300 targets may follow a star
    failure: crash
    reason: the interpreter was killed by signal 11 (Segmentation fault)
  - suite: "property, classmethod, staticmethod and super"
    name: __get__ needs an instance or an owner
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: "property, classmethod, staticmethod and super"
    name: a built-in method knows its class and qualified name
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__objclass__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a built-in method's descriptor refuses to bind a stranger"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: "property, classmethod, staticmethod and super"
    name: a method needs a callable
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: searching and splitting str
    name: split knows the ASCII separators as whitespace
    failure: wrong-answer
    reason: "gives ['a\\x1cb\\x1fc'] instead of ['a', 'b', 'c']"
  - suite: simple namespaces
    name: repr keeps the order of the attributes
    failure: wrong-answer
    reason: "gives namespace(a='x', b=1) instead of namespace(b=1, a='x')"
  - suite: simple namespaces
    name: repr names a subclass
    failure: wrong-answer
    reason: gives namespace(a=1) instead of N(a=1)
  - suite: sorting with inconsistent comparisons
    name: keys of one class that decline are asked twice
    failure: wrong-answer
    reason: gives lt gt 2 instead of lt lt gt 2
  - suite: subclasses of built-in types
    name: reversed ignores __getitem__ of a subclass of list
    failure: wrong-answer
    reason: "gives ['own', 'own'] instead of ['b', 'a']"
  - suite: subclasses of built-in types
    name: str of a subclass of int follows its __repr__
    failure: wrong-answer
    reason: "gives '1' instead of 'own'"
  - suite: "text, input and output functions"
    name: format takes no keywords
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: the import statement
    name: star is refused in a class
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: the raise statement
    name: raising does not go through __setattr__
    failure: wrong-answer
    reason: stdout differs
  - suite: top-level components
    name: interactive input cannot be empty
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: trace and profile functions
    name: cProfile counts calls and their callers
    failure: wrong-answer
    reason: stdout differs
  - suite: tuple
    name: repr marks a cycle through a list
    failure: wrong-answer
    reason: "gives ([([...],)],) instead of ([(...)],)"
  - suite: type and object
    name: a subclass of dict as __dict__ is read as a plain one
    failure: wrong-answer
    reason: "gives 'own' instead of 1"
  - suite: type and object
    name: "an instance's class cannot be deleted"
    failure: exception
    reason: "raises AttributeError: can't delete ?.__class__"
  - suite: type and object
    name: the form with one argument takes no keyword
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: type and object
    name: the name cannot be deleted
    failure: exception
    reason: "raises AttributeError: can't delete C.__name__"
  - suite: user-defined functions
    name: a sum of literals is no docstring
    failure: wrong-answer
    reason: "gives 'ab' instead of None"
  - suite: user-defined functions
    name: the function type needs a closure for free variables
    failure: crash
    reason: the interpreter was killed by signal 11 (Segmentation fault)
  - suite: yield expressions
    name: "a thrown exception has the generator's handled one as context"
    failure: wrong-answer
    reason: gives None instead of KeyError()
  - suite: hot containers and calls
    name: a pair holding NaN is found only by the same NaN
    failure: wrong-answer
    reason: floats with the same bits are identical
