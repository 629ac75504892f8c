suite: future statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#future-statements
cases:
  - name: an unknown feature is refused
    code: from __future__ import nonesuch
    raises: SyntaxError
  - name: it must come first
    code: x = 1; from __future__ import division
    raises: SyntaxError
  - name: it is refused in a function
    code: |
      def f(): from __future__ import division
    raises: SyntaxError
  - name: a relative import of __future__ is an ordinary import
    features: [relative-import]
    python: ">=3.13"
    files:
      p/m.py: from .__future__ import unknown
      p/__future__.py: unknown = 1
    code: |
      import p.m
      p.m.unknown
    value: 1
  - name: a docstring and comments may precede it
    requires: [__future__]
    code: |
      "text"
      # comment
      from __future__ import division
      1 / 2
    value: 0.5
  - name: a second string may not precede it
    code: |
      "text"; "more"
      from __future__ import division
    raises: SyntaxError
  - name: a statement on its line may not precede it
    code: import sys; from __future__ import division
    raises: SyntaxError
  - name: several may follow each other
    requires: [__future__]
    features: [future-annotations]
    code: |
      from __future__ import (division, print_function,)
      from __future__ import annotations as named
      named.getOptionalRelease()[:2]
    value: (3, 7)
  - name: a star is no feature
    code: from __future__ import *
    raises: SyntaxError
  - name: importing the module enables nothing
    requires: [__future__]
    features: [variable-annotation]
    python: "<3.14"
    code: |
      import __future__
      x: undefined
    raises: NameError
  - name: postponed annotations of a function are strings
    requires: [__future__]
    features: [future-annotations, annotation]
    code: |
      from __future__ import annotations
      def f(a: undefined, *b: 1) -> None: pass
      f.__annotations__ == {"a": "undefined", "b": "1", "return": "None"}
    value: True
  - name: a postponed annotation is respelt
    requires: [__future__]
    features: [future-annotations, variable-annotation]
    python: ">=3.9"
    code: |
      from __future__ import annotations
      class C: a: ( x [ 0x10 ,"b" ] )
      C.__annotations__["a"]
    value: "\"x[16, 'b']\""
  - name: a postponed call keeps its parentheses unless a generator is its only argument
    requires: [__future__]
    features: [future-annotations]
    code: |
      from __future__ import annotations
      def f(a: g(), b: g((x for x in y), 1), c: g((x for x in y))): pass
      for name in "abc":
          print(f.__annotations__[name])
    stdout: |
      g()
      g((x for x in y), 1)
      g(x for x in y)
  - name: a postponed annotation keeps the parentheses that it needs
    requires: [__future__]
    features: [future-annotations, variable-annotation]
    code: |
      from __future__ import annotations
      class C: a: ((a + b) * (c ** d) - (e - f), (-g) ** h)
      C.__annotations__["a"]
    value: "'((a + b) * c ** d - (e - f), (-g) ** h)'"
  - name: a postponed annotation is not folded
    requires: [__future__]
    features: [future-annotations, variable-annotation]
    python: ">=3.9"
    code: |
      from __future__ import annotations
      class C: a: 1 + 2
      C.__annotations__["a"]
    value: "'1 + 2'"
  - name: a postponed string is quoted again
    requires: [__future__]
    features: [future-annotations, variable-annotation]
    code: |
      from __future__ import annotations
      class C: a: "int"
      C.__annotations__["a"]
    value: "\"'int'\""
  - name: a postponed annotation cannot hold an assignment expression
    features: [future-annotations, variable-annotation, walrus]
    python: ">=3.10"
    code: |
      from __future__ import annotations
      a: (x := 1)
    raises: SyntaxError
  - name: exec inherits a future statement
    requires: [__future__]
    features: [future-annotations]
    code: |
      from __future__ import annotations
      exec("def f(a: undefined): pass")
      f.__annotations__
    value: "{'a': 'undefined'}"
  - name: compile can decline to inherit it
    requires: [__future__]
    features: [future-annotations]
    code: |
      from __future__ import annotations
      exec(compile("def f(a: 1): pass", "", "exec", dont_inherit=True))
      f.__annotations__
    value: "{'a': 1}"
  - name: an imported module does not inherit it
    requires: [__future__]
    features: [future-annotations]
    files:
      m.py: |
        def f(a: 1): pass
    code: |
      from __future__ import annotations
      import m
      m.f.__annotations__
    value: "{'a': 1}"
