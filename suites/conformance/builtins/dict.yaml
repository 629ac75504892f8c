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
  - name: a pair may be any iterable
    code: dict(["ab", iter([1, 2])])
    value: "{'a': 'b', 1: 2}"
  - name: a pair must be iterable
    code: dict([1])
    raises: TypeError
  - name: update without arguments does nothing
    code: |
      d = {1: 2}; d.update(); d
    value: "{1: 2}"
  - name: update with itself changes nothing
    code: |
      d = {1: 2}; d.update(d); d
    value: "{1: 2}"
  - name: fromkeys defaults to None and drops repeats
    code: dict.fromkeys("aba")
    value: "{'a': None, 'b': None}"
  - name: get takes no keyword
    level: cpython
    code: |
      {}.get(1, default=2)
    raises: TypeError
  - name: setdefault stores its default
    code: d = {}; d.setdefault(1), d
    value: "(None, {1: None})"
  - name: pop gives a default of None
    code: |
      {}.pop(1, None)
    value: None
  - name: popitem skips what was deleted
    code: d = dict(a=1, b=2); del d["b"]; d.popitem()
    value: ('a', 1)
  - name: an item added after popitem goes last
    code: d = dict(a=1, b=2); d.popitem(); d["c"] = 3; list(d)
    value: "['a', 'c']"
  - name: a KeyError holds the key
    code: |
      try: {}[None]
      except KeyError as e: print(e.args)
    stdout: (None,)
  - name: membership needs a hashable key
    code: |
      [] in {}
    raises: TypeError
  - name: a missing key is not a value of None
    code: |
      {1: None} == {2: None}
    value: False
  - name: different NaNs are different keys
    level: cpython
    code: |
      nan = float("nan"); len({nan: 0, nan: 1, float("nan"): 2})
    value: 2
  - name: text and bytes are different keys
    code: |
      len({"a": 0, b"a": 1})
    value: 2
  - name: replacing values while iterating is allowed
    code: |
      d = dict(a=1, b=2)
      for k in d: d[k] = 0
      d
    value: "{'a': 0, 'b': 0}"
  - name: union refuses pairs
    features: [dict-union]
    code: |
      {} | [(1, 2)]
    raises: TypeError
  - name: union keeps the left operand's order and leaves it whole
    features: [dict-union]
    code: d = dict(a=1, b=2); d | dict(c=3, a=4), len(d)
    value: "({'a': 4, 'b': 2, 'c': 3}, 2)"
  - name: views can be reversed
    python: ">=3.8"
    code: d = dict(a=1, b=2); list(reversed(d.values())), next(reversed(d.items()))
    value: ([2, 1], ('b', 2))
  - name: an empty view is false
    code: |
      bool({}.keys()), bool({0: 0}.values())
    value: (False, True)
  - name: keys order by inclusion
    code: |
      {1: 0}.keys() < {1: 0, 2: 0}.keys()
    value: True
  - name: keys never equal a list
    code: |
      {1: 0}.keys() == [1]
    value: False
  - name: an iterable minus keys is a set
    code: |
      [1, 2] - {1: 0}.keys()
    value: "{2}"
  - name: keys know isdisjoint
    code: |
      {1: 0}.keys().isdisjoint([2])
    value: True
  - name: items membership needs a tuple of two
    code: |
      [1, 2] in {1: 2}.items(), (1,) in {1: 2}.items()
    value: (False, False)
  - name: items with unhashable values can be compared
    code: |
      {1: []}.items() == {1: []}.items()
    value: True
  - name: a view of keys is unhashable
    code: hash({}.keys())
    raises: TypeError
  - name: repr of a view lists its items
    code: |
      {1: 2}.items()
    value: dict_items([(1, 2)])
  - name: items that were taken do not change
    code: i = iter(dict(a=1, b=2).items()); first = next(i); next(i); first
    value: ('a', 1)
  - name: a pair of three items is refused after earlier pairs are stored
    level: cpython
    code: |
      d = {}
      try: d.update([(1, 2), (3, 4, 5)])
      except ValueError: print(d)
    stdout: |
      {1: 2}
  - name: update does not call a subclass's __setitem__
    code: |
      class D(dict):
          def __setitem__(self, key, value): raise KeyError
      d = D(); d.update(a=1); d.setdefault("b")
      d
    value: "{'a': 1, 'b': None}"
  - name: fromkeys calls a subclass's __setitem__
    code: |
      class D(dict):
          def __setitem__(self, key, value): print(key, value)
      d = D.fromkeys("a", 1)
    stdout: a 1
  - name: a subclass with its own __iter__ is read through keys and __getitem__
    python: ">=3.8"
    code: |
      class D(dict):
          def __iter__(self): return iter("b")
          def keys(self): return "b"
          def __getitem__(self, key): return 2
      dict(D(a=1))
    value: "{'b': 2}"
  - name: a copy of a subclass is a plain dict
    code: |
      class D(dict): pass
      type(D().copy())
    value: "<class 'dict'>"
  - name: a copy after deletions keeps the order
    code: |
      d = dict.fromkeys(range(9))
      for key in range(7): del d[key]
      d[0] = None
      list(d.copy())
    value: "[7, 8, 0]"
  - name: a subclass of str finds a plain key
    code: |
      class S(str): pass
      {"a": 1}[S("a")], {S("a"): 1}["a"]
    value: "(1, 1)"
  - name: an object that equals a string finds it among text keys
    code: |
      class C:
          def __hash__(self): return hash("a")
          def __eq__(self, other): return other == "a"
      {"a": 1}[C()]
    value: 1
  - name: a float finds an int key, also a huge one
    code: |
      {1: "a", 2**70: "b"}[2.0**70]
    value: "'b'"
  - name: text keys survive the first key of another type
    code: |
      d = {"a": 1, "b": 2}; d[0] = 3
      d["a"], d["b"], d[0]
    value: "(1, 2, 3)"
  - name: growth does not hash the keys again
    code: |
      class C:
          def __hash__(self): print("hash"); return 1
      d = {C(): 0}
      for n in range(2, 100): d[n] = n
    stdout: hash
  - name: setdefault hashes its key once
    code: |
      class C:
          def __hash__(self): print("hash"); return 1
      {}.setdefault(C(), 0)
    stdout: hash
    value: 0
  - name: every key is found past 256 and 65536 entries
    code: |
      d = dict.fromkeys(range(70000))
      all(key in d for key in (0, 127, 128, 255, 256, 32768, 65535, 65536, 69999))
    value: True
  - name: a lookup survives a comparison that clears the dict
    code: |
      class C:
          def __hash__(self): return 1
          def __eq__(self, other): d.clear(); return False
      d = {C(): 1}
      C() in d, d
    value: "(False, {})"
  - name: an error from __eq__ passes through get
    code: |
      class C:
          def __hash__(self): return 1
          def __eq__(self, other): raise OSError
      {1: 1}.get(C())
    raises: OSError
  - name: dicts with different keys of one size are unequal
    code: |
      {1: None} == {2: None}
    value: False
  - name: equality does not call __missing__
    code: |
      class D(dict):
          def __missing__(self, key): return 0
      {1: 0} == D({2: 0})
    value: False
  - name: a cleared dict starts a new order
    code: |
      d = {1: 1, 2: 2}; d.clear(); d[2] = d[1] = 0
      list(d)
    value: "[2, 1]"
  - name: a union in place keeps the object
    features: [dict-union]
    code: |
      d = e = {1: 1}; d |= {2: 2}
      e
    value: "{1: 1, 2: 2}"
  - name: items membership compares the value
    code: |
      (1, 2) in {1: 2}.items(), (1, 3) in {1: 2}.items()
    value: "(True, False)"
  - name: values membership uses equality
    code: |
      1.0 in {0: 1}.values()
    value: True
  - name: items intersect with a list of pairs
    code: |
      {1: 2, 3: 4}.items() & [(1, 2), (3, 5)]
    value: "{(1, 2)}"
  - name: keys unite with an iterable on the left
    code: |
      sorted([3] | {1: 0}.keys())
    value: "[1, 3]"
  - name: values have no set operators
    code: |
      {}.values() | set()
    raises: TypeError
  - name: repr of a view marks a cycle
    level: cpython
    code: |
      d = {}; d[1] = d.values()
      d[1]
    value: "dict_values([...])"
  - name: a view cannot be made directly
    level: cpython
    code: type({}.keys())({})
    raises: TypeError
