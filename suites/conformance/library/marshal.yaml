suite: marshal
reference: https://docs.python.org/3.12/library/marshal.html
level: cpython
python: "==3.12"
requires: [marshal]
cases:
  - name: every supported type survives a round trip
    code: |
      import marshal
      value = [None, True, ..., StopIteration, -2**31, 2**31, -10**30, 1.5, 2j, b"\0", "é\udc80", (), {1: {2}}]
      [marshal.loads(marshal.dumps(value, version)) == value for version in range(5)]
    value: "[True, True, True, True, True]"
  - name: large ints are written in 15-bit digits
    code: |
      import marshal
      marshal.dumps(-2**40, 2)
    value: "b'l\\xfd\\xff\\xff\\xff\\x00\\x00\\x00\\x00\\x00\\x04'"
  - name: a list may contain itself
    code: |
      import marshal
      items = []
      items.append(items)
      copy = marshal.loads(marshal.dumps(items))
      copy[0] is copy
    value: True
  - name: a set is written in a fixed order
    code: |
      import marshal
      marshal.dumps({"b", "c", "a"}, 2)
    value: "b'<\\x03\\x00\\x00\\x00u\\x01\\x00\\x00\\x00au\\x01\\x00\\x00\\x00bu\\x01\\x00\\x00\\x00c'"
  - name: load reads no further than one value
    requires: [marshal, io]
    code: |
      import marshal
      import io
      file = io.BytesIO(marshal.dumps([1, "a"]) + b"rest")
      marshal.load(file), file.read()
    value: "([1, 'a'], b'rest')"
  - name: an instance of a subclass is refused
    code: |
      import marshal
      class Text(str): pass
      marshal.dumps(Text())
    raises: "ValueError: unmarshallable object"
  - name: nesting is limited
    code: |
      import marshal
      items = []
      for _ in range(3000): items = [items]
      marshal.dumps(items)
    raises: "ValueError: object too deeply nested to marshal"
  - name: a reference to nothing is refused
    code: |
      import marshal
      marshal.loads(b"r\0\0\0\0")
    raises: "ValueError: bad marshal data (invalid reference)"
  - name: truncated data is an EOFError
    code: |
      import marshal
      marshal.loads(marshal.dumps("abc")[:-1])
    raises: "EOFError: marshal data too short"
  - name: compileall raises nothing, whether or not it can write bytecode
    requires: [compileall]
    files: {module.py: "x = 1\n"}
    code: |
      import compileall
      compileall.compile_file("module.py", quiet=2) in (True, False)
    value: True
