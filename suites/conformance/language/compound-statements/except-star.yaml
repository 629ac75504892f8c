suite: the except* clause
reference: https://docs.python.org/3.12/reference/compound_stmts.html#except-star
features: [exception-group]
cases:
  - name: each clause gets its part of the group
    code: |
      try: raise ExceptionGroup("g", [KeyError(), OSError()])
      except* OSError as e: print(e.exceptions)
      except* KeyError as e: print(e.exceptions)
    stdout: |
      (OSError(),)
      (KeyError(),)
  - name: a lone exception is wrapped
    code: |
      try: raise KeyError
      except* KeyError as e: print(repr(e.message), e.exceptions)
    stdout: |
      '' (KeyError(),)
  - name: a lone unmatched exception stays bare
    code: |
      try: raise KeyError
      except* OSError: pass
    raises: KeyError
  - name: the unmatched rest propagates
    code: |
      try:
          try: raise ExceptionGroup("g", [KeyError(), OSError()])
          except* KeyError: pass
      except ExceptionGroup as e: print(e.exceptions)
    stdout: (OSError(),)
  - name: a member is handled only once
    code: |
      try: raise ExceptionGroup("g", [KeyError()])
      except* LookupError: print("first")
      except* KeyError: print("second")
    stdout: first
  - name: nesting is preserved
    code: |
      try: raise ExceptionGroup("a", [ExceptionGroup("b", [KeyError()])])
      except* KeyError as e: print(e.exceptions[0].message)
    stdout: b
  - name: a bare raise rejoins the group
    code: |
      try:
          try: raise ExceptionGroup("g", [KeyError(), OSError()])
          except* KeyError: raise
      except ExceptionGroup as e: print(e.exceptions)
    stdout: (KeyError(), OSError())
  - name: a new exception skips later clauses
    code: |
      try:
          try: raise ExceptionGroup("g", [KeyError()])
          except* KeyError: raise OSError
          except* OSError: print("sibling")
      except* OSError: print("outer")
    stdout: outer
  - name: a group class cannot be matched
    code: |
      try: raise KeyError
      except* ExceptionGroup: pass
    raises: TypeError
  - name: it cannot mix with except
    code: |
      try: pass
      except* KeyError: pass
      except OSError: pass
    raises: SyntaxError
  - name: it needs a type
    code: |
      try: pass
      except*: pass
    raises: SyntaxError
  - name: it cannot hold return
    code: |
      def f():
          try: pass
          except* KeyError: return
    raises: SyntaxError
