suite: except without parentheses
reference: https://docs.python.org/3.14/reference/compound_stmts.html#except-clause
features: [unparenthesized-except]
cases:
  - name: the second name is a type, not a target
    code: |
      try: raise KeyError
      except IndexError, KeyError: print(KeyError)
    stdout: <class 'KeyError'>
  - name: any number of types may be listed
    code: |
      try: 1 / 0
      except KeyError, IndexError, ArithmeticError: print("caught")
    stdout: caught
  - name: an unlisted exception propagates
    code: |
      try: 1 / 0
      except KeyError, IndexError: pass
    raises: ZeroDivisionError
  - name: a trailing comma is allowed
    code: |
      try: raise KeyError
      except KeyError,: print("caught")
    stdout: caught
  - name: as still needs the parentheses
    code: |
      try: pass
      except KeyError, IndexError as e: pass
    raises: SyntaxError
  - name: every type is evaluated before any is matched
    code: |
      try: raise KeyError
      except KeyError, undefined: pass
    raises: NameError
  - name: a conditional binds tighter than the comma
    code: |
      try: raise IndexError
      except KeyError if True else OSError, IndexError: print("caught")
    stdout: caught
  - name: except* takes a list too
    features: [exception-group]
    code: |
      try: raise ExceptionGroup("", [KeyError(), OSError()])
      except* KeyError, OSError: print("once")
    stdout: once
  - name: except* with as still needs the parentheses
    code: |
      try: pass
      except* KeyError, OSError as e: pass
    raises: SyntaxError
