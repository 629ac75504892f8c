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
  - name: names of encodings ignore case and punctuation
    code: |
      "é".encode("ISO_8859-1"), "é".encode("UTF8")
    value: (b'\xe9', b'\xc3\xa9')
  - name: UTF-8 keeps a byte order mark
    code: len(b"\xef\xbb\xbf".decode())
    value: 1
  - name: UTF-8 refuses a truncated sequence
    code: b"\xe2\x82".decode()
    raises: UnicodeDecodeError
  - name: replace takes a truncated sequence as one fault
    code: len(b"\xe2\x82a".decode("utf-8", "replace"))
    value: 2
  - name: replace takes each stray byte as a fault
    code: len(b"\x80\x80".decode("utf-8", "replace"))
    value: 2
  - name: surrogatepass encodes a surrogate
    code: |
      "\ud800".encode("utf-8", "surrogatepass")
    value: b'\xed\xa0\x80'
  - name: surrogateescape takes only its own surrogates
    code: |
      "\ud800".encode("utf-8", "surrogateescape")
    raises: UnicodeEncodeError
  - name: namereplace writes names
    code: |
      "é".encode("ascii", "namereplace") == rb"\N{LATIN SMALL LETTER E WITH ACUTE}"
    value: True
  - name: backslashreplace decodes too
    code: b"\xff".decode("ascii", "backslashreplace") == r"\xff"
    value: True
  - name: an unknown handler fails when it is needed
    code: |
      "é".encode("ascii", "absent")
    raises: LookupError
  - name: UTF-16 obeys and drops the mark
    code: b"\xfe\xff\0a".decode("utf-16"), b"\xff\xfea\0".decode("utf-16")
    value: ('a', 'a')
  - name: UTF-16 refuses an odd length
    code: b"a\0a".decode("utf-16-le")
    raises: UnicodeDecodeError
  - name: UTF-32 writes one unit for an astral character
    code: |
      "\U00010000".encode("utf-32-be")
    value: b'\x00\x01\x00\x00'
  - name: a codec that is not for text is refused
    code: |
      "a".encode("hex")
    raises: LookupError
  - name: str does not decode text
    code: str("a", "utf-8")
    raises: TypeError
  - name: the error handler is not asked about good input
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", print)
      "a".encode("ascii", "mine")
    value: "b'a'"
  - name: a handler's text replaces what cannot be encoded
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: ("<%d>" % error.start, error.end))
      "a\xe9b".encode("ascii", "mine")
    value: "b'a<1>b'"
  - name: a handler's bytes are written as they are
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: (b"\xff", error.end))
      "\xe9".encode("ascii", "mine")
    value: "b'\\xff'"
  - name: a handler's text must itself be encodable
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: ("\u20ac", error.end))
      "\xe9".encode("ascii", "mine")
    raises: UnicodeEncodeError
  - name: a handler chooses where decoding goes on
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: ("?", error.end + 1))
      b"\xffab".decode("utf-8", "mine")
    value: "'?b'"
  - name: a handler's negative position counts from the end
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: ("?", -1))
      b"\xffabc".decode("ascii", "mine")
    value: "'?c'"
  - name: a handler's position must be in range
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: ("?", 9))
      b"\xff".decode("ascii", "mine")
    raises: IndexError
  - name: a handler must return a pair
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: "?")
      b"\xff".decode("ascii", "mine")
    raises: TypeError
  - name: a decoding handler must return text
    requires: [codecs]
    code: |
      import codecs
      codecs.register_error("mine", lambda error: (b"?", 1))
      b"\xff".decode("ascii", "mine")
    raises: TypeError
  - name: xmlcharrefreplace does not decode
    code: b"\xff".decode("ascii", "xmlcharrefreplace")
    raises: TypeError
  - name: backslashreplace picks each escape by its width
    code: |
      "\xe9\u20ac\U0001f600".encode("ascii", "backslashreplace")
    value: "b'\\\\xe9\\\\u20ac\\\\U0001f600'"
  - name: namereplace escapes a character without a name
    code: |
      "\ue000".encode("ascii", "namereplace")
    value: "b'\\\\ue000'"
  - name: replace writes one mark for each character
    code: |
      "\u20ac\u20ac".encode("latin-1", "replace")
    value: "b'??'"
  - name: surrogatepass decodes a surrogate
    code: ascii(b"\xed\xa0\x80".decode("utf-8", "surrogatepass"))
    value: "\"'\\\\ud800'\""
  - name: surrogatepass lets no other fault through
    code: b"\xff".decode("utf-8", "surrogatepass")
    raises: UnicodeDecodeError
  - name: surrogatepass follows the byte order of UTF-16
    code: |
      "\ud800".encode("utf-16-be", "surrogatepass")
    value: "b'\\xd8\\x00'"
  - name: UTF-8 changes length at three boundaries
    code: |
      [len(c.encode()) for c in "\x7f\x80\u07ff\u0800\uffff\U00010000"]
    value: "[1, 2, 2, 3, 3, 4]"
  - name: UTF-8 refuses an overlong form of three bytes
    code: b"\xe0\x9f\xbf".decode()
    raises: UnicodeDecodeError
  - name: UTF-8 refuses an overlong form of four bytes
    code: b"\xf0\x8f\xbf\xbf".decode()
    raises: UnicodeDecodeError
  - name: UTF-8 takes the characters on either side of the surrogates
    code: |
      [hex(ord(c)) for c in b"\xed\x9f\xbf\xee\x80\x80".decode()]
    value: "['0xd7ff', '0xe000']"
  - name: UTF-8 takes the last code point
    code: hex(ord(b"\xf4\x8f\xbf\xbf".decode()))
    value: "'0x10ffff'"
  - name: a bad continuation byte is read again
    code: b"\xe2\x82A".decode("utf-8", "ignore")
    value: "'A'"
  - name: a bad byte is found after a long run of ASCII
    code: |
      try: (b"a" * 37 + b"\x80").decode()
      except UnicodeDecodeError as error: print(error.start, error.end)
    stdout: 37 38
  - name: Latin-1 decodes every byte as itself
    code: |
      [ord(c) for c in b"\x00\x80\xff".decode("latin-1")]
    value: "[0, 128, 255]"
  - name: UTF-16 joins a surrogate pair
    code: hex(ord(b"\xd8\x3d\xde\x00".decode("utf-16-be")))
    value: "'0x1f600'"
  - name: UTF-16 refuses a lone low surrogate
    code: b"\xdc\x00".decode("utf-16-be")
    raises: UnicodeDecodeError
  - name: UTF-16 refuses a high surrogate before a plain unit
    code: b"\xd8\x00\x00a".decode("utf-16-be")
    raises: UnicodeDecodeError
  - name: UTF-16 does not encode a surrogate
    code: |
      "\ud800".encode("utf-16")
    raises: UnicodeEncodeError
  - name: UTF-16 with a given order keeps the mark
    code: ascii(b"\xff\xfea\0".decode("utf-16-le"))
    value: "\"'\\\\ufeffa'\""
  - name: UTF-32 obeys a big-endian mark
    code: b"\0\0\xfe\xff\0\0\0a".decode("utf-32")
    value: "'a'"
  - name: UTF-32 refuses a unit past the last code point
    code: b"\0\x11\0\0".decode("utf-32-be")
    raises: UnicodeDecodeError
  - name: UTF-32 refuses a surrogate
    code: b"\0\0\xd8\0".decode("utf-32-be")
    raises: UnicodeDecodeError
  - name: UTF-7 shifts into base 64 and out
    code: |
      "a\u20ac-b+".encode("utf-7")
    value: "b'a+IKw--b+-'"
  - name: UTF-7 decodes a surrogate pair
    code: hex(ord(b"+2D3eAA-".decode("utf-7")))
    value: "'0x1f600'"
  - name: UTF-7 refuses a high byte
    code: b"\x80".decode("utf-7")
    raises: UnicodeDecodeError
  - name: a code page maps its upper half
    requires: [encodings]
    code: |
      "\u20ac".encode("cp1252"), hex(ord(b"\x80".decode("cp1252")))
    value: "(b'\\x80', '0x20ac')"
  - name: a code page refuses an undefined byte
    requires: [encodings]
    code: b"\x81".decode("cp1252")
    raises: UnicodeDecodeError
  - name: a code page passes what it lacks to the handler
    requires: [encodings]
    code: |
      "a\u0100".encode("cp1252", "xmlcharrefreplace")
    value: "b'a&#256;'"
  - name: unicode_escape writes escapes but leaves quotes
    code: |
      "\\\n'\xe9\u20ac".encode("unicode_escape")
    value: "b\"\\\\\\\\\\\\n'\\\\xe9\\\\u20ac\""
  - name: unicode_escape reads every kind of escape
    code: rb"\101\x42\u0043\N{DIGIT ONE}\t".decode("unicode_escape")
    value: "'ABC1\\t'"
  - name: unicode_escape refuses a last backslash
    code: b"a\\".decode("unicode_escape")
    raises: UnicodeDecodeError
  - name: unicode_escape reads other bytes as Latin-1
    code: ord(b"\xe9".decode("unicode_escape"))
    value: 233
  - name: raw_unicode_escape escapes only past Latin-1
    code: |
      "\\\n\xe9\u20ac".encode("raw_unicode_escape")
    value: "b'\\\\\\n\\xe9\\\\u20ac'"
  - name: raw_unicode_escape reads only u escapes
    code: rb"\u0041\x41".decode("raw_unicode_escape")
    value: "'A\\\\x41'"
  - name: an encoding must be text
    code: |
      "a".encode(None)
    raises: TypeError
  - name: a registered codec serves encode
    requires: [codecs]
    code: |
      import codecs
      info = codecs.CodecInfo(lambda text, errors="strict": (b"!", len(text)), None)
      codecs.register(lambda name: info if name == "mine" else None)
      "a".encode("MINE")
    value: "b'!'"
  - name: an encoder must give bytes
    requires: [codecs]
    code: |
      import codecs
      info = codecs.CodecInfo(lambda text, errors="strict": (text, len(text)), None)
      codecs.register(lambda name: info if name == "mine" else None)
      "a".encode("mine")
    raises: TypeError
