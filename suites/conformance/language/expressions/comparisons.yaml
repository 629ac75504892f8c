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
