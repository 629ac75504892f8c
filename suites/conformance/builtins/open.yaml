suite: open
reference: https://docs.python.org/3.12/library/functions.html#open
cases:
  - name: a file iterates over its lines
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py") as file: lines = list(file)
      lines
    value: |-
      ['answer = 1\n']
  - name: binary mode reads bytes
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py", "rb") as file: data = file.read(3)
      data
    value: b'ans'
  - name: a missing file is reported
    files:
      sample.py: |
        answer = 1
    code: open("absent.txt")
    raises: FileNotFoundError
  - name: exclusive creation refuses an existing file
    files:
      sample.py: |
        answer = 1
    code: open("sample.py", "x")
    raises: FileExistsError
  - name: binary mode takes no encoding
    files:
      sample.py: |
        answer = 1
    code: open("sample.py", "rb", encoding="ascii")
    raises: ValueError
  - name: a mode cannot both read and write anew
    files:
      sample.py: |
        answer = 1
    code: open("sample.py", "rw")
    raises: ValueError
  - name: a closed file cannot be read
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py") as file: pass
      file.read()
    raises: ValueError
  - name: append writes at the end
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py", "a") as file: file.write("x")
      with open("sample.py") as file: text = file.read()
      text
    value: |-
      'answer = 1\nx'
  - name: text mode translates newlines
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py", "wb") as file: file.write(b"a\r\nb\r")
      with open("sample.py") as file: text = file.read()
      text
    value: |-
      'a\nb\n'
  - name: text is UTF-8 whatever the locale
    features: [utf-8-default]
    requires: [locale]
    code: |
      import locale
      locale.setlocale(locale.LC_CTYPE, "C")
      with open("f", "w") as f: f.write("é")
      with open("f", "rb") as f: print(f.read())
    stdout: b'\xc3\xa9'
  - name: writing truncates at once
    files: {f: old}
    code: |
      with open("f", "w"): print(repr(open("f").read()))
    stdout: |
      ''
  - name: r+ overwrites without truncating
    files: {f: abc}
    code: |
      with open("f", "r+") as f: f.write("X")
      open("f").read()
    value: "'Xbc'"
  - name: append writes at the end after a seek
    files: {f: abc}
    code: |
      with open("f", "ab") as f: f.seek(0); f.write(b"X")
      open("f").read()
    value: "'abcX'"
  - name: write counts characters, not bytes
    code: |
      with open("f", "w", encoding="utf-8") as f: print(f.write("\u20ac"))
    stdout: 1
  - name: read counts characters, not bytes
    code: |
      with open("f", "wb") as f: f.write(b"\xe2\x82\xacab")
      len(open("f", encoding="utf-8").read(2).encode())
    value: 4
  - name: a text file takes no bytes
    code: open("f", "w").write(b"a")
    raises: TypeError
  - name: a binary file takes no text
    code: open("f", "wb").write("a")
    raises: TypeError
  - name: a file for reading refuses to write
    files: {f: a}
    code: |
      try: open("f").write("b")
      except OSError: print("refused")
    stdout: refused
  - name: a folder cannot be opened
    code: open(".")
    raises: IsADirectoryError
  - name: a name cannot hold a NUL
    code: open("a\0")
    raises: ValueError
  - name: a mode cannot be text and binary
    code: open("f", "wtb")
    raises: ValueError
  - name: a mode cannot repeat a letter
    code: open("f", "ww")
    raises: ValueError
  - name: the mode U is gone
    python: ">=3.11"
    files: {f: a}
    code: open("f", "rU")
    raises: ValueError
  - name: text cannot be unbuffered
    code: open("f", "w", buffering=0)
    raises: ValueError
  - name: an unbuffered file is written at once
    code: |
      f = open("f", "wb", buffering=0); f.write(b"a")
      open("f").read()
    value: "'a'"
  - name: line buffering flushes at a newline
    code: |
      f = open("f", "w", buffering=1); f.write("a\n")
      open("f").read()
    value: "'a\\n'"
  - name: an empty newline keeps line ends but splits at them
    code: |
      with open("f", "wb") as f: f.write(b"a\rb\r\nc\n")
      list(open("f", newline=""))
    value: "['a\\r', 'b\\r\\n', 'c\\n']"
  - name: a given newline is the only line end
    code: |
      with open("f", "wb") as f: f.write(b"a\nb\r\nc")
      list(open("f", newline="\r\n"))
    value: "['a\\nb\\r\\n', 'c']"
  - name: a given newline is what is written
    code: |
      with open("f", "w", newline="\r\n") as f: f.write("a\n")
      open("f", "rb").read()
    value: "b'a\\r\\n'"
  - name: an unknown newline is refused
    code: open("f", "w", newline="x")
    raises: ValueError
  - name: the error handler applies to reading
    code: |
      with open("f", "wb") as f: f.write(b"a\xff")
      open("f", encoding="ascii", errors="backslashreplace").read()
    value: "'a\\\\xff'"
  - name: a byte order mark is written once
    requires: [encodings]
    code: |
      with open("f", "w", encoding="utf-16") as f: f.write("a"); f.write("b")
      len(open("f", "rb").read())
    value: 6
  - name: readline stops at its limit
    files: {f: "abc\nd"}
    code: |
      f = open("f")
      f.readline(2), f.readline(), f.readline(), f.readline()
    value: "('ab', 'c\\n', 'd', '')"
  - name: writelines adds no newlines
    code: |
      with open("f", "w") as f: f.writelines(["a", "b"])
      open("f").read()
    value: "'ab'"
  - name: seek counts from the end of a binary file
    files: {f: abc}
    code: |
      f = open("f", "rb")
      f.seek(-1, 2), f.read()
    value: "(2, b'c')"
  - name: seek returns to what tell gave in a text file
    code: |
      with open("f", "wb") as f: f.write(b"\xc3\xa9\r\nb")
      f = open("f", encoding="utf-8"); f.readline(); place = f.tell(); f.read(); f.seek(place)
      f.read()
    value: "'b'"
  - name: writing past the end leaves zeros
    code: |
      with open("f", "wb") as f: f.seek(2); f.write(b"a")
      open("f", "rb").read()
    value: "b'\\x00\\x00a'"
  - name: truncate cuts at the position
    files: {f: abc}
    code: |
      with open("f", "r+b") as f: f.read(1); f.truncate()
      open("f").read()
    value: "'a'"
  - name: readinto fills a buffer
    files: {f: ab}
    code: |
      a = bytearray(3)
      open("f", "rb").readinto(a), a
    value: "(2, bytearray(b'ab\\x00'))"
  - name: with closes the file after an exception
    features: [with]
    code: |
      try:
          with open("f", "w") as f: 1 / 0
      except ZeroDivisionError: print(f.closed)
    stdout: True
  - name: a path may be given by __fspath__
    files: {f: a}
    code: |
      class P:
          def __fspath__(self): return "f"
      open(P()).read()
    value: "'a'"
  - name: a descriptor can be left open
    files: {f: ab}
    code: |
      first = open("f", "rb", buffering=0); open(first.fileno(), closefd=False).close()
      first.read()
    value: "b'ab'"
  - name: a file that is opened by name must be closed
    files: {f: a}
    code: open("f", closefd=False)
    raises: ValueError
  - name: an opener supplies the descriptor
    files: {f: a}
    requires: [os]
    code: |
      import os
      open("other", opener=lambda name, flags: os.open("f", flags)).read()
    value: "'a'"
  - name: the error for a missing file holds its name
    code: |
      try: open("absent")
      except OSError as error: print(error.filename, error.errno)
    stdout: absent 2
