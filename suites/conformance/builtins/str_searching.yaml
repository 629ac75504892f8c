suite: searching and splitting str
reference: https://docs.python.org/3.12/library/stdtypes.html#string-methods
cases:
  - name: find locates the empty string at the end
    code: '"abc".find("", 3)'
    value: 3
  - name: find fails past the end
    code: '"abc".find("", 4)'
    value: -1
  - name: find counts a negative start from the end
    code: '"abab".find("a", -2)'
    value: 2
  - name: find counts code points
    code: '"\U0001f600\xe9x".find("x")'
    value: 2
  - name: rfind keeps the match inside the bounds
    code: '"abab".rfind("ab", 0, 3)'
    value: 0
  - name: index raises when absent
    code: '"abc".index("d")'
    raises: ValueError
  - name: count does not overlap
    code: '"aaaaa".count("aa")'
    value: 2
  - name: count of the empty string counts gaps
    code: '"abc".count("")'
    value: 4
  - name: startswith takes a tuple
    code: '"abc".startswith(("x", "ab"))'
    value: True
  - name: startswith refuses a list
    code: '"abc".startswith(["a"])'
    raises: TypeError
  - name: endswith honours the end bound
    code: '"abc".endswith("b", 0, -1)'
    value: True
  - name: in needs a str
    code: 1 in "1"
    raises: TypeError
  - name: split drops runs of whitespace
    code: '" a \t b\n".split()'
    value: "['a', 'b']"
  - name: split knows Unicode whitespace
    code: '"a\u2003b\x1cc".split()'
    value: "['a', 'b', 'c']"
  - name: split with a separator keeps empty fields
    code: '",a,,".split(",")'
    value: "['', 'a', '', '']"
  - name: split of nothing depends on the separator
    code: '"".split(), "".split(",")'
    value: ([], [''])
  - name: maxsplit keeps trailing whitespace
    code: '" a b c ".split(None, 1)'
    value: "['a', 'b c ']"
  - name: rsplit keeps leading whitespace
    code: '" a b c ".rsplit(None, 1)'
    value: "[' a b', 'c']"
  - name: rsplit matches from the right
    code: '"aaa".rsplit("aa")'
    value: "['a', '']"
  - name: split refuses an empty separator
    code: '"a".split("")'
    raises: ValueError
  - name: splitlines treats CRLF as one break
    code: '"a\r\nb\rc\n".splitlines(True)'
    value: |-
      ['a\r\n', 'b\r', 'c\n']
  - name: splitlines knows rare breaks
    code: '"a\vb\fc\x85d\u2028e".splitlines()'
    value: "['a', 'b', 'c', 'd', 'e']"
  - name: a failed partition fills the first slot
    code: '"ab".partition("x")'
    value: ('ab', '', '')
  - name: a failed rpartition fills the last slot
    code: '"ab".rpartition("x")'
    value: ('', '', 'ab')
  - name: partition refuses an empty separator
    code: '"a".partition("")'
    raises: ValueError
  - name: find recovers from a partial match
    code: '"aaab".find("aab")'
    value: 1
  - name: find takes None for its bounds
    code: '"abc".find("c", None, None)'
    value: 2
  - name: rfind of the empty string is the length
    code: '"abc".rfind("")'
    value: 3
  - name: startswith fails past the end
    code: '"a".startswith("", 2)'
    value: False
  - name: startswith of an empty tuple is false
    code: '"a".startswith(())'
    value: False
  - name: splitlines of nothing has no lines
    code: '"".splitlines(), "\n".splitlines()'
    value: ([], [''])
  - name: rpartition uses the last match
    code: '"a.b.c".rpartition(".")'
    value: ('a.b', '.', 'c')
  - name: count honours its bounds
    code: |
      "aaaa".count("a", 1, -1)
    value: 2
  - name: count of the empty string past the end is zero
    code: |
      "a".count("", 2)
    value: 0
  - name: find fails when the bounds cross
    code: |
      "abc".find("", 2, 1)
    value: -1
  - name: find of a wider character in narrow text fails
    code: |
      "a¬".find("\u20ac")
    value: -1
  - name: find does not match across the halves of wide characters
    code: |
      "\u4100\u0042".find("\u4241")
    value: -1
  - name: find sees past a NUL
    code: |
      "a\0b".find("b")
    value: 2
  - name: find clamps huge bounds
    code: |
      "ab".find("b", -10**30, 10**30)
    value: 1
  - name: find refuses a code point
    code: |
      "a".find(97)
    raises: TypeError
  - name: rindex raises when the match is outside the bounds
    code: |
      "ab".rindex("a", 1)
    raises: ValueError
  - name: rfind finds an overlapping last match
    code: |
      "aaa".rfind("aa")
    value: 1
  - name: startswith honours its start
    code: |
      "abc".startswith("b", 1), "abc".startswith("bc", 1, 2)
    value: (True, False)
  - name: startswith refuses bytes in its tuple
    code: |
      "a".startswith((b"a",))
    raises: TypeError
  - name: startswith refuses a nested tuple
    code: |
      "a".startswith((("a",),))
    raises: TypeError
  - name: endswith fails for a longer suffix
    code: |
      "b".endswith("ab")
    value: False
  - name: endswith of the empty string holds at any end
    code: |
      "ab".endswith("", 0, -5)
    value: True
  - name: split with maxsplit zero only strips the left
    code: |
      " a b ".split(None, 0)
    value: "['a b ']"
  - name: split takes its arguments by keyword
    code: |
      "a,b,c".split(maxsplit=1, sep=",")
    value: "['a', 'b,c']"
  - name: a negative maxsplit is no limit
    code: |
      "a,b,c".split(",", -2)
    value: "['a', 'b', 'c']"
  - name: split of only whitespace is empty
    code: |
      " \t\n".split()
    value: "[]"
  - name: split takes a separator whole, not as a set
    code: |
      "a<b<>c".split("<>")
    value: "['a<b', 'c']"
  - name: split matches an overlapping separator from the left
    code: |
      "aaa".split("aa")
    value: "['', 'a']"
  - name: split knows the ASCII separators as whitespace
    code: |
      "a\x1cb\x1fc".split()
    value: "['a', 'b', 'c']"
  - name: a zero-width space is no whitespace
    code: len("a\u200bb".split())
    value: 1
  - name: splitlines can keep the ends
    code: |
      "a\r\nb\rc".splitlines(keepends=True)
    value: '[''a\r\n'', ''b\r'', ''c'']'
  - name: splitlines reads LF then CR as two breaks
    code: |
      "a\n\rb".splitlines()
    value: "['a', '', 'b']"
  - name: splitlines adds no line after the last break
    code: |
      "a\n\n".splitlines()
    value: "['a', '']"
  - name: partition uses the first match
    code: |
      "a=b=c".partition("=")
    value: ('a', '=', 'b=c')
