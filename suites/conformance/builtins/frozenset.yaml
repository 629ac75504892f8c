suite: frozenset
reference: https://docs.python.org/3.12/library/stdtypes.html#frozenset
cases:
  - name: it equals a set
    code: frozenset([1]) == {1}
    value: True
  - name: its hash ignores order
    code: hash(frozenset([0, 8])) == hash(frozenset([8, 0]))
    value: True
  - name: a mixed operation takes the left type
    code: frozenset([1]) & {1}, {1} & frozenset([1])
    value: (frozenset({1}), {1})
  - name: an augmented union makes a new object
    code: |
      items = alias = frozenset()
      items |= {1}
      alias
    value: frozenset()
  - name: it has no add
    code: frozenset().add(1)
    raises: AttributeError
  - name: repr names the type
    code: frozenset(), frozenset([1])
    value: (frozenset(), frozenset({1}))
  - name: frozensets nest
    code: frozenset([frozenset()]) in {frozenset([frozenset()])}
    value: True
  - name: __init__ does not refill it
    code: s = frozenset([1]); s.__init__([2]); s
    value: frozenset({1})
  - name: its methods give frozensets
    code: type(frozenset().union([1]))
    value: <class 'frozenset'>
  - name: an empty one has its own repr
    code: frozenset()
    value: frozenset()
  - name: equal ones hash alike after removals
    code: |
      s = set(range(40)); s -= set(range(2, 40))
      hash(frozenset(s)) == hash(frozenset([0, 1]))
    value: True
  - name: it is a key that a set cannot look up
    code: |
      {frozenset(): 1}[set()]
    raises: TypeError
  - name: a copy of a subclass's instance has the same elements
    code: |
      class F(frozenset): pass
      F([1]).copy() == {1}
    value: True
  - name: it does not follow the set that it was made from
    code: |
      s = {1}; frozen = frozenset(s); s.add(2)
      frozen
    value: "frozenset({1})"
  - name: it takes no keywords
    code: frozenset(iterable=[])
    raises: TypeError
  - name: it orders against a set
    code: frozenset([1]) < {1, 2}
    value: True
  - name: its elements must be hashable
    code: frozenset([[]])
    raises: TypeError
