suite: building and transforming str
reference: https://docs.python.org/3.12/library/stdtypes.html#string-methods
cases:
  - name: strip takes a set of characters
    code: '"abcba".strip("ab")'
    value: "'c'"
  - name: strip of no characters does nothing
    code: '" a ".strip("")'
    value: "' a '"
  - name: removeprefix removes one copy
    features: [removeprefix]
    code: '"aab".removeprefix("a")'
    value: "'ab'"
  - name: removesuffix of nothing keeps everything
    features: [removeprefix]
    code: '"ab".removesuffix("")'
    value: "'ab'"
  - name: replace of the empty string fills gaps
    code: '"ab".replace("", "-")'
    value: "'-a-b-'"
  - name: replace honours its count
    code: '"aaa".replace("a", "b", 2)'
    value: "'bba'"
  - name: replace does not rescan
    code: '"aabb".replace("ab", "")'
    value: "'ab'"
  - name: join refuses other types
    code: '"".join(["a", 1])'
    raises: TypeError
  - name: join takes any iterable
    code: '"-".join(iter("abc"))'
    value: "'a-b-c'"
  - name: center never truncates
    code: '"abc".center(2)'
    value: "'abc'"
  - name: a fill is one character
    code: '"a".ljust(3, "xy")'
    raises: TypeError
  - name: rjust counts code points
    code: '"\xe9".rjust(3, "*")'
    value: "'**é'"
  - name: zfill pads after the sign
    code: '"-42".zfill(5)'
    value: "'-0042'"
  - name: expandtabs restarts at each line
    code: '"ab\tc\n\td".expandtabs(4)'
    value: |-
      'ab  c\n    d'
  - name: upper may lengthen
    code: '"\xdf".upper()'
    value: "'SS'"
  - name: lower knows the final sigma
    code: '"\u03a3\u0391\u03a3".lower() == "\u03c3\u03b1\u03c2"'
    value: True
  - name: casefold goes further than lower
    code: '"\xdf".casefold()'
    value: "'ss'"
  - name: title restarts after an apostrophe
    code: |-
      "they're 1st".title()
    value: |-
      "They'Re 1St"
  - name: capitalize uses title case
    python: ">=3.8"
    code: ascii("\u01c6A".capitalize())
    value: |-
      "'\\u01c5a'"
  - name: swapcase leaves the uncased
    code: '"aB1".swapcase()'
    value: "'Ab1'"
  - name: translate maps, expands and deletes
    code: '"abcd".translate({97: 65, 98: "xy", 99: None})'
    value: "'Axyd'"
  - name: maketrans deletes its third argument
    code: '"abc".translate(str.maketrans("a", "x", "c"))'
    value: "'xb'"
  - name: maketrans needs equal lengths
    code: str.maketrans("ab", "x")
    raises: ValueError
  - name: negative repetition is empty
    code: '"ab" * -1'
    value: "''"
  - name: ordering is by code point
    code: '"\uffff" < "\U00010000", "Z" < "a"'
    value: (True, True)
  - name: a slice of wide text equals narrow text
    code: '{"ab": 1}["ab\U0001f600"[:2]]'
    value: 1
  - name: items cannot be assigned
    code: |
      text = "a"
      text[0] = "b"
    raises: TypeError
  - name: repr picks the quote that needs no escape
    code: repr("'") == '"\'"'
    value: True
  - name: repr escapes the unprintable
    code: '"\0\x7f\xa0\u200b\ud800"'
    value: |-
      '\x00\x7f\xa0\u200b\ud800'
  - name: replace finds the empty string in itself
    code: '"".replace("", "a")'
    value: "'a'"
  - name: replace with count zero does nothing
    code: '"a".replace("a", "b", 0)'
    value: "'a'"
  - name: strip knows Unicode whitespace
    code: '"\xa0a\u3000".strip()'
    value: "'a'"
  - name: a zero tab size removes tabs
    code: '"a\tb".expandtabs(0)'
    value: "'ab'"
  - name: maketrans converts character keys
    code: 'str.maketrans({"a": None})'
    value: "{97: None}"
  - name: reversal is by code point
    code: '"a\U0001f600"[::-1] == "\U0001f600a"'
    value: True
  - name: repr escapes one quote when both occur
    code: |-
      "'\""
    value: |-
      '\'"'
  - name: replace takes its count by keyword
    python: ">=3.13"
    code: |
      "aaa".replace("a", "b", count=2)
    value: "'bba'"
  - name: the case of Unicode 16 letters is known
    python: ">=3.14"
    code: |
      "\U00010d50".lower() == "\U00010d70"
    value: True
  - name: center puts the odd fill by the width's parity
    level: cpython
    code: |
      "a".center(4, "*"), "ab".center(5, "*")
    value: ('*a**', '**ab*')
  - name: a wide fill widens the text
    code: |
      "a".ljust(3, "€")
    value: "'a€€'"
  - name: a negative width pads nothing
    code: |
      "a".rjust(-1), "1".zfill(-1)
    value: ('a', '1')
  - name: zfill moves only the first sign
    code: |
      "+-1".zfill(5)
    value: "'+00-1'"
  - name: zfill of nothing is all zeros
    code: |
      "".zfill(2), "-".zfill(2)
    value: ('00', '-0')
  - name: expandtabs defaults to eight columns
    code: len("a\tb".expandtabs())
    value: 9
  - name: expandtabs restarts after a carriage return
    code: |
      "ab\r\tc".expandtabs(3)
    value: '''ab\r   c'''
  - name: a tab at a tab stop is a full width
    code: |
      "ab\tc".expandtabs(tabsize=2)
    value: "'ab  c'"
  - name: lstrip and rstrip keep the other end
    code: |
      "xax".lstrip("x"), "xax".rstrip("x")
    value: ('ax', 'xa')
  - name: strip takes None for whitespace
    code: |
      " a ".strip(None)
    value: "'a'"
  - name: strip leaves NUL
    code: |
      "\0a".strip()
    value: '''\x00a'''
  - name: strip refuses bytes
    code: |
      "a".strip(b"a")
    raises: TypeError
  - name: strip takes wide characters
    code: |
      "€a€é".strip("é€")
    value: "'a'"
  - name: removeprefix takes no tuple
    features: [removeprefix]
    code: |
      "a".removeprefix(("a",))
    raises: TypeError
  - name: removesuffix takes the suffix whole
    features: [removeprefix]
    code: |
      "aba".removesuffix("ab")
    value: "'aba'"
  - name: replace of the empty string honours its count
    code: |
      "abc".replace("", "-", 2)
    value: "'-a-bc'"
  - name: replace does not overlap
    code: |
      "aaa".replace("aa", "b")
    value: "'ba'"
  - name: a negative count replaces all
    code: |
      "aa".replace("a", "b", -2)
    value: "'bb'"
  - name: text that loses its wide character hashes as narrow
    code: |
      {"ab": 1}["a€".replace("€", "b")]
    value: 1
  - name: join of one item adds no separator
    code: |
      "-".join(["a"]), "-".join([])
    value: ('a', '')
  - name: join checks a lone item too
    code: |
      "".join([1])
    raises: TypeError
  - name: join keeps empty items
    code: |
      "-".join(["", "", ""])
    value: "'--'"
  - name: capitalize lowers the rest
    code: |
      "aBC dE".capitalize()
    value: "'Abc de'"
  - name: capitalize does not look past the first character
    code: |
      " a".capitalize()
    value: "' a'"
  - name: title restarts after a digit
    code: |
      "a1b".title()
    value: "'A1B'"
  - name: title expands a ligature
    code: |
      "\ufb01n".title()
    value: "'Fin'"
  - name: lower may lengthen
    code: len("\u0130".lower())
    value: 2
  - name: upper may leave Latin-1
    code: |
      "ÿµ".upper() == "\u0178\u039c"
    value: True
  - name: a lone sigma is not final
    code: |
      "Σ".lower()
    value: "'σ'"
  - name: swapcase does not round-trip
    code: |
      "ß".swapcase().swapcase()
    value: "'ss'"
  - name: case mapping reaches the astral planes
    code: |
      "\U00010400".lower() == "\U00010428"
    value: True
  - name: translate takes a sequence as its table
    code: |
      "\0\1\2".translate("ab")
    value: '''ab\x02'''
  - name: translate does not map its own results
    code: |
      "ab".translate({97: "b", 98: "a"})
    value: "'ba'"
  - name: translate refuses a result outside Unicode
    code: |
      "a".translate({97: 0x110000})
    raises: ValueError
  - name: translate refuses a result of another type
    code: |
      "a".translate({97: 1.0})
    raises: TypeError
  - name: maketrans refuses a longer key
    code: |
      str.maketrans({"ab": "c"})
    raises: ValueError
  - name: maketrans lets deletion win
    code: |
      "a".translate(str.maketrans("a", "b", "a"))
    value: "''"
  - name: repr escapes a lone surrogate
    code: repr("\ud800") == r"'\ud800'"
    value: True
  - name: repr keeps printable wide characters
    code: len(repr("é€\U0001F600"))
    value: 5
  - name: two surrogates do not join when concatenated
    code: len("\ud83d" + "\ude00")
    value: 2
  - name: an astral character orders after the basic plane
    code: |
      "\U00010000" > "\uffff"
    value: True
