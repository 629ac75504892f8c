suite: encoding and decoding
reference: https://docs.python.org/3.12/library/stdtypes.html#str.encode
cases:
  - name: UTF-8 is the default
    code: '"\xe9\u20ac\U0001f600".encode()'
    value: b'\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80'
  - name: UTF-8 refuses to encode a surrogate
    code: '"\ud800".encode()'
    raises: UnicodeEncodeError
  - name: UTF-8 refuses an overlong form
    code: b"\xc0\x80".decode()
    raises: UnicodeDecodeError
  - name: UTF-8 refuses an encoded surrogate
    code: b"\xed\xa0\x80".decode()
    raises: UnicodeDecodeError
  - name: UTF-8 stops at U+10FFFF
    code: b"\xf4\x90\x80\x80".decode()
    raises: UnicodeDecodeError
  - name: Latin-1 stops at U+00FF
    code: '"\u0100".encode("latin-1")'
    raises: UnicodeEncodeError
  - name: replace encodes a question mark
    code: '"a\xe9".encode("ascii", "replace")'
    value: b'a?'
  - name: replace decodes a replacement character
    code: b"a\xffb".decode("utf-8", "replace") == "a\ufffdb"
    value: True
  - name: ignore drops bad bytes
    code: b"a\xffb".decode("ascii", "ignore")
    value: "'ab'"
  - name: backslashreplace writes escapes
    code: '"\u20ac".encode("ascii", "backslashreplace")'
    value: b'\\u20ac'
  - name: xmlcharrefreplace writes references
    code: '"\u20ac".encode("ascii", "xmlcharrefreplace")'
    value: b'&#8364;'
  - name: surrogateescape smuggles bad bytes
    code: b"\xff".decode("utf-8", "surrogateescape")
    value: |-
      '\udcff'
  - name: UTF-16 writes surrogate pairs
    code: '"\U0001f600".encode("utf-16-be").hex()'
    value: "'d83dde00'"
  - name: utf-8-sig drops the mark
    requires: [encodings]
    code: b"\xef\xbb\xbfa".decode("utf-8-sig")
    value: "'a'"
  - name: an unknown encoding is a LookupError
    code: '"a".encode("no-such")'
    raises: LookupError
  - name: str decodes only when given an encoding
    code: str(b"a"), str(b"a", "ascii")
    value: ("b'a'", 'a')
