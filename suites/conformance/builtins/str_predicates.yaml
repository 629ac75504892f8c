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
