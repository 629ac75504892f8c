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
