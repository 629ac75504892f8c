suite: mapping proxies
reference: https://docs.python.org/3.12/library/types.html#types.MappingProxyType
cases:
  - name: it follows its mapping
    code: |
      d = {}; proxy = type(int.__dict__)(d); d[1] = 2
      proxy[1], len(proxy), 1 in proxy
    value: "(2, 1, True)"
  - name: an item cannot be deleted
    code: |
      del type(int.__dict__)({1: 2})[1]
    raises: TypeError
  - name: it refuses a list
    code: type(int.__dict__)([])
    raises: TypeError
  - name: it refuses what cannot be subscripted
    code: type(int.__dict__)(1)
    raises: TypeError
  - name: subscription reaches __missing__
    code: |
      class D(dict):
          def __missing__(self, key): return key
      type(int.__dict__)(D())[3]
    value: 3
  - name: get calls the mapping's own get
    code: |
      class D(dict):
          def get(self, *arguments): return "own"
      type(int.__dict__)(D()).get(1)
    value: "'own'"
  - name: copy gives a detached dict
    code: |
      d = {1: 2}; other = type(int.__dict__)(d).copy(); other[3] = 4
      d, other
    value: "({1: 2}, {1: 2, 3: 4})"
  - name: its views are the mapping's
    code: |
      proxy = type(int.__dict__)({1: 2})
      proxy.keys(), proxy.values(), proxy.items()
    value: "(dict_keys([1]), dict_values([2]), dict_items([(1, 2)]))"
  - name: it equals its mapping from either side
    code: |
      proxy = type(int.__dict__)({1: 2})
      proxy == {1: 2}, {1: 2} == proxy, proxy != {}
    value: "(True, True, True)"
  - name: repr names the proxy and str does not
    code: |
      proxy = type(int.__dict__)({1: 2})
      print(repr(proxy), proxy)
    stdout: |
      mappingproxy({1: 2}) {1: 2}
  - name: it can be reversed
    python: ">=3.9"
    code: |
      list(reversed(type(int.__dict__)({1: 0, 2: 0})))
    value: "[2, 1]"
  - name: a union from either side gives a dict
    features: [dict-union]
    code: |
      proxy = type(int.__dict__)({1: 2})
      proxy | {1: 3}, {1: 3} | proxy
    value: "({1: 3}, {1: 2})"
  - name: an in-place union is refused
    features: [dict-union]
    code: |
      proxy = type(int.__dict__)({})
      proxy |= {}
    raises: TypeError
  - name: it hashes as its mapping does
    python: ">=3.12"
    code: |
      class D(dict):
          def __hash__(self): return 7
      hash(type(int.__dict__)(D()))
    value: 7
  - name: it unpacks into a call
    code: |
      dict(**type(int.__dict__)({"a": 1}))
    value: "{'a': 1}"
