suite: set and frozenset
reference: https://docs.python.org/3.12/library/stdtypes.html#set-types-set-frozenset
cases:
  - name: the empty set has its own repr
    code: set(), frozenset()
    value: (set(), frozenset())
  - name: equal numbers are one element
    code: len({1, 1.0, True})
    value: 1
  - name: elements must be hashable
    code: "{1}.add([])"
    raises: TypeError
  - name: remove raises when absent
    code: "{1}.remove(2)"
    raises: KeyError
  - name: discard ignores the absent
    code: "{1}.discard(2)"
    value: None
  - name: pop of an empty set raises
    code: set().pop()
    raises: KeyError
  - name: operators need sets
    code: "{1} | [2]"
    raises: TypeError
  - name: union takes many iterables
    code: sorted({1}.union([2], (3,)))
    value: "[1, 2, 3]"
  - name: difference takes many iterables
    code: "{1, 2, 3}.difference([1], [2])"
    value: "{3}"
  - name: symmetric difference ignores repeats
    code: set().symmetric_difference([1, 1])
    value: "{1}"
  - name: a set can subtract itself in place
    code: |
      items = {1, 2}
      items -= items
      items
    value: set()
  - name: ordering is partial
    code: "{1} < {2}, {1} > {2}, {1} == {2}"
    value: (False, False, False)
  - name: a set is no proper subset of itself
    code: "{1} <= {1}, {1} < {1}"
    value: (True, False)
  - name: isdisjoint takes an iterable
    code: "{1}.isdisjoint([2])"
    value: True
  - name: a set is looked up as a frozenset
    code: "{1} in {frozenset([1])}"
    value: True
  - name: issubset takes an iterable
    code: '{"a"}.issubset("ab")'
    value: True
  - name: intersection without arguments copies
    code: |
      items = {1}
      items.intersection() == items, items.intersection() is items
    value: (True, False)
  - name: symmetric difference with itself empties a set
    code: |
      items = {1}
      items ^= items
      items
    value: set()
  - name: remove accepts a set for a frozenset
    code: |
      items = {frozenset()}
      items.remove(set())
      items
    value: set()
  - name: a set is unhashable
    code: hash(set())
    raises: TypeError
  - name: an exhausted iterator stays exhausted when the set grows
    code: |
      items = {1}
      iterator = iter(items)
      print(list(iterator))
      items.add(2)
      print(list(iterator))
    stdout: |
      [1]
      []
  - name: add keeps the element that was there
    code: s = {1}; s.add(1.0); s
    value: "{1}"
  - name: update takes many iterables
    code: s = set(); s.update("a", [1]); s == {"a", 1}
    value: True
  - name: intersection_update takes many iterables
    code: s = {1, 2, 3}; s.intersection_update([1, 2], [2, 3]); s
    value: "{2}"
  - name: difference_update takes many iterables
    code: s = {1, 2, 3}; s.difference_update([1], [2]); s
    value: "{3}"
  - name: symmetric_difference_update ignores repeats
    code: s = {1}; s.symmetric_difference_update([2, 2, 1]); s
    value: "{2}"
  - name: in-place operators keep the object
    code: a = b = {1}; a |= {2}; a &= {2, 3}; a ^= {2, 4}; b
    value: "{4}"
  - name: in-place operators need sets
    code: s = set(); s |= [1]
    raises: TypeError
  - name: issuperset takes an iterable with repeats
    code: |
      {1}.issuperset([1, 1])
    value: True
  - name: ordering needs sets
    code: |
      {1} <= [1]
    raises: TypeError
  - name: the empty set is disjoint from itself
    code: s = set(); s.isdisjoint(s)
    value: True
  - name: discard needs a hashable element
    code: |
      {1}.discard([])
    raises: TypeError
  - name: a set cannot be added to a set
    code: set().add(set())
    raises: TypeError
  - name: pop removes what it returns
    code: s = {1, 2}; s.pop() in s, len(s)
    value: (False, 1)
  - name: a set cannot be indexed
    code: |
      {1}[0]
    raises: TypeError
  - name: a copy is independent
    code: s = {1}; s.copy().clear(); s
    value: "{1}"
  - name: repr names a subclass
    code: |
      class S(set): pass
      S([1]), S()
    value: "(S({1}), S())"
  - name: repr marks a cycle
    code: |
      class C:
          def __repr__(self): return repr(s)
      s = {C()}
      s
    value: "{set(...)}"
  - name: __init__ replaces the contents
    code: |
      s = {1}; s.__init__([2])
      s
    value: "{2}"
  - name: an operator on a subclass gives a plain set
    code: |
      class S(set): pass
      type(S() | S())
    value: "<class 'set'>"
  - name: a set made from a dict takes its keys
    code: |
      set({1: 2})
    value: "{1}"
  - name: colliding elements stay distinct
    code: |
      class C:
          def __hash__(self): return 1
      len({C() for _ in range(30)})
    value: 30
  - name: an element is found after its collider is removed
    code: |
      s = {-1, -2}; s.remove(-1)
      -2 in s, -1 in s
    value: "(True, False)"
  - name: adding after a removal makes no duplicate
    code: |
      s = {0, 8, 16}; s.remove(0); s.add(16)
      sorted(s)
    value: "[8, 16]"
  - name: many additions and removals leave the right elements
    code: |
      s = set()
      for n in range(500): s.add(n); s.discard(n - 2)
      sorted(s)
    value: "[498, 499]"
  - name: pop empties a set that grows in between
    code: |
      s = set(range(20)); taken = [s.pop() for _ in range(15)]; s.update(taken)
      sorted(s.pop() for _ in range(20)) == list(range(20))
    value: True
  - name: an element is found by identity first
    code: |
      nan = float("nan")
      nan in {nan}, len({nan, nan})
    value: "(True, 1)"
  - name: an error from __eq__ passes through membership
    code: |
      class C:
          def __hash__(self): return 1
          def __eq__(self, other): raise KeyError
      C() in {1}
    raises: KeyError
  - name: elements with different hashes are not compared
    code: |
      class C:
          def __hash__(self): return 2
          def __eq__(self, other): return True
      C() in {1}
    value: False
  - name: a failed update keeps what came before
    level: cpython
    code: |
      s = set()
      try: s.update([1, []])
      except TypeError: print(s)
    stdout: |
      {1}
  - name: intersection with an iterable needs hashable items
    code: |
      {1}.intersection([[]])
    raises: TypeError
  - name: difference with a dict uses its keys
    code: |
      {1, 2}.difference({1: 2})
    value: "{2}"
  - name: a small set less a large one keeps what is its own
    code: |
      {1, -1} - set(range(100))
    value: "{-1}"
  - name: a large set less a small one is a copy
    code: |
      s = set(range(100)); rest = s - {1}
      len(s), len(rest)
    value: "(100, 99)"
  - name: symmetric difference takes a dict's keys
    code: |
      sorted({1, 2}.symmetric_difference({2: 0, 3: 0}))
    value: "[1, 3]"
  - name: intersection in place with itself keeps everything
    code: |
      s = {1}; s &= s
      s
    value: "{1}"
  - name: sets of one size with different elements are unequal
    code: |
      {1, 2} == {1, 3}, {1, 2} != {1, 3}
    value: "(False, True)"
  - name: a proper superset must be larger
    code: |
      {1, 2} > {1}, {1} > {1}, {1} >= {1}, {2, 3} > {1}
    value: "(True, False, True, False)"
  - name: a set does not equal a list
    code: |
      {1} == [1]
    value: False
  - name: isdisjoint stops at the first common item
    code: |
      {1}.isdisjoint([1, []])
    value: False
  - name: remove reports a tuple key whole
    code: |
      try: set().remove((1, 2))
      except KeyError as error: print(error.args)
    stdout: ((1, 2),)
  - name: a cleared set can be filled again
    code: |
      s = set(range(50)); s.clear(); s.add(1)
      s
    value: "{1}"
  - name: a set's operator defers to a view of keys
    code: |
      {1, 2} & {2: 0}.keys()
    value: "{2}"
