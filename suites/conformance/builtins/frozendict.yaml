suite: frozendict
reference: https://docs.python.org/3.15/library/stdtypes.html#frozendict
features: [frozendict]
cases:
  - name: repr names the type
    code: frozendict(a=1)
    value: "frozendict({'a': 1})"
  - name: repr of an empty one has no braces
    code: frozendict()
    value: frozendict()
  - name: it is built from pairs and keywords
    code: dict(frozendict([("a", 1), ("b", 2)], a=3))
    value: "{'a': 3, 'b': 2}"
  - name: it copies the mapping that it is built from
    code: |
      d = {1: 2}; frozen = frozendict(d); d[1] = 3
      frozen[1]
    value: 2
  - name: it takes one positional argument
    code: frozendict({}, {})
    raises: TypeError
  - name: keys must be hashable
    code: frozendict([([], 1)])
    raises: TypeError
  - name: it is no dict
    code: frozendict.__bases__, isinstance(frozendict(), dict)
    value: ((<class 'object'>,), False)
  - name: it is a Mapping but no MutableMapping
    requires: [collections.abc]
    code: |
      from collections.abc import Mapping, MutableMapping
      isinstance(frozendict(), Mapping), isinstance(frozendict(), MutableMapping)
    value: (True, False)
  - name: a missing key is a KeyError
    code: frozendict()[1]
    raises: KeyError
  - name: get gives the default
    code: frozendict(a=1).get("a"), frozendict().get("a", 2)
    value: (1, 2)
  - name: an item cannot be assigned
    code: frozendict()["a"] = 1
    raises: TypeError
  - name: an item cannot be deleted
    code: del frozendict(a=1)["a"]
    raises: TypeError
  - name: it has no method that changes it
    code: |
      [name for name in ("clear", "pop", "popitem", "setdefault", "update") if hasattr(frozendict, name)]
    value: "[]"
  - name: the methods of dict do not change it
    code: dict.update(frozendict(), a=1)
    raises: TypeError
  - name: __init__ does not refill it
    code: |
      frozen = frozendict(a=1); frozen.__init__(b=2)
      list(frozen)
    value: "['a']"
  - name: it keeps insertion order both ways
    code: |
      frozen = frozendict(b=1, a=2)
      list(frozen), list(reversed(frozen))
    value: (['b', 'a'], ['a', 'b'])
  - name: its keys are set-like
    code: frozendict(a=1, b=2).keys() - {"a"}
    value: "{'b'}"
  - name: it equals a dict from either side
    code: |
      frozendict(a=1) == {"a": 1}, {"a": 1} == frozendict(a=1)
    value: (True, True)
  - name: equality and hash ignore order
    code: len({frozendict(a=1, b=2), frozendict(b=2, a=1)})
    value: 1
  - name: equal values of different types hash alike
    code: |
      {frozendict(a=1): "found"}[frozendict(a=1.0)]
    value: "'found'"
  - name: an unhashable value is allowed until it is hashed
    code: frozen = frozendict(a=[]); print("built"); hash(frozen)
    stdout: built
    raises: TypeError
  - name: there is no ordering
    code: frozendict() < frozendict()
    raises: TypeError
  - name: an empty one is false
    code: bool(frozendict()), bool(frozendict(a=0))
    value: (False, True)
  - name: union takes the type of the left operand
    code: |
      frozendict(a=1) | {"a": 2}, {"a": 1} | frozendict(b=2)
    value: "(frozendict({'a': 2}), {'a': 1, 'b': 2})"
  - name: union refuses pairs
    code: frozendict() | [(1, 2)]
    raises: TypeError
  - name: in-place union makes a new one
    code: |
      a = b = frozendict(x=1); b |= {"y": 2}
      len(a), len(b)
    value: (1, 2)
  - name: a copy is frozen too
    code: frozendict(a=1).copy()
    value: "frozendict({'a': 1})"
  - name: fromkeys makes a frozendict
    code: frozendict.fromkeys("ab", 0)
    value: "frozendict({'a': 0, 'b': 0})"
  - name: fromkeys makes the subclass
    code: |
      class C(frozendict): pass
      made = C.fromkeys("a")
      type(made).__name__, dict(made)
    value: "('C', {'a': None})"
  - name: a subclass is filled by __new__
    features: [super]
    code: |
      class C(frozendict):
          def __new__(cls, n): return super().__new__(cls, value=n)
      C(1)["value"]
    value: 1
  - name: repr marks a cycle
    code: |
      frozen = frozendict(a=[]); frozen["a"].append(frozen)
      frozen
    value: "frozendict({'a': [frozendict({...})]})"
  - name: it unpacks into a call and a display
    features: [unpacking]
    code: |
      dict(**frozendict(a=1)), {**frozendict({1: 2})}
    value: "({'a': 1}, {1: 2})"
  - name: it matches a mapping pattern, and the rest is a dict
    features: [match]
    code: |
      match frozendict(a=1, b=2):
          case {"a": a, **rest}: print(a, rest)
    stdout: |
      1 {'b': 2}
  - name: its class pattern captures the subject
    features: [match]
    code: |
      match frozendict(a=1):
          case dict(): print("dict")
          case frozendict(x): print(len(x))
    stdout: 1
  - name: it is generic
    code: frozendict[str, int]
    value: frozendict[str, int]
  - name: it supplies the keys of printf-style formatting
    code: |
      "%(a)s" % frozendict(a=1)
    value: "'1'"
  - name: maketrans takes it
    code: str.maketrans(frozendict(a="b"))
    value: "{97: 'b'}"
  - name: type takes it as the namespace
    code: |
      C = type("C", (), frozendict(a=1)); C.b = 2
      C.a, C.b
    value: (1, 2)
  - name: eval takes it as the globals
    code: eval("x", frozendict(x=1, __builtins__={}))
    value: 1
  - name: it can be pickled
    requires: [pickle]
    code: |
      import pickle
      pickle.loads(pickle.dumps(frozendict(a=1)))
    value: "frozendict({'a': 1})"
