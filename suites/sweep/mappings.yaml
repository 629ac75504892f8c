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
  - {<<: *dicts, name: "dict(d)", variants: {run: "dict(d)"}}
  - {<<: *dicts, name: "dict(zip(keys, keys))", variants: {run: "dict(zip(keys, keys))"}}
  - {<<: *dicts, name: "{i: i for i in range(n)}", variants: {run: "{i: i for i in range(n)}"}}
  - {<<: *dicts, name: "d.update(pairs)", variants: {run: "d.update(pairs)"}}
  - {<<: *dicts, name: "for k in d: pass", variants: {run: "for k in d: pass"}}
  - {<<: *dicts, name: "for k in keys: d[k] += 1", variants: {run: "for k in keys: d[k] += 1"}}
  - {<<: *dicts, name: "sum(d.values())", variants: {run: "sum(d.values())"}}
  - {<<: *dicts, name: "sorted(d.items())", variants: {run: "sorted(d.items())"}}
  - {<<: *dicts, name: "max(d, key=d.get)", variants: {run: "max(d, key=d.get)"}}
  - {<<: *dicts, name: "list(reversed(d))", variants: {run: "list(reversed(d))"}}
  - {<<: *dicts, name: "set(d)", variants: {run: "set(d)"}}
  - {<<: *dicts, name: "d.keys() - e.keys()", variants: {run: "d.keys() - e.keys()"}}
  - {<<: *dicts, name: "d.items() == e.items()", variants: {run: "d.items() == e.items()"}}
  - {<<: *dicts, name: "d.copy().clear()", variants: {run: "d.copy().clear()"}}
  - {<<: *dicts, name: "k = next(iter(d)); d[k] = d.pop(k)", variants: {run: "k = next(iter(d)); d[k] = d.pop(k)"}}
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
  - {<<: *small-dict, name: "missing in d", variants: {run: "missing in d"}}
  - {<<: *small-dict, name: "d.pop(missing, None)", variants: {run: "d.pop(missing, None)"}}
  - {<<: *small-dict, name: "d.setdefault(k, [])", variants: {run: "d.setdefault(k, [])"}}
  - {<<: *small-dict, name: "d.update(a=1)", variants: {run: "d.update(a=1)"}}
  - {<<: *small-dict, name: "len(d)", variants: {run: "len(d)"}}
  - {<<: *small-dict, name: "dict()", variants: {run: "dict()"}}
  - {<<: *small-dict, name: "k in d.keys()", variants: {run: "k in d.keys()"}}
  - {<<: *small-dict, name: "{'x': k, 'y': k, 'z': k}", variants: {run: "{'x': k, 'y': k, 'z': k}"}}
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
  - {<<: *sets, name: "s.union(l)", variants: {run: "s.union(l)"}}
  - {<<: *sets, name: "s.intersection(l)", variants: {run: "s.intersection(l)"}}
  - {<<: *sets, name: "s.difference(l)", variants: {run: "s.difference(l)"}}
  - {<<: *sets, name: "s.issubset(t)", variants: {run: "s.issubset(t)"}}
  - {<<: *sets, name: "s.issuperset(l)", variants: {run: "s.issuperset(l)"}}
  - {<<: *sets, name: "s == set(s)", variants: {run: "s == set(s)"}}
  - {<<: *sets, name: "s |= s", variants: {run: "s |= s"}}
  - {<<: *sets, name: "s.copy().difference_update(t)", variants: {run: "s.copy().difference_update(t)"}}
  - {<<: *sets, name: "s.copy().intersection_update(t)", variants: {run: "s.copy().intersection_update(t)"}}
  - {<<: *sets, name: "hash(frozenset(l))", variants: {run: "hash(frozenset(l))"}}
  - {<<: *sets, name: "sorted(s)", variants: {run: "sorted(s)"}}
  - {<<: *sets, name: "for i in s: pass", variants: {run: "for i in s: pass"}}
  - {<<: *sets, name: "set(range(n))", variants: {run: "set(range(n))"}}
  - {<<: *sets, name: "repr(s)", variants: {run: "repr(s)"}}
  - {<<: *small-set, name: "i in s", variants: {run: "i in s"}}
  - {<<: *small-set, name: "s.add(i)", variants: {run: "s.add(i)"}}
  - {<<: *small-set, name: "{i, 5}", variants: {run: "{i, 5}"}}
  - {<<: *small-set, name: "set()", variants: {run: "set()"}}
  - {<<: *small-set, name: "7 in s", variants: {run: "7 in s"}}
  - {<<: *small-set, name: "s.remove(i); s.add(i)", variants: {run: "s.remove(i); s.add(i)"}}
  - {<<: *small-set, name: "s - {i}", variants: {run: "s - {i}"}}
  - {<<: *small-set, name: "frozenset((i, 5))", variants: {run: "frozenset((i, 5))"}}
  - {<<: *small-set, name: "len(s)", variants: {run: "len(s)"}}
