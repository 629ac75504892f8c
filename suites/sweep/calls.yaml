# Each form of call, and functions' definitions.
suite: sweep of calls
x-calls: &calls
  setup: |
    def f(a, b=2): return a
    def star(*args, **keywords): return args
    def only(a, *, b=2): return a
    def generate(): yield 1
    def delegate(): yield from generate()
    async def wait(): return 1
    i, pair, named = 1, (1, 2), {'a': 1, 'b': 2}
benchmarks:
  - {<<: *calls, name: "f(i, i)", variants: {run: "f(i, i)"}}
  - {<<: *calls, name: "f(i)", variants: {run: "f(i)"}}
  - {<<: *calls, name: "f(a=i, b=i)", variants: {run: "f(a=i, b=i)"}}
  - {<<: *calls, name: "f(*pair)", variants: {run: "f(*pair)"}}
  - {<<: *calls, name: "f(**named)", variants: {run: "f(**named)"}}
  - {<<: *calls, name: "star(i, i)", variants: {run: "star(i, i)"}}
  - {<<: *calls, name: "star(a=i)", variants: {run: "star(a=i)"}}
  - {<<: *calls, name: "star(*pair, **named)", variants: {run: "star(*pair, **named)"}}
  - {<<: *calls, name: "only(i, b=i)", variants: {run: "only(i, b=i)"}}
  - {<<: *calls, name: "lambda: 1", variants: {run: "lambda: 1"}}
  - {<<: *calls, name: "def g(a=i): return a", variants: {run: "def g(a=i): return a"}}
  - {<<: *calls, name: "generate()", variants: {run: "generate()"}}
  - {<<: *calls, name: "list(delegate())", variants: {run: "list(delegate())"}}
  - {<<: *calls, name: "wait().close()", variants: {run: "wait().close()"}}
  - {<<: *calls, name: "callable(f)", variants: {run: "callable(f)"}}
  - {<<: *calls, name: "f.__name__", variants: {run: "f.__name__"}}
