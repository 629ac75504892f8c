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
