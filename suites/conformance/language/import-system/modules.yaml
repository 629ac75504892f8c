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
  - name: a module has no __cached__
    python: ">=3.15"
    files:
      m.py: ""
    code: |
      import m
      hasattr(m, "__cached__")
    value: False
  - name: a module has its docstring, file and an empty package
    files:
      m.py: |
        "text"
    code: |
      import m
      m.__doc__, m.__file__.endswith("m.py"), m.__spec__.origin == m.__file__
    value: ('text', True, True)
  - name: a missing module's error holds its name
    code: |
      try: import absent.inner
      except ImportError as e: print(e.name)
    stdout: absent
  - name: a module imported by a failed one stays cached
    files:
      a.py: |
        import b
        raise KeyError
      b.py: ""
    code: |
      import sys
      try: import a
      except KeyError: print("a" in sys.modules, "b" in sys.modules)
    stdout: False True
  - name: a failed module runs again at the next import
    files:
      m.py: print("run"); raise KeyError
    code: |
      for attempt in 1, 2:
          try: import m
          except KeyError: pass
    stdout: |
      run
      run
  - name: names of modules are case-sensitive
    files:
      m.py: ""
    code: import M
    raises: ModuleNotFoundError
  - name: an empty file is a module
    files:
      m.py: ""
    code: |
      import m
      [name for name in vars(m) if not name.startswith("__")]
    value: "[]"
  - name: a function outlives its module's cache entry
    files:
      m.py: |
        x = 1
        def f(): return x
    code: |
      import sys
      from m import f
      del sys.modules["m"]; f()
    value: 1
  - name: a built-in module wins over a file
    files:
      sys.py: impostor = True
    code: |
      import sys
      del sys.modules["sys"]
      import sys as again
      hasattr(again, "impostor")
    value: False
  - name: reload runs the body in the same namespace
    requires: [importlib]
    files:
      m.py: runs = globals().get("runs", 0) + 1
    code: |
      import importlib, m
      importlib.reload(m) is m, m.runs
    value: (True, 2)
  - name: a failed reload leaves the module cached
    requires: [importlib]
    files:
      m.py: |
        if "ran" in globals(): raise KeyError
        ran = True
    code: |
      import importlib, sys, m
      try: importlib.reload(m)
      except KeyError: print(sys.modules["m"] is m)
    stdout: True
  - name: a missing folder on sys.path is passed over
    files:
      m.py: x = 1
    code: |
      import sys
      sys.path.insert(0, "absent")
      import m
      m.x
    value: 1
