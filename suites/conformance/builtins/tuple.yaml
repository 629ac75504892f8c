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
  - name: repr marks a cycle through a list
    level: cpython
    code: x = ([],); x[0].append(x); x
    value: ([(...)],)
  - name: a slice of one item is a tuple
    code: (0, 1)[1:]
    value: (1,)
  - name: equality skips the order of equal items
    code: (None, 1) < (None, 2), (None,) <= (None,)
    value: (True, True)
  - name: index raises when absent
    code: (0,).index(1)
    raises: ValueError
  - name: += takes no list
    code: x = (); x += [1]
    raises: TypeError
  - name: repetition by a bool works
    code: (0,) * True, (0,) * False
    value: ((0,), ())
  - name: index takes a negative start
    code: (1, 2, 1).index(1, -1)
    value: 2
  - name: a stepped slice gives a tuple
    code: (1, 2, 3, 4)[::-2]
    value: "(4, 2)"
  - name: a negative repetition is empty
    code: (1,) * -1
    value: ()
  - name: it is built from an iterator longer than its hint
    code: |
      class C:
          def __iter__(self): return iter(range(30))
          def __len__(self): return 1
      len(tuple(C()))
    value: 30
  - name: a subclass's instance converts to a plain tuple
    code: |
      class T(tuple): pass
      type(tuple(T())), type(T((1,))[:]), type(T((1,)) * 1)
    value: "(<class 'tuple'>, <class 'tuple'>, <class 'tuple'>)"
  - name: its hash follows an item whose hash is its own
    code: |
      class C:
          def __hash__(self): return 5
      hash((C(),)) == hash((5,))
    value: True
  - name: ordering compares lengths last
    code: (2,) > (1, 9), (1,) < (1, 0), () <= ()
    value: "(True, True, True)"
  - name: it takes no keyword
    code: tuple(iterable=())
    raises: TypeError
