suite: bytes
reference: https://docs.python.org/3.12/library/stdtypes.html#bytes-objects
cases:
  - name: an int gives zeros
    code: bytes(2)
    value: b'\x00\x00'
  - name: a negative size is refused
    code: bytes(-1)
    raises: ValueError
  - name: items stop at 255
    code: bytes([256])
    raises: ValueError
  - name: text needs an encoding
    code: bytes("a")
    raises: TypeError
  - name: conversion uses __bytes__
    code: |
      class A:
          def __bytes__(self): return b"x"
      bytes(A())
    value: b'x'
  - name: an item is an int and a slice is bytes
    code: b"ab"[0], b"ab"[:1]
    value: (97, b'a')
  - name: in takes an int or bytes
    code: 97 in b"ab", b"ab" in b"cab"
    value: (True, True)
  - name: find refuses an int past 255
    code: b"a".find(256)
    raises: ValueError
  - name: bytes never equal text
    code: b"a" == "a"
    value: False
  - name: bytes do not concatenate with text
    code: b"a" + "a"
    raises: TypeError
  - name: ordering is unsigned
    code: b"\x80" > b"\x7f"
    value: True
  - name: fromhex skips whitespace
    code: bytes.fromhex("61 6A\n")
    value: b'aj'
  - name: fromhex needs pairs
    code: bytes.fromhex("616")
    raises: ValueError
  - name: hex groups from the right
    python: ">=3.8"
    code: b"abc".hex("-", 2)
    value: "'61-6263'"
  - name: hex groups from the left when negative
    python: ">=3.8"
    code: b"abc".hex("-", -2)
    value: "'6162-63'"
  - name: case mapping is ASCII only
    code: b"a\xe9".upper()
    value: b'A\xe9'
  - name: splitlines knows only CR and LF
    code: b"a\vb\rc".splitlines()
    value: |-
      [b'a\x0bb', b'c']
  - name: split knows only ASCII whitespace
    code: b"a\xa0b\x1cc d".split()
    value: |-
      [b'a\xa0b\x1cc', b'd']
  - name: translate can just delete
    code: b"abc".translate(None, b"b")
    value: b'ac'
  - name: join takes any bytes-like object
    features: [memoryview]
    code: b"-".join([bytearray(b"a"), memoryview(b"b")])
    value: b'a-b'
  - name: repr escapes all but printable ASCII
    code: bytes([0, 9, 39, 92, 127, 255])
    value: b"\x00\t'\\\x7f\xff"
  - name: construction copies a buffer
    code: |
      data = bytearray(b"a")
      copy = bytes(data)
      data[0] = 0
      copy
    value: b'a'
  - name: count takes an int
    code: b"aba".count(97)
    value: 2
  - name: strip takes a set of bytes
    code: b"abcba".strip(b"ab")
    value: b'c'
  - name: maketrans builds a full table
    code: len(bytes.maketrans(b"a", b"b"))
    value: 256
  - name: translate needs a full table
    code: b"a".translate(b"ab")
    raises: ValueError
  - name: predicates are ASCII only
    code: b"\xe9".isalpha(), b"\xb2".isdigit()
    value: (False, False)
