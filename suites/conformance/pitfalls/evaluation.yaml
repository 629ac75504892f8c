suite: operands, scopes and frames
reference: https://docs.python.org/3.12/reference/expressions.html#evaluation-order
cases:
  - name: a left operand survives rebinding
    features: [walrus]
    code: |
      def f(x): return x + (x := 10)
      f(1)
    value: 11
  - name: an augmented target is read first
    features: [walrus]
    code: |
      def f(x):
          x += (x := 10)
          return x
      f(1)
    value: 11
  - name: an argument survives rebinding by a call
    features: [nonlocal]
    code: |
      def f(x):
          def change():
              nonlocal x
              x = 2
          return x, change(), x
      f(1)
    value: (1, None, 2)
  - name: a chain evaluates its middle once
    code: |
      items = [5, 2]
      1 < items.pop() < 3, items
    value: (True, [5])
  - name: a false operand is tested once by if
    level: cpython
    code: |
      log = []
      class A:
          def __bool__(self): return bool(log.append("tested"))
      if A() and 1: pass
      log
    value: "['tested']"
  - name: a keyword does not bind a plain local
    code: |
      def f(**names):
          scratch = 1
          return names
      f(scratch=2)
    value: "{'scratch': 2}"
  - name: a keyword does not bind a starred parameter
    code: |
      def f(*rest, **names): return rest, names
      f(rest=1)
    value: "((), {'rest': 1})"
  - name: a class that binds a name skips the enclosing function
    code: |
      x = "global"
      def f(x):
          class A: x = x
          return A.x
      f("enclosing")
    value: "'global'"
  - name: a cell passes through a class
    code: |
      def f(x):
          class A:
              x = "class"
              def get(self): return x
          return A().get()
      f("cell")
    value: "'cell'"
  - name: a deleted cell is empty in the closure
    features: [closure]
    code: |
      def f(x):
          get = lambda: x
          del x
          return get()
      f(1)
    raises: NameError
  - name: a nested format field is evaluated after its value
    features: [f-string]
    code: |
      items = [3, 1]
      f"{items.pop():{items.pop()}}"
    value: "'  1'"
  - name: a running generator cannot be resumed
    features: [generator]
    code: |
      def f(): yield next(running)
      running = f()
      next(running)
    raises: ValueError
  - name: a suspended handler is invisible to the caller
    features: [exception-chaining]
    code: |
      def f():
          try: raise KeyError
          except KeyError: yield
      suspended = f()
      next(suspended)
      try: raise ValueError
      except ValueError as error: context = error.__context__
      context
    value: None
  - name: throw ends an unstarted generator
    features: [generator]
    code: |
      def f(): yield 1
      fresh = f()
      try: fresh.throw(KeyError)
      except KeyError: pass
      list(fresh)
    value: "[]"
  - name: a comprehension in a handler hides a captured variable and puts it back
    features: [comprehension, closure]
    code: |
      def f(a):
          try:
              try: raise KeyError
              except KeyError: seen = [a for a in (1, 2)]
          except ValueError: pass
          return seen, (lambda: a)()
      f(3)
    value: ([1, 2], 3)
  - name: a condition asks each operand for its truth once
    level: cpython
    code: |
      asked = []
      class Truth:
          def __bool__(self): asked.append(1); return True
      def f(a, b):
          if b if b else a or b: yield len(asked)
          if (a or (yield)) and a: yield len(asked)
      list(f(Truth(), 0))
    value: "[1, 3]"
