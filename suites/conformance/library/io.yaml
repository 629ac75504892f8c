suite: io
reference: https://docs.python.org/3.12/library/io.html
requires: [io]
cases:
  - name: a StringIO takes wider characters after narrow ones
    code: |
      import io
      file = io.StringIO("abcd")
      file.seek(1); file.write("\u20ac")
      file.seek(5); file.write("\U0001f40d")
      file.getvalue() == "a\u20accd\0\U0001f40d"
    value: True
  - name: a line end split between two reads is one line end
    code: |
      import io
      file = io.TextIOWrapper(io.BytesIO(b"ab\r\ncd\re"), "ascii")
      file._CHUNK_SIZE = 3
      list(file), file.newlines
    value: (['ab\n', 'cd\n', 'e'], ('\r', '\r\n'))
  - name: tell gives a place that seek returns to
    code: |
      with open("f", "w", encoding="utf-16") as file: file.write("\u20aca\r\nb\U0001f40dc")
      with open("f", encoding="utf-16") as file:
          file.read(4); place = file.tell(); rest = file.read()
          file.seek(place)
          print(file.read() == rest, len(rest))
    stdout: True 2
  - name: a write after a buffered read lands at the position
    code: |
      with open("f", "wb") as file: file.write(b"abcdef")
      with open("f", "r+b") as file:
          file.read(2); file.write(b"XY")
          print(file.read(1), file.seek(0), file.read())
    stdout: b'e' 0 b'abXYef'
  - name: a BytesIO cannot grow while it is viewed
    code: |
      import io
      file = io.BytesIO(b"ab")
      view = file.getbuffer()
      file.write(b"cde")
    raises: BufferError
