suite: the value of StopIteration through wrappers
reference: https://docs.python.org/3.12/library/exceptions.html#StopIteration
level: cpython
cases:
  - name: built-in wrappers pass it on
    features: [yield-from]
    code: |
      def source():
          yield 1
          return 42
      def relay(iterator):
          print((yield from iterator))
      for wrapped in (enumerate(source()), zip(source()), zip("abc", source()), map(str, source()),
                      map(max, source(), source(), source()), filter(None, source())):
          list(relay(wrapped))
    stdout: |
      42
      42
      42
      42
      42
      42
  - name: itertools passes it on or drops it
    features: [yield-from]
    requires: [itertools]
    code: |
      import itertools as tools
      def source():
          yield (1,)
          return 42
      def relay(iterator):
          print(type(iterator).__name__, (yield from iterator))
      for wrapped in (tools.accumulate(source()), tools.compress(source(), "abc"),
                      tools.compress("abc", source()), tools.dropwhile(bool, source()),
                      tools.takewhile(bool, source()), tools.filterfalse(bool, source()),
                      tools.islice(source(), 5, 6), tools.starmap(abs, source()),
                      tools.starmap(max, zip(source(), source())), tools.chain(source()),
                      tools.groupby(source()), tools.tee(source())[0], tools.zip_longest(source())):
          list(relay(wrapped))
    stdout: |
      accumulate 42
      compress 42
      compress 42
      dropwhile 42
      takewhile 42
      filterfalse 42
      islice 42
      starmap 42
      starmap 42
      chain None
      groupby None
      _tee None
      zip_longest None
  - name: a strict zip drops it
    features: [yield-from, zip-strict]
    code: |
      def source():
          yield 1
          return 42
      def relay():
          print((yield from zip(source(), source(), strict=True)))
      list(relay())
    stdout: |
      None
  - name: a warm loop over pairs ends quietly
    code: |
      def source():
          yield 1
          return 42
      total = 0
      for _ in range(200):
          for index, item in enumerate(source()):
              total += item
          for left, right in zip(source(), source()):
              total += right
      print(total, dict(enumerate(source())), dict(zip(source(), source())))
    stdout: |
      400 {0: 1} {1: 1}
  - name: thrown into a generator that has not started, it stays itself
    python: ">=3.12,<3.13"
    code: |
      def steps():
          yield
      try:
          steps().throw(StopIteration(1))
      except BaseException as error:
          print(repr(error))
    stdout: |
      StopIteration(1)
