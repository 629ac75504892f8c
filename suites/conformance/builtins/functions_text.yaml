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
  - name: print of nothing writes the end
    code: print(end="x")
    stdout: x
  - name: print uses str, not format
    code: |
      class C:
          def __str__(self): return "str"
          def __format__(self, specification): return "format"
      print(C())
    stdout: str
  - name: print writes what came before a failing argument
    code: |
      class C:
          def __str__(self): raise KeyError
      print("a", C(), sep="-")
    stdout: a-
    raises: KeyError
  - name: print looks up sys.stdout at each call
    code: |
      import sys
      class Sink:
          def write(self, text): parts.append(text)
      parts = []; old, sys.stdout = sys.stdout, Sink(); print(1); sys.stdout = old
      "".join(parts)
    value: "'1\\n'"
  - name: print does nothing when sys.stdout is None
    code: |
      import sys
      old, sys.stdout = sys.stdout, None; print(1); sys.stdout = old
      print(2)
    stdout: 2
  - name: print needs a file with write
    code: print(1, file=1)
    raises: AttributeError
  - name: print refuses an unknown keyword
    code: print(separator="")
    raises: TypeError
  - name: input writes its prompt by str
    stdin: "a\n"
    code: input(1)
    stdout: 1
    value: "'a'"
  - name: input takes a last line without a newline
    stdin: a
    code: input()
    value: "'a'"
  - name: input reads a replaced sys.stdin
    code: |
      import sys
      class Source:
          def readline(self): return "line\n"
      sys.stdin = Source()
      input()
    value: "'line'"
  - name: chr refuses a float
    code: chr(65.0)
    raises: TypeError
  - name: chr uses __index__
    python: ">=3.8"
    code: |
      class C:
          def __index__(self): return 65
      chr(C())
    value: "'A'"
  - name: ord refuses empty text
    code: ord("")
    raises: TypeError
  - name: ord takes a bytearray
    code: ord(bytearray(b"\xff"))
    value: 255
  - name: ord refuses an int
    code: ord(1)
    raises: TypeError
  - name: repr may return a subclass of str
    code: |
      class S(str): pass
      class C:
          def __repr__(self): return S("a")
      print(repr(C()))
    stdout: a
  - name: str of a subclass of str is plain
    code: |
      class S(str): pass
      type(str(S("a")))
    value: "<class 'str'>"
  - name: str takes its object by keyword
    code: str(object=1)
    value: "'1'"
  - name: str with only an error handler decodes
    code: str(b"a", errors="strict")
    value: "'a'"
  - name: str with only an encoding is empty
    code: str(encoding="ascii")
    value: "''"
  - name: str decodes any buffer
    features: [memoryview]
    code: str(memoryview(b"ab"), "ascii")
    value: "'ab'"
  - name: ascii reaches into containers
    code: |
      ascii({"\xe9": ["\u20ac"]})
    value: "\"{'\\\\xe9': ['\\\\u20ac']}\""
  - name: format takes no keywords
    code: format(1, format_spec="d")
    raises: TypeError
  - name: an error in an item's repr does not leave the list marked
    code: |
      class C:
          def __repr__(self): return str(1 // values.pop())
      values = [1, 0]; a = [C()]
      try: repr(a)
      except ZeroDivisionError: print(a)
    stdout: |
      [1]
  - name: repr of very deep nesting is a RecursionError
    code: |
      a = []
      for _ in range(200000): a = [a]
      repr(a)
    raises: RecursionError
