suite: functools
reference: https://docs.python.org/3.12/library/functools.html
requires: [functools]
cases:
  - name: a call overrides the keywords of a partial
    code: |
      import functools
      functools.partial(lambda *a, **k: (a, k), 1, x=1)(2, x=3)
    value: "((1, 2), {'x': 3})"
  - name: reduce needs an item or an initial value
    code: |
      import functools
      functools.reduce(max, [])
    raises: TypeError
  - name: cmp_to_key orders by the sign
    code: |
      import functools
      sorted([1, 3, 2], key=functools.cmp_to_key(lambda a, b: b - a))
    value: "[3, 2, 1]"
  - name: lru_cache forgets the least recently used
    code: |
      import functools
      calls = []
      cached = functools.lru_cache(2)(calls.append)
      for number in (1, 2, 1, 3, 1, 2):
          cached(number)
      calls, tuple(cached.cache_info())
    value: "([1, 2, 3, 2], (2, 4, 2, 2))"
  - name: lru_cache tells keywords from positional arguments
    python: ">=3.8"
    code: |
      import functools
      cached = functools.lru_cache(lambda *a, **k: (a, k))
      cached(x=1), cached("x", 1), cached(x=1), cached.cache_info().hits
    value: "(((), {'x': 1}), (('x', 1), {}), ((), {'x': 1}), 1)"
  - name: a typed lru_cache tells equal numbers apart
    code: |
      import functools
      cached = functools.lru_cache(typed=True)(lambda a, b: repr(b))
      cached(0, 1), cached(0, 1.0), cached(0, True)
    value: "('1', '1.0', 'True')"
