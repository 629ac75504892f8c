suite: sequence and mapping patterns
reference: https://docs.python.org/3.12/reference/compound_stmts.html#sequence-patterns
features: [match]
cases:
  - name: parentheses and brackets mean the same
    code: |
      match [(1,)]:
          case ([x],): print(x)
    stdout: 1
  - name: a trailing comma makes a sequence pattern
    code: |
      match [1]:
          case x,: print(x)
    stdout: 1
  - name: empty parentheses match an empty sequence
    code: |
      for subject in "", {}, None, [0], []:
          match subject:
              case (): print(subject)
    stdout: |
      []
  - name: a star may capture nothing
    code: |
      match 1, 2:
          case a, *b, c: print(a, b, c)
    stdout: 1 [] 2
  - name: a star captures a new list
    code: |
      subject = [1]
      match subject:
          case [*x]: print(x == subject, x is subject)
    stdout: True False
  - name: items after a starred wildcard count from the end
    code: |
      match range(9):
          case [a, *_, b, c]: print(a, b, c)
    stdout: 0 7 8
  - name: the patterns around a star cannot share an item
    code: |
      match [1]:
          case [1, *_, 1]: print("shared")
          case _: print("short")
    stdout: short
  - name: a bare star needs a comma
    code: |
      match []:
          case *x: pass
    raises: SyntaxError
  - name: a star in parentheses needs a comma
    code: |
      match []:
          case (*x): pass
    raises: SyntaxError
  - name: a star takes only a name
    code: |
      match []:
          case [*[x]]: pass
    raises: SyntaxError
  - name: a star cannot repeat a capture
    code: |
      match []:
          case [x, *x]: pass
    raises: SyntaxError
  - name: each level may have its star
    code: |
      match [[1, 2], 3]:
          case [[*a], *b]: print(a, b)
    stdout: |
      [1, 2] [3]
  - name: items are matched left to right until one fails
    code: |
      class C:
          def __eq__(self, other): print(other); return other == 1
      match [C()] * 3:
          case [1, 2, 3]: pass
    stdout: |
      1
      2
  - name: the length is checked before any item
    code: |
      class C:
          def __eq__(self, other): print("compared")
      match [C()]:
          case [1, 2]: pass
          case _: print("other")
    stdout: other
  - name: a failure deep inside goes on to the next case
    code: |
      match [1, [2, [3, 4]]]:
          case [a, [b, [c, 0]]]: print("first")
          case [a, [b, c]]: print(a, b, c)
    stdout: 1 2 [3, 4]
  - name: sets and dicts are no sequences
    code: |
      for subject in {0}, {0: 0}, {0: 0}.keys(), (0,):
          match subject:
              case [_]: print(subject)
    stdout: (0,)
  - name: a memoryview is a sequence
    features: [memoryview]
    code: |
      match memoryview(b"a"):
          case [x]: print(x)
    stdout: 97
  - name: a deque and an array are sequences
    requires: [array, collections]
    code: |
      import array, collections
      match collections.deque([1]), array.array("b", [2]):
          case [a], [b]: print(a, b)
    stdout: 1 2
  - name: a subclass of list is a sequence
    code: |
      class C(list): pass
      match C("a"):
          case [x]: print(x)
    stdout: a
  - name: a subclass of str is no sequence
    code: |
      class C(str): pass
      match C("a"):
          case [_]: print("sequence")
          case _: print("other")
    stdout: other
  - name: the methods alone do not make a sequence
    code: |
      class C:
          def __len__(self): return 0
          def __getitem__(self, index): raise IndexError
      match C():
          case []: print("sequence")
          case _: print("other")
    stdout: other
  - name: inheriting from Sequence makes a sequence
    requires: [collections.abc]
    code: |
      from collections.abc import Sequence
      class C(Sequence):
          def __len__(self): return 2
          def __getitem__(self, index): return "ab"[index]
      match C():
          case [a, *b]: print(a, b)
    stdout: a ['b']
  - name: registering with Sequence reaches existing subclasses
    requires: [collections.abc]
    code: |
      from collections.abc import Sequence
      class A:
          def __len__(self): return 0
          def __getitem__(self, index): raise IndexError
      class B(A): pass
      Sequence.register(A)
      match B():
          case []: print("sequence")
    stdout: sequence
  - name: the length comes from __len__
    code: |
      class C(list):
          def __len__(self): raise KeyError
      match C():
          case [_]: pass
    raises: KeyError
  - name: an empty mapping pattern needs a mapping
    code: |
      for subject in [], set(), None, {}:
          match subject:
              case {}: print(subject)
    stdout: |
      {}
  - name: every key must be present
    code: |
      match {1: 1}:
          case {1: _, 2: _}: print("both")
          case {1: _}: print("one")
    stdout: one
  - name: a value of None is present
    code: |
      match {1: None}:
          case {1: x}: print(x)
    stdout: None
  - name: keys are found by equality
    code: |
      match {1: "a"}:
          case {True: x}: print(x)
    stdout: a
  - name: a key may be None, negative or complex
    code: |
      match {None: 1, -1: 2, 1 + 1j: 3}:
          case {None: a, -1: b, 1 + 1j: c}: print(a, b, c)
    stdout: 1 2 3
  - name: a key may be a dotted name
    code: |
      class K: key = (1, 2)
      match {(1, 2): "a"}:
          case {K.key: x}: print(x)
    stdout: a
  - name: a key cannot be a plain name
    code: |
      match {}:
          case {key: _}: pass
    raises: SyntaxError
  - name: a key cannot be a tuple
    code: |
      match {}:
          case {(1, 2): _}: pass
    raises: SyntaxError
  - name: a key cannot be an f-string
    features: [f-string]
    code: |
      match {}:
          case {f"a": _}: pass
    raises: SyntaxError
  - name: equal literals of different types are duplicate keys
    code: |
      match {}:
          case {1: _, 1.0: _}: pass
    raises: SyntaxError
  - name: a named key must be hashable
    code: |
      class K: key = []
      match {1: 1}:
          case {K.key: _}: pass
    raises: TypeError
  - name: values are matched in the pattern's order
    code: |
      class C:
          def __eq__(self, other): print(other); return True
      match {"a": C(), "b": C()}:
          case {"b": 1, "a": 2}: pass
    stdout: |
      1
      2
  - name: the rest leaves the subject whole
    code: |
      subject = {1: 1, 2: 2}
      match subject:
          case {1: _, **rest}: print(len(subject), len(rest))
    stdout: 2 1
  - name: the rest is a new plain dict
    code: |
      class D(dict): pass
      match D(a=1):
          case {**rest}: print(type(rest) is dict, rest)
    stdout: |
      True {'a': 1}
  - name: the rest must come last
    code: |
      match {}:
          case {**rest, 1: _}: pass
    raises: SyntaxError
  - name: there is only one rest
    code: |
      match {}:
          case {**a, **b}: pass
    raises: SyntaxError
  - name: the rest cannot repeat a capture
    code: |
      match {}:
          case {1: x, **x}: pass
    raises: SyntaxError
  - name: a comma may follow the rest
    code: |
      match {}:
          case {**rest,}: print(rest)
    stdout: |
      {}
  - name: keys are looked up with two-argument get
    code: |
      class D(dict):
          def get(self, key, default): return key * 2
      match D(a=1):
          case {"b": x}: print(x)
    stdout: bb
  - name: a mapping proxy is a mapping
    code: |
      class C: a = 1
      match C.__dict__:
          case {"a": x}: print(x)
    stdout: 1
  - name: the methods alone do not make a mapping
    code: |
      class C:
          def __len__(self): return 1
          def keys(self): return [1]
          def get(self, key, default): return 1
      match C():
          case {1: _}: print("mapping")
          case _: print("other")
    stdout: other
  - name: inheriting from Mapping makes a mapping
    requires: [collections.abc]
    code: |
      from collections.abc import Mapping
      class C(Mapping):
          def __len__(self): return 2
          def __iter__(self): return iter("ab")
          def __getitem__(self, key): return {"a": 1, "b": 2}[key]
      match C():
          case [*_]: print("sequence")
          case {"a": a, **rest}: print(a, rest)
    stdout: |
      1 {'b': 2}
  - name: registering with Mapping makes a mapping
    requires: [collections.abc]
    code: |
      from collections.abc import Mapping
      @Mapping.register
      class C:
          def __len__(self): return 0
      match C():
          case {}: print("mapping")
    stdout: mapping
