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
x-records: &records
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    import heapq, operator
    floats = [i * 7919 % 1009 / 7 for i in range(n)]
    pairs = [(i * 7919 % 101, i) for i in range(n)]
    named = [(str(a), b) for a, b in pairs]
    heap = sorted(pairs)
    first = operator.itemgetter(0)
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
  - {<<: *lists, name: "l[::-1]", variants: {run: "l[::-1]"}}
  - {<<: *lists, name: "[0] * n", variants: {run: "[0] * n"}}
  - {<<: *lists, name: "t * 3", variants: {run: "t * 3"}}
  - {<<: *lists, name: "t == tuple(m)", variants: {run: "t == tuple(m)"}}
  - {<<: *lists, name: "-1 in t", variants: {run: "-1 in t"}}
  - {<<: *lists, name: "t.index(n - 1)", variants: {run: "t.index(n - 1)"}}
  - {<<: *lists, name: "words.count('1')", variants: {run: "words.count('1')"}}
  - {<<: *lists, name: "l[1:2] = [0, 0]; del l[1]", variants: {run: "l[1:2] = [0, 0]; del l[1]"}}
  - {<<: *lists, name: "sorted(l)", variants: {run: "sorted(l)"}}
  - {<<: *lists, name: "sorted(mixed, reverse=True)", variants: {run: "sorted(mixed, reverse=True)"}}
  - {<<: *lists, name: "sorted(words, key=len)", variants: {run: "sorted(words, key=len)"}}
  - {<<: *lists, name: "sorted(mixed, key=lambda v: -v)", variants: {run: "sorted(mixed, key=lambda v: -v)"}}
  - {<<: *lists, name: "max(mixed)", variants: {run: "max(mixed)"}}
  - {<<: *lists, name: "min(words)", variants: {run: "min(words)"}}
  - {<<: *lists, name: "any(i < 0 for i in l)", variants: {run: "any(i < 0 for i in l)"}}
  - {<<: *lists, name: "sum(r)", variants: {run: "sum(r)"}}
  - {<<: *lists, name: "tuple(r)", variants: {run: "tuple(r)"}}
  - {<<: *lists, name: "tuple(i for i in l)", variants: {run: "tuple(i for i in l)"}}
  - {<<: *lists, name: "list(map(str, l))", variants: {run: "list(map(str, l))"}}
  - {<<: *lists, name: "list(map(int, words))", variants: {run: "list(map(int, words))"}}
  - {<<: *lists, name: "list(map(lambda v: v, l))", variants: {run: "list(map(lambda v: v, l))"}}
  - {<<: *lists, name: "list(filter(lambda v: v, l))", variants: {run: "list(filter(lambda v: v, l))"}}
  - {<<: *lists, name: "list(zip(l, m, t))", variants: {run: "list(zip(l, m, t))"}}
  - {<<: *lists, name: "for i, v in enumerate(l): pass", variants: {run: "for i, v in enumerate(l): pass"}}
  - {<<: *lists, name: "for a, b in zip(l, m): pass", variants: {run: "for a, b in zip(l, m): pass"}}
  - {<<: *lists, name: "for a, b, c in zip(l, m, t): pass", variants: {run: "for a, b, c in zip(l, m, t): pass"}}
  - {<<: *lists, name: "for v in reversed(l): pass", variants: {run: "for v in reversed(l): pass"}}
  - {<<: *lists, name: "for v in reversed(r): pass", variants: {run: "for v in reversed(r): pass"}}
  - {<<: *lists, name: "repr(words)", variants: {run: "repr(words)"}}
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
  - {<<: *small, name: "l.extend(t); del l[3:]", variants: {run: "l.extend(t); del l[3:]"}}
  - {<<: *small, name: "l += t; l[3:] = ()", variants: {run: "l += t; l[3:] = ()"}}
  - {<<: *small, name: "l.copy().clear()", variants: {run: "l.copy().clear()"}}
  - {<<: *small, name: "t == (1, 2, i)", variants: {run: "t == (1, 2, i)"}}
  - {<<: *small, name: "t < (1, 2, i)", variants: {run: "t < (1, 2, i)"}}
  - {<<: *small, name: "t[:2]", variants: {run: "t[:2]"}}
  - {<<: *small, name: "t + (i,)", variants: {run: "t + (i,)"}}
  - {<<: *small, name: "tuple()", variants: {run: "tuple()"}}
  - {<<: *small, name: "len(r)", variants: {run: "len(r)"}}
  - {<<: *small, name: "range(i, 10, 2)", variants: {run: "range(i, 10, 2)"}}
  - {<<: *small, name: "r[1:]", variants: {run: "r[1:]"}}
  - {<<: *small, name: "r.index(i)", variants: {run: "r.index(i)"}}
  - {<<: *small, name: "min(i, 2, 3)", variants: {run: "min(i, 2, 3)"}}
  - {<<: *small, name: "max(l, default=0)", variants: {run: "max(l, default=0)"}}
  - {<<: *small, name: "sum(l, 1)", variants: {run: "sum(l, 1)"}}
  - {<<: *small, name: "enumerate(l, 1)", variants: {run: "enumerate(l, 1)"}}
  - {<<: *small, name: "zip(l, t)", variants: {run: "zip(l, t)"}}
  - {<<: *small, name: "reversed(t)", variants: {run: "reversed(t)"}}
  - {<<: *small, name: "next(iter(()), None)", variants: {run: "next(iter(()), None)"}}
  - {<<: *small, name: "slice(i, 5).indices(10)", variants: {run: "slice(i, 5).indices(10)"}}
  - {<<: *records, name: "sorted(floats)", variants: {run: "sorted(floats)"}}
  - {<<: *records, name: "sorted(pairs)", variants: {run: "sorted(pairs)"}}
  - {<<: *records, name: "sorted(named)", variants: {run: "sorted(named)"}}
  - {<<: *records, name: "sorted(pairs, key=first)", variants: {run: "sorted(pairs, key=first)"}}
  - {<<: *records, name: "sum(floats)", variants: {run: "sum(floats)"}}
  - {<<: *records, name: "max(floats)", variants: {run: "max(floats)"}}
  - {<<: *records, name: "min(pairs)", variants: {run: "min(pairs)"}}
  - {<<: *records, name: "max(pairs, key=lambda pair: pair[1])", variants: {run: "max(pairs, key=lambda pair: pair[1])"}}
  - {<<: *records, name: "(0, -1) in pairs", variants: {run: "(0, -1) in pairs"}}
  - {<<: *records, name: "list(zip(*pairs))", variants: {run: "list(zip(*pairs))"}}
  - {<<: *records, name: "set(pairs)", variants: {run: "set(pairs)"}}
  - {<<: *records, name: "heapq.heapify(pairs[:])", variants: {run: "heapq.heapify(pairs[:])"}}
  - {<<: *records, name: "a, b = heapq.heappop(heap); heapq.heappush(heap, (a + 50, b))", variants: {run: "a, b = heapq.heappop(heap); heapq.heappush(heap, (a + 50, b))"}}
  - {<<: *records, name: "heapq.nlargest(3, floats)", variants: {run: "heapq.nlargest(3, floats)"}}
