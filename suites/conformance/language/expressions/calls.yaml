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
  - name: a starred argument is evaluated before a keyword written earlier
    code: |
      def see(x): print(x); return x
      def f(*a, **k): pass
      f(k=see(1), *see([2]))
    stdout: |
      [2]
      1
  - name: a keyword before a star can collide with it
    code: |
      def f(a, b): pass
      f(a=1, *[2])
    raises: TypeError
  - name: a keyword may follow a double star
    code: |
      def f(**k): return list(k)
      f(a=1, **{"b": 2}, c=3)
    value: "['a', 'b', 'c']"
  - name: a positional cannot follow a double star
    code: f(**k, 1)
    raises: SyntaxError
  - name: arguments are evaluated before a non-callable fails
    code: |
      try: None(print("argument"))
      except TypeError: print("failed")
    stdout: |
      argument
      failed
  - name: a missing method fails before the arguments
    code: |
      try: None.absent(print("argument"))
      except AttributeError: print("failed")
    stdout: failed
  - name: the star parameter is always a plain tuple
    code: |
      class T(tuple): pass
      def f(*a): return type(a)
      f(*T("a")), f(*["a"])
    value: (<class 'tuple'>, <class 'tuple'>)
  - name: a starred list is read before a later argument changes it
    python: ">=3.9"
    code: |
      x = [1]
      def f(*a): return a
      f(*x, x.append(2))
    value: (1, None)
  - name: a mapping is read before a later keyword changes it
    python: ">=3.9"
    code: |
      d = {"a": 1}
      def f(**k): return k
      f(**d, b=d.clear())
    value: "{'a': 1, 'b': None}"
  - name: a starred dict gives its keys
    code: |
      def f(*a): return a
      f(*{"a": 1})
    value: ('a',)
  - name: an iterator's TypeError is not replaced
    code: |
      error = TypeError()
      def items(): raise error; yield
      try: print(*items())
      except TypeError as e: print(e is error)
    stdout: True
  - name: a double star refuses pairs
    code: |
      def f(**k): pass
      f(**[("a", 1)])
    raises: TypeError
  - name: a mapping may not repeat a position
    code: |
      def f(a): pass
      f(1, **{"a": 2})
    raises: TypeError
  - name: a key built at run time finds its parameter
    code: |
      def f(name): return name
      f(**{"".join(["na", "me"]): 1})
    value: 1
  - name: a key may be a subclass of str
    code: |
      class Text(str): pass
      def f(a): return a
      f(**{Text("a"): 1})
    value: 1
  - name: a key is not normalised
    features: [unicode-identifier]
    code: |
      def f(fi=0, **k): return fi, len(k)
      f(**{"\ufb01": 1})
    value: (0, 1)
  - name: a keyword does not fill a local variable
    code: |
      def f(**k): x = 0; return x, k
      f(x=1)
    value: "(0, {'x': 1})"
  - name: a keyword named like the double-star parameter is excess
    code: |
      def f(**k): return k
      f(k=1)
    value: "{'k': 1}"
  - name: a keyword can skip over a default
    code: |
      def f(a=1, b=2, c=3): return a, b, c
      f(0, c=4)
    value: (0, 2, 4)
  - name: a keyword cannot refill the instance's parameter
    code: |
      class C:
          def f(self, **k): pass
      C().f(self=1)
    raises: TypeError
  - name: the instance can land in the star parameter
    code: |
      class C:
          def f(*a): return len(a)
      C().f(1)
    value: 2
  - name: a reserved word is no keyword
    code: f(None=1)
    raises: SyntaxError
  - name: a parenthesised name is no keyword
    python: ">=3.8"
    code: f((a)=1)
    raises: SyntaxError
  - name: __debug__ is no keyword
    code: f(__debug__=1)
    raises: SyntaxError
  - name: a comma alone is no argument
    code: f(,)
    raises: SyntaxError
  - name: a bare generator argument takes no trailing comma
    code: f(x for x in y,)
    raises: SyntaxError
  - name: a star takes in a whole expression
    code: |
      def f(*a): return a
      f(*[] or "ab")
    value: ('a', 'b')
