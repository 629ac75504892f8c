suite: bytearray
reference: https://docs.python.org/3.12/library/stdtypes.html#bytearray-objects
cases:
  - name: an item is assigned as an int
    code: |
      data = bytearray(b"a")
      data[0] = 98
      data
    value: bytearray(b'b')
  - name: append refuses 256
    code: bytearray().append(256)
    raises: ValueError
  - name: slice assignment resizes
    code: |
      data = bytearray(b"abc")
      data[1:2] = b"xy"
      data
    value: bytearray(b'axyc')
  - name: a slice can be assigned a list of ints
    code: |
      data = bytearray(b"abc")
      data[1:2] = [120]
      data
    value: bytearray(b'axc')
  - name: a slice can be assigned its owner
    code: |
      data = bytearray(b"ab")
      data[1:1] = data
      data
    value: bytearray(b'aabb')
  - name: a stepped slice can be deleted
    code: |
      data = bytearray(b"abcd")
      del data[::2]
      data
    value: bytearray(b'bd')
  - name: += works in place
    code: |
      data = alias = bytearray(b"a")
      data += b"b"
      alias
    value: bytearray(b'ab')
  - name: concatenation takes the left type
    code: b"a" + bytearray(b"b"), bytearray(b"a") + b"b"
    value: (b'ab', bytearray(b'ab'))
  - name: it equals bytes
    code: bytearray(b"a") == b"a"
    value: True
  - name: it is unhashable
    code: hash(bytearray())
    raises: TypeError
  - name: a method that changes nothing still copies
    code: |
      data = bytearray(b"a")
      data.strip() is data
    value: False
  - name: split gives bytearrays
    code: bytearray(b"a b").split()
    value: "[bytearray(b'a'), bytearray(b'b')]"
  - name: remove raises when absent
    code: bytearray(b"a").remove(0)
    raises: ValueError
  - name: pop returns an int
    code: bytearray(b"ab").pop()
    value: 98
  - name: extend takes an iterable of ints
    code: |
      data = bytearray()
      data.extend(range(97, 99))
      data
    value: bytearray(b'ab')
  - name: extend refuses text
    code: bytearray().extend("a")
    raises: TypeError
  - name: reverse works in place
    code: |
      data = bytearray(b"ab")
      data.reverse()
      data
    value: bytearray(b'ba')
  - name: a slice cannot be assigned an int
    code: bytearray(2)[:] = 2
    raises: TypeError
