suite: the standard type hierarchy
reference: https://docs.python.org/3.12/reference/datamodel.html#the-standard-type-hierarchy
cases:
  - name: the ellipsis literal is Ellipsis
    code: ... is Ellipsis, bool(...)
    value: (True, True)
  - name: booleans act as integers but print as words
    code: True + 1, str(True), isinstance(False, int)
    value: (2, 'True', True)
  - name: equal numbers are one key
    code: |
      {1: "int", 1.0: "float", True: "bool"}
    value: "{1: 'bool'}"
  - name: a complex number's parts are read-only
    code: (1j).real = 2
    raises: AttributeError
  - name: a string is immutable
    code: |
      "a"[0] = "b"
    raises: TypeError
  - name: bytes are immutable
    code: b"a"[0] = 1
    raises: TypeError
  - name: a bytearray is unhashable
    code: hash(bytearray())
    raises: TypeError
  - name: the mutable containers have None as their __hash__
    code: |
      [kind.__hash__ for kind in (list, dict, set, bytearray)]
    value: "[None, None, None, None]"
  - name: a tuple holding a list is unhashable
    code: hash(([],))
    raises: TypeError
  - name: a frozenset can be a key
    code: |
      {frozenset([1, 2]): 3}[frozenset([2, 1])]
    value: 3
  - name: replacing a value keeps the key's place
    code: |
      d = {1: 0, 2: 0}; d[1] = 1; d
    value: "{1: 1, 2: 0}"
  - name: a reinserted key goes last
    code: |
      d = {1: 0, 2: 0}; del d[1]; d[1] = 1; d
    value: "{2: 0, 1: 1}"
  - name: two list displays are distinct
    code: a = []; b = []; a is b
    value: False
  - name: slice attributes are read-only
    code: slice(1).start = 0
    raises: AttributeError
  - name: a slice computes indices for a length
    code: slice(None, None, -1).indices(3)
    value: (2, -1, -1)
