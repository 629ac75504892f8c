suite: built-in iterators
reference: https://docs.python.org/3.12/library/stdtypes.html#iterator-types
cases:
  - name: a list's iterator sees an item replaced ahead of it
    code: |
      a = [1, 2]; it = iter(a); next(it); a[1] = 9
      next(it)
    value: 9
  - name: a list's iterator keeps its index when an item is inserted
    code: |
      a = [1, 2]; it = iter(a); next(it); a.insert(0, 0)
      list(it)
    value: "[1, 2]"
  - name: a list's iterator ends when the list is cleared
    code: |
      a = [1, 2]; it = iter(a); next(it); a.clear()
      list(it)
    value: "[]"
  - name: a bytearray's iterator sees appended bytes
    code: |
      a = bytearray(b"a"); it = iter(a); a.append(0)
      list(it)
    value: "[97, 0]"
  - name: a finished bytearray iterator stays finished
    code: |
      a = bytearray(); it = iter(a); list(it); a.append(1)
      list(it)
    value: "[]"
  - name: a string's iterator gives an astral character whole
    code: |
      [ord(c) for c in "a\U0001f600"]
    value: "[97, 128512]"
  - name: a dict's iterator refuses a dict that grew
    code: |
      d = {1: 1}
      for key in d: d[2] = 2
    raises: RuntimeError
  - name: a dict's iterator refuses a dict that shrank
    level: cpython
    code: |
      d = {1: 1, 2: 2}
      for value in d.values(): d.pop(2, None)
    raises: RuntimeError
  - name: a reversed dict iterator refuses a dict that grew
    level: cpython
    python: ">=3.8"
    code: |
      d = {1: 1}
      for key in reversed(d): d[2] = 2
    raises: RuntimeError
  - name: a dict's iterator notes the size when it is made
    level: cpython
    code: |
      d = {}; it = iter(d.items()); d[1] = 1
      next(it)
    raises: RuntimeError
  - name: a dict's iterator gives a value that was replaced ahead of it
    code: |
      d = {1: "a", 2: "b"}; it = iter(d.values()); next(it); d[2] = "c"
      next(it)
    value: "'c'"
  - name: a finished dict iterator ignores later changes
    code: |
      d = {}; it = iter(d); list(it); d[1] = 1
      list(it)
    value: "[]"
  - name: a dict's iterator that failed fails again though the size is restored
    level: cpython
    code: |
      d = {1: 1}; it = iter(d); d[2] = 2
      try: next(it)
      except RuntimeError: del d[2]
      next(it)
    raises: "RuntimeError: dictionary changed size during iteration"
  - name: a dict's iterator refuses keys that were swapped at equal size
    level: cpython
    python: ">=3.8"
    code: |
      d = {1: 1}
      for key in d:
          del d[key]; d[key + 1] = 1
    raises: "RuntimeError: dictionary keys changed during iteration"
  - name: a reversed dict iterator skips deleted keys
    python: ">=3.8"
    code: |
      d = dict.fromkeys("abcd"); del d["d"], d["b"]
      list(reversed(d))
    value: "['c', 'a']"
  - name: an empty dict can be reversed
    python: ">=3.8"
    code: list(reversed({}))
    value: "[]"
  - name: a set's iterator refuses a set that grew
    code: |
      s = {1}
      for item in s: s.add(2)
    raises: RuntimeError
  - name: a set's iterator allows adding what is there
    code: |
      s = {1}
      for item in s: s.add(1)
      s
    value: "{1}"
  - name: a reversed string goes by code point
    code: list(reversed("a\u20ac"))
    value: "['€', 'a']"
  - name: reversed bytes give ints
    code: list(reversed(b"ab"))
    value: "[98, 97]"
  - name: reversed takes the length once
    level: cpython
    code: |
      class C:
          def __len__(self): print("len"); return 2
          def __getitem__(self, index): return index
      [item for item in reversed(C())]
    stdout: len
    value: "[1, 0]"
  - name: an IndexError ends reversed early
    code: |
      class C:
          def __len__(self): return 3
          def __getitem__(self, index): return [0, None, 2][index] or [][0]
      list(reversed(C()))
    value: "[2]"
  - name: another error passes through reversed
    code: |
      class C:
          def __len__(self): return 1
          def __getitem__(self, index): raise KeyError
      next(reversed(C()))
    raises: KeyError
  - name: StopIteration from __getitem__ ends iteration
    code: |
      class C:
          def __getitem__(self, index):
              if index == 2: raise StopIteration
              return index
      list(C())
    value: "[0, 1]"
  - name: StopIteration from a callable ends its iterator
    code: list(iter(iter([1, 2]).__next__, None))
    value: "[1, 2]"
  - name: an error from a callable does not end its iterator
    level: cpython
    code: |
      values = [0, 1]; it = iter(lambda: 1 // values.pop(0), None)
      try: next(it)
      except ZeroDivisionError: print(next(it))
    stdout: 1
  - name: a sentinel is matched by identity first
    level: cpython
    code: |
      nan = float("nan")
      list(iter(iter([1, nan, 2]).__next__, nan))
    value: "[1]"
  - name: enumerate does not count a failed step
    level: cpython
    code: |
      it = enumerate(map(int, "x1"))
      try: next(it)
      except ValueError: print(next(it))
    stdout: (0, 1)
  - name: enumerate takes a start by __index__
    code: |
      class C:
          def __index__(self): return 5
      next(enumerate("a", C()))
    value: "(5, 'a')"
  - name: enumerate's start of True becomes an int
    code: next(enumerate("a", True))
    value: "(1, 'a')"
  - name: filter tests the truth of the function's result
    code: |
      list(filter(lambda x: [0] * x, [0, 1, 2]))
    value: "[1, 2]"
  - name: filter does not check its function until it has an item
    code: list(filter(1, []))
    value: "[]"
  - name: an error in a truth test passes through filter
    code: |
      class C:
          def __bool__(self): raise KeyError
      list(filter(None, [C()]))
    raises: KeyError
  - name: map passes one argument from each iterable
    code: |
      list(map(lambda *a: a, "a", "b", "c", "d", "e", "f", "g"))
    value: "[('a', 'b', 'c', 'd', 'e', 'f', 'g')]"
  - name: map takes no keyword for its function
    code: map(function=abs, iterable=[])
    raises: TypeError
  - name: zip of one iterable gives tuples of one
    code: list(zip("ab"))
    value: "[('a',), ('b',)]"
  - name: zip of one iterator twice makes pairs
    code: list(zip(*[iter(range(5))] * 2))
    value: "[(0, 1), (2, 3)]"
  - name: zip's tuples do not change once taken
    code: |
      it = zip("ab", "cd"); first = next(it); next(it)
      first
    value: "('a', 'c')"
  - name: strict zip checks the third iterable too
    features: [zip-strict]
    code: list(zip("a", "b", "cd", strict=True))
    raises: ValueError
  - name: strict zip passes on an error from its last look
    features: [zip-strict]
    code: list(zip([], map(int, [None]), strict=True))
    raises: TypeError
  - name: strict zip of nothing is empty
    features: [zip-strict]
    code: list(zip(strict=True))
    value: "[]"
  - name: enumerate can be subclassed
    code: |
      class C(enumerate):
          def __next__(self): return super().__next__()[::-1]
      list(C("a"))
    value: "[('a', 0)]"
  - name: a subclass of map may take keywords of its own
    python: ">=3.11,<3.14"
    code: |
      class C(map):
          def __init__(self, *arguments, label): self.label = label
      C(abs, [], label=1).label
    value: 1
  - name: an iterator takes no attributes
    code: iter([]).x = 1
    raises: AttributeError
  - name: an iterator has no length
    code: len(iter([]))
    raises: TypeError
  - name: an iterator's type makes no instances
    code: type(iter([]))()
    raises: TypeError
  - name: a list's iterator hints what is left
    code: |
      it = iter([1, 2, 3]); next(it)
      it.__length_hint__()
    value: 2
  - name: a list's iterator hints zero for a list that shrank past it
    level: cpython
    code: |
      a = [1, 2]; it = iter(a); next(it); a.clear()
      it.__length_hint__()
    value: 0
  - name: a reversed list's iterator hints what is left
    code: |
      it = reversed([1, 2, 3]); next(it)
      it.__length_hint__()
    value: 2
  - name: a string's iterator hints characters, not bytes
    code: iter("\u20ac\u20ac").__length_hint__()
    value: 2
  - name: a range's iterator hints by its step
    code: |
      it = iter(range(0, 10, 3)); next(it)
      it.__length_hint__()
    value: 3
  - name: a huge range's iterator hints a huge number
    code: iter(range(10**30)).__length_hint__()
    value: 1000000000000000000000000000000
  - name: a dict's iterator hints what is left
    code: |
      it = iter({1: 1, 2: 2}); next(it)
      it.__length_hint__()
    value: 1
  - name: a set's iterator hints what is left
    code: |
      it = iter({1, 2, 3}); next(it)
      it.__length_hint__()
    value: 2
  - name: iteration by __getitem__ hints from __len__
    code: |
      class C:
          def __len__(self): return 3
          def __getitem__(self, index): return index
      it = iter(C()); next(it)
      it.__length_hint__()
    value: 2
  - name: iteration by __getitem__ without a length gives no hint
    level: cpython
    code: |
      class C:
          def __getitem__(self, index): return index
      iter(C()).__length_hint__()
    value: NotImplemented
  - name: reversed hints what is left of a tuple
    code: |
      it = reversed((1, 2, 3)); next(it)
      it.__length_hint__()
    value: 2
  - name: a negative hint is an error
    code: |
      class C:
          def __iter__(self): return self
          def __next__(self): raise StopIteration
          def __length_hint__(self): return -1
      list(C())
    raises: ValueError
  - name: a hint must be an integer
    code: |
      class C:
          def __iter__(self): return self
          def __next__(self): raise StopIteration
          def __length_hint__(self): return "1"
      list(C())
    raises: TypeError
