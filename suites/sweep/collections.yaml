# The native modules of containers and iteration.
suite: sweep of collections
x-containers: &containers
  setup: |
    from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
    P = namedtuple('P', 'x y')
    p = P(1, 2)
    q = deque(range(100))
    o = OrderedDict(a=1, b=2)
    counts = defaultdict(int)
x-iteration: &iteration
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    import itertools, functools, operator, heapq, bisect, array
    l = list(range(n))
    heap = l[:]
    packed = array.array('d', l)
x-functions: &functions
  setup: |
    import itertools, functools, operator, weakref, contextvars, collections.abc
    def f(a, b=1): return a
    bound = functools.partial(f, 1)
    cached = functools.lru_cache(f)
    second = operator.itemgetter(1)
    real = operator.attrgetter('real')
    l = [1, 2, 3, 4]
    reference = weakref.ref(f)
    variable = contextvars.ContextVar('v', default=1)
benchmarks:
  - {<<: *containers, name: "P(1, 2)", variants: {run: "P(1, 2)"}}
  - {<<: *containers, name: "p.x", variants: {run: "p.x"}}
  - {<<: *containers, name: "p._replace(x=2)", variants: {run: "p._replace(x=2)"}}
  - {<<: *containers, name: "q.append(1); q.popleft()", variants: {run: "q.append(1); q.popleft()"}}
  - {<<: *containers, name: "q.rotate(3)", variants: {run: "q.rotate(3)"}}
  - {<<: *containers, name: "q[50]", variants: {run: "q[50]"}}
  - {<<: *containers, name: "list(q)", variants: {run: "list(q)"}}
  - {<<: *containers, name: "deque(q)", variants: {run: "deque(q)"}}
  - {<<: *containers, name: "o['c'] = 1; del o['c']", variants: {run: "o['c'] = 1; del o['c']"}}
  - {<<: *containers, name: "o.move_to_end('a')", variants: {run: "o.move_to_end('a')"}}
  - {<<: *containers, name: "list(o.items())", variants: {run: "list(o.items())"}}
  - {<<: *containers, name: "counts[1] += 1", variants: {run: "counts[1] += 1"}}
  - {<<: *containers, name: "Counter(q)", variants: {run: "Counter(q)"}}
  - {<<: *containers, name: "q.appendleft(1); q.pop()", variants: {run: "q.appendleft(1); q.pop()"}}
  - {<<: *containers, name: "q[0]", variants: {run: "q[0]"}}
  - {<<: *containers, name: "q[-1] = 99", variants: {run: "q[-1] = 99"}}
  - {<<: *containers, name: "len(q)", variants: {run: "len(q)"}}
  - {<<: *containers, name: "-1 in q", variants: {run: "-1 in q"}}
  - {<<: *containers, name: "for v in q: pass", variants: {run: "for v in q: pass"}}
  - {<<: *containers, name: "q.copy()", variants: {run: "q.copy()"}}
  - {<<: *containers, name: "q.extend((1, 2)); q.pop(); q.pop()", variants: {run: "q.extend((1, 2)); q.pop(); q.pop()"}}
  - {<<: *containers, name: "q.reverse()", variants: {run: "q.reverse()"}}
  - {<<: *containers, name: "deque()", variants: {run: "deque()"}}
  - {<<: *containers, name: "deque([p])", variants: {run: "deque([p])"}}
  - {<<: *containers, name: "deque(q, maxlen=3)", variants: {run: "deque(q, maxlen=3)"}}
  - {<<: *containers, name: "o['a']", variants: {run: "o['a']"}}
  - {<<: *containers, name: "o.get('a')", variants: {run: "o.get('a')"}}
  - {<<: *containers, name: "k, v = o.popitem(last=False); o[k] = v", variants: {run: "k, v = o.popitem(last=False); o[k] = v"}}
  - {<<: *containers, name: "o.copy()", variants: {run: "o.copy()"}}
  - {<<: *containers, name: "OrderedDict()", variants: {run: "OrderedDict()"}}
  - {<<: *containers, name: "defaultdict(list)[1]", variants: {run: "defaultdict(list)[1]"}}
  - {<<: *containers, name: "Counter('hello world').most_common(2)", variants: {run: "Counter('hello world').most_common(2)"}}
  - {<<: *containers, name: "p._asdict()", variants: {run: "p._asdict()"}}
  - {<<: *containers, name: "x, y = p", variants: {run: "x, y = p"}}
  - {<<: *containers, name: "P(x=1, y=2)", variants: {run: "P(x=1, y=2)"}}
  - {<<: *iteration, name: "list(itertools.chain(l, l))", variants: {run: "list(itertools.chain(l, l))"}}
  - {<<: *iteration, name: "list(itertools.islice(l, n))", variants: {run: "list(itertools.islice(l, n))"}}
  - {<<: *iteration, name: "list(itertools.repeat(1, n))", variants: {run: "list(itertools.repeat(1, n))"}}
  - {<<: *iteration, name: "list(itertools.accumulate(l))", variants: {run: "list(itertools.accumulate(l))"}}
  - {<<: *iteration, name: "list(itertools.product(l, 'ab'))", variants: {run: "list(itertools.product(l, 'ab'))"}}
  - {<<: *iteration, name: "list(itertools.groupby(l))", variants: {run: "list(itertools.groupby(l))"}}
  - {<<: *iteration, name: "list(itertools.pairwise(l))", variants: {run: "list(itertools.pairwise(l))"}}
  - {<<: *iteration, name: "list(itertools.zip_longest(l, l))", variants: {run: "list(itertools.zip_longest(l, l))"}}
  - {<<: *iteration, name: "functools.reduce(operator.add, l)", variants: {run: "functools.reduce(operator.add, l)"}}
  - {<<: *iteration, name: "heapq.heappush(heap, heapq.heappop(heap) + n)", variants: {run: "heapq.heappush(heap, heapq.heappop(heap) + n)"}}
  - {<<: *iteration, name: "heapq.heapify(l[::-1])", variants: {run: "heapq.heapify(l[::-1])"}}
  - {<<: *iteration, name: "bisect.bisect(l, 2)", variants: {run: "bisect.bisect(l, 2)"}}
  - {<<: *iteration, name: "array.array('d', l)", variants: {run: "array.array('d', l)"}}
  - {<<: *iteration, name: "packed.tolist()", variants: {run: "packed.tolist()"}}
  - {<<: *iteration, name: "sum(packed)", variants: {run: "sum(packed)"}}
  - {<<: *iteration, name: "packed[1] = packed[2]", variants: {run: "packed[1] = packed[2]"}}
  - {<<: *iteration, name: "list(itertools.chain.from_iterable([l, l]))", variants: {run: "list(itertools.chain.from_iterable([l, l]))"}}
  - {<<: *iteration, name: "list(itertools.islice(itertools.count(), n))", variants: {run: "list(itertools.islice(itertools.count(), n))"}}
  - {<<: *iteration, name: "list(itertools.islice(itertools.cycle('ab'), n))", variants: {run: "list(itertools.islice(itertools.cycle('ab'), n))"}}
  - {<<: *iteration, name: "list(itertools.compress(l, l))", variants: {run: "list(itertools.compress(l, l))"}}
  - {<<: *iteration, name: "list(itertools.takewhile(callable, [len] * n))", variants: {run: "list(itertools.takewhile(callable, [len] * n))"}}
  - {<<: *iteration, name: "list(itertools.dropwhile(bool, l))", variants: {run: "list(itertools.dropwhile(bool, l))"}}
  - {<<: *iteration, name: "list(itertools.filterfalse(None, l))", variants: {run: "list(itertools.filterfalse(None, l))"}}
  - {<<: *iteration, name: "list(itertools.starmap(max, zip(l, l)))", variants: {run: "list(itertools.starmap(max, zip(l, l)))"}}
  - {<<: *iteration, name: "list(zip(*itertools.tee(l)))", variants: {run: "list(zip(*itertools.tee(l)))"}}
  - {<<: *iteration, name: "list(itertools.batched(l, 2))", variants: {run: "list(itertools.batched(l, 2))"}}
  - {<<: *iteration, name: "for a, b in itertools.product(l, 'ab'): pass", variants: {run: "for a, b in itertools.product(l, 'ab'): pass"}}
  - {<<: *iteration, name: "for a, b in itertools.pairwise(l): pass", variants: {run: "for a, b in itertools.pairwise(l): pass"}}
  - {<<: *iteration, name: "functools.reduce(lambda a, b: a, l)", variants: {run: "functools.reduce(lambda a, b: a, l)"}}
  - {<<: *iteration, name: "sorted(l, key=functools.cmp_to_key(operator.sub))", variants: {run: "sorted(l, key=functools.cmp_to_key(operator.sub))"}}
  - {<<: *iteration, name: "heapq.heappushpop(heap, heap[0] + n)", variants: {run: "heapq.heappushpop(heap, heap[0] + n)"}}
  - {<<: *iteration, name: "heapq.heapreplace(heap, heap[0] + n)", variants: {run: "heapq.heapreplace(heap, heap[0] + n)"}}
  - {<<: *iteration, name: "bisect.bisect_left(l, 2, key=abs)", variants: {run: "bisect.bisect_left(l, 2, key=abs)"}}
  - {<<: *iteration, name: "bisect.insort(l, 2); del l[2]", variants: {run: "bisect.insort(l, 2); del l[2]"}}
  - {<<: *iteration, name: "packed[:]", variants: {run: "packed[:]"}}
  - {<<: *iteration, name: "packed + packed", variants: {run: "packed + packed"}}
  - {<<: *iteration, name: "packed * 2", variants: {run: "packed * 2"}}
  - {<<: *iteration, name: "packed == packed", variants: {run: "packed == packed"}}
  - {<<: *iteration, name: "packed.tobytes()", variants: {run: "packed.tobytes()"}}
  - {<<: *iteration, name: "packed.index(n - 1)", variants: {run: "packed.index(n - 1)"}}
  - {<<: *iteration, name: "packed.append(1.0); packed.pop()", variants: {run: "packed.append(1.0); packed.pop()"}}
  - {<<: *functions, name: "bound(2)", variants: {run: "bound(2)"}}
  - {<<: *functions, name: "functools.partial(f, 1)", variants: {run: "functools.partial(f, 1)"}}
  - {<<: *functions, name: "cached(1)", variants: {run: "cached(1)"}}
  - {<<: *functions, name: "second(l)", variants: {run: "second(l)"}}
  - {<<: *functions, name: "real(1)", variants: {run: "real(1)"}}
  - {<<: *functions, name: "operator.add(1, 2)", variants: {run: "operator.add(1, 2)"}}
  - {<<: *functions, name: "list(itertools.permutations(l))", variants: {run: "list(itertools.permutations(l))"}}
  - {<<: *functions, name: "list(itertools.combinations(l, 2))", variants: {run: "list(itertools.combinations(l, 2))"}}
  - {<<: *functions, name: "reference()", variants: {run: "reference()"}}
  - {<<: *functions, name: "weakref.ref(f)", variants: {run: "weakref.ref(f)"}}
  - {<<: *functions, name: "variable.get()", variants: {run: "variable.get()"}}
  - {<<: *functions, name: "variable.reset(variable.set(2))", variants: {run: "variable.reset(variable.set(2))"}}
  - {<<: *functions, name: "isinstance(l, collections.abc.Sequence)", variants: {run: "isinstance(l, collections.abc.Sequence)"}}
  - {<<: *functions, name: "for pair in itertools.combinations(l, 2): pass", variants: {run: "for pair in itertools.combinations(l, 2): pass"}}
  - {<<: *functions, name: "for order in itertools.permutations(l): pass", variants: {run: "for order in itertools.permutations(l): pass"}}
  - {<<: *functions, name: "list(itertools.combinations_with_replacement(l, 2))", variants: {run: "list(itertools.combinations_with_replacement(l, 2))"}}
  - {<<: *functions, name: "bound(b=2)", variants: {run: "bound(b=2)"}}
  - {<<: *functions, name: "cached(1, 2)", variants: {run: "cached(1, 2)"}}
  - {<<: *functions, name: "cached('a')", variants: {run: "cached('a')"}}
  - {<<: *functions, name: "operator.itemgetter(1)", variants: {run: "operator.itemgetter(1)"}}
  - {<<: *functions, name: "operator.itemgetter(0, 1)(l)", variants: {run: "operator.itemgetter(0, 1)(l)"}}
  - {<<: *functions, name: "operator.methodcaller('count', 1)(l)", variants: {run: "operator.methodcaller('count', 1)(l)"}}
  - {<<: *functions, name: "operator.index(1)", variants: {run: "operator.index(1)"}}
  - {<<: *functions, name: "operator.lt(1, 2)", variants: {run: "operator.lt(1, 2)"}}
  - {<<: *functions, name: "operator.getitem(l, 1)", variants: {run: "operator.getitem(l, 1)"}}
  - {<<: *functions, name: "weakref.proxy(f)", variants: {run: "weakref.proxy(f)"}}
  - {<<: *functions, name: "contextvars.copy_context().run(f, 1)", variants: {run: "contextvars.copy_context().run(f, 1)"}}
