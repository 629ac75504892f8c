suite: tuple
reference: https://docs.python.org/3.12/library/stdtypes.html#tuples
cases:
  - name: repr of one item has a comma
    code: tuple("a")
    value: ('a',)
  - name: a tuple argument is returned unchanged
    code: |
      pair = (1, [])
      tuple(pair) is pair
    value: True
  - name: a tuple never equals a list
    code: (1,) == [1]
    value: False
  - name: it has no order against a list
    code: (1,) < [2]
    raises: TypeError
  - name: hashing needs hashable items
    code: hash((1, []))
    raises: TypeError
  - name: equal tuples hash alike
    code: hash((1, 2)) == hash((1.0, 2.0))
    value: True
  - name: += makes a new tuple
    code: |
      items = alias = (1,)
      items += (2,)
      alias
    value: (1,)
  - name: count uses equality
    code: (1, 1.0, True, "1").count(1)
    value: 3
  - name: index honours its stop
    code: (1, 2).index(2, 0, 1)
    raises: ValueError
  - name: items cannot be deleted
    code: |
      items = (1,)
      del items[0]
    raises: TypeError
