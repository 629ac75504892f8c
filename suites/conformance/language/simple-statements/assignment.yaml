suite: assignment statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#assignment-statements
cases:
  - name: targets share one object
    code: a = b = []; a.append(1); b
    value: "[1]"
  - name: chained targets are assigned left to right
    code: x = [0, 0]; i = x[i] = 1; x
    value: "[0, 1]"
  - name: tuple targets are assigned left to right
    code: x = [0, 1]; i = 0; i, x[i] = 1, 2; x
    value: "[0, 2]"
  - name: the right side is complete before binding
    code: a, b = 1, 2; a, b = b, a; a, b
    value: (2, 1)
  - name: the value runs before the target
    code: undefined[0] = 1 / 0
    raises: ZeroDivisionError
  - name: a repeated target keeps the last value
    code: |
      def f(): a, a = 1, 2; return a
      f()
    value: 2
  - name: targets nest
    code: a, [b, (c,)] = 1, (2, "x"); a, b, c
    value: (1, 2, 'x')
  - name: parentheses alone do not unpack
    code: (a) = [1]; a
    value: "[1]"
  - name: an empty target accepts an empty iterable
    code: () = []; [] = ""; "done"
    value: "'done'"
  - name: too few values are refused
    code: a, b = [1]
    raises: ValueError
  - name: too many values are refused
    code: a, b = iter([1, 2, 3])
    raises: ValueError
  - name: an endless iterator is too many values
    code: |
      def endless():
          while True: yield
      a, b = endless()
    raises: ValueError
  - name: only iterables unpack
    code: a, b = 1
    raises: TypeError
  - name: a dict unpacks its keys
    code: "a, = {1: 2}; a"
    value: 1
  - name: a starred target gets a list
    features: [starred-target]
    code: a, *b, c = "wxyz"; b
    value: "['x', 'y']"
  - name: a starred target may be empty
    features: [starred-target]
    code: |
      *a, b = (1,); a
    value: "[]"
  - name: a starred target still needs the others filled
    features: [starred-target]
    code: a, *b, c = [1]
    raises: ValueError
  - name: two starred targets are refused
    features: [starred-target]
    code: |
      *a, *b = ()
    raises: SyntaxError
  - name: a starred target needs a list
    features: [starred-target]
    code: |
      *a = ()
    raises: SyntaxError
  - name: a call is no target
    code: f() = 1
    raises: SyntaxError
  - name: None is no target
    code: None = 1
    raises: SyntaxError
  - name: __debug__ is no target
    code: __debug__ = 1
    raises: SyntaxError
  - name: item assignment does not extend a list
    code: |
      [][0] = 1
    raises: IndexError
  - name: a tuple's items cannot be assigned
    code: (1,)[0] = 2
    raises: TypeError
  - name: slice assignment changes the length
    code: x = [1, 2, 3]; x[1:2] = ["a", "b"]; x
    value: "[1, 'a', 'b', 3]"
  - name: a list can be assigned into itself
    code: x = [1, 2]; x[1:1] = x; x
    value: "[1, 1, 2, 2]"
  - name: an extended slice needs an equal length
    code: |
      [1, 2, 3][::2] = [1]
    raises: ValueError
  - name: each target of a chain unpacks for itself
    code: a, b = c, d = iter("ab")
    raises: ValueError
  - name: unpacking is complete before any target is bound
    code: |
      a = "old"
      try: a, b = iter([1])
      except ValueError: print(a)
    stdout: old
  - name: an outer target is bound before an inner unpacking fails
    code: |
      try: a, (b, c) = 1, 2
      except TypeError: print(a)
    stdout: 1
  - name: unpacking reads just one item too many
    code: |
      i = iter(range(5))
      try: a, b = i
      except ValueError: print(next(i))
    stdout: 3
  - name: an iterator's error passes through unpacking
    code: |
      def f(): yield 1; raise KeyError
      a, = f()
    raises: KeyError
  - name: unpacking falls back on __getitem__
    code: |
      class C:
          def __getitem__(self, index): return "ab"[index]
      a, b = C(); a, b
    value: ('a', 'b')
  - name: unpacking does not trust __len__
    code: |
      class C(list):
          def __len__(self): return 5
      a, b = C("ab"); a, b
    value: ('a', 'b')
  - name: a target may change the list being unpacked
    code: |
      x = [1, 2]
      x[1], y = x
      x, y
    value: ([1, 1], 2)
  - name: a starred target copies a list
    features: [starred-target]
    code: |
      x = [1]; *y, = x
      y is x
    value: False
  - name: a starred target may be a subscription
    features: [starred-target]
    code: |
      d = {}
      a, *d["rest"] = "abc"
      d
    value: "{'rest': ['b', 'c']}"
  - name: a starred target may unpack again
    features: [starred-target]
    code: |
      *(a, b), c = "xyz"
      a, b, c
    value: ('x', 'y', 'z')
  - name: targets after a star keep their order
    features: [starred-target]
    code: |
      *a, b, c, d = range(4)
      a, b, c, d
    value: ([0], 1, 2, 3)
  - name: a starred target in brackets needs no comma
    features: [starred-target]
    code: |
      [*a] = "xy"
      a
    value: "['x', 'y']"
  - name: an empty target refuses an item
    code: () = [1]
    raises: ValueError
  - name: three names rotate
    code: |
      def f(a, b, c): a, b, c = b, c, a; return a, b, c
      f(1, 2, 3)
    value: (2, 3, 1)
  - name: displays of unequal length fail only when run
    code: print("ran"); a, b = 1, 2, 3
    stdout: ran
    raises: ValueError
  - name: the value may be a bare starred tuple
    features: [unpacking]
    code: |
      x = *"ab", 1
      x
    value: ('a', 'b', 1)
  - name: the value may be a bare yield
    features: [generator]
    code: |
      def f(): x = y = yield; yield x, y
      g = f(); next(g); g.send(1)
    value: (1, 1)
  - name: a target's container runs before its index
    code: |
      def see(name, x): print(name); return x
      see("container", {})[see("index", 0)] = see("value", 0)
    stdout: |
      value
      container
      index
  - name: a chain gives the value, not what a target stored
    code: |
      class C:
          def __setattr__(self, name, value): pass
      x = C().a = y = 1
      x, y
    value: (1, 1)
  - name: a conditional is no target
    code: (a if b else c) = 1
    raises: SyntaxError
  - name: a comprehension is no target
    features: [comprehension]
    code: |
      [x for x in y] = 1
    raises: SyntaxError
  - name: a set display is no target
    code: |
      {a} = [1]
    raises: SyntaxError
  - name: an ellipsis is no target
    code: ... = 1
    raises: SyntaxError
  - name: a literal inside a target list is refused
    code: a, (b, 1) = x
    raises: SyntaxError
  - name: an attribute called __debug__ is no target
    code: x.__debug__ = 1
    raises: SyntaxError
