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
