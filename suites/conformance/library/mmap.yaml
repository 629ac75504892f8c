suite: mmap
reference: https://docs.python.org/3.12/library/mmap.html
cases:
  - name: a map is both a file and a sequence
    requires: [mmap, re]
    code: |
      import mmap, re
      with mmap.mmap(-1, 12) as memory:
          memory.write(b"one\ntwo\n")
          memory[8::2] = b"xy"
          memory.move(1, 0, 2)
          memory.seek(0)
          print(memory.readline(), memory.find(b"o"), memory[-2], re.findall(rb"\w+", memory))
      print(memory.closed)
    stdout: |
      b'oon\n' 6 121 [b'oon', b'two', b'x', b'y']
      True
  - name: each kind of access to a file
    requires: [mmap, tempfile]
    code: |
      import mmap, tempfile
      for access in mmap.ACCESS_WRITE, mmap.ACCESS_COPY, mmap.ACCESS_READ:
          with tempfile.TemporaryFile(buffering=0) as file:
              file.write(b"abc")
              try:
                  mmap.mmap(file.fileno(), 0, access=access)[0] = ord("X")
              except TypeError:
                  print("refused")
              file.seek(0)
              print(file.read())
    stdout: |
      b'Xbc'
      b'abc'
      refused
      b'abc'
  - name: a view keeps the map open and in place
    level: cpython
    requires: [mmap]
    code: |
      import mmap
      memory = mmap.mmap(-1, 4)
      with memoryview(memory):
          for change in memory.close, lambda: memory.resize(8):
              try:
                  change()
              except BufferError:
                  print("refused")
      memory.close()
    stdout: |
      refused
      refused
