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
