suite: memoryview
reference: https://docs.python.org/3.12/library/stdtypes.html#memory-views
features: [memoryview]
cases:
  - name: writes reach the owner
    code: |
      data = bytearray(b"abc")
      memoryview(data)[1:][0] = 120
      data
    value: bytearray(b'axc')
  - name: a view of bytes is read-only
    code: memoryview(b"a")[0] = 0
    raises: TypeError
  - name: text has no buffer
    code: memoryview("a")
    raises: TypeError
  - name: a negative step reverses
    code: memoryview(b"abc")[::-1].tobytes()
    value: b'cba'
  - name: a stepped view is not contiguous
    code: memoryview(b"abc")[::2].contiguous
    value: False
  - name: slice assignment cannot resize
    code: memoryview(bytearray(2))[:1] = b"ab"
    raises: ValueError
  - name: a view blocks resizing
    code: |
      data = bytearray(1)
      view = memoryview(data)
      data.append(0)
    raises: BufferError
  - name: release allows resizing
    code: |
      data = bytearray(1)
      view = memoryview(data)
      view.release()
      data.append(0)
      len(data)
    value: 2
  - name: a released view is unusable
    code: |
      with memoryview(b"a") as view: pass
      view[0]
    raises: ValueError
  - name: a write to a released view is refused as such, even if the view was read-only
    code: |
      view = memoryview(b"ab")
      view.release()
      view[0] = 1
    raises: ValueError
  - name: cast reinterprets the bytes
    code: memoryview(b"\xff").cast("b")[0]
    value: -1
  - name: cast can add dimensions
    code: memoryview(b"abcd").cast("B", [2, 2]).tolist()
    value: "[[97, 98], [99, 100]]"
  - name: a read-only view hashes as bytes
    code: hash(memoryview(b"ab")) == hash(b"ab")
    value: True
  - name: toreadonly leaves the original writable
    python: ">=3.8"
    code: |
      view = memoryview(bytearray(1))
      view.toreadonly().readonly, view.readonly
    value: (True, False)
  - name: an overlapping copy reads before writing
    code: |
      data = bytearray(b"abc")
      view = memoryview(data)
      view[1:] = view[:2]
      data
    value: bytearray(b'aab')
  - name: a slice remembers the owner
    code: |
      data = b"ab"
      memoryview(data)[1:].obj is data
    value: True
  - name: a writable view is unhashable
    level: cpython
    code: hash(memoryview(bytearray(1)))
    raises: ValueError
  - name: a class can export a buffer
    features: [buffer-method]
    code: |
      class A:
          def __buffer__(self, flags): return memoryview(b"a")
      bytes(memoryview(A()))
    value: b'a'
  - name: count compares items
    python: ">=3.14"
    code: memoryview(b"aba").count(97), memoryview(b"aba").count(b"a")
    value: (2, 0)
  - name: index honours its start
    python: ">=3.14"
    code: memoryview(b"aba").index(97, 1)
    value: 2
  - name: index raises when absent
    python: ">=3.14"
    code: memoryview(b"a").index(98)
    raises: ValueError
  - name: it is generic
    python: ">=3.14"
    code: memoryview[int]
    value: memoryview[int]
  - name: cast knows half floats
    python: ">=3.12"
    code: memoryview(b"\x3c\x3c").cast("e")[0]
    value: 1.05859375
  - name: len counts items and nbytes counts bytes
    code: view = memoryview(bytes(4)).cast("H"); len(view), view.nbytes
    value: (2, 4)
  - name: a cast must divide the length
    code: memoryview(bytes(3)).cast("H")
    raises: TypeError
  - name: a cast needs a contiguous view
    code: memoryview(bytes(4))[::2].cast("b")
    raises: TypeError
  - name: a cast goes to or from bytes
    code: memoryview(bytes(4)).cast("H").cast("I")
    raises: TypeError
  - name: a tuple indexes each dimension
    code: memoryview(b"abcd").cast("B", (2, 2))[1, 0]
    value: 99
  - name: views compare by value, not by bytes
    code: view = memoryview(b"\xff"); view == view.cast("b")
    value: False
  - name: views have no order
    code: memoryview(b"a") < memoryview(b"b")
    raises: TypeError
  - name: an item must fit the format
    code: memoryview(bytearray(1))[0] = 256
    raises: ValueError
  - name: items cannot be deleted
    code: del memoryview(bytearray(1))[0]
    raises: TypeError
  - name: a stepped slice writes through
    code: b = bytearray(b"abc"); memoryview(b)[::2] = b"XY"; b
    value: bytearray(b'XbY')
  - name: a slice survives the release of its source
    code: view = memoryview(b"ab"); part = view[1:]; view.release(); bytes(part)
    value: b'b'
  - name: releasing twice is harmless
    code: view = memoryview(b""); view.release(), view.release()
    value: (None, None)
  - name: a view of bytes describes itself
    code: |
      m = memoryview(b"abc")
      m.format, m.itemsize, m.ndim, m.shape, m.strides, m.suboffsets
    value: "('B', 1, 1, (3,), (1,), ())"
  - name: a reversed view has a negative stride
    code: memoryview(b"abcd")[::-2].strides
    value: "(-2,)"
  - name: a slice of a stepped slice multiplies the steps
    code: memoryview(b"abcdefgh")[1::2][::-2].tobytes()
    value: "b'hd'"
  - name: a negative index counts from the end
    code: memoryview(b"abc")[-1]
    value: 99
  - name: an index past the end is refused
    code: memoryview(b"a")[1]
    raises: IndexError
  - name: a list is no index
    code: memoryview(b"a")[[0]]
    raises: TypeError
  - name: iteration gives the items of the format
    code: list(memoryview(b"\xff\x01").cast("b"))
    value: "[-1, 1]"
  - name: the format c gives bytes
    code: memoryview(b"ab").cast("c").tolist()
    value: "[b'a', b'b']"
  - name: the format c takes one byte
    level: cpython
    code: memoryview(bytearray(1)).cast("c")[0] = b"ab"
    raises: ValueError
  - name: the format ? gives bools
    code: memoryview(b"\0\1").cast("?").tolist()
    value: "[False, True]"
  - name: a float survives its format
    code: |
      m = memoryview(bytearray(8)).cast("d"); m[0] = 0.1
      m[0]
    value: 0.1
  - name: a single float is rounded
    code: |
      m = memoryview(bytearray(4)).cast("f"); m[0] = 0.1
      m[0]
    value: 0.10000000149011612
  - name: an unsigned word holds its greatest value
    code: |
      m = memoryview(bytearray(8)).cast("Q"); m[0] = 2**64 - 1
      m[0], m.cast("B").cast("q")[0]
    value: "(18446744073709551615, -1)"
  - name: a signed item refuses what is below its range
    level: cpython
    code: memoryview(bytearray(2)).cast("h")[0] = -32769
    raises: ValueError
  - name: an integer item refuses a float
    code: memoryview(bytearray(1))[0] = 1.0
    raises: TypeError
  - name: cast takes the native prefix
    code: memoryview(bytes(4)).cast("@i").format
    value: "'@i'"
  - name: cast refuses a byte order
    code: memoryview(bytes(4)).cast("<i")
    raises: ValueError
  - name: a shape must cover every byte
    code: memoryview(bytes(6)).cast("B", (2, 2))
    raises: TypeError
  - name: a shape cannot hold zero
    level: cpython
    code: memoryview(bytes(6)).cast("B", (0, 6))
    raises: ValueError
  - name: cast cannot go between two shapes
    code: memoryview(bytes(6)).cast("B", (2, 3)).cast("B", (3, 2))
    raises: TypeError
  - name: a view without dimensions is indexed by an empty tuple
    code: |
      m = memoryview(b"a").cast("B", ())
      m[()], m.tolist(), m.ndim
    value: "(97, 97, 0)"
  - name: a view without dimensions takes no integer index
    code: memoryview(b"a").cast("B", ())[0]
    raises: TypeError
  - name: a view without dimensions has no length
    python: ">=3.12"
    code: len(memoryview(b"a").cast("B", ()))
    raises: TypeError
  - name: rows have C strides
    code: |
      m = memoryview(bytes(12)).cast("h", (2, 3))
      m.strides, len(m), m.c_contiguous, m.f_contiguous
    value: "((6, 2), 2, True, False)"
  - name: a slice of two dimensions takes rows
    code: memoryview(bytes(range(6))).cast("B", (3, 2))[::2].tolist()
    value: "[[0, 1], [4, 5]]"
  - name: a tuple assigns into two dimensions
    code: |
      a = bytearray(4); memoryview(a).cast("B", (2, 2))[1, -2] = 7
      list(a)
    value: "[0, 0, 7, 0]"
  - name: too many indexes are refused
    code: memoryview(b"ab")[0, 0]
    raises: TypeError
  - name: tobytes can go by columns
    python: ">=3.8"
    code: memoryview(b"abcdef").cast("B", (2, 3)).tobytes("F")
    value: "b'adbecf'"
  - name: tobytes refuses an unknown order
    python: ">=3.8"
    code: memoryview(b"a").tobytes("X")
    raises: ValueError
  - name: hex follows the step
    code: memoryview(b"\1\2\3")[::-2].hex()
    value: "'0301'"
  - name: views of different shapes are unequal
    code: memoryview(b"abcd").cast("B", (2, 2)) == b"abcd"
    value: False
  - name: a view that holds NaN is unequal to itself
    code: |
      m = memoryview(bytearray(8)).cast("d"); m[0] = float("nan")
      m == m
    value: False
  - name: a view does not equal a list
    code: memoryview(b"a") == [97]
    value: False
  - name: a released view equals only itself
    code: |
      m = memoryview(b"a"); m.release()
      m == m, m == b"a"
    value: "(True, False)"
  - name: a stepped view hashes as its bytes
    code: hash(memoryview(b"abc")[::2]) == hash(b"ac")
    value: True
  - name: a view of wider items is unhashable
    code: hash(memoryview(bytes(4)).cast("i"))
    raises: ValueError
  - name: a read-only view of a bytearray is unhashable
    python: ">=3.8"
    code: hash(memoryview(bytearray(1)).toreadonly())
    raises: TypeError
  - name: slice assignment needs the same format
    code: memoryview(bytearray(1))[:] = memoryview(b"a").cast("b")
    raises: ValueError
  - name: slice assignment refuses a list
    code: memoryview(bytearray(1))[:] = [1]
    raises: TypeError
  - name: a view can be reversed into itself
    code: |
      a = bytearray(b"abcd"); m = memoryview(a); m[::-1] = m
      a
    value: "bytearray(b'dcba')"
  - name: with releases the view
    features: [with]
    code: |
      with memoryview(b"a") as m: pass
      m.nbytes
    raises: ValueError
  - name: a released view cannot be entered
    features: [with]
    code: |
      m = memoryview(b"a"); m.release()
      with m: pass
    raises: ValueError
  - name: a view of a view has the first owner
    code: |
      a = b"ab"
      memoryview(memoryview(a)).obj is a
    value: True
  - name: a stepped view cannot be joined
    level: cpython
    code: b"".join([memoryview(b"abc")[::2]])
    raises: "TypeError: sequence item 0: expected a bytes-like object, memoryview found"
  - name: bytes copies a stepped view
    code: bytes(memoryview(b"abc")[::2])
    value: "b'ac'"
  - name: it cannot be subclassed
    code: |
      class M(memoryview): pass
    raises: TypeError
  - name: __buffer__ is told that writing is wanted
    features: [buffer-method]
    requires: [io]
    code: |
      import io
      class C:
          def __buffer__(self, flags): print(flags & 1); return memoryview(bytearray(1))
      count = io.BytesIO(b"a").readinto(C())
    stdout: 1
  - name: bytes refuse a request for a writable buffer
    features: [buffer-method]
    code: b"a".__buffer__(1)
    raises: BufferError
  - name: __release_buffer__ of a bytearray frees it for resizing
    features: [buffer-method]
    code: |
      a = bytearray(b"a"); a.__release_buffer__(a.__buffer__(0)); a.append(98)
      a
    value: "bytearray(b'ab')"
  - name: __release_buffer__ refuses another object's view
    features: [buffer-method]
    code: bytearray(1).__release_buffer__(memoryview(b"a"))
    raises: ValueError
