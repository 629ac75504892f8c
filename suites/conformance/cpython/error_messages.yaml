suite: error messages
reference: https://docs.python.org/3.12/library/exceptions.html#concrete-exceptions
level: cpython
cases:
  - name: unsupported operands are named
    code: 1 + "a"
    raises: "TypeError: unsupported operand type(s) for +: 'int' and 'str'"
  - name: text concatenation names the other type
    code: '"a" + 1'
    raises: 'TypeError: can only concatenate str (not "int") to str'
  - name: a failed ordering names the operator
    code: 1 < "a"
    raises: "TypeError: '<' not supported between instances of 'int' and 'str'"
  - name: calling a non-callable names its type
    code: |
      number = 1
      number()
    raises: "TypeError: 'int' object is not callable"
  - name: subscripting None names its type
    code: |
      nothing = None
      nothing[0]
    raises: "TypeError: 'NoneType' object is not subscriptable"
  - name: a missing attribute names the type
    code: "[].absent"
    raises: "AttributeError: 'list' object has no attribute 'absent'"
  - name: an undefined name is quoted
    code: absent
    raises: "NameError: name 'absent' is not defined"
  - name: an unbound local is quoted
    python: ">=3.11"
    code: |
      def f(): x += 1
      f()
    raises: |-
      UnboundLocalError: cannot access local variable 'x' where it is not associated with a value
  - name: missing arguments are listed
    code: |
      def f(a, b, c): pass
      f()
    raises: "TypeError: f() missing 3 required positional arguments: 'a', 'b', and 'c'"
  - name: surplus arguments are counted
    code: |
      def f(a, b=1): pass
      f(1, 2, 3)
    raises: "TypeError: f() takes from 1 to 2 positional arguments but 3 were given"
  - name: an unknown keyword is quoted
    code: |
      def f(): pass
      f(a=1)
    raises: "TypeError: f() got an unexpected keyword argument 'a'"
  - name: a doubled argument is quoted
    code: |
      def f(a): pass
      f(1, a=1)
    raises: "TypeError: f() got multiple values for argument 'a'"
  - name: short unpacking gives both counts
    code: a, b = [1]
    raises: "ValueError: not enough values to unpack (expected 2, got 1)"
  - name: a bad int literal is quoted
    code: int("x")
    raises: "ValueError: invalid literal for int() with base 10: 'x'"
  - name: a missing key is shown by repr
    code: '{}["a"]'
    raises: "KeyError: 'a'"
  - name: a bad list index names the type
    code: "[][0]"
    raises: "IndexError: list index out of range"
  - name: an unhashable type is named
    code: hash([])
    raises: "TypeError: unhashable type: 'list'"
  - name: a decoding error gives byte and position
    code: b"a\xff".decode()
    raises: |-
      UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 1: invalid start byte
  - name: an in-place operator is named with its equals sign
    code: |
      a = None
      a -= 1
    raises: "TypeError: unsupported operand type(s) for -=: 'NoneType' and 'int'"
  - name: power names both of its spellings
    code: None ** 1
    raises: "TypeError: unsupported operand type(s) for ** or pow(): 'NoneType' and 'int'"
  - name: a unary operator is named
    code: |
      -"a"
    raises: "TypeError: bad operand type for unary -: 'str'"
  - name: repetition names the type that is no int
    code: |
      [] * 1.5
    raises: "TypeError: can't multiply sequence by non-int of type 'float'"
  - name: a non-iterable in unpacking is named
    code: a, b = 1
    raises: "TypeError: cannot unpack non-iterable int object"
  - name: a short starred unpacking says at least
    code: a, b, *c = [1]
    raises: "ValueError: not enough values to unpack (expected at least 2, got 1)"
  - name: a long unpacking of an iterator gives the expected count
    code: a, b = iter("abc")
    raises: "ValueError: too many values to unpack (expected 2)"
  - name: a non-iterable after a star in a display is named
    python: ">=3.9"
    code: |
      [*None]
    raises: "TypeError: Value after * must be an iterable, not NoneType"
  - name: a non-mapping after a double star in a display is named
    code: |
      {**[]}
    raises: "TypeError: 'list' object is not a mapping"
  - name: a non-mapping after a double star names the function
    python: ">=3.9,<3.15"
    code: print(**1)
    raises: "TypeError: print() argument after ** must be a mapping, not int"
  - name: a keyword repeated through a mapping names the function
    python: ">=3.9"
    code: |
      print(**{"a": 1}, **{"a": 2})
    raises: "TypeError: print() got multiple values for keyword argument 'a'"
  - name: three missing arguments are listed with commas
    python: ">=3.10"
    code: |
      (lambda a, b, c: 0)()
    raises: "TypeError: <lambda>() missing 3 required positional arguments: 'a', 'b', and 'c'"
  - name: a missing keyword-only argument says its kind
    python: ">=3.10"
    code: |
      (lambda *, a, b=1: 0)()
    raises: "TypeError: <lambda>() missing 1 required keyword-only argument: 'a'"
  - name: surplus arguments give the range that defaults allow
    python: ">=3.10"
    code: |
      (lambda a, b=1: 0)(1, 2, 3)
    raises: "TypeError: <lambda>() takes from 1 to 2 positional arguments but 3 were given"
  - name: surplus arguments count the keyword-only ones given
    python: ">=3.10"
    code: |
      (lambda *, a: 0)(1, a=1)
    raises: "TypeError: <lambda>() takes 0 positional arguments but 1 positional argument (and 1 keyword-only argument) were given"
  - name: one surplus argument is in the singular
    python: ">=3.10"
    code: |
      (lambda: 0)(1)
    raises: "TypeError: <lambda>() takes 0 positional arguments but 1 was given"
  - name: positional-only names given as keywords are listed
    features: [positional-only]
    python: ">=3.10"
    code: |
      (lambda a, b, /: 0)(a=1, b=2)
    raises: "TypeError: <lambda>() got some positional-only arguments passed as keyword arguments: 'a, b'"
  - name: a method is named with its class
    python: ">=3.10"
    code: |
      class C:
          def f(): pass
      C().f()
    raises: "TypeError: C.f() takes 0 positional arguments but 1 was given"
  - name: a class without a constructor takes no arguments
    code: |
      class C: pass
      C(1)
    raises: "TypeError: C() takes no arguments"
  - name: an unbound free variable is told from a local
    python: ">=3.11"
    code: |
      def f():
          (lambda: a)(); a = 1
      f()
    raises: "NameError: cannot access free variable 'a' where it is not associated with a value in enclosing scope"
  - name: a missing attribute of a class says type object
    code: int.absent
    raises: "AttributeError: type object 'int' has no attribute 'absent'"
  - name: a missing attribute of a module names the module
    code: |
      import sys
      sys.absent
    raises: "AttributeError: module 'sys' has no attribute 'absent'"
  - name: a read-only class attribute is told from a missing one
    code: |
      [].append = 1
    raises: "AttributeError: 'list' object attribute 'append' is read-only"
  - name: a property without a setter is named with its class
    python: ">=3.11"
    code: |
      class C: a = property()
      C().a = 1
    raises: "AttributeError: property 'a' of 'C' object has no setter"
  - name: item assignment names the type
    code: (1,)[0] = 1
    raises: "TypeError: 'tuple' object does not support item assignment"
  - name: a non-iterator from __iter__ is named
    python: "<3.15"
    code: |
      class C:
          def __iter__(self): return 1
      iter(C())
    raises: "TypeError: iter() returned non-iterator of type 'int'"
  - name: a missing __exit__ is pointed out
    python: ">=3.11,<3.14"
    code: |
      class C:
          def __enter__(self): pass
      with C(): pass
    raises: "TypeError: 'C' object does not support the context manager protocol (missed __exit__ method)"
  - name: an inconsistent order lists the bases
    code: |
      class A: pass
      class B(A): pass
      try: type("C", (A, B), {})
      except TypeError as error: print(str(error).split("bases ")[1])
    stdout: A, B
  - name: abstract methods are listed in order
    python: ">=3.12"
    code: |
      class C: pass
      C.__abstractmethods__ = {"b", "a"}
      C()
    raises: "TypeError: Can't instantiate abstract class C without an implementation for abstract methods 'a', 'b'"
  - name: a class pattern counts its positions
    features: [match]
    code: |
      class C: __match_args__ = "a",
      match C():
          case C(a, b): pass
    raises: "TypeError: C() accepts 1 positional sub-pattern (2 given)"
  - name: a failed __set_name__ gains a note
    python: ">=3.12"
    code: |
      class D:
          def __set_name__(self, owner, name): raise KeyError
      try: type("C", (), {"a": D()})
      except KeyError as error: print(error.__notes__)
    stdout: |
      ["Error calling __set_name__ on 'D' instance 'a' in 'C'"]
  - name: a missing name of a module in a cycle says so
    python: ">=3.8,<3.13"
    files: {a.py: "import a; a.b"}
    code: import a
    raises: "AttributeError: partially initialized module 'a' has no attribute 'b' (most likely due to a circular import)"
  - name: a submodule of a plain module says that it is no package
    code: import sys.absent
    raises: "ModuleNotFoundError: No module named 'sys.absent'; 'sys' is not a package"
  - name: join gives the position of the bad item
    code: |
      "".join(["a", 1])
    raises: "TypeError: sequence item 1: expected str instance, int found"
  - name: a bad pair gives its position and length
    code: dict([(1, 2), (3,)])
    raises: "ValueError: dictionary update sequence element #1 has length 1; 2 is required"
  - name: strict zip names the shorter argument and those before it
    features: [zip-strict]
    code: list(zip("a", "a", "", strict=True))
    raises: "ValueError: zip() argument 3 is shorter than arguments 1-2"
  - name: an unknown format code names the type
    code: format(1, "q")
    raises: "ValueError: Unknown format code 'q' for object of type 'int'"
  - name: an unknown conversion of printf-style formatting gives its index
    python: "<3.15"
    code: |
      "ab%q" % 1
    raises: "ValueError: unsupported format character 'q' (0x71) at index 3"
  - name: an encoding error gives the span
    code: |
      "a\xe9\xe9".encode("ascii")
    raises: "UnicodeEncodeError: 'ascii' codec can't encode characters in position 1-2: ordinal not in range(128)"
  - name: fromhex gives the position of the bad digit
    code: bytes.fromhex("00 1x")
    raises: "ValueError: non-hexadecimal number found in fromhex() arg at position 4"
  - name: a descriptor names its own type and the stranger's
    python: ">=3.8"
    code: list.append((), 1)
    raises: "TypeError: descriptor 'append' for 'list' objects doesn't apply to a 'tuple' object"
  - name: bytes names the object whose iterator is none
    python: ">=3.8"
    code: |
      class Odd:
          def __iter__(self): return []
      for make in (bytes, bytearray):
          try:
              make(Odd())
          except TypeError as error:
              print(error)
    stdout: |
      cannot convert 'Odd' object to bytes
      cannot convert 'Odd' object to bytearray
  - name: a count that could be a sequence does not repeat in place
    code: |
      class Two:
          def __index__(self): return 2
      for count in (Two(), {}, 2.0, 2):
          try:
              count *= [0]
              print(count)
          except TypeError as error:
              print(error)
    stdout: |
      unsupported operand type(s) for *=: 'Two' and 'list'
      unsupported operand type(s) for *=: 'dict' and 'list'
      can't multiply sequence by non-int of type 'float'
      [0, 0]
