suite: constant expressions
reference: https://docs.python.org/3.12/reference/expressions.html#literals
cases:
  - name: a failing constant expression raises only when it runs
    code: |
      def f(): return 1 // 0
      print("compiled"); f()
    stdout: compiled
    raises: ZeroDivisionError
  - name: a constant subscript out of range raises only when it runs
    code: |
      def f(): return "a"[1]
      print("compiled"); f()
    stdout: compiled
    raises: IndexError
  - name: a huge constant in dead code costs nothing
    code: |
      def f(): return 10 ** 10 ** 10, "a" * 10 ** 15, 1 << 10 ** 12
      print("compiled")
    stdout: compiled
  - name: zero and negative zero stay apart
    code: |
      (lambda: [0.0, -0.0, 0.0])()
    value: "[0.0, -0.0, 0.0]"
  - name: the signs of complex zeros stay apart
    code: |
      (lambda: [0j, -0j, 0j])()
    value: "[0j, (-0-0j), 0j]"
  - name: equal tuples of unlike items stay apart
    code: |
      (lambda: [(1, (0,)), (1.0, (False,)), (1, (0.0,))])()
    value: "[(1, (0,)), (1.0, (False,)), (1, (0.0,))]"
  - name: lambdas that differ only in a constant's type stay apart
    code: |
      [f() for f in (lambda: 1, lambda: 1.0, lambda: True)]
    value: "[1, 1.0, True]"
  - name: text and bytes constants stay apart
    code: |
      (lambda: ["a", b"a", "", b""])()
    value: "['a', b'a', '', b'']"
  - name: a list display times a constant is new each time
    code: |
      def f(): return [0] * 2
      f().append(1)
      f()
    value: "[0, 0]"
  - name: a constant format with a tuple converts each item
    code: |
      (lambda a, b: "%s|%r|%a" % (a, b, b))("x", "\xe9") == "x|'\xe9'|'\\xe9'"
    value: True
  - name: a constant format keeps width and precision
    code: |
      (lambda a: "%5s|%-5s|%.1s|%%" % (a, a, a))("ab")
    value: "'   ab|ab   |a|%'"
  - name: a constant format uses str, not __format__
    code: |
      class C:
          def __str__(self): return "str"
          def __format__(self, specification): return "format"
      "%s" % (C(),)
    value: "'str'"
  - name: a constant format still counts its arguments
    code: |
      (lambda a: "%s" % (a, a))(1)
    raises: TypeError
  - name: a constant format takes a starred tuple
    code: |
      (lambda a: "%s%s" % (*a,))("ab")
    value: "'ab'"
  - name: not of an ordering is not the opposite ordering
    code: |
      (lambda a, b: not a < b)({1}, {2})
    value: True
  - name: not of a chain of identities covers the chain
    code: |
      (lambda a: not a is a is None)(1)
    value: True
  - name: a constant test picks its branch by its truth
    code: |
      if (0,): print("tuple")
      if "": print("text")
      elif ...: print("ellipsis")
    stdout: |
      tuple
      ellipsis
  - name: an assignment in a dead branch of while makes a local
    code: |
      a = 1
      def f():
          while 0: a = 2
          return a
      f()
    raises: UnboundLocalError
  - name: a test that is always true still evaluates its items
    code: |
      if [print("item")]: print("true")
    stdout: |
      item
      true
  - name: iteration over a constant set gives each item once
    code: sorted(a for a in {1, 1.0, 2})
    value: "[1, 2]"
  - name: an identity test with a literal is only a warning
    python: ">=3.8"
    requires: [warnings]
    code: |
      import warnings
      with warnings.catch_warnings(record=True) as seen:
          warnings.simplefilter("always"); compile("a is 1", "f", "eval")
      [each.category.__name__ for each in seen]
    value: "['SyntaxWarning']"
