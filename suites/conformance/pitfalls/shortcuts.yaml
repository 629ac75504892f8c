suite: where a built-in's quick way ends
reference: https://docs.python.org/3.12/library/stdtypes.html
cases:
  - name: split and replace find every one of some hundred separators
    code: |
      for gap in ",", "::", "\u0436", "\U0001f600-":
          text = gap.join(map(str, range(300)))
          print(len(text.split(gap)), text.split(gap, 129)[-1][:3], text.replace(gap, "", 257).count(gap))
    stdout: |
      300 129 42
      300 129 42
      300 129 42
      300 129 42
  - name: a search does not match across two wide characters
    code: |
      text = "\u0161\u6100" * 40
      text.find("a"), text.find("\u0001\u6161"), text.rfind("\u6100\u0161"), text.count("\u0161\u6100\u0161")
    value: "(-1, -1, 77, 20)"
  - name: searches in text of every short length
    code: |
      texts = ["a" * size + "ab" for size in range(40)]
      (all(text.find("ab") == text.rfind("ab") == len(text) - 2 for text in texts),
       all(text.count("aa") == (len(text) - 1) // 2 for text in texts),
       all(text.upper() == "A" * (len(text) - 1) + "B" for text in texts))
    value: "(True, True, True)"
  - name: words that end at every offset
    code: |
      words = ["w" * size for size in range(1, 36)]
      all((" " * lead + " ".join(words)).split() == words for lead in range(17))
    value: True
  - name: replacing the only wide character gives an ordinary string
    code: |
      narrowed = "a\u0436b".replace("\u0436", "-")
      narrowed == "a-b", {"a-b": 1}[narrowed]
    value: "(True, 1)"
  - name: a long sort is stable in both directions
    code: |
      rows = [(number * 7919 % 13, number) for number in range(500)]
      by_group = [row for group in range(13) for row in rows if row[0] == group]
      backwards = [row for group in range(12, -1, -1) for row in rows if row[0] == group]
      first = lambda row: row[0]
      sorted(rows, key=first) == by_group, sorted(rows, key=first, reverse=True) == backwards
    value: "(True, True)"
  - name: sorting strings that differ only in length or late
    code: |
      sorted(["abcdefg\0", "a\0", "abcdefg", "a", "abcdefg\0a", "abcdefg\1", "a\0\0", ""])
    value: "['', 'a', 'a\\x00', 'a\\x00\\x00', 'abcdefg', 'abcdefg\\x00', 'abcdefg\\x00a', 'abcdefg\\x01']"
  - name: sorting tuples whose first items are equal across types
    code: |
      sorted([(1, "d"), (True, "b"), (1.0, "c"), (1, "a"), (True,), (0.5, "z")])
    value: "[(0.5, 'z'), (True,), (1, 'a'), (True, 'b'), (1.0, 'c'), (1, 'd')]"
  - name: sorting tuples still compares what follows equal items
    code: |
      sorted([(1, 2), (1, 3), (1, None), (1, 4), (1, 5)])
    raises: TypeError
  - name: arithmetic across one and two machine words
    code: |
      for edge in 2 ** 62, 2 ** 64, 2 ** 126, 2 ** 127:
          print(edge + edge - 1 == 2 * edge - 1, -edge >> 200, (edge - 1) * (edge + 1) == edge ** 2 - 1,
                divmod(-edge, 7)[1], (edge << 1 ^ -edge) // edge, int(str(edge)) == edge, oct(-edge)[:5])
    stdout: |
      True -1 True 3 -3 True -0o40
      True -1 True 5 -3 True -0o20
      True -1 True 6 -3 True -0o10
      True -1 True 5 -3 True -0o20
  - name: decimal rounding follows the exact binary value
    code: |
      ("%.2f %.2f %.0f %.0f %.1f" % (0.125, 2.675, 0.5, 1.5, -0.04), "%g %.3g" % (999999.5, 9.995),
       round(2.675, 2), round(0.375, 2), 0.1 + 0.2, 1e-06, 123456789.000001)
    value: "('0.12 2.67 0 2 -0.0', '1e+06 9.99', 2.67, 0.38, 0.30000000000000004, 1e-06, 123456789.000001)"
  - name: a float remainder just short of the divisor
    code: |
      divmod(1.0, 0.1), divmod(0.3, 0.1), 6.0 % 1.5
    value: "((9.0, 0.09999999999999995), (2.0, 0.09999999999999998), 0.0)"
  - name: rows of zip and product stay as they were given
    requires: [itertools]
    code: |
      from itertools import product
      for rows in zip("abc", "def", "ghi"), product("ab", "cd"):
          hash(next(rows))
          second = next(rows)
          print(second, next(rows), second, {second: 1}[tuple(list(second))])
    stdout: |
      ('b', 'e', 'h') ('c', 'f', 'i') ('b', 'e', 'h') 1
      ('a', 'd') ('b', 'c') ('a', 'd') 1
  - name: an in-memory file leaves its initial value and its results alone
    requires: [io]
    code: |
      from io import BytesIO, StringIO
      data, text = b"ab" * 5000, "ab" * 5000
      for file, start, patch in (BytesIO(data), data, b"!"), (StringIO(text), text, "!"):
          file.write(patch)
          before = file.getvalue()
          file.write(patch)
          print(start[:3], before[:3], file.getvalue()[:3])
    stdout: |
      b'aba' b'!ba' b'!!a'
      aba !ba !!a
  - name: normpath keeps two leading slashes and what no name cancels
    requires: [posixpath]
    code: |
      from posixpath import normpath
      [normpath(path) for path in ("", "//a/..", "///a/./b//", "/../a", "../a/../../b", b"a/b/..")]
    value: "['.', '//', '/a/b', '/a', '../../b', b'a']"
