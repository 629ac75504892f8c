suite: array
reference: https://docs.python.org/3.12/library/array.html
requires: [array]
cases:
  - name: an item out of range
    code: |
      from array import array
      array("b", [128])
    raises: OverflowError
  - name: deleting an extended slice
    code: |
      from array import array
      a = array("i", range(7))
      del a[::-3]
      list(a)
    value: "[1, 2, 4, 5]"
  - name: assigning an array to a slice of itself
    code: |
      from array import array
      a = array("h", [1, 2])
      a[1:1] = a
      list(a)
    value: "[1, 1, 2, 2]"
  - name: an exported array keeps its size
    level: cpython
    code: |
      from array import array
      a = array("i")
      m = memoryview(a)
      a.append(1)
    raises: BufferError
  - name: arrays of different types compare by value
    code: |
      from array import array
      array("b", [1]) == array("d", [1.0])
    value: True
  - name: swapping bytes
    code: |
      from array import array
      a = array("H", [1])
      a.byteswap()
      a[0]
    value: 256
