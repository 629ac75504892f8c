suite: comparisons
reference: https://docs.python.org/3.12/reference/expressions.html#comparisons
cases:
  - name: a chain compares neighbours
    code: 1 < 3 > 2, 3 > 2 > 1
    value: (True, True)
  - name: a chain evaluates the middle once
    code: i = iter([2]); 1 < next(i) < 3
    value: True
  - name: a chain stops at the first falsehood
    code: 2 < 1 < undefined
    value: False
  - name: membership takes part in chains
    code: 1 in [1] == True
    value: False
  - name: integers and floats compare exactly
    code: 2 ** 53 + 1 > 2.0 ** 53
    value: True
  - name: a huge integer compares with a float
    code: 10 ** 400 > 1e308
    value: True
  - name: NaN is unordered and unequal
    code: n = float("nan"); n == n, n != n, n < 1, n >= 1
    value: (False, True, False, False)
  - name: containers take identity for equality
    code: n = float("nan"); [n] == [n], n in [n]
    value: (True, True)
  - name: complex numbers have no order
    code: 1j < 2j
    raises: TypeError
  - name: None has no order
    code: None < None
    raises: TypeError
  - name: unlike types are unequal
    code: |
      [1] == (1,), 1 == "1"
    value: (False, False)
  - name: unlike sequences have no order
    code: |
      [1] < (2,)
    raises: TypeError
  - name: strings order by code point
    code: |
      "Z" < "a", "\uffff" < "\U00010000"
    value: (True, True)
  - name: strings are not normalised
    features: [unicode-identifier]
    code: |
      "\xe9" == "e\u0301"
    value: False
  - name: a prefix orders first
    code: |
      [1] < [1, 0]
    value: True
  - name: equal items need no order
    code: (None, 1) < (None, 2)
    value: True
  - name: dict equality ignores order
    code: |
      {1: 1, 2: 2} == {2: 2, 1: 1}
    value: True
  - name: dicts have no order
    code: |
      {} < {}
    raises: TypeError
  - name: sets order by inclusion
    code: |
      {1} < {1, 2}, {1} < {2}, {1} > {2}
    value: (True, False, False)
  - name: the empty string is in every string
    code: |
      "" in ""
    value: True
  - name: only strings are in strings
    code: 1 in "1"
    raises: TypeError
  - name: membership in a dict tests keys
    code: |
      1 in {1: 2}, 2 in {1: 2}
    value: (True, False)
  - name: membership consumes an iterator up to the match
    code: i = iter([1, 2, 3]); 2 in i, list(i)
    value: (True, [3])
  - name: is not is one operator
    code: x = 1; x is not None, x is (not None)
    value: (True, False)
  - name: the diamond operator is gone
    code: 1 <> 2
    raises: SyntaxError
  - name: a chain does not compare its ends
    code: 1 != 2 != 1
    value: True
  - name: parentheses break a chain
    code: 3 > 2 > 1, (3 > 2) > 1
    value: (True, False)
  - name: identity takes part in chains
    code: |
      x = []
      x is x == [] is not None
    value: True
  - name: not covers a whole chain
    code: not 1 < 2 < 1
    value: True
  - name: a chain compares before it evaluates the next operand
    code: |
      class C:
          def __lt__(self, other): print("compared"); return True
      C() < 1 != print("next")
    stdout: |
      compared
      next
  - name: the item is evaluated before the container
    code: |
      def see(x): print(x); return x
      see(1) in see([2])
    stdout: |
      1
      [2]
  - name: not in negates the truth of __contains__
    code: |
      class C:
          def __contains__(self, item): return []
      1 not in C()
    value: True
  - name: membership in a display evaluates every item
    code: 1 in (1, print("evaluated"))
    stdout: evaluated
    value: True
  - name: membership in a set display needs a hashable item
    code: |
      [] in {1, 2}
    raises: TypeError
  - name: membership in a list display does not hash
    code: |
      [] in [1, 2]
    value: False
  - name: membership needs a container
    code: 1 in 1
    raises: TypeError
  - name: an error during membership propagates
    code: |
      class C:
          def __eq__(self, other): raise KeyError
      C() in [1]
    raises: KeyError
  - name: membership by iteration takes identity for equality
    code: |
      nan = float("nan")
      nan in iter([nan])
    value: True
  - name: dict values are compared by identity first
    code: |
      nan = float("nan")
      {0: nan} == {0: nan}
    value: True
  - name: is cannot be overridden
    code: |
      class C:
          def __eq__(self, other): return True
      C() is None, C() == None
    value: (False, True)
  - name: not-less is not at-least for NaN
    code: |
      nan = float("nan")
      if not nan < 0 and not nan >= 0: print("neither")
    stdout: neither
  - name: infinity exceeds every integer
    code: float("inf") > 10**400 > -10**400 > float("-inf")
    value: True
  - name: a complex equals an int exactly
    code: complex(2**53) == 2**53, complex(2**53) == 2**53 + 1
    value: (True, False)
  - name: sequences order by the result for their first unequal items
    code: |
      class C:
          def __lt__(self, other): return "less"
      [C()] < [C()]
    value: "'less'"
  - name: sequence equality makes a bool of its items' results
    code: |
      class C:
          def __eq__(self, other): return "yes"
      [C()] == [C()]
    value: True
  - name: nested sequences order recursively
    code: |
      [(1, [2])] < [(1, [2, 0])] < [(1, [3])]
    value: True
  - name: a range is unequal to its list
    code: range(2) == [0, 1], range(2) == range(0, 2, 1)
    value: (False, True)
  - name: ranges have no order
    code: range(1) < range(2)
    raises: TypeError
  - name: bytes order against a bytearray
    code: b"a" < bytearray(b"b") <= b"b"
    value: True
  - name: text and numbers have no order
    code: |
      "1" < 2
    raises: TypeError
  - name: classes have no order
    code: int < str
    raises: TypeError
  - name: not in may span a line
    code: |
      (1 not
       in [2])
    value: True
