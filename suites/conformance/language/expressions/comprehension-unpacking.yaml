suite: unpacking in comprehensions
reference: https://peps.python.org/pep-0798/
features: [comprehension, comprehension-unpacking]
cases:
  - name: a list comprehension joins iterables
    code: |
      [*x for x in ("ab", (), range(2))]
    value: "['a', 'b', 0, 1]"
  - name: a set comprehension unites iterables
    code: sorted({*x for x in ([1, 2], [2, 3])})
    value: "[1, 2, 3]"
  - name: a dict comprehension merges mappings, the later winning
    code: |
      {**x for x in ({1: "a", 2: "b"}, {1: "c"})}
    value: "{1: 'c', 2: 'b'}"
  - name: a generator expression chains iterables
    code: list((*x for x in ("ab", "c")))
    value: "['a', 'b', 'c']"
  - name: as the only argument it is one generator
    code: |
      def f(*arguments): return [list(x) for x in arguments]
      f(*x for x in ("ab", "c"))
    value: "[['a', 'b', 'c']]"
  - name: only one level is unpacked
    code: |
      [*x for x in [[[1], [2]]]]
    value: "[[1], [2]]"
  - name: the condition comes before the unpacking
    code: |
      [*x for x in (None, "a") if x]
    value: "['a']"
  - name: several for clauses may follow
    code: |
      [*(a, b) for a in "x" for b in "12"]
    value: "['x', '1', 'x', '2']"
  - name: each iterable is used up before the next is made
    code: |
      def items(n): print("start", n); yield n; print("end", n)
      [*items(n) for n in (1, 2)]
    stdout: |
      start 1
      end 1
      start 2
      end 2
  - name: a generator expression takes items one at a time
    code: |
      inner = iter("abc"); g = (*x for x in [inner])
      next(g), next(inner), next(g)
    value: ('a', 'b', 'c')
  - name: a generator expression does not pass on what is sent
    features: [generator]
    code: |
      def inner(): print((yield)); yield
      g = (*x for x in [inner()]); next(g); g.send("sent")
    stdout: None
  - name: a generator expression does not pass on what is thrown
    features: [generator]
    code: |
      def inner():
          try: yield
          except KeyError: yield "caught"
      g = (*x for x in [inner()]); next(g); g.throw(KeyError)
    raises: KeyError
  - name: a starred element must be iterable
    code: |
      [*x for x in [1]]
    raises: TypeError
  - name: the items of a set must be hashable
    code: |
      {*x for x in [[[]]]}
    raises: TypeError
  - name: a double star needs a mapping, not pairs
    code: |
      {**x for x in [[(1, 2)]]}
    raises: TypeError
  - name: a double star takes any mapping
    code: |
      class M:
          def keys(self): return "a"
          def __getitem__(self, key): return 1
      {**x for x in [M()]}
    value: "{'a': 1}"
  - name: a list comprehension takes no double star
    code: |
      [**x for x in y]
    raises: SyntaxError
  - name: a generator expression takes no double star
    code: (**x for x in y)
    raises: SyntaxError
  - name: a key cannot be starred
    code: |
      {*x: 1 for x in y}
    raises: SyntaxError
  - name: a value cannot be starred
    code: |
      {1: *x for x in y}
    raises: SyntaxError
  - name: there is only one starred element
    code: |
      [*x, *x for x in y]
    raises: SyntaxError
  - name: an assignment expression in the element binds outside
    features: [walrus]
    code: |
      [*(last := x) for x in ("ab", "c")], last
    value: (['a', 'b', 'c'], 'c')
  - name: an asynchronous comprehension unpacks
    features: [async, async-generator, async-comprehension]
    code: |
      async def source(): yield "ab"; yield "c"
      async def f(): print([*x async for x in source()])
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      ['a', 'b', 'c']
  - name: an asynchronous generator expression unpacks
    features: [async, async-generator, async-comprehension]
    code: |
      async def source(): yield "ab"
      async def f(): print([y async for y in (*x async for x in source())])
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      ['a', 'b']
