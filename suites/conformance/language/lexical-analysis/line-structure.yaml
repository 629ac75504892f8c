suite: line structure
reference: https://docs.python.org/3.12/reference/lexical_analysis.html#line-structure
cases:
  - name: a backslash joins lines
    code: |
      1 + \
      2
    value: 3
  - name: a backslash does not continue a comment
    code: |
      x = 1  # comment \
      x = 2
      x
    value: 2
  - name: nothing may follow a joining backslash
    code: exec("1 + \\ \n2")
    raises: SyntaxError
  - name: brackets join lines across comments
    code: |
      [1,  # one
        2]
    value: "[1, 2]"
  - name: a hash in a string starts no comment
    code: len("a#b")
    value: 3
  - name: CRLF ends a line
    code: exec("x = 1\r\nprint(x)\r\n")
    stdout: 1
  - name: a lone CR ends a line
    code: exec("x = 1\rprint(x)")
    stdout: 1
  - name: CRLF in a triple-quoted string becomes LF
    code: eval("'''a\r\nb'''")
    value: '''a\nb'''
  - name: the last line needs no newline
    code: exec("if 1:\n  print(1)")
    stdout: 1
  - name: a comment's indentation is ignored
    code: |
      exec("if 1:\n  x = 1\n# c\n      # d\n  print(x)")
    stdout: 1
  - name: a line of blanks does not end a block
    code: exec("if 0:\n  pass\n \n  print(1)\nprint(2)")
    stdout: 2
  - name: an unexpected indent is refused
    code: exec("x = 1\n  y = 2")
    raises: IndentationError
  - name: a dedent must match an outer level
    code: exec("if 1:\n    x = 1\n  y = 2")
    raises: IndentationError
  - name: indentation that depends on tab width is refused
    code: exec("if 1:\n\tx = 1\n        y = 2")
    raises: TabError
  - name: tabs alone may indent
    code: exec("if 1:\n\tif 1:\n\t\tprint(1)")
    stdout: 1
  - name: a form feed separates tokens
    code: eval("1\f+\f2")
    value: 3
  - name: one line may close several blocks
    code: exec("if 0:\n if 1:\n  pass\nelse:\n print(2)")
    stdout: 2
  - name: an encoding declaration decodes the source
    code: |
      exec(b"# coding: latin-1\nprint(ord('\xe9'))")
    stdout: 233
  - name: an encoding declaration may be on line two
    code: exec(b"#!python\n# coding=latin-1\nprint(ord('\xe9'))")
    stdout: 233
  - name: source is UTF-8 by default
    code: eval(b"ord('\xc3\xa9')")
    value: 233
  - name: a UTF-8 byte order mark is skipped
    code: exec(b"\xef\xbb\xbfprint(1)")
    stdout: 1
  - name: an unknown encoding is refused
    code: |
      exec(b"# coding: nonesuch\npass")
    raises: SyntaxError
  - name: an unclosed bracket is refused
    code: (1, 2
    raises: SyntaxError
  - name: brackets must match in kind
    code: (1, 2]
    raises: SyntaxError
