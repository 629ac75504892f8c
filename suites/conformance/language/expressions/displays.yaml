suite: displays and comprehensions
reference: https://docs.python.org/3.12/reference/expressions.html#displays-for-lists-sets-and-dictionaries
cases:
  - name: the comma makes the tuple
    code: (1), (1,), ()
    value: (1, (1,), ())
  - name: empty braces make a dict
    code: type({})
    value: <class 'dict'>
  - name: a list display unpacks iterables
    features: [unpacking]
    code: |
      [*"ab", 1, *()]
    value: "['a', 'b', 1]"
  - name: a set display unpacks iterables
    features: [unpacking]
    code: |
      {*[1, 2], 2} == {1, 2}
    value: True
  - name: a starred item must be iterable
    features: [unpacking]
    code: |
      [*1]
    raises: TypeError
  - name: a starred item cannot stand alone
    code: (*[1])
    raises: SyntaxError
  - name: the last duplicate key gives the value
    code: |
      {1: "a", 2: "b", 1: "c"}
    value: "{1: 'c', 2: 'b'}"
  - name: later items override unpacked ones
    features: [unpacking]
    code: |
      {**{1: 1, 2: 2}, 1: 3}
    value: "{1: 3, 2: 2}"
  - name: double star needs a mapping
    features: [unpacking]
    code: |
      {**[(1, 2)]}
    raises: TypeError
  - name: a key must be hashable
    code: |
      {[]: 1}
    raises: TypeError
  - name: a set item must be hashable
    code: |
      {[]}
    raises: TypeError
  - name: set and dict items cannot mix
    code: |
      {1, 2: 3}
    raises: SyntaxError
  - name: a display makes a new list each time
    code: |
      f = lambda: [1, 2, 3]; f().append(4); f()
    value: "[1, 2, 3]"
  - name: for clauses nest left to right
    code: |
      [a + b for a in "ab" for b in "xy"]
    value: "['ax', 'ay', 'bx', 'by']"
  - name: a later clause sees an earlier target
    code: |
      [b for a in [[1], [2, 3]] for b in a]
    value: "[1, 2, 3]"
  - name: several conditions all apply
    code: |
      [x for x in range(9) if x % 2 if x % 3]
    value: "[1, 5, 7]"
  - name: the target does not leak
    code: |
      [x for x in [1]]; x
    raises: NameError
  - name: the target leaves an outer name alone
    code: x = 5; [x for x in [1]]; x
    value: 5
  - name: the first iterable is evaluated outside
    code: x = [1, 2]; [x for x in x]
    value: "[1, 2]"
  - name: closures share the target
    features: [closure]
    code: |
      [f() for f in [lambda: i for i in range(3)]]
    value: "[2, 2, 2]"
  - name: a dict comprehension evaluates the key first
    features: [comprehension]
    python: ">=3.8"
    code: |
      i = iter("kv"); {next(i): next(i) for _ in [0]}
    value: "{'k': 'v'}"
  - name: a target may be a subscription
    code: d = {}; [0 for d["k"] in [1, 2]]; d
    value: "{'k': 2}"
  - name: a tuple element needs parentheses
    code: |
      [x, x for x in ()]
    raises: SyntaxError
  - name: yield is refused in a comprehension
    features: [comprehension, generator]
    python: ">=3.8"
    code: |
      def f(): [(yield) for x in ()]
    raises: SyntaxError
  - name: a failing comprehension leaves a local alone
    features: [comprehension]
    code: |
      def f(x):
          try: [1 / x for x in [0]]
          except ZeroDivisionError: return x
      f(7)
    value: 7
  - name: a target does not make a global name local
    code: |
      x = 1
      def f(): return [x for x in [2]], x
      f()
    value: ([2], 1)
  - name: a target leaves a captured variable alone
    features: [closure]
    code: |
      def f(x):
          g = lambda: x
          return [g() for x in [2]]
      f(1)
    value: "[1]"
  - name: a generator expression is lazy
    features: [comprehension]
    code: g = (1 / x for x in [1, 0]); next(g)
    value: 1.0
  - name: a generator expression evaluates its first iterable at once
    features: [comprehension]
    code: (x for x in 1 / 0)
    raises: ZeroDivisionError
  - name: a generator expression reads other names late
    features: [comprehension]
    code: n = 1; g = (n for _ in "a"); n = 2; list(g)
    value: "[2]"
  - name: a generator expression runs once
    features: [comprehension]
    code: g = (x for x in "a"); list(g), list(g)
    value: (['a'], [])
  - name: a generator argument needs parentheses beside others
    code: sum(x for x in (), 0)
    raises: SyntaxError
  - name: an equal later key keeps the first key
    code: |
      {1: "a", 1.0: "b", True: "c"}
    value: "{1: 'c'}"
  - name: a duplicate key keeps its first place
    code: |
      list({"a": 1, "b": 2, "a": 3})
    value: "['a', 'b']"
  - name: the value of a duplicate key is still evaluated
    code: |
      {0: print("first"), 0: print("second")}
    stdout: |
      first
      second
  - name: an unpacked mapping overrides earlier items
    features: [unpacking]
    code: |
      {"a": 1, **{"a": 2}}
    value: "{'a': 2}"
  - name: an unpacked mapping may have any keys
    features: [unpacking]
    code: |
      {**{1: 2}, **{None: 3}}
    value: "{1: 2, None: 3}"
  - name: unpacking one dict copies it
    features: [unpacking]
    code: d = {}; {**d} is d
    value: False
  - name: a starred item is read before the next is evaluated
    features: [unpacking]
    python: ">=3.9"
    code: |
      x = [1]
      [*x, x.append(2), *x]
    value: "[1, None, 1, 2]"
  - name: a starred item in parentheses needs a comma
    code: (*"ab")
    raises: SyntaxError
  - name: a starred item binds like bitwise or
    features: [unpacking]
    code: |
      [*{1} | {1}]
    value: "[1]"
  - name: a starred item cannot be a bare or
    code: |
      [*a or b]
    raises: SyntaxError
  - name: a list takes no double star
    code: |
      [**a]
    raises: SyntaxError
  - name: a dict takes no single star
    code: |
      {1: 2, *a}
    raises: SyntaxError
  - name: two commas are refused
    code: |
      [1,, 2]
    raises: SyntaxError
  - name: a comma alone is no tuple
    code: (,)
    raises: SyntaxError
  - name: equal constants of different types stay apart
    code: |
      def f(): return (0, 0.0, False, -0.0, 0j), (0.0,), (0,), (-0.0,)
      f()
    value: ((0, 0.0, False, -0.0, 0j), (0.0,), (0,), (-0.0,))
  - name: a set display of constants is new and mutable
    code: |
      def f(): return {1, 2, 3}
      f().clear(); len(f())
    value: 3
  - name: a list inside a tuple display is new each time
    code: |
      def f(): return ([],)
      f()[0].append(1); f()
    value: ([],)
  - name: a display does not use the names of the built-ins
    features: [unpacking]
    code: |
      list = dict = set = tuple = None
      [*"a"], {**{}}, {x for x in "a"}, (*"a",)
    value: (['a'], {}, {'a'}, ('a',))
