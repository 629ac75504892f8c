# Operators and methods of dict and set.
suite: sweep of mappings
x-dicts: &dicts
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    keys = [str(i) for i in range(n)]
    d = dict.fromkeys(keys, 1)
    e = dict(d)
    pairs = list(d.items())
x-small-dict: &small-dict
  setup: |
    d, k, missing = {'a': 1, 'b': 2, 3: 4}, 'a', 'z'
x-sets: &sets
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    l = list(range(n))
    s = set(l)
    t = set(range(n // 2, n + n // 2))
    words = [str(i) for i in l]
x-small-set: &small-set
  setup: |
    s, i = {1, 2, 3}, 2
benchmarks:
  - {<<: *dicts, name: "d.copy()", variants: {run: "d.copy()"}}
  - {<<: *dicts, name: "dict(pairs)", variants: {run: "dict(pairs)"}}
  - {<<: *dicts, name: "dict.fromkeys(keys)", variants: {run: "dict.fromkeys(keys)"}}
  - {<<: *dicts, name: "{k: 1 for k in keys}", variants: {run: "{k: 1 for k in keys}"}}
  - {<<: *dicts, name: "{**d}", variants: {run: "{**d}"}}
  - {<<: *dicts, name: "d | e", variants: {run: "d | e"}}
  - {<<: *dicts, name: "d.update(e)", variants: {run: "d.update(e)"}}
  - {<<: *dicts, name: "d == e", variants: {run: "d == e"}}
  - {<<: *dicts, name: "list(d)", variants: {run: "list(d)"}}
  - {<<: *dicts, name: "list(d.values())", variants: {run: "list(d.values())"}}
  - {<<: *dicts, name: "list(d.items())", variants: {run: "list(d.items())"}}
  - {<<: *dicts, name: "for k, v in d.items(): pass", variants: {run: "for k, v in d.items(): pass"}}
  - {<<: *dicts, name: "d.keys() & e.keys()", variants: {run: "d.keys() & e.keys()"}}
  - {<<: *dicts, name: "repr(d)", variants: {run: "repr(d)"}}
  - {<<: *dicts, name: "d['new'] = 1; del d['new']", variants: {run: "d['new'] = 1; del d['new']"}}
  - {<<: *small-dict, name: "d[k]", variants: {run: "d[k]"}}
  - {<<: *small-dict, name: "d[3]", variants: {run: "d[3]"}}
  - {<<: *small-dict, name: "d[k] = 1", variants: {run: "d[k] = 1"}}
  - {<<: *small-dict, name: "k in d", variants: {run: "k in d"}}
  - {<<: *small-dict, name: "d.get(k)", variants: {run: "d.get(k)"}}
  - {<<: *small-dict, name: "d.get(missing, 0)", variants: {run: "d.get(missing, 0)"}}
  - {<<: *small-dict, name: "d.setdefault(k, 1)", variants: {run: "d.setdefault(k, 1)"}}
  - {<<: *small-dict, name: "d[k] = d.pop(k)", variants: {run: "d[k] = d.pop(k)"}}
  - {<<: *small-dict, name: "d[missing] = 1; d.popitem()", variants: {run: "d[missing] = 1; d.popitem()"}}
  - {<<: *small-dict, name: "d.items()", variants: {run: "d.items()"}}
  - {<<: *small-dict, name: "{}", variants: {run: "{}"}}
  - {<<: *small-dict, name: "{k: 1, missing: 2}", variants: {run: "{k: 1, missing: 2}"}}
  - {<<: *small-dict, name: "dict(a=k, b=k)", variants: {run: "dict(a=k, b=k)"}}
  - {<<: *sets, name: "set(l)", variants: {run: "set(l)"}}
  - {<<: *sets, name: "set(words)", variants: {run: "set(words)"}}
  - {<<: *sets, name: "frozenset(s)", variants: {run: "frozenset(s)"}}
  - {<<: *sets, name: "{i for i in l}", variants: {run: "{i for i in l}"}}
  - {<<: *sets, name: "s.copy()", variants: {run: "s.copy()"}}
  - {<<: *sets, name: "s | t", variants: {run: "s | t"}}
  - {<<: *sets, name: "s & t", variants: {run: "s & t"}}
  - {<<: *sets, name: "s - t", variants: {run: "s - t"}}
  - {<<: *sets, name: "s ^ t", variants: {run: "s ^ t"}}
  - {<<: *sets, name: "s <= s", variants: {run: "s <= s"}}
  - {<<: *sets, name: "s.isdisjoint(t)", variants: {run: "s.isdisjoint(t)"}}
  - {<<: *sets, name: "s.update(l)", variants: {run: "s.update(l)"}}
  - {<<: *sets, name: "list(s)", variants: {run: "list(s)"}}
  - {<<: *sets, name: "s.add(-5); s.discard(-5)", variants: {run: "s.add(-5); s.discard(-5)"}}
  - {<<: *sets, name: "s.add(s.pop())", variants: {run: "s.add(s.pop())"}}
  - {<<: *small-set, name: "i in s", variants: {run: "i in s"}}
  - {<<: *small-set, name: "s.add(i)", variants: {run: "s.add(i)"}}
  - {<<: *small-set, name: "{i, 5}", variants: {run: "{i, 5}"}}
  - {<<: *small-set, name: "set()", variants: {run: "set()"}}
