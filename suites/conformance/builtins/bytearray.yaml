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
  - name: fromhex takes bytes
    python: ">=3.14"
    code: bytearray.fromhex(b"41")
    value: bytearray(b'A')
  - name: resize truncates
    python: ">=3.14"
    code: b = bytearray(b"abc"); b.resize(1), b
    value: (None, bytearray(b'a'))
  - name: resize grows with zeros, also over old contents
    python: ">=3.14"
    code: b = bytearray(b"abc"); b.resize(1); b.resize(3); b
    value: bytearray(b'a\x00\x00')
  - name: resize refuses a negative size
    python: ">=3.14"
    code: bytearray().resize(-1)
    raises: ValueError
  - name: a view blocks resize
    features: [memoryview]
    python: ">=3.14"
    code: b = bytearray(1); view = memoryview(b); b.resize(2)
    raises: BufferError
  - name: take_bytes empties it
    python: ">=3.15"
    code: b = bytearray(b"abc"); b.take_bytes(), b
    value: (b'abc', bytearray(b''))
  - name: take_bytes takes from the front
    python: ">=3.15"
    code: b = bytearray(b"abc"); b.take_bytes(1), b
    value: (b'a', bytearray(b'bc'))
  - name: take_bytes counts a negative from the end
    python: ">=3.15"
    code: b = bytearray(b"abc"); b.take_bytes(-1), b
    value: (b'ab', bytearray(b'c'))
  - name: take_bytes refuses more than there is
    python: ">=3.15"
    code: bytearray(b"a").take_bytes(2)
    raises: IndexError
  - name: a view blocks take_bytes
    features: [memoryview]
    python: ">=3.15"
    code: b = bytearray(1); view = memoryview(b); b.take_bytes()
    raises: BufferError
  - name: bytes that were taken do not change with their source
    python: ">=3.15"
    code: b = bytearray(b"abc"); taken = b.take_bytes(); b += b"xyz"; taken
    value: b'abc'
  - name: replace takes its count by keyword
    python: ">=3.15"
    code: bytearray(b"aa").replace(b"a", b"b", count=1)
    value: bytearray(b'ba')
  - name: an item cannot be assigned bytes
    code: bytearray(1)[0] = b"a"
    raises: TypeError
  - name: a negative item is refused
    code: bytearray(1)[0] = -1
    raises: ValueError
  - name: insert clamps its position
    code: b = bytearray(b"a"); b.insert(-9, 98); b
    value: bytearray(b'ba')
  - name: += takes no list
    code: b = bytearray(); b += [1]
    raises: TypeError
  - name: it can extend itself
    code: b = bytearray(b"ab"); b.extend(b); b
    value: bytearray(b'abab')
  - name: "*= works in place"
    code: a = b = bytearray(b"a"); a *= 2; b
    value: bytearray(b'aa')
  - name: a stepped slice needs an equal length
    code: bytearray(4)[::2] = b"a"
    raises: ValueError
  - name: deleting from the front and appending keep the order
    code: b = bytearray(b"abc"); del b[:2]; b += b"de"; b
    value: bytearray(b'cde')
  - name: pop of an empty one raises
    code: bytearray().pop()
    raises: IndexError
  - name: a view allows an assignment of equal length
    features: [memoryview]
    code: b = bytearray(2); view = memoryview(b); b[:] = b"ab"; bytes(view)
    value: b'ab'
  - name: join gives the separator's type
    code: bytearray(b"-").join([b"a", b"b"])
    value: bytearray(b'a-b')
  - name: repr wraps the literal
    code: bytearray(b"a\x00")
    value: "bytearray(b'a\\x00')"
  - name: repr names a subclass
    code: |
      class B(bytearray): pass
      B(b"a")
    value: "B(b'a')"
  - name: construction does not use __bytes__
    code: |
      class C:
          def __bytes__(self): return b"a"
      bytearray(C())
    raises: TypeError
  - name: __init__ replaces the contents
    code: |
      a = bytearray(b"abc"); a.__init__(2)
      a
    value: "bytearray(b'\\x00\\x00')"
  - name: text needs an encoding
    code: bytearray("a")
    raises: TypeError
  - name: a failed extend adds nothing
    code: |
      a = bytearray(b"a")
      try: a.extend([1, 256])
      except ValueError: print(a)
    stdout: bytearray(b'a')
  - name: a stepped slice that is assigned nothing is deleted
    level: cpython
    code: |
      a = bytearray(b"abcd"); a[::2] = b""
      a
    value: "bytearray(b'bd')"
  - name: a negative step deletes the right bytes
    code: |
      a = bytearray(b"abcdefg"); del a[-2::-3]
      a
    value: "bytearray(b'abdeg')"
  - name: a reversed slice can be assigned its owner
    code: |
      a = bytearray(b"abc"); a[::-1] = a
      a
    value: "bytearray(b'cba')"
  - name: a backward slice inserts at its start
    code: |
      a = bytearray(b"abc"); a[2:1] = b"X"
      a
    value: "bytearray(b'abXc')"
  - name: a slice cannot be assigned text
    code: bytearray(b"a")[:] = "b"
    raises: TypeError
  - name: shrinking a slice in the middle keeps the tail
    code: |
      a = bytearray(b"abcdef"); a[1:4] = b"X"
      a
    value: "bytearray(b'aXef')"
  - name: an item can be deleted by a negative index
    code: |
      a = bytearray(b"abc"); del a[-3]
      a
    value: "bytearray(b'bc')"
  - name: assignment past the end is refused
    code: bytearray(b"a")[1] = 0
    raises: IndexError
  - name: insert counts a negative from the end
    code: |
      a = bytearray(b"ab"); a.insert(-1, 88)
      a
    value: "bytearray(b'aXb')"
  - name: insert refuses 256
    code: bytearray().insert(0, 256)
    raises: ValueError
  - name: pop takes an index
    code: |
      a = bytearray(b"abc")
      a.pop(-2), a
    value: "(98, bytearray(b'ac'))"
  - name: remove takes the first match
    code: |
      a = bytearray(b"aba"); a.remove(97)
      a
    value: "bytearray(b'ba')"
  - name: a copy is independent
    code: |
      a = bytearray(b"a"); b = a.copy(); a.clear()
      a, b
    value: "(bytearray(b''), bytearray(b'a'))"
  - name: bytes made from it do not follow it
    code: |
      a = bytearray(b"a"); b = bytes(a); a[0] = 0
      b
    value: "b'a'"
  - name: a slice is a copy
    code: |
      a = bytearray(b"a"); a[:][0] = 0
      a
    value: "bytearray(b'a')"
  - name: repetition in place by zero empties it
    code: |
      a = b = bytearray(b"ab"); a *= 0
      b
    value: "bytearray(b'')"
  - name: partition gives three bytearrays
    code: bytearray(b"a,b").partition(b",")
    value: "(bytearray(b'a'), bytearray(b','), bytearray(b'b'))"
  - name: a view blocks deletion
    level: cpython
    features: [memoryview]
    code: |
      a = bytearray(b"ab"); view = memoryview(a)
      del a[0]
    raises: BufferError
  - name: a view blocks clear
    level: cpython
    features: [memoryview]
    code: |
      a = bytearray(b"ab"); view = memoryview(a)
      a.clear()
    raises: BufferError
  - name: a refused pop leaves the bytes
    level: cpython
    features: [memoryview]
    code: |
      a = bytearray(b"ab"); view = memoryview(a)
      try: a.pop(0)
      except BufferError: print(a)
    stdout: bytearray(b'ab')
  - name: a view allows adding nothing
    features: [memoryview]
    code: |
      a = bytearray(b"ab"); view = memoryview(a); a += b""
      a
    value: "bytearray(b'ab')"
  - name: every view must be released before resizing
    level: cpython
    features: [memoryview]
    code: |
      a = bytearray(b"a"); first, second = memoryview(a), memoryview(a); first.release()
      a.append(0)
    raises: BufferError
