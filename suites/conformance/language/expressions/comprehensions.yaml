suite: comprehensions and generator expressions
reference: https://docs.python.org/3.12/reference/expressions.html#displays-for-lists-sets-and-dictionaries
features: [comprehension]
cases:
  - name: the condition runs before the element
    code: |
      [1 / x for x in (0, 1) if x]
    value: "[1.0]"
  - name: a false condition skips the later conditions
    code: |
      [x for x in (0, 1) if x if 1 / x]
    value: "[1]"
  - name: a false condition skips the later iterable
    code: |
      [y for x in (None, "a") if x for y in x]
    value: "['a']"
  - name: a later iterable is evaluated in each pass
    code: |
      def see(x): print(x); return x
      [y for x in "ab" for y in see("c")]
    stdout: |
      c
      c
  - name: a later iterable does not see the class
    code: |
      class C:
          items = "a"
          [y for x in items for y in items]
    raises: NameError
  - name: a condition does not see the class
    code: |
      class C:
          flag = True
          [x for x in "a" if flag]
    raises: NameError
  - name: in a class the element sees the global behind a class variable
    code: |
      x = "global"
      class C:
          x = "class"
          seen = [x for _ in "a"]
      C.seen
    value: "['global']"
  - name: a later target is local from the start
    code: |
      y = "a"
      [x for x in "a" for y in y]
    raises: UnboundLocalError
  - name: one name may be the target of two clauses
    code: |
      [x for x in ["ab"] for x in x]
    value: "['a', 'b']"
  - name: a nested comprehension sees the outer target
    code: |
      [[x + y for y in "12"] for x in "ab"]
    value: "[['a1', 'a2'], ['b1', 'b2']]"
  - name: a nested comprehension restores a target of the same name
    code: |
      [([x for x in "1"], x) for x in "a"]
    value: "[(['1'], 'a')]"
  - name: an unbound local stays unbound after serving as a target
    code: |
      def f():
          [x for x in "a"]
          return x
          x = 0
      f()
    raises: UnboundLocalError
  - name: a target does not write a name declared global
    code: |
      x = 1
      def f():
          global x
          [x for x in "a"]
      f(); x
    value: 1
  - name: a target does not write a name declared nonlocal
    features: [nonlocal]
    code: |
      def f(x):
          def g():
              nonlocal x
              return [x for x in "a"]
          return g(), x
      f(1)
    value: (['a'], 1)
  - name: a target is no attribute of the class
    code: |
      class C: [x for x in "a"]
      hasattr(C, "x")
    value: False
  - name: a function called from it does not see the target
    code: |
      x = "global"
      def f(): return x
      [f() for x in "a"]
    value: "['global']"
  - name: each run has its own variable for closures
    features: [closure]
    code: |
      def f(): return [[lambda: x for x in text][0] for text in ("a", "b")]
      [g() for g in f()]
    value: "['a', 'b']"
  - name: a target may unpack with a star
    features: [starred-target]
    code: |
      [b for a, *b in ["xyz"]]
    value: "[['y', 'z']]"
  - name: the iterable cannot be a bare tuple
    code: |
      [x for x in 1, 2]
    raises: SyntaxError
  - name: the iterable cannot be a bare conditional
    code: |
      [x for x in a if b else c]
    raises: SyntaxError
  - name: a condition cannot be a bare lambda
    python: ">=3.9"
    code: |
      [x for x in a if lambda: 1]
    raises: SyntaxError
  - name: a starred element is refused
    python: "<3.15"
    code: |
      [*x for x in y]
    raises: SyntaxError
  - name: a double-starred element is refused
    python: "<3.15"
    code: |
      {**x for x in y}
    raises: SyntaxError
  - name: the first iterable may yield
    features: [generator]
    code: |
      def f(): yield [x for x in (yield)]
      g = f(); next(g); g.send("ab")
    value: "['a', 'b']"
  - name: a later iterable cannot yield
    features: [generator]
    python: ">=3.8"
    code: |
      def f(): [y for x in a for y in (yield)]
    raises: SyntaxError
  - name: StopIteration from the element escapes a list comprehension
    code: |
      [next(iter(())) for x in "a"]
    raises: StopIteration
  - name: StopIteration from the element of a generator expression becomes RuntimeError
    code: list(next(iter(())) for x in "a")
    raises: RuntimeError
  - name: a dict comprehension keeps the last value of a key
    code: |
      {x % 2: x for x in range(4)}
    value: "{0: 2, 1: 3}"
  - name: a set comprehension hashes each element as it comes
    code: |
      {print(x) or [] for x in "ab"}
    stdout: a
    raises: TypeError
  - name: a generator expression evaluates later iterables late
    code: |
      g = (y for x in "a" for y in later)
      later = "b"; list(g)
    value: "['b']"
  - name: a generator expression keeps its first iterable when the name is rebound
    code: |
      items = [1]; g = (x for x in items); items.append(2); items = []
      list(g)
    value: "[1, 2]"
  - name: a generator expression has the methods of a generator
    code: |
      g = (x for x in "abc"); next(g)
      g.send("ignored"), g.close(), list(g)
    value: ('b', None, [])
  - name: a generator expression cannot resume itself
    code: g = (next(g) for x in "a"); next(g)
    raises: ValueError
  - name: a rebound any gets the generator itself
    code: |
      def f(): return any(x for x in "a")
      any = list; f()
    value: "['a']"
