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
