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
  - name: a backslash cannot split a token
    code: |
      x = 1\
      2
    raises: SyntaxError
  - name: a backslash cannot end the source
    python: ">=3.8"
    code: exec("x = 1 \\")
    raises: SyntaxError
  - name: a joined line's indentation is free
    code: |
      if True:
          x = 1 + \
      2
          print(x)
    stdout: 3
  - name: a line inside brackets may be less indented
    code: |
      if True:
          x = [
      1,
        ]
          print(x)
    stdout: |
      [1]
  - name: an operator at the end does not join lines
    code: |
      x = 1 +
      2
    raises: SyntaxError
  - name: the first line cannot be indented
    code: exec(" x = 1")
    raises: IndentationError
  - name: sibling blocks may differ in depth
    code: |
      if False:
              pass
      else:
       print("else")
    stdout: else
  - name: a comment alone is no block
    code: |
      if True:
          # nothing
      pass
    raises: IndentationError
  - name: a comment may end the source without a newline
    code: |
      exec("if True:\n    print(1)\n  # end")
    stdout: 1
  - name: blanks may end the source without a newline
    code: exec("print(1)\n   ")
    stdout: 1
  - name: a form feed at the start of a line is not indentation
    code: exec("if True:\n\f  print(1)\n  print(2)")
    stdout: |
      1
      2
  - name: line ends may be mixed
    code: exec("a = 1\rb = 2\r\nc = 3\nprint(a, b, c)")
    stdout: 1 2 3
  - name: a backslash joins across CRLF
    code: eval("1 + \\\r\n2")
    value: 3
  - name: the blanks before a leading backslash are the whole indentation
    python: ">=3.10"
    code: |
      exec("if False:\n  pass\n  \\\n      print('inside')\nprint('after')")
    stdout: after
  - name: a Unicode line separator ends no line
    code: exec("# comment\u2028print(1)\nprint(len('\u2028\x85'))")
    stdout: 2
  - name: a vertical tab is not white space
    code: eval("1 +\v2")
    raises: SyntaxError
  - name: a NUL in the source is refused
    python: ">=3.12"
    code: exec("# \0")
    raises: SyntaxError
  - name: empty source does nothing
    code: exec(""), exec("\n"), exec("#")
    value: (None, None, None)
  - name: a compound statement cannot follow a semicolon
    code: |
      x = 1; if x: pass
    raises: SyntaxError
  - name: a closing bracket needs an opening one
    code: 1)
    raises: SyntaxError
  - name: a declaration on line three is ignored
    code: |
      exec(b"#\n#\n# coding: latin-1\nprint(len('\xc3\xa9'))")
    stdout: 1
  - name: a declaration after a line of code is ignored
    code: |
      exec(b"x = 1\n# coding: latin-1\nprint(len('\xc3\xa9'))")
    stdout: 1
  - name: a declaration must be on a line of its own
    code: |
      exec(b"x = 1 # coding: latin-1\nprint(len('\xc3\xa9'))")
    stdout: 1
  - name: a declaration may use an equals sign inside other words
    code: |
      exec(b"# vim: set fileencoding=latin-1 :\nprint(len('\xc3\xa9'))")
    stdout: 2
  - name: a declaration in text that is already decoded is ignored
    code: |
      exec("# coding: latin-1\nprint(len('\xe9'))")
    stdout: 1
  - name: a byte order mark conflicts with another encoding
    code: |
      exec(b"\xef\xbb\xbf# coding: latin-1\n")
    raises: SyntaxError
  - name: invalid UTF-8 in a literal is refused
    code: exec(b"'\xff'")
    raises: SyntaxError
  - name: a syntax error gives its line and file
    code: |
      try: compile("a = 1\n\nb = = 2\n", "name", "exec")
      except SyntaxError as e: print(e.filename, e.lineno)
    stdout: name 3
  - name: lines are counted through strings and joins
    code: |
      try: exec("'''\n'''; x = 1 + \\\n 2\nraise KeyError")
      except KeyError as e: print(e.__traceback__.tb_next.tb_lineno)
    stdout: 4
