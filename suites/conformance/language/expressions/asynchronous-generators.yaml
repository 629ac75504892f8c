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
  - name: ag_state follows an asynchronous generator's life
    python: ">=3.15"
    code: |
      async def f(): yield
      g = f(); print(g.ag_state)
      try: g.asend(None).send(None)
      except StopIteration: print(g.ag_state)
    stdout: |
      AGEN_CREATED
      AGEN_SUSPENDED
  - name: closing a suspended step throws GeneratorExit into the generator
    features: [generator]
    python: ">=3.13"
    code: |
      class Pause:
          def __await__(self): yield
      async def f():
          try: await Pause(); yield
          except GeneratorExit: print("exit"); raise
      g = f(); step = g.asend(None); step.send(None); step.close(); print("closed")
    stdout: |
      exit
      closed
  - name: it is its own asynchronous iterator
    code: |
      async def f(): yield
      g = f(); g.__aiter__() is g
    value: True
  - name: it is not awaitable
    code: |
      async def g(): yield
      async def f(): await g()
      f().send(None)
    raises: TypeError
  - name: nothing runs until the step is awaited
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): print("body"); yield
      first = f().__anext__(); print("made"); step(first)
    stdout: |
      made
      body
  - name: an await passes through and a yield does not
    features: [generator]
    code: |
      class Pause:
          def __await__(self): yield "awaited"
      async def f(): await Pause(); yield "yielded"
      first = f().__anext__(); print(first.send(None))
      try: first.send(None)
      except StopIteration as e: print(e.value)
    stdout: |
      awaited
      yielded
  - name: a yielded tuple stays whole
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): yield 1, 2
      step(f().__anext__())
    value: (1, 2)
  - name: a new one accepts only None
    code: |
      async def f(): yield
      f().asend(1).send(None)
    raises: TypeError
  - name: a step cannot be awaited twice
    python: ">=3.9"
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): yield 1; yield 2
      first = f().__anext__(); step(first); step(first)
    raises: RuntimeError
  - name: two steps cannot run at once
    python: ">=3.8"
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f(): await Pause(); yield
      g = f(); first = g.__anext__(); first.send(None)
      g.__anext__().send(None)
    raises: RuntimeError
  - name: aclose is refused while a step is running
    python: ">=3.8"
    level: cpython
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f(): await Pause(); yield
      g = f(); first = g.__anext__(); first.send(None)
      g.aclose().send(None)
    raises: RuntimeError
  - name: an escaping StopIteration becomes RuntimeError
    code: |
      async def f(): raise StopIteration; yield
      f().__anext__().send(None)
    raises: RuntimeError
  - name: an exception ends it
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): raise KeyError; yield
      g = f()
      try: step(g.__anext__())
      except KeyError: step(g.__anext__())
    raises: StopAsyncIteration
  - name: athrow gives the next yielded value
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f():
          try: yield
          except KeyError: yield "next"
      g = f(); step(g.__anext__()); step(g.athrow(KeyError))
    value: "'next'"
  - name: returning after athrow raises StopAsyncIteration
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f():
          try: yield
          except KeyError: pass
      g = f(); step(g.__anext__()); step(g.athrow(KeyError))
    raises: StopAsyncIteration
  - name: athrow into a new one skips its body
    code: |
      async def f(): print("body"); yield
      f().athrow(KeyError).send(None)
    stdout: ""
    raises: KeyError
  - name: aclose of a new one skips its body
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): print("body"); yield
      g = f(); step(g.aclose()); step(g.__anext__())
    stdout: ""
    raises: StopAsyncIteration
  - name: aclose does nothing until it is awaited
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f():
          try: yield
          finally: print("finally")
      g = f(); step(g.__anext__()); closing = g.aclose(); print("made"); step(closing)
    stdout: |
      made
      finally
  - name: finally may await during aclose
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      class Pause:
          def __await__(self): return (yield)
      async def f():
          try: yield
          finally: print(await Pause())
      g = f(); step(g.__anext__()); closing = g.aclose(); closing.send(None)
      try: closing.send("sent")
      except StopIteration: print("closed")
    stdout: |
      sent
      closed
  - name: aclose passes on another exception
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f():
          try: yield
          finally: raise KeyError
      g = f(); step(g.__anext__()); step(g.aclose())
    raises: KeyError
  - name: aclose of a finished one is harmless
    code: |
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): yield
      g = f(); step(g.aclose()), step(g.aclose())
    value: (None, None)
  - name: a throw into a step raises at its await
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f():
          try: await Pause()
          except KeyError: yield "caught"
      first = f().__anext__(); first.send(None)
      try: first.throw(KeyError)
      except StopIteration as e: print(e.value)
    stdout: caught
  - name: return None counts as returning a value
    code: |
      async def f(): yield; return None
    raises: SyntaxError
  - name: the first-iteration hook is called once
    code: |
      import sys
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): yield; yield
      sys.set_asyncgen_hooks(firstiter=lambda g: print("first"))
      g = f(); print("made"); step(g.__anext__()); step(g.__anext__()); step(g.aclose())
    stdout: |
      made
      first
  - name: the finalizer hook gets an abandoned one
    level: cpython
    requires: [refcounts]
    code: |
      import sys
      def step(awaitable):
          try: awaitable.send(None)
          except StopIteration as e: return e.value
      async def f(): yield
      sys.set_asyncgen_hooks(finalizer=lambda g: print("finalizer", g.__name__))
      g = f(); step(g.__anext__()); del g; print("end")
    stdout: |
      finalizer f
      end
