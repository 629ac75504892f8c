suite: assignment statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#assignment-statements
cases:
  - name: targets share one object
    code: a = b = []; a.append(1); b
    value: "[1]"
  - name: chained targets are assigned left to right
    code: x = [0, 0]; i = x[i] = 1; x
    value: "[0, 1]"
  - name: tuple targets are assigned left to right
    code: x = [0, 1]; i = 0; i, x[i] = 1, 2; x
    value: "[0, 2]"
  - name: the right side is complete before binding
    code: a, b = 1, 2; a, b = b, a; a, b
    value: (2, 1)
  - name: the value runs before the target
    code: undefined[0] = 1 / 0
    raises: ZeroDivisionError
  - name: a repeated target keeps the last value
    code: |
      def f(): a, a = 1, 2; return a
      f()
    value: 2
  - name: targets nest
    code: a, [b, (c,)] = 1, (2, "x"); a, b, c
    value: (1, 2, 'x')
  - name: parentheses alone do not unpack
    code: (a) = [1]; a
    value: "[1]"
  - name: an empty target accepts an empty iterable
    code: () = []; [] = ""; "done"
    value: "'done'"
  - name: too few values are refused
    code: a, b = [1]
    raises: ValueError
  - name: too many values are refused
    code: a, b = iter([1, 2, 3])
    raises: ValueError
  - name: an endless iterator is too many values
    code: |
      def endless():
          while True: yield
      a, b = endless()
    raises: ValueError
  - name: only iterables unpack
    code: a, b = 1
    raises: TypeError
  - name: a dict unpacks its keys
    code: "a, = {1: 2}; a"
    value: 1
  - name: a starred target gets a list
    features: [starred-target]
    code: a, *b, c = "wxyz"; b
    value: "['x', 'y']"
  - name: a starred target may be empty
    features: [starred-target]
    code: |
      *a, b = (1,); a
    value: "[]"
  - name: a starred target still needs the others filled
    features: [starred-target]
    code: a, *b, c = [1]
    raises: ValueError
  - name: two starred targets are refused
    features: [starred-target]
    code: |
      *a, *b = ()
    raises: SyntaxError
  - name: a starred target needs a list
    features: [starred-target]
    code: |
      *a = ()
    raises: SyntaxError
  - name: a call is no target
    code: f() = 1
    raises: SyntaxError
  - name: None is no target
    code: None = 1
    raises: SyntaxError
  - name: __debug__ is no target
    code: __debug__ = 1
    raises: SyntaxError
  - name: item assignment does not extend a list
    code: |
      [][0] = 1
    raises: IndexError
  - name: a tuple's items cannot be assigned
    code: (1,)[0] = 2
    raises: TypeError
  - name: slice assignment changes the length
    code: x = [1, 2, 3]; x[1:2] = ["a", "b"]; x
    value: "[1, 'a', 'b', 3]"
  - name: a list can be assigned into itself
    code: x = [1, 2]; x[1:1] = x; x
    value: "[1, 1, 2, 2]"
  - name: an extended slice needs an equal length
    code: |
      [1, 2, 3][::2] = [1]
    raises: ValueError
