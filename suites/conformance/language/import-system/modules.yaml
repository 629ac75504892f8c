suite: finding and loading modules
reference: https://docs.python.org/3.12/reference/import.html#loading
cases:
  - name: the body runs only once
    files:
      m.py: print("body")
    code: |
      import m
      import m
    stdout: body
  - name: a module has its own globals
    files:
      m.py: |
        x = 1
        def f(): return x
    code: |
      from m import f
      x = 2
      f()
    value: 1
  - name: a missing module is reported
    code: import no_such_module
    raises: ModuleNotFoundError
  - name: a module's exception reaches the importer
    files:
      m.py: 1 / 0
    code: import m
    raises: ZeroDivisionError
  - name: a module's syntax error reaches the importer
    files:
      m.py: def
    code: import m
    raises: SyntaxError
  - name: a failed module leaves the cache
    requires: [sys]
    files:
      m.py: |
        import other
        1 / 0
      other.py: ""
    code: |
      import sys
      try: import m
      except ZeroDivisionError: print("m" in sys.modules, "other" in sys.modules)
    stdout: False True
  - name: a module is cached before it runs
    requires: [sys]
    files:
      m.py: |
        import sys
        print("m" in sys.modules)
    code: import m
    stdout: True
  - name: the cache is consulted first
    requires: [sys]
    code: import sys; sys.modules["m"] = 1; import m; m
    value: 1
  - name: None in the cache blocks the import
    requires: [sys]
    files:
      m.py: ""
    code: import sys; sys.modules["m"] = None; import m
    raises: ModuleNotFoundError
  - name: removing the cache entry makes a new module
    requires: [sys]
    files:
      m.py: ""
    code: |
      import sys, m as first
      del sys.modules["m"]
      import m
      m is first
    value: False
  - name: a module can replace itself
    requires: [sys]
    files:
      m.py: |
        import sys
        sys.modules[__name__] = 42
    code: |
      import m
      m
    value: 42
  - name: a cycle sees the partly run module
    files:
      a.py: |
        early = 1
        import b
        late = 2
      b.py: |
        import a
        print(hasattr(a, "early"), hasattr(a, "late"))
    code: import a
    stdout: True False
  - name: a cycle cannot import a later name
    files:
      a.py: |
        import b
        late = 2
      b.py: from a import late
    code: import a
    raises: ImportError
  - name: a top-level module has a spec without a parent
    files:
      m.py: ""
    code: |
      import m
      m.__name__, m.__spec__.name, m.__spec__.parent
    value: ('m', 'm', '')
  - name: sys.path is searched in order
    requires: [sys]
    files:
      one/m.py: print("one")
      two/m.py: print("two")
    code: import sys; sys.path[:0] = ["two", "one"]; import m
    stdout: two
  - name: the script is named __main__
    code: __name__
    value: "'__main__'"
