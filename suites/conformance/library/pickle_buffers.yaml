suite: pickle buffers
reference: https://docs.python.org/3.12/library/pickle.html#out-of-band-buffers
requires: [pickle]
python: ">=3.8"
cases:
  - name: a buffer travels out of band
    code: |
      import pickle
      data, buffers = bytearray(b"abc"), []
      pickled = pickle.dumps(pickle.PickleBuffer(data), 5, buffer_callback=buffers.append)
      data[0] = 65
      b"abc" in pickled, bytes(pickle.loads(pickled, buffers=buffers))
    value: "(False, b'Abc')"
  - name: raw gives plain bytes
    level: cpython
    requires: [array]
    code: |
      import array, pickle
      view = pickle.PickleBuffer(array.array("h", [0, -1])).raw()
      view.format, view.tolist()
    value: "('B', [0, 0, 255, 255])"
  - name: a released buffer cannot be read
    code: |
      import pickle
      buffer = pickle.PickleBuffer(b"abc")
      buffer.release()
      memoryview(buffer)
    raises: ValueError
  - name: a buffer of a buffer outlives it
    code: |
      from pickle import PickleBuffer
      inner = PickleBuffer(b"abc")
      outer = PickleBuffer(inner)
      inner.release()
      bytes(outer.raw())
    value: "b'abc'"
