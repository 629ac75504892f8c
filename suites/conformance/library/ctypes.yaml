suite: ctypes
reference: https://docs.python.org/3.12/library/ctypes.html
level: cpython
cases:
  - name: C functions take and give declared types
    requires: [ctypes]
    code: |
      from ctypes import *
      c = CDLL(None, use_errno=True)
      c.strtod.argtypes, c.strtod.restype = [c_char_p, POINTER(c_char_p)], c_double
      text, rest = b"2.5 kg", c_char_p()
      print(c.strtod(text, byref(rest)), rest.value, c.close(-1), get_errno())
      room = create_string_buffer(20)
      print(c.snprintf(room, 20, b"%d %s", -7, b"x"), room.value)
      try:
          c.strtod(1.5, None)
      except ArgumentError:
          print("refused")
    stdout: |
      2.5 b' kg' -1 9
      4 b'-7 x'
      refused
  - name: C calls Python back
    requires: [ctypes]
    code: |
      from ctypes import *
      numbers = (c_int * 5)(3, -1, 4, 1, 5)
      order = CFUNCTYPE(c_int, POINTER(c_int), POINTER(c_int))(lambda a, b: b[0] - a[0])
      CDLL(None).qsort(numbers, c_size_t(5), c_size_t(sizeof(c_int)), order)
      print(numbers[:])
    stdout: |
      [5, 4, 3, 1, -1]
  - name: structures have C's layout
    requires: [ctypes]
    code: |
      from ctypes import *
      class Record(Structure):
          _fields_ = [("tag", c_char), ("size", c_int32), ("low", c_uint8, 3), ("high", c_uint8, 5)]
      class Wire(BigEndianStructure):
          _pack_ = 1
          _fields_ = [("tag", c_char), ("size", c_int32)]
      print(sizeof(Record), Record.size.offset, bytes(Record(b"a", 2, 9, 1)), bytes(Wire(b"a", 2)))
    stdout: |
      12 4 b'a\x00\x00\x00\x02\x00\x00\x00\t\x00\x00\x00' b'a\x00\x00\x00\x02'
  - name: a structure is returned by value
    requires: [ctypes]
    code: |
      from ctypes import *
      class Division(Structure):
          _fields_ = [("quotient", c_long), ("remainder", c_long)]
      divide = CFUNCTYPE(Division, c_long, c_long)(("ldiv", CDLL(None)))
      print(divide(-17, 5).quotient, divide(-17, 5).remainder)
    stdout: |
      -3 -2
  - name: pointers and buffers share memory
    requires: [ctypes]
    code: |
      from ctypes import *
      data = bytearray(4)
      words = (c_uint16 * 2).from_buffer(data)
      cast(words, POINTER(c_uint8))[2] = 257
      print(data, memoryview(words).shape, c_int8(200).value)
      try:
          POINTER(c_int)()[0]
      except ValueError as error:
          print(error)
    stdout: |
      bytearray(b'\x00\x00\x01\x00') (2,) -56
      NULL pointer access
  - name: the view of an empty structure can be cast
    requires: [ctypes]
    code: |
      import ctypes
      class Empty(ctypes.Structure): pass
      memoryview(Empty()).cast("B").shape
    value: (0,)
