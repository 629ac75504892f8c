suite: Unicode 15.0
reference: https://docs.python.org/3.12/library/unicodedata.html
cases:
  - name: later characters are unassigned
    python: "==3.12"
    requires: [unicodedata]
    code: |
      import unicodedata
      print(unicodedata.unidata_version)
      for character in "\u2ffc\ua7cb\U0001fae9\U0002ebf0":
          print(unicodedata.category(character), unicodedata.name(character, None),
                character.isprintable(), character.isidentifier(), character.lower() == character)
      print(ascii("\u0264".upper()), "\u4e24".isnumeric(), "a\u200d".isidentifier())
    stdout: |
      15.0.0
      Cn None False False True
      Cn None False False True
      Cn None False False True
      Cn None False False True
      '\u0264' False False
  - name: checksums of the properties
    python: "==3.12"
    requires: [unicodedata, zlib]
    code: |
      import unicodedata, zlib
      characters = [chr(code) for code in range(0x20000)]
      for each in (unicodedata.category, unicodedata.bidirectional, unicodedata.mirrored,
                   unicodedata.east_asian_width, str.isnumeric, str.islower, str.isupper,
                   str.isidentifier, str.upper, str.lower, str.casefold):
          print(each.__name__, zlib.crc32(ascii(list(map(each, characters))).encode()))
    stdout: |
      category 3516597945
      bidirectional 3389869128
      mirrored 1360290033
      east_asian_width 999378400
      isnumeric 1962460657
      islower 1526381625
      isupper 4092444310
      isidentifier 2417258177
      upper 1302491684
      lower 1917335993
      casefold 1063242425
