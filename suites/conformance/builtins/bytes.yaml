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
  - name: fromhex takes bytes
    python: ">=3.14"
    code: bytes.fromhex(b"41 42")
    value: b'AB'
  - name: fromhex takes any buffer
    features: [memoryview]
    python: ">=3.14"
    code: bytes.fromhex(memoryview(b"41"))
    value: b'A'
  - name: replace takes its count by keyword
    python: ">=3.15"
    code: b"aaa".replace(b"a", b"b", count=1)
    value: b'baa'
  - name: an encoding needs text
    code: bytes(b"a", "utf-8")
    raises: TypeError
  - name: a float is no size
    code: bytes(1.0)
    raises: TypeError
  - name: items must be ints
    code: bytes(["a"])
    raises: TypeError
  - name: in refuses text
    code: |
      "a" in b"a"
    raises: TypeError
  - name: concatenation takes any buffer
    features: [memoryview]
    code: b"a" + memoryview(b"b")
    value: b'ab'
  - name: fromhex allows no space inside a pair
    code: bytes.fromhex("4 1")
    raises: ValueError
  - name: hex takes one separator character
    python: ">=3.8"
    code: b"ab".hex("--")
    raises: ValueError
  - name: the ASCII separators are no whitespace
    code: b"a\x1cb".split()
    value: '[b''a\x1cb'']'
  - name: a fill must be bytes
    code: b"a".center(3, "*")
    raises: TypeError
  - name: startswith takes a tuple of buffers
    code: b"ab".startswith((b"x", bytearray(b"a")))
    value: True
  - name: startswith takes no int
    code: b"a".startswith(97)
    raises: TypeError
  - name: translate deletes before it maps
    code: b"ab".translate(bytes.maketrans(b"ab", b"ba"), delete=b"a")
    value: b'a'
  - name: title treats a high byte as a break
    code: b"a\xe9b".title()
    value: b'A\xe9B'
  - name: join refuses text
    code: b"".join(["a"])
    raises: TypeError
  - name: repr picks the quote that needs no escape
    code: print(b"'")
    stdout: b"'"
  - name: a size may come from __index__
    code: |
      class C:
          def __index__(self): return 2
      bytes(C())
    value: "b'\\x00\\x00'"
  - name: __bytes__ comes before __index__
    code: |
      class C:
          def __index__(self): return 2
          def __bytes__(self): return b"b"
      bytes(C())
    value: "b'b'"
  - name: an item may come from __index__
    code: |
      class C:
          def __index__(self): return 65
      bytes([C()])
    value: "b'A'"
  - name: an encoding takes an error handler
    code: bytes("\xe9", "ascii", "replace")
    value: "b'?'"
  - name: an error handler alone is refused
    code: bytes("a", errors="strict")
    raises: TypeError
  - name: a generator supplies the items
    code: bytes(x * 2 for x in range(3))
    value: "b'\\x00\\x02\\x04'"
  - name: str of bytes is their repr
    code: str(b"a\n")
    value: "\"b'a\\\\n'\""
  - name: in refuses an int past 255
    code: 256 in b"a"
    raises: ValueError
  - name: in finds a NUL
    code: 0 in b"a\0", b"\0b" in b"a\0b"
    value: "(True, True)"
  - name: rfind takes an int
    code: b"aba".rfind(97)
    value: 2
  - name: index raises for an absent int
    code: b"a".index(0)
    raises: ValueError
  - name: find refuses text
    code: b"a".find("a")
    raises: TypeError
  - name: split takes a buffer as its separator
    code: b"a,b".split(bytearray(b","))
    value: "[b'a', b'b']"
  - name: split refuses an int
    code: b"a,b".split(44)
    raises: TypeError
  - name: rsplit without a separator keeps the left part whole
    code: b" a b\x0bc ".rsplit(None, 1)
    value: "[b' a b', b'c']"
  - name: partition refuses an empty separator
    code: b"a".partition(b"")
    raises: ValueError
  - name: splitlines keeps CRLF whole
    code: b"a\r\nb\rc".splitlines(True)
    value: "[b'a\\r\\n', b'b\\r', b'c']"
  - name: strip without arguments leaves a no-break space
    code: b"\t\xa0a\x0c".strip()
    value: "b'\\xa0a'"
  - name: replace of empty bytes fills the gaps
    code: b"ab".replace(b"", b"-")
    value: "b'-a-b-'"
  - name: replace takes buffers
    code: b"ab".replace(memoryview(b"a"), bytearray(b"xy"))
    value: "b'xyb'"
  - name: removeprefix takes a buffer
    features: [removeprefix]
    code: b"ab".removeprefix(bytearray(b"a"))
    value: "b'b'"
  - name: center takes a bytearray as its fill
    code: b"a".center(3, bytearray(b"*"))
    value: "b'*a*'"
  - name: zfill pads after the sign
    code: b"+1".zfill(4)
    value: "b'+001'"
  - name: expandtabs counts bytes
    code: |
      "\xe9\t".encode().expandtabs(4)
    value: "b'\\xc3\\xa9  '"
  - name: capitalize and swapcase leave high bytes
    code: b"\xe9A".capitalize(), b"\xe9A".swapcase()
    value: "(b'\\xe9a', b'\\xe9a')"
  - name: istitle needs a cased byte
    code: b"1".istitle(), b"A1B".istitle(), b"AB".istitle()
    value: "(False, True, False)"
  - name: isascii stops at 127
    code: b"\x7f".isascii(), (b"a" * 40 + b"\x80").isascii()
    value: "(True, False)"
  - name: bytes have no isdecimal or format
    code: hasattr(b"", "isdecimal"), hasattr(b"", "format")
    value: "(False, False)"
  - name: maketrans needs equal lengths
    code: bytes.maketrans(b"ab", b"c")
    raises: ValueError
  - name: translate takes delete by keyword
    code: b"abc".translate(None, delete=b"b")
    value: "b'ac'"
  - name: hex of nothing has no separator
    python: ">=3.8"
    code: b"".hex(":")
    value: "''"
  - name: hex with a group of zero has no separator
    python: ">=3.8"
    code: b"ab".hex(":", 0)
    value: "'6162'"
  - name: hex takes a separator as bytes
    python: ">=3.8"
    code: b"ab".hex(b"-")
    value: "'61-62'"
  - name: fromhex takes either case
    code: bytes.fromhex("aBCd")
    value: "b'\\xab\\xcd'"
  - name: fromhex refuses a digit of another script
    code: bytes.fromhex("\u0661\u0662")
    raises: ValueError
  - name: fromhex makes the subclass
    code: |
      class B(bytes): pass
      type(B.fromhex("00")).__name__
    value: "'B'"
  - name: a stepped slice gives bytes
    code: b"abcde"[::-2]
    value: "b'eca'"
  - name: a prefix orders first even before a NUL
    code: b"a" < b"a\0"
    value: True
  - name: bytes have no order against text
    code: b"a" < "b"
    raises: TypeError
  - name: __bytes__ of a subclass gives plain bytes
    python: ">=3.11"
    code: |
      class B(bytes): pass
      type(B(b"a").__bytes__())
    value: "<class 'bytes'>"
  - name: decode takes its arguments by keyword
    code: b"\xff".decode(errors="ignore", encoding="ascii")
    value: "''"
