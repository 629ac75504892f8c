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
