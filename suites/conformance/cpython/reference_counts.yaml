suite: reference-count timing
reference: https://docs.python.org/3.12/reference/datamodel.html#objects-values-and-types
level: cpython
cases:
  - name: a discarded result is freed at once
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      A()
      log[:]
    value: "['freed']"
  - name: rebinding frees the old value
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      item = A()
      item = None
      log[:]
    value: "['freed']"
  - name: an alias keeps an object alive
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      item = alias = A()
      del item
      log[:]
    value: "[]"
  - name: locals are freed on return
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      def f(): item = A()
      f()
      log[:]
    value: "['freed']"
  - name: a tested condition is freed before its branch
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      if A(): log.append("branch")
      log[:]
    value: "['freed', 'branch']"
  - name: clearing a list frees its items
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      items = [A()]
      items.clear()
      log[:]
    value: "['freed']"
  - name: a closure keeps its variable alive
    features: [closure]
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      def f(item): return lambda: item
      closure = f(A())
      log.append("held")
      del closure
      log[:]
    value: "['held', 'freed']"
  - name: a handled exception is freed after its handler
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      try: raise ValueError(A())
      except ValueError: log.append("handler")
      log[:]
    value: "['handler', 'freed']"
  - name: break frees the iterator
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      def f():
          for _ in [0, A()]: break
          return log[:]
      f()
    value: "['freed']"
  - name: a traceback keeps locals alive
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __del__(self): log.append("freed")
      def f(item): raise ValueError
      try: f(A())
      except ValueError: log.append("handler")
      log[:]
    value: "['handler', 'freed']"
  - name: dropping a generator runs its finally
    features: [generator]
    requires: [refcounts]
    code: |
      log = []
      def f():
          try: yield
          finally: log.append("closed")
      next(f())
      log
    value: "['closed']"
  - name: an alias adds one reference
    requires: [refcounts, sys]
    code: |
      import sys
      item = []
      before = sys.getrefcount(item)
      alias = item
      sys.getrefcount(item) - before
    value: 1
  - name: None is immortal
    python: ">=3.12"
    requires: [refcounts, sys]
    code: |
      import sys
      before = sys.getrefcount(None)
      items = [None] * 10
      sys.getrefcount(None) - before
    value: 0
  - name: a weak reference dies with its target
    requires: [refcounts, weakref]
    code: |
      import weakref
      class A: pass
      weakref.ref(A())()
    value: None
  - name: getrefcount counts its own argument once
    python: "<3.14"
    requires: [refcounts, vectorcall]
    code: |
      import sys
      def local():
          item = []
          return sys.getrefcount(item)
      item = []
      sys.getrefcount([]), sys.getrefcount(item), local()
    value: (1, 2, 2)
