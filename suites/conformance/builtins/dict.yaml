suite: dict and its views
reference: https://docs.python.org/3.12/library/stdtypes.html#mapping-types-dict
cases:
  - name: an equal key keeps the first key
    code: |
      table = {1: "a"}
      table[1.0] = "b"
      table
    value: "{1: 'b'}"
  - name: updating keeps the position
    code: |
      table = dict(a=1, b=2)
      table["a"] = 3
      table
    value: "{'a': 3, 'b': 2}"
  - name: reinserting moves to the end
    code: |
      table = dict(a=1, b=2)
      del table["a"]
      table["a"] = 3
      table
    value: "{'b': 2, 'a': 3}"
  - name: keywords override the positional argument
    code: 'dict({"a": 1}, a=2)'
    value: "{'a': 2}"
  - name: pairs must have two items
    code: dict([(1, 2, 3)])
    raises: ValueError
  - name: anything with keys is a mapping
    code: |
      class A:
          def keys(self): return "k"
          def __getitem__(self, key): return 1
      dict(A())
    value: "{'k': 1}"
  - name: update accepts a keyword called self
    code: |
      table = {}
      table.update(self=1)
      table
    value: "{'self': 1}"
  - name: fromkeys shares its value
    code: |
      table = dict.fromkeys("ab", [])
      table["a"] is table["b"]
    value: True
  - name: get needs a hashable key
    code: "{}.get([])"
    raises: TypeError
  - name: get ignores __missing__
    code: |
      class D(dict):
          def __missing__(self, key): return 1
      D()[0], D().get(0)
    value: (1, None)
  - name: setdefault keeps a stored None
    code: "{1: None}.setdefault(1, 2)"
    value: None
  - name: pop without a default raises
    code: "{}.pop(1)"
    raises: KeyError
  - name: popitem takes the newest
    code: dict(a=1, b=2).popitem()
    value: ('b', 2)
  - name: popitem of an empty dict raises
    code: "{}.popitem()"
    raises: KeyError
  - name: equality ignores order
    code: dict(a=1, b=2) == dict(b=2, a=1)
    value: True
  - name: there is no ordering
    code: "{} < {}"
    raises: TypeError
  - name: union prefers the right value
    features: [dict-union]
    code: dict(a=1, b=2) | dict(a=3)
    value: "{'a': 3, 'b': 2}"
  - name: in-place union takes pairs
    features: [dict-union]
    code: |
      table = {}
      table |= [(1, 2)]
      table
    value: "{1: 2}"
  - name: reversed gives the newest first
    python: ">=3.8"
    code: list(reversed(dict(a=1, b=2).items()))
    value: "[('b', 2), ('a', 1)]"
  - name: a view follows its dict
    code: |
      table = {}
      keys = table.keys()
      table[1] = 2
      list(keys)
    value: "[1]"
  - name: keys equal a set
    code: "{1: 2}.keys() == {1}"
    value: True
  - name: keys intersect with any iterable
    code: "{1: 0, 2: 0}.keys() & [2, 3]"
    value: "{2}"
  - name: items membership allows unhashable values
    code: "(1, []) in {1: []}.items()"
    value: True
  - name: value views are never equal
    code: |
      table = {}
      table.values() == table.values()
    value: False
  - name: a view exposes its mapping
    python: ">=3.10"
    code: "{1: 2}.keys().mapping[1]"
    value: 2
  - name: colliding keys stay distinct
    code: |
      class Key:
          def __hash__(self): return 0
      len({Key(): 1, Key(): 2})
    value: 2
  - name: a key is found after its collider is deleted
    code: |
      table = {-1: "a", -2: "b"}
      del table[-1]
      table[-2]
    value: "'b'"
  - name: order survives growth and deletion
    code: |
      table = dict.fromkeys(range(100, 0, -1))
      for key in range(2, 100): del table[key]
      table[0] = None
      list(table)
    value: "[100, 1, 0]"
  - name: repr marks a cycle
    level: cpython
    code: |
      table = {}
      table[1] = table
      table
    value: "{1: {...}}"
  - name: copy is shallow
    code: |
      table = {1: []}
      table.copy()[1] is table[1]
    value: True
  - name: items support symmetric difference
    code: "sorted({1: 1, 2: 2}.items() ^ {1: 1, 2: 3}.items())"
    value: "[(2, 2), (2, 3)]"
  - name: a view cannot be indexed
    code: "{1: 2}.keys()[0]"
    raises: TypeError
