suite: cached and shared objects
reference: https://docs.python.org/3.12/c-api/long.html#c.PyLong_FromLong
level: cpython
cases:
  - name: 256 is cached
    code: int("256") is int("256")
    value: True
  - name: 257 is not cached
    python: "<3.14"
    code: int("257") is int("257")
    value: False
  - name: -5 is cached
    code: int("-5") is int("-5")
    value: True
  - name: -6 is not cached
    code: int("-6") is int("-6")
    value: False
  - name: big arithmetic returns to the cache
    code: |
      big = 2**100
      big - big is int("0")
    value: True
  - name: the empty tuple is shared
    code: tuple([]) is tuple(iter([]))
    value: True
  - name: Latin-1 characters are shared
    code: chr(255) is chr(255)
    value: True
  - name: wider characters are not shared
    code: chr(256) is chr(256)
    value: False
  - name: a full slice of a tuple is the tuple
    code: |
      items = (1, [])
      items[:] is items
    value: True
  - name: name-like constants are interned
    code: eval("'some_name'") is eval("'some_name'")
    value: True
  - name: built text is not interned
    code: '"".join(["a", "b"]) is "".join(["a", "b"])'
    value: False
  - name: equal constants of a function are merged
    code: |
      def f(): return [1000.5, 1000.5]
      a, b = f()
      a is b
    value: True
  - name: each access makes a new bound method
    code: |
      items = []
      items.append is items.append
    value: False
