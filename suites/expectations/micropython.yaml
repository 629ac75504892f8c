# Where MicroPython 1.29.0 (unix port) differs from the bundled suites.
implementation: micropython
expectations:
  - suite: __slots__
    name: __class__ assignment needs the same slots
    reason: __slots__ is ignored
  - suite: __slots__
    name: __dict__ can be listed
    reason: __slots__ is ignored
  - suite: __slots__
    name: a class attribute conflicts with a slot
    reason: __slots__ is ignored
  - suite: __slots__
    name: a redeclared slot is separate storage
    reason: __slots__ is ignored
  - suite: __slots__
    name: a subclass without slots has a __dict__
    reason: __slots__ is ignored
  - suite: __slots__
    name: an unlisted name is refused
    reason: __slots__ is ignored
  - suite: __slots__
    name: instances have no __dict__
    reason: __slots__ is ignored
  - suite: __slots__
    name: two bases with slots conflict
    reason: __slots__ is ignored
  - suite: annotated assignment statements
    name: a class records annotations
    reason: annotations are parsed and dropped
  - suite: annotated assignment statements
    name: a global cannot be annotated in a function
    reason: the target of an annotation is not checked
  - suite: annotated assignment statements
    name: a module annotation is evaluated at once
    reason: annotations are parsed and dropped
  - suite: annotated assignment statements
    name: a parenthesised name is not recorded
    reason: annotations are parsed and dropped
  - suite: annotated assignment statements
    name: a private name is recorded mangled
    reason: annotations are parsed and dropped
  - suite: annotated assignment statements
    name: a target without a value is still evaluated
    reason: an annotation without a value is dropped, with its target
  - suite: annotated assignment statements
    name: a tuple cannot be annotated
    reason: the target of an annotation is not checked
  - suite: array
    name: an exported array keeps its size
    reason: a memoryview does not lock its owner's size
  - suite: array
    name: an item out of range
    reason: an array keeps the low bits of an item that is out of range
  - suite: array
    name: arrays of different types compare by value
    reason: arrays of floats cannot be compared with arrays of other types
  - suite: array
    name: deleting an extended slice
    reason: items cannot be deleted from an array
  - suite: array
    name: swapping bytes
    reason: array has no byteswap
  - suite: assignment statements
    name: an empty target accepts an empty iterable
    reason: an empty tuple is refused as a target
  - suite: assignment statements
    name: an extended slice needs an equal length
    reason: a list slice with a step cannot be assigned
  - suite: asynchronous generators
    name: a comprehension collects the values
    reason: there are no asynchronous comprehensions
  - suite: asynchronous generators
    name: a yielded value arrives in StopIteration
    reason: there are no asynchronous generators; yield in an async function makes a plain one
  - suite: asynchronous generators
    name: aclose runs finally
    reason: there are no asynchronous generators; yield in an async function makes a plain one
  - suite: asynchronous generators
    name: an escaping StopAsyncIteration becomes RuntimeError
    reason: there are no asynchronous generators; yield in an async function makes a plain one
  - suite: asynchronous generators
    name: asend gives yield its value
    reason: there are no asynchronous generators; yield in an async function makes a plain one
  - suite: asynchronous generators
    name: athrow raises at the yield
    reason: there are no asynchronous generators; yield in an async function makes a plain one
  - suite: asynchronous generators
    name: await makes a generator expression asynchronous
    reason: there are no asynchronous comprehensions
  - suite: asynchronous generators
    name: the end raises StopAsyncIteration
    reason: there are no asynchronous generators; yield in an async function makes a plain one
  - suite: asynchronous generators
    name: yielding during aclose is an error
    reason: there are no asynchronous generators; yield in an async function makes a plain one
  - suite: attribute and introspection functions
    name: dir sorts the result of __dir__
    reason: dir returns the result of __dir__ as it is
  - suite: attribute and introspection functions
    name: dir without arguments lists the locals
    reason: local names are not kept at run time, so locals() and dir() show the globals
  - suite: attribute and introspection functions
    name: locals includes free variables
    reason: local names are not kept at run time, so locals() and dir() show the globals
  - suite: attribute and introspection functions
    name: locals omits unbound names
    reason: local names are not kept at run time, so locals() and dir() show the globals
  - suite: attribute and introspection functions
    name: setattr cannot change a built-in type
    reason: setting an attribute of a built-in type raises AttributeError
  - suite: attribute and introspection functions
    name: "vars is the instance's dict"
    reason: there is no vars built-in
  - suite: attribute and introspection functions
    name: vars needs a __dict__
    reason: there is no vars built-in
  - suite: attribute and introspection functions
    name: vars of a class is read-only
    reason: there is no vars built-in
  - suite: basic customization
    name: __bool__ must return a bool
    reason: any result of __bool__ is accepted
  - suite: basic customization
    name: __eq__ alone sets __hash__ to None
    reason: classes have no __hash__ attribute unless they define it
  - suite: basic customization
    name: __format__ gets the specification as written
    reason: formatting never calls __format__
  - suite: basic customization
    name: __format__ must return a string
    reason: formatting never calls __format__
  - suite: basic customization
    name: __repr__ must return a string
    reason: repr converts any result of __repr__ to text
  - suite: basic customization
    name: __str__ must return a string
    reason: str converts any result of __str__ to text
  - suite: basic customization
    name: a subclass instance from __new__ gets its own __init__
    reason: __init__ runs only if __new__ returns exactly the class that was called
  - suite: basic customization
    name: bytes calls __bytes__
    reason: bytes() ignores __bytes__
  - suite: basic customization
    name: keys are found by __hash__ and __eq__
    reason: a dict whose keys are all interned strings finds no key of another type
  - suite: binascii
    name: quoted-printable keeps a blank off the end of a line
    reason: binascii has no b2a_qp
  - suite: binascii
    name: the CRC-CCITT check value
    reason: binascii has no crc_hqx
  - suite: binascii
    name: uuencoding
    reason: binascii has no b2a_uu
  - suite: bool
    name: __bool__ must return a bool
    reason: any result of __bool__ is accepted
  - suite: bool
    name: bitwise operators keep bool
    reason: bool is no subclass of int, and its bitwise operators give ints
  - suite: bool
    name: bool cannot be subclassed
    reason: bool can be subclassed
  - suite: building and transforming str
    name: a fill is one character
    reason: str has no ljust or rjust
  - suite: building and transforming str
    name: a zero tab size removes tabs
    reason: str has no expandtabs
  - suite: building and transforming str
    name: casefold goes further than lower
    reason: str has no casefold
  - suite: building and transforming str
    name: expandtabs restarts at each line
    reason: str has no expandtabs
  - suite: building and transforming str
    name: lower knows the final sigma
    reason: upper and lower change only ASCII letters
  - suite: building and transforming str
    name: maketrans converts character keys
    reason: str has no translate or maketrans
  - suite: building and transforming str
    name: maketrans deletes its third argument
    reason: str has no translate or maketrans
  - suite: building and transforming str
    name: maketrans needs equal lengths
    reason: str has no translate or maketrans
  - suite: building and transforming str
    name: repr escapes the unprintable
    reason: repr escapes no character from U+0080 up, surrogates aside
  - suite: building and transforming str
    name: reversal is by code point
    reason: a string cannot be sliced with a step
  - suite: building and transforming str
    name: rjust counts code points
    reason: str has no ljust or rjust
  - suite: building and transforming str
    name: strip knows Unicode whitespace
    reason: only ASCII blanks count as whitespace
  - suite: building and transforming str
    name: swapcase leaves the uncased
    reason: str has no swapcase
  - suite: building and transforming str
    name: title restarts after an apostrophe
    reason: str has no title
  - suite: building and transforming str
    name: "translate maps, expands and deletes"
    reason: str has no translate or maketrans
  - suite: building and transforming str
    name: upper may lengthen
    reason: upper and lower change only ASCII letters
  - suite: building and transforming str
    name: zfill pads after the sign
    reason: str has no zfill
  - suite: built-in constants and generic aliases
    name: the type of None makes None
    reason: NoneType cannot be called
  - suite: bytearray
    name: a method that changes nothing still copies
    reason: bytearray.strip returns its receiver when there is nothing to strip
  - suite: bytearray
    name: a slice can be assigned a list of ints
    reason: a slice of a bytearray can be assigned only a buffer
  - suite: bytearray
    name: a slice cannot be assigned an int
    reason: a slice of a bytearray can be assigned only a buffer; anything else raises NotImplementedError
  - suite: bytearray
    name: a stepped slice can be deleted
    reason: items cannot be deleted from a bytearray
  - suite: bytearray
    name: append refuses 256
    reason: bytearray.append keeps the low byte of an int that is out of range
  - suite: bytearray
    name: extend refuses text
    reason: str offers its UTF-8 as a buffer, so it is accepted where bytes are needed
  - suite: bytearray
    name: pop returns an int
    reason: bytearray has no pop
  - suite: bytearray
    name: remove raises when absent
    reason: bytearray has no remove
  - suite: bytearray
    name: reverse works in place
    reason: bytearray has no reverse
  - suite: bytes
    name: bytes do not concatenate with text
    reason: str offers its UTF-8 as a buffer, so it is accepted where bytes are needed
  - suite: bytes
    name: conversion uses __bytes__
    reason: bytes() ignores __bytes__
  - suite: bytes
    name: count takes an int
    reason: bytes.count does not take an int
  - suite: bytes
    name: join takes any bytes-like object
    reason: bytes.join takes only items of its own type
  - suite: bytes
    name: maketrans builds a full table
    reason: bytes has no maketrans
  - suite: bytes
    name: translate can just delete
    reason: bytes has no translate
  - suite: bytes
    name: translate needs a full table
    reason: bytes has no translate
  - suite: cached and shared objects
    name: -6 is not cached
    reason: every int that fits a machine word is an immediate value, so equal ones are identical
  - suite: cached and shared objects
    name: 257 is not cached
    reason: every int that fits a machine word is an immediate value, so equal ones are identical
  - suite: cached and shared objects
    name: a full slice of a tuple is the tuple
    reason: a full slice of a tuple is a copy
  - suite: cached and shared objects
    name: wider characters are not shared
    reason: chr interns its result
  - suite: calls
    name: a repeated keyword does not compile
    reason: a repeated keyword is not refused when compiling
  - suite: calls
    name: a star after a keyword fills positions first
    reason: a starred argument cannot follow a keyword
  - suite: calls
    name: more than 255 arguments are allowed
    reason: a call with more than 255 arguments is miscompiled
  - suite: calls
    name: several mappings merge in order
    reason: dicts keep hash order, not insertion order
  - suite: changes behind a warm call site
    name: __class__ refuses another layout
    reason: assigning __class__ only stores an attribute of that name
  - suite: changes behind a warm call site
    name: a new property overrides a warm attribute
    reason: an instance's attribute is found before a data descriptor
  - suite: changes behind a warm call site
    name: a running function keeps its code
    reason: functions have no __code__
  - suite: changes behind a warm call site
    name: an assigned __class__ is seen
    reason: assigning __class__ only stores an attribute of that name
  - suite: changes behind a warm call site
    name: mutated keyword defaults are seen
    reason: functions have no __kwdefaults__
  - suite: changes behind a warm call site
    name: new code with more locals is seen
    reason: functions have no __code__
  - suite: changes behind a warm call site
    name: new defaults are seen
    reason: functions have no __defaults__
  - suite: changes behind a warm call site
    name: "shared code reads each function's globals"
    reason: functions have no __code__
  - suite: class definitions
    name: a docstring is not inherited
    reason: docstrings are dropped, and there is no __doc__
  - suite: class definitions
    name: bases may be unpacked
    reason: a starred base in a class statement is miscompiled
  - suite: class functions
    name: "a property beats the instance's dict"
    reason: an instance's __dict__ is read-only
  - suite: class functions
    name: "a property takes its getter's docstring"
    reason: docstrings are dropped, and there is no __doc__
  - suite: class functions
    name: isinstance asks the metaclass
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: class functions
    name: isinstance takes nested tuples
    reason: isinstance does not look inside nested tuples
  - suite: class functions
    name: setter makes a new property
    reason: a property has no fget, fset or fdel
  - suite: class functions
    name: type copies the namespace
    reason: type() keeps the dict that it is given, without copying it
  - suite: classes and instances
    name: __class__ can be reassigned
    reason: assigning __class__ only stores an attribute of that name
  - suite: classes and instances
    name: __dict__ can be replaced
    reason: assigning __dict__ only stores an attribute of that name
  - suite: classes and instances
    name: __dict__ is the live namespace
    reason: an instance's __dict__ is read-only
  - suite: classes and instances
    name: a base cannot be repeated
    reason: no resolution order is computed, so the bases are not checked
  - suite: classes and instances
    name: a diamond visits the shared base last
    reason: attributes are looked up depth first, not in C3 order
  - suite: classes and instances
    name: an inconsistent order is refused
    reason: no resolution order is computed, so the bases are not checked
  - suite: classes and instances
    name: "super follows the instance's order"
    reason: super searches the bases of its own class, not the instance's resolution order
  - suite: classifying str
    name: a fraction is numeric but no digit
    reason: str has no isnumeric
  - suite: classifying str
    name: a keyword is an identifier
    reason: str has no isidentifier
  - suite: classifying str
    name: a superscript is a digit but not decimal
    reason: str has no isdecimal
  - suite: classifying str
    name: an identifier cannot start with a digit
    reason: str has no isidentifier
  - suite: classifying str
    name: an ideograph is alphabetic
    reason: isalpha knows only ASCII letters
  - suite: classifying str
    name: an underscore is not alphanumeric
    reason: str has no isalnum
  - suite: classifying str
    name: istitle checks every word
    reason: str has no istitle
  - suite: classifying str
    name: space is the only printable separator
    reason: str has no isprintable
  - suite: classifying str
    name: the empty string is ASCII and printable
    reason: str has no isascii or isprintable
  - suite: classifying str
    name: the classes of the upper half of Latin-1
    reason: str has no isdecimal
  - suite: cmath
    name: an exponential that overflows
    reason: cmath returns infinities instead of raising
  - suite: cmath
    name: the logarithm of zero
    reason: cmath returns infinities instead of raising
  - suite: cmath
    name: the sign of zero picks the side of a branch cut
    reason: cmath.sqrt goes through polar form, so it is inexact, and it ignores the sign of zero
  - suite: cmath
    name: zero at an infinite angle
    reason: cmath.rect has no special values, so zero times an infinite angle is NaN
  - suite: code objects
    name: a captured parameter is both local and cell
    reason: functions have no __code__
  - suite: code objects
    name: a generator sets its flag
    reason: functions have no __code__
  - suite: code objects
    name: code compares by content
    reason: code objects compare by identity
  - suite: code objects
    name: free variables are sorted
    reason: functions have no __code__
  - suite: code objects
    name: keyword-only names precede the starred ones
    reason: functions have no __code__
  - suite: code objects
    name: starred parameters set flags
    reason: functions have no __code__
  - suite: collections
    name: Counter adds to any kind of count
    reason: collections has no Counter
  - suite: collections
    name: a bounded deque keeps the end of a repetition
    reason: deque takes no keyword arguments
  - suite: collections
    name: a deque refuses change during iteration
    reason: a deque must be given a maximum length
  - suite: collections
    name: a deque rotates by more than its length
    reason: a deque must be given a maximum length
  - suite: collections
    name: a full deque drops from the other end
    reason: deque takes no keyword arguments
  - suite: collections
    name: many moves to the front reverse an OrderedDict
    reason: OrderedDict has no move_to_end, and its fromkeys gives a dict
  - suite: collections
    name: only a subscript calls the default factory
    reason: collections has no defaultdict
  - suite: collections
    name: order counts only between OrderedDicts
    reason: an OrderedDict never equals a dict
  - suite: comparisons
    name: containers take identity for equality
    reason: containers compare floats by value alone, so a NaN is not found by identity
  - suite: comparisons
    name: integers and floats compare exactly
    reason: an int is converted to a float before it is compared with one
  - suite: "compile, eval, exec and __import__"
    name: __import__ reports a missing module
    reason: there is no ModuleNotFoundError; a missing module raises ImportError
  - suite: "compile, eval, exec and __import__"
    name: compile reads a coding declaration in bytes
    reason: an encoding declaration is ignored; source is always UTF-8
  - suite: "compile, eval, exec and __import__"
    name: compile records the file name
    reason: a code object has no co_filename
  - suite: "compile, eval, exec and __import__"
    name: eval honours empty builtins
    reason: __builtins__ in the globals is neither set nor read
  - suite: "compile, eval, exec and __import__"
    name: eval inserts __builtins__
    reason: __builtins__ in the globals is neither set nor read
  - suite: "compile, eval, exec and __import__"
    name: "eval sees the caller's locals"
    reason: local names are not kept at run time, so eval sees only the globals
  - suite: "compile, eval, exec and __import__"
    name: eval strips leading blanks
    reason: eval takes leading blanks for indentation
  - suite: "compile, eval, exec and __import__"
    name: locals may be any mapping
    reason: the locals of eval must be a dict
  - suite: "compile, eval, exec and __import__"
    name: optimisation level 2 removes docstrings
    reason: compile takes no keyword arguments, such as optimize
  - suite: "compile, eval, exec and __import__"
    name: optimisation removes assertions
    reason: compile takes no keyword arguments, such as optimize
  - suite: complex
    name: a small integer power is exact
    reason: a complex power always goes through polar form, so it is inexact
  - suite: complex
    name: abs avoids intermediate overflow
    reason: abs squares the parts of a complex, which overflows to infinity
  - suite: complex
    name: conjugate negates the imaginary part
    reason: complex has no conjugate
  - suite: complex
    name: negation signs both zeros
    reason: repr of a complex leaves out a real part of negative zero
  - suite: complex
    name: parsing allows parentheses
    reason: complex() does not parse parentheses
  - suite: coroutines
    name: __await__ yields through to the driver
    reason: await iterates over its operand, and never calls __await__
  - suite: coroutines
    name: a coroutine cannot be awaited twice
    reason: a coroutine is a plain generator, so awaiting a finished one gives None
  - suite: coroutines
    name: a coroutine is not iterable
    reason: a coroutine is a plain generator
  - suite: coroutines
    name: a plain generator is not awaitable
    reason: a coroutine is a plain generator
  - suite: coroutines
    name: await is refused in a nested plain function
    reason: await is accepted in any function
  - suite: coroutines
    name: yield from is refused
    reason: yield from is accepted in an async function
  - suite: customizing attribute access
    name: AttributeError in a property leads to __getattr__
    reason: AttributeError from a property does not lead to __getattr__
  - suite: customizing attribute access
    name: __getattribute__ serves every name
    reason: __getattribute__ is never called
  - suite: customizing attribute access
    name: "a module's class can be replaced"
    reason: the module type cannot be subclassed
  - suite: customizing attribute access
    name: dir sorts what __dir__ returns
    reason: dir returns the result of __dir__ as it is
  - suite: customizing attribute access
    name: other errors bypass __getattr__
    reason: __getattribute__ is never called
  - suite: customizing class creation
    name: __class_getitem__ is a class method
    reason: __class_getitem__ is never called
  - suite: customizing class creation
    name: __init_subclass__ gets the subclass and keywords
    reason: a class statement takes no keywords
  - suite: customizing class creation
    name: __mro_entries__ replaces a base
    reason: __mro_entries__ is never called
  - suite: customizing class creation
    name: __prepare__ supplies the namespace
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: __set_name__ runs before __init_subclass__
    reason: __init_subclass__ is never called
  - suite: customizing class creation
    name: a metaclass may be any callable
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: a metaclass property overrides the class
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: "a metaclass's __call__ controls instantiation"
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: "a metaclass's __getitem__ beats __class_getitem__"
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: instances do not see metaclass attributes
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: isinstance asks the metaclass
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: issubclass asks the metaclass
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: the most derived metaclass is chosen
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: customizing class creation
    name: the namespace is copied into the class
    reason: type() keeps the dict that it is given, without copying it
  - suite: customizing class creation
    name: the namespace sees each store
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: descriptors
    name: __delete__ alone makes a data descriptor
    reason: an instance's __dict__ is read-only
  - suite: descriptors
    name: __get__ gets the instance and the owner
    reason: __get__ is not called for access through the class
  - suite: descriptors
    name: __set__ makes a descriptor override the instance
    reason: an instance's __dict__ is read-only
  - suite: descriptors
    name: "a function's __get__ binds it"
    reason: functions have no __get__
  - suite: descriptors
    name: a property added later overrides the instance
    reason: an instance's attribute is found before a data descriptor
  - suite: descriptors
    name: super binds a descriptor to the instance
    reason: super does not call __get__ of what it finds
  - suite: descriptors
    name: "without __get__ the instance's value is read"
    reason: an instance's __dict__ is read-only
  - suite: dict and its views
    name: anything with keys is a mapping
    reason: dict() takes any argument but a dict for an iterable of pairs
  - suite: dict and its views
    name: get ignores __missing__
    reason: a dict subclass's __missing__ is never called
  - suite: dict and its views
    name: get needs a hashable key
    reason: a lookup in an empty dict does not hash the key
  - suite: dict and its views
    name: items support symmetric difference
    reason: dict views are not set-like
  - suite: dict and its views
    name: keys equal a set
    reason: dict views are not set-like
  - suite: dict and its views
    name: keys intersect with any iterable
    reason: dict views are not set-like
  - suite: dict and its views
    name: popitem takes the newest
    reason: dicts keep hash order, not insertion order
  - suite: dict and its views
    name: reinserting moves to the end
    reason: dicts keep hash order, not insertion order
  - suite: dict and its views
    name: repr marks a cycle
    reason: repr does not detect cycles, and recurses until RuntimeError
  - suite: displays and comprehensions
    name: a generator argument needs parentheses beside others
    reason: a bare generator expression is accepted beside other arguments
  - suite: displays and comprehensions
    name: a list display unpacks iterables
    reason: list and set displays cannot unpack with *
  - suite: displays and comprehensions
    name: a set display unpacks iterables
    reason: list and set displays cannot unpack with *
  - suite: displays and comprehensions
    name: a starred item must be iterable
    reason: list and set displays cannot unpack with *
  - suite: displays and comprehensions
    name: double star needs a mapping
    reason: dict displays cannot unpack with **
  - suite: displays and comprehensions
    name: later items override unpacked ones
    reason: dict displays cannot unpack with **
  - suite: emulating containers
    name: a length must be an integer
    reason: len returns the result of __len__ unchecked
  - suite: emulating containers
    name: a negative length is refused
    reason: len returns the result of __len__ unchecked
  - suite: emulating containers
    name: only subscription calls __missing__
    reason: a dict subclass's __missing__ is never called
  - suite: emulating numeric types
    name: __index__ serves indexes and slices
    reason: __index__ is never called
  - suite: emulating numeric types
    name: __int__ does not make an index
    reason: an index is converted with __int__
  - suite: emulating numeric types
    name: an overriding subclass on the right goes first
    reason: a subclass on the right does not go first
  - suite: emulating numeric types
    name: divmod reflects
    reason: divmod does not try __rdivmod__
  - suite: emulating numeric types
    name: operands of one type are not reflected
    reason: the reflected method is tried for operands of one type too
  - suite: emulating numeric types
    name: pow passes its third argument
    reason: pow with three arguments takes only ints
  - suite: emulating numeric types
    name: round passes digits only when given
    reason: round does not call __round__
  - suite: encoding and decoding
    name: Latin-1 stops at U+00FF
    reason: there is no Latin-1 codec
  - suite: encoding and decoding
    name: UTF-16 writes surrogate pairs
    reason: there is no UTF-16 codec
  - suite: encoding and decoding
    name: UTF-8 refuses an encoded surrogate
    reason: the UTF-8 decoder checks the shape of a sequence, but not the code point it gives
  - suite: encoding and decoding
    name: UTF-8 refuses an overlong form
    reason: the UTF-8 decoder checks the shape of a sequence, but not the code point it gives
  - suite: encoding and decoding
    name: UTF-8 refuses to encode a surrogate
    reason: surrogates are encoded as UTF-8 like any other code point
  - suite: encoding and decoding
    name: UTF-8 stops at U+10FFFF
    reason: the UTF-8 decoder checks the shape of a sequence, but not the code point it gives
  - suite: encoding and decoding
    name: backslashreplace writes escapes
    reason: str.encode ignores its error handler
  - suite: encoding and decoding
    name: replace encodes a question mark
    reason: str.encode ignores its error handler
  - suite: encoding and decoding
    name: surrogateescape smuggles bad bytes
    reason: there is no surrogateescape error handler
  - suite: encoding and decoding
    name: xmlcharrefreplace writes references
    reason: str.encode ignores its error handler
  - suite: error messages
    name: a bad int literal is quoted
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: a decoding error gives byte and position
    reason: there is only UnicodeError, without its subclasses or their details
  - suite: error messages
    name: a doubled argument is quoted
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: a failed ordering names the operator
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: a missing key is shown by repr
    reason: str of a KeyError shows the key without quotes
  - suite: error messages
    name: an undefined name is quoted
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: an unhashable type is named
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: an unknown keyword is quoted
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: calling a non-callable names its type
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: missing arguments are listed
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: short unpacking gives both counts
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: subscripting None names its type
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: surplus arguments are counted
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: text concatenation names the other type
    reason: its error messages have their own, shorter wording
  - suite: error messages
    name: unsupported operands are named
    reason: its error messages have their own, shorter wording
  - suite: evaluation order
    name: a dict display alternates keys and values
    reason: a dict display evaluates each value before its key
  - suite: exception objects
    name: IOError is an alias
    reason: the aliases IOError and EnvironmentError are missing
  - suite: exception objects
    name: ImportError takes a name and path
    reason: ImportError takes no keyword arguments
  - suite: exception objects
    name: OSError keeps the file name out of args
    reason: OSError keeps all its arguments in args, and has no strerror or filename
  - suite: exception objects
    name: OSError picks a subclass by errno
    reason: OSError has no subclasses such as FileNotFoundError
  - suite: exception objects
    name: OSError splits its arguments
    reason: OSError keeps all its arguments in args, and has no strerror or filename
  - suite: exception objects
    name: OSError with one argument has no errno
    reason: the errno of an OSError is always its first argument
  - suite: exception objects
    name: RecursionError is a RuntimeError
    reason: there is no RecursionError; deep recursion raises RuntimeError
  - suite: exception objects
    name: SyntaxError unpacks its details
    reason: SyntaxError has no filename, lineno, offset or text
  - suite: exception objects
    name: SystemExit has a code
    reason: SystemExit has no code attribute
  - suite: exception objects
    name: TabError is a SyntaxError
    reason: there is no TabError; a tab always advances to a multiple of eight columns
  - suite: exception objects
    name: UnboundLocalError is a NameError
    reason: there is no UnboundLocalError; an unbound local raises NameError
  - suite: exception objects
    name: Unicode errors are ValueErrors
    reason: there is only UnicodeError, without its subclasses or their details
  - suite: exception objects
    name: UnicodeDecodeError locates the fault
    reason: there is only UnicodeError, without its subclasses or their details
  - suite: exception objects
    name: a cause must be an exception
    reason: exceptions are not chained, and have no __cause__
  - suite: exception objects
    name: a new exception is unchained
    reason: exceptions are not chained, and have no __cause__
  - suite: exception objects
    name: a traceback must be a traceback
    reason: there are no traceback objects, and so no with_traceback
  - suite: exception objects
    name: an exception takes new attributes
    reason: instances of built-in exceptions take no attributes
  - suite: exception objects
    name: assigning args makes a tuple
    reason: the args of an exception are read-only
  - suite: exception objects
    name: repr of one argument has no comma
    reason: repr of an exception shows its arguments as a tuple, with a comma after a single one
  - suite: exception objects
    name: setting a cause suppresses the context
    reason: exceptions are not chained, and have no __cause__
  - suite: exception objects
    name: with_traceback returns the exception
    reason: there are no traceback objects, and so no with_traceback
  - suite: exceptions
    name: either base selects a handler
    reason: a class cannot have two built-in exceptions as bases
  - suite: exceptions
    name: virtual subclasses do not select a handler
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: finders and loaders
    name: a finder is asked with the name and no path
    reason: there are no finders, and no sys.meta_path
  - suite: finders and loaders
    name: "a finder's exception ends the search"
    reason: there are no finders, and no sys.meta_path
  - suite: finding and loading modules
    name: None in the cache blocks the import
    reason: None in sys.modules is returned as the module
  - suite: finding and loading modules
    name: a missing module is reported
    reason: there is no ModuleNotFoundError; a missing module raises ImportError
  - suite: finding and loading modules
    name: a module can replace itself
    reason: import returns the module it made, not what is in sys.modules afterwards
  - suite: finding and loading modules
    name: a top-level module has a spec without a parent
    reason: modules have no __spec__
  - suite: float
    name: a huge int overflows
    reason: an int too large for a float converts to infinity
  - suite: float
    name: as_integer_ratio is exact
    reason: float has no as_integer_ratio
  - suite: float
    name: comparison with a huge int does not overflow
    reason: an int is converted to a float before it is compared with one
  - suite: float
    name: comparison with an int is exact
    reason: an int is converted to a float before it is compared with one
  - suite: float
    name: conversion of an int sees its lowest bit
    reason: converting a big int to a float rounds more than once
  - suite: float
    name: fromhex needs no prefix
    reason: float has no fromhex
  - suite: float
    name: fromhex reports overflow
    reason: float has no fromhex
  - suite: float
    name: hex shows every bit
    reason: float has no hex
  - suite: float
    name: infinity has no ratio
    reason: float has no as_integer_ratio
  - suite: float
    name: infinity is not an integer
    reason: float has no is_integer
  - suite: float
    name: parsing refuses an underscore by the point
    reason: underscores are skipped anywhere in a number
  - suite: formatted string literals
    name: a lone closing brace is refused
    reason: an f-string becomes a call of str.format, so a lone brace is a ValueError when it runs
  - suite: formatted string literals
    name: a named escape is no field
    reason: \N escapes are not implemented
  - suite: formatted string literals
    name: an adjacent plain literal has no fields
    reason: a plain literal is joined to an adjacent f-string before the fields are read
  - suite: formatted string literals
    name: an empty field is refused
    reason: an f-string with a blank field is accepted
  - suite: formatted string literals
    name: an f-string is no docstring
    reason: docstrings are dropped, and there is no __doc__
  - suite: formatted string literals
    name: the a conversion escapes non-ASCII
    reason: f-strings have no a conversion
  - suite: frozenset
    name: a mixed operation takes the left type
    reason: an operator on a frozenset and a set gives a set
  - suite: function definitions
    name: a bare star needs a parameter after it
    reason: a bare star is accepted before **
  - suite: function objects
    name: __code__ must fit the closure
    reason: functions have no __code__
  - suite: function objects
    name: a function shows what it was made from
    reason: functions have no __defaults__
  - suite: function objects
    name: replacing __code__ replaces the behaviour
    reason: functions have no __code__
  - suite: future statements
    name: an unknown feature is refused
    reason: future statements are ordinary imports, of a module that is missing
  - suite: future statements
    name: it is refused in a function
    reason: future statements are ordinary imports, of a module that is missing
  - suite: future statements
    name: it must come first
    reason: future statements are ordinary imports, of a module that is missing
  - suite: generator-iterator methods
    name: "a generator sees its caller's handled exception"
    reason: a bare raise sees only the handlers of its own frame
  - suite: generator-iterator methods
    name: throw into a finished generator raises the exception
    reason: throw into a finished generator raises StopIteration
  - suite: hash values on 64-bit builds
    name: -1 hashes as -2
    reason: a hash of -1 is kept
  - suite: hash values on 64-bit builds
    name: a __hash__ of -1 becomes -2
    reason: a hash of -1 is kept
  - suite: hash values on 64-bit builds
    name: a complex weights its imaginary part
    reason: a float hashes by its integer part, not by the rational rule
  - suite: hash values on 64-bit builds
    name: "a frozenset shuffles its items' hashes"
    reason: a frozenset combines its items' hashes in its own way
  - suite: hash values on 64-bit builds
    name: a half hashes as the inverse of two
    reason: a float hashes by its integer part, not by the rational rule
  - suite: hash values on 64-bit builds
    name: a negative int keeps its sign
    reason: a big int hashes as its lowest machine word
  - suite: hash values on 64-bit builds
    name: empty text hashes as zero
    reason: text and bytes hash by a function that starts from 5381
  - suite: hash values on 64-bit builds
    name: infinity hashes as digits of pi
    reason: a float hashes by its integer part, not by the rational rule
  - suite: hash values on 64-bit builds
    name: ints hash modulo 2**61 - 1
    reason: a small int is its own hash, with no modulus
  - suite: heapq
    name: heappushpop may return the new item and heapreplace never does
    reason: heapq has no heappushpop or heapreplace
  - suite: heapq
    name: nsmallest keeps ties in order
    reason: heapq has no nsmallest
  - suite: how built-ins look to introspection
    name: a deque is no mapping for %
    reason: deque needs an iterable and a maximum length
  - suite: how built-ins look to introspection
    name: json does not ask an empty dict for its items
    reason: does not call items() on a subclass of dict
  - suite: how built-ins look to introspection
    name: the forms of the version agree
    reason: there is no sys.hexversion
  - suite: identifiers and keywords
    name: a combining mark cannot start a name
    reason: any character outside ASCII is accepted in a name
  - suite: identifiers and keywords
    name: a currency sign is no letter
    reason: any character outside ASCII is accepted in a name
  - suite: identifiers and keywords
    name: a letter and its accent are composed
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: attribute names are normalised
    reason: names are not normalised to NFKC
  - suite: identifiers and keywords
    name: names are normalised to NFKC
    reason: names are not normalised to NFKC
  - suite: instance methods
    name: a built-in method holds its object
    reason: bound methods have no __self__ or __func__
  - suite: instance methods
    name: a method holds its instance and function
    reason: bound methods have no __self__ or __func__
  - suite: instance methods
    name: "a method shows its function's attributes"
    reason: functions take no attributes
  - suite: int
    name: a quotient too big for a float overflows
    reason: true division converts both ints to floats first, so big ones become infinity
  - suite: int
    name: an int has complex parts
    reason: int has no real, imag or conjugate
  - suite: int
    name: bit_length ignores the sign
    reason: int has no bit_length
  - suite: int
    name: from_bytes of nothing is zero
    reason: int.from_bytes takes no signed argument
  - suite: int
    name: from_bytes reads the sign from the top byte
    reason: int.from_bytes takes no signed argument
  - suite: int
    name: parsing accepts any decimal digits
    reason: int() parses only ASCII digits
  - suite: int
    name: parsing refuses doubled underscores
    reason: underscores are skipped anywhere in a number
  - suite: int
    name: to_bytes refuses an unknown order
    reason: int.to_bytes does not check the byte order's name
  - suite: int
    name: true division of huge ints is finite
    reason: true division converts both ints to floats first, so big ones become infinity
  - suite: interaction with dynamic features
    name: "eval sees the caller's locals"
    reason: local names are not kept at run time, so eval sees only the globals
  - suite: io
    name: a BytesIO cannot grow while it is viewed
    reason: BytesIO has no getbuffer
  - suite: io
    name: a StringIO takes wider characters after narrow ones
    reason: positions in a StringIO count bytes of UTF-8, not characters
  - suite: io
    name: a line end split between two reads is one line end
    reason: io has no TextIOWrapper
  - suite: io
    name: tell gives a place that seek returns to
    reason: open ignores its encoding and does not translate newlines
  - suite: iteration functions
    name: enumerate counts past the machine word
    reason: enumerate counts in a machine word, which wraps
  - suite: iteration functions
    name: iter needs an iterator from __iter__
    reason: iter does not check what __iter__ returns
  - suite: iteration functions
    name: iter stops at a sentinel
    reason: iter has no two-argument form
  - suite: iteration functions
    name: len refuses a float length
    reason: len returns the result of __len__ unchecked
  - suite: iteration functions
    name: len refuses a negative length
    reason: len returns the result of __len__ unchecked
  - suite: iteration functions
    name: reversed refuses a set
    reason: reversed needs only a length, and fails at the first item
  - suite: line structure
    name: a UTF-8 byte order mark is skipped
    reason: a byte order mark is read as part of a name
  - suite: line structure
    name: an encoding declaration decodes the source
    reason: an encoding declaration is ignored; source is always UTF-8
  - suite: line structure
    name: an encoding declaration may be on line two
    reason: an encoding declaration is ignored; source is always UTF-8
  - suite: line structure
    name: an unknown encoding is refused
    reason: an encoding declaration is ignored; source is always UTF-8
  - suite: line structure
    name: indentation that depends on tab width is refused
    reason: there is no TabError; a tab always advances to a multiple of eight columns
  - suite: list
    name: "*= 0 clears in place"
    reason: "*= on a list makes a new list"
  - suite: list
    name: a huge step takes one item
    reason: the parts of a slice must fit a machine word
  - suite: list
    name: a reversed slice can be assigned its owner
    reason: a list slice with a step cannot be assigned
  - suite: list
    name: a stepped slice needs an equal length
    reason: a list slice with a step cannot be assigned
  - suite: list
    name: deleting with a negative step
    reason: a list slice with a step cannot be deleted
  - suite: list
    name: huge slice bounds are clamped
    reason: the parts of a slice must fit a machine word
  - suite: list
    name: repr marks a cycle
    reason: repr does not detect cycles, and recurses until RuntimeError
  - suite: list
    name: reverse sorting is stable
    reason: sorting is not stable
  - suite: list
    name: slice assignment takes any iterable
    reason: a list slice can be assigned only a list or a tuple
  - suite: math
    name: an exponential that overflows
    reason: math.exp reports overflow as ValueError
  - suite: math
    name: fsum looks past an apparent tie
    reason: math has no fsum
  - suite: math
    name: fsum refuses opposite infinities
    reason: math has no fsum
  - suite: math
    name: fsum rounds once
    reason: math has no fsum
  - suite: math
    name: hypot neither overflows nor underflows
    reason: math has no hypot
  - suite: math
    name: ldexp with a huge exponent
    reason: the exponent of math.ldexp must fit a machine word
  - suite: math
    name: remainder rounds to even
    reason: math has no remainder
  - suite: math
    name: the logarithm of an int that no float holds
    reason: math.log converts an int to a float first, so a huge one gives infinity
  - suite: memoryview
    name: a negative step reverses
    reason: a memoryview cannot be sliced with a step
  - suite: memoryview
    name: a read-only view hashes as bytes
    reason: a memoryview is never hashable, and raises TypeError
  - suite: memoryview
    name: a released view is unusable
    reason: memoryview has no release, and is no context manager
  - suite: memoryview
    name: a slice remembers the owner
    reason: memoryview has no obj
  - suite: memoryview
    name: a stepped view is not contiguous
    reason: a memoryview cannot be sliced with a step
  - suite: memoryview
    name: a view blocks resizing
    reason: a memoryview does not lock its owner's size
  - suite: memoryview
    name: a writable view is unhashable
    reason: a memoryview is never hashable, and raises TypeError
  - suite: memoryview
    name: cast can add dimensions
    reason: memoryview has no cast
  - suite: memoryview
    name: cast reinterprets the bytes
    reason: memoryview has no cast
  - suite: memoryview
    name: release allows resizing
    reason: memoryview has no release, and is no context manager
  - suite: memoryview
    name: text has no buffer
    reason: str offers its UTF-8 as a buffer, so it is accepted where bytes are needed
  - suite: "min, max and sorted"
    name: a default needs a single iterable
    reason: min accepts a default beside several arguments
  - suite: "min, max and sorted"
    name: sorted is stable
    reason: sorting is not stable
  - suite: "min, max and sorted"
    name: sorted is stable across many runs
    reason: sorting is not stable
  - suite: "min, max and sorted"
    name: sorted keeps equal zeros in their order
    reason: sorting is not stable
  - suite: "min, max and sorted"
    name: sorted stays stable over long runs
    reason: sorting is not stable
  - suite: mutated and deep containers
    name: a deep list is freed without overflow
    reason: 100,000 lists do not fit the default heap of 2 MB
  - suite: mutated and deep containers
    name: a dict that grows stops its iterator
    reason: iterators do not notice a change of size, so the loop fills the heap
  - suite: mutated and deep containers
    name: a list changed while it is sorted is reported
    reason: sort does not notice that the list was changed
  - suite: mutated and deep containers
    name: a reversed iterator survives clearing
    reason: reversed passes on the IndexError of a list that has shrunk
  - suite: mutated and deep containers
    name: a set that grows stops its iterator
    reason: iterators do not notice a change of size, so the loop fills the heap
  - suite: mutated and deep containers
    name: an exhausted list iterator stays exhausted
    reason: an exhausted list iterator goes on when the list grows
  - suite: mutated and deep containers
    name: comparing two cycles raises
    failure: crash
    reason: comparison has no recursion check, so the interpreter crashes
  - suite: mutated and deep containers
    name: recursion through a sort key raises
    reason: there is no RecursionError; deep recursion raises RuntimeError
  - suite: mutated and deep containers
    name: recursion through repr raises
    reason: there is no RecursionError; deep recursion raises RuntimeError
  - suite: naming and binding
    name: a later assignment makes a name local
    reason: there is no UnboundLocalError; an unbound local raises NameError
  - suite: naming and binding
    name: a method skips a class variable for the enclosing one
    reason: a name that a class body assigns hides the enclosing function's from the methods
  - suite: naming and binding
    name: a name deleted in one pass is unbound in the next
    reason: there is no UnboundLocalError; an unbound local raises NameError
  - suite: naming and binding
    name: an unreachable assignment makes a name local
    reason: the body of a constant false condition is dropped before scopes are worked out
  - suite: naming and binding
    name: locals do not survive between calls
    reason: there is no UnboundLocalError; an unbound local raises NameError
  - suite: numeric fast paths
    name: a NaN is found by identity
    reason: containers compare floats by value alone, so a NaN is not found by identity
  - suite: numeric fast paths
    name: a modular inverse may not exist
    reason: pow with a modulus gives 0 for a negative exponent
  - suite: numeric fast paths
    name: fixed notation writes every digit
    reason: fixed notation writes zeros after the digits that a double holds
  - suite: numeric fast paths
    name: float power raises on overflow
    reason: a float power that overflows gives infinity
  - suite: numeric fast paths
    name: repr handles the extremes
    reason: repr of the smallest float has 16 digits, not the fewest that identify it
  - suite: numeric fast paths
    name: round uses the exact binary value
    reason: round scales by a power of ten, which is inexact
  - suite: numeric functions
    name: divmod tries __rdivmod__
    reason: divmod does not try __rdivmod__
  - suite: numeric functions
    name: hex uses __index__
    reason: __index__ is never called
  - suite: numeric functions
    name: pow passes the modulus to __pow__
    reason: pow with three arguments takes only ints
  - suite: numeric functions
    name: round passes no digits when given none
    reason: round does not call __round__
  - suite: numeric functions
    name: round with None gives an int
    reason: round does not take None for the digits
  - suite: numeric functions
    name: sum refuses a text start
    reason: sum accepts a text start
  - suite: numeric literals
    name: a second point takes an attribute
    reason: a second point is read as part of the number
  - suite: numeric literals
    name: a trailing underscore is refused
    reason: underscores are skipped anywhere in a number
  - suite: numeric literals
    name: an underscore cannot precede the point
    reason: underscores are skipped anywhere in a number
  - suite: numeric literals
    name: doubled underscores are refused
    reason: underscores are skipped anywhere in a number
  - suite: open
    name: a missing file is reported
    reason: OSError has no subclasses such as FileNotFoundError
  - suite: open
    name: a mode cannot both read and write anew
    reason: open accepts a mode with both r and w
  - suite: open
    name: binary mode takes no encoding
    reason: open ignores its encoding, in binary mode too
  - suite: open
    name: exclusive creation refuses an existing file
    reason: open does not refuse an existing file in mode x
  - suite: open
    name: text mode translates newlines
    reason: text files do not translate newlines
  - suite: "operands, scopes and frames"
    name: a cell passes through a class
    reason: a name that a class body assigns hides the enclosing function's from the methods
  - suite: "operands, scopes and frames"
    name: a condition asks each operand for its truth once
    reason: tests the value of a conditional or boolean expression again, which the Reference allows
  - suite: "operands, scopes and frames"
    name: a suspended handler is invisible to the caller
    reason: exceptions are not chained, and have no __context__
  - suite: packages
    name: __path__ directs the search for submodules
    reason: a package's __path__ is one string, not a list
  - suite: packages
    name: a module wins over a namespace package
    reason: a folder without __init__.py wins over a module of its name
  - suite: packages
    name: a namespace package spans path entries
    reason: a namespace package is the first matching folder alone
  - suite: printf-style formatting
    name: a escapes non-ASCII
    reason: "% has no a conversion"
  - suite: printf-style formatting
    name: a length modifier is ignored
    reason: "% refuses length modifiers"
  - suite: printf-style formatting
    name: a negative star width aligns left
    reason: "% ignores a negative width given by *"
  - suite: printf-style formatting
    name: bytes interpolate bytes and numbers
    reason: "% on bytes has no b conversion"
  - suite: printf-style formatting
    name: bytes refuse to interpolate text
    reason: "%s on bytes accepts text"
  - suite: printf-style formatting
    name: minus overrides zero
    reason: with both - and 0, % pads on the right with zeros
  - suite: private name mangling
    name: a private name gains the class name
    reason: private names are not mangled
  - suite: private name mangling
    name: attributes of any object are mangled
    reason: private names are not mangled
  - suite: private name mangling
    name: globals are mangled in methods
    reason: private names are not mangled
  - suite: private name mangling
    name: parameters are mangled
    reason: private names are not mangled
  - suite: private name mangling
    name: strings are not mangled
    reason: private names are not mangled
  - suite: private name mangling
    name: the class name loses leading underscores
    reason: private names are not mangled
  - suite: private name mangling
    name: the innermost class is used
    reason: private names are not mangled
  - suite: range
    name: a huge range can be indexed
    reason: the bounds of a range must fit a machine word
  - suite: range
    name: empty ranges are equal
    reason: ranges compare by identity
  - suite: range
    name: index divides by the step
    reason: range has no index
  - suite: range
    name: iteration crosses the machine word
    reason: the bounds of a range must fit a machine word
  - suite: range
    name: one-item ranges hash without their step
    reason: a range is not hashable
  - suite: rich comparison methods
    name: a subclass on the right goes first
    reason: a subclass on the right does not go first
  - suite: rich comparison methods
    name: at-most reflects to __ge__
    reason: ordering comparisons are never reflected
  - suite: rich comparison methods
    name: greater-than reflects to __lt__
    reason: ordering comparisons are never reflected
  - suite: rich comparison methods
    name: reflection applies within one class
    reason: ordering comparisons are never reflected
  - suite: searching and splitting str
    name: find fails past the end
    reason: a start past the end of a string is moved back to its end
  - suite: searching and splitting str
    name: rsplit keeps leading whitespace
    reason: rsplit with a count needs a separator
  - suite: searching and splitting str
    name: rsplit matches from the right
    reason: rsplit without a count matches from the left
  - suite: searching and splitting str
    name: split knows Unicode whitespace
    reason: only ASCII blanks count as whitespace
  - suite: searching and splitting str
    name: splitlines knows rare breaks
    reason: splitlines breaks only at carriage returns and line feeds
  - suite: searching and splitting str
    name: startswith fails past the end
    reason: a start past the end of a string is moved back to its end
  - suite: set and frozenset
    name: a set is looked up as a frozenset
    reason: a set is not looked up as a frozenset
  - suite: set and frozenset
    name: intersection without arguments copies
    reason: set.union and set.intersection take exactly one argument
  - suite: set and frozenset
    name: remove accepts a set for a frozenset
    reason: a set is not looked up as a frozenset
  - suite: set and frozenset
    name: symmetric difference ignores repeats
    reason: symmetric_difference toggles an item each time the iterable gives it
  - suite: set and frozenset
    name: union takes many iterables
    reason: set.union and set.intersection take exactly one argument
  - suite: slice
    name: bounds may be any objects
    reason: slice cannot be called; only a subscript makes one
  - suite: slice
    name: bounds use __index__
    reason: __index__ is never called
  - suite: slice
    name: indices clamps to the length
    reason: slice cannot be called; only a subscript makes one
  - suite: slice
    name: indices of a reversal stops at -1
    reason: slice cannot be called; only a subscript makes one
  - suite: slice
    name: indices refuses a zero step
    reason: slice cannot be called; only a subscript makes one
  - suite: slice
    name: one argument is the stop
    reason: slice cannot be called; only a subscript makes one
  - suite: slice
    name: slices are equal by their parts
    reason: slice cannot be called; only a subscript makes one
  - suite: socket addresses
    name: dotted addresses
    reason: socket has no inet_aton
  - suite: socket addresses
    name: interfaces have a name and an index
    reason: socket has no if_nameindex
  - suite: socket addresses
    name: numeric names need no look-up
    reason: socket has no getnameinfo
  - suite: socket addresses
    name: unknown services and protocols
    reason: socket has no getservbyname
  - suite: sorting with inconsistent comparisons
    name: NaN among numbers and in tuples
    reason: list has no __getitem__ attribute
  - suite: sorting with inconsistent comparisons
    name: sets are only partly ordered
    reason: list has no __getitem__ attribute
  - suite: special method lookup
    name: __call__ may itself be a callable object
    failure: crash
    reason: the interpreter crashes when __call__ is itself an instance with __call__
  - suite: special method lookup
    name: "a class's operators come from its metaclass"
    reason: there are no metaclasses; a class statement takes no keywords
  - suite: special method lookup
    name: a special method may be a descriptor
    reason: a special method is called as it is found, without __get__
  - suite: str.format
    name: a field reads attributes
    reason: a replacement field cannot take an attribute or an index
  - suite: str.format
    name: a negative index is text
    reason: a replacement field cannot take an attribute or an index
  - suite: str.format
    name: an index of digits is an int
    reason: a replacement field cannot take an attribute or an index
  - suite: str.format
    name: format_map honours __missing__
    reason: str has no format_map
  - suite: string and bytes literals
    name: a character can be named
    reason: \N escapes are not implemented
  - suite: string and bytes literals
    name: a character name may be an alias
    reason: \N escapes are not implemented
  - suite: string and bytes literals
    name: an unknown character name is refused
    reason: \N escapes are not implemented
  - suite: string and bytes literals
    name: bytes hold only ASCII source characters
    reason: a bytes literal may hold characters outside ASCII
  - suite: string and bytes literals
    name: raw bytes prefixes take either order and case
    reason: string prefixes must be in lower case
  - suite: string and bytes literals
    name: the u prefix changes nothing
    reason: string prefixes must be in lower case
  - suite: struct
    name: half precision overflows
    reason: packing half precision does not report overflow
  - suite: struct
    name: half precision rounds to even
    reason: packing half precision rounds a tie up
  - suite: struct
    name: only native layout is aligned
    reason: struct has no = prefix
  - suite: struct
    name: records one after another
    reason: struct has no iter_unpack
  - suite: struct
    name: strings are cut and padded
    reason: struct has no p code
  - suite: subclasses of built-in types
    name: a built-in type takes no new attributes
    reason: setting an attribute of a built-in type raises AttributeError
  - suite: subclasses of built-in types
    name: a str subclass on the right takes over formatting
    reason: str % does not try a subclass's __rmod__ first
  - suite: subclasses of built-in types
    name: an f-string honours a str subclass
    reason: formatting never calls __format__
  - suite: subclasses of built-in types
    name: an immutable value is fixed by __new__
    reason: built-in types have no __new__ attribute
  - suite: subclasses of built-in types
    name: an operator method declines a foreign operand
    reason: built-in types do not show their special methods as attributes
  - suite: subclasses of built-in types
    name: bool cannot be subclassed
    reason: bool can be subclassed
  - suite: subclasses of built-in types
    name: dict.__init__ keeps the contents
    reason: built-in types do not show their special methods as attributes
  - suite: subclasses of built-in types
    name: from_bytes makes the subclass
    reason: int.from_bytes gives an int for any subclass
  - suite: subclasses of built-in types
    name: fromkeys makes the subclass
    reason: dict.fromkeys gives a dict for any subclass
  - suite: subclasses of built-in types
    name: inherited arithmetic gives the base type
    reason: int arithmetic refuses an instance of a subclass as its right operand
  - suite: subclasses of built-in types
    name: int arithmetic drops the subclass
    reason: int arithmetic refuses an instance of a subclass as its right operand
  - suite: subclasses of built-in types
    name: list.__init__ replaces the contents
    reason: built-in types do not show their special methods as attributes
  - suite: suspending in the middle of a statement
    name: every generator in a chain of delegates is running
    reason: generators have no gi_running
  - suite: text across widths and codecs
    name: a surrogate has no case
    reason: str has no casefold
  - suite: text across widths and codecs
    name: an extended slice without the wide character
    reason: a string cannot be sliced with a step
  - suite: text across widths and codecs
    name: surrogateescape stops at what it cannot carry
    reason: there is only UnicodeError, without its subclasses or their details
  - suite: text across widths and codecs
    name: title case of a ligature and of a Greek letter
    reason: str has no title
  - suite: text across widths and codecs
    name: true division of big ints rounds once
    reason: true division converts both ints to floats first, so big ones become infinity
  - suite: text across widths and codecs
    name: zeros that pad are grouped too
    reason: the zeros that pad a float are grouped in the wrong places
  - suite: "text, input and output functions"
    name: ascii escapes a custom repr
    reason: there is no ascii built-in
  - suite: "text, input and output functions"
    name: ascii uses the shortest escape
    reason: there is no ascii built-in
  - suite: "text, input and output functions"
    name: breakpoint passes its arguments to the hook
    reason: there is no breakpoint built-in, and sys takes no new attributes
  - suite: "text, input and output functions"
    name: format needs text from __format__
    reason: there is no format built-in
  - suite: "text, input and output functions"
    name: format passes an empty specification
    reason: there is no format built-in
  - suite: "text, input and output functions"
    name: print flushes on request
    reason: print takes no flush argument
  - suite: "text, input and output functions"
    name: print takes None for the defaults
    reason: print writes only to native streams, not to any object with a write method
  - suite: "text, input and output functions"
    name: print writes sep and end to any file
    reason: print writes only to native streams, not to any object with a write method
  - suite: "text, input and output functions"
    name: repr needs text from __repr__
    reason: repr converts any result of __repr__ to text
  - suite: the del statement
    name: a built-in cannot be deleted as a global
    reason: deleting an unbound global raises KeyError
  - suite: the del statement
    name: an extended slice can be deleted
    reason: a list slice with a step cannot be deleted
  - suite: the del statement
    name: an unbound name cannot be deleted
    reason: deleting an unbound global raises KeyError
  - suite: the del statement
    name: target lists nest
    reason: del refuses a list of targets
  - suite: the format specification
    name: a complex formats both parts
    reason: a complex takes no format type
  - suite: the format specification
    name: a point needs a precision
    reason: a point without a precision is accepted
  - suite: the format specification
    name: alternate f keeps the point
    reason: the alternate form is ignored for floats
  - suite: the format specification
    name: alternate g keeps zeros
    reason: the alternate form is ignored for floats
  - suite: the format specification
    name: an alignment character can be the fill
    reason: an alignment character cannot be the fill
  - suite: the format specification
    name: an int takes no precision
    reason: a precision is accepted for an int
  - suite: the format specification
    name: commas do not group hex digits
    reason: a comma is accepted with the type x
  - suite: the format specification
    name: f rounds the exact value
    reason: fixed notation rounds an exact half up, not to even
  - suite: the format specification
    name: grouping leaves the fraction alone
    reason: a comma does not group the digits of a float
  - suite: the format specification
    name: no type keeps a digit after the point
    reason: a float with a precision and no type is formatted as g, without ".0"
  - suite: the format specification
    name: text takes no sign
    reason: a sign is accepted for text
  - suite: the format specification
    name: the fill may be any character
    reason: the fill must be an ASCII character
  - suite: the global and nonlocal statements
    name: global does not reach into exec
    reason: exec in a function assigns to the globals
  - suite: the if and while statements
    name: a dead branch must still compile
    reason: the body of a constant false condition is dropped without being checked
  - suite: the if and while statements
    name: a suite cannot be empty
    reason: a missing indented block raises plain SyntaxError
  - suite: the if and while statements
    name: break cannot cross a function
    reason: the body of a constant false condition is dropped without being checked
  - suite: the if and while statements
    name: continue cannot cross a class
    reason: the body of a constant false condition is dropped without being checked
  - suite: the import statement
    name: a trailing comma needs parentheses
    reason: a trailing comma is accepted without parentheses
  - suite: the import statement
    name: star loads submodules listed in __all__
    reason: a star import does not load the submodules in __all__
  - suite: the order of sets
    name: the fifth item grows the table
    reason: the table of a set has other sizes
  - suite: the raise statement
    name: a bare raise works in a called function
    reason: a bare raise sees only the handlers of its own frame
  - suite: the raise statement
    name: a cause must be an exception
    reason: raise ignores what follows from
  - suite: the raise statement
    name: a finished handler leaves no context
    reason: exceptions are not chained, and have no __context__
  - suite: the raise statement
    name: an exception is not its own context
    reason: exceptions are not chained, and have no __context__
  - suite: the raise statement
    name: from None suppresses but keeps the context
    reason: exceptions are not chained, and have no __context__
  - suite: the raise statement
    name: from instantiates a class as the cause
    reason: exceptions are not chained, and have no __cause__
  - suite: the raise statement
    name: raising in finally sets the context
    reason: exceptions are not chained, and have no __context__
  - suite: the return statement
    name: an asynchronous generator cannot return a value
    reason: there are no asynchronous generators, so a return value is accepted
  - suite: the standard type hierarchy
    name: a slice computes indices for a length
    reason: slice cannot be called; only a subscript makes one
  - suite: the standard type hierarchy
    name: booleans act as integers but print as words
    reason: bool is no subclass of int, and its bitwise operators give ints
  - suite: the standard type hierarchy
    name: "replacing a value keeps the key's place"
    reason: dicts keep hash order, not insertion order
  - suite: the standard type hierarchy
    name: slice attributes are read-only
    reason: slice cannot be called; only a subscript makes one
  - suite: the try statement
    name: "the handler's name is unbound after break"
    reason: there is no UnboundLocalError; an unbound local raises NameError
  - suite: the with statement
    name: "__exit__ gets the type, value and traceback"
    reason: there are no traceback objects, and so no __traceback__
  - suite: the with statement
    name: "an error in __exit__ has the body's as context"
    reason: exceptions are not chained, and have no __context__
  - suite: truth testing in conditions
    name: "a list subclass's __len__ decides its truth"
    reason: a list subclass takes its truth from the list, not from its own __len__
  - suite: user-defined functions
    name: __module__ comes from the globals
    reason: functions have no __module__
  - suite: user-defined functions
    name: a cell can be written
    reason: functions have no __closure__
  - suite: user-defined functions
    name: a frame links to its caller
    reason: there are no traceback objects, and so no __traceback__
  - suite: user-defined functions
    name: a traceback runs from the handler to the raise
    reason: there are no traceback objects, and so no __traceback__
  - suite: user-defined functions
    name: absent defaults and closure are None
    reason: functions have no __defaults__
  - suite: user-defined functions
    name: changed __kwdefaults__ affect calls
    reason: functions have no __kwdefaults__
  - suite: user-defined functions
    name: code flags mark star parameters and generators
    reason: functions have no __code__
  - suite: user-defined functions
    name: code names cell and free variables
    reason: functions have no __code__
  - suite: user-defined functions
    name: functions take attributes
    reason: functions take no attributes
  - suite: user-defined functions
    name: new __code__ affects calls
    reason: functions have no __code__
  - suite: user-defined functions
    name: new __defaults__ affect calls
    reason: functions have no __defaults__
  - suite: user-defined functions
    name: only a leading string is the docstring
    reason: docstrings are dropped, and there is no __doc__
  - suite: user-defined functions
    name: the qualified name shows enclosing scopes
    reason: functions have no __qualname__
  - suite: what a warm call, slice or unpacking loop must still do
    name: a warm call of a built-in class method takes a subclass
    reason: dict.fromkeys always gives a dict
  - suite: what a warm call, slice or unpacking loop must still do
    name: a warm operator on two built-in types still asks a subclass first
    reason: += on a list does not ask the right operand
  - suite: what a warm loop, operator or call must still do
    name: a subclass's reflected method goes first at a warm operator
    reason: a subclass on the right does not go first
  - suite: what a warm loop, operator or call must still do
    name: a warm comparison that is declined is mirrored
    reason: ordering comparisons are never reflected
  - suite: what a warm loop, operator or call must still do
    name: a warm range loop crosses the size of a machine word
    reason: the bounds of a range must fit a machine word
  - suite: where a built-in's quick way ends
    name: a long sort is stable in both directions
    reason: sorting is not stable
  - suite: where a built-in's quick way ends
    name: decimal rounding follows the exact binary value
    reason: fixed notation rounds an exact half up, and round scales by a power of ten, which is inexact
  - suite: where a subclass of str survives
    name: a field that is the whole result
    reason: printing a subclass whose __str__ returns itself recurses without end
  - suite: where a subclass of str survives
    name: a text that formatting leaves as it is
    reason: str has no format_map
  - suite: where a subclass of str survives
    name: a text that has no separator
    reason: a result is always a plain str
  - suite: where a subclass of str survives
    name: an attribute's name is matched by its own equality
    reason: an attribute name cannot be a subclass of str
  - suite: yield expressions
    name: an unreachable yield still makes a generator
    reason: the body of a constant false condition is dropped, with its yield
  - suite: __slots__
    name: __dict__ cannot be listed when a base has one
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: __slots__
    name: a base with empty slots mixes with any other
    python: "==3.4"
    failure: wrong-answer
    reason: gives True instead of False
  - suite: __slots__
    name: a class attribute is read-only without a __dict__
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of AttributeError
  - suite: __slots__
    name: a slot is a descriptor of the class
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute 'a'"
  - suite: __slots__
    name: a slot is not stored in __dict__
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: __slots__
    name: "a slot's descriptor refuses another class's instance"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute 'a'"
  - suite: __slots__
    name: "a slot's name must be an identifier"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: __slots__
    name: "a slot's name must be text"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: __slots__
    name: "a subclass's attribute hides a slot"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of AttributeError
  - suite: __slots__
    name: an int subclass takes no slots
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: __slots__
    name: changing __slots__ later adds nothing
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of AttributeError
  - suite: annotated assignment statements
    name: a list cannot be annotated
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: annotated assignment statements
    name: a module records its annotations
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'm' has no attribute '__annotations__'"
  - suite: annotated assignment statements
    name: a nonlocal name cannot be annotated
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: annotated assignment statements
    name: a parenthesised name without a value is not made local
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: annotated assignment statements
    name: "an attribute's annotation is not recorded"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute '__annotations__'"
  - suite: annotated assignment statements
    name: an item without a value is neither read nor stored
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of index
  - suite: annotated assignment statements
    name: the annotation of an attribute is evaluated
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of evaluated
  - suite: annotated assignment statements
    name: the value is bound before the annotation is evaluated
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of 1
  - suite: assignment statements
    name: an empty target refuses an item
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: can't assign to expression"
  - suite: assignment statements
    name: the value may be a bare starred tuple
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: *x must be assignment target"
  - suite: async for and async with
    name: StopAsyncIteration from the body is not caught
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__aiter__'"
  - suite: async for and async with
    name: __aiter__ is called once and not awaited
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: async for and async with
    name: __anext__ may return any awaitable
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: async for and async with
    name: a failing target reaches __aexit__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'int' object isn't iterable"
  - suite: async for and async with
    name: a missing __aexit__ is found before __aenter__ runs
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: async for and async with
    name: a plain for refuses an asynchronous iterator
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: async for and async with
    name: a returned value waits while __aexit__ is suspended
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: async for and async with
    name: a throw into a suspended __aexit__ does not call it again
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: async for and async with
    name: "an error in __aexit__ has the body's as context"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'OSError' object has no attribute '__context__'"
  - suite: async for and async with
    name: another exception from __anext__ skips else
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__aiter__'"
  - suite: async for and async with
    name: break skips else and leaves the iterator open
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__aiter__'"
  - suite: async for and async with
    name: closing the coroutine reaches __aexit__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: async for and async with
    name: continue asks for the next item
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__aiter__'"
  - suite: async for and async with
    name: else sees no exception
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__aiter__'"
  - suite: async for and async with
    name: the target of async for unpacks
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__aiter__'"
  - suite: asynchronous comprehensions
    name: StopAsyncIteration from the element is not caught
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: asynchronous comprehensions
    name: a half-built list survives suspension
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: 'await' outside function"
  - suite: asynchronous comprehensions
    name: a plain for may follow async for
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: asynchronous comprehensions
    name: a set and a dict may be built with async for
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: asynchronous comprehensions
    name: an asynchronous generator expression needs no coroutine
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: asynchronous comprehensions
    name: async for may follow a plain for
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: asynchronous comprehensions
    name: await in a later iterable makes a generator expression asynchronous
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: 'await' outside function"
  - suite: asynchronous comprehensions
    name: the element and the condition may await
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: 'await' outside function"
  - suite: asynchronous comprehensions
    name: the target of async for does not leak
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: asynchronous generators
    name: a new one accepts only None
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'asend'"
  - suite: asynchronous generators
    name: a throw into a step raises at its await
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: a yielded tuple stays whole
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: aclose does nothing until it is awaited
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: aclose of a finished one is harmless
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'aclose'"
  - suite: asynchronous generators
    name: aclose of a new one skips its body
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'aclose'"
  - suite: asynchronous generators
    name: aclose passes on another exception
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: an await passes through and a yield does not
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: an escaping StopIteration becomes RuntimeError
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: an exception ends it
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: athrow gives the next yielded value
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: athrow into a new one skips its body
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'athrow'"
  - suite: asynchronous generators
    name: finally may await during aclose
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: it is its own asynchronous iterator
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__aiter__'"
  - suite: asynchronous generators
    name: it is not awaitable
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: asynchronous generators
    name: nothing runs until the step is awaited
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: return None counts as returning a value
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: asynchronous generators
    name: returning after athrow raises StopAsyncIteration
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__anext__'"
  - suite: asynchronous generators
    name: the first-iteration hook is called once
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'set_asyncgen_hooks'"
  - suite: attribute and introspection functions
    name: dir lists slots
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: attribute and introspection functions
    name: dir refuses a result that is not iterable
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: attribute and introspection functions
    name: getattr takes a subclass of str
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'S' object to str implicitly"
  - suite: attribute and introspection functions
    name: hasattr is false for an unset slot
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (False, False) instead of (False, True)"
  - suite: attribute and introspection functions
    name: locals in a function is refreshed by the next call
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: attribute and introspection functions
    name: "locals shows a cell's value, not the cell"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives {'f': <function f at 0x7fb00cfdee20>, '__name__': '__main__', '__file__': '<stdin>'} instead of {'a': 1}"
  - suite: attribute and introspection functions
    name: vars honours a property called __dict__
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: augmented assignment statements
    name: each operator has its in-place method
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __mul__: 'C', 'list'"
  - suite: basic customization
    name: __eq__ added later leaves the class hashable
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported type for __hash__: 'C'"
  - suite: basic customization
    name: a class without __init__ or __new__ takes no arguments
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: basic customization
    name: a negative length fails a truth test
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: basic customization
    name: a subclass can take its hash back
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'object' has no attribute '__hash__'"
  - suite: basic customization
    name: overriding __eq__ drops an inherited __hash__
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: bool
    name: an in-place bitwise operator keeps a bool
    python: "==3.4"
    failure: wrong-answer
    reason: gives 0 instead of False
  - suite: bool
    name: its parts are ints
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bool' object has no attribute 'real'"
  - suite: bool
    name: rounding gives an int
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (1, 1.0) instead of (1, 1)"
  - suite: building and transforming str
    name: a lone sigma is not final
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'Σ' instead of 'σ'"
  - suite: building and transforming str
    name: a negative width pads nothing
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'rjust'"
  - suite: building and transforming str
    name: a tab at a tab stop is a full width
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'expandtabs'"
  - suite: building and transforming str
    name: a wide fill widens the text
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'ljust'"
  - suite: building and transforming str
    name: capitalize does not look past the first character
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'capitalize'"
  - suite: building and transforming str
    name: capitalize lowers the rest
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'capitalize'"
  - suite: building and transforming str
    name: case mapping reaches the astral planes
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: building and transforming str
    name: "center puts the odd fill by the width's parity"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 3 were given"
  - suite: building and transforming str
    name: expandtabs defaults to eight columns
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'expandtabs'"
  - suite: building and transforming str
    name: expandtabs restarts after a carriage return
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'expandtabs'"
  - suite: building and transforming str
    name: lower may lengthen
    python: "==3.4"
    failure: wrong-answer
    reason: gives 1 instead of 2
  - suite: building and transforming str
    name: maketrans lets deletion win
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'translate'"
  - suite: building and transforming str
    name: maketrans refuses a longer key
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'str' has no attribute 'maketrans'"
  - suite: building and transforming str
    name: strip takes None for whitespace
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'NoneType' object to str implicitly"
  - suite: building and transforming str
    name: swapcase does not round-trip
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'swapcase'"
  - suite: building and transforming str
    name: title expands a ligature
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'title'"
  - suite: building and transforming str
    name: title restarts after a digit
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'title'"
  - suite: building and transforming str
    name: translate does not map its own results
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'translate'"
  - suite: building and transforming str
    name: translate refuses a result of another type
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'translate'"
  - suite: building and transforming str
    name: translate refuses a result outside Unicode
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'translate'"
  - suite: building and transforming str
    name: translate takes a sequence as its table
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'translate'"
  - suite: building and transforming str
    name: upper may leave Latin-1
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: building and transforming str
    name: zfill moves only the first sign
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'zfill'"
  - suite: building and transforming str
    name: zfill of nothing is all zeros
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'zfill'"
  - suite: built-in iterators
    name: StopIteration from a callable ends its iterator
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 1 positional arguments but 2 were given"
  - suite: built-in iterators
    name: "a dict's iterator gives a value that was replaced ahead of it"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'a' instead of 'c'"
  - suite: built-in iterators
    name: "a dict's iterator hints what is left"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: "a dict's iterator notes the size when it is made"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of RuntimeError
  - suite: built-in iterators
    name: "a dict's iterator refuses a dict that grew"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of RuntimeError
  - suite: built-in iterators
    name: "a dict's iterator refuses a dict that shrank"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of RuntimeError
  - suite: built-in iterators
    name: "a dict's iterator that failed fails again though the size is restored"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives nothing instead of RuntimeError: dictionary changed size during iteration"
  - suite: built-in iterators
    name: a finished bytearray iterator stays finished
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [1] instead of []"
  - suite: built-in iterators
    name: a finished dict iterator ignores later changes
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [1] instead of []"
  - suite: built-in iterators
    name: a hint must be an integer
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: built-in iterators
    name: "a huge range's iterator hints a huge number"
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: built-in iterators
    name: "a list's iterator hints what is left"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: "a list's iterator hints zero for a list that shrank past it"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: a negative hint is an error
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: built-in iterators
    name: "a range's iterator hints by its step"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: "a reversed list's iterator hints what is left"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'reversed' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: a sentinel is matched by identity first
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 1 positional arguments but 2 were given"
  - suite: built-in iterators
    name: "a set's iterator hints what is left"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: "a set's iterator refuses a set that grew"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of RuntimeError
  - suite: built-in iterators
    name: "a string's iterator hints characters, not bytes"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: an IndexError ends reversed early
    python: "==3.4"
    failure: exception
    reason: "raises IndexError: list index out of range"
  - suite: built-in iterators
    name: an error from a callable does not end its iterator
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 1 positional arguments but 2 were given"
  - suite: built-in iterators
    name: enumerate can be subclassed
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [(0, 'a')] instead of [('a', 0)]"
  - suite: built-in iterators
    name: enumerate takes a start by __index__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to int"
  - suite: built-in iterators
    name: iteration by __getitem__ hints from __len__
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: iteration by __getitem__ without a length gives no hint
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'iterator' object has no attribute '__length_hint__'"
  - suite: built-in iterators
    name: reversed hints what is left of a tuple
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'reversed' object has no attribute '__length_hint__'"
  - suite: bytearray
    name: "*= works in place"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __mul__: 'bytearray', 'int'"
  - suite: bytearray
    name: "+= takes no list"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: bytearray
    name: __init__ replaces the contents
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute '__init__'"
  - suite: bytearray
    name: a copy is independent
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'copy'"
  - suite: bytearray
    name: a failed extend adds nothing
    python: "==3.4"
    failure: wrong-answer
    reason: "gives nothing instead of bytearray(b'a')"
  - suite: bytearray
    name: a negative item is refused
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: bytearray
    name: a negative step deletes the right bytes
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'bytearray' object doesn't support item deletion"
  - suite: bytearray
    name: a refused pop leaves the bytes
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'BufferError' isn't defined"
  - suite: bytearray
    name: a reversed slice can be assigned its owner
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: bytearray
    name: a slice cannot be assigned text
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: array/bytes required on right side"
  - suite: bytearray
    name: a stepped slice needs an equal length
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: bytearray
    name: a stepped slice that is assigned nothing is deleted
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: bytearray
    name: a view blocks clear
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'clear'"
  - suite: bytearray
    name: a view blocks deletion
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'bytearray' object doesn't support item deletion"
  - suite: bytearray
    name: an item can be deleted by a negative index
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'bytearray' object doesn't support item deletion"
  - suite: bytearray
    name: deleting from the front and appending keep the order
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'bytearray' object doesn't support item deletion"
  - suite: bytearray
    name: every view must be released before resizing
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'release'"
  - suite: bytearray
    name: insert clamps its position
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'insert'"
  - suite: bytearray
    name: insert counts a negative from the end
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'insert'"
  - suite: bytearray
    name: insert refuses 256
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'insert'"
  - suite: bytearray
    name: pop of an empty one raises
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'pop'"
  - suite: bytearray
    name: pop takes an index
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'pop'"
  - suite: bytearray
    name: remove takes the first match
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytearray' object has no attribute 'remove'"
  - suite: bytearray
    name: repetition in place by zero empties it
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __mul__: 'bytearray', 'int'"
  - suite: bytearray
    name: repr names a subclass
    python: "==3.4"
    failure: wrong-answer
    reason: "gives bytearray(b'a') instead of B(b'a')"
  - suite: bytes
    name: __bytes__ comes before __index__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'C' object isn't iterable"
  - suite: bytes
    name: a size may come from __index__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'C' object isn't iterable"
  - suite: bytes
    name: a stepped slice gives bytes
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: bytes
    name: an encoding needs text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: bytes
    name: an encoding takes an error handler
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: bytes
    name: an error handler alone is refused
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: keyword argument(s) not implemented - use normal args instead"
  - suite: bytes
    name: an item may come from __index__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to int"
  - suite: bytes
    name: bytes have no isdecimal or format
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (False, True) instead of (False, False)"
  - suite: bytes
    name: bytes have no order against text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: bytes
    name: capitalize and swapcase leave high bytes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'capitalize'"
  - suite: bytes
    name: center takes a bytearray as its fill
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 3 were given"
  - suite: bytes
    name: decode takes its arguments by keyword
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: bytes
    name: expandtabs counts bytes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'expandtabs'"
  - suite: bytes
    name: in refuses an int past 255
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: bytes
    name: in refuses text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: bytes
    name: isascii stops at 127
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'isascii'"
  - suite: bytes
    name: istitle needs a cased byte
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'istitle'"
  - suite: bytes
    name: maketrans needs equal lengths
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'bytes' has no attribute 'maketrans'"
  - suite: bytes
    name: replace takes buffers
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'memoryview' object to str implicitly"
  - suite: bytes
    name: rsplit without a separator keeps the left part whole
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: rsplit(None,n)"
  - suite: bytes
    name: split takes a buffer as its separator
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'bytearray' object to str implicitly"
  - suite: bytes
    name: startswith takes a tuple of buffers
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'bytearray' object to str implicitly"
  - suite: bytes
    name: title treats a high byte as a break
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'title'"
  - suite: bytes
    name: translate deletes before it maps
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'translate'"
  - suite: bytes
    name: translate takes delete by keyword
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'translate'"
  - suite: bytes
    name: zfill pads after the sign
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bytes' object has no attribute 'zfill'"
  - suite: calls
    name: a bare generator argument takes no trailing comma
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'f' isn't defined"
  - suite: calls
    name: a double star refuses pairs
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'list' object has no attribute 'keys'"
  - suite: calls
    name: a key may be a subclass of str
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'Text' object to str implicitly"
  - suite: calls
    name: a keyword before a star can collide with it
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: * arg after kwarg"
  - suite: calls
    name: a keyword may follow a double star
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ['b', 'c', 'a'] instead of ['a', 'b', 'c']"
  - suite: calls
    name: a starred argument is evaluated before a keyword written earlier
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: * arg after kwarg"
  - suite: class definitions
    name: a bare generator expression is no base
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'generator' instances"
  - suite: class definitions
    name: a base may be the old meaning of the name
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute '__mro__'"
  - suite: class definitions
    name: a class in a function is qualified by locals
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'C' instead of 'f.<locals>.C'"
  - suite: class definitions
    name: a repeated class keyword is refused
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: class definitions
    name: "decorators, bases, keywords and the body run in that order"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: class definitions
    name: the body starts with its module and qualified name
    python: "==3.4"
    failure: wrong-answer
    reason: gives __main__ B instead of __main__ A.B
  - suite: class definitions
    name: the metaclass may come from a double star
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: classes and instances
    name: __class__ must be a class
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: classes and instances
    name: __dict__ must be a dict
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: classes and instances
    name: __mro__ is read-only
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of AttributeError
  - suite: classes and instances
    name: __subclasses__ lists only direct subclasses
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'A' has no attribute '__subclasses__'"
  - suite: classes and instances
    name: a base cannot precede its subclass
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: classes and instances
    name: a class can change its metaclass
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: classes and instances
    name: "a class's __dict__ follows later assignments"
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: a"
  - suite: classes and instances
    name: "a class's name must be text"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: classes and instances
    name: a new __class__ keeps the attributes and changes the operators
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: object of type 'A' has no len()"
  - suite: classes and instances
    name: a new name leaves the qualified name
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ('C', 'C') instead of ('D', 'C')"
  - suite: classes and instances
    name: a refused change of bases changes nothing
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of True
  - suite: classes and instances
    name: an attribute set again after deletion goes last
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: classes and instances
    name: an int cannot change its class
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__class__'"
  - suite: classes and instances
    name: bases cannot be empty
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: classes and instances
    name: bases cannot form a cycle
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: classes and instances
    name: each instance keeps its own order of attributes
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: classes and instances
    name: new bases reach subclasses
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute 'a'"
  - suite: classes and instances
    name: "the order keeps each base's own order"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'F' has no attribute '__mro__'"
  - suite: classes and instances
    name: two instances can share a __dict__
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute 'x'"
  - suite: classifying str
    name: DEL is ASCII but not printable
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'isascii'"
  - suite: classifying str
    name: a Roman numeral is numeric and cased but not alphabetic
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'isnumeric'"
  - suite: classifying str
    name: a no-break space is a space
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: classifying str
    name: a private-use character is not printable
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'isprintable'"
  - suite: classifying str
    name: a sign or a point is no digit
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'isnumeric'"
  - suite: classifying str
    name: a title-case letter is neither upper nor lower
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'istitle'"
  - suite: code objects
    name: "a comprehension's variable is no free variable of its lambda's owner"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: code objects
    name: a coroutine and an asynchronous generator have their own flags
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__code__'"
  - suite: code objects
    name: a declared global is no local
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: code objects
    name: a finished generator keeps its code
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'gi_code'"
  - suite: code objects
    name: "a function's annotations must be a dict"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__annotations__'"
  - suite: code objects
    name: "a function's code must be a code object"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: code objects
    name: "a function's dict can be replaced but not deleted"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__dict__'"
  - suite: code objects
    name: a generator can be renamed
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__name__'"
  - suite: code objects
    name: "a generator's name must be text"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__name__'"
  - suite: code objects
    name: a method that uses super has __class__ free
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: code objects
    name: "a module's code has a placeholder name and no parameters"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'code' object has no attribute 'co_name'"
  - suite: code objects
    name: a variable that passes through is free in the middle function
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__code__'"
  - suite: code objects
    name: an empty cell orders first
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__closure__'"
  - suite: code objects
    name: cells compare by their contents
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__closure__'"
  - suite: code objects
    name: "deleting a function's defaults makes them None"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: code objects
    name: equal code hashes alike
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: code objects
    name: "eval runs a function's code"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: code objects
    name: nested code is among the constants
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'code' object has no attribute 'co_consts'"
  - suite: code objects
    name: repr of a function uses its qualified name
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__qualname__'"
  - suite: code objects
    name: surplus defaults are dropped from the left
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: code objects
    name: the function type takes a name and defaults
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: code objects
    name: the function type takes only cells as its closure
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__code__'"
  - suite: comparisons
    name: a complex equals an int exactly
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (True, True) instead of (True, False)"
  - suite: comparisons
    name: a range is unequal to its list
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (False, False) instead of (False, True)"
  - suite: comparisons
    name: dict values are compared by identity first
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: comparisons
    name: infinity exceeds every integer
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: comparisons
    name: membership by iteration takes identity for equality
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: comparisons
    name: sequences order by the result for their first unequal items
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __gt__: 'C', 'C'"
  - suite: "compile, eval, exec and __import__"
    name: __import__ gives the top package without a list of names
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: "compile, eval, exec and __import__"
    name: __import__ needs text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: "compile, eval, exec and __import__"
    name: __import__ refuses a negative level
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: "compile, eval, exec and __import__"
    name: a class statement needs __build_class__ among the built-ins
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of NameError
  - suite: "compile, eval, exec and __import__"
    name: a relative __import__ takes its package from the globals
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: __name__"
  - suite: "compile, eval, exec and __import__"
    name: a subclass of dict as locals is asked for missing names
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: "compile, eval, exec and __import__"
    name: compile refuses an optimisation level of 3
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: "compile, eval, exec and __import__"
    name: compile refuses unknown flags
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: "compile, eval, exec and __import__"
    name: compile takes a file name as bytes
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'bytes' object to str implicitly"
  - suite: "compile, eval, exec and __import__"
    name: compile takes its arguments by keyword
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: "compile, eval, exec and __import__"
    name: eval allows newlines around the expression
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: "compile, eval, exec and __import__"
    name: "exec returns None for an expression's code"
    python: "==3.4"
    failure: wrong-answer
    reason: gives 1 instead of None
  - suite: "compile, eval, exec and __import__"
    name: exec sets __doc__ from a leading string
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: __doc__"
  - suite: "compile, eval, exec and __import__"
    name: optimisation level 1 keeps docstrings
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: "compile, eval, exec and __import__"
    name: optimisation makes __debug__ false
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: "compile, eval, exec and __import__"
    name: the built-ins may be given as a module
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: "compile, eval, exec and __import__"
    name: the file name reaches nested code
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: complex
    name: a huge int overflows as a part
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: complex
    name: a negative integer power inverts
    python: "==3.4"
    failure: wrong-answer
    reason: gives (-0.25-3.061616997868383e-17j) instead of (-0.25-0j)
  - suite: complex
    name: a power that overflows raises
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: complex
    name: abs of an infinite part beats NaN
    python: "==3.4"
    failure: wrong-answer
    reason: gives nan instead of inf
  - suite: complex
    name: abs overflows with an error
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: complex
    name: division avoids intermediate overflow
    python: "==3.4"
    failure: wrong-answer
    reason: gives 0j instead of (1+0j)
  - suite: complex
    name: parsing allows spaces inside the parentheses
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid syntax for number"
  - suite: complex
    name: repr keeps a negative zero real part
    python: "==3.4"
    failure: wrong-answer
    reason: gives 1j instead of (-0+1j)
  - suite: complex
    name: the parts may be keywords
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: complex
    name: there is no modulus
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: pow() with 3 arguments requires integers"
  - suite: complex
    name: two arguments keep the signs of zeros
    python: "==3.4"
    failure: wrong-answer
    reason: gives 0j instead of (-0-0j)
  - suite: complex
    name: two arguments make the parts
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: comprehensions and generator expressions
    name: a later target is local from the start
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: comprehensions and generator expressions
    name: an unbound local stays unbound after serving as a target
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: constant expressions
    name: a constant format takes a starred tuple
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: *x must be assignment target"
  - suite: constant expressions
    name: a constant format with a tuple converts each item
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: unsupported format character 'a' (0x61) at index 7"
  - suite: constant expressions
    name: a huge constant in dead code costs nothing
    python: "==3.4"
    failure: timeout
    reason: still running after 10 s
  - suite: constant expressions
    name: an assignment in a dead branch of while makes a local
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of UnboundLocalError
  - suite: constant expressions
    name: the signs of complex zeros stay apart
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [0j, -0j, 0j] instead of [0j, (-0-0j), 0j]"
  - suite: coroutine objects
    name: __await__ gives an iterator over the suspensions
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__await__'"
  - suite: coroutine objects
    name: a closed coroutine cannot be resumed
    python: "==3.4"
    failure: exception
    reason: "raises StopIteration:"
  - suite: coroutine objects
    name: "a coroutine has its function's names"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__name__'"
  - suite: coroutine objects
    name: a coroutine has no __next__
    python: "==3.4"
    failure: exception
    reason: "raises StopIteration:"
  - suite: coroutine objects
    name: a coroutine that another awaits cannot be awaited
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutine objects
    name: a finished coroutine cannot be resumed
    python: "==3.4"
    failure: exception
    reason: "raises StopIteration:"
  - suite: coroutine objects
    name: a finished coroutine has no frame
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'cr_frame'"
  - suite: coroutine objects
    name: a finished coroutine refuses throw
    python: "==3.4"
    failure: exception
    reason: "raises StopIteration:"
  - suite: coroutine objects
    name: an await that does not suspend is allowed during close
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutine objects
    name: close runs finally clauses from the inside out
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutine objects
    name: cr_await is what the coroutine waits for
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'cr_await'"
  - suite: coroutine objects
    name: cr_running is true only inside
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'cr_running'"
  - suite: coroutine objects
    name: send reaches the innermost awaitable
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutine objects
    name: suspending during close is an error
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutine objects
    name: the iterator of __await__ passes on throw
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__await__'"
  - suite: coroutine objects
    name: throw past an iterator without throw raises at the await
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'A' object isn't iterable"
  - suite: coroutine objects
    name: throw reaches the innermost coroutine first
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutine objects
    name: throw returns what the awaitable yields next
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'A' object isn't iterable"
  - suite: coroutines
    name: __await__ is called for each await
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'A' object isn't iterable"
  - suite: coroutines
    name: "__await__ may return a coroutine's own iterator"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'A' object isn't iterable"
  - suite: coroutines
    name: __await__ may return any iterator
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'A' object isn't iterable"
  - suite: coroutines
    name: a body without await still makes a coroutine
    python: "==3.4"
    failure: wrong-answer
    reason: gives generator instead of coroutine
  - suite: coroutines
    name: a handled exception survives an await
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutines
    name: a plain generator cannot delegate to a coroutine
    python: "==3.4"
    failure: exception
    reason: "raises StopIteration:"
  - suite: coroutines
    name: an escaping StopIteration is the cause of the RuntimeError
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'RuntimeError' object has no attribute '__cause__'"
  - suite: coroutines
    name: await is refused in a lambda inside a coroutine
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: coroutines
    name: finally may await while an exception is pending
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutines
    name: operands before an await keep their values
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: coroutines
    name: two calls have separate variables
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'Pause' object isn't iterable"
  - suite: customizing attribute access
    name: __dir__ may return any iterable
    python: "==3.4"
    failure: wrong-answer
    reason: "gives <iterator> instead of ['a', 'b']"
  - suite: customizing attribute access
    name: __getattr__ on the instance is ignored
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of AttributeError
  - suite: customizing attribute access
    name: __getattribute__ serves __class__ and __dict__
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (<class 'C'>, {}) instead of ('__class__', '__dict__')"
  - suite: customizing attribute access
    name: __getattribute__ serves a call of an existing method
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'method' instead of 'f'"
  - suite: customizing attribute access
    name: "__setattr__ comes before a property's setter"
    python: "==3.4"
    failure: wrong-answer
    reason: gives setter instead of __setattr__
  - suite: customizing attribute access
    name: "a metaclass's __getattr__ serves the class but not its instances"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing attribute access
    name: "a metaclass's __setattr__ does not see the class body"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing attribute access
    name: "a module's __dir__ serves dir"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ['__dir__', '__class__', '__name__', '__dict__', '__file__'] instead of ['a', 'b']"
  - suite: customizing attribute access
    name: object.__setattr__ honours a property
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of 1
  - suite: customizing attribute access
    name: writing to __dict__ bypasses __setattr__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: customizing class creation
    name: __class_getitem__ gets the subclass
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'type' object isn't subscriptable"
  - suite: customizing class creation
    name: __mro_entries__ gets the original bases
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: customizing class creation
    name: __mro_entries__ must return a tuple
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: customizing class creation
    name: a function as metaclass is used whatever the bases
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: a metaclass conflict is found before the body runs
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: customizing class creation
    name: a metaclass may choose the resolution order
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: "an explicit metaclass yields to a base's more derived one"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: "class keywords reach __prepare__, __new__ and __init__"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: isinstance believes __class__
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (False, True) instead of (True, True)"
  - suite: customizing class creation
    name: "isinstance makes a bool of the metaclass's answer"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: issubclass() arg 2 must be a class or a tuple of classes"
  - suite: customizing class creation
    name: only the first __init_subclass__ in the order is called
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of A
  - suite: customizing class creation
    name: the body reads names through the namespace
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: the metaclass keyword does not reach __init_subclass__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: the namespace comes before an enclosing variable
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: the namespace sees each deletion
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: "the steps run as prepare, body, new, subclass hook and init"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: "type itself defers to a base's metaclass"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: customizing class creation
    name: type passes keywords to __init_subclass__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: descriptors
    name: AttributeError from a data descriptor does not uncover the instance
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: descriptors
    name: __get__ gets the most derived class as the owner
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ('B', <D object at 7fa3ac44d960>) instead of ('B', 'B')"
  - suite: descriptors
    name: "__get__ on the descriptor's instance is ignored"
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: descriptors
    name: a descriptor with only __delete__ refuses assignment
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of AttributeError
  - suite: descriptors
    name: a descriptor with only __set__ refuses deletion
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: descriptors
    name: "a function's __get__ without an instance gives the function"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__get__'"
  - suite: descriptors
    name: "a metaclass's descriptor serves assignment on the class"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: descriptors
    name: "a metaclass's non-data descriptor yields to the class"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: descriptors
    name: gaining __set__ makes a descriptor override the instance
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'instance' instead of 'descriptor'"
  - suite: dict and its views
    name: a copy after deletions keeps the order
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [0, 7, 8] instead of [7, 8, 0]"
  - suite: dict and its views
    name: a lookup survives a comparison that clears the dict
    python: "==3.4"
    failure: crash
    reason: the interpreter was killed by signal 8 (Floating point exception)
  - suite: dict and its views
    name: a subclass of str finds a plain key
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: a"
  - suite: dict and its views
    name: an item added after popitem goes last
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ['c', 'b'] instead of ['a', 'c']"
  - suite: dict and its views
    name: an iterable minus keys is a set
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __sub__: 'list', 'dict_view'"
  - suite: dict and its views
    name: an object that equals a string finds it among text keys
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: <C object at 7fe244885960>"
  - suite: dict and its views
    name: "fromkeys calls a subclass's __setitem__"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of a 1
  - suite: dict and its views
    name: fromkeys defaults to None and drops repeats
    python: "==3.4"
    failure: wrong-answer
    reason: "gives {'b': None, 'a': None} instead of {'a': None, 'b': None}"
  - suite: dict and its views
    name: growth does not hash the keys again
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: dict and its views
    name: items intersect with a list of pairs
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __and__: 'dict_view', 'list'"
  - suite: dict and its views
    name: items with unhashable values can be compared
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: dict and its views
    name: keys know isdisjoint
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'dict_view' object has no attribute 'isdisjoint'"
  - suite: dict and its views
    name: keys order by inclusion
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __lt__: 'dict_view', 'dict_view'"
  - suite: dict and its views
    name: keys unite with an iterable on the left
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __or__: 'list', 'dict_view'"
  - suite: dict and its views
    name: membership needs a hashable key
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: dict and its views
    name: repr of a view marks a cycle
    python: "==3.4"
    failure: exception
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: displays and comprehensions
    name: a display does not use the names of the built-ins
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: displays and comprehensions
    name: a duplicate key keeps its first place
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ['b', 'a'] instead of ['a', 'b']"
  - suite: displays and comprehensions
    name: a starred item binds like bitwise or
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: *x must be assignment target"
  - suite: displays and comprehensions
    name: an unpacked mapping may have any keys
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: displays and comprehensions
    name: an unpacked mapping overrides earlier items
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: displays and comprehensions
    name: unpacking one dict copies it
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: emulating containers
    name: __missing__ starts an augmented assignment
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: 0"
  - suite: emulating containers
    name: __missing__ stores nothing
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: 0"
  - suite: emulating containers
    name: a length may be given by __index__
    python: "==3.4"
    failure: wrong-answer
    reason: gives <N object at 7fcc4ee2ba20> instead of 2
  - suite: emulating containers
    name: iteration by __getitem__ stays finished
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [1] instead of []"
  - suite: emulating numeric types
    name: __float__ does not serve arithmetic
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: emulating numeric types
    name: a subclass that declines gives way to the left
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of right
  - suite: emulating numeric types
    name: "floor, ceil and trunc have their methods"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to float"
  - suite: emulating numeric types
    name: repetition takes __index__ on either side
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __mul__: 'str', 'C'"
  - suite: emulating numeric types
    name: round does not fall back on __float__
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: encoding and decoding
    name: Latin-1 decodes every byte as itself
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: latin-1"
  - suite: encoding and decoding
    name: UTF-16 does not encode a surrogate
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-16"
  - suite: encoding and decoding
    name: UTF-16 joins a surrogate pair
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-16-be"
  - suite: encoding and decoding
    name: UTF-16 obeys and drops the mark
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-16"
  - suite: encoding and decoding
    name: UTF-16 refuses a high surrogate before a plain unit
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-16-be"
  - suite: encoding and decoding
    name: UTF-16 refuses a lone low surrogate
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-16-be"
  - suite: encoding and decoding
    name: UTF-16 refuses an odd length
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-16-le"
  - suite: encoding and decoding
    name: UTF-16 with a given order keeps the mark
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'ascii' isn't defined"
  - suite: encoding and decoding
    name: UTF-32 obeys a big-endian mark
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-32"
  - suite: encoding and decoding
    name: UTF-32 refuses a surrogate
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-32-be"
  - suite: encoding and decoding
    name: UTF-32 refuses a unit past the last code point
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-32-be"
  - suite: encoding and decoding
    name: UTF-32 writes one unit for an astral character
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-32-be"
  - suite: encoding and decoding
    name: UTF-7 decodes a surrogate pair
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-7"
  - suite: encoding and decoding
    name: UTF-7 refuses a high byte
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-7"
  - suite: encoding and decoding
    name: UTF-7 shifts into base 64 and out
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-7"
  - suite: encoding and decoding
    name: UTF-8 refuses a truncated sequence
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: encoding and decoding
    name: UTF-8 refuses an overlong form of four bytes
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of UnicodeDecodeError
  - suite: encoding and decoding
    name: UTF-8 refuses an overlong form of three bytes
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of UnicodeDecodeError
  - suite: encoding and decoding
    name: a bad byte is found after a long run of ASCII
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeDecodeError' isn't defined"
  - suite: encoding and decoding
    name: a code page maps its upper half
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: cp1252"
  - suite: encoding and decoding
    name: a code page passes what it lacks to the handler
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: cp1252"
  - suite: encoding and decoding
    name: a code page refuses an undefined byte
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: cp1252"
  - suite: encoding and decoding
    name: an unknown handler fails when it is needed
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: encoding and decoding
    name: backslashreplace decodes too
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: encoding and decoding
    name: backslashreplace picks each escape by its width
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: encoding and decoding
    name: namereplace escapes a character without a name
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: encoding and decoding
    name: namereplace writes names
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: encoding and decoding
    name: names of encodings ignore case and punctuation
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: ISO_8859-1"
  - suite: encoding and decoding
    name: raw_unicode_escape escapes only past Latin-1
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: raw_unicode_escape"
  - suite: encoding and decoding
    name: raw_unicode_escape reads only u escapes
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: raw_unicode_escape"
  - suite: encoding and decoding
    name: replace writes one mark for each character
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: latin-1"
  - suite: encoding and decoding
    name: str does not decode text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: encoding and decoding
    name: surrogateescape takes only its own surrogates
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of UnicodeEncodeError
  - suite: encoding and decoding
    name: surrogatepass decodes a surrogate
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'ascii' isn't defined"
  - suite: encoding and decoding
    name: surrogatepass follows the byte order of UTF-16
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: utf-16-be"
  - suite: encoding and decoding
    name: surrogatepass lets no other fault through
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: encoding and decoding
    name: unicode_escape reads every kind of escape
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: unicode_escape"
  - suite: encoding and decoding
    name: unicode_escape reads other bytes as Latin-1
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: unicode_escape"
  - suite: encoding and decoding
    name: unicode_escape refuses a last backslash
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: unicode_escape"
  - suite: encoding and decoding
    name: unicode_escape writes escapes but leaves quotes
    python: "==3.4"
    failure: exception
    reason: "raises LookupError: unknown encoding: unicode_escape"
  - suite: encoding and decoding
    name: xmlcharrefreplace does not decode
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: error messages
    name: a bad pair gives its position and length
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: dict update sequence has wrong length"
  - suite: error messages
    name: a class without a constructor takes no arguments
    python: "==3.4"
    failure: wrong-answer
    reason: "gives nothing instead of TypeError: C() takes no arguments"
  - suite: error messages
    name: a count that could be a sequence does not repeat in place
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: error messages
    name: a non-iterable in unpacking is named
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'int' object isn't iterable"
  - suite: error messages
    name: a non-iterator from __iter__ is named
    python: "==3.4"
    failure: wrong-answer
    reason: "gives nothing instead of TypeError: iter() returned non-iterator of type 'int'"
  - suite: error messages
    name: a non-mapping after a double star in a display is named
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: error messages
    name: a read-only class attribute is told from a missing one
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'list' object has no attribute 'append'"
  - suite: error messages
    name: a short starred unpacking says at least
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: need more than 1 values to unpack"
  - suite: error messages
    name: a submodule of a plain module says that it is no package
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'sys.absent'"
  - suite: error messages
    name: a unary operator is named
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported type for __neg__: 'str'"
  - suite: error messages
    name: an encoding error gives the span
    python: "==3.4"
    failure: exception
    reason: "raises UnicodeError:"
  - suite: error messages
    name: an in-place operator is named with its equals sign
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __sub__: 'NoneType', 'int'"
  - suite: error messages
    name: an inconsistent order lists the bases
    python: "==3.4"
    failure: wrong-answer
    reason: "gives nothing instead of A, B"
  - suite: error messages
    name: an unknown format code names the type
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: error messages
    name: fromhex gives the position of the bad digit
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: non-hex digit"
  - suite: error messages
    name: item assignment names the type
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'tuple' object doesn't support item assignment"
  - suite: error messages
    name: join gives the position of the bad item
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: join expects a list of str/bytes objects consistent with self object"
  - suite: error messages
    name: power names both of its spellings
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __pow__: 'NoneType', 'int'"
  - suite: error messages
    name: repetition names the type that is no int
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __mul__: 'list', 'float'"
  - suite: exception objects
    name: BlockingIOError takes a count as its third argument
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'BlockingIOError' isn't defined"
  - suite: exception objects
    name: ModuleNotFoundError is an ImportError
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'ModuleNotFoundError' isn't defined"
  - suite: exception objects
    name: OSError takes a second file name fifth
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'OSError' object has no attribute 'filename2'"
  - suite: exception objects
    name: "StopIteration's value does not follow args"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'StopIteration' object has no attribute 'args'"
  - suite: exception objects
    name: SystemExit without arguments has the code None
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'SystemExit' object has no attribute 'code'"
  - suite: exception objects
    name: "SystemExit's code is the tuple of several arguments"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'SystemExit' object has no attribute 'code'"
  - suite: exception objects
    name: UnicodeEncodeError spans the run of bad characters
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'UnicodeError' object has no attribute 'start'"
  - suite: exception objects
    name: __suppress_context__ can be set back
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__cause__'"
  - suite: exception objects
    name: a SyntaxError with only a message has no place
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'SyntaxError' object has no attribute 'msg'"
  - suite: exception objects
    name: a Unicode error needs its five arguments
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeEncodeError' isn't defined"
  - suite: exception objects
    name: a UnicodeDecodeError copies a buffer to bytes
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeDecodeError' isn't defined"
  - suite: exception objects
    name: a UnicodeEncodeError needs text
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeEncodeError' isn't defined"
  - suite: exception objects
    name: a UnicodeTranslateError has no encoding
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeTranslateError' isn't defined"
  - suite: exception objects
    name: a class may inherit from two plain exceptions and one with fields
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: multiple bases have instance lay-out conflict"
  - suite: exception objects
    name: a context must be an exception
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ValueError' object has no attribute '__context__'"
  - suite: exception objects
    name: a subclass of OSError is not replaced by errno
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'PermissionError' isn't defined"
  - suite: exception objects
    name: a subclass of OSError with its own __init__ chooses what is split
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'E' object has no attribute 'strerror'"
  - suite: exception objects
    name: "a subclass's __init__ may take keywords"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: exception objects
    name: an ImportError with two arguments has no msg
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ImportError' object has no attribute 'msg'"
  - suite: exception objects
    name: an OSError with six arguments splits none
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (1, 6) instead of (None, 6)"
  - suite: exception objects
    name: args cannot be deleted
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ValueError' object has no attribute 'args'"
  - suite: exception objects
    name: args must be iterable
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ValueError' object has no attribute 'args'"
  - suite: exception objects
    name: characters_written is missing until it is set
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'BlockingIOError' isn't defined"
  - suite: exception objects
    name: connection failures share a base
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'BrokenPipeError' isn't defined"
  - suite: exception objects
    name: setting a context does not suppress it
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ValueError' object has no attribute '__context__'"
  - suite: exception objects
    name: str follows new args
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ValueError' object has no attribute 'args'"
  - suite: exception objects
    name: "str of a KeyError is the key's repr"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'a' instead of \"'a'\""
  - suite: exception objects
    name: "str of a SyntaxError shows the file's last part and the line"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives \"('m', ('a/b.py', 3, 1, ''))\" instead of 'm (b.py, line 3)'"
  - suite: exception objects
    name: str of a SyntaxError without a file shows the line
    python: "==3.4"
    failure: wrong-answer
    reason: "gives \"('m', (None, 3, 1, ''))\" instead of 'm (line 3)'"
  - suite: exception objects
    name: str of a SyntaxError without a line shows the file
    python: "==3.4"
    failure: wrong-answer
    reason: "gives \"('m', ('f', None, 1, ''))\" instead of 'm (f)'"
  - suite: exception objects
    name: str of a Unicode error follows its attributes
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeDecodeError' isn't defined"
  - suite: exception objects
    name: str of a UnicodeDecodeError shows a span inclusively
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeDecodeError' isn't defined"
  - suite: exception objects
    name: str of a UnicodeEncodeError shows one character
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'UnicodeEncodeError' isn't defined"
  - suite: exception objects
    name: str of an ImportError is its msg
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ImportError' object has no attribute 'msg'"
  - suite: exception objects
    name: str of an OSError follows a file name that is set later
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'OSError' object has no attribute 'filename'"
  - suite: exception objects
    name: str of an OSError shows both files
    python: "==3.4"
    failure: wrong-answer
    reason: "gives \"(1, 'm', 'a', None, 'b')\" instead of \"[Errno 1] m: 'a' -> 'b'\""
  - suite: exception objects
    name: str of an OSError shows the number and the file
    python: "==3.4"
    failure: wrong-answer
    reason: "gives \"(2, 'm', 'f')\" instead of \"[Errno 2] m: 'f'\""
  - suite: exception objects
    name: the cause cannot be a class
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__cause__'"
  - suite: exception objects
    name: the cause cannot be deleted
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ValueError' object has no attribute '__cause__'"
  - suite: exception objects
    name: the traceback cannot be deleted
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__traceback__'"
  - suite: exception objects
    name: warnings are Exceptions
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'DeprecationWarning' isn't defined"
  - suite: exception objects
    name: with_traceback takes None to drop it
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ZeroDivisionError' object has no attribute 'with_traceback'"
  - suite: exceptions
    name: "a handler's class is not asked through __eq__"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'type' has no attribute '__hash__'"
  - suite: exceptions
    name: an error in __del__ does not propagate
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: exceptions
    name: "exc_info gives the class, the instance and its traceback"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ZeroDivisionError' object has no attribute '__traceback__'"
  - suite: exceptions
    name: recursion through __getattr__ can be caught
    python: "==3.4"
    failure: exception
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: exceptions
    name: recursion through __init__ can be caught
    python: "==3.4"
    failure: exception
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: exceptions
    name: recursion through a built-in function can be caught
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of RecursionError
  - suite: exceptions
    name: recursion through a special method can be caught
    python: "==3.4"
    failure: exception
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: exceptions
    name: the end of a loop leaves no context behind
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ZeroDivisionError' object has no attribute '__context__'"
  - suite: exceptions
    name: the same depth is reached again after a RecursionError
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'RecursionError' isn't defined"
  - suite: finders and loaders
    name: a finder at the end is asked only about what is missing
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'meta_path'"
  - suite: finders and loaders
    name: "a finder gets the parent's path for a submodule"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'meta_path'"
  - suite: finders and loaders
    name: an entry that no hook takes is cached as None
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'path_importer_cache'"
  - suite: finders and loaders
    name: finders are not asked about a cached module
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'meta_path'"
  - suite: finding and loading modules
    name: a built-in module wins over a file
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: sys"
  - suite: finding and loading modules
    name: "a missing module's error holds its name"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ImportError' object has no attribute 'name'"
  - suite: finding and loading modules
    name: "a module has its docstring, file and an empty package"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'm' has no attribute '__doc__'"
  - suite: finding and loading modules
    name: an empty file is a module
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: finding and loading modules
    name: names of modules are case-sensitive
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'M'"
  - suite: float
    name: NaN has no ratio
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'float' object has no attribute 'as_integer_ratio'"
  - suite: float
    name: a float has complex parts
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'float' object has no attribute 'real'"
  - suite: float
    name: a large whole float hashes as its int
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: float
    name: a power that overflows raises
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: float
    name: a ratio has a positive denominator
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'float' object has no attribute 'as_integer_ratio'"
  - suite: float
    name: a subnormal sum is exact
    python: "==3.4"
    failure: wrong-answer
    reason: gives 0.988131291682493e-323 instead of 1e-323
  - suite: float
    name: arithmetic with a huge int overflows
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: float
    name: fromhex can overflow by rounding
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: fromhex needs a digit
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: fromhex needs digits in its exponent
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: fromhex rounds a tie to even
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: fromhex sees a digit far beyond a tie
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: fromhex takes infinity
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: "fromhex takes whitespace, a sign and either case"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: fromhex underflows to zero
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: hex keeps the sign of zero
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'float' object has no attribute 'hex'"
  - suite: float
    name: hex of a subnormal has a leading zero
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'float' object has no attribute 'hex'"
  - suite: float
    name: hex of infinity is a word
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'float' object has no attribute 'hex'"
  - suite: float
    name: minus infinity to an odd power keeps its sign
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (-inf, -0.0, (nan+nanj)) instead of (-inf, -0.0, inf)"
  - suite: float
    name: parsing accepts any decimal digits
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid syntax for number"
  - suite: float
    name: parsing refuses a lone point
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: float
    name: repr knows the least and the greatest
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (4.940656458412465e-324, 1.7976931348623157e+308) instead of (5e-324, 1.7976931348623157e+308)"
  - suite: float
    name: round far to the left gives a signed zero
    python: "==3.4"
    failure: wrong-answer
    reason: gives nan instead of -0.0
  - suite: float
    name: the exponent of fromhex is decimal and counts twos
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'float' has no attribute 'fromhex'"
  - suite: float
    name: the next int overflows
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: float
    name: the ratio of a subnormal has a huge denominator
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'float' object has no attribute 'as_integer_ratio'"
  - suite: formatted string literals
    name: a backslash does not escape a brace
    python: "==3.4"
    failure: exception
    reason: "raises IndexError: tuple index out of range"
  - suite: formatted string literals
    name: a brace after a field must be doubled
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: single '}' encountered in format string"
  - suite: formatted string literals
    name: a field with only a comment is refused
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: formatted string literals
    name: a literal joined to an f-string is no docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__doc__'"
  - suite: formatted string literals
    name: an adjacent plain literal keeps doubled braces
    python: "==3.4"
    failure: wrong-answer
    reason: "gives '{1}' instead of '{{1}}'"
  - suite: formatted string literals
    name: an escaped brace opens no field
    python: "==3.4"
    failure: exception
    reason: "raises IndexError: tuple index out of range"
  - suite: formatted string literals
    name: the prefix takes either case and order
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: frozenset
    name: __init__ does not refill it
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'frozenset' object has no attribute '__init__'"
  - suite: function definitions
    name: a bare star cannot be last
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: function definitions
    name: a lambda takes no annotations
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: function definitions
    name: annotations are evaluated at definition
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: function definitions
    name: names that mangle alike are duplicates
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: function definitions
    name: the annotation of a private parameter has a mangled key
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__annotations__'"
  - suite: future statements
    name: a docstring and comments may precede it
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: a postponed annotation keeps the parentheses that it needs
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: a postponed string is quoted again
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: a second string may not precede it
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: a star is no feature
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: a statement on its line may not precede it
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: an imported module does not inherit it
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: compile can decline to inherit it
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: exec inherits a future statement
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: importing the module enables nothing
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: postponed annotations of a function are strings
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: future statements
    name: several may follow each other
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__future__'"
  - suite: generator-iterator methods
    name: a generator that list is reading is running
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'gi_running'"
  - suite: generator-iterator methods
    name: a refused throw leaves the generator usable
    python: "==3.4"
    failure: exception
    reason: "raises StopIteration:"
  - suite: generator-iterator methods
    name: throw refuses a third argument that is no traceback
    python: "==3.4"
    failure: exception
    reason: "raises KeyError:"
  - suite: generator-iterator methods
    name: throw spreads a tuple given as the value
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: exceptions must derive from BaseException"
  - suite: identifiers and keywords
    name: "a keyword argument's name is normalised"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives {'ﬁ': 1} instead of {'fi': 1}"
  - suite: identifiers and keywords
    name: a superscript cannot continue a name
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: identifiers and keywords
    name: an emoji is no letter
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: identifiers and keywords
    name: an imported name is normalised
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'ｓｙｓ'"
  - suite: identifiers and keywords
    name: long names differ in their last letter
    python: "==3.4"
    failure: exception
    reason: "raises RuntimeError: name too long"
  - suite: identifiers and keywords
    name: parameters that are normalised alike are duplicates
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: instance methods
    name: "a built-in type's method stored in a subclass is bound"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: argument should be a 'list' not a 'C'"
  - suite: instance methods
    name: a class method is bound to the class
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'bound_method' object has no attribute '__self__'"
  - suite: instance methods
    name: the method type binds any callable
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'bound_method' instances"
  - suite: int
    name: a base may come from __index__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to int"
  - suite: int
    name: a huge base to a negative power overflows
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: int
    name: a right shift by a huge count leaves the sign
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: int
    name: an underscore cannot follow the sign
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: int
    name: bit_length of zero is zero
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute 'bit_length'"
  - suite: int
    name: bit_length steps at a power of two
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute 'bit_length'"
  - suite: int
    name: conversion falls back on __trunc__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to int"
  - suite: int
    name: floor and ceiling of an int are itself
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__floor__'"
  - suite: int
    name: from_bytes of bool gives a bool
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'bool' has no attribute 'from_bytes'"
  - suite: int
    name: from_bytes reads a long negative
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: int
    name: from_bytes takes an iterable of ints
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: object with buffer protocol required"
  - suite: int
    name: int declines a float operand
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__add__'"
  - suite: int
    name: parsing strips Unicode whitespace
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid syntax for integer with base 10: '\\xe2\\x80\\x831\\xc2\\xa0'"
  - suite: int
    name: the number takes no keyword but the base does
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of 3
  - suite: int
    name: true division reaches the least float
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (0.0, 0.0, 0.0) instead of (5e-324, 0.0, 5e-324)"
  - suite: int
    name: true division rounds from the exact quotient
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: int
    name: zero may be shifted by a huge count
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: interaction with dynamic features
    name: another error from the locals propagates
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: interaction with dynamic features
    name: code with free variables needs a closure
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__code__'"
  - suite: interaction with dynamic features
    name: eval sees a free variable that the function mentions
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'x' isn't defined"
  - suite: interaction with dynamic features
    name: exec does not delete from the globals behind its locals
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: x"
  - suite: interaction with dynamic features
    name: "exec stores through a mapping's __setitem__"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: interaction with dynamic features
    name: import needs __import__ among the built-ins
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ImportError
  - suite: iteration functions
    name: "StopIteration from map's function ends the iteration"
    python: "==3.4"
    failure: exception
    reason: "raises StopIteration:"
  - suite: iteration functions
    name: a sentinel ends the iterator for good
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 1 positional arguments but 2 were given"
  - suite: iteration functions
    name: a sentinel is compared by equality
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 1 positional arguments but 2 were given"
  - suite: line structure
    name: a byte order mark conflicts with another encoding
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name '﻿' isn't defined"
  - suite: line structure
    name: a comment alone is no block
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: line structure
    name: a declaration may use an equals sign inside other words
    python: "==3.4"
    failure: wrong-answer
    reason: gives 1 instead of 2
  - suite: line structure
    name: a form feed at the start of a line is not indentation
    python: "==3.4"
    failure: exception
    reason: "raises IndentationError: unindent doesn't match any outer indent level"
  - suite: line structure
    name: a syntax error gives its line and file
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'SyntaxError' object has no attribute 'filename'"
  - suite: line structure
    name: a vertical tab is not white space
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: line structure
    name: invalid UTF-8 in a literal is refused
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: line structure
    name: lines are counted through strings and joins
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__traceback__'"
  - suite: linux_calls
    name: scattered writes and reads
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'os' has no attribute 'pipe'"
  - suite: list
    name: "*= repeats in place"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [0] instead of [0, 0]"
  - suite: list
    name: a descending run with equal items stays stable
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [1, 2.0, 2, 3] instead of [1, 2, 2.0, 3]"
  - suite: list
    name: a finished iterator ignores later items
    python: "==3.4"
    failure: wrong-answer
    reason: "gives [0] instead of []"
  - suite: list
    name: a reversed iterator stops if the list has shrunk
    python: "==3.4"
    failure: exception
    reason: "raises IndexError: list index out of range"
  - suite: list
    name: a slice can be assigned an iterator over its list
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: object 'generator' isn't a tuple or list"
  - suite: list
    name: "a slice's length is taken after its bounds are converted"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to int"
  - suite: list
    name: a step of minus one may not resize
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError:"
  - suite: list
    name: a stepped slice is assigned from the right with a negative step
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError:"
  - suite: list
    name: an empty stepped slice takes nothing
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError:"
  - suite: list
    name: comparing two lists that hold themselves is a RecursionError
    python: "==3.4"
    failure: crash
    reason: the interpreter was killed by signal 11 (Segmentation fault)
  - suite: list
    name: count takes identity for equality
    python: "==3.4"
    failure: wrong-answer
    reason: gives 0 instead of 1
  - suite: list
    name: deleting a stepped slice keeps the tail
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError:"
  - suite: list
    name: index stops when a comparison shrinks the list
    python: "==3.4"
    failure: crash
    reason: the interpreter was killed by signal 11 (Segmentation fault)
  - suite: list
    name: remove survives a comparison that clears the list
    python: "==3.4"
    failure: exception
    reason: "raises IndexError: pop from empty list"
  - suite: list
    name: repetition past the address space is refused
    python: "==3.4"
    failure: crash
    reason: the interpreter was killed by signal 11 (Segmentation fault)
  - suite: list
    name: sort calls the key for a lone item
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: list
    name: sort falls back on the reflected comparison
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __lt__: 'C', 'C'"
  - suite: list
    name: sort keeps equal keys in order when runs interleave in blocks
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: list
    name: sort refuses a list that was changed meanwhile
    python: "==3.4"
    failure: wrong-answer
    reason: "gives nothing instead of ValueError: list modified during sort"
  - suite: list
    name: sort sees an empty list while it runs
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: mapping proxies
    name: an item cannot be deleted
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: mapping proxies
    name: copy gives a detached dict
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ({1: 2}, {3: 4, 1: 2}) instead of ({1: 2}, {1: 2, 3: 4})"
  - suite: mapping proxies
    name: "get calls the mapping's own get"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives None instead of 'own'"
  - suite: mapping proxies
    name: it follows its mapping
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: 1"
  - suite: mapping proxies
    name: it refuses a list
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: mapping proxies
    name: repr names the proxy and str does not
    python: "==3.4"
    failure: wrong-answer
    reason: "gives {1: 2} {1: 2} instead of mappingproxy({1: 2}) {1: 2}"
  - suite: mapping proxies
    name: subscription reaches __missing__
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: 3"
  - suite: memoryview
    name: a cast goes to or from bytes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a cast must divide the length
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a cast needs a contiguous view
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: a float survives its format
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a released view cannot be entered
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'release'"
  - suite: memoryview
    name: a released view equals only itself
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'release'"
  - suite: memoryview
    name: a reversed view has a negative stride
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: a shape cannot hold zero
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a shape must cover every byte
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a signed item refuses what is below its range
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a single float is rounded
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a slice of a stepped slice multiplies the steps
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: a slice of two dimensions takes rows
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a slice survives the release of its source
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'release'"
  - suite: memoryview
    name: a stepped slice writes through
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: a stepped view cannot be joined
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: a stepped view hashes as its bytes
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: a tuple assigns into two dimensions
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a tuple indexes each dimension
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a view can be reversed into itself
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: a view of a view has the first owner
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'obj'"
  - suite: memoryview
    name: a view of bytes describes itself
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'format'"
  - suite: memoryview
    name: a view of wider items is unhashable
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a view that holds NaN is unequal to itself
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a view without dimensions is indexed by an empty tuple
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: a view without dimensions takes no integer index
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: an item must fit the format
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: memoryview
    name: an unsigned word holds its greatest value
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: bytes copies a stepped view
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: cast cannot go between two shapes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: cast refuses a byte order
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: cast takes the native prefix
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: hex follows the step
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: memoryview
    name: it cannot be subclassed
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: memoryview
    name: iteration gives the items of the format
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: len counts items and nbytes counts bytes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: releasing twice is harmless
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'release'"
  - suite: memoryview
    name: rows have C strides
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: slice assignment needs the same format
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: slice assignment refuses a list
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: array/bytes required on right side"
  - suite: memoryview
    name: "the format ? gives bools"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: the format c gives bytes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: the format c takes one byte
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: "views compare by value, not by bytes"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: views have no order
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: memoryview
    name: views of different shapes are unequal
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute 'cast'"
  - suite: memoryview
    name: with releases the view
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute '__exit__'"
  - suite: "min, max and sorted"
    name: max refuses an unknown keyword
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: "min, max and sorted"
    name: min compares an int and a float exactly
    python: "==3.4"
    failure: wrong-answer
    reason: gives 9007199254740993 instead of 9007199254740992.0
  - suite: "min, max and sorted"
    name: sorted calls its key in the original order even when reversed
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: module objects
    name: a new module has five attributes
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: module objects
    name: "a subclass's property beats the module's global"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: type 'module' isn't an acceptable base type"
  - suite: module objects
    name: dir lists only its dict
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: module objects
    name: its dict cannot be replaced
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: module objects
    name: "its own __getattr__ comes before its class's"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: type 'module' isn't an acceptable base type"
  - suite: module objects
    name: repr of a bare module shows its name
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: module objects
    name: repr of a built-in module says so
    python: "==3.4"
    failure: wrong-answer
    reason: "gives <module 'sys'> instead of <module 'sys' (built-in)>"
  - suite: module objects
    name: repr of a module without a name has a question mark
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: module objects
    name: repr shows the file
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: module objects
    name: the second argument is the docstring
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: naming and binding
    name: a captured variable is unbound in its owner as a local
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: naming and binding
    name: a class statement makes a name local
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: naming and binding
    name: a dotted import makes its first name local
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: naming and binding
    name: a handler sees what the body deleted before it failed
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: naming and binding
    name: a name bound in one branch is unbound after the other
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: naming and binding
    name: a with target is local
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: numeric functions
    name: round can overflow a float
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: numeric functions
    name: round looks at the exact value
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (2.68, 0.12) instead of (2.67, 0.12)"
  - suite: numeric functions
    name: round takes digits by __index__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to int"
  - suite: numeric functions
    name: round takes its arguments by keyword
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: numeric functions
    name: round takes more digits than a float has
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (nan, nan) instead of (0.1, 0.0)"
  - suite: numeric functions
    name: sum adds a huge int to a float with an error
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of OverflowError
  - suite: numeric functions
    name: sum refuses a bytes start
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: numeric literals
    name: a float literal is rounded from all its digits
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (True, False) instead of (True, True)"
  - suite: numeric literals
    name: a hex literal takes an attribute directly
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax for number"
  - suite: numeric literals
    name: an underscore cannot follow the point
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: numeric literals
    name: an underscore cannot precede the exponent
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: numeric literals
    name: an underscore cannot split a base prefix
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: numeric literals
    name: an underscore cannot start the exponent
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: numeric literals
    name: digits of other scripts make no literal
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name '١' isn't defined"
  - suite: open
    name: a binary file takes no text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: open
    name: a byte order mark is written once
    python: "==3.4"
    failure: wrong-answer
    reason: gives 2 instead of 6
  - suite: open
    name: a descriptor can be left open
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: a file that is opened by name must be closed
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: a folder cannot be opened
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of IsADirectoryError
  - suite: open
    name: a given newline is the only line end
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: a given newline is what is written
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: a mode cannot be text and binary
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: open
    name: a mode cannot repeat a letter
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: open
    name: a name cannot hold a NUL
    python: "==3.4"
    failure: exception
    reason: "raises OSError: [Errno 2] ENOENT"
  - suite: open
    name: a path may be given by __fspath__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'P' object to str implicitly"
  - suite: open
    name: a text file takes no bytes
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: open
    name: an empty newline keeps line ends but splits at them
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: an opener supplies the descriptor
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: an unknown newline is refused
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: text cannot be unbuffered
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: open
    name: the error for a missing file holds its name
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'OSError' object has no attribute 'filename'"
  - suite: open
    name: the error handler applies to reading
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: open
    name: truncate cuts at the position
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'FileIO' object has no attribute 'truncate'"
  - suite: open
    name: with closes the file after an exception
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'TextIOWrapper' object has no attribute 'closed'"
  - suite: open
    name: "write counts characters, not bytes"
    python: "==3.4"
    failure: wrong-answer
    reason: gives 3 instead of 1
  - suite: open
    name: writelines adds no newlines
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'TextIOWrapper' object has no attribute 'writelines'"
  - suite: operator precedence
    name: an attribute binds tighter than a minus
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute 'bit_length'"
  - suite: packages
    name: a later regular package wins over an earlier namespace package
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'p' has no attribute 'x'"
  - suite: packages
    name: a namespace package follows later changes to sys.path
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'p.b'"
  - suite: packages
    name: a namespace package has no origin
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'p' has no attribute '__spec__'"
  - suite: packages
    name: a package is its own parent package
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'p' has no attribute '__spec__'"
  - suite: packages
    name: a regular package does not span path entries
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'p.m'"
  - suite: packages
    name: setting __path__ makes a module a package
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'list' object to str implicitly"
  - suite: printf-style formatting
    name: a bytearray formats to a bytearray
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __mod__: 'bytearray', 'memoryview'"
  - suite: printf-style formatting
    name: a key may hold balanced parentheses
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: a(b"
  - suite: printf-style formatting
    name: bytes escape r like a
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: printf-style formatting
    name: bytes take c as one byte
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: integer needed"
  - suite: printf-style formatting
    name: g drops trailing zeros unless alternate
    python: "==3.4"
    failure: wrong-answer
    reason: "gives '1 1' instead of '1 1.00'"
  - suite: printf-style formatting
    name: the keys of bytes are bytes
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: a"
  - suite: private name mangling
    name: a function added later does not mangle
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of AttributeError
  - suite: private name mangling
    name: a function nested in a method mangles
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute '__x'"
  - suite: private name mangling
    name: a name with one trailing underscore is private
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute '_C__x_'"
  - suite: private name mangling
    name: a private keyword-only default is found
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unexpected keyword argument '_C__x'"
  - suite: private name mangling
    name: a private method keeps its own name
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute '_C__f'"
  - suite: private name mangling
    name: a private nested class is bound mangled and mangles by its own name
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute '_C__D'"
  - suite: private name mangling
    name: a private slot is mangled
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute '_C__x'"
  - suite: private name mangling
    name: a subclass has private names of its own
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'B' instead of 'A'"
  - suite: private name mangling
    name: an imported name is mangled
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: can't import name __x"
  - suite: private name mangling
    name: eval in a method does not mangle
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'self' isn't defined"
  - suite: programs beyond the usual limits of an encoding
    name: 300 targets may follow a star
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40"
  - suite: programs beyond the usual limits of an encoding
    name: a call may have 300 keywords
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'int' object isn't callable"
  - suite: programs beyond the usual limits of an encoding
    name: a closure may capture 300 variables
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: <lambda>() takes 300 positional arguments but 44 were given"
  - suite: programs beyond the usual limits of an encoding
    name: the 70th local is known to be unbound
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: "property, classmethod, staticmethod and super"
    name: __get__ needs an instance or an owner
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'classmethod' object has no attribute '__get__'"
  - suite: "property, classmethod, staticmethod and super"
    name: __pow__ takes a modulus
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__pow__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a bound method's repr names its function and instance"
    python: "==3.4"
    failure: wrong-answer
    reason: gives <bound_method 7f14ee4ec060 it.<function f at 0x7f14ee4ebfe0>> instead of <bound method C.f of it>
  - suite: "property, classmethod, staticmethod and super"
    name: a bound operator method holds its object
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__add__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a built-in method knows its class and qualified name
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__objclass__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a built-in method's descriptor binds by __get__"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__get__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a built-in method's descriptor refuses to bind a stranger"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__get__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a built-in static method takes no instance
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'maketrans'"
  - suite: "property, classmethod, staticmethod and super"
    name: a class method binds a callable that is no function
    python: "==3.4"
    failure: wrong-answer
    reason: "gives \"<class 'C'>\" instead of \"<class '__main__.C'>\""
  - suite: "property, classmethod, staticmethod and super"
    name: a class method is abstract if its function is
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__isabstractmethod__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a class method takes attributes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'classmethod' object has no attribute 'a'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a class method's __get__ finds the class from the instance"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'classmethod' object has no attribute '__get__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a given docstring beats the getter's"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute '__doc__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a new getter brings its docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute '__doc__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a new getter leaves a given docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute '__doc__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a property is abstract if any of its functions is
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__isabstractmethod__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a property takes its functions by keyword
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: extra keyword arguments given"
  - suite: "property, classmethod, staticmethod and super"
    name: "a property's __get__ needs no owner"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute '__get__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a property's docstring can be set"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute '__doc__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a reflected operator method swaps its operands
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__rsub__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a setter does not bring its docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute '__doc__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a setter's result is dropped"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute '__set__'"
  - suite: "property, classmethod, staticmethod and super"
    name: a static method exposes its function
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'staticmethod' object has no attribute '__func__'"
  - suite: "property, classmethod, staticmethod and super"
    name: "a subclass of property takes its getter's docstring, not its class's"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'P' object has no attribute '__doc__'"
  - suite: "property, classmethod, staticmethod and super"
    name: an operator method counts its arguments
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__add__'"
  - suite: "property, classmethod, staticmethod and super"
    name: an operator method takes no keyword
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'int' object has no attribute '__add__'"
  - suite: "property, classmethod, staticmethod and super"
    name: an unbound super binds as a descriptor
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 1 were given"
  - suite: "property, classmethod, staticmethod and super"
    name: deleter keeps the other two functions
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'property' object has no attribute 'fget'"
  - suite: "property, classmethod, staticmethod and super"
    name: repr of super names both classes
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: "property, classmethod, staticmethod and super"
    name: setter keeps the subclass of property
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'property' instead of 'P'"
  - suite: "property, classmethod, staticmethod and super"
    name: "super in a metaclass's method binds the class as an instance"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: "property, classmethod, staticmethod and super"
    name: super shows its class and object
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: "property, classmethod, staticmethod and super"
    name: super with one argument is unbound
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 1 were given"
  - suite: range
    name: a bound may come from __index__
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert C to int"
  - suite: range
    name: a huge range has a truth but no len
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of True
  - suite: range
    name: a huge range is sliced exactly
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: a negative index counts from the end of a huge range
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: a range that spans every machine word is iterated
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: a reversed huge range starts at its last item
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: a step past the machine word ends the loop
    python: "==3.4"
    failure: exception
    reason: "raises MemoryError: memory allocation failed, allocating 8 bytes"
  - suite: range
    name: count compares another type item by item
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'range' object has no attribute 'count'"
  - suite: range
    name: count is zero or one
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'range' object has no attribute 'count'"
  - suite: range
    name: index compares another type item by item
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'range' object has no attribute 'index'"
  - suite: range
    name: index raises between the steps
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'range' object has no attribute 'index'"
  - suite: range
    name: index works in a huge range
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: membership in a huge range is immediate
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: range
    name: ranges with the same items are equal
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: range
    name: reversed reaches the least machine word
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: replacement fields
    name: __format__ must give text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: replacement fields
    name: "a brace in a field's string does not close it"
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: replacement fields
    name: "a colon or an exclamation mark in a field's string is text"
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: replacement fields
    name: a conversion after the colon is part of the specification
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid format specifier"
  - suite: replacement fields
    name: a failing field stops the later ones
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: replacement fields
    name: a field cannot close a parenthesis it did not open
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: replacement fields
    name: a field is formatted before the next is evaluated
    python: "==3.4"
    failure: wrong-answer
    reason: "gives '[1]None[1]' instead of '[]None[1]'"
  - suite: replacement fields
    name: a nested field can supply a brace as the fill
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: replacement fields
    name: a nested field has its own conversion
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid format specifier"
  - suite: replacement fields
    name: a nested field has its own specification
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'Spec' object to str implicitly"
  - suite: replacement fields
    name: a parenthesised lambda is allowed
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: replacement fields
    name: "a plain field calls __format__, not __str__"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'str' instead of \"format''\""
  - suite: replacement fields
    name: a specification keeps its white space
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid format specifier"
  - suite: replacement fields
    name: a specification mixes text and fields
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid format specifier"
  - suite: replacement fields
    name: a tuple may have starred items
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: *x must be assignment target"
  - suite: replacement fields
    name: a value is formatted after its specification is evaluated
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid format specifier"
  - suite: replacement fields
    name: only the first colon starts the specification
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: invalid format specifier"
  - suite: replacement fields
    name: the result of a conversion is formatted by its own class
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'repr ' instead of 'own'"
  - suite: rich comparison methods
    name: a subclass that declines is not asked twice
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: rich comparison methods
    name: an inherited comparison on the right still goes first
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'left' instead of 'right'"
  - suite: rich comparison methods
    name: object.__eq__ declines another object
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'object' object has no attribute '__eq__'"
  - suite: searching and splitting str
    name: count of the empty string past the end is zero
    python: "==3.4"
    failure: wrong-answer
    reason: gives 1 instead of 0
  - suite: searching and splitting str
    name: find clamps huge bounds
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: searching and splitting str
    name: split knows the ASCII separators as whitespace
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ['a\\x1cb\\x1fc'] instead of ['a', 'b', 'c']"
  - suite: searching and splitting str
    name: split takes its arguments by keyword
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: searching and splitting str
    name: startswith refuses bytes in its tuple
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: set and frozenset
    name: __init__ replaces the contents
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'set' object has no attribute '__init__'"
  - suite: set and frozenset
    name: "a set's operator defers to a view of keys"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __and__: 'set', 'dict_view'"
  - suite: set and frozenset
    name: an element is found by identity first
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (False, 2) instead of (True, 1)"
  - suite: set and frozenset
    name: an operator on a subclass gives a plain set
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __or__: 'set', 'set'"
  - suite: set and frozenset
    name: elements with different hashes are not compared
    python: "==3.4"
    failure: wrong-answer
    reason: gives True instead of False
  - suite: set and frozenset
    name: intersection_update takes many iterables
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 3 were given"
  - suite: set and frozenset
    name: repr marks a cycle
    python: "==3.4"
    failure: exception
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: set and frozenset
    name: repr names a subclass
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ({1}, set()) instead of (S({1}), S())"
  - suite: set and frozenset
    name: symmetric_difference_update ignores repeats
    python: "==3.4"
    failure: wrong-answer
    reason: "gives set() instead of {2}"
  - suite: sites that meet a new type after many runs
    name: a bitwise and of ints meets bools
    python: "==3.4"
    failure: wrong-answer
    reason: gives 1 instead of True
  - suite: sites that meet a new type after many runs
    name: "a bytearray's store meets 256"
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: sites that meet a new type after many runs
    name: a comparison of an int and a float meets one beyond 53 bits
    python: "==3.4"
    failure: wrong-answer
    reason: gives True instead of False
  - suite: sites that meet a new type after many runs
    name: "a dict's subscript meets a subclass with __missing__"
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: 1"
  - suite: sites that meet a new type after many runs
    name: "a module's attribute is deleted"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'module' instances"
  - suite: sites that meet a new type after many runs
    name: a true division of ints meets one beyond 53 bits
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (False, True) instead of (True, True)"
  - suite: sites that meet a new type after many runs
    name: isinstance of one class meets a tuple
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (True, False, False) instead of (True, True, False)"
  - suite: slice
    name: a slice does not equal a tuple
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'slice' instances"
  - suite: slice
    name: indices keeps a huge step
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'slice' instances"
  - suite: slice
    name: indices of an empty reversal starts at -1
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'slice' instances"
  - suite: slice
    name: indices refuses a negative length
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'slice' instances"
  - suite: slice
    name: indices takes a huge length
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'slice' instances"
  - suite: slice
    name: repr shows all three parts
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'slice' instances"
  - suite: slice
    name: slices order like tuples
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't create 'slice' instances"
  - suite: slice
    name: the least machine word is a valid step
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: sorting with inconsistent comparisons
    name: keys of one class that decline are asked twice
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported types for __lt__: 'Key', 'Key'"
  - suite: special method lookup
    name: __mro_entries__ on the instance is honoured
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'D' object has no attribute '__bases__'"
  - suite: special method lookup
    name: "a metaclass's __getattribute__ is bypassed too"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: special method lookup
    name: a special method that is a class method gets the class
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute '__name__'"
  - suite: special method lookup
    name: "an error from a special method's __get__ propagates"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: 'property' object isn't callable"
  - suite: special method lookup
    name: keys on the instance serves a double star
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: special method lookup
    name: one comparison added later leaves the others undefined
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of less
  - suite: str.format
    name: a colon in brackets is part of the key
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: a field cannot call
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: a key in brackets has no quotes
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: an automatic field may take an attribute
    python: "==3.4"
    failure: exception
    reason: "raises KeyError:"
  - suite: str.format
    name: an empty attribute is refused
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: attributes and indexes chain
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: format_map takes no positions
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'str' object has no attribute 'format_map'"
  - suite: str.format
    name: text cannot follow a closing bracket
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: attributes not supported"
  - suite: str.format
    name: the a conversion escapes
    python: "==3.4"
    failure: exception
    reason: "raises ValueError: unknown conversion specifier a"
  - suite: string and bytes literals
    name: a Hangul syllable and an ideograph have computed names
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: unicode name escapes"
  - suite: string and bytes literals
    name: a character name takes any case
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: unicode name escapes"
  - suite: string and bytes literals
    name: a named escape needs its braces
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: unicode name escapes"
  - suite: string and bytes literals
    name: a named sequence is no character
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: unicode name escapes"
  - suite: string and bytes literals
    name: bytes have no named escape
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: unicode name escapes"
  - suite: string and bytes literals
    name: raw bytes hold only ASCII too
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of SyntaxError
  - suite: subclasses of built-in types
    name: "+= on a subclass of list does not call its extend"
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ('list', ['a']) instead of ('L', ['a'])"
  - suite: subclasses of built-in types
    name: a borrowed operator method checks its receiver
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'list' has no attribute '__len__'"
  - suite: subclasses of built-in types
    name: a mixin after a built-in base supplies what it lacks
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: unsupported type for __neg__: 'str'"
  - suite: subclasses of built-in types
    name: a subclass of complex drops its type in arithmetic
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'Z' object has no attribute 'conjugate'"
  - suite: subclasses of built-in types
    name: an empty specification formats a subclass of float by its __str__
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: subclasses of built-in types
    name: an operator method borrowed under another name keeps its meaning
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'int' has no attribute '__mul__'"
  - suite: subclasses of built-in types
    name: fromhex makes a subclass of float
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'F' has no attribute 'fromhex'"
  - suite: subclasses of built-in types
    name: join ignores __str__ of a subclass of str
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: join expects a list of str/bytes objects consistent with self object"
  - suite: subclasses of built-in types
    name: join of one subclass instance gives plain text
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: join expects a list of str/bytes objects consistent with self object"
  - suite: subclasses of built-in types
    name: reversed ignores __getitem__ of a subclass of list
    python: "==3.4"
    failure: wrong-answer
    reason: "gives ['own', 'own'] instead of ['b', 'a']"
  - suite: subclasses of built-in types
    name: "the types of Ellipsis, functions and ranges are final"
    python: "==3.4"
    failure: wrong-answer
    reason: gives refused refused refused  instead of refused refused refused refused
  - suite: subclasses of built-in types
    name: unary plus drops a subclass of int
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'I' object has no attribute 'real'"
  - suite: subscriptions and slicings
    name: a huge index is an IndexError
    python: "==3.4"
    failure: exception
    reason: "raises OverflowError: overflow converting long int to machine word"
  - suite: subscriptions and slicings
    name: the parts of a slice run left to right
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: super and __class__
    name: __class__ is set before __init_subclass__ runs
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of B
  - suite: super and __class__
    name: a nested function uses its own first parameter
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 0 were given"
  - suite: super and __class__
    name: a rebound name super is called as it is
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: <lambda>() takes 0 positional arguments but 2 were given"
  - suite: super and __class__
    name: in a class method it leaves a plain function unbound
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (<class 'B'>,) instead of ()"
  - suite: super and __class__
    name: it accepts a proxy that reports the class
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: super and __class__
    name: it does not forward assignment
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 0 were given"
  - suite: super and __class__
    name: it fails in a function defined outside a class
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name '__class__' isn't defined"
  - suite: super and __class__
    name: it fails once the first parameter is deleted
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: super and __class__
    name: it fails without a positional parameter
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: super and __class__
    name: it follows changed bases
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'A' instead of 'other'"
  - suite: super and __class__
    name: it works under another name if __class__ is mentioned
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function takes 2 positional arguments but 0 were given"
  - suite: "text, input and output functions"
    name: ascii reaches into containers
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'ascii' isn't defined"
  - suite: "text, input and output functions"
    name: format takes no keywords
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: "text, input and output functions"
    name: input reads a replaced sys.stdin
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'module' object has no attribute 'stdin'"
  - suite: "text, input and output functions"
    name: input takes a last line without a newline
    python: "==3.4"
    failure: timeout
    reason: still running after 10 s
  - suite: "text, input and output functions"
    name: input writes its prompt by str
    python: "==3.4"
    failure: wrong-answer
    reason: gives 1a\r instead of 1
  - suite: "text, input and output functions"
    name: ord takes a bytearray
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: can't convert 'bytearray' object to str implicitly"
  - suite: "text, input and output functions"
    name: print does nothing when sys.stdout is None
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'module' object has no attribute 'stdout'"
  - suite: "text, input and output functions"
    name: print looks up sys.stdout at each call
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'module' object has no attribute 'stdout'"
  - suite: "text, input and output functions"
    name: print needs a file with write
    python: "==3.4"
    failure: exception
    reason: "raises OSError: stream operation not supported"
  - suite: "text, input and output functions"
    name: repr of very deep nesting is a RecursionError
    python: "==3.4"
    failure: exception
    reason: "raises MemoryError: memory allocation failed, allocating 32 bytes"
  - suite: "text, input and output functions"
    name: str takes its object by keyword
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: keyword argument(s) not implemented - use normal args instead"
  - suite: "text, input and output functions"
    name: str with only an encoding is empty
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: keyword argument(s) not implemented - use normal args instead"
  - suite: "text, input and output functions"
    name: str with only an error handler decodes
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: keyword argument(s) not implemented - use normal args instead"
  - suite: the assert statement
    name: a yield in a removed assertion still makes a generator
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: the assert statement
    name: "optimisation skips the test's effects"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: the del statement
    name: a class body does not delete a global
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: x"
  - suite: the del statement
    name: a failed deletion keeps the earlier ones
    python: "==3.4"
    failure: exception
    reason: "raises KeyError: undefined"
  - suite: the del statement
    name: a local cannot be deleted twice
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: the del statement
    name: a nonlocal variable can be deleted
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: the del statement
    name: an empty target list deletes nothing
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: can't delete expression"
  - suite: the format specification
    name: NaN takes a plus sign but never a minus
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: a complex takes no zero padding
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: a complex with no type keeps its parentheses
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: a list takes no specification
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: a zero before the width keeps an explicit alignment
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: a zero fill with explicit alignment goes before the sign
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: an int refuses s
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: another fill is not grouped
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: both separators are refused
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: c refuses what is no code point
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: c takes no sign
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: e of zero has a zero exponent
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: e with no places drops the point unless alternate
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: f defaults to six places
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: f with no places rounds a tie to even
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: f writes the exact digits of a long precision
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: g chooses its form after rounding
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: grouped zero padding never starts with a separator
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: grouping does not follow the sign
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: infinity is padded with zeros
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: n takes no separator
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: no type and no precision gives every digit
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: no type switches one digit before g does
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: percent counts towards the width
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: precision zero empties text
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: text after the type is refused
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: text takes no = alignment
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: text takes no alternate form
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: text takes no grouping
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: the prefix follows the sign
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: the sign comes before the alternate form
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: the specification must be text
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the format specification
    name: width counts code points
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'format' isn't defined"
  - suite: the global and nonlocal statements
    name: global applies even in a branch that does not run
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'x' isn't defined"
  - suite: the global and nonlocal statements
    name: global in a class does not reach its methods
    python: "==3.4"
    failure: wrong-answer
    reason: "gives 'global' instead of 'enclosing'"
  - suite: the global and nonlocal statements
    name: global mangles a private name
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name '_C__x' isn't defined"
  - suite: the import statement
    name: a dotted import with as works inside a cycle
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'p' has no attribute 'a'"
  - suite: the import statement
    name: a missing import inside a submodule is not hidden
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ImportError' object has no attribute 'name'"
  - suite: the import statement
    name: a private module name is mangled in a class
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named '__m'"
  - suite: the raise statement
    name: a cycle of contexts is cut
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__context__'"
  - suite: the raise statement
    name: a plain raise keeps an earlier cause
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__cause__'"
  - suite: the raise statement
    name: an exception that is false is still raised
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'E' object has no attribute '__cause__'"
  - suite: the raise statement
    name: "an operator's error gets a context too"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'ZeroDivisionError' object has no attribute '__context__'"
  - suite: the raise statement
    name: from None clears an earlier cause
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__cause__'"
  - suite: the raise statement
    name: from keeps the context as well
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'TypeError' object has no attribute '__cause__'"
  - suite: the raise statement
    name: raising again in another handler replaces the context
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'OSError' object has no attribute '__context__'"
  - suite: the raise statement
    name: raising an instance again extends its traceback
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__traceback__'"
  - suite: the raise statement
    name: raising does not go through __setattr__
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'E' object has no attribute '__cause__'"
  - suite: the raise statement
    name: the context crosses a call
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'OSError' object has no attribute '__context__'"
  - suite: the raise statement
    name: "the context is set by raising, not by making"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'OSError' object has no attribute '__context__'"
  - suite: the raise statement
    name: the exception is evaluated before the cause
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: the return statement
    name: return from a loop inside with calls __exit__
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'memoryview' object has no attribute '__exit__'"
  - suite: the try statement
    name: "a called function's handler restores the caller's exception"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'NoneType' object has no attribute '__name__'"
  - suite: the try statement
    name: a tuple is checked beyond its first match
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: the with statement
    name: a class is a manager through its metaclass
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: the with statement
    name: a name may be unbound after a suppressed error
    python: "==3.4"
    failure: exception
    reason: "raises NameError: local variable referenced before assignment"
  - suite: the with statement
    name: the methods on the instance are ignored
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: top-level components
    name: expression input cannot start with an indented later line
    python: "==3.4"
    failure: exception
    reason: "raises SyntaxError: invalid syntax"
  - suite: top-level components
    name: interactive input goes through sys.displayhook
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'module' object has no attribute 'displayhook'"
  - suite: top-level components
    name: the last value is kept in the built-in underscore
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'builtins' has no attribute '_'"
  - suite: top-level components
    name: "the main program's globals are those of __main__"
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: trace and profile functions
    name: a profiler sees built-in functions
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'setprofile'"
  - suite: trace and profile functions
    name: a throw is a call
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'settrace'"
  - suite: trace and profile functions
    name: a tracer assigns to variables and cells
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'settrace'"
  - suite: trace and profile functions
    name: a tracer that raises is removed
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'settrace'"
  - suite: trace and profile functions
    name: branches and loops
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'settrace'"
  - suite: trace and profile functions
    name: cProfile counts calls and their callers
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'cProfile'"
  - suite: trace and profile functions
    name: handlers and finally
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute 'settrace'"
  - suite: trace and profile functions
    name: pdb steps and assigns
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'pdb'"
  - suite: trace and profile functions
    name: trace counts lines
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'trace'"
  - suite: trace and profile functions
    name: tracing starts in the value of a return
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute '_getframe'"
  - suite: trace and profile functions
    name: tracing starts inside warm loops
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute '_getframe'"
  - suite: trace and profile functions
    name: tracing starts while a generator is suspended
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute '_getframe'"
  - suite: tuple
    name: a stepped slice gives a tuple
    python: "==3.4"
    failure: exception
    reason: "raises NotImplementedError: only slices with step=1 (aka None) are supported"
  - suite: tuple
    name: repr marks a cycle through a list
    python: "==3.4"
    failure: exception
    reason: "raises RuntimeError: maximum recursion depth exceeded"
  - suite: type and object
    name: __base__ is the base with the layout
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute '__base__'"
  - suite: type and object
    name: __dict__ may hold keys that are not text
    python: "==3.4"
    failure: exception
    reason: "raises TypeError:"
  - suite: type and object
    name: __new__ needs a class
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'int' has no attribute '__new__'"
  - suite: type and object
    name: __new__ needs a subclass of its own type
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'int' has no attribute '__new__'"
  - suite: type and object
    name: __subclasses__ keeps the order of definition
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'A' has no attribute '__subclasses__'"
  - suite: type and object
    name: a built-in type cannot be renamed
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'type' object has no attribute '__name__'"
  - suite: type and object
    name: a built-in type is in the module builtins
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'int' has no attribute '__module__'"
  - suite: type and object
    name: "a built-in type's attribute cannot be deleted"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'type' object has no attribute 'append'"
  - suite: type and object
    name: "a built-in type's bases cannot be changed"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'type' object has no attribute '__bases__'"
  - suite: type and object
    name: a class with abstract methods makes no instance
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: type and object
    name: a descriptor as the docstring is called
    python: "==3.4"
    failure: wrong-answer
    reason: "gives (<Doc object at 7ffa2e4dd920>, False) instead of (True, False)"
  - suite: type and object
    name: a subclass of dict as __dict__ is read as a plain one
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute 'a'"
  - suite: type and object
    name: an error from __class__ passes through isinstance
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of KeyError
  - suite: type and object
    name: an instance cannot become one of a built-in type
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: type and object
    name: "an instance's class cannot be deleted"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute '__class__'"
  - suite: type and object
    name: changing the bases moves a class between lists of subclasses
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'A' has no attribute '__subclasses__'"
  - suite: type and object
    name: clearing __dict__ removes the attributes
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: type and object
    name: deleting __dict__ leaves an empty one
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'C' object has no attribute '__dict__'"
  - suite: type and object
    name: "dir of a class leaves out its metaclass's names"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: type and object
    name: dir of an instance follows its __class__ attribute
    python: "==3.4"
    failure: wrong-answer
    reason: gives False instead of True
  - suite: type and object
    name: int.__new__ cannot make a bool
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'int' has no attribute '__new__'"
  - suite: type and object
    name: isinstance does not ask the metaclass about an exact instance
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: type and object
    name: issubclass asks the metaclass even about the class itself
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: type and object
    name: issubclass believes __bases__ of what is no class
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: issubclass() arg 1 must be a class"
  - suite: type and object
    name: mro gives a new list
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute 'mro'"
  - suite: type and object
    name: new bases bring their special methods
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: object of type 'C' has no len()"
  - suite: type and object
    name: new bases must be a tuple
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: type and object
    name: new bases must be classes
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: type and object
    name: new bases must keep the layout
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: type and object
    name: object declines to order
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'object' object has no attribute '__lt__'"
  - suite: type and object
    name: object has no base
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'object' has no attribute '__base__'"
  - suite: type and object
    name: object.__eq__ accepts the same object
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'object' object has no attribute '__eq__'"
  - suite: type and object
    name: object.__getattribute__ needs text
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'object' has no attribute '__getattribute__'"
  - suite: type and object
    name: object.__hash__ serves an unhashable object
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'object' has no attribute '__hash__'"
  - suite: type and object
    name: object.__repr__ names the type of any object
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'object' has no attribute '__repr__'"
  - suite: type and object
    name: "object.__str__ calls the type's __repr__"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'object' has no attribute '__str__'"
  - suite: type and object
    name: object.__subclasshook__ declines
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'object' has no attribute '__subclasshook__'"
  - suite: type and object
    name: repr of a class uses its module and qualified name
    python: "==3.4"
    failure: wrong-answer
    reason: "gives <class 'C'> instead of <class 'm.a.b'>"
  - suite: type and object
    name: "the module comes from the caller's globals"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'C' has no attribute '__module__'"
  - suite: type and object
    name: the name cannot be deleted
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'type' object has no attribute '__name__'"
  - suite: type and object
    name: the name cannot hold a NUL
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of ValueError
  - suite: type and object
    name: the qualified name is taken out of the namespace
    python: "==3.4"
    failure: exception
    reason: "raises NameError: name 'vars' isn't defined"
  - suite: type and object
    name: the qualified name must be text
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of TypeError
  - suite: type and object
    name: "type.__call__ bypasses a metaclass's __call__"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: type and object
    name: type.__prepare__ takes anything and gives a dict
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: type object 'type' has no attribute '__prepare__'"
  - suite: type and object
    name: "type.__setattr__ bypasses a metaclass's __setattr__"
    python: "==3.4"
    failure: exception
    reason: "raises TypeError: function doesn't take keyword arguments"
  - suite: user-defined functions
    name: __defaults__ fill parameters from the right
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: user-defined functions
    name: __defaults__ leaves out keyword-only parameters
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: user-defined functions
    name: __defaults__ must be a tuple
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: user-defined functions
    name: __defaults__ of None makes the parameters required
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: user-defined functions
    name: __kwdefaults__ must be a dict
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__kwdefaults__'"
  - suite: user-defined functions
    name: "a function's name must be text"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__name__'"
  - suite: user-defined functions
    name: "a generator takes its function's current name"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__name__'"
  - suite: user-defined functions
    name: "a generator's frame links to whoever resumes it"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute '_getframe'"
  - suite: user-defined functions
    name: a lambda has no docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__doc__'"
  - suite: user-defined functions
    name: a running frame cannot be cleared
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: module 'sys' has no attribute '_getframe'"
  - suite: user-defined functions
    name: a sum of literals is no docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__doc__'"
  - suite: user-defined functions
    name: a traceback can be cut short
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__traceback__'"
  - suite: user-defined functions
    name: a traceback cannot be made a loop
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__traceback__'"
  - suite: user-defined functions
    name: a traceback keeps the line that raised while its frame moves on
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'KeyError' object has no attribute '__traceback__'"
  - suite: user-defined functions
    name: adjacent literals in parentheses are a docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__doc__'"
  - suite: user-defined functions
    name: an empty cell has no contents
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__closure__'"
  - suite: user-defined functions
    name: bytes are no docstring
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__doc__'"
  - suite: user-defined functions
    name: co_varnames starts with the parameters
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: user-defined functions
    name: "deleting a cell's contents unbinds the variable"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__closure__'"
  - suite: user-defined functions
    name: functions from one definition share no attributes
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute 'x'"
  - suite: user-defined functions
    name: new code does not affect a running generator
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute '__code__'"
  - suite: user-defined functions
    name: new code must have as many free variables
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: user-defined functions
    name: "renaming a function leaves its code's name"
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__name__'"
  - suite: user-defined functions
    name: the closure follows the order of co_freevars
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__closure__'"
  - suite: user-defined functions
    name: the function type needs a closure for free variables
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'closure' object has no attribute '__code__'"
  - suite: user-defined functions
    name: the function type takes other globals
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: "what a remembered binding, instantiation or super() must still do"
    name: a warm call with keywords sees the code change
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__code__'"
  - suite: "what a remembered binding, instantiation or super() must still do"
    name: a warm call with keywords sees the defaults change
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: "what a remembered binding, instantiation or super() must still do"
    name: a warm instantiation that lacks a default calls no finalizer twice
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'function' object has no attribute '__defaults__'"
  - suite: "what a remembered binding, instantiation or super() must still do"
    name: "a warm super() follows each receiver's order, and changes to it"
    python: "==3.4"
    failure: wrong-answer
    reason: stdout differs
  - suite: "what a remembered binding, instantiation or super() must still do"
    name: one site calls more functions than any table remembers
    python: "==3.4"
    failure: exception
    reason: "raises ImportError: no module named 'itertools'"
  - suite: yield expressions
    name: "a generator lambda returns its body's value"
    python: "==3.4"
    failure: wrong-answer
    reason: gives None instead of 1
  - suite: yield expressions
    name: a thrown GeneratorExit closes the delegate
    python: "==3.4"
    failure: wrong-answer
    reason: gives nothing instead of GeneratorExit
  - suite: yield expressions
    name: gi_yieldfrom is the delegate
    python: "==3.4"
    failure: exception
    reason: "raises AttributeError: 'generator' object has no attribute 'gi_yieldfrom'"
  - suite: the standard type hierarchy
    name: the mutable containers have None as their __hash__
    failure: exception
    reason: list has no __hash__ attribute
  - suite: the import statement
    name: the error for a missing name has the module's name and path
    failure: exception
    reason: an ImportError has no name attribute
  - suite: future statements
    name: a postponed call keeps its parentheses unless a generator is its only argument
    failure: exception
    reason: there is no __future__ module
  - suite: set and frozenset
    name: an exhausted iterator stays exhausted when the set grows
    failure: wrong-answer
    reason: the iterator yields again once the set has grown
  - suite: memoryview
    name: a write to a released view is refused as such, even if the view was read-only
    failure: exception
    reason: memoryview has no release method
  - suite: basic customization
    name: an exception in __del__ is reported on standard error and ignored
    failure: exception
    reason: sys.stderr cannot be replaced
  - suite: exceptions
    name: the report of an unhandled exception lists its frames, outermost first
    failure: exception
    reason: sys.stderr cannot be replaced
  - suite: how built-ins look to introspection
    name: a structure sequence counts its fields, and those that indexing reaches
    failure: exception
    reason: there is no time.struct_time
  - suite: hot containers and calls
    name: equal keys of other types reach the same entry
    failure: wrong-answer
    reason: dicts do not keep the order of insertion
  - suite: hot containers and calls
    name: an attribute is deleted between two searches of the instance dict
    failure: exception
    reason: an instance's __dict__ does not see later attributes
  - suite: hot containers and calls
    name: a pair holding NaN is found only by the same NaN
    failure: wrong-answer
    reason: tuples compare their items without looking at identity
  - suite: hot containers and calls
    name: character classes meet other than one Latin-1 character
    failure: exception
    reason: there is no str.isascii
  - suite: hot containers and calls
    name: keywords are reordered before they are handed on
    failure: wrong-answer
    reason: keyword arguments do not keep their order
  - suite: hot containers and calls
    name: keywords that are handed on come to clash with a positional argument
    failure: wrong-answer
    reason: the message does not name the function
  - suite: hot containers and calls
    name: a generator suspended under a trace function is resumed without it
    failure: exception
    reason: there is no sys.settrace
