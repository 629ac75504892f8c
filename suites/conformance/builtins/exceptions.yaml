suite: exception objects
reference: https://docs.python.org/3.12/library/exceptions.html
cases:
  - name: args holds every argument
    code: ValueError(1, "a").args
    value: (1, 'a')
  - name: str of no arguments is empty
    code: str(ValueError())
    value: "''"
  - name: str of several arguments shows a tuple
    code: str(ValueError(1, "a"))
    value: |-
      "(1, 'a')"
  - name: repr of one argument has no comma
    level: cpython
    code: ValueError("a")
    value: ValueError('a')
  - name: assigning args makes a tuple
    code: |
      error = ValueError()
      error.args = [1]
      error.args
    value: (1,)
  - name: keywords are refused
    code: ValueError(message="a")
    raises: TypeError
  - name: args is set without calling the base __init__
    code: |
      class E(Exception):
          def __init__(self, code): pass
      E(1).args
    value: (1,)
  - name: an exception takes new attributes
    code: |
      error = ValueError()
      error.detail = 1
      error.detail
    value: 1
  - name: a new exception is unchained
    features: [exception-chaining]
    code: |
      error = ValueError()
      error.__cause__, error.__context__, error.__traceback__
    value: (None, None, None)
  - name: setting a cause suppresses the context
    features: [exception-chaining]
    code: |
      error = ValueError()
      error.__cause__ = None
      error.__suppress_context__
    value: True
  - name: a cause must be an exception
    features: [exception-chaining]
    code: ValueError().__cause__ = 1
    raises: TypeError
  - name: a traceback must be a traceback
    code: ValueError().with_traceback(1)
    raises: TypeError
  - name: with_traceback returns the exception
    code: |
      error = ValueError()
      error.with_traceback(None) is error
    value: True
  - name: add_note appends to __notes__
    features: [exception-note]
    code: |
      error = ValueError()
      error.add_note("a")
      error.add_note("b")
      error.__notes__
    value: "['a', 'b']"
  - name: a note must be text
    features: [exception-note]
    code: ValueError().add_note(1)
    raises: TypeError
  - name: a KeyError holds a tuple key whole
    code: |
      try: {}[1, 2]
      except KeyError as error: args = error.args
      args
    value: ((1, 2),)
  - name: StopIteration has a value
    code: StopIteration().value, StopIteration(1, 2).value
    value: (None, 1)
  - name: SystemExit has a code
    code: SystemExit().code, SystemExit(3).code
    value: (None, 3)
  - name: OSError splits its arguments
    code: |
      error = OSError(2, "text", "file")
      error.errno, error.strerror, error.filename
    value: (2, 'text', 'file')
  - name: OSError keeps the file name out of args
    code: OSError(2, "text", "file").args
    value: (2, 'text')
  - name: OSError with one argument has no errno
    code: OSError("text").errno
    value: None
  - name: OSError picks a subclass by errno
    requires: [errno]
    code: |
      import errno
      type(OSError(errno.ENOENT, "text"))
    value: <class 'FileNotFoundError'>
  - name: IOError is an alias
    code: IOError is OSError is EnvironmentError
    value: True
  - name: ImportError takes a name and path
    code: |
      error = ImportError("text", name="a", path="b")
      error.name, error.path
    value: ('a', 'b')
  - name: AttributeError records the name
    python: ">=3.10"
    code: |
      try: None.absent
      except AttributeError as error: name = error.name
      name
    value: "'absent'"
  - name: NameError records the name
    python: ">=3.10"
    code: |
      try: absent
      except NameError as error: name = error.name
      name
    value: "'absent'"
  - name: SyntaxError unpacks its details
    code: |
      error = SyntaxError("text", ("file", 1, 2, "line"))
      error.filename, error.lineno, error.offset, error.text
    value: ('file', 1, 2, 'line')
  - name: UnicodeDecodeError locates the fault
    code: |
      try: b"ab\xff".decode()
      except UnicodeDecodeError as error: span = error.start, error.end
      span
    value: (2, 3)
  - name: exits are not Exceptions
    code: |-
      [issubclass(kind, Exception) for kind in (SystemExit, KeyboardInterrupt, GeneratorExit)]
    value: "[False, False, False]"
  - name: lookup failures share a base
    code: KeyError.__bases__, IndexError.__bases__
    value: ((<class 'LookupError'>,), (<class 'LookupError'>,))
  - name: arithmetic failures share a base
    code: OverflowError.__bases__, ZeroDivisionError.__bases__
    value: ((<class 'ArithmeticError'>,), (<class 'ArithmeticError'>,))
  - name: RecursionError is a RuntimeError
    code: issubclass(RecursionError, RuntimeError)
    value: True
  - name: UnboundLocalError is a NameError
    code: issubclass(UnboundLocalError, NameError)
    value: True
  - name: Unicode errors are ValueErrors
    code: issubclass(UnicodeEncodeError, ValueError)
    value: True
  - name: TabError is a SyntaxError
    code: issubclass(TabError, SyntaxError)
    value: True
  - name: PythonFinalizationError is a RuntimeError
    python: ">=3.13"
    code: issubclass(PythonFinalizationError, RuntimeError)
    value: True
  - name: ImportCycleError is an ImportError
    features: [lazy-import]
    code: issubclass(ImportCycleError, ImportError)
    value: True
  - name: repr of an ImportError shows its name and path
    python: ">=3.15"
    code: ImportError("m", name="n", path="p")
    value: ImportError('m', name='n', path='p')
  - name: str of one argument is its str
    code: str(ValueError(1)), str(ValueError((1, 2)))
    value: ('1', '(1, 2)')
  - name: str of a KeyError is the key's repr
    code: str(KeyError("a"))
    value: "\"'a'\""
  - name: str follows new args
    code: e = ValueError(1); e.args = 2,; str(e)
    value: "'2'"
  - name: exceptions are equal only if identical
    code: ValueError(1) == ValueError(1)
    value: False
  - name: a context must be an exception
    features: [exception-chaining]
    code: ValueError().__context__ = 1
    raises: TypeError
  - name: setting a context does not suppress it
    features: [exception-chaining]
    code: e = ValueError(); e.__context__ = KeyError(); e.__suppress_context__
    value: False
  - name: the cause cannot be deleted
    features: [exception-chaining]
    code: del ValueError().__cause__
    raises: TypeError
  - name: there are no notes until one is added
    features: [exception-note]
    code: hasattr(ValueError(), "__notes__")
    value: False
  - name: StopIteration's value is its first argument
    code: StopIteration(1, 2).value
    value: 1
  - name: SystemExit's code is the tuple of several arguments
    code: SystemExit(1, 2).code
    value: (1, 2)
  - name: OSError takes a second file name fifth
    code: OSError(0, "m", "a", None, "b").filename2
    value: "'b'"
  - name: a subclass of OSError is not replaced by errno
    code: type(PermissionError(2, "m"))
    value: <class 'PermissionError'>
  - name: str of an OSError shows the number and the file
    code: str(OSError(2, "m", "f"))
    value: "\"[Errno 2] m: 'f'\""
  - name: ImportError refuses other keywords
    code: ImportError(other=1)
    raises: TypeError
  - name: a Unicode error needs its five arguments
    code: UnicodeEncodeError("ascii")
    raises: TypeError
  - name: UnicodeEncodeError spans the run of bad characters
    level: cpython
    code: |
      try: "aééb".encode("ascii")
      except UnicodeError as e: print(e.start, e.end)
    stdout: 1 3
  - name: AttributeError records the object
    python: ">=3.10"
    code: |
      try: len.absent
      except AttributeError as e: print(e.obj is len)
    stdout: True
  - name: connection failures share a base
    code: issubclass(BrokenPipeError, ConnectionError), issubclass(TimeoutError, OSError)
    value: (True, True)
  - name: warnings are Exceptions
    code: issubclass(DeprecationWarning, Warning), issubclass(Warning, Exception)
    value: (True, True)
  - name: NotImplementedError is a RuntimeError
    code: issubclass(NotImplementedError, RuntimeError)
    value: True
  - name: repr of several arguments shows them all
    code: ValueError(1, "a"), ValueError()
    value: "(ValueError(1, 'a'), ValueError())"
  - name: args cannot be deleted
    code: del ValueError().args
    raises: TypeError
  - name: args must be iterable
    code: ValueError().args = 1
    raises: TypeError
  - name: the base __init__ replaces args
    code: |
      class E(Exception):
          def __init__(self, a, b): super().__init__(a + b)
      E(1, 2).args
    value: "(3,)"
  - name: a subclass's __init__ may take keywords
    code: |
      class E(Exception):
          def __init__(self, *, a): self.a = a
      E(a=1).args
    value: ()
  - name: __suppress_context__ can be set back
    features: [exception-chaining]
    code: |
      error = KeyError(); error.__cause__ = None; error.__suppress_context__ = False
      error.__suppress_context__
    value: False
  - name: the cause cannot be a class
    features: [exception-chaining]
    code: KeyError().__cause__ = ValueError
    raises: TypeError
  - name: the traceback cannot be deleted
    code: del KeyError().__traceback__
    raises: TypeError
  - name: with_traceback takes None to drop it
    code: |
      try: 1 / 0
      except ZeroDivisionError as error: print(error.with_traceback(None).__traceback__)
    stdout: None
  - name: add_note needs __notes__ to be a list
    features: [exception-note]
    code: |
      error = KeyError(); error.__notes__ = ()
      error.add_note("a")
    raises: TypeError
  - name: notes start again once deleted
    features: [exception-note]
    code: |
      error = KeyError(); error.add_note("a"); del error.__notes__; error.add_note("b")
      error.__notes__
    value: "['b']"
  - name: a note is not part of str
    features: [exception-note]
    code: |
      error = ValueError("a"); error.add_note("b")
      str(error)
    value: "'a'"
  - name: str of a KeyError with two arguments is their tuple
    code: str(KeyError("a", "b"))
    value: "\"('a', 'b')\""
  - name: StopIteration's value does not follow args
    code: |
      error = StopIteration(1); error.args = 2,
      error.value
    value: 1
  - name: SystemExit without arguments has the code None
    code: print(SystemExit().code)
    stdout: None
  - name: str of an OSError shows both files
    code: str(OSError(1, "m", "a", None, "b"))
    value: "\"[Errno 1] m: 'a' -> 'b'\""
  - name: str of an OSError follows a file name that is set later
    code: |
      error = OSError(1, "m"); error.filename = "f"
      str(error)
    value: "\"[Errno 1] m: 'f'\""
  - name: an OSError with six arguments splits none
    code: |
      error = OSError(1, 2, 3, 4, 5, 6)
      error.errno, len(error.args)
    value: "(None, 6)"
  - name: a file name of None stays in args
    code: OSError(1000, "m", None).args
    value: "(1000, 'm', None)"
  - name: an errno that is no int picks no subclass
    code: type(OSError("2", "m"))
    value: "<class 'OSError'>"
  - name: BlockingIOError takes a count as its third argument
    code: |
      error = BlockingIOError(11, "m", 5)
      error.characters_written, error.filename
    value: "(5, None)"
  - name: characters_written is missing until it is set
    code: BlockingIOError().characters_written
    raises: AttributeError
  - name: a subclass of OSError with its own __init__ chooses what is split
    code: |
      class E(OSError):
          def __init__(self, text): super().__init__(7, text)
      E("m").errno, E("m").strerror
    value: "(7, 'm')"
  - name: str of an ImportError is its msg
    level: cpython
    code: |
      error = ImportError("a"); error.msg = "b"
      str(error)
    value: "'b'"
  - name: an ImportError with two arguments has no msg
    code: print(ImportError(1, 2).msg)
    stdout: None
  - name: NameError takes a name by keyword
    python: ">=3.10"
    code: NameError("m", name="n").name
    value: "'n'"
  - name: an AttributeError from __getattr__ gains the name
    python: ">=3.10"
    code: |
      class C:
          def __getattr__(self, name): raise AttributeError
      try: C().absent
      except AttributeError as error: print(error.name)
    stdout: absent
  - name: an AttributeError that has a name keeps it
    python: ">=3.10"
    code: |
      class C:
          def __getattr__(self, name): raise AttributeError(name="own")
      try: C().absent
      except AttributeError as error: print(error.name)
    stdout: own
  - name: str of a SyntaxError shows the file's last part and the line
    code: str(SyntaxError("m", ("a/b.py", 3, 1, "")))
    value: "'m (b.py, line 3)'"
  - name: str of a SyntaxError without a file shows the line
    code: str(SyntaxError("m", (None, 3, 1, "")))
    value: "'m (line 3)'"
  - name: str of a SyntaxError without a line shows the file
    code: str(SyntaxError("m", ("f", None, 1, "")))
    value: "'m (f)'"
  - name: a SyntaxError's details may hold its end
    python: ">=3.10"
    code: |
      error = SyntaxError("m", ("f", 1, 2, "text", 3, 4))
      error.end_lineno, error.end_offset
    value: "(3, 4)"
  - name: a SyntaxError's end needs both numbers
    python: ">=3.10"
    code: SyntaxError("m", ("f", 1, 2, "text", 3))
    raises: TypeError
  - name: a SyntaxError with only a message has no place
    code: |
      error = SyntaxError("m")
      error.msg, error.lineno, error.filename
    value: "('m', None, None)"
  - name: str of a UnicodeEncodeError shows one character
    code: print(UnicodeEncodeError("e", "a\u20ac", 1, 2, "why"))
    stdout: |
      'e' codec can't encode character '\u20ac' in position 1: why
  - name: str of a UnicodeDecodeError shows a span inclusively
    code: print(UnicodeDecodeError("e", b"abc", 0, 2, "why"))
    stdout: |
      'e' codec can't decode bytes in position 0-1: why
  - name: a UnicodeTranslateError has no encoding
    code: print(UnicodeTranslateError("\xe9", 0, 1, "why"))
    stdout: |
      can't translate character '\xe9' in position 0: why
  - name: a UnicodeDecodeError copies a buffer to bytes
    code: UnicodeDecodeError("e", bytearray(b"a"), 0, 1, "why").object
    value: "b'a'"
  - name: a UnicodeEncodeError needs text
    code: UnicodeEncodeError("e", b"a", 0, 1, "why")
    raises: TypeError
  - name: str of a Unicode error follows its attributes
    code: |
      error = UnicodeDecodeError("e", b"ab", 0, 1, "why"); error.start, error.end, error.reason = 1, 2, "new"
      print(error)
    stdout: |
      'e' codec can't decode byte 0x62 in position 1: new
  - name: a class may inherit from two plain exceptions and one with fields
    code: |
      class E(KeyError, ValueError, OSError): pass
      isinstance(E(), LookupError)
    value: True
  - name: two exceptions with fields cannot be mixed
    level: cpython
    code: |
      class E(OSError, SyntaxError): pass
    raises: TypeError
  - name: ModuleNotFoundError is an ImportError
    code: ModuleNotFoundError.__bases__
    value: "(<class 'ImportError'>,)"
  - name: StopAsyncIteration is no StopIteration
    code: StopAsyncIteration.__bases__
    value: "(<class 'Exception'>,)"
  - name: EncodingWarning is a Warning
    python: ">=3.10"
    code: EncodingWarning.__bases__
    value: "(<class 'Warning'>,)"
