suite: list
reference: https://docs.python.org/3.12/library/stdtypes.html#mutable-sequence-types
cases:
  - name: a negative index wraps only once
    code: "[1][-2]"
    raises: IndexError
  - name: a float is no index
    code: "[1][0.0]"
    raises: TypeError
  - name: huge slice bounds are clamped
    code: "[1, 2][-10**30:10**30]"
    value: "[1, 2]"
  - name: insert clamps its position
    code: |
      items = [1]
      items.insert(-9, 0)
      items.insert(9, 2)
      items
    value: "[0, 1, 2]"
  - name: pop of an empty list raises
    code: "[].pop()"
    raises: IndexError
  - name: remove takes the first equal item
    code: |
      items = [1.0, 1]
      items.remove(1)
      items
    value: "[1]"
  - name: index counts from the list's start
    code: "[1, 2, 1].index(1, -2)"
    value: 2
  - name: extend by itself doubles once
    code: |
      items = [1, 2]
      items.extend(items)
      items
    value: "[1, 2, 1, 2]"
  - name: += takes any iterable
    code: |
      items = []
      items += "ab"
      items
    value: "['a', 'b']"
  - name: + takes only a list
    code: "[] + ()"
    raises: TypeError
  - name: repetition shares the items
    code: |
      rows = [[]] * 2
      rows[0].append(1)
      rows
    value: "[[1], [1]]"
  - name: "*= 0 clears in place"
    code: |
      items = alias = [1]
      items *= 0
      alias
    value: "[]"
  - name: a backward slice inserts at its start
    code: |
      items = [0, 1, 2]
      items[2:0] = [9]
      items
    value: "[0, 1, 9, 2]"
  - name: a reversed slice can be assigned its owner
    code: |
      items = [1, 2, 3]
      items[::-1] = items
      items
    value: "[3, 2, 1]"
  - name: a stepped slice needs an equal length
    code: "[1, 2, 3][::2] = [0]"
    raises: ValueError
  - name: deleting with a negative step
    code: |
      items = [0, 1, 2, 3, 4]
      del items[3::-2]
      items
    value: "[0, 2, 4]"
  - name: copy is shallow
    code: |
      items = [[]]
      items.copy()[0] is items[0]
    value: True
  - name: ordering uses the first difference
    code: "[1, 9] < [2], [1] < [1, 0]"
    value: (True, True)
  - name: ordering skips equal unorderable items
    code: "[None, 1] < [None, 2]"
    value: True
  - name: repr marks a cycle
    level: cpython
    code: |
      items = []
      items.append(items)
      items
    value: "[[...]]"
  - name: sort returns None
    code: "[2, 1].sort()"
    value: None
  - name: reverse sorting is stable
    code: |
      items = [1, 1.0, 2, True]
      items.sort(reverse=True)
      items
    value: "[2, 1, 1.0, True]"
  - name: sort calls the key once an item
    code: |
      seen = []
      [3, 1, 2].sort(key=lambda x: seen.append(x) or x)
      len(seen)
    value: 3
  - name: sort takes keywords only
    code: "[].sort(None)"
    raises: TypeError
  - name: slice assignment takes any iterable
    code: |
      items = [1, 2]
      items[:1] = "ab"
      items
    value: "['a', 'b', 2]"
  - name: assignment cannot append
    code: "[][0] = 1"
    raises: IndexError
  - name: pop takes a negative index
    code: "[1, 2, 3].pop(-2)"
    value: 2
  - name: repetition accepts the count first
    code: 2 * [1]
    value: "[1, 1]"
  - name: repetition refuses a float
    code: "[1] * 2.0"
    raises: TypeError
  - name: a huge step takes one item
    code: "[1, 2, 3][::2**70]"
    value: "[1]"
  - name: reverse works at every small length
    code: |
      def reverses(length):
          items = list(range(length))
          items.reverse()
          return items == list(range(length - 1, -1, -1))
      all(reverses(length) for length in range(12))
    value: True
  - name: a slice copies even when it is whole
    code: x = [1]; x[:] is x
    value: False
  - name: a negative step clips its start to the last item
    code: |
      [0, 1, 2][9:0:-1]
    value: "[2, 1]"
  - name: a negative step clips its stop to before the first
    code: |
      [0, 1, 2][:-9:-1]
    value: "[2, 1, 0]"
  - name: a negative step from before the first is empty
    code: |
      [0, 1, 2][-9::-1]
    value: "[]"
  - name: a slice past the end appends
    code: x = [0]; x[5:] = [1]; x
    value: "[0, 1]"
  - name: a step of one may resize
    code: x = [0, 1]; x[::1] = [2]; x
    value: "[2]"
  - name: a step of minus one may not resize
    code: x = [0, 1]; x[::-1] = [2]
    raises: ValueError
  - name: an empty stepped slice takes nothing
    code: x = [0]; x[1::2] = []; x
    value: "[0]"
  - name: a slice needs an iterable
    code: x = [0]; x[:] = 1
    raises: TypeError
  - name: a slice can be assigned an iterator over its list
    code: x = [1, 2]; x[:1] = (n * 2 for n in x); x
    value: "[2, 4, 2]"
  - name: deleting an empty slice does nothing
    code: x = [0, 1]; del x[1:0]; x
    value: "[0, 1]"
  - name: deleting past the end is an IndexError
    code: del [0][1]
    raises: IndexError
  - name: insert counts a negative from the end
    code: x = [0, 1]; x.insert(-1, 2); x
    value: "[0, 2, 1]"
  - name: pop refuses an index out of range
    code: |
      [0].pop(-2)
    raises: IndexError
  - name: remove raises when absent
    code: |
      [0].remove(1)
    raises: ValueError
  - name: index takes negative bounds
    code: |
      [0, 1, 0, 1].index(1, -2)
    value: 3
  - name: index takes no None for a bound
    level: cpython
    code: |
      [0].index(0, None)
    raises: TypeError
  - name: count takes identity for equality
    level: cpython
    code: nan = float("nan"); [nan, float("nan")].count(nan)
    value: 1
  - name: "*= repeats in place"
    code: a = b = [0]; a *= 2; b
    value: "[0, 0]"
  - name: repetition by one copies
    code: x = [0]; x * 1 is x
    value: False
  - name: adding an empty list copies
    code: x = [0]; x + [] is x
    value: False
  - name: clear empties every alias
    code: a = b = [0]; a.clear(); b
    value: "[]"
  - name: a finished iterator ignores later items
    code: x = []; i = iter(x); list(i); x.append(0); list(i)
    value: "[]"
  - name: a reversed iterator stops if the list has shrunk
    code: x = [0, 1]; i = reversed(x); x.pop(); list(i)
    value: "[]"
  - name: a reversed iterator ignores appended items
    code: x = [0]; i = reversed(x); x.append(1); list(i)
    value: "[0]"
  - name: sort calls the key for a lone item
    code: |
      [0].sort(key=len)
    raises: TypeError
  - name: sort takes None for no key
    code: x = [1, 0]; x.sort(key=None); x
    value: "[0, 1]"
  - name: sort does not compare the items behind equal keys
    code: x = [{}, {}]; x.sort(key=len); x
    value: "[{}, {}]"
  - name: the constructor takes no keyword
    code: list(iterable=[])
    raises: TypeError
  - name: a list is unhashable
    code: hash([])
    raises: TypeError
  - name: repr does not take a repeat for a cycle
    code: x = []; [x, x]
    value: "[[], []]"
  - name: sort sees an empty list while it runs
    level: cpython
    code: |
      a = [2, 1]
      a.sort(key=lambda x: print(a) or x)
    stdout: |
      []
      []
  - name: sort refuses a list that was changed meanwhile
    level: cpython
    code: |
      a = [2, 1]
      a.sort(key=lambda x: a.append(0) or x)
    raises: "ValueError: list modified during sort"
  - name: a failed sort loses no item
    code: |
      a = [3, 1, None, 2]
      try: a.sort()
      except TypeError: print(sorted(a, key=str))
    stdout: |
      [1, 2, 3, None]
  - name: a failing key leaves the order
    code: |
      a = [3, 0, 1]
      try: a.sort(key=lambda x: 1 / x, reverse=True)
      except ZeroDivisionError: print(a)
    stdout: |
      [3, 0, 1]
  - name: a descending run with equal items stays stable
    code: sorted([3, 2, 2.0, 1])
    value: "[1, 2, 2.0, 3]"
  - name: sort orders tuples by later items when the first are equal
    code: sorted([(1, "b"), (1.0, "a"), (0,), ()])
    value: "[(), (0,), (1.0, 'a'), (1, 'b')]"
  - name: sort orders small ints against big ones
    code: sorted([2**64, -1, -2**64, 2**62, 0])
    value: "[-18446744073709551616, -1, 0, 4611686018427387904, 18446744073709551616]"
  - name: sort honours a subclass of int among plain ones
    code: |
      class I(int):
          def __lt__(self, other): return int(self) > int(other)
      sorted([I(1), I(3), I(2)])
    value: "[3, 2, 1]"
  - name: sort falls back on the reflected comparison
    code: |
      class C:
          def __init__(self, n): self.n = n
          def __gt__(self, other): return self.n > other.n
      [c.n for c in sorted([C(2), C(1)])]
    value: "[1, 2]"
  - name: sort merges a short run into a long one
    code: |
      a = list(range(0, 2000, 2)) + list(range(901, 1101, 2))
      b = sorted(a)
      len(set(b)), all(x < y for x, y in zip(b, b[1:]))
    value: "(1100, True)"
  - name: sort merges a long run into a short one
    code: |
      a = list(range(901, 1101, 2)) + list(range(0, 2000, 2))
      b = sorted(a)
      len(set(b)), all(x < y for x, y in zip(b, b[1:]))
    value: "(1100, True)"
  - name: sort keeps equal keys in order when runs interleave in blocks
    code: |
      a = [(n // 20, side) for side in "ab" for n in range(300)]
      sorted(a, key=lambda pair: pair[0]) == sorted(a)
    value: True
  - name: a failed extend keeps what came before
    level: cpython
    code: |
      a = []
      try: a.extend(1 // n for n in (1, 0))
      except ZeroDivisionError: print(a)
    stdout: |
      [1]
  - name: remove survives a comparison that clears the list
    code: |
      class C:
          def __eq__(self, other): a.clear(); return True
      a = [C(), 1]; a.remove(0)
      a
    value: "[]"
  - name: index stops when a comparison shrinks the list
    level: cpython
    code: |
      class C:
          def __eq__(self, other): a.clear(); return False
      a = [C(), 0]
      a.index(0)
    raises: ValueError
  - name: repr follows a list that an item shrinks
    level: cpython
    code: |
      class C:
          def __repr__(self): a.pop(); return "c"
      a = [C(), 1, 2]
      repr(a)
    value: "'[c, 1]'"
  - name: a slice's length is taken after its bounds are converted
    level: cpython
    code: |
      class C:
          def __index__(self): a.clear(); return 2
      a = [1, 2, 3]
      a[:C()]
    value: "[]"
  - name: comparing two lists that hold themselves is a RecursionError
    code: |
      a = []; a.append(a); b = []; b.append(b)
      a == b
    raises: RecursionError
  - name: repetition past the address space is refused
    code: |
      try: [0, 0] * 2**62
      except (MemoryError, OverflowError): print("refused")
    stdout: refused
  - name: a count past a machine word overflows
    code: |
      [] * 2**64
    raises: OverflowError
  - name: deleting a stepped slice keeps the tail
    code: |
      a = list(range(10)); del a[1:6:2]
      a
    value: "[0, 2, 4, 6, 7, 8, 9]"
  - name: a list can be inserted into its own middle
    code: |
      a = [1, 2, 3]; a[1:2] = a
      a
    value: "[1, 1, 2, 3, 3]"
  - name: a stepped slice is assigned from the right with a negative step
    code: |
      a = [0] * 5; a[::-2] = "abc"
      a
    value: "['c', 0, 'b', 0, 'a']"
  - name: popping from the front and appending keep the order
    code: |
      a = list(range(5))
      for n in range(5, 100): a.pop(0); a.append(n)
      a
    value: "[95, 96, 97, 98, 99]"
