suite: yield expressions
reference: https://docs.python.org/3.12/reference/expressions.html#yield-expressions
features: [generator]
cases:
  - name: the body waits for the first next
    code: |
      def g(): yield 1 / 0
      g().close()
    value: None
  - name: an unreachable yield still makes a generator
    code: |
      def g():
          if 0: yield
      list(g())
    value: "[]"
  - name: a lambda may yield
    code: |
      list((lambda: (yield 1))())
    value: "[1]"
  - name: send gives yield its value
    code: |
      g = (lambda: (yield (yield)))(); next(g); g.send(5)
    value: 5
  - name: next gives yield None
    code: |
      g = (lambda: (yield (yield 1)))(); list(g)
    value: "[1, None]"
  - name: a new generator accepts only None
    code: (x for x in "a").send(1)
    raises: TypeError
  - name: throw into a new generator raises
    code: (x for x in "a").throw(KeyError)
    raises: KeyError
  - name: a closed generator is exhausted
    code: g = (x for x in "a"); g.close(); list(g)
    value: "[]"
  - name: an exception ends the generator
    code: |
      g = (1 / x for x in [0, 1])
      try: next(g)
      except ZeroDivisionError: print(list(g))
    stdout: |
      []
  - name: a running generator cannot be resumed
    code: g = (next(g) for _ in "a"); next(g)
    raises: ValueError
  - name: an escaping StopIteration becomes RuntimeError
    code: list(next(iter(())) for _ in "a")
    raises: RuntimeError
  - name: a returned tuple is the StopIteration value
    code: |
      def g(): return 1, 2; yield
      try: next(g())
      except StopIteration as e: print(e.value)
    stdout: (1, 2)
  - name: throw raises at the yield
    code: |
      def f():
          try: yield
          except KeyError: yield "caught"
      g = f(); next(g); g.throw(KeyError())
    value: "'caught'"
  - name: close raises GeneratorExit at the yield
    code: |
      def f():
          try: yield
          except GeneratorExit: print("exit")
      g = f(); next(g); g.close()
    stdout: exit
  - name: yielding during close is an error
    code: |
      def f():
          try: yield
          except GeneratorExit: yield
      g = f(); next(g); g.close()
    raises: RuntimeError
  - name: yield from gives the return value
    features: [yield-from]
    code: |
      def inner(): yield 1; return 2
      def outer(): yield (yield from inner())
      list(outer())
    value: "[1, 2]"
  - name: yield from forwards send
    features: [yield-from]
    code: |
      def inner(): yield (yield)
      def outer(): yield from inner()
      g = outer(); next(g); g.send(3)
    value: 3
  - name: yield from forwards throw
    features: [yield-from]
    code: |
      def inner():
          try: yield
          except KeyError: yield "inner"
      def outer(): yield from inner()
      g = outer(); next(g); g.throw(KeyError)
    value: "'inner'"
  - name: yield from closes the inner generator first
    features: [yield-from]
    code: |
      def f(name, source):
          try: yield from source
          finally: print(name)
      g = f("outer", f("inner", [1])); next(g); g.close()
    stdout: |
      inner
      outer
  - name: sending through a plain iterator fails
    features: [yield-from]
    code: |
      g = (lambda: (yield from [1, 2]))(); next(g); g.send(1)
    raises: AttributeError
  - name: a handled exception survives suspension
    code: |
      def f():
          try: raise KeyError
          except KeyError: yield; raise
      g = f(); next(g); next(g)
    raises: KeyError
  - name: a suspended handler is hidden from the caller
    code: |
      def f():
          try: raise KeyError
          except KeyError: yield
      g = f(); next(g)
      raise
    raises: RuntimeError
  - name: yield needs a function
    code: |
      class C: yield
    raises: SyntaxError
  - name: a yield argument needs parentheses
    code: |
      def g(): print(yield 1)
    raises: SyntaxError
  - name: a bare yield gives None
    code: |
      def f(): yield
      list(f())
    value: "[None]"
  - name: yield takes a bare tuple
    code: |
      def f(): yield 1, 2
      list(f())
    value: "[(1, 2)]"
  - name: yield takes a bare starred tuple
    features: [unpacking]
    python: ">=3.8"
    code: |
      def f(): yield 0, *"a"
      list(f())
    value: "[(0, 'a')]"
  - name: yield from takes no bare tuple
    code: |
      def f(): yield from 1, 2
    raises: SyntaxError
  - name: yields nest from the inside out
    code: |
      def f(): yield (yield 1)
      g = f(); next(g), g.send(2)
    value: (1, 2)
  - name: a yield in a nested function does not make the outer a generator
    code: |
      def f():
          def g(): yield
          return 1
      f()
    value: 1
  - name: a yield in a nested function's default makes the outer a generator
    code: |
      def f():
          def g(a=(yield 1)): pass
      list(f())
    value: "[1]"
  - name: a generator lambda returns its body's value
    code: |
      g = (lambda: (yield))(); next(g)
      try: g.send(1)
      except StopIteration as e: print(e.value)
    stdout: 1
  - name: a bare return gives StopIteration no arguments
    code: |
      def f(): return; yield
      try: next(f())
      except StopIteration as e: print(e.args)
    stdout: ()
  - name: a returned exception is the value, not raised
    code: |
      def f(): return KeyError(); yield
      try: next(f())
      except StopIteration as e: print(repr(e.value))
    stdout: KeyError()
  - name: a refused first send leaves the generator usable
    code: |
      def f(): yield 1
      g = f()
      try: g.send(1)
      except TypeError: print(next(g))
    stdout: 1
  - name: send to a finished generator raises StopIteration
    code: |
      def f(): yield
      g = f(); list(g); g.send(1)
    raises: StopIteration
  - name: a StopIteration thrown in becomes RuntimeError
    code: |
      def f(): yield
      g = f(); next(g); g.throw(StopIteration)
    raises: RuntimeError
  - name: a thrown instance arrives as it is
    code: |
      error = KeyError()
      def f():
          try: yield
          except KeyError as e: yield e is error
      g = f(); next(g); g.throw(error)
    value: True
  - name: a thrown exception has the generator's handled one as context
    features: [exception-chaining]
    python: ">=3.9"
    code: |
      def f():
          try: raise KeyError
          except KeyError: yield
      g = f(); next(g)
      try: g.throw(OSError)
      except OSError as e: print(repr(e.__context__))
    stdout: KeyError()
  - name: a thrown GeneratorExit comes back out
    code: |
      def f(): yield
      g = f(); next(g); g.throw(GeneratorExit)
    raises: GeneratorExit
  - name: close of a new generator runs nothing
    code: |
      def f():
          try: yield
          finally: print("finally")
      f().close()
    stdout: ""
  - name: a generator that refused to close goes on
    code: |
      def f():
          try: yield
          except GeneratorExit: yield
          yield "alive"
      g = f(); next(g)
      try: g.close()
      except RuntimeError: print(next(g))
    stdout: alive
  - name: a running generator cannot be closed
    code: |
      def f(): g.close(); yield
      g = f(); next(g)
    raises: ValueError
  - name: a generator does not keep its first caller's exception
    code: |
      import sys
      def f():
          while True: yield sys.exc_info()[0]
      g = f()
      try: raise KeyError
      except KeyError: next(g)
      next(g)
    value: None
  - name: yield from calls __iter__
    features: [yield-from]
    code: |
      class C:
          def __iter__(self): return iter("ab")
      def f(): yield (yield from C())
      list(f())
    value: "['a', 'b', None]"
  - name: yield from needs an iterable
    features: [yield-from]
    code: |
      def f(): yield from 1
      next(f())
    raises: TypeError
  - name: yield from sends None as next and anything else by send
    features: [yield-from]
    code: |
      class C:
          def __iter__(self): return self
          def __next__(self): return "next"
          def send(self, x): return "send"
      def f(): yield from C()
      g = f(); next(g), g.send(None), g.send(0)
    value: ('next', 'next', 'send')
  - name: yield from takes up a generator where it stands
    features: [yield-from]
    code: |
      def inner(): yield 1; yield 2
      def f(g): yield from g
      g = inner(); next(g); list(f(g))
    value: "[2]"
  - name: yield from a finished generator gives None
    features: [yield-from]
    code: |
      def inner(): return 1; yield
      def f(g): yield (yield from g); yield (yield from g)
      list(f(inner()))
    value: "[1, None]"
  - name: a thrown GeneratorExit closes the delegate
    features: [yield-from]
    code: |
      class C:
          def __iter__(self): return self
          def __next__(self): pass
          def throw(self, *details): print("throw")
          def close(self): print("close")
      def f(): yield from C()
      g = f(); next(g); g.throw(GeneratorExit)
    stdout: close
    raises: GeneratorExit
  - name: an error from the delegate's close is raised at the yield from
    features: [yield-from]
    code: |
      def inner():
          try: yield
          finally: raise KeyError
      def f():
          try: yield from inner()
          except KeyError: print("caught")
      g = f(); next(g); g.close()
    stdout: caught
  - name: a delegate without close is left alone
    features: [yield-from]
    code: |
      def f():
          try: yield from [1, 2]
          finally: print("finally")
      g = f(); next(g); g.close()
    stdout: finally
  - name: a delegate that is finished from outside gives None
    features: [yield-from]
    code: |
      def inner(): yield; return 1
      def f(g): yield (yield from g)
      i = inner(); g = f(i); next(g); list(i); next(g)
    value: None
  - name: gi_yieldfrom is the delegate
    features: [yield-from]
    code: |
      i = iter("a")
      def f(): yield from i; yield
      g = f(); next(g); print(g.gi_yieldfrom is i); next(g); g.gi_yieldfrom
    stdout: True
    value: None
