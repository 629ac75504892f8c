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
