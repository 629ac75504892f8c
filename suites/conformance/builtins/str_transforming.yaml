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
