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
  - name: the parts of a slice run left to right
    code: |
      def see(x): print(x); return x
      ""[see(1):see(2):see(3)]
    stdout: |
      1
      2
      3
  - name: omitted parts of a slice are None
    code: |
      class C:
          def __getitem__(self, key): return key
      C()[:], C()[::], C()[::1]
    value: (slice(None, None, None), slice(None, None, None), slice(None, None, 1))
  - name: the parts of a slice reach user classes unconverted
    code: |
      class C:
          def __getitem__(self, key): return key
      C()["a":-1.5]
    value: slice('a', -1.5, None)
  - name: a slice has at most three parts
    code: x[1:2:3:4]
    raises: SyntaxError
  - name: a slice cannot be parenthesised
    code: x[(1:2)]
    raises: SyntaxError
  - name: a subscript takes no keyword
    code: x[a=1]
    raises: SyntaxError
  - name: a slice with a trailing comma is in a tuple
    code: |
      class C:
          def __getitem__(self, key): return key
      C()[:,]
    value: (slice(None, None, None),)
  - name: a lambda's colon is no slice
    code: |
      class C:
          def __getitem__(self, key): return key()
      C()[lambda: 1]
    value: 1
  - name: a star may stand beside a slice
    features: [starred-subscript, unpacking]
    code: |
      class C:
          def __getitem__(self, key): return key
      C()[:1, *"ab"]
    value: (slice(None, 1, None), 'a', 'b')
  - name: a star may be in an assigned subscript
    features: [starred-subscript, unpacking]
    code: d = {}; d[*"ab"] = 1; d
    value: "{('a', 'b'): 1}"
  - name: a part of a slice cannot be starred
    code: x[*a:b]
    raises: SyntaxError
  - name: a slice does not use the name slice
    code: |
      slice = None
      "abc"[1:]
    value: "'bc'"
  - name: a float is no bound of a slice
    code: |
      "abc"[1.0:]
    raises: TypeError
  - name: a huge index is an IndexError
    code: |
      [][10**30]
    raises: IndexError
  - name: a tuple is no index of a list
    code: |
      [[1]][0, 0]
    raises: TypeError
  - name: a plain class cannot be subscripted
    code: |
      class C: pass
      C[0]
    raises: TypeError
  - name: a class's __getitem__ does not serve the class
    code: |
      class C:
          def __getitem__(self, key): pass
      C[0]
    raises: TypeError
