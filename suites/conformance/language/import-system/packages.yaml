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
