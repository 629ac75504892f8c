suite: emulating containers
reference: https://docs.python.org/3.12/reference/datamodel.html#emulating-container-types
cases:
  - name: a negative length is refused
    code: |
      class C:
          def __len__(self): return -1
      len(C())
    raises: ValueError
  - name: a length must be an integer
    code: |
      class C:
          def __len__(self): return 1.0
      len(C())
    raises: TypeError
  - name: assignment calls __setitem__
    code: |
      class C:
          def __setitem__(self, key, value): print(key, value)
      C()[1:2] = 3
    stdout: slice(1, 2, None) 3
  - name: del calls __delitem__
    code: |
      class C:
          def __delitem__(self, key): print(key)
      del C()[1, 2]
    stdout: (1, 2)
  - name: iteration falls back to __getitem__
    code: |
      class C:
          def __getitem__(self, i): return "ab"[i]
      list(C())
    value: "['a', 'b']"
  - name: None as __iter__ blocks the fallback
    code: |
      class C:
          __iter__ = None
          def __getitem__(self, i): return "ab"[i]
      iter(C())
    raises: TypeError
  - name: __iter__ must return an iterator
    code: |
      class C:
          def __iter__(self): return [1]
      for x in C(): pass
    raises: TypeError
  - name: membership makes a bool of __contains__
    code: |
      class C:
          def __contains__(self, x): return x
      "a" in C(), "" not in C()
    value: (True, True)
  - name: membership falls back to __iter__
    code: |
      class C:
          def __iter__(self): yield 1
      1 in C(), 2 in C()
    value: (True, False)
  - name: membership falls back to __getitem__
    code: |
      class C:
          def __getitem__(self, i): return "ab"[i]
      "b" in C(), "c" in C()
    value: (True, False)
  - name: None as __contains__ blocks the fallback
    code: |
      class C(list): __contains__ = None
      1 in C()
    raises: TypeError
  - name: reversed calls __reversed__
    code: |
      class C:
          def __reversed__(self): return iter("x")
      list(reversed(C()))
    value: "['x']"
  - name: reversed falls back to length and items
    code: |
      class C:
          def __len__(self): return 2
          def __getitem__(self, i): return i
      list(reversed(C()))
    value: "[1, 0]"
  - name: only subscription calls __missing__
    code: |
      class D(dict):
          def __missing__(self, key): return key
      D()[1], D().get(1), 1 in D()
    value: (1, None, False)
  - name: unpacking honours a tuple subclass's __iter__
    code: |
      class T(tuple):
          def __iter__(self): return iter("xy")
      a, b = T((1, 2)); a, b
    value: ('x', 'y')
