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
  - name: cr_state follows a coroutine's life
    python: ">=3.15"
    code: |
      async def f(): pass
      c = f(); c.cr_state, c.close(), c.cr_state
    value: ('CORO_CREATED', None, 'CORO_CLOSED')
  - name: a body without await still makes a coroutine
    code: |
      async def f(): return 1
      c = f(); print(type(c).__name__); c.close()
    stdout: coroutine
  - name: arguments are checked at the call
    code: |
      async def f(a): pass
      f()
    raises: TypeError
  - name: a returned tuple is one value
    code: |
      async def inner(): return 1, 2
      async def f(): print(await inner())
      try: f().send(None)
      except StopIteration: pass
    stdout: (1, 2)
  - name: a returned exception is a value
    code: |
      async def inner(): return StopIteration(1)
      async def f(): print((await inner()).args)
      try: f().send(None)
      except StopIteration: pass
    stdout: (1,)
  - name: a returned coroutine is not awaited
    code: |
      async def inner(): print("inner")
      async def outer(): return inner()
      async def f(): c = await outer(); print("got"); await c
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      got
      inner
  - name: await binds looser than a call, an attribute and a subscription
    code: |
      class C:
          async def get(self): return 1
      async def f(): print(await [C()][0].get())
      try: f().send(None)
      except StopIteration: pass
    stdout: 1
  - name: await of await needs parentheses
    code: |
      async def f(): await await x
    raises: SyntaxError
  - name: await takes no unary operator
    code: |
      async def f(): await -x
    raises: SyntaxError
  - name: await is no target
    code: |
      async def f(): await x = 1
    raises: SyntaxError
  - name: await is refused in a module
    code: await x
    raises: SyntaxError
  - name: await is refused in a class inside a coroutine
    code: |
      async def f():
          class C: await x
    raises: SyntaxError
  - name: await is refused in a lambda inside a coroutine
    code: |
      async def f(): lambda: await x
    raises: SyntaxError
  - name: a default of a nested function may await
    code: |
      async def one(): return 1
      async def f():
          def g(x=await one()): return x
          print(g())
      try: f().send(None)
      except StopIteration: pass
    stdout: 1
  - name: a coroutine's own default cannot await
    code: |
      async def f(x=await y): pass
    raises: SyntaxError
  - name: the bases of a nested class may await
    code: |
      async def base(): return int
      async def f():
          class C(await base()): pass
          print(C.__bases__[0].__name__)
      try: f().send(None)
      except StopIteration: pass
    stdout: int
  - name: there is no asynchronous lambda
    code: |
      async lambda: 1
    raises: SyntaxError
  - name: a decorator applies to async def
    features: [any-decorator, decorator]
    code: |
      @(lambda f: f.__name__)
      async def named(): pass
      named
    value: "'named'"
  - name: a number is not awaitable
    code: |
      async def f(): await 1
      f().send(None)
    raises: TypeError
  - name: a coroutine function is not awaitable
    code: |
      async def f(): await f
      f().send(None)
    raises: TypeError
  - name: __await__ on the instance is ignored
    code: |
      class A: pass
      a = A(); a.__await__ = lambda: iter(())
      async def f(): await a
      f().send(None)
    raises: TypeError
  - name: __await__ cannot return a coroutine
    code: |
      async def inner(): pass
      c = inner()
      class A:
          def __await__(self): return c
      async def f(): await A()
      try: f().send(None)
      finally: c.close()
    raises: TypeError
  - name: __await__ may return a coroutine's own iterator
    code: |
      async def inner(): return 1
      class A:
          def __await__(self): return inner().__await__()
      async def f(): print(await A())
      try: f().send(None)
      except StopIteration: pass
    stdout: 1
  - name: __await__ may return any iterator
    code: |
      class A:
          def __await__(self): return iter("ab")
      async def f(): print(await A())
      c = f(); print(c.send(None), c.send(None))
      try: c.send(None)
      except StopIteration: pass
    stdout: |
      a b
      None
  - name: __await__ is called for each await
    code: |
      class A:
          def __await__(self): print("called"); return iter(())
      async def f(): a = A(); await a; await a
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      called
      called
  - name: the value of await is that of the iterator's StopIteration
    code: |
      class A:
          def __await__(self): return self
          def __iter__(self): return self
          def __next__(self): raise StopIteration(1)
      async def f(): print(await A())
      try: f().send(None)
      except StopIteration: pass
    stdout: 1
  - name: types.coroutine makes a generator awaitable
    features: [generator]
    requires: [types]
    code: |
      import types
      @types.coroutine
      def pause(): yield "paused"
      async def f(): await pause()
      f().send(None)
    value: "'paused'"
  - name: a plain generator cannot delegate to a coroutine
    features: [yield-from]
    code: |
      async def inner(): pass
      def g(c): yield from c
      c = inner()
      try: next(g(c))
      finally: c.close()
    raises: TypeError
  - name: a generator under types.coroutine can delegate to a coroutine
    features: [generator, yield-from]
    requires: [types]
    code: |
      import types
      async def inner(): return 1
      @types.coroutine
      def g(): yield (yield from inner())
      next(g())
    value: 1
  - name: an exception passes up through await
    code: |
      async def inner(): raise KeyError
      async def f():
          try: await inner()
          except KeyError: print("caught")
      try: f().send(None)
      except StopIteration: pass
    stdout: caught
  - name: StopAsyncIteration leaves a coroutine unchanged
    code: |
      async def f(): raise StopAsyncIteration
      f().send(None)
    raises: StopAsyncIteration
  - name: an escaping StopIteration is the cause of the RuntimeError
    features: [exception-chaining]
    code: |
      async def f(): next(iter(()))
      try: f().send(None)
      except RuntimeError as e: print(type(e.__cause__).__name__)
    stdout: StopIteration
  - name: operands before an await keep their values
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f(): print(x + await Pause())
      x = 1; c = f(); c.send(None); x = 10
      try: c.send(2)
      except StopIteration: pass
    stdout: 3
  - name: a handled exception survives an await
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f():
          try: raise KeyError
          except KeyError: await Pause(); raise
      c = f(); c.send(None); c.send(None)
    raises: KeyError
  - name: finally may await while an exception is pending
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f():
          try: raise KeyError
          finally: await Pause()
      c = f(); c.send(None); print("paused"); c.send(None)
    stdout: paused
    raises: KeyError
  - name: two calls have separate variables
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f(x): await Pause(); print(x); await Pause()
      a, b = f(1), f(2)
      for c in a, b, b, a: c.send(None)
    stdout: |
      2
      1
