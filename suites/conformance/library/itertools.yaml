suite: itertools
reference: https://docs.python.org/3.12/library/itertools.html
requires: [itertools]
cases:
  - name: accumulate starts from its initial value
    python: ">=3.8"
    code: |
      import itertools as it
      list(it.accumulate([1, 2, 3], lambda a, b: a * b, initial=10))
    value: "[10, 10, 20, 60]"
  - name: batched leaves a short last batch
    python: ">=3.12"
    code: |
      import itertools as it
      list(it.batched("abcde", 2))
    value: "[('a', 'b'), ('c', 'd'), ('e',)]"
  - name: chain opens each iterable only when it is reached
    code: |
      import itertools as it
      next(it.chain([1], 2))
    value: 1
  - name: count goes past machine integers
    code: |
      import itertools as it
      list(it.islice(it.count(2**63 - 1), 2))
    value: "[9223372036854775807, 9223372036854775808]"
  - name: cycle repeats what a one-shot iterator gave
    code: |
      import itertools as it
      "".join(it.islice(it.cycle(iter("ab")), 5))
    value: "'ababa'"
  - name: a group ends when groupby moves on
    code: |
      import itertools as it
      groups = it.groupby("aabb")
      _, first = next(groups)
      next(groups)
      list(first)
    value: "[]"
  - name: islice consumes up to its stop
    code: |
      import itertools as it
      source = iter(range(10))
      list(it.islice(source, 1, 6, 3)), next(source)
    value: "([1, 4], 6)"
  - name: islice refuses a negative bound
    code: |
      import itertools as it
      it.islice("abc", -1)
    raises: ValueError
  - name: takewhile stays ended
    code: |
      import itertools as it
      taken = it.takewhile(bool, [1, 0, 1])
      list(taken), list(taken)
    value: "([1], [])"
  - name: tees advance independently
    code: |
      import itertools as it
      ahead, behind = it.tee(iter(range(200)))
      sum(ahead), next(behind), sum(behind)
    value: "(19900, 0, 19900)"
  - name: zip_longest fills the shorter
    code: |
      import itertools as it
      list(it.zip_longest("abc", "x", fillvalue="-"))
    value: "[('a', 'x'), ('b', '-'), ('c', '-')]"
  - name: product varies the last place fastest
    code: |
      import itertools as it
      list(it.product((0, 1), repeat=2)), list(it.product()), list(it.product("a", ""))
    value: "([(0, 0), (0, 1), (1, 0), (1, 1)], [()], [])"
  - name: permutations come in the order of positions
    code: |
      import itertools as it
      ["".join(row) for row in it.permutations("cab", 2)]
    value: "['ca', 'cb', 'ac', 'ab', 'bc', 'ba']"
  - name: combinations with and without replacement
    code: |
      import itertools as it
      ["".join(r) for f in (it.combinations, it.combinations_with_replacement) for r in f("abc", 2)]
    value: "['ab', 'ac', 'bc', 'aa', 'ab', 'ac', 'bb', 'bc', 'cc']"
  - name: islice outlives reaching its end from inside its own source
    code: |
      from itertools import islice
      class Source:
          depth = 0
          def __iter__(self): return self
          def __next__(self):
              self.depth += 1
              if self.depth > 1: raise StopIteration
              return next(part, "inner end")
      part = islice(Source(), 5)
      next(part), next(part, "outer end")
    value: "('inner end', 'outer end')"
