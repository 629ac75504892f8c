suite: slice
reference: https://docs.python.org/3.12/reference/datamodel.html#slice-objects
cases:
  - name: one argument is the stop
    code: slice(3)
    value: slice(None, 3, None)
  - name: bounds may be any objects
    code: slice("a", [], 1.5).stop
    value: "[]"
  - name: indices clamps to the length
    code: slice(-9, 9).indices(3)
    value: (0, 3, 1)
  - name: indices of a reversal stops at -1
    code: slice(None, None, -1).indices(3)
    value: (2, -1, -1)
  - name: indices refuses a zero step
    code: slice(0, 1, 0).indices(3)
    raises: ValueError
  - name: slices are equal by their parts
    code: slice(1) == slice(None, 1, None)
    value: True
  - name: slices are hashable
    python: ">=3.12"
    code: '{slice(1): "found"}[slice(1)]'
    value: "'found'"
  - name: bounds use __index__
    code: |
      class A:
          def __index__(self): return 1
      "abc"[A():]
    value: "'bc'"
  - name: it is generic
    python: ">=3.15"
    code: slice[int]
    value: slice[int]
  - name: repr shows all three parts
    code: slice("a", None)
    value: "slice('a', None, None)"
  - name: it needs an argument
    code: slice()
    raises: TypeError
  - name: it takes no keywords
    code: slice(stop=1)
    raises: TypeError
  - name: slices order like tuples
    level: cpython
    code: slice(1, 2) < slice(1, 3), slice(2, 0) > slice(1, 9)
    value: "(True, True)"
  - name: a slice does not equal a tuple
    code: slice(1, 2, 3) == (1, 2, 3)
    value: False
  - name: a slice is unhashable
    python: "<3.12"
    code: hash(slice(1))
    raises: TypeError
  - name: a slice of a list is unhashable
    code: hash(slice([]))
    raises: TypeError
  - name: indices refuses a negative length
    code: slice(1).indices(-1)
    raises: ValueError
  - name: indices takes a huge length
    code: slice(-1, None).indices(10**20)
    value: "(99999999999999999999, 100000000000000000000, 1)"
  - name: indices keeps a huge step
    code: slice(None, None, -10**20).indices(3)
    value: "(2, -1, -100000000000000000000)"
  - name: indices of an empty reversal starts at -1
    code: slice(None, None, -1).indices(0)
    value: "(-1, -1, -1)"
  - name: indices refuses a float bound
    code: slice(1.0).indices(3)
    raises: TypeError
  - name: it cannot be subclassed
    code: |
      class S(slice): pass
    raises: TypeError
  - name: the least machine word is a valid step
    code: |
      "abc"[::-2**63], [1, 2][::-2**63]
    value: "('c', [2])"
