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
