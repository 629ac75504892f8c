suite: warnings about leaving finally
reference: https://peps.python.org/pep-0765/
requires: [warnings]
features: [finally-warning]
cases:
  - name: return warns
    level: cpython
    code: |
      import warnings
      source = """
      def f():
          try: pass
          finally: return
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: "{'SyntaxWarning'}"
  - name: break warns
    level: cpython
    code: |
      import warnings
      source = """
      for x in y:
          try: pass
          finally: break
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: "{'SyntaxWarning'}"
  - name: continue warns
    level: cpython
    code: |
      import warnings
      source = """
      while x:
          try: pass
          finally: continue
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: "{'SyntaxWarning'}"
  - name: a break that stays inside finally does not warn
    level: cpython
    code: |
      import warnings
      source = """
      try: pass
      finally:
          for x in y: break
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: set()
  - name: a return in a function inside finally does not warn
    level: cpython
    code: |
      import warnings
      source = """
      try: pass
      finally:
          def f(): return
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: set()
  - name: a return in a handler does not warn
    level: cpython
    code: |
      import warnings
      source = """
      def f():
          try: pass
          except E: return
          finally: pass
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: set()
  - name: a return in an inner try inside finally warns
    level: cpython
    code: |
      import warnings
      source = """
      def f():
          try: pass
          finally:
              try: return
              except E: pass
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: "{'SyntaxWarning'}"
  - name: finally after except* warns too
    level: cpython
    code: |
      import warnings
      source = """
      def f():
          try: pass
          except* E: pass
          finally: return
      """
      with warnings.catch_warnings(record=True, action="always") as seen: compile(source, "", "exec")
      {w.category.__name__ for w in seen}
    value: "{'SyntaxWarning'}"
  - name: as an error the warning is a SyntaxError
    level: cpython
    code: |
      import warnings
      warnings.simplefilter("error")
      compile("def f():\n try: pass\n finally: return", "", "exec")
    raises: SyntaxError
