suite: assignment expressions
reference: https://docs.python.org/3.12/reference/expressions.html#assignment-expressions
features: [walrus]
cases:
  - name: the value is bound and returned
    code: (x := 2) + x
    value: 4
  - name: it binds tighter than a comma
    code: (x := 1, 2); x
    value: 1
  - name: it binds looser than a comparison
    code: (x := 1 < 2); x
    value: True
  - name: it cannot be a bare statement
    code: x := 1
    raises: SyntaxError
  - name: an attribute is no target
    code: (a.b := 1)
    raises: SyntaxError
  - name: a keyword value needs parentheses
    code: f(a=x := 1)
    raises: SyntaxError
  - name: a comprehension binds it in the module
    features: [comprehension]
    code: |
      [y := x for x in [1, 2]]; y
    value: 2
  - name: a comprehension binds it in the function
    features: [comprehension]
    code: |
      y = 0; (lambda: ([y := x for x in [1]], y))(), y
    value: (([1], 1), 0)
  - name: it cannot rebind an iteration variable
    code: |
      [x := 1 for x in ()]
    raises: SyntaxError
  - name: it cannot be in a comprehension's iterable
    features: [comprehension]
    code: |
      [x for x in (y := ())]
    raises: SyntaxError
  - name: it cannot be in a class-level comprehension
    features: [comprehension]
    code: |
      class C: [y := 1 for x in ()]
    raises: SyntaxError
  - name: a subscript needs no parentheses
    python: ">=3.10"
    code: |
      "ab"[i := 1]
    value: "'b'"
  - name: it may be a positional argument
    code: abs(x := -1), x
    value: (1, -1)
  - name: it may be the test of while
    code: |
      i = iter([1, 0])
      while x := next(i): print(x)
      x
    stdout: 1
    value: 0
  - name: it may be an item of a list
    code: |
      [x := 1, x + 1]
    value: "[1, 2]"
  - name: it may be an item of a set
    python: ">=3.10"
    code: |
      {x := 1}, x
    value: ({1}, 1)
  - name: it takes in a conditional
    code: (x := 1 if 0 else 2), x
    value: (2, 2)
  - name: it cannot be chained without parentheses
    code: (x := y := 1)
    raises: SyntaxError
  - name: it cannot be the bare value of an assignment
    code: y = x := 1
    raises: SyntaxError
  - name: it cannot be a bare default
    code: |
      def f(a=x := 1): pass
    raises: SyntaxError
  - name: it cannot be a bare dict key
    code: |
      {x := 1: 2}
    raises: SyntaxError
  - name: it cannot be a bare condition of a comprehension
    features: [comprehension]
    code: |
      [x for x in y if z := x]
    raises: SyntaxError
  - name: a tuple is no target
    code: ((a, b) := (1, 2))
    raises: SyntaxError
  - name: a parenthesised name is no target
    python: ">=3.9"
    code: ((a) := 1)
    raises: SyntaxError
  - name: in a lambda it binds a local of the lambda
    code: |
      (lambda: (x := 1))(); x
    raises: NameError
  - name: in a default it binds outside the function
    code: |
      def f(a=(x := 1)): pass
      x
    value: 1
  - name: in a class body it binds an attribute
    code: |
      class C: (x := 1)
      C.x
    value: 1
  - name: a skipped one still makes the name local
    code: |
      x = 1
      def f(): return 0 and (x := 2) or x
      f()
    raises: UnboundLocalError
  - name: a nested comprehension binds it outside both
    features: [comprehension]
    code: |
      def f():
          [[last := y for y in x] for x in ["ab"]]
          return last
      f()
    value: "'b'"
  - name: a comprehension honours global for it
    features: [comprehension]
    code: |
      def f():
          global last
          [last := x for x in "ab"]
      f(); last
    value: "'b'"
  - name: a comprehension honours nonlocal for it
    features: [comprehension, nonlocal]
    code: |
      def f(last):
          def g():
              nonlocal last
              [last := x for x in "ab"]
          g(); return last
      f(None)
    value: "'b'"
  - name: a generator expression binds it as it runs
    features: [comprehension]
    code: |
      def f(last):
          g = (last := x for x in "ab")
          return last, next(g), last
      f(0)
    value: (0, 'a', 'a')
  - name: a comprehension can accumulate through it
    features: [comprehension]
    code: |
      def f(total): return [total := total + x for x in (1, 2)], total
      f(10)
    value: ([11, 13], 13)
  - name: it cannot rebind an outer comprehension's variable
    features: [comprehension]
    code: |
      [[(x := 1) for y in b] for x in a]
    raises: SyntaxError
  - name: a later clause cannot rebind its name
    code: |
      [x for x in a if (y := 1) for y in b]
    raises: SyntaxError
  - name: it cannot be in a lambda in a comprehension's iterable
    features: [comprehension]
    code: |
      [x for x in (lambda: (y := 1))()]
    raises: SyntaxError
