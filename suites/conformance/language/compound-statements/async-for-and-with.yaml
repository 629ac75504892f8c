suite: async for and async with
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-async-for-statement
features: [async]
cases:
  - name: __aiter__ is called once and not awaited
    features: [async-generator]
    code: |
      async def items(): yield 1; yield 2
      class C:
          def __aiter__(self): print("aiter"); return items()
      async def f():
          async for x in C(): print(x)
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      aiter
      1
      2
  - name: the result of __aiter__ needs __anext__
    code: |
      class C:
          def __aiter__(self): return iter([])
      async def f():
          async for x in C(): pass
      try: f().send(None)
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: the result of __anext__ must be awaitable
    code: |
      class C:
          def __aiter__(self): return self
          def __anext__(self): return 1
      async def f():
          async for x in C(): break
      f().send(None)
    raises: TypeError
  - name: __anext__ may return any awaitable
    code: |
      class Pause:
          def __await__(self): return (yield)
      class C:
          def __aiter__(self): return self
          def __anext__(self): return Pause()
      async def f():
          async for x in C(): print(x)
      c = f(); c.send(None); c.send("a"); c.send("b")
    stdout: |
      a
      b
  - name: a plain __anext__ may end the loop
    code: |
      class C:
          def __aiter__(self): return self
          def __anext__(self): raise StopAsyncIteration
      async def f():
          async for x in C(): pass
          print("end")
      try: f().send(None)
      except StopIteration: pass
    stdout: end
  - name: a subclass of StopAsyncIteration ends the loop
    code: |
      class Stop(StopAsyncIteration): pass
      class C:
          def __aiter__(self): return self
          async def __anext__(self): raise Stop
      async def f():
          async for x in C(): pass
          print("end")
      try: f().send(None)
      except StopIteration: pass
    stdout: end
  - name: StopAsyncIteration from __aiter__ is not caught
    code: |
      class C:
          def __aiter__(self): raise StopAsyncIteration
      async def f():
          async for x in C(): pass
      f().send(None)
    raises: StopAsyncIteration
  - name: StopAsyncIteration from the body is not caught
    features: [async-generator]
    code: |
      async def items(): yield 1
      async def f():
          async for x in items(): raise StopAsyncIteration
      f().send(None)
    raises: StopAsyncIteration
  - name: another exception from __anext__ skips else
    features: [async-generator]
    code: |
      async def items(): raise KeyError; yield
      async def f():
          async for x in items(): pass
          else: print("else")
      f().send(None)
    stdout: ""
    raises: KeyError
  - name: else sees no exception
    features: [async-generator]
    code: |
      import sys
      async def items(): yield 1
      async def f():
          async for x in items(): pass
          else: print(sys.exc_info()[0])
      try: f().send(None)
      except StopIteration: pass
    stdout: None
  - name: break skips else and leaves the iterator open
    features: [async-generator]
    code: |
      async def items(): yield 1; yield 2
      async def f():
          source = items()
          async for x in source: break
          else: print("else")
          async for x in source: print(x)
      try: f().send(None)
      except StopIteration: pass
    stdout: 2
  - name: continue asks for the next item
    features: [async-generator]
    code: |
      async def items(): yield 0; yield 1
      async def f():
          async for x in items():
              if not x: continue
              print(x)
      try: f().send(None)
      except StopIteration: pass
    stdout: 1
  - name: the target of async for unpacks
    features: [async-generator, starred-target]
    code: |
      async def items(): yield 1, 2, 3
      async def f():
          async for a, *b in items(): print(a, b)
      try: f().send(None)
      except StopIteration: pass
    stdout: 1 [2, 3]
  - name: a plain for refuses an asynchronous iterator
    features: [async-generator]
    code: |
      async def items(): yield
      for x in items(): pass
    raises: TypeError
  - name: a missing __aexit__ is found before __aenter__ runs
    code: |
      class M:
          async def __aenter__(self): print("entered")
      async def f():
          async with M(): pass
      try: f().send(None)
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: async with refuses a plain manager
    code: |
      class M:
          def __enter__(self): print("entered")
          def __exit__(self, *details): pass
      async def f():
          async with M(): pass
      try: f().send(None)
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: the result of __aenter__ must be awaitable
    code: |
      class M:
          def __aenter__(self): return 1
          async def __aexit__(self, *details): print("exit")
      async def f():
          async with M(): print("body")
      f().send(None)
    stdout: ""
    raises: TypeError
  - name: the result of __aexit__ must be awaitable
    code: |
      class M:
          async def __aenter__(self): pass
          def __aexit__(self, *details): pass
      async def f():
          async with M(): print("body")
      f().send(None)
    stdout: body
    raises: TypeError
  - name: __aexit__ gets three Nones after a quiet body
    code: |
      class M:
          async def __aenter__(self): pass
          async def __aexit__(self, *details): print(details)
      async def f():
          async with M(): pass
      try: f().send(None)
      except StopIteration: pass
    stdout: (None, None, None)
  - name: the awaited result of __aexit__ decides, not the awaitable
    code: |
      class M:
          async def __aenter__(self): pass
          async def __aexit__(self, *details): return False
      async def f():
          async with M(): raise KeyError
      f().send(None)
    raises: KeyError
  - name: a failing __aenter__ skips __aexit__
    code: |
      class M:
          async def __aenter__(self): raise KeyError
          async def __aexit__(self, *details): print("exit")
      async def f():
          async with M(): pass
      f().send(None)
    stdout: ""
    raises: KeyError
  - name: a failing target reaches __aexit__
    code: |
      class M:
          async def __aenter__(self): return 1
          async def __aexit__(self, kind, *rest): print(kind.__name__); return True
      async def f():
          async with M() as (a, b): pass
      try: f().send(None)
      except StopIteration: pass
    stdout: TypeError
  - name: a returned value waits while __aexit__ is suspended
    code: |
      class Pause:
          def __await__(self): return (yield)
      class M:
          async def __aenter__(self): pass
          async def __aexit__(self, *details): await Pause()
      async def f():
          async with M(): return "value"
      c = f(); c.send(None)
      try: c.send("sent")
      except StopIteration as e: print(e.value)
    stdout: value
  - name: break and continue await __aexit__
    code: |
      class M:
          async def __aenter__(self): pass
          async def __aexit__(self, *details): print("exit")
      async def f():
          for n in range(3):
              async with M():
                  if n: break
                  continue
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      exit
      exit
  - name: several managers exit in reverse
    code: |
      class M(str):
          async def __aenter__(self): print("enter", self)
          async def __aexit__(self, *details): print("exit", self)
      async def f():
          async with M("a"), M("b"): pass
      try: f().send(None)
      except StopIteration: pass
    stdout: |
      enter a
      enter b
      exit b
      exit a
  - name: the items of async with may be parenthesised
    features: [parenthesized-with]
    code: |
      class M:
          async def __aenter__(self): return 1
          async def __aexit__(self, *details): pass
      async def f():
          async with (M() as a, M() as b,): print(a, b)
      try: f().send(None)
      except StopIteration: pass
    stdout: 1 1
  - name: an error in __aexit__ has the body's as context
    features: [exception-chaining]
    code: |
      class M:
          async def __aenter__(self): pass
          async def __aexit__(self, *details): raise OSError
      async def f():
          async with M(): raise KeyError
      try: f().send(None)
      except OSError as e: print(type(e.__context__).__name__)
    stdout: KeyError
  - name: closing the coroutine reaches __aexit__
    code: |
      class Pause:
          def __await__(self): return (yield)
      class M:
          async def __aenter__(self): pass
          async def __aexit__(self, kind, *rest): print(kind.__name__)
      async def f():
          async with M(): await Pause()
      c = f(); c.send(None); c.close()
    stdout: GeneratorExit
  - name: a throw into a suspended __aexit__ does not call it again
    code: |
      class Pause:
          def __await__(self): return (yield)
      class M:
          async def __aenter__(self): pass
          async def __aexit__(self, *details): print("exit"); await Pause()
      async def f():
          async with M(): pass
      c = f(); c.send(None); c.throw(KeyError)
    stdout: exit
    raises: KeyError
