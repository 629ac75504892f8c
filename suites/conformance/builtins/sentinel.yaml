suite: sentinel
reference: https://docs.python.org/3.15/library/functions.html#sentinel
features: [sentinel]
cases:
  - name: repr and str are the name
    code: repr(sentinel("MISSING")), str(sentinel("MISSING"))
    value: ('MISSING', 'MISSING')
  - name: repr can be given
    code: |
      s = sentinel("MISSING", repr="<missing>")
      repr(s), s.__name__
    value: ('<missing>', 'MISSING')
  - name: each call makes a new object
    code: sentinel("A") == sentinel("A")
    value: False
  - name: it does not equal its name
    code: sentinel("A") == "A"
    value: False
  - name: it is true
    code: bool(sentinel(""))
    value: True
  - name: it is hashable
    code: |
      s = sentinel("A"); {s: 1}[s]
    value: 1
  - name: all sentinels have one type
    code: type(sentinel("A")) is sentinel
    value: True
  - name: the name must be text
    code: sentinel(1)
    raises: TypeError
  - name: the name is positional
    code: sentinel(name="A")
    raises: TypeError
  - name: repr must be text
    code: sentinel("A", repr=1)
    raises: TypeError
  - name: the name is read-only
    code: sentinel("A").__name__ = "B"
    raises: AttributeError
  - name: it takes no new attributes
    code: sentinel("A").extra = 1
    raises: AttributeError
  - name: it records the module that made it
    files:
      m.py: |
        def make(): return sentinel("A")
    code: |
      import m
      m.make().__module__
    value: "'m'"
  - name: there is no ordering
    code: sentinel("A") < sentinel("B")
    raises: TypeError
  - name: it cannot be subclassed
    code: |
      class C(sentinel): pass
    raises: TypeError
  - name: it joins a union from either side
    code: |
      s = sentinel("A")
      (int | s).__args__, (s | None).__args__
    value: ((<class 'int'>, A), (A, <class 'NoneType'>))
  - name: copies are the sentinel itself
    requires: [copy]
    code: |
      import copy
      s = sentinel("A")
      copy.copy(s) is s, copy.deepcopy([s])[0] is s
    value: (True, True)
  - name: pickling keeps the identity of a module's sentinel
    requires: [pickle]
    files:
      m.py: A = sentinel("A")
    code: |
      import m, pickle
      pickle.loads(pickle.dumps(m.A)) is m.A
    value: True
  - name: a sentinel that its name does not find cannot be pickled
    requires: [pickle]
    code: |
      import pickle
      pickle.dumps(sentinel("Unbound"))
    raises: PicklingError
