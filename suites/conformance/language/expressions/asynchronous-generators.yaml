suite: asynchronous generators
reference: https://docs.python.org/3.12/reference/expressions.html#asynchronous-generator-functions
features: [async, async-generator]
cases:
  - name: a yielded value arrives in StopIteration
    code: |
      async def g(): yield 1
      try: g().__anext__().send(None)
      except StopIteration as e: print(e.value)
    stdout: 1
  - name: the end raises StopAsyncIteration
    code: |
      async def g(): return; yield
      g().__anext__().send(None)
    raises: StopAsyncIteration
  - name: an escaping StopAsyncIteration becomes RuntimeError
    code: |
      async def g(): raise StopAsyncIteration; yield
      g().__anext__().send(None)
    raises: RuntimeError
  - name: a comprehension collects the values
    features: [comprehension, async-comprehension]
    code: |
      async def g(): yield 1; yield 2
      async def f(): return [x async for x in g()]
      try: f().send(None)
      except StopIteration as e: print(e.value)
    stdout: |
      [1, 2]
  - name: asend gives yield its value
    code: |
      async def g(): yield (yield)
      async def f(a): await a.asend(None); return await a.asend(5)
      try: f(g()).send(None)
      except StopIteration as e: print(e.value)
    stdout: 5
  - name: athrow raises at the yield
    code: |
      async def g():
          try: yield
          except KeyError: yield "caught"
      async def f(a): await a.__anext__(); return await a.athrow(KeyError())
      try: f(g()).send(None)
      except StopIteration as e: print(e.value)
    stdout: caught
  - name: aclose runs finally
    code: |
      async def g():
          try: yield
          finally: print("finally")
      async def f(a): await a.__anext__(); await a.aclose(); print("closed")
      try: f(g()).send(None)
      except StopIteration: pass
    stdout: |
      finally
      closed
  - name: yielding during aclose is an error
    code: |
      async def g():
          try: yield
          except GeneratorExit: yield
      async def f(a): await a.__anext__(); await a.aclose()
      f(g()).send(None)
    raises: RuntimeError
  - name: await makes a generator expression asynchronous
    features: [comprehension]
    code: hasattr((await x for x in ()), "__anext__")
    value: True
