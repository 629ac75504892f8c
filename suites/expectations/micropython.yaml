# Where MicroPython 1.29.0 (unix port) differs from the bundled suites.
implementation: micropython
expectations:
  - suite: __slots__
    name: __class__ assignment needs the same slots
    reason: does not raise TypeError
  - suite: __slots__
    name: __dict__ can be listed
    reason: "gives {'y': 2, 'x': 1} instead of {'y': 2}"
  - suite: __slots__
    name: a class attribute conflicts with a slot
    reason: does not raise ValueError
  - suite: __slots__
    name: a redeclared slot is separate storage
    reason: "raises AttributeError: type object 'A' has no attribute 'x'"
  - suite: __slots__
    name: a subclass without slots has a __dict__
    reason: "gives {'y': 2, 'x': 1} instead of {'y': 2}"
  - suite: __slots__
    name: an unlisted name is refused
    reason: does not raise AttributeError
  - suite: __slots__
    name: instances have no __dict__
    reason: gives True instead of False
  - suite: __slots__
    name: two bases with slots conflict
    reason: does not raise TypeError
  - suite: annotated assignment statements
    name: a class records annotations
    reason: "raises AttributeError: type object 'C' has no attribute '__annotations__'"
  - suite: annotated assignment statements
    name: a global cannot be annotated in a function
    reason: does not raise SyntaxError
  - suite: annotated assignment statements
    name: a module annotation is evaluated at once
    reason: does not raise ZeroDivisionError
  - suite: annotated assignment statements
    name: a parenthesised name is not recorded
    reason: "raises AttributeError: type object 'C' has no attribute '__annotations__'"
  - suite: annotated assignment statements
    name: a private name is recorded mangled
    reason: "raises AttributeError: type object 'C' has no attribute '__annotations__'"
  - suite: annotated assignment statements
    name: a target without a value is still evaluated
    reason: does not raise NameError
  - suite: annotated assignment statements
    name: a tuple cannot be annotated
    reason: does not raise SyntaxError
  - suite: annotated assignment statements
    name: an annotation alone makes a name local
    reason: has no UnboundLocalError, and raises NameError
  - suite: array
    name: an exported array keeps its size
    reason: does not raise BufferError
  - suite: array
    name: an item out of range
    reason: does not raise OverflowError
  - suite: array
    name: arrays of different types compare by value
    reason: raises NotImplementedError
  - suite: array
    name: assigning an array to a slice of itself
    reason: "raises AttributeError: 'array' object has no attribute 'tolist'"
  - suite: array
    name: deleting an extended slice
    reason: "raises TypeError: 'array' object doesn't support item deletion"
  - suite: array
    name: swapping bytes
    reason: "raises AttributeError: 'array' object has no attribute 'byteswap'"
  - suite: assignment statements
    name: a dict unpacks its keys
    reason: dicts do not keep insertion order
  - suite: assignment statements
    name: an empty target accepts an empty iterable
    reason: "raises SyntaxError: can't assign to expression"
  - suite: assignment statements
    name: an endless iterator is too many values
    reason: "raises TypeError: function takes 1 positional arguments but 2 were given"
  - suite: assignment statements
    name: an extended slice needs an equal length
    reason: raises NotImplementedError
  - suite: assignment statements
    name: slice assignment changes the length
    reason: "raises TypeError: object 'str' isn't a tuple or list"
  - suite: asynchronous generators
    name: a comprehension collects the values
    reason: "raises SyntaxError: invalid syntax"
  - suite: asynchronous generators
    name: a yielded value arrives in StopIteration
    reason: generator objects lack __anext__
  - suite: asynchronous generators
    name: aclose runs finally
    reason: generator objects lack __anext__
  - suite: asynchronous generators
    name: an escaping StopAsyncIteration becomes RuntimeError
    reason: generator objects lack __anext__
  - suite: asynchronous generators
    name: asend gives yield its value
    reason: generator objects lack asend
  - suite: asynchronous generators
    name: athrow raises at the yield
    reason: generator objects lack __anext__
  - suite: asynchronous generators
    name: await makes a generator expression asynchronous
    reason: "raises SyntaxError: 'await' outside function"
  - suite: asynchronous generators
    name: the end raises StopAsyncIteration
    reason: generator objects lack __anext__
  - suite: asynchronous generators
    name: yielding during aclose is an error
    reason: generator objects lack __anext__
  - suite: attribute and introspection functions
    name: dir sorts the result of __dir__
    reason: gives ('b', 'a') instead of ['a', 'b']
  - suite: attribute and introspection functions
    name: dir without arguments lists the locals
    reason: gives ['f', '__name__', '__file__'] instead of ['a', 'b']
  - suite: attribute and introspection functions
    name: locals includes free variables
    reason: "does not give {'x': 1}"
  - suite: attribute and introspection functions
    name: locals omits unbound names
    reason: "does not give {'b': 1}"
  - suite: attribute and introspection functions
    name: setattr cannot change a built-in type
    reason: "raises AttributeError: 'type' object has no attribute 'x'"
  - suite: attribute and introspection functions
    name: vars is the instance's dict
    reason: lacks the built-in vars
  - suite: attribute and introspection functions
    name: vars needs a __dict__
    reason: lacks the built-in vars
  - suite: attribute and introspection functions
    name: vars of a class is read-only
    reason: lacks the built-in vars
  - suite: basic customization
    name: __bool__ must return a bool
    reason: does not raise TypeError
  - suite: basic customization
    name: __eq__ alone sets __hash__ to None
    reason: "raises AttributeError: type object 'C' has no attribute '__hash__'"
  - suite: basic customization
    name: __format__ gets the specification as written
    reason: "raises ValueError: invalid format specifier"
  - suite: basic customization
    name: __format__ must return a string
    reason: does not raise TypeError
  - suite: basic customization
    name: __repr__ must return a string
    reason: does not raise TypeError
  - suite: basic customization
    name: __str__ must return a string
    reason: does not raise TypeError
  - suite: basic customization
    name: a subclass instance from __new__ gets its own __init__
    reason: gives nothing instead of B
  - suite: basic customization
    name: bytes calls __bytes__
    reason: "raises TypeError: 'C' object isn't iterable"
  - suite: basic customization
    name: keys are found by __hash__ and __eq__
    reason: "raises KeyError: <C object>"
  - suite: binascii
    name: checksums
    reason: "raises AttributeError: module 'binascii' has no attribute 'crc_hqx'"
  - suite: binascii
    name: quoted-printable keeps a blank off the end of a line
    reason: "raises AttributeError: module 'binascii' has no attribute 'b2a_qp'"
  - suite: binascii
    name: uuencoding
    reason: "raises AttributeError: module 'binascii' has no attribute 'b2a_uu'"
  - suite: bool
    name: __bool__ must return a bool
    reason: does not raise TypeError
  - suite: bool
    name: bitwise operators keep bool
    reason: gives (0, 1, 0) instead of (False, True, False)
  - suite: bool
    name: bool cannot be subclassed
    reason: does not raise TypeError
  - suite: building and transforming str
    name: a fill is one character
    reason: str objects lack ljust
  - suite: building and transforming str
    name: a zero tab size removes tabs
    reason: str objects lack expandtabs
  - suite: building and transforming str
    name: casefold goes further than lower
    reason: str objects lack casefold
  - suite: building and transforming str
    name: expandtabs restarts at each line
    reason: str objects lack expandtabs
  - suite: building and transforming str
    name: lower knows the final sigma
    reason: lacks the built-in ascii
  - suite: building and transforming str
    name: maketrans converts character keys
    reason: "raises AttributeError: type object 'str' has no attribute 'maketrans'"
  - suite: building and transforming str
    name: maketrans deletes its third argument
    reason: str objects lack translate
  - suite: building and transforming str
    name: maketrans needs equal lengths
    reason: "raises AttributeError: type object 'str' has no attribute 'maketrans'"
  - suite: building and transforming str
    name: repr escapes the unprintable
    reason: gives '\x00\x7f ​\ud800' instead of '\x00\x7f\xa0\u200b\ud800'
  - suite: building and transforming str
    name: reversal is by code point
    reason: lacks the built-in ascii
  - suite: building and transforming str
    name: rjust counts code points
    reason: str objects lack rjust
  - suite: building and transforming str
    name: strip knows Unicode whitespace
    reason: gives ' a　' instead of 'a'
  - suite: building and transforming str
    name: swapcase leaves the uncased
    reason: str objects lack swapcase
  - suite: building and transforming str
    name: title restarts after an apostrophe
    reason: str objects lack title
  - suite: building and transforming str
    name: translate maps, expands and deletes
    reason: str objects lack translate
  - suite: building and transforming str
    name: upper may lengthen
    reason: gives 'ß' instead of 'SS'
  - suite: building and transforming str
    name: zfill pads after the sign
    reason: str objects lack zfill
  - suite: built-in constants and generic aliases
    name: the type of None makes None
    reason: "raises TypeError: can't create 'NoneType' instances"
  - suite: bytearray
    name: a method that changes nothing still copies
    reason: gives True instead of False
  - suite: bytearray
    name: a slice cannot be assigned an int
    reason: "raises NotImplementedError: array/bytes required on right side"
  - suite: bytearray
    name: a stepped slice can be deleted
    reason: "raises TypeError: 'bytearray' object doesn't support item deletion"
  - suite: bytearray
    name: append refuses 256
    reason: does not raise ValueError
  - suite: bytearray
    name: extend refuses text
    reason: does not raise TypeError
  - suite: bytearray
    name: pop returns an int
    reason: bytearray objects lack pop
  - suite: bytearray
    name: remove raises when absent
    reason: bytearray objects lack remove
  - suite: bytearray
    name: reverse works in place
    reason: bytearray objects lack reverse
  - suite: bytearray
    name: slice assignment resizes
    reason: "raises NotImplementedError: array/bytes required on right side"
  - suite: bytes
    name: bytes do not concatenate with text
    reason: does not raise TypeError
  - suite: bytes
    name: conversion uses __bytes__
    reason: "raises TypeError: 'A' object isn't iterable"
  - suite: bytes
    name: count takes an int
    reason: "raises TypeError: can't convert 'int' object to str implicitly"
  - suite: bytes
    name: join takes any bytes-like object
    reason: "raises TypeError: join expects a list of str/bytes objects consistent with self object"
  - suite: bytes
    name: maketrans builds a full table
    reason: "raises AttributeError: type object 'bytes' has no attribute 'maketrans'"
  - suite: bytes
    name: translate can just delete
    reason: bytes objects lack translate
  - suite: bytes
    name: translate needs a full table
    reason: bytes objects lack translate
  - suite: cached and shared objects
    name: "-6 is not cached"
    reason: shares different objects
  - suite: cached and shared objects
    name: "257 is not cached"
    reason: shares different objects
  - suite: cached and shared objects
    name: a full slice of a tuple is the tuple
    reason: shares different objects
  - suite: cached and shared objects
    name: wider characters are not shared
    reason: shares different objects
  - suite: calls
    name: a repeated keyword does not compile
    reason: "raises NameError: name 'f' isn't defined"
  - suite: calls
    name: a star after a keyword fills positions first
    reason: "raises SyntaxError: * arg after kwarg"
  - suite: calls
    name: more than 255 arguments are allowed
    reason: "raises TypeError: 'int' object isn't callable"
  - suite: calls
    name: several mappings merge in order
    reason: dicts do not keep insertion order
  - suite: changes behind a warm call site
    name: __class__ refuses another layout
    reason: does not raise TypeError
  - suite: changes behind a warm call site
    name: a new property overrides a warm attribute
    reason: gives 'instance' instead of 'property'
  - suite: changes behind a warm call site
    name: a running function keeps its code
    reason: function objects lack __code__
  - suite: changes behind a warm call site
    name: an assigned __class__ is seen
    reason: gives 'a' instead of 'b'
  - suite: changes behind a warm call site
    name: mutated keyword defaults are seen
    reason: function objects lack __kwdefaults__
  - suite: changes behind a warm call site
    name: new code with more locals is seen
    reason: function objects lack __code__
  - suite: changes behind a warm call site
    name: new defaults are seen
    reason: function objects lack __defaults__
  - suite: changes behind a warm call site
    name: shared code reads each function's globals
    reason: function objects lack __code__
  - suite: class definitions
    name: a docstring is not inherited
    reason: "raises AttributeError: type object 'A' has no attribute '__doc__'"
  - suite: class definitions
    name: bases may be unpacked
    reason: "raises TypeError: 'function' object isn't iterable"
  - suite: class functions
    name: a property beats the instance's dict
    reason: raises TypeError
  - suite: class functions
    name: a property takes its getter's docstring
    reason: property objects lack __doc__
  - suite: class functions
    name: isinstance asks the metaclass
    reason: has no metaclasses or class keywords
  - suite: class functions
    name: isinstance takes nested tuples
    reason: gives False instead of True
  - suite: class functions
    name: setter makes a new property
    reason: property objects lack fset
  - suite: class functions
    name: type copies the namespace
    reason: gives 2 instead of 1
  - suite: classes and instances
    name: __class__ can be reassigned
    reason: gives 'A' instead of 'B'
  - suite: classes and instances
    name: __dict__ can be replaced
    reason: "raises AttributeError: 'C' object has no attribute 'y'"
  - suite: classes and instances
    name: __dict__ is the live namespace
    reason: raises TypeError
  - suite: classes and instances
    name: a base cannot be repeated
    reason: does not raise TypeError
  - suite: classes and instances
    name: a diamond visits the shared base last
    reason: gives 'A' instead of 'C'
  - suite: classes and instances
    name: an inconsistent order is refused
    reason: does not raise TypeError
  - suite: classes and instances
    name: super follows the instance's order
    reason: "raises AttributeError: 'super' object has no attribute 'f'"
  - suite: classes and instances
    name: super survives rebinding the class name
    reason: "raises AttributeError: 'super' object has no attribute '__len__'"
  - suite: classifying str
    name: a fraction is numeric but no digit
    reason: str objects lack isnumeric
  - suite: classifying str
    name: a keyword is an identifier
    reason: str objects lack isidentifier
  - suite: classifying str
    name: a superscript is a digit but not decimal
    reason: str objects lack isdecimal
  - suite: classifying str
    name: an identifier cannot start with a digit
    reason: str objects lack isidentifier
  - suite: classifying str
    name: an ideograph is alphabetic
    reason: gives False instead of True
  - suite: classifying str
    name: an underscore is not alphanumeric
    reason: str objects lack isalnum
  - suite: classifying str
    name: istitle checks every word
    reason: str objects lack istitle
  - suite: classifying str
    name: space is the only printable separator
    reason: str objects lack isprintable
  - suite: classifying str
    name: the empty string is ASCII and printable
    reason: str objects lack isascii
  - suite: cmath
    name: an exponential that overflows
    reason: does not raise OverflowError
  - suite: cmath
    name: the logarithm of zero
    reason: does not raise ValueError
  - suite: cmath
    name: the sign of zero picks the side of a branch cut
    reason: gives ((1.2246467991473532e-16+2j), (1.2246467991473532e-16+2j)) instead of (2j, -2j)
  - suite: cmath
    name: zero at an infinite angle
    reason: "raises AttributeError: module 'cmath' has no attribute 'inf'"
  - suite: code objects
    name: a captured parameter is both local and cell
    reason: function objects lack __code__
  - suite: code objects
    name: a generator sets its flag
    reason: generator objects lack __code__
  - suite: code objects
    name: code compares by content
    reason: code objects compare by identity
  - suite: code objects
    name: free variables are sorted
    reason: "raises AttributeError: 'closure' object has no attribute '__code__'"
  - suite: code objects
    name: keyword-only names precede the starred ones
    reason: function objects lack __code__
  - suite: code objects
    name: starred parameters set flags
    reason: function objects lack __code__
  - suite: collections
    name: Counter adds to any kind of count
    reason: "raises AttributeError: module 'collections' has no attribute 'Counter'"
  - suite: collections
    name: a bounded deque keeps the end of a repetition
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: collections
    name: a deque refuses change during iteration
    reason: "raises TypeError: function missing 1 required positional arguments"
  - suite: collections
    name: a deque rotates by more than its length
    reason: "raises TypeError: function missing 1 required positional arguments"
  - suite: collections
    name: a full deque drops from the other end
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: collections
    name: many moves to the front reverse an OrderedDict
    reason: "raises AttributeError: 'dict' object has no attribute 'move_to_end'"
  - suite: collections
    name: only a subscript calls the default factory
    reason: "raises AttributeError: module 'collections' has no attribute 'defaultdict'"
  - suite: collections
    name: order counts only between OrderedDicts
    reason: gives (False, False) instead of (False, True)
  - suite: comparisons
    name: containers take identity for equality
    reason: gives (False, False) instead of (True, True)
  - suite: comparisons
    name: integers and floats compare exactly
    reason: gives False instead of True
  - suite: compile, eval, exec and __import__
    name: __import__ reports a missing module
    reason: has no ModuleNotFoundError, and raises ImportError
  - suite: compile, eval, exec and __import__
    name: compile reads a coding declaration in bytes
    reason: "raises SyntaxError: invalid syntax"
  - suite: compile, eval, exec and __import__
    name: compile records the file name
    reason: "raises AttributeError: 'code' object has no attribute 'co_filename'"
  - suite: compile, eval, exec and __import__
    name: eval honours empty builtins
    reason: does not raise NameError
  - suite: compile, eval, exec and __import__
    name: eval inserts __builtins__
    reason: gives [] instead of ['__builtins__']
  - suite: compile, eval, exec and __import__
    name: eval sees the caller's locals
    reason: "raises NameError: name 'x' isn't defined"
  - suite: compile, eval, exec and __import__
    name: eval strips leading blanks
    reason: "raises IndentationError: unexpected indent"
  - suite: compile, eval, exec and __import__
    name: locals may be any mapping
    reason: raises TypeError
  - suite: compile, eval, exec and __import__
    name: optimisation level 2 removes docstrings
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: compile, eval, exec and __import__
    name: optimisation removes assertions
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: complex
    name: a small integer power is exact
    reason: gives (-1+1.2246467991473532e-16j) instead of (-1+0j)
  - suite: complex
    name: abs avoids intermediate overflow
    reason: gives False instead of True
  - suite: complex
    name: conjugate negates the imaginary part
    reason: complex objects lack conjugate
  - suite: complex
    name: negation signs both zeros
    reason: gives -1j instead of (-0-1j)
  - suite: complex
    name: parsing allows parentheses
    reason: "raises ValueError: invalid syntax for number"
  - suite: coroutines
    name: __await__ yields through to the driver
    reason: "raises TypeError: 'A' object isn't iterable"
  - suite: coroutines
    name: a coroutine cannot be awaited twice
    reason: raises StopIteration
  - suite: coroutines
    name: a coroutine is not iterable
    reason: does not raise TypeError
  - suite: coroutines
    name: a plain generator is not awaitable
    reason: does not raise TypeError
  - suite: coroutines
    name: async for refuses a list
    reason: "raises AttributeError: 'list' object has no attribute '__aiter__'"
  - suite: coroutines
    name: await is refused in a nested plain function
    reason: does not raise SyntaxError
  - suite: coroutines
    name: yield from is refused
    reason: does not raise SyntaxError
  - suite: customizing attribute access
    name: AttributeError in a property leads to __getattr__
    reason: raises AttributeError
  - suite: customizing attribute access
    name: __getattribute__ serves every name
    reason: gives (1, <class 'C'>) instead of ('x', '__class__')
  - suite: customizing attribute access
    name: a module's class can be replaced
    reason: "raises TypeError: type 'module' isn't an acceptable base type"
  - suite: customizing attribute access
    name: dir sorts what __dir__ returns
    reason: gives ('b', 'a') instead of ['a', 'b']
  - suite: customizing attribute access
    name: other errors bypass __getattr__
    reason: does not raise KeyError
  - suite: customizing class creation
    name: __class_getitem__ is a class method
    reason: "raises TypeError: 'type' object isn't subscriptable"
  - suite: customizing class creation
    name: __init_subclass__ gets the subclass and keywords
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: __mro_entries__ replaces a base
    reason: "raises AttributeError: 'Base' object has no attribute '__bases__'"
  - suite: customizing class creation
    name: __prepare__ supplies the namespace
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: __set_name__ runs before __init_subclass__
    reason: gives name instead of name / subclass
  - suite: customizing class creation
    name: a metaclass may be any callable
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: a metaclass property overrides the class
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: a metaclass's __call__ controls instantiation
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: a metaclass's __getitem__ beats __class_getitem__
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: instances do not see metaclass attributes
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: isinstance asks the metaclass
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: issubclass asks the metaclass
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: the most derived metaclass is chosen
    reason: has no metaclasses or class keywords
  - suite: customizing class creation
    name: the namespace is copied into the class
    reason: gives 2 instead of 1
  - suite: customizing class creation
    name: the namespace sees each store
    reason: has no metaclasses or class keywords
  - suite: descriptors
    name: __delete__ alone makes a data descriptor
    reason: raises TypeError
  - suite: descriptors
    name: __get__ gets the instance and the owner
    reason: does not give (('B', 'B'), ('NoneType', 'B'))
  - suite: descriptors
    name: __set__ makes a descriptor override the instance
    reason: raises TypeError
  - suite: descriptors
    name: a function's __get__ binds it
    reason: function objects lack __get__
  - suite: descriptors
    name: a property added later overrides the instance
    reason: gives (1, 1) instead of (1, 2)
  - suite: descriptors
    name: super binds a descriptor to the instance
    reason: gives <property> instead of 'B'
  - suite: descriptors
    name: without __get__ the instance's value is read
    reason: raises TypeError
  - suite: dict and its views
    name: anything with keys is a mapping
    reason: "raises TypeError: 'int' object isn't iterable"
  - suite: dict and its views
    name: get ignores __missing__
    reason: "raises KeyError: 0"
  - suite: dict and its views
    name: get needs a hashable key
    reason: does not raise TypeError
  - suite: dict and its views
    name: items support symmetric difference
    reason: "raises TypeError: unsupported types for __xor__: 'dict_view', 'dict_view'"
  - suite: dict and its views
    name: keys equal a set
    reason: gives False instead of True
  - suite: dict and its views
    name: keys intersect with any iterable
    reason: "raises TypeError: unsupported types for __and__: 'dict_view', 'list'"
  - suite: dict and its views
    name: popitem takes the newest
    reason: dicts do not keep insertion order
  - suite: dict and its views
    name: reinserting moves to the end
    reason: dicts do not keep insertion order
  - suite: dict and its views
    name: repr marks a cycle
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: displays and comprehensions
    name: a generator argument needs parentheses beside others
    reason: does not raise SyntaxError
  - suite: displays and comprehensions
    name: a list display unpacks iterables
    reason: displays cannot unpack with *
  - suite: displays and comprehensions
    name: a set display unpacks iterables
    reason: "raises SyntaxError: invalid syntax"
  - suite: displays and comprehensions
    name: a starred item must be iterable
    reason: displays cannot unpack with *
  - suite: displays and comprehensions
    name: double star needs a mapping
    reason: "raises SyntaxError: invalid syntax"
  - suite: displays and comprehensions
    name: later items override unpacked ones
    reason: "raises SyntaxError: invalid syntax"
  - suite: emulating containers
    name: a length must be an integer
    reason: does not raise TypeError
  - suite: emulating containers
    name: a negative length is refused
    reason: does not raise ValueError
  - suite: emulating containers
    name: only subscription calls __missing__
    reason: "raises KeyError: 1"
  - suite: emulating numeric types
    name: __index__ serves indexes and slices
    reason: "raises TypeError: string indices must be integers, not C"
  - suite: emulating numeric types
    name: __int__ does not make an index
    reason: does not raise TypeError
  - suite: emulating numeric types
    name: an overriding subclass on the right goes first
    reason: gives 'A' instead of 'B'
  - suite: emulating numeric types
    name: divmod reflects
    reason: "raises TypeError: unsupported types for __divmod__: 'int', 'C'"
  - suite: emulating numeric types
    name: operands of one type are not reflected
    reason: does not raise TypeError
  - suite: emulating numeric types
    name: pow passes its third argument
    reason: "raises TypeError: pow() with 3 arguments requires integers"
  - suite: emulating numeric types
    name: round passes digits only when given
    reason: "raises TypeError: can't convert C to float"
  - suite: encoding and decoding
    name: Latin-1 stops at U+00FF
    reason: "raises LookupError: unknown encoding: latin-1"
  - suite: encoding and decoding
    name: UTF-16 writes surrogate pairs
    reason: "raises LookupError: unknown encoding: utf-16-be"
  - suite: encoding and decoding
    name: UTF-8 refuses an encoded surrogate
    reason: does not raise UnicodeDecodeError
  - suite: encoding and decoding
    name: UTF-8 refuses an overlong form
    reason: does not raise UnicodeDecodeError
  - suite: encoding and decoding
    name: UTF-8 refuses to encode a surrogate
    reason: does not raise UnicodeEncodeError
  - suite: encoding and decoding
    name: UTF-8 stops at U+10FFFF
    reason: does not raise UnicodeDecodeError
  - suite: encoding and decoding
    name: backslashreplace writes escapes
    reason: raises UnicodeError
  - suite: encoding and decoding
    name: replace decodes a replacement character
    reason: lacks the built-in ascii
  - suite: encoding and decoding
    name: replace encodes a question mark
    reason: raises UnicodeError
  - suite: encoding and decoding
    name: surrogateescape smuggles bad bytes
    reason: raises UnicodeError
  - suite: encoding and decoding
    name: utf-8-sig drops the mark
    reason: "raises LookupError: unknown encoding: utf-8-sig"
  - suite: encoding and decoding
    name: xmlcharrefreplace writes references
    reason: raises UnicodeError
  - suite: error messages
    name: a bad int literal is quoted
    reason: words its messages differently
  - suite: error messages
    name: a decoding error gives byte and position
    reason: words its messages differently
  - suite: error messages
    name: a doubled argument is quoted
    reason: words its messages differently
  - suite: error messages
    name: a failed ordering names the operator
    reason: words its messages differently
  - suite: error messages
    name: a missing key is shown by repr
    reason: words its messages differently
  - suite: error messages
    name: an undefined name is quoted
    reason: words its messages differently
  - suite: error messages
    name: an unhashable type is named
    reason: words its messages differently
  - suite: error messages
    name: an unknown keyword is quoted
    reason: words its messages differently
  - suite: error messages
    name: calling a non-callable names its type
    reason: words its messages differently
  - suite: error messages
    name: missing arguments are listed
    reason: words its messages differently
  - suite: error messages
    name: short unpacking gives both counts
    reason: words its messages differently
  - suite: error messages
    name: subscripting None names its type
    reason: words its messages differently
  - suite: error messages
    name: surplus arguments are counted
    reason: words its messages differently
  - suite: error messages
    name: text concatenation names the other type
    reason: words its messages differently
  - suite: error messages
    name: unsupported operands are named
    reason: words its messages differently
  - suite: evaluation order
    name: a dict display alternates keys and values
    reason: dicts do not keep insertion order
  - suite: exception objects
    name: IOError is an alias
    reason: lacks the built-in IOError
  - suite: exception objects
    name: ImportError takes a name and path
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: exception objects
    name: OSError keeps the file name out of args
    reason: gives (2, 'text', 'file') instead of (2, 'text')
  - suite: exception objects
    name: OSError picks a subclass by errno
    reason: gives <class 'OSError'> instead of <class 'FileNotFoundError'>
  - suite: exception objects
    name: OSError splits its arguments
    reason: OSError objects lack strerror
  - suite: exception objects
    name: OSError with one argument has no errno
    reason: gives 'text' instead of None
  - suite: exception objects
    name: RecursionError is a RuntimeError
    reason: lacks the built-in RecursionError
  - suite: exception objects
    name: SyntaxError unpacks its details
    reason: SyntaxError objects lack filename
  - suite: exception objects
    name: SystemExit has a code
    reason: "raises AttributeError: 'SystemExit' object has no attribute 'code'"
  - suite: exception objects
    name: TabError is a SyntaxError
    reason: lacks the built-in TabError
  - suite: exception objects
    name: UnboundLocalError is a NameError
    reason: lacks the built-in UnboundLocalError
  - suite: exception objects
    name: Unicode errors are ValueErrors
    reason: lacks the built-in UnicodeEncodeError
  - suite: exception objects
    name: UnicodeDecodeError locates the fault
    reason: lacks the built-in UnicodeDecodeError
  - suite: exception objects
    name: a cause must be an exception
    reason: ValueError objects lack __cause__
  - suite: exception objects
    name: a new exception is unchained
    reason: ValueError objects lack __cause__
  - suite: exception objects
    name: a traceback must be a traceback
    reason: ValueError objects lack with_traceback
  - suite: exception objects
    name: an exception takes new attributes
    reason: ValueError objects lack detail
  - suite: exception objects
    name: assigning args makes a tuple
    reason: ValueError objects lack args
  - suite: exception objects
    name: repr of one argument has no comma
    reason: gives ValueError('a',) instead of ValueError('a')
  - suite: exception objects
    name: setting a cause suppresses the context
    reason: ValueError objects lack __cause__
  - suite: exception objects
    name: with_traceback returns the exception
    reason: ValueError objects lack with_traceback
  - suite: exceptions
    name: SystemExit can be caught
    reason: "raises AttributeError: 'SystemExit' object has no attribute 'code'"
  - suite: exceptions
    name: either base selects a handler
    reason: "raises TypeError: multiple bases have instance lay-out conflict"
  - suite: exceptions
    name: endless recursion can be caught
    reason: lacks the built-in RecursionError
  - suite: exceptions
    name: virtual subclasses do not select a handler
    reason: has no metaclasses or class keywords
  - suite: finders and loaders
    name: a finder is asked with the name and no path
    reason: "raises AttributeError: module 'sys' has no attribute 'meta_path'"
  - suite: finders and loaders
    name: a finder's exception ends the search
    reason: "raises AttributeError: module 'sys' has no attribute 'meta_path'"
  - suite: finding and loading modules
    name: None in the cache blocks the import
    reason: does not raise ModuleNotFoundError
  - suite: finding and loading modules
    name: a missing module is reported
    reason: has no ModuleNotFoundError, and raises ImportError
  - suite: finding and loading modules
    name: a module can replace itself
    reason: does not give 42
  - suite: finding and loading modules
    name: a top-level module has a spec without a parent
    reason: "raises AttributeError: module 'm' has no attribute '__spec__'"
  - suite: float
    name: a huge int overflows
    reason: does not raise OverflowError
  - suite: float
    name: as_integer_ratio is exact
    reason: float objects lack as_integer_ratio
  - suite: float
    name: comparison with a huge int does not overflow
    reason: gives False instead of True
  - suite: float
    name: comparison with an int is exact
    reason: gives False instead of True
  - suite: float
    name: conversion of an int sees its lowest bit
    reason: gives False instead of True
  - suite: float
    name: fromhex needs no prefix
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: fromhex reports overflow
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: hex shows every bit
    reason: float objects lack hex
  - suite: float
    name: infinity has no ratio
    reason: float objects lack as_integer_ratio
  - suite: float
    name: infinity is not an integer
    reason: float objects lack is_integer
  - suite: float
    name: parsing refuses an underscore by the point
    reason: does not raise ValueError
  - suite: formatted string literals
    name: a lone closing brace is refused
    reason: "raises ValueError: single '}' encountered in format string"
  - suite: formatted string literals
    name: a named escape is no field
    reason: has no \N escapes
  - suite: formatted string literals
    name: an adjacent plain literal has no fields
    reason: "raises ValueError: can't switch from automatic field numbering to manual field specification"
  - suite: formatted string literals
    name: an empty field is refused
    reason: does not raise SyntaxError
  - suite: formatted string literals
    name: an f-string is no docstring
    reason: function objects lack __doc__
  - suite: formatted string literals
    name: the a conversion escapes non-ASCII
    reason: "raises SyntaxError: invalid syntax"
  - suite: frozenset
    name: a mixed operation takes the left type
    reason: gives ({1}, {1}) instead of (frozenset({1}), {1})
  - suite: function definitions
    name: a bare star needs a parameter after it
    reason: does not raise SyntaxError
  - suite: function objects
    name: __code__ must fit the closure
    reason: function objects lack __code__
  - suite: function objects
    name: a function shows what it was made from
    reason: function objects lack __defaults__
  - suite: function objects
    name: replacing __code__ replaces the behaviour
    reason: function objects lack __code__
  - suite: future statements
    name: an unknown feature is refused
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: it is refused in a function
    reason: does not raise SyntaxError
  - suite: future statements
    name: it must come first
    reason: "raises ImportError: no module named '__future__'"
  - suite: generator-iterator methods
    name: a generator sees its caller's handled exception
    reason: "raises RuntimeError: no active exception to reraise"
  - suite: generator-iterator methods
    name: throw into a finished generator raises the exception
    reason: raises StopIteration
  - suite: hash values on 64-bit builds
    name: "-1 hashes as -2"
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: a __hash__ of -1 becomes -2
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: a complex weights its imaginary part
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: a frozenset shuffles its items' hashes
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: a half hashes as the inverse of two
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: a negative int keeps its sign
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: empty text hashes as zero
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: infinity hashes as digits of pi
    reason: has hash functions of its own
  - suite: hash values on 64-bit builds
    name: ints hash modulo 2**61 - 1
    reason: has hash functions of its own
  - suite: heapq
    name: heappushpop may return the new item and heapreplace never does
    reason: "raises AttributeError: module 'heapq' has no attribute 'heappushpop'"
  - suite: heapq
    name: nsmallest keeps ties in order
    reason: "raises AttributeError: module 'heapq' has no attribute 'nsmallest'"
  - suite: identifiers and keywords
    name: a combining mark cannot start a name
    reason: does not raise SyntaxError
  - suite: identifiers and keywords
    name: a combining mark may continue a name
    reason: "raises NameError: name '\u00e9' isn't defined"
  - suite: identifiers and keywords
    name: a currency sign is no letter
    reason: does not raise SyntaxError
  - suite: identifiers and keywords
    name: attribute names are normalised
    reason: int objects lack ｒeal
  - suite: identifiers and keywords
    name: names are normalised to NFKC
    reason: "raises NameError: name 'fi' isn't defined"
  - suite: instance methods
    name: a built-in method holds its object
    reason: bound_method objects lack __self__
  - suite: instance methods
    name: a method holds its instance and function
    reason: bound_method objects lack __self__
  - suite: instance methods
    name: a method shows its function's attributes
    reason: function objects lack x
  - suite: int
    name: a quotient too big for a float overflows
    reason: does not raise OverflowError
  - suite: int
    name: an int has complex parts
    reason: int objects lack real
  - suite: int
    name: bit_length ignores the sign
    reason: int objects lack bit_length
  - suite: int
    name: from_bytes of nothing is zero
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: int
    name: from_bytes reads the sign from the top byte
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: int
    name: parsing accepts any decimal digits
    reason: "raises ValueError: invalid syntax for integer with base 10: '\\xd9\\xa1\\xd9\\xa2'"
  - suite: int
    name: parsing refuses doubled underscores
    reason: does not raise ValueError
  - suite: int
    name: to_bytes refuses an unknown order
    reason: does not raise ValueError
  - suite: int
    name: true division of huge ints is finite
    reason: gives nan instead of 10.0
  - suite: interaction with dynamic features
    name: eval sees the caller's locals
    reason: "raises NameError: name 'x' isn't defined"
  - suite: io
    name: a BytesIO cannot grow while it is viewed
    reason: "raises AttributeError: 'BytesIO' object has no attribute 'getbuffer'"
  - suite: io
    name: a StringIO takes wider characters after narrow ones
    reason: lacks the built-in ascii
  - suite: io
    name: a line end split between two reads is one line end
    reason: "raises AttributeError: module 'io' has no attribute 'TextIOWrapper'"
  - suite: io
    name: tell gives a place that seek returns to
    reason: gives True 3 instead of True 2
  - suite: iteration functions
    name: enumerate counts past the machine word
    reason: gives [(-1, 'a'), (0, 'b')] instead of [(9223372036854775807, 'a'), (9223372036854775808, 'b')]
  - suite: iteration functions
    name: iter needs an iterator from __iter__
    reason: does not raise TypeError
  - suite: iteration functions
    name: iter stops at a sentinel
    reason: "raises TypeError: function takes 1 positional arguments but 2 were given"
  - suite: iteration functions
    name: len refuses a float length
    reason: does not raise TypeError
  - suite: iteration functions
    name: len refuses a negative length
    reason: does not raise ValueError
  - suite: iteration functions
    name: reversed refuses a set
    reason: does not raise TypeError
  - suite: line structure
    name: a UTF-8 byte order mark is skipped
    reason: "raises NameError: name '\ufeffprint' isn't defined"
  - suite: line structure
    name: an encoding declaration decodes the source
    reason: gives 9 instead of 233
  - suite: line structure
    name: an encoding declaration may be on line two
    reason: gives 9 instead of 233
  - suite: line structure
    name: an unknown encoding is refused
    reason: does not raise SyntaxError
  - suite: line structure
    name: indentation that depends on tab width is refused
    reason: does not raise TabError
  - suite: list
    name: "*= 0 clears in place"
    reason: gives [1] instead of []
  - suite: list
    name: a huge step takes one item
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: list
    name: a reversed slice can be assigned its owner
    reason: raises NotImplementedError
  - suite: list
    name: a stepped slice needs an equal length
    reason: raises NotImplementedError
  - suite: list
    name: deleting with a negative step
    reason: raises NotImplementedError
  - suite: list
    name: repr marks a cycle
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: list
    name: reverse sorting is stable
    reason: sorting is not stable
  - suite: list
    name: slice assignment takes any iterable
    reason: "raises TypeError: object 'str' isn't a tuple or list"
  - suite: list
    name: slice bounds are clamped
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: math
    name: an exponential that overflows
    reason: "raises ValueError: math domain error"
  - suite: math
    name: fsum looks past an apparent tie
    reason: "raises AttributeError: module 'math' has no attribute 'fsum'"
  - suite: math
    name: fsum refuses opposite infinities
    reason: "raises AttributeError: module 'math' has no attribute 'fsum'"
  - suite: math
    name: fsum rounds once
    reason: "raises AttributeError: module 'math' has no attribute 'fsum'"
  - suite: math
    name: hypot neither overflows nor underflows
    reason: "raises AttributeError: module 'math' has no attribute 'hypot'"
  - suite: math
    name: ldexp with a huge exponent
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: math
    name: remainder rounds to even
    reason: "raises AttributeError: module 'math' has no attribute 'remainder'"
  - suite: math
    name: the logarithm of an int that no float holds
    reason: gives (inf, inf) instead of (2302.585093, 2000.0)
  - suite: memoryview
    name: a negative step reverses
    reason: sequences other than lists take no slice step
  - suite: memoryview
    name: a read-only view hashes as bytes
    reason: "raises TypeError: unsupported type for __hash__: 'memoryview'"
  - suite: memoryview
    name: a released view is unusable
    reason: memoryview objects lack __exit__
  - suite: memoryview
    name: a slice remembers the owner
    reason: memoryview objects lack obj
  - suite: memoryview
    name: a stepped view is not contiguous
    reason: sequences other than lists take no slice step
  - suite: memoryview
    name: a view blocks resizing
    reason: does not raise BufferError
  - suite: memoryview
    name: a writable view is unhashable
    reason: "raises TypeError: unsupported type for __hash__: 'memoryview'"
  - suite: memoryview
    name: cast can add dimensions
    reason: memoryview objects lack cast
  - suite: memoryview
    name: cast reinterprets the bytes
    reason: memoryview objects lack cast
  - suite: memoryview
    name: release allows resizing
    reason: memoryview objects lack release
  - suite: memoryview
    name: text has no buffer
    reason: does not raise TypeError
  - suite: min, max and sorted
    name: a default needs a single iterable
    reason: does not raise TypeError
  - suite: min, max and sorted
    name: an error in the key propagates
    reason: does not raise ZeroDivisionError
  - suite: min, max and sorted
    name: an inconsistent comparison loses no item
    reason: "raises TypeError: unsupported types for __radd__: 'int', 'int'"
  - suite: min, max and sorted
    name: sorted is stable
    reason: sorting is not stable
  - suite: min, max and sorted
    name: sorted is stable across many runs
    reason: sorting is not stable
  - suite: min, max and sorted
    name: sorted keeps equal zeros in their order
    reason: gives ([-1.5, 0.0, 0, -0.0, 1], [0.0, -0.0, 0]) instead of ([-1.5, 0.0, -0.0, 0, 1], [0.0, -0.0, 0])
  - suite: min, max and sorted
    name: sorted stays stable over long runs
    reason: displays cannot unpack with *
  - suite: mutated and deep containers
    name: a deep list is freed without overflow
    reason: "raises MemoryError: memory allocation failed"
  - suite: mutated and deep containers
    name: a dict that grows stops its iterator
    reason: "raises MemoryError: memory allocation failed"
  - suite: mutated and deep containers
    name: a list changed while it is sorted is reported
    reason: does not raise ValueError
  - suite: mutated and deep containers
    name: a reversed iterator survives clearing
    reason: "raises IndexError: list index out of range"
  - suite: mutated and deep containers
    name: a set that grows stops its iterator
    reason: "raises MemoryError: memory allocation failed"
  - suite: mutated and deep containers
    name: an exhausted list iterator stays exhausted
    reason: gives [1] instead of []
  - suite: mutated and deep containers
    name: comparing two cycles raises
    reason: the interpreter dies of a segmentation fault
  - suite: mutated and deep containers
    name: recursion through a sort key raises
    reason: does not raise RecursionError
  - suite: mutated and deep containers
    name: recursion through repr raises
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: naming and binding
    name: a for target is local
    reason: has no UnboundLocalError, and raises NameError
  - suite: naming and binding
    name: a handler's name is local
    reason: has no UnboundLocalError, and raises NameError
  - suite: naming and binding
    name: a later assignment makes a name local
    reason: has no UnboundLocalError, and raises NameError
  - suite: naming and binding
    name: a method skips a class variable for the enclosing one
    reason: "raises NameError: name 'x' isn't defined"
  - suite: naming and binding
    name: a name deleted in one pass is unbound in the next
    reason: has no UnboundLocalError, and raises NameError
  - suite: naming and binding
    name: an import makes a name local
    reason: has no UnboundLocalError, and raises NameError
  - suite: naming and binding
    name: an unreachable assignment makes a name local
    reason: does not raise UnboundLocalError
  - suite: naming and binding
    name: augmented assignment makes a name local
    reason: has no UnboundLocalError, and raises NameError
  - suite: naming and binding
    name: locals do not survive between calls
    reason: has no UnboundLocalError, and raises NameError
  - suite: numeric fast paths
    name: a NaN is found by identity
    reason: gives (False, False, False) instead of (False, True, True)
  - suite: numeric fast paths
    name: a modular inverse may not exist
    reason: does not raise ValueError
  - suite: numeric fast paths
    name: fixed notation writes every digit
    reason: gives '0.1000000000000000000000000' instead of '0.1000000000000000055511151'
  - suite: numeric fast paths
    name: float power raises on overflow
    reason: does not raise OverflowError
  - suite: numeric fast paths
    name: repr handles the extremes
    reason: gives (4.940656458412465e-324, 1.7976931348623157e+308, 1e+23) instead of (5e-324, 1.7976931348623157e+308, 1e+23)
  - suite: numeric fast paths
    name: round uses the exact binary value
    reason: gives 2.68 instead of 2.67
  - suite: numeric functions
    name: divmod tries __rdivmod__
    reason: "raises TypeError: unsupported types for __divmod__: 'int', 'A'"
  - suite: numeric functions
    name: hex uses __index__
    reason: "raises TypeError: can't convert A to int"
  - suite: numeric functions
    name: pow passes the modulus to __pow__
    reason: "raises TypeError: pow() with 3 arguments requires integers"
  - suite: numeric functions
    name: round passes no digits when given none
    reason: "raises TypeError: can't convert A to float"
  - suite: numeric functions
    name: round with None gives an int
    reason: "raises TypeError: can't convert NoneType to int"
  - suite: numeric functions
    name: sum refuses a text start
    reason: does not raise TypeError
  - suite: numeric literals
    name: a second point takes an attribute
    reason: "raises SyntaxError: invalid syntax for number"
  - suite: numeric literals
    name: a trailing underscore is refused
    reason: does not raise SyntaxError
  - suite: numeric literals
    name: an underscore cannot precede the point
    reason: does not raise SyntaxError
  - suite: numeric literals
    name: doubled underscores are refused
    reason: does not raise SyntaxError
  - suite: numeric literals
    name: the sign is not part of the literal
    reason: int objects lack __add__
  - suite: open
    name: a missing file is reported
    reason: "raises OSError: [Errno 2] ENOENT"
  - suite: open
    name: a mode cannot both read and write anew
    reason: does not raise ValueError
  - suite: open
    name: binary mode takes no encoding
    reason: does not raise ValueError
  - suite: open
    name: exclusive creation refuses an existing file
    reason: does not raise FileExistsError
  - suite: open
    name: text mode translates newlines
    reason: gives 'a\r\nb\r' instead of 'a\nb\n'
  - suite: operands, scopes and frames
    name: a cell passes through a class
    reason: "raises NameError: name 'x' isn't defined"
  - suite: operands, scopes and frames
    name: a suspended handler is invisible to the caller
    reason: ValueError objects lack __context__
  - suite: packages
    name: __path__ directs the search for submodules
    reason: "raises TypeError: can't convert 'list' object to str implicitly"
  - suite: packages
    name: a module wins over a namespace package
    reason: gives nothing instead of module
  - suite: packages
    name: a namespace package spans path entries
    reason: "raises ImportError: no module named 'p.b'"
  - suite: packages
    name: a plain import never finds a sibling
    reason: has no ModuleNotFoundError, and raises ImportError
  - suite: packages
    name: a plain module has no submodules
    reason: has no ModuleNotFoundError, and raises ImportError
  - suite: printf-style formatting
    name: a escapes non-ASCII
    reason: "raises ValueError: unsupported format character 'a' (0x61) at index 1"
  - suite: printf-style formatting
    name: a length modifier is ignored
    reason: "raises ValueError: unsupported format character 'l' (0x6c) at index 1"
  - suite: printf-style formatting
    name: a negative star width aligns left
    reason: gives '1' instead of '1  '
  - suite: printf-style formatting
    name: bytes interpolate bytes and numbers
    reason: "raises ValueError: unsupported format character 'b' (0x62) at index 1"
  - suite: printf-style formatting
    name: bytes refuse to interpolate text
    reason: does not raise TypeError
  - suite: printf-style formatting
    name: minus overrides zero
    reason: gives '1000' instead of '1   '
  - suite: private name mangling
    name: a private name gains the class name
    reason: "raises AttributeError: type object 'C' has no attribute '_C__x'"
  - suite: private name mangling
    name: attributes of any object are mangled
    reason: "raises AttributeError: type object 'A' has no attribute '__x'"
  - suite: private name mangling
    name: globals are mangled in methods
    reason: "raises NameError: name '__x' isn't defined"
  - suite: private name mangling
    name: parameters are mangled
    reason: "raises TypeError: unexpected keyword argument '_C__x'"
  - suite: private name mangling
    name: strings are not mangled
    reason: gives True instead of False
  - suite: private name mangling
    name: the class name loses leading underscores
    reason: "raises AttributeError: type object '__C' has no attribute '_C__x'"
  - suite: private name mangling
    name: the innermost class is used
    reason: "raises AttributeError: type object 'B' has no attribute '_B__x'"
  - suite: range
    name: a huge range can be indexed
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: empty ranges are equal
    reason: gives False instead of True
  - suite: range
    name: index divides by the step
    reason: range objects lack index
  - suite: range
    name: iteration crosses the machine word
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: one-item ranges hash without their step
    reason: "raises TypeError: unsupported type for __hash__: 'range'"
  - suite: rich comparison methods
    name: a subclass on the right goes first
    reason: gives 'A' instead of 'B'
  - suite: rich comparison methods
    name: at-most reflects to __ge__
    reason: "raises TypeError: unsupported types for __le__: 'int', 'C'"
  - suite: rich comparison methods
    name: greater-than reflects to __lt__
    reason: "raises TypeError: unsupported types for __gt__: 'int', 'C'"
  - suite: rich comparison methods
    name: reflection applies within one class
    reason: "raises TypeError: unsupported types for __lt__: 'C', 'C'"
  - suite: searching and splitting str
    name: find fails past the end
    reason: gives 3 instead of -1
  - suite: searching and splitting str
    name: rsplit keeps leading whitespace
    reason: "raises NotImplementedError: rsplit(None,n)"
  - suite: searching and splitting str
    name: rsplit matches from the right
    reason: gives ['', 'a'] instead of ['a', '']
  - suite: searching and splitting str
    name: split knows Unicode whitespace
    reason: gives ['a b\x1cc'] instead of ['a', 'b', 'c']
  - suite: searching and splitting str
    name: splitlines knows rare breaks
    reason: gives ['a\x0bb\x0ccd e'] instead of ['a', 'b', 'c', 'd', 'e']
  - suite: searching and splitting str
    name: startswith fails past the end
    reason: gives True instead of False
  - suite: set and frozenset
    name: a set is looked up as a frozenset
    reason: "raises TypeError: unsupported type for __hash__: 'set'"
  - suite: set and frozenset
    name: intersection without arguments copies
    reason: "raises TypeError: function takes 2 positional arguments but 1 were given"
  - suite: set and frozenset
    name: remove accepts a set for a frozenset
    reason: "raises TypeError: unsupported type for __hash__: 'set'"
  - suite: set and frozenset
    name: symmetric difference ignores repeats
    reason: gives set() instead of {1}
  - suite: set and frozenset
    name: union takes many iterables
    reason: "raises TypeError: function takes 2 positional arguments but 3 were given"
  - suite: slice
    name: bounds may be any objects
    reason: slice() cannot be called
  - suite: slice
    name: bounds use __index__
    reason: "raises TypeError: string indices must be integers, not A"
  - suite: slice
    name: indices clamps to the length
    reason: slice() cannot be called
  - suite: slice
    name: indices of a reversal stops at -1
    reason: slice() cannot be called
  - suite: slice
    name: indices refuses a zero step
    reason: slice() cannot be called
  - suite: slice
    name: one argument is the stop
    reason: slice() cannot be called
  - suite: slice
    name: slices are equal by their parts
    reason: slice() cannot be called
  - suite: special method lookup
    name: __call__ may itself be a callable object
    reason: the interpreter dies of a segmentation fault
  - suite: special method lookup
    name: a class's operators come from its metaclass
    reason: has no metaclasses or class keywords
  - suite: special method lookup
    name: a special method may be a descriptor
    reason: "raises TypeError: 'property' object isn't callable"
  - suite: str.format
    name: a field reads attributes
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: a negative index is text
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: an index of digits is an int
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: format_map honours __missing__
    reason: str objects lack format_map
  - suite: string and bytes literals
    name: a character can be named
    reason: has no \N escapes
  - suite: string and bytes literals
    name: a character name may be an alias
    reason: has no \N escapes
  - suite: string and bytes literals
    name: an unknown character name is refused
    reason: has no \N escapes
  - suite: string and bytes literals
    name: bytes hold only ASCII source characters
    reason: does not raise SyntaxError
  - suite: string and bytes literals
    name: raw bytes prefixes take either order and case
    reason: "raises SyntaxError: invalid syntax"
  - suite: string and bytes literals
    name: the u prefix changes nothing
    reason: "raises SyntaxError: invalid syntax"
  - suite: struct
    name: half precision overflows
    reason: does not raise OverflowError
  - suite: struct
    name: half precision rounds to even
    reason: gives (2050.0, 2052.0, 5.960464477539063e-08) instead of (2048.0, 2052.0, 5.960464477539063e-08)
  - suite: struct
    name: only native layout is aligned
    reason: "raises ValueError: bad typecode"
  - suite: struct
    name: records one after another
    reason: "raises AttributeError: module 'struct' has no attribute 'iter_unpack'"
  - suite: struct
    name: strings are cut and padded
    reason: "raises ValueError: bad typecode"
  - suite: subclasses of built-in types
    name: a built-in type takes no new attributes
    reason: "raises AttributeError: 'type' object has no attribute 'extra'"
  - suite: subclasses of built-in types
    name: a str subclass on the right takes over formatting
    reason: gives '' instead of 'override'
  - suite: subclasses of built-in types
    name: an f-string honours a str subclass
    reason: gives '' instead of 'override'
  - suite: subclasses of built-in types
    name: an immutable value is fixed by __new__
    reason: "raises AttributeError: type object 'int' has no attribute '__new__'"
  - suite: subclasses of built-in types
    name: an operator method declines a foreign operand
    reason: int objects lack __add__
  - suite: subclasses of built-in types
    name: bool cannot be subclassed
    reason: does not raise TypeError
  - suite: subclasses of built-in types
    name: dict.__init__ keeps the contents
    reason: "raises AttributeError: 'dict' object has no attribute '__init__'"
  - suite: subclasses of built-in types
    name: from_bytes makes the subclass
    reason: gives 'int' instead of 'A'
  - suite: subclasses of built-in types
    name: fromkeys makes the subclass
    reason: gives 'dict' instead of 'A'
  - suite: subclasses of built-in types
    name: inherited arithmetic gives the base type
    reason: "raises TypeError: unsupported types for __radd__: 'int', 'int'"
  - suite: subclasses of built-in types
    name: int arithmetic drops the subclass
    reason: "raises TypeError: unsupported types for __radd__: 'int', 'int'"
  - suite: subclasses of built-in types
    name: list.__init__ replaces the contents
    reason: "raises AttributeError: 'list' object has no attribute '__init__'"
  - suite: subscriptions and slicings
    name: a negative step swaps the default bounds
    reason: sequences other than lists take no slice step
  - suite: subscriptions and slicings
    name: a zero step is refused
    reason: sequences other than lists take no slice step
  - suite: subscriptions and slicings
    name: slice bounds are clipped
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: text across widths and codecs
    name: a surrogate has no case
    reason: str objects lack casefold
  - suite: text across widths and codecs
    name: an extended slice without the wide character
    reason: sequences other than lists take no slice step
  - suite: text across widths and codecs
    name: surrogateescape stops at what it cannot carry
    reason: raises UnicodeError
  - suite: text across widths and codecs
    name: title case of a ligature and of a Greek letter
    reason: lacks the built-in ascii
  - suite: text across widths and codecs
    name: true division of big ints rounds once
    reason: gives (1.8014398509481984e+16, 0.0, 0.0) instead of (1.8014398509481984e+16, 5e-324, 5e-324)
  - suite: text across widths and codecs
    name: zeros that pad are grouped too
    reason: lacks the built-in format
  - suite: text, input and output functions
    name: ascii escapes a custom repr
    reason: lacks the built-in ascii
  - suite: text, input and output functions
    name: ascii uses the shortest escape
    reason: lacks the built-in ascii
  - suite: text, input and output functions
    name: breakpoint passes its arguments to the hook
    reason: "raises AttributeError: 'module' object has no attribute 'breakpointhook'"
  - suite: text, input and output functions
    name: format needs text from __format__
    reason: lacks the built-in format
  - suite: text, input and output functions
    name: format passes an empty specification
    reason: lacks the built-in format
  - suite: text, input and output functions
    name: input raises at the end of the file
    reason: "raises AttributeError: 'module' object has no attribute 'stdin'"
  - suite: text, input and output functions
    name: input strips only the newline
    reason: "raises AttributeError: 'module' object has no attribute 'stdin'"
  - suite: text, input and output functions
    name: print flushes on request
    reason: "raises TypeError: extra keyword arguments given"
  - suite: text, input and output functions
    name: print takes None for the defaults
    reason: "raises OSError: stream operation not supported"
  - suite: text, input and output functions
    name: print writes sep and end to any file
    reason: "raises OSError: stream operation not supported"
  - suite: text, input and output functions
    name: repr needs text from __repr__
    reason: does not raise TypeError
  - suite: the del statement
    name: a built-in cannot be deleted as a global
    reason: "raises KeyError: len"
  - suite: the del statement
    name: an extended slice can be deleted
    reason: raises NotImplementedError
  - suite: the del statement
    name: an unbound name cannot be deleted
    reason: "raises KeyError: x"
  - suite: the del statement
    name: del makes a name local
    reason: has no UnboundLocalError, and raises NameError
  - suite: the del statement
    name: target lists nest
    reason: "raises SyntaxError: can't delete expression"
  - suite: the format specification
    name: "= pads after the sign"
    reason: lacks the built-in format
  - suite: the format specification
    name: F capitalises infinity
    reason: lacks the built-in format
  - suite: the format specification
    name: None refuses a specification
    reason: lacks the built-in format
  - suite: the format specification
    name: X capitalises the prefix
    reason: lacks the built-in format
  - suite: the format specification
    name: a bool with a specification is an int
    reason: lacks the built-in format
  - suite: the format specification
    name: a complex formats both parts
    reason: lacks the built-in format
  - suite: the format specification
    name: a float refuses d
    reason: lacks the built-in format
  - suite: the format specification
    name: a point needs a precision
    reason: lacks the built-in format
  - suite: the format specification
    name: a space stands for the plus sign
    reason: lacks the built-in format
  - suite: the format specification
    name: alternate f keeps the point
    reason: lacks the built-in format
  - suite: the format specification
    name: alternate g keeps zeros
    reason: lacks the built-in format
  - suite: the format specification
    name: an alignment character can be the fill
    reason: lacks the built-in format
  - suite: the format specification
    name: an int takes float types
    reason: lacks the built-in format
  - suite: the format specification
    name: an int takes no precision
    reason: lacks the built-in format
  - suite: the format specification
    name: binary shows a sign and magnitude
    reason: lacks the built-in format
  - suite: the format specification
    name: c writes a character
    reason: lacks the built-in format
  - suite: the format specification
    name: centring puts the odd space on the right
    reason: lacks the built-in format
  - suite: the format specification
    name: commas do not group hex digits
    reason: lacks the built-in format
  - suite: the format specification
    name: e writes two exponent digits
    reason: lacks the built-in format
  - suite: the format specification
    name: f rounds the exact value
    reason: lacks the built-in format
  - suite: the format specification
    name: g switches at the precision
    reason: lacks the built-in format
  - suite: the format specification
    name: g switches below 1e-4
    reason: lacks the built-in format
  - suite: the format specification
    name: g treats precision zero as one
    reason: lacks the built-in format
  - suite: the format specification
    name: grouping leaves the fraction alone
    reason: lacks the built-in format
  - suite: the format specification
    name: negative zero keeps its sign
    reason: lacks the built-in format
  - suite: the format specification
    name: no type keeps a digit after the point
    reason: lacks the built-in format
  - suite: the format specification
    name: percent multiplies by 100
    reason: lacks the built-in format
  - suite: the format specification
    name: precision truncates text
    reason: lacks the built-in format
  - suite: the format specification
    name: rounding can carry into the exponent
    reason: lacks the built-in format
  - suite: the format specification
    name: text aligns left and numbers right
    reason: lacks the built-in format
  - suite: the format specification
    name: text takes no sign
    reason: lacks the built-in format
  - suite: the format specification
    name: the fill may be any character
    reason: lacks the built-in ascii
  - suite: the format specification
    name: underscores group hex digits by four
    reason: lacks the built-in format
  - suite: the format specification
    name: zero padding goes after the prefix
    reason: lacks the built-in format
  - suite: the format specification
    name: zero padding is grouped too
    reason: lacks the built-in format
  - suite: the global and nonlocal statements
    name: global does not reach into exec
    reason: gives 2 instead of 1
  - suite: the if and while statements
    name: a dead branch must still compile
    reason: does not raise SyntaxError
  - suite: the if and while statements
    name: a suite cannot be empty
    reason: "raises SyntaxError: invalid syntax"
  - suite: the if and while statements
    name: break cannot cross a function
    reason: does not raise SyntaxError
  - suite: the if and while statements
    name: continue cannot cross a class
    reason: does not raise SyntaxError
  - suite: the import statement
    name: a trailing comma needs parentheses
    reason: "raises ImportError: no module named 'm'"
  - suite: the import statement
    name: star loads submodules listed in __all__
    reason: "raises AttributeError: module 'p' has no attribute 'm'"
  - suite: the order of sets
    name: the fifth item grows the table
    reason: orders sets differently
  - suite: the raise statement
    name: a bare raise works in a called function
    reason: "raises RuntimeError: no active exception to reraise"
  - suite: the raise statement
    name: a cause must be an exception
    reason: raises KeyError
  - suite: the raise statement
    name: a finished handler leaves no context
    reason: KeyError objects lack __context__
  - suite: the raise statement
    name: an exception is not its own context
    reason: OSError objects lack __context__
  - suite: the raise statement
    name: from None suppresses but keeps the context
    reason: KeyError objects lack __context__
  - suite: the raise statement
    name: from instantiates a class as the cause
    reason: KeyError objects lack __cause__
  - suite: the raise statement
    name: raising in finally sets the context
    reason: KeyError objects lack __context__
  - suite: the return statement
    name: an asynchronous generator cannot return a value
    reason: does not raise SyntaxError
  - suite: the standard type hierarchy
    name: a slice computes indices for a length
    reason: slice() cannot be called
  - suite: the standard type hierarchy
    name: booleans act as integers but print as words
    reason: gives (2, 'True', False) instead of (2, 'True', True)
  - suite: the standard type hierarchy
    name: replacing a value keeps the key's place
    reason: dicts do not keep insertion order
  - suite: the standard type hierarchy
    name: slice attributes are read-only
    reason: slice() cannot be called
  - suite: the try statement
    name: the handler's name is unbound after break
    reason: has no UnboundLocalError, and raises NameError
  - suite: the with statement
    name: __exit__ gets the type, value and traceback
    reason: KeyError objects lack __traceback__
  - suite: the with statement
    name: an error in __exit__ has the body's as context
    reason: OSError objects lack __context__
  - suite: truth testing in conditions
    name: a chain does not test its last result
    reason: "raises TypeError: unsupported types for __lt__: 'int', 'C'"
  - suite: truth testing in conditions
    name: a list subclass's __len__ decides its truth
    reason: gives 'false' instead of 'true'
  - suite: suspending in the middle of a statement
    name: every generator in a chain of delegates is running
    reason: generator objects lack gi_running
  - suite: user-defined functions
    name: __module__ comes from the globals
    reason: function objects lack __module__
  - suite: user-defined functions
    name: a cell can be written
    reason: "raises AttributeError: 'closure' object has no attribute '__closure__'"
  - suite: user-defined functions
    name: a frame links to its caller
    reason: ZeroDivisionError objects lack __traceback__
  - suite: user-defined functions
    name: a traceback runs from the handler to the raise
    reason: ZeroDivisionError objects lack __traceback__
  - suite: user-defined functions
    name: absent defaults and closure are None
    reason: function objects lack __defaults__
  - suite: user-defined functions
    name: changed __kwdefaults__ affect calls
    reason: function objects lack __kwdefaults__
  - suite: user-defined functions
    name: code flags mark star parameters and generators
    reason: generator objects lack __code__
  - suite: user-defined functions
    name: code names cell and free variables
    reason: function objects lack __code__
  - suite: user-defined functions
    name: functions take attributes
    reason: function objects lack x
  - suite: user-defined functions
    name: new __code__ affects calls
    reason: function objects lack __code__
  - suite: user-defined functions
    name: new __defaults__ affect calls
    reason: function objects lack __defaults__
  - suite: user-defined functions
    name: only a leading string is the docstring
    reason: function objects lack __doc__
  - suite: user-defined functions
    name: the qualified name shows enclosing scopes
    reason: function objects lack __qualname__
  - suite: yield expressions
    name: an unreachable yield still makes a generator
    reason: "raises TypeError: 'NoneType' object isn't iterable"
  - suite: operands, scopes and frames
    name: a condition asks each operand for its truth once
    reason: tests the value of a conditional expression again, which the Reference allows
