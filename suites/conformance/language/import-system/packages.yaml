suite: packages
reference: https://docs.python.org/3.12/reference/import.html#packages
cases:
  - name: parents run before the submodule
    files:
      p/__init__.py: print(__name__)
      p/m.py: print(__name__)
    code: import p.m
    stdout: |
      p
      p.m
  - name: submodules are not imported unasked
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      import p
      hasattr(p, "m")
    value: False
  - name: only a package has a path
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      import p.m
      hasattr(p, "__path__"), hasattr(p.m, "__path__")
    value: (True, False)
  - name: a plain module has no submodules
    files:
      m.py: x = 1
    code: |
      try: import m.x
      except ImportError: print("not found")
    stdout: not found
  - name: a package wins over a module
    files:
      p/__init__.py: print("package")
      p.py: print("module")
    code: import p
    stdout: package
  - name: a folder is a namespace package
    features: [namespace-package]
    files:
      p/m.py: x = 1
    code: |
      import p.m
      p.m.x
    value: 1
  - name: a module wins over a namespace package
    features: [namespace-package]
    files:
      p/m.py: ""
      p.py: print("module")
    code: import p
    stdout: module
  - name: a namespace package spans path entries
    features: [namespace-package]
    requires: [sys]
    files:
      one/p/a.py: print("a")
      two/p/b.py: print("b")
    code: import sys; sys.path += ["one", "two"]; import p.a, p.b
    stdout: |
      a
      b
  - name: __path__ directs the search for submodules
    files:
      p/__init__.py: __path__ = ["elsewhere"]
      elsewhere/m.py: print(__name__)
    code: import p.m
    stdout: p.m
  - name: importing from a submodule binds it in the package
    files:
      p/__init__.py: from .m import x
      p/m.py: x = 1
    code: |
      import p
      p.m.x
    value: 1
  - name: one dot is the current package
    features: [relative-import]
    files:
      p/__init__.py: ""
      p/a.py: from . import b
      p/b.py: print(__name__)
    code: import p.a
    stdout: p.b
  - name: two dots are the parent package
    features: [relative-import]
    files:
      p/__init__.py: x = 1
      p/q/__init__.py: from .. import x
    code: |
      import p.q
      p.q.x
    value: 1
  - name: dots cannot pass the top package
    features: [relative-import]
    python: ">=3.9"
    files:
      p/__init__.py: from .. import x
    code: import p
    raises: ImportError
  - name: a top-level module has no relative imports
    features: [relative-import]
    files:
      m.py: from . import x
    code: import m
    raises: ImportError
  - name: a plain import never finds a sibling
    files:
      p/__init__.py: import sibling
      p/sibling.py: ""
    code: |
      try: import p
      except ImportError: print("not found")
    stdout: not found
  - name: a failing parent stops the submodule
    files:
      p/__init__.py: raise KeyError
      p/m.py: print("m")
    code: import p.m
    stdout: ""
    raises: KeyError
  - name: a failing submodule leaves its parent without the attribute
    files:
      p/__init__.py: ""
      p/m.py: raise KeyError
    code: |
      import sys
      try: import p.m
      except KeyError: print(hasattr(sys.modules["p"], "m"))
    stdout: False
  - name: a submodule replaces an attribute of its name
    files:
      p/__init__.py: m = 1
      p/m.py: ""
    code: |
      import p.m
      p.m.__name__
    value: "'p.m'"
  - name: a cached submodule is not bound again
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      import p.m
      p.m = 1
      import p.m
      p.m
    value: 1
  - name: a submodule is bound only once it has run
    files:
      p/__init__.py: ""
      p/m.py: |
        import p
        print(hasattr(p, "m"))
    code: import p.m
    stdout: False
  - name: a package is its own parent package
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      import p.m
      p.__spec__.parent, p.m.__spec__.parent
    value: ('p', 'p')
  - name: one dot in __init__ is the package itself
    features: [relative-import]
    files:
      p/__init__.py: ""
      p/q/__init__.py: from . import m
      p/q/m.py: ""
    code: |
      import p.q
      p.q.m.__name__
    value: "'p.q.m'"
  - name: a relative import in a function uses the function's module
    features: [relative-import]
    files:
      p/a.py: |
        def f():
            from .b import x
            return x
      p/b.py: x = 1
    code: |
      from p.a import f
      f()
    value: 1
  - name: siblings may import each other by a relative import
    features: [relative-import]
    files:
      p/a.py: from . import b
      p/b.py: from . import a
    code: |
      import p.a
      p.a.b.a is p.a
    value: True
  - name: a later regular package wins over an earlier namespace package
    features: [namespace-package]
    files:
      first/p/m.py: ""
      second/p/__init__.py: x = 1
    code: |
      import sys
      sys.path[:0] = ["first", "second"]
      import p
      p.x
    value: 1
  - name: a regular package does not span path entries
    files:
      first/p/__init__.py: ""
      second/p/m.py: ""
    code: |
      import sys
      sys.path[:0] = ["first", "second"]
      import p.m
    raises: ModuleNotFoundError
  - name: a namespace package follows later changes to sys.path
    requires: [importlib]
    features: [namespace-package]
    files:
      p/a.py: ""
      later/p/b.py: ""
    code: |
      import sys
      import p.a
      sys.path.append("later")
      import p.b
      p.b.__name__
    value: "'p.b'"
  - name: a namespace package has no origin
    features: [namespace-package]
    files:
      p/m.py: ""
    code: |
      import p
      p.__spec__.origin
    value: None
  - name: setting __path__ makes a module a package
    files:
      m.py: __path__ = ["elsewhere"]
      elsewhere/inner.py: x = 1
    code: |
      import m.inner
      m.inner.x
    value: 1
