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
