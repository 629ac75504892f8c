suite: classifying str
reference: https://docs.python.org/3.12/library/stdtypes.html#str.isalnum
cases:
  - name: the empty string is in no class
    code: '"".isalpha(), "".isdigit(), "".isspace(), "".islower()'
    value: (False, False, False, False)
  - name: the empty string is ASCII and printable
    code: '"".isascii(), "".isprintable()'
    value: (True, True)
  - name: a superscript is a digit but not decimal
    code: '"\xb2".isdigit(), "\xb2".isdecimal()'
    value: (True, False)
  - name: a fraction is numeric but no digit
    code: '"\xbd".isnumeric(), "\xbd".isdigit()'
    value: (True, False)
  - name: an ideograph is alphabetic
    code: '"\u4e2d".isalpha()'
    value: True
  - name: an underscore is not alphanumeric
    code: '"_".isalnum()'
    value: False
  - name: isupper needs one cased character
    code: '"A1".isupper(), "1".isupper()'
    value: (True, False)
  - name: istitle checks every word
    code: '"Ab Cd".istitle(), "Ab cd".istitle()'
    value: (True, False)
  - name: a keyword is an identifier
    code: '"def".isidentifier()'
    value: True
  - name: an identifier cannot start with a digit
    code: '"1a".isidentifier()'
    value: False
  - name: space is the only printable separator
    code: '" ".isprintable(), "\xa0".isprintable()'
    value: (True, False)
  - name: the classes of the upper half of Latin-1
    code: |
      def runs(test):
          edges = [c for c in range(128, 257) if (c < 256 and test(chr(c))) != (c > 128 and test(chr(c - 1)))]
          return " ".join("%x-%x" % (a, b - 1) for a, b in zip(edges[::2], edges[1::2]))
      for name in "alpha decimal digit identifier lower numeric printable space upper".split():
          print(name, [runs(getattr(str, "is" + name))])
      print("later in a name", [runs(lambda c: ("a" + c).isidentifier())])
    stdout: |
      alpha ['aa-aa b5-b5 ba-ba c0-d6 d8-f6 f8-ff']
      decimal ['']
      digit ['b2-b3 b9-b9']
      identifier ['aa-aa b5-b5 ba-ba c0-d6 d8-f6 f8-ff']
      lower ['aa-aa b5-b5 ba-ba df-f6 f8-ff']
      numeric ['b2-b3 b9-b9 bc-be']
      printable ['a1-ac ae-ff']
      space ['85-85 a0-a0']
      upper ['c0-d6 d8-de']
      later in a name ['aa-aa b5-b5 b7-b7 ba-ba c0-d6 d8-f6 f8-ff']
  - name: the ideographs of Unicode 15.1 are letters
    python: ">=3.13"
    code: |
      "\U0002ebf0".isalpha()
    value: True
  - name: the digits of Unicode 16 are decimal
    python: ">=3.14"
    code: |
      "\U00010d41".isdecimal(), int("\U00010d41")
    value: (True, 1)
  - name: the letters of Unicode 17 make identifiers
    python: ">=3.15"
    code: |
      "\U00010940".isidentifier()
    value: True
  - name: islower ignores uncased characters
    code: |
      "a1 ".islower(), "1 ".islower()
    value: (True, False)
  - name: a title-case letter is neither upper nor lower
    code: |
      "\u01c5".isupper(), "\u01c5".islower(), "\u01c5".istitle()
    value: (False, False, True)
  - name: a combining mark is not alphabetic
    features: [unicode-identifier]
    code: |
      "e\u0301".isalpha()
    value: False
  - name: a Roman numeral is numeric and cased but not alphabetic
    code: |
      "\u2167".isnumeric(), "\u2167".isupper(), "\u2167".isalpha()
    value: (True, True, False)
  - name: a sign or a point is no digit
    code: |
      "-1".isdigit(), "1.0".isnumeric()
    value: (False, False)
  - name: DEL is ASCII but not printable
    code: |
      "\x7f".isascii(), "\x7f".isprintable(), "\x80".isascii()
    value: (True, False, False)
  - name: a no-break space is a space
    code: |
      "\xa0".isspace()
    value: True
  - name: a private-use character is not printable
    code: |
      "\ue000".isprintable()
    value: False
