suite: iteration functions
reference: https://docs.python.org/3.12/library/functions.html#iter
cases:
  - name: all of nothing is true
    code: all([])
    value: True
  - name: any of nothing is false
    code: any([])
    value: False
  - name: any returns a bool
    code: any([0, "a"])
    value: True
  - name: all stops at the first false item
    code: |
      items = iter([1, 0, 2])
      all(items)
      next(items)
    value: 2
  - name: any stops at the first true item
    code: |
      items = iter([0, 1, 2])
      any(items)
      next(items)
    value: 2
  - name: enumerate takes a negative start
    code: list(enumerate("ab", start=-1))
    value: "[(-1, 'a'), (0, 'b')]"
  - name: enumerate counts past the machine word
    code: list(enumerate("ab", 2**63 - 1))
    value: "[(9223372036854775807, 'a'), (9223372036854775808, 'b')]"
  - name: enumerate refuses a float start
    code: enumerate([], 1.0)
    raises: TypeError
  - name: filter with None keeps true items
    code: list(filter(None, [0, 1, "", "a"]))
    value: "[1, 'a']"
  - name: filter is lazy
    code: |
      seen = []
      filter(seen.append, [1])
      seen
    value: "[]"
  - name: map stops at the shortest
    code: list(map(pow, [2, 3, 4], [2, 2]))
    value: "[4, 9]"
  - name: map checks its iterable at once
    code: map(str, 1)
    raises: TypeError
  - name: map goes on after an error
    code: |
      items = map(int, ["x", "1"])
      try: next(items)
      except ValueError: pass
      next(items)
    value: 1
  - name: zip of nothing is empty
    code: list(zip())
    value: "[]"
  - name: zip reads left to right
    code: |
      items = iter("abcd")
      list(zip(items, items))
    value: "[('a', 'b'), ('c', 'd')]"
  - name: zip stops reading at the first empty input
    code: |
      items = iter([1])
      list(zip([], items))
      next(items)
    value: 1
  - name: strict zip refuses a longer input
    features: [zip-strict]
    code: list(zip([1], [1, 2], strict=True))
    raises: ValueError
  - name: strict zip refuses a shorter input
    features: [zip-strict]
    code: list(zip([1, 2], [1], strict=True))
    raises: ValueError
  - name: iter falls back on __getitem__
    code: |
      class A:
          def __getitem__(self, index): return "ab"[index]
      list(iter(A()))
    value: "['a', 'b']"
  - name: iter stops at a sentinel
    code: list(iter([0, 1, 2].pop, 0))
    value: "[2, 1]"
  - name: iter with a sentinel needs a callable
    code: iter([], 0)
    raises: TypeError
  - name: iter needs an iterator from __iter__
    code: |
      class A:
          def __iter__(self): return []
      iter(A())
    raises: TypeError
  - name: an iterator is its own iterator
    code: |
      items = iter([])
      iter(items) is items
    value: True
  - name: next returns the default at the end
    code: next(iter([]), "end")
    value: "'end'"
  - name: next without a default raises
    code: next(iter([]))
    raises: StopIteration
  - name: the default of next hides no other error
    code: next(map(int, "x"), 0)
    raises: ValueError
  - name: next refuses a mere iterable
    code: next([1])
    raises: TypeError
  - name: reversed falls back on the sequence protocol
    code: |
      class A:
          def __len__(self): return 2
          def __getitem__(self, index): return index
      list(reversed(A()))
    value: "[1, 0]"
  - name: reversed prefers __reversed__
    code: |
      class A(list):
          def __reversed__(self): return iter("x")
      list(reversed(A()))
    value: "['x']"
  - name: reversed refuses a set
    code: reversed({1})
    raises: TypeError
  - name: len refuses a negative length
    code: |
      class A:
          def __len__(self): return -1
      len(A())
    raises: ValueError
  - name: len refuses a float length
    code: |
      class A:
          def __len__(self): return 1.0
      len(A())
    raises: TypeError
  - name: len ignores an instance's __len__
    code: |
      class A: pass
      item = A()
      item.__len__ = lambda: 1
      len(item)
    raises: TypeError
  - name: aiter calls __aiter__
    features: [async, aiter]
    code: |
      class A:
          def __aiter__(self): return self
          async def __anext__(self): pass
      type(aiter(A())).__name__
    value: "'A'"
  - name: aiter refuses a plain iterable
    features: [aiter]
    code: aiter([])
    raises: TypeError
  - name: anext gives the default at the end
    features: [async, aiter]
    code: |
      class A:
          async def __anext__(self): raise StopAsyncIteration
      try: anext(A(), "end").__await__().send(None)
      except StopIteration as stop: result = stop.value
      result
    value: "'end'"
  - name: strict map takes equal lengths
    features: [map-strict]
    code: list(map(pow, [2, 3], [2, 2], strict=True))
    value: "[4, 9]"
  - name: strict map refuses a shorter input
    features: [map-strict]
    code: list(map(pow, [2, 3], [2], strict=True))
    raises: ValueError
  - name: strict map refuses a longer input
    features: [map-strict]
    code: list(map(pow, [2], [2, 3], strict=True))
    raises: ValueError
  - name: strict map gives the complete results first
    features: [map-strict]
    code: |
      for x in map(pow, [2, 3], [2], strict=True): print(x)
    stdout: 4
    raises: ValueError
  - name: strict survives copying a map
    features: [map-strict]
    requires: [copy]
    code: |
      import copy
      list(copy.copy(map(pow, [2], [], strict=True)))
    raises: ValueError
  - name: enumerate takes keywords
    code: list(enumerate(start=1, iterable="a"))
    value: "[(1, 'a')]"
  - name: enumerate's pairs do not change once taken
    code: i = enumerate("ab"); first = next(i); next(i); first
    value: (0, 'a')
  - name: filter gives the items, not the results
    code: list(filter(str.strip, [" a", " "]))
    value: "[' a']"
  - name: map needs an iterable
    code: map(abs)
    raises: TypeError
  - name: StopIteration from map's function ends the iteration
    code: list(map(next, [iter("a"), iter(""), iter("b")]))
    value: "['a']"
  - name: zip checks its iterables at once
    code: zip([], 1)
    raises: TypeError
  - name: zip loses the item before a shorter input
    code: i = iter("abc"); list(zip(i, "x")); list(i)
    value: "['c']"
  - name: a sentinel is compared by equality
    code: list(iter([0.0, 1].pop, 0))
    value: "[1]"
  - name: a sentinel ends the iterator for good
    code: i = iter([1, 0].pop, 0); list(i), list(i)
    value: ([], [])
  - name: reversed refuses an iterator
    code: reversed(iter([]))
    raises: TypeError
  - name: len refuses a generator
    code: len(x for x in "a")
    raises: TypeError
  - name: anext without a default raises at the end
    features: [async, async-generator, aiter]
    code: |
      async def g(): return; yield
      anext(g()).send(None)
    raises: StopAsyncIteration
