suite: list
reference: https://docs.python.org/3.12/library/stdtypes.html#mutable-sequence-types
cases:
  - name: a negative index wraps only once
    code: "[1][-2]"
    raises: IndexError
  - name: a float is no index
    code: "[1][0.0]"
    raises: TypeError
  - name: huge slice bounds are clamped
    code: "[1, 2][-10**30:10**30]"
    value: "[1, 2]"
  - name: insert clamps its position
    code: |
      items = [1]
      items.insert(-9, 0)
      items.insert(9, 2)
      items
    value: "[0, 1, 2]"
  - name: pop of an empty list raises
    code: "[].pop()"
    raises: IndexError
  - name: remove takes the first equal item
    code: |
      items = [1.0, 1]
      items.remove(1)
      items
    value: "[1]"
  - name: index counts from the list's start
    code: "[1, 2, 1].index(1, -2)"
    value: 2
  - name: extend by itself doubles once
    code: |
      items = [1, 2]
      items.extend(items)
      items
    value: "[1, 2, 1, 2]"
  - name: += takes any iterable
    code: |
      items = []
      items += "ab"
      items
    value: "['a', 'b']"
  - name: + takes only a list
    code: "[] + ()"
    raises: TypeError
  - name: repetition shares the items
    code: |
      rows = [[]] * 2
      rows[0].append(1)
      rows
    value: "[[1], [1]]"
  - name: "*= 0 clears in place"
    code: |
      items = alias = [1]
      items *= 0
      alias
    value: "[]"
  - name: a backward slice inserts at its start
    code: |
      items = [0, 1, 2]
      items[2:0] = [9]
      items
    value: "[0, 1, 9, 2]"
  - name: a reversed slice can be assigned its owner
    code: |
      items = [1, 2, 3]
      items[::-1] = items
      items
    value: "[3, 2, 1]"
  - name: a stepped slice needs an equal length
    code: "[1, 2, 3][::2] = [0]"
    raises: ValueError
  - name: deleting with a negative step
    code: |
      items = [0, 1, 2, 3, 4]
      del items[3::-2]
      items
    value: "[0, 2, 4]"
  - name: copy is shallow
    code: |
      items = [[]]
      items.copy()[0] is items[0]
    value: True
  - name: ordering uses the first difference
    code: "[1, 9] < [2], [1] < [1, 0]"
    value: (True, True)
  - name: ordering skips equal unorderable items
    code: "[None, 1] < [None, 2]"
    value: True
  - name: repr marks a cycle
    level: cpython
    code: |
      items = []
      items.append(items)
      items
    value: "[[...]]"
  - name: sort returns None
    code: "[2, 1].sort()"
    value: None
  - name: reverse sorting is stable
    code: |
      items = [1, 1.0, 2, True]
      items.sort(reverse=True)
      items
    value: "[2, 1, 1.0, True]"
  - name: sort calls the key once an item
    code: |
      seen = []
      [3, 1, 2].sort(key=lambda x: seen.append(x) or x)
      len(seen)
    value: 3
  - name: sort takes keywords only
    code: "[].sort(None)"
    raises: TypeError
  - name: slice assignment takes any iterable
    code: |
      items = [1, 2]
      items[:1] = "ab"
      items
    value: "['a', 'b', 2]"
  - name: assignment cannot append
    code: "[][0] = 1"
    raises: IndexError
  - name: pop takes a negative index
    code: "[1, 2, 3].pop(-2)"
    value: 2
  - name: repetition accepts the count first
    code: 2 * [1]
    value: "[1, 1]"
  - name: repetition refuses a float
    code: "[1] * 2.0"
    raises: TypeError
  - name: a huge step takes one item
    code: "[1, 2, 3][::2**70]"
    value: "[1]"
  - name: reverse works at every small length
    code: |
      def reverses(length):
          items = list(range(length))
          items.reverse()
          return items == list(range(length - 1, -1, -1))
      all(reverses(length) for length in range(12))
    value: True
