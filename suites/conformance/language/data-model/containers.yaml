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
  - name: a length may be given by __index__
    code: |
      class N:
          def __index__(self): return 2
      class C:
          def __len__(self): return N()
      len(C())
    value: 2
  - name: iteration by __getitem__ ignores __len__
    code: |
      class C:
          def __len__(self): return 1
          def __getitem__(self, index): return "abc"[index]
      [x for x in C()]
    value: "['a', 'b', 'c']"
  - name: KeyError does not end iteration by __getitem__
    code: |
      class C:
          def __getitem__(self, index): raise KeyError
      list(C())
    raises: KeyError
  - name: iteration by __getitem__ stays finished
    code: |
      items = []
      class C:
          def __getitem__(self, index): return items[index]
      i = iter(C()); list(i); items.append(1); list(i)
    value: "[]"
  - name: __iter__ comes before __getitem__
    code: |
      class C:
          def __iter__(self): yield "iter"
          def __getitem__(self, index): return ["item"][index]
      list(C())
    value: "['iter']"
  - name: __next__ alone does not make an iterable
    code: |
      class C:
          def __next__(self): return 1
      iter(C())
    raises: TypeError
  - name: a wrong __length_hint__ does not change the result
    code: |
      class C:
          def __iter__(self): return iter("abc")
          def __length_hint__(self): return 1
      list(C()), tuple(C())
    value: (['a', 'b', 'c'], ('a', 'b', 'c'))
  - name: __length_hint__ may decline
    code: |
      class C:
          def __iter__(self): return iter("a")
          def __length_hint__(self): return NotImplemented
      list(C())
    value: "['a']"
  - name: __length_hint__ is no length
    code: |
      class C:
          def __length_hint__(self): return 0
      print(bool(C())); len(C())
    stdout: True
    raises: TypeError
  - name: None as __reversed__ blocks the fallback
    code: |
      class C(list): __reversed__ = None
      reversed(C())
    raises: TypeError
  - name: reversed needs a length
    code: |
      class C:
          def __getitem__(self, index): return 1
      reversed(C())
    raises: TypeError
  - name: __contains__ comes before __iter__
    code: |
      class C(list):
          def __contains__(self, item): return False
      1 in C([1])
    value: False
  - name: __missing__ stores nothing
    code: |
      class D(dict):
          def __missing__(self, key): return 1
      d = D(); d[0], len(d)
    value: (1, 0)
  - name: __missing__ serves only subclasses of dict
    code: |
      class C:
          def __getitem__(self, key): raise KeyError(key)
          def __missing__(self, key): return 1
      C()[0]
    raises: KeyError
  - name: __missing__ on the instance is ignored
    code: |
      class D(dict): pass
      d = D(); d.__missing__ = lambda key: 1; d[0]
    raises: KeyError
  - name: __missing__ starts an augmented assignment
    code: |
      class D(dict):
          def __missing__(self, key): return 1
      d = D(); d[0] += 1; d[0]
    value: 2
  - name: __setitem__ alone does not allow deletion
    code: |
      class C:
          def __setitem__(self, key, value): print("set")
      try: del C()[0]
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: releasing a view calls __release_buffer__
    features: [buffer-method, memoryview]
    code: |
      class C:
          def __buffer__(self, flags): return memoryview(b"a")
          def __release_buffer__(self, view): print("released")
      with memoryview(C()): print("in use")
    stdout: |
      in use
      released
  - name: __buffer__ must return a memoryview
    features: [buffer-method, memoryview]
    code: |
      class C:
          def __buffer__(self, flags): return b"a"
      memoryview(C())
    raises: TypeError
  - name: __buffer__ makes an object bytes-like
    features: [buffer-method, memoryview]
    code: |
      class C:
          def __buffer__(self, flags): return memoryview(b"a")
      bytes(C()), b"-".join([C(), C()])
    value: (b'a', b'a-a')
