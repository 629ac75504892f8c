suite: text across widths and codecs
reference: https://docs.python.org/3.12/library/stdtypes.html#text-sequence-type-str
cases:
  - name: a surrogate has no case
    code: |
      ["\ud800".upper() == "\ud800", "\udbff".casefold() == "\udbff", "\ud800".title() == "\ud800"]
    value: "[True, True, True]"
  - name: replacing the only wide character
    code: |
      "a\u20acb".replace("\u20ac", "-") in {"a-b"}
    value: True
  - name: an extended slice without the wide character
    code: |
      "a\u20acb"[::2] in {"ab"}
    value: True
  - name: a match never straddles two wide characters
    code: |
      ("\u0101" * 99 + "\u0102\u0201").find("\u0101\u0201")
    value: -1
  - name: a search that is often misled
    code: |
      ("a" * 5000 + "b").find("a" * 50 + "b"), ("ab" * 5000).count("abab")
    value: "(4950, 2500)"
  - name: title case of a ligature and of a Greek letter
    code: '"\ufb01n \u1fb2".title() == "Fin \u1fba\u0345"'
    value: True
  - name: surrogateescape stops at what it cannot carry
    code: |
      "\udc80\u20ac".encode("ascii", "surrogateescape")
    raises: UnicodeEncodeError
  - name: zeros that pad are grouped too
    code: |
      "{:09,}".format(1234), "{:010,.2f}".format(-1.5), "{:#011_b}".format(255)
    value: "('0,001,234', '-00,001.50', '0b1111_1111')"
  - name: true division of big ints rounds once
    code: (2**54 + 2) * 3**50 / 3**50 == 2.0**54, 1 / 2**1074 == 3 / 2**1076 == 5e-324
    value: (True, True)
