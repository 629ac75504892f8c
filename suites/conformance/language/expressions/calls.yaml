suite: calls
reference: https://docs.python.org/3.12/reference/expressions.html#calls
cases:
  - name: keywords fill parameters by name
    code: |
      (lambda a, b: (a, b))(b=1, a=2)
    value: (2, 1)
  - name: a parameter cannot be filled twice
    code: |
      (lambda a: a)(1, a=2)
    raises: TypeError
  - name: a missing argument is refused
    code: |
      (lambda a: a)()
    raises: TypeError
  - name: an extra argument is refused
    code: |
      (lambda: 0)(1)
    raises: TypeError
  - name: an unknown keyword is refused
    code: |
      (lambda: 0)(a=1)
    raises: TypeError
  - name: a repeated keyword does not compile
    code: f(a=1, a=2)
    raises: SyntaxError
  - name: a positional cannot follow a keyword
    code: f(a=1, 2)
    raises: SyntaxError
  - name: a star cannot follow a double star
    code: f(**a, *b)
    raises: SyntaxError
  - name: a star after a keyword fills positions first
    code: |
      (lambda a, b: (a, b))(b=1, *[2])
    value: (2, 1)
  - name: stars mix with positionals
    code: |
      (lambda *a: a)(*"a", 1, *"b")
    value: ('a', 1, 'b')
  - name: several mappings merge in order
    code: |
      (lambda **k: k)(**{"b": 1}, c=2, **{"a": 3})
    value: "{'b': 1, 'c': 2, 'a': 3}"
  - name: mappings may not repeat a key
    code: |
      (lambda **k: k)(**{"a": 1}, **{"a": 2})
    raises: TypeError
  - name: a mapping may not repeat a keyword
    code: |
      (lambda **k: k)(a=1, **{"a": 2})
    raises: TypeError
  - name: keyword keys must be strings
    code: |
      (lambda **k: k)(**{1: 2})
    raises: TypeError
  - name: keyword keys need not be identifiers
    code: |
      (lambda **k: k)(**{"a b": 2})
    value: "{'a b': 2}"
  - name: excess keywords go into a new dict
    code: |
      d = {"a": 1}; (lambda **k: k.clear())(**d); d
    value: "{'a': 1}"
  - name: a starred argument must be iterable
    code: print(*1)
    raises: TypeError
  - name: a trailing comma may follow a double star
    code: |
      (lambda **k: k)(**{},)
    value: "{}"
  - name: a keyword must be a plain name
    code: f(a.b=1)
    raises: SyntaxError
  - name: a number cannot be called
    code: x = 1; x()
    raises: TypeError
  - name: a keyword named like the star parameter is excess
    code: |
      (lambda *a, **k: (a, k))(a=1)
    value: "((), {'a': 1})"
  - name: more than 255 arguments are allowed
    code: |
      eval("(lambda *a: len(a))(" + "0," * 300 + ")")
    value: 300
  - name: double star takes any mapping
    code: |
      class M:
          def keys(self): return ["a"]
          def __getitem__(self, key): return 1
      (lambda a: a)(**M())
    value: 1
