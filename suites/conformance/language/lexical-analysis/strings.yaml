suite: string and bytes literals
reference: https://docs.python.org/3.12/reference/lexical_analysis.html#string-and-bytes-literals
cases:
  - name: single-letter escapes give control characters
    code: list(map(ord, "\a\b\f\n\r\t\v"))
    value: "[7, 8, 12, 10, 13, 9, 11]"
  - name: quotes and backslash can be escaped
    code: list(map(ord, "\'\"\\"))
    value: "[39, 34, 92]"
  - name: an octal escape takes at most three digits
    code: |
      "\1011"
    value: "'A1'"
  - name: an octal escape stops at 8
    code: list(map(ord, "\18"))
    value: "[1, 56]"
  - name: a hex escape takes exactly two digits
    code: |
      "\x414"
    value: "'A4'"
  - name: a short hex escape is refused
    code: |
      "\x4"
    raises: SyntaxError
  - name: a short u escape is refused
    code: |
      "\u123"
    raises: SyntaxError
  - name: an astral escape is one character
    code: len("\U0001F600")
    value: 1
  - name: an escape past the last code point is refused
    code: |
      "\U00110000"
    raises: SyntaxError
  - name: escaped surrogates are not combined
    code: len("\ud83d\ude00")
    value: 2
  - name: a character can be named
    code: ord("\N{GREEK SMALL LETTER ALPHA}")
    value: 945
  - name: a character name may be an alias
    code: ord("\N{LINE FEED}")
    value: 10
  - name: an unknown character name is refused
    code: |
      "\N{NO SUCH THING}"
    raises: SyntaxError
  - name: an unknown escape keeps its backslash
    code: len("\q")
    value: 2
  - name: bytes have no u escape
    code: len(b"\u0041")
    value: 6
  - name: bytes hold only ASCII source characters
    code: b"é"
    raises: SyntaxError
  - name: a hex escape in bytes is one byte
    code: list(b"\xff\0")
    value: "[255, 0]"
  - name: backslash-newline vanishes in a string
    code: |
      "a\
      b"
    value: "'ab'"
  - name: backslash-newline stays in a raw string
    code: |
      r"a\
      b"
    value: '''a\\\nb'''
  - name: a raw string keeps the backslash before a quote
    code: len(r"\"")
    value: 2
  - name: a raw string cannot end in one backslash
    code: r"\"
    raises: SyntaxError
  - name: raw bytes prefixes take either order and case
    code: rb"\n" == bR"\n" == Rb"\n" == b"\\n"
    value: True
  - name: the u prefix changes nothing
    code: u"a" == U"a" == "a"
    value: True
  - name: ur is no prefix
    code: ur"a"
    raises: SyntaxError
  - name: a prefix must touch its quote
    code: b "a"
    raises: SyntaxError
  - name: triple quotes may hold single ones
    code: |
      """a"b""c"""
    value: '''a"b""c'''
  - name: a short string cannot span lines
    code: eval("'a\nb'")
    raises: SyntaxError
  - name: adjacent literals join before operators apply
    code: |
      "a" 'b' * 2
    value: "'abab'"
  - name: rawness is decided for each adjacent literal
    code: len(r"\n" "\n")
    value: 3
  - name: an escape does not span adjacent literals
    code: len("\1" "1")
    value: 2
  - name: bytes and text literals cannot be joined
    code: |
      "a" b"b"
    raises: SyntaxError
  - name: a short octal escape is allowed
    code: |
      "\0\7\12" == "\x00\x07\n"
    value: True
  - name: a u escape takes exactly four digits
    code: |
      "\u00411"
    value: "'A1'"
  - name: a short U escape is refused
    code: |
      "\U0041"
    raises: SyntaxError
  - name: hex digits in an escape take either case
    code: |
      "\xaB" == "\u00Ab"
    value: True
  - name: a character name takes any case
    code: |
      "\N{latin Small letter A}"
    value: "'a'"
  - name: a Hangul syllable and an ideograph have computed names
    code: |
      "\N{HANGUL SYLLABLE GA}\N{CJK UNIFIED IDEOGRAPH-4E00}" == "\uac00\u4e00"
    value: True
  - name: a named escape needs its braces
    code: |
      "\N"
    raises: SyntaxError
  - name: a named sequence is no character
    code: |
      "\N{KEYCAP DIGIT ONE}"
    raises: SyntaxError
  - name: bytes have no named escape
    code: len(rb"\N{DASH}"), len(b"\N{DASH}")
    value: (8, 8)
  - name: an octal escape in bytes is one byte
    code: list(b"\377\0")
    value: "[255, 0]"
  - name: a short hex escape in bytes is refused
    code: b"\xf"
    raises: SyntaxError
  - name: an escaped backslash starts no escape
    code: |
      "\\n", "\x5cn"
    value: ('\\n', '\\n')
  - name: a backslash before a wide character stays
    code: len("\é")
    value: 2
  - name: a raw string has no u escape
    code: len(r"\u0041")
    value: 6
  - name: a raw string may end in two backslashes
    code: len(r"\\")
    value: 2
  - name: raw bytes hold only ASCII too
    code: rb"é"
    raises: SyntaxError
  - name: a prefix cannot be repeated
    code: rr"a"
    raises: SyntaxError
  - name: u does not combine with b
    code: ub"a"
    raises: SyntaxError
  - name: an escaped quote does not end triple quotes
    code: |
      """a\""""
    value: "'a\"'"
  - name: triple quotes end at the first three
    code: |
      """a""""b"
    value: "'ab'"
  - name: triple quotes may start with a quote
    code: |
      """"a"""
    value: "'\"a'"
  - name: unclosed triple quotes are refused
    code: |
      """a""
    raises: SyntaxError
  - name: literals join across lines and comments in brackets
    code: |
      ("a"  # comment
       'b')
    value: "'ab'"
  - name: adjacent bytes literals join
    code: b"a" rb"\n"
    value: b'a\\n'
  - name: a parenthesised literal does not join
    code: ("a") "b"
    raises: SyntaxError
  - name: the contents of a literal are not normalised
    features: [unicode-identifier]
    code: len("ﬁ")
    value: 1
