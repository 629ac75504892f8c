suite: subscriptions and slicings
reference: https://docs.python.org/3.12/reference/expressions.html#subscriptions
cases:
  - name: a negative index counts from the end
    code: |
      "abc"[-1]
    value: "'c'"
  - name: an index before the start is refused
    code: |
      [1][-2]
    raises: IndexError
  - name: a float is no index
    code: i = 0.0; [1][i]
    raises: TypeError
  - name: a bool is an index
    code: |
      "ab"[True]
    value: "'b'"
  - name: an item of bytes is an integer
    code: b"a"[0]
    value: 97
  - name: a missing key is refused
    code: |
      {}[0]
    raises: KeyError
  - name: a trailing comma makes a tuple key
    code: |
      {(1,): "tuple", 1: "int"}[1,]
    value: "'tuple'"
  - name: a star makes a tuple key
    features: [starred-subscript, unpacking]
    code: |
      {(1,): "tuple"}[*[1]]
    value: "'tuple'"
  - name: an empty subscript is refused
    code: x[]
    raises: SyntaxError
  - name: slice bounds are clipped
    code: |
      "abc"[-9:9]
    value: "'abc'"
  - name: a negative step swaps the default bounds
    code: "[1, 2, 3, 4, 5][::-2]"
    value: "[5, 3, 1]"
  - name: a zero step is refused
    code: "[1][::0]"
    raises: ValueError
  - name: slices and ellipsis form a tuple
    code: |
      class C:
          def __getitem__(self, key): return key
      C()[1:, ..., ::2]
    value: (slice(1, None, None), Ellipsis, slice(None, None, 2))
  - name: negative indexes reach user classes unchanged
    code: |
      class C:
          def __len__(self): return 5
          def __getitem__(self, key): return key
      C()[-1], C()[:-1]
    value: (-1, slice(None, -1, None))
