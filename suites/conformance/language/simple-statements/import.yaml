suite: the import statement
reference: https://docs.python.org/3.12/reference/simple_stmts.html#the-import-statement
cases:
  - name: a dotted import binds the top package
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      import p.m
      p.__name__, "m" in globals()
    value: ('p', False)
  - name: as binds the submodule alone
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      import p.m as x
      x.__name__, "p" in globals()
    value: ('p.m', False)
  - name: from does not bind the module
    files:
      m.py: x = 1
    code: |
      from m import (x as y,)
      y, "m" in globals(), "x" in globals()
    value: (1, False, False)
  - name: from copies the binding
    files:
      m.py: x = 1
    code: |
      import m
      from m import x
      m.x = 2
      x
    value: 1
  - name: from prefers an attribute to a submodule
    files:
      p/__init__.py: m = "attribute"
      p/m.py: ""
    code: |
      from p import m
      m
    value: "'attribute'"
  - name: a missing name is an ImportError
    files:
      m.py: ""
    code: from m import x
    raises: ImportError
  - name: the error for a missing name has the module's name and path
    files: {shelf.py: "book = 1"}
    code: |
      import shelf
      try:
          from shelf import lamp
      except ImportError as error:
          print(error.name, error.path == shelf.__file__)
    stdout: shelf True
  - name: star skips underscored names
    files:
      m.py: a = _b = 1
    code: |
      from m import *
      a, "_b" in globals()
    value: (1, False)
  - name: star follows __all__
    files:
      m.py: |
        __all__ = ["_b"]
        a = _b = 1
    code: |
      from m import *
      _b, "a" in globals()
    value: (1, False)
  - name: star loads submodules listed in __all__
    files:
      p/__init__.py: __all__ = ["m"]
      p/m.py: ""
    code: |
      from p import *
      m.__name__
    value: "'p.m'"
  - name: star is refused in a function
    code: |
      def f(): from m import *
    raises: SyntaxError
  - name: a trailing comma needs parentheses
    code: from m import a,
    raises: SyntaxError
  - name: a plain import cannot be relative
    code: import .m
    raises: SyntaxError
  - name: the modules of one statement are bound one by one
    code: |
      try: import sys, absent
      except ImportError: print(sys.__name__)
    stdout: sys
  - name: the names of one statement are bound one by one
    files:
      m.py: a = 1
    code: |
      try: from m import a, absent
      except ImportError: print(a)
    stdout: 1
  - name: an underscored name can be imported by name
    files:
      m.py: _a = 1
    code: |
      from m import _a
      _a
    value: 1
  - name: a name outside __all__ can be imported by name
    files:
      m.py: __all__ = []; a = 1
    code: |
      from m import a
      a
    value: 1
  - name: an empty __all__ exports nothing
    files:
      m.py: __all__ = []; a = 1
    code: |
      from m import *
      a
    raises: NameError
  - name: a missing name in __all__ is an AttributeError
    files:
      m.py: __all__ = ["absent"]
    code: from m import *
    raises: AttributeError
  - name: __all__ must hold strings
    files:
      m.py: __all__ = [1]
    code: from m import *
    raises: TypeError
  - name: star takes the modules that a module imported
    files:
      m.py: import sys
    code: |
      from m import *
      sys.__name__
    value: "'sys'"
  - name: star replaces existing names
    files:
      m.py: a = 1
    code: |
      a = 0
      from m import *
      a
    value: 1
  - name: star without __all__ loads no submodule
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      from p import *
      m
    raises: NameError
  - name: star is refused in a class
    code: |
      class C:
          from sys import *
    raises: SyntaxError
  - name: star takes no parentheses
    code: from sys import (*)
    raises: SyntaxError
  - name: a plain import takes no parentheses
    code: import (sys)
    raises: SyntaxError
  - name: from takes no dotted name
    code: from os import path.join
    raises: SyntaxError
  - name: as takes no dotted name
    code: import sys as a.b
    raises: SyntaxError
  - name: from asks the module's __getattr__
    features: [module-getattr]
    files:
      m.py: |
        def __getattr__(name):
            if name == "a": return 1
            raise AttributeError(name)
    code: |
      from m import a
      a
    value: 1
  - name: another error from the module's __getattr__ propagates
    features: [module-getattr]
    files:
      m.py: |
        def __getattr__(name): raise KeyError if name == "a" else AttributeError
    code: from m import a
    raises: KeyError
  - name: from falls back on sys.modules for a submodule
    files:
      p/__init__.py: ""
    code: |
      import sys, p
      sys.modules["p.made"] = sys
      from p import made
      made is sys
    value: True
  - name: a missing import inside a submodule is not hidden
    files:
      p/__init__.py: ""
      p/m.py: import absent
    code: |
      try: from p import m
      except ImportError as e: print(e.name)
    stdout: absent
  - name: a dotted import with as works inside a cycle
    files:
      p/a.py: import p.b
      p/b.py: |
        import p.a as a
        print(a.__name__)
    code: import p.a
    stdout: p.a
  - name: a private module name is mangled in a class
    files:
      _C__m.py: ""
    code: |
      class C: import __m
      C._C__m.__name__
    value: "'_C__m'"
  - name: three dots are three levels
    features: [relative-import]
    files:
      p/__init__.py: x = 1
      p/q/r/m.py: |
        from ... import x
        print(x)
    code: import p.q.r.m
    stdout: 1
  - name: the hook is given the names and the level
    code: |
      import builtins, sys
      def hook(name, globals, locals, names, level): print(name, names, level); return sys
      original, builtins.__import__ = builtins.__import__, hook
      from ..a.b import path, argv as other
      builtins.__import__ = original
    stdout: a.b ('path', 'argv') 2
