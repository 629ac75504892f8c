suite: text, input and output functions
reference: https://docs.python.org/3.12/library/functions.html#print
cases:
  - name: ascii uses the shortest escape
    code: ascii("\xe9\u20ac\U0001f600")
    value: |-
      "'\\xe9\\u20ac\\U0001f600'"
  - name: ascii escapes a custom repr
    code: |
      class A:
          def __repr__(self): return "\xe9"
      ascii(A())
    value: |-
      '\\xe9'
  - name: chr reaches U+10FFFF
    code: ord(chr(0x10ffff))
    value: 1114111
  - name: chr stops after U+10FFFF
    code: chr(0x110000)
    raises: ValueError
  - name: chr refuses a negative
    code: chr(-1)
    raises: ValueError
  - name: chr makes a lone surrogate
    code: len(chr(0xd800) + chr(0xdc00))
    value: 2
  - name: ord takes one byte
    code: ord(b"\xff")
    value: 255
  - name: ord refuses two characters
    code: ord("ab")
    raises: TypeError
  - name: repr needs text from __repr__
    code: |
      class A:
          def __repr__(self): return 1
      repr(A())
    raises: TypeError
  - name: str falls back on __repr__
    code: |
      class A:
          def __repr__(self): return "repr"
      str(A())
    value: "'repr'"
  - name: str of a container uses repr
    code: str(["a"])
    value: |-
      "['a']"
  - name: format passes an empty specification
    code: |
      class A:
          def __format__(self, spec): return "<" + spec + ">"
      format(A())
    value: "'<>'"
  - name: format needs text from __format__
    code: |
      class A:
          def __format__(self, spec): return 1
      format(A())
    raises: TypeError
  - name: print writes sep and end to any file
    code: |
      parts = []
      class File: write = parts.append
      print(1, "a", sep="-", end="!", file=File)
      "".join(parts)
    value: "'1-a!'"
  - name: print takes None for the defaults
    code: |
      parts = []
      class File: write = parts.append
      print(1, 2, sep=None, end=None, file=File)
      "".join(parts)
    value: |-
      '1 2\n'
  - name: print flushes on request
    code: |
      log = []
      class File:
          def write(self, text): pass
          def flush(self): log.append("flushed")
      print(file=File(), flush=True)
      log
    value: "['flushed']"
  - name: print refuses a separator that is not text
    code: print(1, 2, sep=0)
    raises: TypeError
  - name: input strips only the newline
    stdin: " a \nb\n"
    code: input()
    value: "' a '"
  - name: input raises at the end of the file
    code: input()
    raises: EOFError
  - name: breakpoint passes its arguments to the hook
    requires: [sys]
    code: |
      import sys
      sys.breakpointhook = lambda *args: args
      breakpoint(1, 2)
    value: (1, 2)
