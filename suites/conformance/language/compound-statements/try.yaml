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
  - name: try needs a handler or finally
    code: |
      try: pass
      pass
    raises: SyntaxError
  - name: finally comes after else
    code: |
      try: pass
      except KeyError: pass
      finally: pass
      else: pass
    raises: SyntaxError
  - name: handler expressions are evaluated only until one matches
    code: |
      def see(kind): print(kind.__name__); return kind
      try: raise KeyError
      except see(OSError): pass
      except see(KeyError): pass
      except see(TypeError): pass
    stdout: |
      OSError
      KeyError
  - name: a handler expression sees the exception being handled
    code: |
      import sys
      try: raise KeyError
      except sys.exc_info()[0]: print("caught")
    stdout: caught
  - name: a list of classes is no handler
    code: |
      try: raise KeyError
      except [KeyError]: pass
    raises: TypeError
  - name: an instance is no handler
    code: |
      try: raise KeyError
      except KeyError(): pass
    raises: TypeError
  - name: a tuple is checked beyond its first match
    level: cpython
    code: |
      try: raise KeyError
      except (KeyError, int): pass
    raises: TypeError
  - name: a bare handler catches what is no Exception
    code: |
      try: raise KeyboardInterrupt
      except: print("caught")
    stdout: caught
  - name: the handler's name loses its earlier value
    code: |
      e = 1
      try: raise KeyError
      except KeyError as e: pass
      e
    raises: NameError
  - name: a handler that does not match leaves its name alone
    code: |
      e = 1
      try: raise KeyError
      except OSError as e: pass
      except KeyError: pass
      e
    value: 1
  - name: the handler's name is unbound for a closure
    features: [closure]
    code: |
      def f():
          try: raise KeyError
          except KeyError as e: g = lambda: e
          return g
      f()()
    raises: NameError
  - name: the handler's name is unbound when it is global
    code: |
      def f():
          global e
          try: raise KeyError
          except KeyError as e: print("e" in globals())
      f(); "e" in globals()
    stdout: True
    value: False
  - name: the handler's name is unbound in a class
    code: |
      class C:
          try: raise KeyError
          except KeyError as e: pass
      hasattr(C, "e")
    value: False
  - name: the handler's name can be returned
    code: |
      def f():
          try: raise KeyError
          except KeyError as e: return e
      f()
    value: KeyError()
  - name: the handler's name is unbound before finally
    code: |
      try: raise KeyError
      except KeyError as e: pass
      finally: print("e" in globals())
    stdout: False
  - name: rebinding the handler's name does not change a bare raise
    code: |
      try: raise KeyError
      except KeyError as e: e = OSError(); raise
    raises: KeyError
  - name: an inner handler unbinds the name that it shares with the outer
    code: |
      try: raise KeyError
      except KeyError as e:
          try: raise OSError
          except OSError as e: pass
          e
    raises: NameError
  - name: break from a handler clears the exception
    code: |
      import sys
      while True:
          try: raise KeyError
          except KeyError: break
      sys.exc_info()
    value: (None, None, None)
  - name: continue from a handler clears the exception
    code: |
      import sys
      for n in 1, 2:
          print(sys.exc_info()[0])
          try: raise KeyError
          except KeyError: continue
    stdout: |
      None
      None
  - name: a called function's handler restores the caller's exception
    code: |
      import sys
      def f():
          try: raise OSError
          except OSError: return
      try: raise KeyError
      except KeyError: f(); print(sys.exc_info()[0].__name__)
    stdout: KeyError
  - name: finally sees a pending exception as being handled
    code: |
      import sys
      try:
          try: raise KeyError
          finally: print(sys.exc_info()[0].__name__)
      except KeyError: pass
    stdout: KeyError
  - name: finally does not see an exception that was handled
    code: |
      import sys
      try: raise KeyError
      except KeyError: pass
      finally: print(sys.exc_info()[0])
    stdout: None
  - name: a pending exception survives another that finally handles
    code: |
      try: raise KeyError
      finally:
          try: raise OSError
          except OSError: pass
    raises: KeyError
  - name: a pending return survives an exception that finally handles
    code: |
      def f():
          try: return "kept"
          finally:
              try: raise OSError
              except OSError: pass
      f()
    value: "'kept'"
  - name: an exception in finally cancels a return
    code: |
      def f():
          try: return 1
          finally: raise KeyError
      f()
    raises: KeyError
  - name: an exception in finally cancels a break
    code: |
      for n in 1, 2:
          try:
              try: break
              finally: raise KeyError
          except KeyError: print(n)
    stdout: |
      1
      2
  - name: break in finally cancels a return
    code: |
      def f():
          for x in "a":
              try: return "cancelled"
              finally: break
          return "after"
      f()
    value: "'after'"
  - name: break in finally overrides continue
    code: |
      for n in 1, 2:
          try: continue
          finally: print(n); break
    stdout: 1
  - name: continue in finally discards an exception
    python: ">=3.8"
    code: |
      for n in 1, 2:
          try: raise KeyError
          finally: print(n); continue
    stdout: |
      1
      2
  - name: a loop inside finally does not disturb a pending return
    code: |
      def f():
          for x in "a":
              try: return x
              finally:
                  for y in "bc": break
      f()
    value: "'a'"
  - name: return skips else
    code: |
      def f():
          try: return "body"
          except KeyError: pass
          else: print("else")
      f()
    stdout: ""
    value: "'body'"
  - name: finally runs after an exception in else
    code: |
      try: pass
      except KeyError: pass
      else: raise OSError
      finally: print("finally")
    stdout: finally
    raises: OSError
  - name: finally runs after an exception in a handler expression
    code: |
      try: raise KeyError
      except undefined: pass
      finally: print("finally")
    stdout: finally
    raises: NameError
  - name: an error in the returned expression is caught
    code: |
      def f():
          try: return 1 / 0
          except ZeroDivisionError: return "caught"
      f()
    value: "'caught'"
  - name: finally can change the object that is returned
    code: |
      def f():
          x = []
          try: return x
          finally: x.append(1)
      f()
    value: "[1]"
  - name: a handler in a loop leaves the iterator where it was
    code: |
      for n in range(3):
          try: [1, 2, 1 // n]
          except ZeroDivisionError: continue
          print(n)
    stdout: |
      1
      2
  - name: a function defined in try is not guarded when called later
    code: |
      try:
          def f(): raise KeyError
      except KeyError: pass
      f()
    raises: KeyError
