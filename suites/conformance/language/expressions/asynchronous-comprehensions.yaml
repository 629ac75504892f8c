suite: asynchronous comprehensions
reference: https://docs.python.org/3.12/reference/expressions.html#displays-for-lists-sets-and-dictionaries
features: [async, async-comprehension]
cases:
  - name: a set and a dict may be built with async for
    features: [async-generator]
    code: |
      async def items(): yield 1
      async def f(): print({x async for x in items()}, {x: 0 async for x in items()})
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      {1} {1: 0}
  - name: async for may follow a plain for
    features: [async-generator]
    code: |
      async def items(n): yield n; yield -n
      async def f(): print([x for n in (1, 2) async for x in items(n)])
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      [1, -1, 2, -2]
  - name: a plain for may follow async for
    features: [async-generator]
    code: |
      async def items(): yield "ab"; yield "c"
      async def f(): print([x async for text in items() for x in text if x != "b"])
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      ['a', 'c']
  - name: the element and the condition may await
    code: |
      async def same(x): return x
      async def f(): print([await same(x) for x in (0, 1) if await same(x)])
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      [1]
  - name: a half-built list survives suspension
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f(): print([await Pause() for _ in "ab"])
      c = f(); c.send(None); c.send(1)
      try: c.send(2)
      except StopIteration: pass
    stdout: |
      [1, 2]
  - name: the target of async for does not leak
    features: [async-generator]
    code: |
      async def items(): yield 1
      async def f(x): [x async for x in items()]; print(x)
      try: f("kept").send(None)
      except StopIteration: pass
    stdout: kept
  - name: await in a comprehension needs a coroutine
    features: [comprehension]
    code: |
      def f(): [await x for x in y]
    raises: SyntaxError
  - name: it may stand inside a plain comprehension
    features: [comprehension, async-generator]
    python: ">=3.11"
    code: |
      async def items(n): yield n
      async def f(): print([[x async for x in items(n)] for n in (1, 2)])
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      [[1], [2]]
  - name: an asynchronous generator expression needs no coroutine
    features: [comprehension, async-generator]
    code: |
      async def items(): yield 1
      def plain(): return (x + 1 async for x in items())
      async def f():
          async for x in plain(): print(x)
      try: f().send(None)
      except StopIteration: pass
    stdout: 2
  - name: await in the first iterable leaves a generator expression plain
    features: [comprehension]
    code: |
      async def text(): return "ab"
      async def f(): print(list(x for x in await text()))
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      ['a', 'b']
  - name: await in a later iterable makes a generator expression asynchronous
    features: [comprehension]
    code: |
      g = (y for x in () for y in await x)
      hasattr(g, "__anext__"), hasattr(g, "__next__")
    value: (True, False)
  - name: StopAsyncIteration from the element is not caught
    features: [async-generator]
    code: |
      async def items(): yield 1
      def stop(): raise StopAsyncIteration
      async def f(): [stop() async for x in items()]
      f().send(None)
    raises: StopAsyncIteration
