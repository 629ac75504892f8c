suite: unicodedata
reference: https://docs.python.org/3.12/library/unicodedata.html
requires: [unicodedata]
cases:
  - name: names in both directions
    code: |
      import unicodedata
      unicodedata.name("\uac01"), unicodedata.lookup("latin small letter a")
    value: "('HANGUL SYLLABLE GAG', 'a')"
  - name: the four normal forms
    code: |
      import unicodedata
      [ascii(unicodedata.normalize(f, "\u1e9b\u0323")) for f in ("NFC", "NFD", "NFKC", "NFKD")]
    value: "[\"'\\\\u1e9b\\\\u0323'\", \"'\\\\u017f\\\\u0323\\\\u0307'\", \"'\\\\u1e69'\", \"'s\\\\u0323\\\\u0307'\"]"
  - name: two surrogates stay apart
    code: |
      import unicodedata
      len(unicodedata.normalize("NFC", "\ud835\udc00"))
    value: 2
  - name: decompositions
    code: |
      import unicodedata
      unicodedata.decomposition("\xbc"), unicodedata.decomposition("\u1e9b")
    value: "('<fraction> 0031 2044 0034', '017F 0307')"
  - name: kinds of numeral
    code: |
      import unicodedata
      unicodedata.digit("\xb2"), unicodedata.decimal("\xb2", None), unicodedata.numeric("\xbd")
    value: "(2, None, 0.5)"
  - name: Latin letters normalize alike with and without other scripts beside them
    code: |
      import unicodedata
      latin = "".join(map(chr, range(0x300)))
      [form for form in ("NFC", "NFD", "NFKC", "NFKD") for text in (latin, latin[::-1], "\xe9")
       if unicodedata.normalize(form, text) + "\u4e00" != unicodedata.normalize(form, text + "\u4e00")]
    value: "[]"
