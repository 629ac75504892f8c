suite: the try statement
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-try-statement
cases:
  - name: the first matching handler wins
    code: |
      try: raise KeyError
      except LookupError: print("base")
      except KeyError: print("exact")
    stdout: base
  - name: a tuple matches any member
    code: |
      try: raise KeyError
      except (OSError, LookupError): print("caught")
    stdout: caught
  - name: an empty tuple matches nothing
    code: |
      try: raise KeyError
      except (): pass
    raises: KeyError
  - name: a subclass handler misses its base
    code: |
      try: raise LookupError
      except KeyError: pass
    raises: LookupError
  - name: Exception does not cover GeneratorExit
    code: |
      try: raise GeneratorExit
      except Exception: print("Exception")
      except: print("bare")
    stdout: bare
  - name: handlers are not evaluated without an exception
    code: |
      try: print("body")
      except undefined: pass
    stdout: body
  - name: a failing handler expression replaces the exception
    code: |
      try: raise KeyError
      except undefined: pass
      except KeyError: pass
    raises: NameError
  - name: a handler must name exception classes
    code: |
      try: raise KeyError
      except int: pass
    raises: TypeError
  - name: a bare handler must be last
    code: |
      try: pass
      except: pass
      except KeyError: pass
    raises: SyntaxError
  - name: else needs a handler
    code: |
      try: pass
      else: pass
      finally: pass
    raises: SyntaxError
  - name: a handler's exception skips its siblings
    code: |
      try: raise KeyError
      except KeyError: raise OSError
      except OSError: pass
    raises: OSError
  - name: else is not guarded by the handlers
    code: |
      try: pass
      except KeyError: pass
      else: raise KeyError
    raises: KeyError
  - name: continue skips else
    code: |
      for x in [1]:
          try: continue
          except KeyError: pass
          else: x = "else"
      x
    value: 1
  - name: the handler's name is unbound afterwards
    code: |
      e = 1
      try: raise KeyError
      except KeyError as e: pass
      e
    raises: NameError
  - name: the handler's name is unbound after break
    code: |
      def f():
          while 1:
              try: raise KeyError
              except KeyError as e: break
          return e
      f()
    raises: UnboundLocalError
  - name: the handler's name is unbound after an exception
    code: |
      try:
          try: raise KeyError
          except KeyError as e: raise OSError
      except OSError: e
    raises: NameError
  - name: the handler may delete its own name
    code: |
      try: raise KeyError
      except KeyError as e: del e
      "done"
    value: "'done'"
  - name: the handler's name must be plain
    code: |
      try: pass
      except KeyError as a.b: pass
    raises: SyntaxError
  - name: a nested handler restores the outer exception
    code: |
      try: raise KeyError
      except KeyError:
          try: raise OSError
          except OSError: pass
          raise
    raises: KeyError
  - name: returning from a handler clears the exception
    code: |
      def f():
          try: raise KeyError
          except KeyError: return
      f()
      raise
    raises: RuntimeError
  - name: finally runs after else
    code: |
      try: print("try")
      except KeyError: pass
      else: print("else")
      finally: print("finally")
    stdout: |
      try
      else
      finally
  - name: finally raises the exception again
    code: |
      try: raise KeyError
      finally: print("finally")
    stdout: finally
    raises: KeyError
  - name: return in finally replaces a return
    code: |
      def f():
          try: return 1
          finally: return 2
      f()
    value: 2
  - name: return in finally discards an exception
    code: |
      def f():
          try: 1 / 0
          finally: return 2
      f()
    value: 2
  - name: the return value is fixed before finally
    code: |
      def f(x):
          try: return x
          finally: x = 2
      f(1)
    value: 1
  - name: break in finally discards an exception
    code: |
      while 1:
          try: 1 / 0
          finally: break
      "done"
    value: "'done'"
  - name: continue in finally cancels a return
    python: ">=3.8"
    code: |
      def f():
          for x in 1, 2:
              try: return x
              finally: continue
          return "end"
      f()
    value: "'end'"
  - name: a cancelled inner return leaves the outer value
    code: |
      def f():
          try: return 1
          finally:
              for x in [0]:
                  try: return 2
                  finally: break
      f()
    value: 1
  - name: break runs finally clauses from the inside out
    code: |
      while 1:
          try:
              try: break
              finally: print("inner")
          finally: print("outer")
    stdout: |
      inner
      outer
  - name: a finally run by return is outside its own handlers
    code: |
      def f():
          try: return
          except KeyError: print("wrong")
          finally: raise KeyError
      f()
    raises: KeyError
  - name: a bare raise in finally raises the pending exception
    code: |
      try: raise KeyError
      finally: raise
    raises: KeyError
  - name: a failed assignment keeps the old value
    code: |
      def f(x):
          try: x = [x + 1, 1 / 0]
          except ZeroDivisionError: return x
      f(1)
    value: 1
