suite: copying and pickling built-in objects
reference: https://docs.python.org/3.12/library/pickle.html#pickling-class-instances
requires: [copy]
cases:
  - name: a copy of a list's iterator goes on independently
    code: |
      import copy
      it = iter([1, 2, 3]); next(it); other = copy.copy(it); next(it)
      list(other)
    value: "[2, 3]"
  - name: a copy of a finished iterator is finished
    code: |
      import copy
      a = [1]; it = iter(a); list(it); other = copy.copy(it); a.append(2)
      list(other)
    value: "[]"
  - name: a copy of a reversed list's iterator keeps its direction
    code: |
      import copy
      it = reversed([1, 2, 3]); next(it)
      list(copy.copy(it))
    value: "[2, 1]"
  - name: a copy of a string's iterator keeps its place
    code: |
      import copy
      it = iter("\u20acbc"); next(it)
      list(copy.copy(it))
    value: "['b', 'c']"
  - name: a copy of a bytearray's iterator keeps its place
    code: |
      import copy
      it = iter(bytearray(b"ab")); next(it)
      list(copy.copy(it))
    value: "[98]"
  - name: a copy of a range's iterator keeps its step
    code: |
      import copy
      it = iter(range(9, 0, -4)); next(it)
      list(copy.copy(it))
    value: "[5, 1]"
  - name: a copy of a huge range's iterator keeps its place
    code: |
      import copy
      it = iter(range(2**70, 2**70 + 2)); next(it)
      [x - 2**70 for x in copy.copy(it)]
    value: "[1]"
  - name: copying a dict's iterator does not advance it
    code: |
      import copy
      it = iter({1: 2, 3: 4}.items()); next(it)
      list(copy.copy(it)), list(it)
    value: "([(3, 4)], [(3, 4)])"
  - name: copying a set's iterator does not advance it
    code: |
      import copy
      it = iter({1})
      list(copy.copy(it)), list(it)
    value: "([1], [1])"
  - name: a copy of enumerate keeps its count
    code: |
      import copy
      it = enumerate("ab", 5); next(it)
      list(copy.deepcopy(it))
    value: "[(6, 'b')]"
  - name: a copy of reversed keeps its place
    code: |
      import copy
      it = reversed("abc"); next(it)
      list(copy.copy(it))
    value: "['b', 'a']"
  - name: a copy of filter keeps its function
    code: |
      import copy
      list(copy.deepcopy(filter(str.isdigit, "a1")))
    value: "['1']"
  - name: a copy of map keeps every iterable
    code: |
      import copy
      list(copy.deepcopy(map(pow, [2], [3])))
    value: "[8]"
  - name: a copy of zip stays strict
    features: [zip-strict]
    code: |
      import copy
      list(copy.copy(zip("a", "bc", strict=True)))
    raises: ValueError
  - name: a copy of a callable's iterator keeps its sentinel
    level: cpython
    code: |
      import copy
      list(copy.copy(iter([0, 1, 2].pop, 0)))
    value: "[2, 1]"
  - name: a copy of iteration by __getitem__ keeps its index
    code: |
      import copy
      class C:
          def __getitem__(self, index): return "abc"[index]
      it = iter(C()); next(it)
      list(copy.copy(it))
    value: "['b', 'c']"
  - name: a generator cannot be copied
    code: |
      import copy
      copy.copy(x for x in "")
    raises: TypeError
  - name: a view of a dict cannot be copied
    code: |
      import copy
      copy.copy({}.keys())
    raises: TypeError
  - name: a memoryview cannot be copied
    features: [memoryview]
    code: |
      import copy
      copy.copy(memoryview(b""))
    raises: TypeError
  - name: a slice is copied with its parts
    code: |
      import copy
      copy.deepcopy(slice([1], None, 2))
    value: "slice([1], None, 2)"
  - name: a range reduces to its three numbers
    code: range(3).__reduce__()
    value: "(<class 'range'>, (0, 3, 1))"
  - name: a set's subclass keeps its attributes
    code: |
      import copy
      class S(set): pass
      s = S([1]); s.a = 2; other = copy.copy(s)
      other, other.a
    value: "(S({1}), 2)"
  - name: a bytearray's subclass keeps its attributes
    code: |
      import copy
      class B(bytearray): pass
      b = B(b"\xff"); b.a = 2; other = copy.copy(b)
      list(other), other.a
    value: "([255], 2)"
  - name: a list's subclass is refilled without __init__
    code: |
      import copy
      class L(list):
          def __init__(self, a, b): self.append(a + b)
      copy.copy(L(1, 2))
    value: "[3]"
  - name: a dict's subclass is refilled through __setitem__
    code: |
      import copy
      class D(dict):
          def __setitem__(self, key, value): print(key, value)
      other = copy.copy(D(a=1))
    stdout: a 1
  - name: an int's subclass keeps its value
    code: |
      import copy
      class I(int): pass
      other = copy.copy(I(7))
      type(other).__name__, other
    value: "('I', 7)"
  - name: a complex's subclass keeps both parts
    code: |
      import copy
      class Z(complex): pass
      copy.copy(Z(1, 2))
    value: (1+2j)
  - name: a tuple's subclass keeps its items
    code: |
      import copy
      class T(tuple): pass
      copy.copy(T("ab"))
    value: "('a', 'b')"
  - name: slots are copied, and unset ones stay unset
    features: [slots]
    code: |
      import copy
      class C: __slots__ = "a", "b"
      c = C(); c.a = 1; other = copy.copy(c)
      other.a, hasattr(other, "b")
    value: "(1, False)"
  - name: a private slot of a base is copied
    features: [slots]
    code: |
      import copy
      class A: __slots__ = "__a",
      class B(A): pass
      b = B(); b._A__a = 1; b.c = 2; other = copy.copy(b)
      other._A__a, other.c
    value: "(1, 2)"
  - name: __getnewargs__ supplies the arguments of __new__
    code: |
      import copy
      class C:
          def __new__(cls, *arguments): print(arguments); return super().__new__(cls)
          def __getnewargs__(self): return 1, 2
      other = copy.copy(C())
    stdout: |
      ()
      (1, 2)
  - name: __getnewargs__ must return a tuple
    code: |
      class C:
          def __getnewargs__(self): return [1]
      C().__reduce_ex__(2)
    raises: TypeError
  - name: __getnewargs_ex__ supplies keywords and comes first
    code: |
      import copy
      class C:
          def __new__(cls, *a, **k): print(a, k); return super().__new__(cls)
          def __getnewargs__(self): return 0,
          def __getnewargs_ex__(self): return (1,), {"b": 2}
      other = copy.copy(C())
    stdout: |
      () {}
      (1,) {'b': 2}
  - name: __getnewargs_ex__ must return two things
    code: |
      class C:
          def __getnewargs_ex__(self): return (),
      C().__reduce_ex__(2)
    raises: ValueError
  - name: the keywords from __getnewargs_ex__ must be a dict
    code: |
      class C:
          def __getnewargs_ex__(self): return (), []
      C().__reduce_ex__(2)
    raises: TypeError
  - name: __reduce_ex__ defers to an overriding __reduce__
    code: |
      class C:
          def __reduce__(self): return "name"
      C().__reduce_ex__(4)
    value: "'name'"
  - name: __getstate__ replaces the instance's dict
    code: |
      class C:
          def __getstate__(self): return 7
      C().__reduce_ex__(2)[2]
    value: 7
  - name: the default state of an empty instance is None
    python: ">=3.11"
    code: |
      class C: pass
      print(C().__getstate__())
    stdout: None
  - name: the default state pairs the dict with the slots
    features: [slots]
    python: ">=3.11"
    code: |
      class C: __slots__ = "a", "__dict__"
      c = C(); c.a = 1; c.b = 2
      c.__getstate__()
    value: "({'b': 2}, {'a': 1})"
  - name: slots without __getstate__ need protocol 2
    features: [slots]
    code: |
      class C: __slots__ = "a",
      C().__reduce_ex__(0)
    raises: TypeError
  - name: an exception is rebuilt from its args and keeps its attributes
    code: |
      import copy
      error = KeyError(1, 2); error.a = 3; other = copy.copy(error)
      other, other.a
    value: "(KeyError(1, 2), 3)"
  - name: a copy of an exception has no cause
    features: [exception-chaining]
    code: |
      import copy
      error = KeyError(); error.__cause__ = OSError()
      print(copy.copy(error).__cause__)
    stdout: None
  - name: an exception's state must be a dict
    code: KeyError().__setstate__(1)
    raises: TypeError
  - name: a copy of an OSError keeps both file names
    code: |
      import copy
      other = copy.copy(OSError(2, "gone", "a", None, "b"))
      other.filename, other.filename2
    value: "('a', 'b')"
  - name: a copy of an ImportError keeps its name and path
    code: |
      import copy
      other = copy.copy(ImportError("m", name="n", path="p"))
      other.name, other.path
    value: "('n', 'p')"
  - name: a copy of an AttributeError keeps its name but not its object
    python: ">=3.12"
    code: |
      import copy
      other = copy.copy(AttributeError("m", name="n", obj=1))
      other.name, other.obj
    value: "('n', None)"
  - name: a deep copy of a method binds a copy of its instance
    code: |
      import copy
      class C:
          def f(self): return self
      c = C()
      copy.deepcopy(c.f)() is c
    value: False
  - name: a built-in method is pickled with its object
    requires: [pickle]
    code: |
      import pickle
      pickle.loads(pickle.dumps("ab".upper))()
    value: "'AB'"
  - name: a built-in type's method is pickled by name
    requires: [pickle]
    code: |
      import pickle
      pickle.loads(pickle.dumps(int.__add__))(1, 2)
    value: 3
  - name: Ellipsis and NotImplemented reduce to their names
    code: (...).__reduce__(), NotImplemented.__reduce__()
    value: "('Ellipsis', 'NotImplemented')"
  - name: a generic alias can be pickled
    features: [generic-alias]
    requires: [pickle]
    code: |
      import pickle
      pickle.loads(pickle.dumps(dict[str, list[int]]))
    value: "dict[str, list[int]]"
  - name: a starred generic alias stays starred
    features: [starred-subscript]
    code: |
      import copy
      copy.copy([*tuple[int]][0])
    value: "*tuple[int]"
  - name: a union can be pickled
    features: [union-type]
    requires: [pickle]
    code: |
      import pickle
      pickle.loads(pickle.dumps(int | None))
    value: int | None
  - name: a property cannot be pickled
    requires: [pickle]
    code: |
      import pickle
      pickle.dumps(property())
    raises: TypeError
