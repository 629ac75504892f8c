# Operators and methods of list, tuple and range.
suite: sweep of sequences
x-lists: &lists
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    l = list(range(n))
    m = l[:]
    t = tuple(l)
    r = range(n)
    mixed = [i * 7919 % 1009 for i in l]
    words = [str(i) for i in mixed]
x-small: &small
  setup: |
    l, t, i, r = [1, 2, 3], (1, 2, 3), 1, range(10)
benchmarks:
  - {<<: *lists, name: "l + m", variants: {run: "l + m"}}
  - {<<: *lists, name: "l * 3", variants: {run: "l * 3"}}
  - {<<: *lists, name: "l == m", variants: {run: "l == m"}}
  - {<<: *lists, name: "l < m", variants: {run: "l < m"}}
  - {<<: *lists, name: "l[1:]", variants: {run: "l[1:]"}}
  - {<<: *lists, name: "l[::2]", variants: {run: "l[::2]"}}
  - {<<: *lists, name: "l[:] = m", variants: {run: "l[:] = m"}}
  - {<<: *lists, name: "-1 in l", variants: {run: "-1 in l"}}
  - {<<: *lists, name: "'z' in words", variants: {run: "'z' in words"}}
  - {<<: *lists, name: "l.copy()", variants: {run: "l.copy()"}}
  - {<<: *lists, name: "l.count(1)", variants: {run: "l.count(1)"}}
  - {<<: *lists, name: "l.index(n - 1)", variants: {run: "l.index(n - 1)"}}
  - {<<: *lists, name: "l.reverse()", variants: {run: "l.reverse()"}}
  - {<<: *lists, name: "l.insert(0, 1); l.pop(0)", variants: {run: "l.insert(0, 1); l.pop(0)"}}
  - {<<: *lists, name: "l.extend(m); del l[n:]", variants: {run: "l.extend(m); del l[n:]"}}
  - {<<: *lists, name: "list(t)", variants: {run: "list(t)"}}
  - {<<: *lists, name: "list(r)", variants: {run: "list(r)"}}
  - {<<: *lists, name: "tuple(l)", variants: {run: "tuple(l)"}}
  - {<<: *lists, name: "t + t", variants: {run: "t + t"}}
  - {<<: *lists, name: "t[1:]", variants: {run: "t[1:]"}}
  - {<<: *lists, name: "hash(t)", variants: {run: "hash(t)"}}
  - {<<: *lists, name: "repr(l)", variants: {run: "repr(l)"}}
  - {<<: *lists, name: "[*l, *m]", variants: {run: "[*l, *m]"}}
  - {<<: *lists, name: "first, *rest = l", variants: {run: "first, *rest = l"}}
  - {<<: *lists, name: "sorted(mixed)", variants: {run: "sorted(mixed)"}}
  - {<<: *lists, name: "sorted(words)", variants: {run: "sorted(words)"}}
  - {<<: *lists, name: "sorted(mixed, key=abs)", variants: {run: "sorted(mixed, key=abs)"}}
  - {<<: *lists, name: "sum(l)", variants: {run: "sum(l)"}}
  - {<<: *lists, name: "min(l)", variants: {run: "min(l)"}}
  - {<<: *lists, name: "max(words, key=len)", variants: {run: "max(words, key=len)"}}
  - {<<: *lists, name: "all(words)", variants: {run: "all(words)"}}
  - {<<: *lists, name: "list(reversed(l))", variants: {run: "list(reversed(l))"}}
  - {<<: *lists, name: "list(enumerate(l))", variants: {run: "list(enumerate(l))"}}
  - {<<: *lists, name: "list(zip(l, m))", variants: {run: "list(zip(l, m))"}}
  - {<<: *lists, name: "list(map(abs, l))", variants: {run: "list(map(abs, l))"}}
  - {<<: *lists, name: "list(filter(None, l))", variants: {run: "list(filter(None, l))"}}
  - {<<: *lists, name: "[i for i in l]", variants: {run: "[i for i in l]"}}
  - {<<: *lists, name: "sum(i for i in l)", variants: {run: "sum(i for i in l)"}}
  - {<<: *lists, name: "for i in r: pass", variants: {run: "for i in r: pass"}}
  - {<<: *small, name: "l[i]", variants: {run: "l[i]"}}
  - {<<: *small, name: "l[-1]", variants: {run: "l[-1]"}}
  - {<<: *small, name: "l[i] = i", variants: {run: "l[i] = i"}}
  - {<<: *small, name: "t[i]", variants: {run: "t[i]"}}
  - {<<: *small, name: "len(l)", variants: {run: "len(l)"}}
  - {<<: *small, name: "l.append(i); l.pop()", variants: {run: "l.append(i); l.pop()"}}
  - {<<: *small, name: "l.append(7); l.remove(7)", variants: {run: "l.append(7); l.remove(7)"}}
  - {<<: *small, name: "l.sort()", variants: {run: "l.sort()"}}
  - {<<: *small, name: "[i, i]", variants: {run: "[i, i]"}}
  - {<<: *small, name: "(i, i)", variants: {run: "(i, i)"}}
  - {<<: *small, name: "[]", variants: {run: "[]"}}
  - {<<: *small, name: "list()", variants: {run: "list()"}}
  - {<<: *small, name: "a, b, c = t", variants: {run: "a, b, c = t"}}
  - {<<: *small, name: "range(i)", variants: {run: "range(i)"}}
  - {<<: *small, name: "r[i]", variants: {run: "r[i]"}}
  - {<<: *small, name: "i in r", variants: {run: "i in r"}}
  - {<<: *small, name: "slice(i, i)", variants: {run: "slice(i, i)"}}
  - {<<: *small, name: "next(iter(l))", variants: {run: "next(iter(l))"}}
