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
