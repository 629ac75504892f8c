suite: coroutine objects
reference: https://docs.python.org/3.12/reference/datamodel.html#coroutine-objects
features: [async]
cases:
  - name: a new coroutine accepts only None
    code: |
      async def f(): pass
      c = f()
      try: c.send(1)
      finally: c.close()
    raises: TypeError
  - name: a coroutine has no __next__
    code: |
      async def f(): pass
      c = f()
      try: next(c)
      finally: c.close()
    raises: TypeError
  - name: a finished coroutine cannot be resumed
    code: |
      async def f(): pass
      c = f()
      try: c.send(None)
      except StopIteration: c.send(None)
    raises: RuntimeError
  - name: a closed coroutine cannot be resumed
    code: |
      async def f(): pass
      c = f(); c.close(); c.send(None)
    raises: RuntimeError
  - name: a finished coroutine refuses throw
    code: |
      async def f(): pass
      c = f(); c.close(); c.throw(KeyError)
    raises: RuntimeError
  - name: closing twice is harmless
    code: |
      async def f(): pass
      c = f(); c.close(), c.close()
    value: (None, None)
  - name: a running coroutine cannot be resumed
    code: |
      async def f(): c.send(None)
      c = f(); c.send(None)
    raises: ValueError
  - name: a coroutine that another awaits cannot be awaited
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def inner(): await Pause()
      async def f(c): await c
      c = inner(); first = f(c); first.send(None)
      f(c).send(None)
    raises: RuntimeError
  - name: send reaches the innermost awaitable
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def inner(): print(await Pause()); await Pause()
      async def f(): await inner()
      c = f(); c.send(None); c.send("sent")
    stdout: sent
  - name: throw into a new coroutine skips its body
    code: |
      async def f():
          try: print("body")
          except KeyError: pass
      f().throw(KeyError)
    stdout: ""
    raises: KeyError
  - name: throw reaches the innermost coroutine first
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def inner():
          try: await Pause()
          except KeyError: return "inner"
      async def f(): return await inner()
      c = f(); c.send(None)
      try: c.throw(KeyError)
      except StopIteration as e: print(e.value)
    stdout: inner
  - name: throw returns what the awaitable yields next
    features: [generator]
    code: |
      class A:
          def __await__(self):
              try: yield
              except KeyError: yield "again"
      async def f(): await A()
      c = f(); c.send(None); c.throw(KeyError)
    value: "'again'"
  - name: throw past an iterator without throw raises at the await
    code: |
      class A:
          def __await__(self): return iter([1])
      async def f():
          try: await A()
          except KeyError: print("caught"); await A()
      c = f(); c.send(None); c.throw(KeyError)
    stdout: caught
  - name: close runs finally clauses from the inside out
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def inner():
          try: await Pause()
          finally: print("inner")
      async def f():
          try: await inner()
          finally: print("outer")
      c = f(); c.send(None); c.close()
    stdout: |
      inner
      outer
  - name: close calls the close of the awaited iterator
    code: |
      class A:
          def __await__(self): return self
          def __iter__(self): return self
          def __next__(self): pass
          def close(self): print("closed")
      async def f(): await A()
      c = f(); c.send(None); c.close()
    stdout: closed
  - name: suspending during close is an error
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f():
          try: await Pause()
          except GeneratorExit: await Pause()
      c = f(); c.send(None); c.close()
    raises: RuntimeError
  - name: an await that does not suspend is allowed during close
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def tidy(): print("tidy")
      async def f():
          try: await Pause()
          finally: await tidy()
      c = f(); c.send(None); c.close()
    stdout: tidy
  - name: close passes on another exception
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f():
          try: await Pause()
          finally: raise KeyError
      c = f(); c.send(None); c.close()
    raises: KeyError
  - name: __await__ gives an iterator over the suspensions
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f(): await Pause(); await Pause()
      list(f().__await__())
    value: "[None, None]"
  - name: the iterator of __await__ passes on throw
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def f():
          try: await Pause()
          except KeyError: print("caught"); await Pause()
      i = f().__await__(); next(i); i.throw(KeyError)
    stdout: caught
  - name: cr_await is what the coroutine waits for
    code: |
      class Pause:
          def __await__(self): return (yield)
      async def inner(): await Pause()
      async def f(x): await x
      i = inner(); c = f(i); print(c.cr_await); c.send(None); c.cr_await is i
    stdout: None
    value: True
  - name: cr_running is true only inside
    code: |
      async def f(): print(c.cr_running)
      c = f(); print(c.cr_running)
      try: c.send(None)
      except StopIteration: pass
    stdout: |
      False
      True
  - name: a finished coroutine has no frame
    code: |
      async def f(): pass
      c = f(); c.close(); c.cr_frame
    value: None
  - name: a coroutine has its function's names
    code: |
      class C:
          async def f(self): pass
      c = C().f(); c.close(); c.__name__, c.__qualname__
    value: ('f', 'C.f')
