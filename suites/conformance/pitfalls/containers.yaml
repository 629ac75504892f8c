suite: mutated and deep containers
reference: https://docs.python.org/3.12/library/stdtypes.html#common-sequence-operations
cases:
  - name: a list iterator sees appended items
    code: |
      items = [1]
      cursor = iter(items)
      next(cursor)
      items.append(2)
      list(cursor)
    value: "[2]"
  - name: removal makes a list iterator skip
    code: |
      items = [1, 2, 3, 4]
      for item in items: items.remove(item)
      items
    value: "[2, 4]"
  - name: an exhausted list iterator stays exhausted
    code: |
      items = []
      cursor = iter(items)
      list(cursor)
      items.append(1)
      list(cursor)
    value: "[]"
  - name: a reversed iterator survives clearing
    code: |
      items = [1, 2]
      cursor = reversed(items)
      items.clear()
      list(cursor)
    value: "[]"
  - name: a dict that grows stops its iterator
    level: cpython
    code: |
      table = {0: 0}
      for key in table: table[key + 1] = 0
    raises: RuntimeError
  - name: a set that grows stops its iterator
    level: cpython
    code: |
      items = {0}
      for item in items: items.add(item + 1)
    raises: RuntimeError
  - name: values can be replaced during iteration
    code: |
      table = dict(a=1, b=2)
      for key in table: table[key] = 0
      table
    value: "{'a': 0, 'b': 0}"
  - name: a list changed while it is sorted is reported
    level: cpython
    code: |
      items = [2, 1]
      items.sort(key=lambda n: items.append(n) or n)
    raises: ValueError
  - name: a search survives an __eq__ that clears the list
    code: |
      class A:
          def __eq__(self, other): return bool(items.clear())
      items = [A(), A(), A()]
      0 in items
    value: False
  - name: a deep list is freed without overflow
    code: |
      items = []
      for _ in range(100000): items = [items]
      del items
      "survived"
    value: "'survived'"
  - name: comparing two cycles raises
    level: cpython
    code: |
      a, b = [], []
      a.append(a)
      b.append(b)
      a == b
    raises: RecursionError
  - name: recursion through repr raises
    code: |
      class A:
          def __repr__(self): return repr(self)
      repr(A())
    raises: RecursionError
  - name: recursion through a sort key raises
    code: |
      def f(n): return sorted([n, n], key=f)
      f(0)
    raises: RecursionError
