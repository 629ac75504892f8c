suite: line numbers in tracebacks and frames
reference: https://docs.python.org/3.12/reference/datamodel.html#traceback-objects
python: ">=3.10"
cases:
  - name: an operator fails on the line where its expression starts
    code: |
      try: exec("a = (\n1\n/\n0)")
      except ZeroDivisionError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: a call fails on its first line, not its last argument's
    code: |
      try: exec("len(\n1,\n2)")
      except TypeError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 1
  - name: a method call in a chain fails on the method's line
    level: cpython
    code: |
      try: exec("('a'\n.upper()\n.index('b')\n)")
      except ValueError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 3
  - name: a missing attribute fails on the line of its name
    level: cpython
    code: |
      try: exec("(''\n.absent)")
      except AttributeError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: storing an attribute fails on the line of its name
    level: cpython
    code: |
      try: exec("(''\n.absent) = 1")
      except AttributeError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: a later step of a loop fails on the line of for
    code: |
      try: exec("for a in map(int, '1x'):\n pass\n pass")
      except ValueError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 1
  - name: a later test of while fails on the line of while
    code: |
      try: exec("a = 1\nwhile 1 / a:\n a = 0")
      except ZeroDivisionError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: the test of elif fails on its own line
    code: |
      try: exec("if 0: pass\nelif absent: pass")
      except NameError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: __exit__ fails on the line of with
    features: [with]
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): raise KeyError
      try: exec("with M():\n pass\n pass")
      except KeyError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 1
  - name: an exception that passes through with keeps its line
    features: [with]
    code: |
      try: exec("with memoryview(b''):\n 1 / 0\n pass")
      except ZeroDivisionError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: an exception that passes through finally keeps its line
    code: |
      try: exec("try:\n 1 / 0\nfinally:\n pass")
      except ZeroDivisionError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: an exception that no handler matches gains no entry
    code: |
      try: exec("try:\n 1 / 0\nexcept KeyError:\n pass")
      except ZeroDivisionError as error: print(error.__traceback__.tb_next.tb_next)
    stdout: None
  - name: raising the handler's name adds the line of raise
    code: |
      try: exec("try:\n 1 / 0\nexcept Exception as e:\n raise e")
      except ZeroDivisionError as error: entry = error.__traceback__.tb_next
      entry.tb_lineno, entry.tb_next.tb_lineno
    value: "(4, 2)"
  - name: a decorator fails on its own line
    features: [decorator]
    python: ">=3.11"
    code: |
      try: exec("@str\n@len\n@(lambda f: f)\ndef f(): pass")
      except TypeError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 2
  - name: a default fails on its own line
    code: |
      try: exec("def f(\na=1,\nb=absent): pass")
      except NameError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 3
  - name: unpacking fails on the line of its target
    code: |
      try: exec("(a,\nb) = (\n\n'a')")
      except ValueError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 1
  - name: a field of a long f-string fails on its own line
    features: [f-string-grammar]
    code: |
      try: exec("f'''\n\n{absent}'''")
      except NameError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 3
  - name: a pattern fails on the line of its case
    features: [match]
    code: |
      try: exec("match 1:\n case 2: pass\n case len(): pass")
      except TypeError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 3
  - name: a line far below the last is counted
    code: |
      try: exec("a = 1" + "\n" * 70000 + "absent")
      except NameError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 70001
  - name: a line far above the last is counted
    code: |
      try: exec("len(" + "\n" * 300 + "1)")
      except TypeError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 1
  - name: a function's first line is that of its first decorator
    features: [decorator]
    code: |
      exec("\n@(lambda f: f)\n\ndef f(): pass")
      f.__code__.co_firstlineno
    value: 2
  - name: a lambda's first line is its own
    code: eval("(\n\nlambda:\n0)").__code__.co_firstlineno
    value: 3
  - name: a suspended generator's frame is at its yield
    features: [generator]
    code: |
      exec("def g():\n pass\n yield\n pass")
      running = g(); next(running)
      running.gi_frame.f_lineno
    value: 3
  - name: a thrown exception arises at the yield
    features: [generator]
    code: |
      exec("def g():\n pass\n yield\n pass")
      running = g(); next(running)
      try: running.throw(KeyError)
      except KeyError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 3
  - name: a class body has an entry of its own
    code: |
      try: exec("class C:\n 1 / 0")
      except ZeroDivisionError as error: entry = error.__traceback__.tb_next.tb_next
      entry.tb_frame.f_code.co_name, entry.tb_lineno
    value: "('C', 2)"
  - name: a list comprehension has no entry of its own
    features: [comprehension]
    python: ">=3.12"
    code: |
      try: [1 / a for a in [0]]
      except ZeroDivisionError as error: print(error.__traceback__.tb_next)
    stdout: None
  - name: a generator expression has an entry of its own
    features: [comprehension]
    code: |
      try: list(1 / a for a in [0])
      except ZeroDivisionError as error: print(error.__traceback__.tb_next.tb_frame.f_code.co_name)
    stdout: <genexpr>
  - name: a call with wrong arguments has no entry for the callee
    code: |
      try: (lambda: 0)(1)
      except TypeError as error: print(error.__traceback__.tb_next)
    stdout: None
  - name: a traceback can be built from a frame
    requires: [types]
    code: |
      import sys, types
      frame = sys._getframe(); entry = types.TracebackType(None, frame, 0, 77)
      entry.tb_lineno, entry.tb_frame is frame
    value: "(77, True)"
  - name: the next entry must be a traceback
    code: |
      try: 1 / 0
      except ZeroDivisionError as error: error.__traceback__.tb_next = 1
    raises: TypeError
  - name: a frame's globals and built-ins are the namespaces themselves
    code: |
      import builtins, sys
      frame = (lambda: sys._getframe())()
      frame.f_globals is globals(), frame.f_builtins is vars(builtins)
    value: "(True, True)"
  - name: a frame is one object for the whole call
    code: |
      import sys
      def f(): return sys._getframe() is (lambda: sys._getframe(1))()
      f()
    value: True
  - name: there is no frame beyond the outermost
    code: |
      import sys
      sys._getframe(10000)
    raises: ValueError
  - name: clearing a finished frame drops its variables
    code: |
      import sys
      def f(a): return sys._getframe()
      frame = f(1); frame.clear()
      dict(frame.f_locals)
    value: "{}"
