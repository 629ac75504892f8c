suite: coroutines
reference: https://docs.python.org/3.12/reference/compound_stmts.html#coroutines
features: [async]
cases:
  - name: a call does not run the body
    code: |
      async def f(): print("body")
      f().close(); print("end")
    stdout: end
  - name: await gives the returned value
    code: |
      async def inner(): return 1
      async def f(): return await inner() + 1
      try: f().send(None)
      except StopIteration as e: print(e.value)
    stdout: 2
  - name: await binds tighter than a power
    code: |
      async def two(): return 2
      async def f(): print(-await two() ** 2)
      try: f().send(None)
      except StopIteration: pass
    stdout: -4
  - name: __await__ yields through to the driver
    features: [generator]
    code: |
      class A:
          def __await__(self): yield (yield "out")
      async def f(): await A()
      c = f(); c.send(None), c.send("in")
    value: ('out', 'in')
  - name: a plain generator is not awaitable
    code: |
      async def f(): await (x for x in "a")
      f().send(None)
    raises: TypeError
  - name: __await__ must return an iterator
    code: |
      class A:
          def __await__(self): return [1]
      async def f(): await A()
      f().send(None)
    raises: TypeError
  - name: a coroutine cannot be awaited twice
    code: |
      async def inner(): pass
      async def f(c): await c; await c
      f(inner()).send(None)
    raises: RuntimeError
  - name: a coroutine is not iterable
    code: |
      async def f(): pass
      iter(f())
    raises: TypeError
  - name: an escaping StopIteration becomes RuntimeError
    code: |
      async def f(): raise StopIteration
      f().send(None)
    raises: RuntimeError
  - name: await is refused in a nested plain function
    code: |
      async def f():
          def g(): await x
    raises: SyntaxError
  - name: yield from is refused
    features: [yield-from]
    code: |
      async def f(): yield from ()
    raises: SyntaxError
  - name: async for needs a coroutine
    code: |
      def f():
          async for x in y: pass
    raises: SyntaxError
  - name: async with needs a coroutine
    code: |
      def f():
          async with x: pass
    raises: SyntaxError
  - name: an asynchronous comprehension needs a coroutine
    features: [comprehension, async-comprehension]
    code: |
      def f(): [x async for x in y]
    raises: SyntaxError
  - name: async for ends at StopAsyncIteration
    code: |
      class I:
          def __aiter__(self): return self
          async def __anext__(self): raise StopAsyncIteration
      async def f():
          async for x in I(): print("body")
          else: print("else")
      try: f().send(None)
      except StopIteration: pass
    stdout: else
  - name: async for refuses a list
    code: |
      async def f():
          async for x in []: pass
      try: f().send(None)
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: async with awaits both methods
    code: |
      class M:
          async def __aenter__(self): return 1
          async def __aexit__(self, kind, *rest): print(kind); return True
      async def f():
          async with M() as x: print(x); raise KeyError
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      1
      <class 'KeyError'>
