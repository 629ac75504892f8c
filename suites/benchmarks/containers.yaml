suite: containers
benchmarks:
  - name: membership in a list or a set
    params: {n: [1, 10, 100, 1000]}
    setup: |
      items = list(range(${n}))
      members = set(items)
      last = items[-1]
    variants:
      list: last in items
      set: last in members
  - name: building a list
    setup: numbers = range(100)
    variants:
      comprehension: "[-x for x in numbers]"
      append: |
        result = []
        for x in numbers:
            result.append(-x)
        result
      generator: list(-x for x in numbers)
  - name: copying a list
    params: {n: [10, 100, 1000, 10000]}
    setup: items = ['item'] * ${n}
    variants:
      slice: items[:]
      method: items.copy()
      constructor: list(items)
  - name: displays against constructors
    variants:
      display: "{'a': 1, 'b': 2}"
      constructor: dict(a=1, b=2)
  - name: a key that may be missing
    params: {key: ["'present'", "'absent'"]}
    setup: |
      table = {'present': 1}
      key = ${key}
    variants:
      get: y = table.get(key, 0)
      test first: y = table[key] if key in table else 0
      catch KeyError: |
        try:
            y = table[key]
        except KeyError:
            y = 0
  - name: a queue in a list or a deque
    requires: [collections]
    params: {n: [10, 100, 1000, 10000]}
    setup: |
      from collections import deque
      items = list(range(${n}))
      queue = deque(items, ${n})
    variants:
      list: items.append(items.pop(0))
      deque: queue.append(queue.popleft())
  - name: the smallest item
    params: {n: [10, 100, 1000, 10000]}
    setup: items = [i * 7919 % 10007 for i in range(${n})]
    variants:
      min: min(items)
      sorted: sorted(items)[0]
  - name: sorting in place or into a copy
    setup: shuffled = [i * 7919 % 10007 for i in range(200)]
    prepare: items = shuffled[:]
    variants:
      in place: items.sort()
      sorted: sorted(items)
  - name: looping with an index
    setup: items = list(range(100))
    variants:
      enumerate: "for i, item in enumerate(items): pass"
      range and len: "for i in range(len(items)): item = items[i]"
  - name: summing
    setup: items = list(range(100))
    variants:
      sum: sum(items)
      loop: |
        total = 0
        for item in items:
            total += item
        total
