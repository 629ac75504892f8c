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
