suite: generator-iterator methods
reference: https://docs.python.org/3.12/reference/expressions.html#generator-iterator-methods
features: [generator]
cases:
  - name: a generator is its own iterator
    code: g = (x for x in "a"); iter(g) is g
    value: True
  - name: the return value is delivered only once
    code: |
      def f(): return 1; yield
      g = f(); list(g)
      try: next(g)
      except StopIteration as e: print(e.value)
    stdout: None
  - name: throw into a finished generator raises the exception
    code: g = (x for x in ()); list(g); g.throw(KeyError)
    raises: KeyError
  - name: throw refuses a non-exception
    code: (x for x in "a").throw(1)
    raises: TypeError
  - name: returning after throw raises StopIteration
    code: |
      def f():
          try: yield
          except KeyError: return
      g = f(); next(g); g.throw(KeyError)
    raises: StopIteration
  - name: close passes on another exception
    code: |
      def f():
          try: yield
          finally: raise KeyError
      g = f(); next(g); g.close()
    raises: KeyError
  - name: close gives the return value
    python: ">=3.13"
    code: |
      def f():
          try: yield
          except GeneratorExit: return 1
      g = f(); next(g); g.close()
    value: 1
  - name: a return waits for a yield in finally
    features: [yield-from]
    code: |
      def f():
          try: return "result"
          finally: yield "pause"
      def g(): yield (yield from f())
      list(g())
    value: "['pause', 'result']"
  - name: a half-built display survives suspension
    code: |
      def f(): yield [1, (yield), 3]
      g = f(); next(g); g.send(2)
    value: "[1, 2, 3]"
  - name: a generator sees its caller's handled exception
    code: |
      def f(): raise; yield
      try: raise KeyError
      except KeyError: next(f())
    raises: KeyError
  - name: yield from takes the value of any iterator's StopIteration
    features: [yield-from]
    code: |
      class I:
          def __iter__(self): return self
          def __next__(self): raise StopIteration(5)
      def f(): yield (yield from I())
      list(f())
    value: "[5]"
  - name: throw past an iterator without throw raises at the yield from
    features: [yield-from]
    code: |
      def f():
          try: yield from [1, 2]
          except KeyError: yield "caught"
      g = f(); next(g); g.throw(KeyError)
    value: "'caught'"
  - name: a delegate that returns after throw resumes the outer generator
    features: [yield-from]
    code: |
      def inner():
          try: yield
          except KeyError: return "result"
      def outer(): yield (yield from inner())
      g = outer(); next(g); g.throw(KeyError)
    value: "'result'"
  - name: arguments are checked before the first next
    code: |
      def f(x): yield
      f()
    raises: TypeError
  - name: close of a generator that lets GeneratorExit out gives None
    code: |
      def f(): yield; return 1
      g = f(); next(g); g.close()
    value: None
  - name: close gives the return value only once
    python: ">=3.13"
    code: |
      def f():
          try: yield
          except GeneratorExit: return 1
      g = f(); next(g); g.close(), g.close()
    value: (1, None)
  - name: close does not give a delegate's return value
    features: [yield-from]
    python: ">=3.13"
    code: |
      def inner():
          try: yield
          except GeneratorExit: return 1
      def f(): return (yield from inner())
      g = f(); next(g); g.close()
    value: None
  - name: gi_state follows a generator's life
    python: ">=3.15"
    code: |
      def f(): yield g.gi_state
      g = f()
      g.gi_state, next(g), g.gi_state, g.close(), g.gi_state
    value: ('GEN_CREATED', 'GEN_RUNNING', 'GEN_SUSPENDED', None, 'GEN_CLOSED')
  - name: throw takes a class and makes an instance
    code: |
      def g():
          try: yield
          except KeyError as error: yield error.args
      running = g(); next(running)
      running.throw(KeyError)
    value: ()
  - name: throw spreads a tuple given as the value
    code: |
      def g():
          try: yield
          except KeyError as error: yield error.args
      running = g(); next(running)
      running.throw(KeyError, (1, 2))
    value: "(1, 2)"
  - name: throw keeps a value that is already an instance
    code: |
      error = KeyError()
      try: (a for a in "").throw(LookupError, error)
      except KeyError as caught: print(caught is error)
    stdout: True
  - name: throw refuses a value beside an instance
    code: (a for a in "").throw(KeyError(), 1)
    raises: TypeError
  - name: throw refuses a third argument that is no traceback
    code: (a for a in "").throw(KeyError, None, 1)
    raises: TypeError
  - name: throw with several arguments is deprecated
    python: ">=3.12"
    requires: [warnings]
    code: |
      import warnings
      warnings.simplefilter("error")
      (a for a in "").throw(KeyError, 1)
    raises: DeprecationWarning
  - name: a refused throw leaves the generator usable
    code: |
      g = (a for a in "xy"); next(g)
      try: g.throw(1)
      except TypeError: print(next(g))
    stdout: y
  - name: send needs an argument
    code: (a for a in "x").send()
    raises: TypeError
  - name: next with a default drops the return value
    code: |
      def g(): return 1; yield
      next(g(), "default")
    value: "'default'"
  - name: a loop leaves nothing of the return value
    code: |
      def g(): return 1; yield
      running = g(); list(running)
      try: next(running)
      except StopIteration as stop: print(stop.value)
    stdout: None
  - name: unpacking leaves the rest of a generator
    code: |
      g = (a for a in range(5))
      try: a, b = g
      except ValueError: print(list(g))
    stdout: |
      [3, 4]
  - name: any leaves a generator where it stopped
    code: |
      g = (a for a in (0, 1, 2)); any(g)
      list(g)
    value: "[2]"
  - name: a generator that list is reading is running
    code: |
      def g(): yield running.gi_running
      running = g()
      list(running)
    value: "[True]"
  - name: a consumer's error is not thrown into the generator
    code: |
      def g():
          try: yield []
          except TypeError: print("thrown")
          yield 1
      running = g()
      try: set(running)
      except TypeError: print(next(running))
    stdout: 1
