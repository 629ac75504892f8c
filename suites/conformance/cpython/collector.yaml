suite: the cycle collector
reference: https://docs.python.org/3.12/library/gc.html
level: cpython
cases:
  - name: a cycle waits for the collector
    requires: [refcounts, gc]
    code: |
      import gc
      gc.disable()
      log = []
      class A:
          def __del__(self): log.append("freed")
      item = A()
      item.me = item
      del item
      before = log[:]
      gc.collect()
      before, log
    value: ([], ['freed'])
  - name: collect counts unreachable objects
    requires: [refcounts, gc]
    code: |
      import gc
      gc.collect()
      items = []
      items.append(items)
      del items
      gc.collect()
    value: 1
  - name: a reachable cycle survives
    requires: [refcounts, gc]
    code: |
      import gc
      items = []
      items.append(items)
      gc.collect()
      len(items)
    value: 1
  - name: a resurrected object is finalised once
    requires: [refcounts, gc]
    code: |
      import gc
      saved = []
      class A:
          def __del__(self): saved.append(self)
      A()
      saved.clear()
      gc.collect()
      saved
    value: "[]"
  - name: a cycle through a closure is collected
    features: [closure]
    requires: [refcounts, gc, weakref]
    code: |
      import gc, weakref
      def outer():
          def inner(): return inner
          return weakref.ref(inner)
      reference = outer()
      gc.collect()
      reference()
    value: None
  - name: a class is collected
    requires: [refcounts, gc, weakref]
    code: |
      import gc, weakref
      reference = weakref.ref(type("A", (), {}))
      gc.collect()
      reference()
    value: None
  - name: atoms are untracked
    requires: [refcounts, gc]
    code: |
      import gc
      gc.is_tracked(1), gc.is_tracked("a"), gc.is_tracked([])
    value: (False, False, True)
  - name: a collection untracks a tuple of atoms
    requires: [refcounts, gc]
    code: |
      import gc
      items = tuple([1, 2])
      gc.collect()
      gc.is_tracked(items)
    value: False
  - name: the collector can be disabled
    requires: [refcounts, gc]
    code: |
      import gc
      gc.disable()
      gc.isenabled()
    value: False
  - name: a cycle through a row of zip is collected after a collection in mid-row
    python: ">=3.8"
    requires: [refcounts, gc, weakref]
    code: |
      import gc, weakref
      class Node: pass
      def collecting():
          gc.collect()
          yield 1
      node = Node()
      node.row = next(zip(collecting(), [node]))
      reference = weakref.ref(node)
      del node
      gc.collect()
      reference() is None
    value: True
  - name: pairwise lets go of an item that it has passed
    python: ">=3.10,<3.13"
    requires: [refcounts, gc, weakref]
    code: |
      import itertools, weakref
      class Node: pass
      pairs = itertools.pairwise(Node() for _ in range(5))
      reference = weakref.ref(next(pairs)[0])
      reference() is None
    value: True
