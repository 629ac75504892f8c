suite: the raise statement
reference: https://docs.python.org/3.12/reference/simple_stmts.html#the-raise-statement
cases:
  - name: a class is instantiated without arguments
    code: |
      try: raise KeyError
      except KeyError as e: print(e.args)
    stdout: ()
  - name: a string cannot be raised
    code: raise "a"
    raises: TypeError
  - name: an ordinary class cannot be raised
    code: raise int
    raises: TypeError
  - name: a bare raise needs an active exception
    code: raise
    raises: RuntimeError
  - name: a bare raise works in a called function
    code: |
      def f(): raise
      try: 1 / 0
      except Exception: f()
    raises: ZeroDivisionError
  - name: from instantiates a class as the cause
    features: [exception-chaining]
    code: |
      try: raise KeyError from OSError
      except KeyError as e: print(repr(e.__cause__), e.__suppress_context__)
    stdout: OSError() True
  - name: a cause must be an exception
    code: raise KeyError from 1
    raises: TypeError
  - name: from None suppresses but keeps the context
    features: [exception-chaining]
    code: |
      try:
          try: raise OSError
          except OSError: raise KeyError from None
      except KeyError as e: print(repr(e.__context__), e.__suppress_context__)
    stdout: OSError() True
  - name: raising in finally sets the context
    features: [exception-chaining]
    code: |
      try:
          try: raise OSError
          finally: raise KeyError
      except KeyError as e: print(repr(e.__context__), e.__cause__)
    stdout: OSError() None
  - name: an exception is not its own context
    features: [exception-chaining]
    code: |
      try:
          try: raise OSError
          except OSError as e: raise e
      except OSError as e: print(e.__context__)
    stdout: None
  - name: a finished handler leaves no context
    features: [exception-chaining]
    code: |
      try: raise OSError
      except OSError: pass
      try: raise KeyError
      except KeyError as e: print(e.__context__)
    stdout: None
  - name: a class whose call gives no exception is refused
    code: |
      class E(Exception):
          def __new__(cls): return 1
      raise E
    raises: TypeError
  - name: an error in instantiating the class is raised instead
    code: |
      class E(Exception):
          def __init__(self): raise KeyError
      raise E
    raises: KeyError
  - name: None cannot be raised
    code: raise None
    raises: TypeError
  - name: a tuple cannot be raised
    code: raise (KeyError, "message")
    raises: TypeError
  - name: a comma is no way to give arguments
    code: raise KeyError, "message"
    raises: SyntaxError
  - name: from needs an exception before it
    code: raise from KeyError
    raises: SyntaxError
  - name: the exception is evaluated before the cause
    code: |
      def see(x): print(x); return x
      raise see(KeyError(1)) from see(OSError(2))
    stdout: |
      1
      2
    raises: KeyError
  - name: from keeps the context as well
    features: [exception-chaining]
    code: |
      try:
          try: raise KeyError
          except KeyError: raise TypeError from OSError()
      except TypeError as e: print(repr(e.__cause__), repr(e.__context__), e.__suppress_context__)
    stdout: OSError() KeyError() True
  - name: from None clears an earlier cause
    features: [exception-chaining]
    code: |
      error = KeyError(); error.__cause__ = OSError()
      try: raise error from None
      except KeyError: print(error.__cause__)
    stdout: None
  - name: a plain raise keeps an earlier cause
    features: [exception-chaining]
    code: |
      error = KeyError(); error.__cause__ = OSError()
      try: raise error
      except KeyError: print(repr(error.__cause__))
    stdout: OSError()
  - name: the context is set by raising, not by making
    features: [exception-chaining]
    code: |
      try: raise KeyError
      except KeyError: error = OSError()
      try: raise error
      except OSError: print(error.__context__)
    stdout: None
  - name: raising again in another handler replaces the context
    features: [exception-chaining]
    code: |
      error = OSError(); error.__context__ = TypeError()
      try:
          try: raise KeyError
          except KeyError: raise error
      except OSError: print(repr(error.__context__))
    stdout: KeyError()
  - name: an operator's error gets a context too
    features: [exception-chaining]
    code: |
      try:
          try: raise KeyError
          except KeyError: 1 / 0
      except ZeroDivisionError as e: print(repr(e.__context__))
    stdout: KeyError()
  - name: the context crosses a call
    features: [exception-chaining]
    code: |
      def f(): raise OSError
      try:
          try: raise KeyError
          except KeyError: f()
      except OSError as e: print(repr(e.__context__))
    stdout: KeyError()
  - name: a cycle of contexts is cut
    features: [exception-chaining]
    code: |
      a, b = KeyError(), OSError()
      try:
          try: raise a
          except KeyError:
              try: raise b
              except OSError: raise a
      except KeyError: print(a.__context__ is b, b.__context__)
    stdout: True None
  - name: a bare raise after an inner handler raises the outer exception
    code: |
      try: raise KeyError
      except KeyError:
          try: raise OSError
          except OSError: pass
          raise
    raises: KeyError
  - name: a bare raise after a finished handler has nothing to raise
    code: |
      try: raise KeyError
      except KeyError: pass
      raise
    raises: RuntimeError
  - name: raising an instance again extends its traceback
    code: |
      def f(): raise KeyError
      try: f()
      except KeyError as e: error, old = e, e.__traceback__
      try: raise error
      except KeyError: print(error.__traceback__.tb_next is old)
    stdout: True
  - name: raising does not go through __setattr__
    features: [exception-chaining]
    level: cpython
    code: |
      class E(Exception):
          def __setattr__(self, name, value): print(name)
      try: raise E from KeyError
      except E as e: print(repr(e.__cause__))
    stdout: KeyError()
  - name: an exception that is false is still raised
    features: [exception-chaining]
    code: |
      class E(Exception):
          def __len__(self): return 0
      try: raise E from E()
      except E as e: print(type(e.__cause__).__name__)
    stdout: E
