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
