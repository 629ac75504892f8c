suite: places of syntax errors
reference: https://docs.python.org/3.12/library/exceptions.html#SyntaxError
level: cpython
python: ">=3.12"
cases:
  - name: an unexpected token is spanned
    code: |
      try: exec("b = while")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 5 10
  - name: columns count characters, not bytes
    code: |
      try: exec("'\u20ac\u20ac' + while")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 8 13
  - name: a bad target is spanned, not its statement
    code: |
      try: exec("(a, f(1), b) = c")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 5 9
  - name: a missing comma spans both expressions across lines
    code: |
      try: exec("[aa\n bbb]")
      except SyntaxError as e: print(e.lineno, e.offset, e.end_lineno, e.end_offset)
    stdout: 1 2 2 4
  - name: a missing comma is reported before one in the call that follows it
    code: |
      try: exec("[aa bb(cc dd)]")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 2 7
  - name: a bad conversion is spanned without its exclamation mark
    code: |
      try: exec("f'{a!zz}'")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 6 8
  - name: a null byte in a script is reported with its line
    requires: [subprocess, sys]
    code: |
      import subprocess, sys
      with open("script.py", "wb") as script:
          script.write(b"a = 1\nb = 2\0\n")
      report = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True).stderr
      print(report.splitlines()[0].rpartition(", ")[2])
      print(report.splitlines()[-1])
    stdout: |
      line 2
      SyntaxError: source code cannot contain null bytes
  - name: an unclosed bracket points at itself
    code: |
      try: exec("a = 1\nb = (2,\n3")
      except SyntaxError as e: print(e.lineno, e.offset)
    stdout: 2 5
  - name: an unterminated string points at its prefix
    code: |
      try: exec("a = rb'x")
      except SyntaxError as e: print(e.offset)
    stdout: 5
  - name: a bad digit points at itself
    code: |
      try: exec("a = 0b102")
      except SyntaxError as e: print(e.offset)
    stdout: 9
  - name: leading zeros are spanned
    code: |
      try: exec("a = 007")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 5 7
  - name: a missing colon points past the line
    code: |
      try: exec("if a\n pass")
      except SyntaxError as e: print(e.lineno, e.offset)
    stdout: 1 5
  - name: an unexpected indent points at its end
    code: |
      try: exec("a\n    b")
      except SyntaxError as e: print(e.lineno, e.offset)
    stdout: 2 4
  - name: a bare generator argument is spanned whole
    code: |
      try: exec("f(1, a for a in b if c)")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 6 23
  - name: a duplicate parameter is the second one
    code: |
      try: exec("def f(ab, ab): pass")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 11 13
  - name: a misplaced return is spanned with its value
    code: |
      try: exec("if a: return 12")
      except SyntaxError as e: print(e.offset, e.end_offset)
    stdout: 7 16
  - name: a nonlocal without a binding spans its statement
    code: |
      try: exec("def f():\n  nonlocal a, b")
      except SyntaxError as e: print(e.lineno, e.offset, e.end_offset)
    stdout: 2 3 16
  - name: an error in a field is placed in the file
    code: |
      try: exec("a = f'''\n {b c}'''")
      except SyntaxError as e: print(e.lineno, e.offset)
    stdout: 2 3
  - name: the text is the line at fault
    code: |
      try: exec("a = 1\nb = $\nc = 3")
      except SyntaxError as e: print(repr(e.text))
    stdout: |
      'b = $\n'
  - name: a later error of the tokenizer wins over a plain one of the parser
    code: |
      try: exec("a b\n'c")
      except SyntaxError as e: print(e.lineno)
    stdout: 2
  - name: an error of the parser wins over an earlier one of scopes
    code: |
      try: exec("nonlocal a\na b")
      except SyntaxError as e: print(e.lineno)
    stdout: 2
  - name: an error of scopes wins over an earlier misplaced statement
    code: |
      try: exec("break\ndef f(a, a): pass")
      except SyntaxError as e: print(e.lineno)
    stdout: 2
