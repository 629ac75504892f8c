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
