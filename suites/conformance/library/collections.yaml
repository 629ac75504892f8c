suite: collections
reference: https://docs.python.org/3.12/library/collections.html
requires: [collections]
cases:
  - name: a full deque drops from the other end
    code: |
      import collections as c
      queue = c.deque([1, 2, 3], maxlen=3)
      queue.append(4)
      queue.extendleft("ab")
      list(queue)
    value: "['b', 'a', 2]"
  - name: a deque rotates by more than its length
    code: |
      import collections as c
      queue = c.deque(range(8))
      queue.rotate(-11)
      list(queue)
    value: "[3, 4, 5, 6, 7, 0, 1, 2]"
  - name: a bounded deque keeps the end of a repetition
    code: |
      import collections as c
      list(c.deque("abc", maxlen=5) * 3)
    value: "['b', 'c', 'a', 'b', 'c']"
  - name: a deque refuses change during iteration
    code: |
      import collections as c
      queue = c.deque([1, 2])
      for item in queue:
          queue.append(item)
    raises: RuntimeError
  - name: only a subscript calls the default factory
    code: |
      import collections as c
      lists = c.defaultdict(list)
      lists["a"].append(1)
      lists.get("b"), dict(lists)
    value: "(None, {'a': [1]})"
  - name: many moves to the front reverse an OrderedDict
    code: |
      import collections as c
      ordered = c.OrderedDict.fromkeys(range(100))
      for key in range(100):
          ordered.move_to_end(key, last=False)
      list(ordered) == list(range(99, -1, -1)), ordered.popitem(last=False)
    value: "(True, (99, None))"
  - name: order counts only between OrderedDicts
    code: |
      import collections as c
      first, second = c.OrderedDict(a=1, b=2), c.OrderedDict(b=2, a=1)
      first == second, first == dict(second)
    value: "(False, True)"
  - name: Counter adds to any kind of count
    code: |
      import collections as c
      counts = c.Counter(a=0.5)
      counts.update("aab")
      dict(counts)
    value: "{'a': 2.5, 'b': 1}"
  - name: the fields of a named tuple are read-only
    code: |
      import collections as c
      c.namedtuple("Point", "x")(1).x = 2
    raises: AttributeError
