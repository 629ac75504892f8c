suite: range
reference: https://docs.python.org/3.12/library/stdtypes.html#ranges
cases:
  - name: repr omits a unit step
    code: range(3), range(0, 3, 2)
    value: (range(0, 3), range(0, 3, 2))
  - name: a zero step is refused
    code: range(0, 1, 0)
    raises: ValueError
  - name: a float bound is refused
    code: range(1.0)
    raises: TypeError
  - name: length rounds up with a negative step
    code: len(range(10, 0, -3))
    value: 4
  - name: a slice is a range
    code: range(0, 20, 2)[1:5:2]
    value: range(2, 10, 4)
  - name: empty ranges are equal
    code: range(0) == range(5, 2)
    value: True
  - name: one-item ranges hash without their step
    code: hash(range(1, 2)) == hash(range(1, 3, 5))
    value: True
  - name: membership respects the step
    code: 4 in range(0, 9, 2), 5 in range(0, 9, 2)
    value: (True, False)
  - name: membership accepts an equal float
    code: 2.0 in range(3)
    value: True
  - name: a huge range can be indexed
    code: range(10**30)[-1]
    value: 999999999999999999999999999999
  - name: iteration crosses the machine word
    code: list(range(2**63 - 1, 2**63 + 1))
    value: "[9223372036854775807, 9223372036854775808]"
  - name: reversed starts at the last item
    code: list(reversed(range(0, 10, 4)))
    value: "[8, 4, 0]"
  - name: index divides by the step
    code: range(10, 0, -2).index(4)
    value: 3
  - name: a wrong-way range is empty and false
    code: list(range(3, 0)), bool(range(0, 3, -1))
    value: ([], False)
  - name: the attributes keep what was given
    code: r = range(0, 10, 4); r.stop, r[-1]
    value: (10, 8)
  - name: the attributes are read-only
    code: range(1).stop = 2
    raises: AttributeError
  - name: a bool bound becomes an int
    python: ">=3.10"
    level: cpython
    code: range(True)
    value: range(0, 1)
  - name: it takes no keywords
    code: range(stop=1)
    raises: TypeError
  - name: an index past the end is refused
    code: range(0, 10, 5)[2]
    raises: IndexError
  - name: a reversed slice multiplies the step
    code: range(0, 10, 3)[::-2]
    value: range(9, -3, -6)
  - name: ranges with the same items are equal
    code: range(0, 3, 2) == range(0, 4, 2)
    value: True
  - name: membership works with a negative step
    code: |
      [n in range(5, 1, -2) for n in (5, 4, 3, 1)]
    value: "[True, False, True, False]"
  - name: membership in a huge range is immediate
    code: 10**29 in range(10**30)
    value: True
  - name: membership of another type is false
    code: |
      "1" in range(3)
    value: False
  - name: a huge range has a truth but no len
    code: print(bool(range(10**30))); len(range(10**30))
    stdout: True
    raises: OverflowError
  - name: count is zero or one
    code: range(3).count(1), range(3).count(3)
    value: (1, 0)
  - name: index raises between the steps
    code: range(0, 4, 2).index(1)
    raises: ValueError
  - name: ranges do not concatenate
    code: range(1) + range(1)
    raises: TypeError
  - name: a step past the machine word ends the loop
    code: list(range(2**63 - 2, 2**63 - 1, 5)) == [2**63 - 2]
    value: True
  - name: reversed reaches the least machine word
    code: list(reversed(range(-2**63, -2**63 + 2)))[-1] == -2**63
    value: True
  - name: each iterator starts afresh
    code: r = range(2); next(iter(r)); list(r)
    value: "[0, 1]"
  - name: a huge range is sliced exactly
    code: range(10**20)[10**19::10**19]
    value: "range(10000000000000000000, 100000000000000000000, 10000000000000000000)"
  - name: a negative index counts from the end of a huge range
    code: range(10**20)[-1]
    value: 99999999999999999999
  - name: index works in a huge range
    code: range(0, 10**30, 10**10).index(10**20)
    value: 10000000000
  - name: index compares another type item by item
    code: range(5).index(3.0)
    value: 3
  - name: count compares another type item by item
    code: |
      class Any:
          def __eq__(self, other): return True
      range(4).count(Any())
    value: 4
  - name: membership asks a subclass of int for equality
    code: |
      class I(int):
          def __eq__(self, other): return True
      I(9) in range(1)
    value: True
  - name: the stop is not a member
    code: 3 in range(3), 0 in range(3, 0, -1)
    value: "(False, False)"
  - name: an empty slice keeps its computed bounds
    code: range(10)[7:2]
    value: "range(7, 2)"
  - name: a reversed empty range is empty
    code: list(reversed(range(3, 3, -2)))
    value: "[]"
  - name: a reversed huge range starts at its last item
    code: next(reversed(range(1, 10**20, 7)))
    value: 99999999999999999999
  - name: a range that spans every machine word is iterated
    code: list(range(-2**63, 2**63 - 1, 2**63 - 1))
    value: "[-9223372036854775808, -1, 9223372036854775806]"
  - name: a float is no bound of its slice
    code: range(3)[1.0:]
    raises: TypeError
  - name: ranges with different steps are unequal
    code: range(0, 4, 2) == range(0, 2, 1)
    value: False
  - name: a bound may come from __index__
    code: |
      class C:
          def __index__(self): return 2
      range(C(), C(), C())
    value: "range(2, 2, 2)"
  - name: it takes at most three arguments
    code: range(1, 2, 3, 4)
    raises: TypeError
