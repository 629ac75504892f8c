suite: suspending in the middle of a statement
reference: https://docs.python.org/3.12/reference/expressions.html#yield-expressions
features: [generator]
cases:
  - name: operands before a yield keep their old values
    features: [walrus]
    code: |
      def drive(g, *sent):
          print([next(g)] + [g.send(v) for v in sent])
      def g():
          a = 1
          yield [a, (a := (yield)), a + (yield), a]
      drive(g(), 10, 100)
    stdout: |
      [None, None, [1, 10, 110, 10]]
  - name: a starred argument is read before a later yield
    python: ">=3.9"
    code: |
      items = [1]
      def g():
          print(*items, (yield))
          yield
      running = g()
      next(running)
      items.append(2)
      running.send(3)
    stdout: |
      1 3
  - name: an augmented assignment reads its target before the yield
    code: |
      totals = [1]
      def g():
          totals[0] += yield
          yield
      running = g()
      next(running)
      totals[0] = 50
      running.send(2)
      print(totals)
    stdout: |
      [3]
  - name: the value comes before a yield in the target
    code: |
      def drive(g, *sent):
          print([next(g)] + [g.send(v) for v in sent])
      def g():
          d = {}
          d[(yield "key")] = yield "value"
          yield d
      drive(g(), 1, 2)
    stdout: |
      ['value', 'key', {2: 1}]
  - name: a chain of comparisons stops yielding at a false link
    code: |
      def drive(g, *sent):
          print([next(g)] + [g.send(v) for v in sent])
      def g():
          yield (yield "a") < (yield "b") < (yield "c")
      drive(g(), 2, 1)
    stdout: |
      ['a', 'b', False]
  - name: only the chosen operands yield
    code: |
      def drive(g, *sent):
          print([next(g)] + [g.send(v) for v in sent])
      def g():
          yield (yield "a") or (yield "b"), (yield "c") if (yield "d") else (yield "e")
      drive(g(), 1, 0, 5)
    stdout: |
      ['a', 'd', 'e', (1, 5)]
  - name: a while test may yield, and its else still runs
    code: |
      def drive(g, *sent):
          print([next(g)] + [g.send(v) for v in sent])
      def g():
          while (yield "test"):
              continue
          else:
              yield "else"
      drive(g(), 1, 1, 0)
    stdout: |
      ['test', 'test', 'test', 'else']
  - name: an except clause may yield its class
    code: |
      def drive(g, *sent):
          print([next(g)] + [g.send(v) for v in sent])
      def g():
          try:
              raise KeyError
          except (yield "first"):
              yield "wrong"
          except (yield "second") as error:
              yield type(error).__name__
      drive(g(), ValueError, KeyError)
    stdout: |
      ['first', 'second', 'KeyError']
  - name: a returned value waits while finally yields
    features: [yield-from]
    code: |
      def g():
          try:
              return [1]
          finally:
              yield "cleaning"
      def outer():
          yield (yield from g())
      print(list(outer()))
    stdout: |
      ['cleaning', [1]]
  - name: defaults may yield
    features: [keyword-only]
    code: |
      def drive(g, *sent):
          print([next(g)] + [g.send(v) for v in sent])
      def g():
          def f(a=(yield "a"), *, b=(yield "b")):
              return a, b
          yield f()
      drive(g(), 1, 2)
    stdout: |
      ['a', 'b', (1, 2)]
  - name: an error climbs a chain of delegates one frame at a time
    features: [yield-from]
    code: |
      def g(n):
          try:
              if n:
                  yield from g(n - 1)
              else:
                  yield "bottom"
                  raise KeyError
          except KeyError:
              yield n
              if n < 2:
                  raise
      print(list(g(3)))
    stdout: |
      ['bottom', 0, 1, 2]
  - name: every generator in a chain of delegates is running
    features: [yield-from]
    code: |
      def inner():
          yield
          yield outer.gi_running
      def middle():
          yield from inner()
      outer = middle()
      print(list(outer), outer.gi_running)
    stdout: |
      [None, True] False
