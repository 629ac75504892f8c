suite: struct
reference: https://docs.python.org/3.12/library/struct.html
requires: [struct]
cases:
  - name: byte orders
    code: |
      import struct
      struct.pack("<hI", -2, 1), struct.pack(">hI", -2, 1)
    value: "(b'\\xfe\\xff\\x01\\x00\\x00\\x00', b'\\xff\\xfe\\x00\\x00\\x00\\x01')"
  - name: only native layout is aligned
    code: |
      import struct
      struct.calcsize("bi"), struct.calcsize("=bi"), struct.calcsize("b0i")
    value: "(8, 5, 4)"
  - name: half precision rounds to even
    code: |
      import struct
      struct.unpack("<3e", struct.pack("<3e", 2049, 2051, 6e-8)) == (2048, 2052, 2**-24)
    value: True
  - name: half precision overflows
    code: |
      import struct
      struct.pack("<e", 65520.0)
    raises: OverflowError
  - name: strings are cut and padded
    code: |
      import struct
      struct.pack("2s4s4p", b"abc", b"d", b"efghi")
    value: "b'abd\\x00\\x00\\x00\\x03efg'"
  - name: a negative offset counts from the end
    code: |
      import struct
      struct.unpack_from("B", b"abc", -1)
    value: "(99,)"
  - name: records one after another
    code: |
      import struct
      list(struct.iter_unpack(">H", b"\x00\x01\x01\x00"))
    value: "[(1,), (256,)]"
