suite: cached bytecode files
reference: https://docs.python.org/3.12/reference/import.html#cached-bytecode-invalidation
level: cpython
cases:
  - name: the header starts with the magic number
    python: "==3.12"
    requires: [bytecode, sys]
    files:
      sample.py: |
        answer = 1
    code: |
      import sys
      sys.dont_write_bytecode = False
      import sample
      path = "__pycache__/sample.%s.pyc" % sys.implementation.cache_tag
      with open(path, "rb") as file: header = file.read(4)
      header
    value: b'\xcb\r\r\n'
  - name: the flags select timestamp checking
    requires: [bytecode, sys]
    files:
      sample.py: |
        answer = 1
    code: |
      import sys
      sys.dont_write_bytecode = False
      import sample
      path = "__pycache__/sample.%s.pyc" % sys.implementation.cache_tag
      with open(path, "rb") as file: header = file.read(8)
      header[4:]
    value: b'\x00\x00\x00\x00'
  - name: the header records the source's size
    requires: [bytecode, sys]
    files:
      sample.py: |
        answer = 1
    code: |
      import sys
      sys.dont_write_bytecode = False
      import sample
      path = "__pycache__/sample.%s.pyc" % sys.implementation.cache_tag
      with open(path, "rb") as file: header = file.read(16)
      int.from_bytes(header[12:], "little")
    value: 11
  - name: marshalled code follows the header
    requires: [bytecode, sys, marshal]
    files:
      sample.py: |
        answer = 1
    code: |
      import sys
      sys.dont_write_bytecode = False
      import sample
      path = "__pycache__/sample.%s.pyc" % sys.implementation.cache_tag
      import marshal
      with open(path, "rb") as file: exec(marshal.loads(file.read()[16:]))
      answer
    value: 1
  - name: a change of size invalidates the cache
    requires: [bytecode, sys]
    files:
      sample.py: |
        answer = 1
    code: |
      import sys
      sys.dont_write_bytecode = False
      import sample
      path = "__pycache__/sample.%s.pyc" % sys.implementation.cache_tag
      with open("sample.py", "w") as file: file.write("answer = 22\n")
      del sys.modules["sample"]
      __import__("sample").answer
    value: 22
  - name: a cache with a bad magic number is ignored
    requires: [bytecode, sys]
    files:
      sample.py: |
        answer = 1
    code: |
      import sys
      sys.dont_write_bytecode = False
      import sample
      path = "__pycache__/sample.%s.pyc" % sys.implementation.cache_tag
      with open(path, "wb") as file: file.write(bytes(32))
      del sys.modules["sample"]
      __import__("sample").answer
    value: 1
