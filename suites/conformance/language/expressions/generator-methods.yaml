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
