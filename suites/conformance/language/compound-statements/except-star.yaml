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
  - name: a subclass of the named type is matched
    code: |
      try: raise ExceptionGroup("", [KeyError()])
      except* LookupError as e: print(e.exceptions)
    stdout: (KeyError(),)
  - name: a tuple gathers its members in the group's order
    code: |
      try: raise ExceptionGroup("", [KeyError(), OSError()])
      except* (OSError, KeyError) as e: print(e.exceptions)
    stdout: (KeyError(), OSError())
  - name: clauses run in their own order, not the group's
    code: |
      try: raise ExceptionGroup("", [KeyError(), OSError()])
      except* OSError: print("OSError")
      except* KeyError: print("KeyError")
    stdout: |
      OSError
      KeyError
  - name: a part keeps the group's message
    code: |
      try: raise ExceptionGroup("message", [KeyError(), OSError()])
      except* KeyError as e: print(e.message)
      except* OSError: pass
    stdout: message
  - name: a wrapped exception has an empty message
    code: |
      try: raise KeyError
      except* KeyError as e: print(repr(e.message))
    stdout: |
      ''
  - name: a lone BaseException is wrapped in a base group
    code: |
      try: raise KeyboardInterrupt
      except* KeyboardInterrupt as e: print(type(e).__name__)
    stdout: BaseExceptionGroup
  - name: a part of a base group narrows its type
    code: |
      try: raise BaseExceptionGroup("", [KeyError(), SystemExit()])
      except* KeyError as e: print(type(e).__name__)
      except* SystemExit as e: print(type(e).__name__)
    stdout: |
      ExceptionGroup
      BaseExceptionGroup
  - name: a part is made by derive
    code: |
      class G(ExceptionGroup):
          def derive(self, members): return G("derived", members)
      try: raise G("", [KeyError(), OSError()])
      except* KeyError as e: print(type(e).__name__, e.message)
      except* OSError: pass
    stdout: G derived
  - name: a nested group with no match is left out of the part
    code: |
      try: raise ExceptionGroup("", [ExceptionGroup("", [OSError()]), KeyError()])
      except* KeyError as e: print(e.exceptions)
      except* OSError: pass
    stdout: (KeyError(),)
  - name: the part is the exception being handled
    code: |
      import sys
      try: raise ExceptionGroup("", [KeyError(), OSError()])
      except* KeyError as e: print(sys.exception() is e)
      except* OSError as e: print(sys.exception() is e)
    stdout: |
      True
      True
  - name: no exception is being handled afterwards
    code: |
      import sys
      try: raise KeyError
      except* KeyError: pass
      sys.exception()
    value: None
  - name: the name is unbound after the clause
    code: |
      try: raise KeyError
      except* KeyError as e: pass
      e
    raises: NameError
  - name: else runs only without an exception
    code: |
      for fail in False, True:
          try: assert not fail
          except* AssertionError: print("handler")
          else: print("else")
    stdout: |
      else
      handler
  - name: finally runs before the rest propagates
    code: |
      try: raise ExceptionGroup("", [KeyError(), OSError()])
      except* KeyError: print("handler")
      finally: print("finally")
    stdout: |
      handler
      finally
    raises: ExceptionGroup
  - name: later clauses run after one has raised
    code: |
      try: raise ExceptionGroup("", [KeyError(), OSError()])
      except* KeyError: raise ValueError
      except* OSError: print("later")
    stdout: later
    raises: ValueError
  - name: new exceptions from two clauses form a group
    code: |
      try:
          try: raise ExceptionGroup("", [KeyError(), OSError()])
          except* KeyError: raise ValueError
          except* OSError: raise TypeError
      except ExceptionGroup as e: print(e.exceptions)
    stdout: (ValueError(), TypeError())
  - name: a new exception is grouped beside the unhandled rest
    code: |
      try:
          try: raise ExceptionGroup("old", [KeyError(), OSError()])
          except* KeyError: raise ValueError
      except ExceptionGroup as e: print(repr(e.message), [type(x).__name__ for x in e.exceptions])
    stdout: |
      '' ['ValueError', 'ExceptionGroup']
  - name: a new exception has the part as its context
    features: [exception-chaining]
    code: |
      try:
          try: raise ExceptionGroup("", [KeyError(), OSError()])
          except* KeyError: raise ValueError
          except* OSError: pass
      except ValueError as e: print(e.__context__.exceptions)
    stdout: (KeyError(),)
  - name: a bare raise leaves a lone exception wrapped
    code: |
      try: raise KeyError
      except* KeyError: raise
    raises: ExceptionGroup
  - name: the rest keeps the group's cause and notes
    features: [exception-note, exception-chaining]
    code: |
      group = ExceptionGroup("", [KeyError(), OSError()]); group.add_note("note")
      try:
          try: raise group from ValueError()
          except* KeyError: pass
      except ExceptionGroup as e: print(repr(e.__cause__), e.__notes__)
    stdout: ValueError() ['note']
  - name: a group class in a tuple is refused
    code: |
      try: raise KeyError
      except* (KeyError, BaseExceptionGroup): pass
    raises: TypeError
  - name: the type must be an exception class
    code: |
      try: raise KeyError
      except* int: pass
    raises: TypeError
  - name: it cannot hold break
    code: |
      for x in ():
          try: pass
          except* KeyError: break
    raises: SyntaxError
  - name: it cannot hold continue
    code: |
      for x in ():
          try: pass
          except* KeyError: continue
    raises: SyntaxError
  - name: a loop inside it may break
    code: |
      try: raise KeyError
      except* KeyError:
          for x in "ab": print(x); break
    stdout: a
  - name: the body and else may return
    code: |
      def f(early):
          try:
              if early: return "body"
          except* KeyError: pass
          else: return "else"
      f(True), f(False)
    value: ('body', 'else')
  - name: a clause may yield
    features: [generator]
    code: |
      def f():
          try: raise ExceptionGroup("", [KeyError(), OSError()])
          except* KeyError: yield 1
          except* OSError: yield 2
      list(f())
    value: "[1, 2]"
  - name: a plain except does not look inside a group
    code: |
      try: raise ExceptionGroup("", [KeyError()])
      except KeyError: print("member")
      except Exception: print("group")
    stdout: group
