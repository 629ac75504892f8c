suite: lazy imports
reference: https://docs.python.org/3.15/reference/simple_stmts.html#lazy-imports
features: [lazy-import]
cases:
  - name: the module runs at the first use of its name
    files:
      m.py: print("m")
    code: |
      lazy import m
      print("after"); m
    stdout: |
      after
      m
  - name: an unused module is not in sys.modules
    files:
      m.py: ""
    code: |
      import sys
      lazy import m
      "m" in sys.modules
    value: False
  - name: the name becomes the module itself
    files:
      m.py: ""
    code: |
      lazy import m
      m; type(globals()["m"]).__name__
    value: "'module'"
  - name: until then the namespace holds a proxy
    code: |
      import types
      lazy import absent
      type(globals()["absent"]) is types.LazyImportType
    value: True
  - name: resolve on a proxy imports
    files:
      m.py: x = 1
    code: |
      lazy from m import x
      globals()["x"].resolve()
    value: 1
  - name: use in a function imports
    files:
      m.py: x = 1
    code: |
      lazy import m
      def f(): return m.x
      f()
    value: 1
  - name: use in a class body imports
    files:
      m.py: x = 1
    code: |
      lazy from m import x
      class C: y = x
      C.__dict__["y"]
    value: 1
  - name: use in eval imports
    files:
      m.py: x = 1
    code: |
      lazy from m import x
      eval("x")
    value: 1
  - name: reading it as an attribute of the module imports
    files:
      a.py: lazy from b import x
      b.py: print("b"); x = 1
    code: |
      import a
      print("after"); a.x
    stdout: |
      after
      b
    value: 1
  - name: an eager import of a lazy name gets the value
    files:
      a.py: lazy from b import x
      b.py: x = 1
    code: |
      from a import x
      globals()["x"]
    value: 1
  - name: dir does not import
    files:
      a.py: lazy import absent
    code: |
      import a
      "absent" in dir(a)
    value: True
  - name: as renames the module
    files:
      m.py: ""
    code: |
      lazy import m as n
      n.__name__, "m" in globals()
    value: ('m', False)
  - name: each module of one statement is separate
    files:
      a.py: print("a")
      b.py: print("b")
    code: |
      lazy import a, b
      b
    stdout: b
  - name: using one name leaves the others lazy
    files:
      m.py: x = y = 1
    code: |
      import types
      lazy from m import x, y
      x; type(globals()["y"]) is types.LazyImportType
    value: True
  - name: a name is read from its module at first use
    files:
      m.py: x = 1
    code: |
      lazy from m import x
      import m
      m.x = 2
      x
    value: 2
  - name: a name that was used no longer follows its module
    files:
      m.py: x = 1
    code: |
      lazy from m import x
      x
      import m
      m.x = 2
      x
    value: 1
  - name: a missing module fails at the use
    code: |
      lazy import absent
      print("after"); absent
    stdout: after
    raises: ModuleNotFoundError
  - name: a missing name fails at the use
    files:
      m.py: ""
    code: |
      lazy from m import absent
      print("after"); absent
    stdout: after
    raises: ImportError
  - name: a module's exception is raised at the use
    files:
      m.py: raise KeyError
    code: |
      lazy import m
      try: m
      except KeyError: print("caught")
    stdout: caught
  - name: a module's syntax error is raised at the use
    files:
      m.py: 1 +
    code: |
      lazy import m
      print("after"); m
    stdout: after
    raises: SyntaxError
  - name: a failed import is tried again at the next use
    files:
      m.py: print("m"); raise KeyError
    code: |
      lazy import m
      for attempt in 1, 2:
          try: m
          except KeyError: pass
    stdout: |
      m
      m
  - name: rebinding the name never imports
    code: |
      lazy import absent
      absent = 1
      absent
    value: 1
  - name: deleting the name never imports
    code: |
      lazy import absent
      del absent
      "absent" in globals()
    value: False
  - name: sys.path is read at the use
    files:
      later/m.py: x = 1
    code: |
      import sys
      lazy import m
      sys.path.append("later")
      m.x
    value: 1
  - name: an eager import afterwards gives the same module
    files:
      m.py: print("once")
    code: |
      lazy import m as first
      import m as second
      first is second
    stdout: once
    value: True
  - name: a dotted import binds the top package
    files:
      p/__init__.py: print("p")
      p/m.py: x = 1
    code: |
      lazy import p.m
      print("after"); p.m.x
    stdout: |
      after
      p
    value: 1
  - name: a dotted import with as binds the submodule
    files:
      p/m.py: ""
    code: |
      lazy import p.m as n
      n.__name__
    value: "'p.m'"
  - name: two submodules of one package are both reachable
    files:
      p/a.py: ""
      p/b.py: ""
    code: |
      lazy import p.a
      lazy import p.b
      p.a.__name__, p.b.__name__
    value: ('p.a', 'p.b')
  - name: from finds a submodule
    files:
      p/m.py: ""
    code: |
      lazy from p import m
      m.__name__
    value: "'p.m'"
  - name: a relative import can be lazy
    features: [relative-import]
    files:
      p/a.py: lazy from .b import x
      p/b.py: print("b"); x = 1
    code: |
      import p.a
      print("after"); p.a.x
    stdout: |
      after
      b
    value: 1
  - name: laziness breaks a cycle
    files:
      a.py: |
        lazy from b import y
        x = 1
        def f(): return y
      b.py: |
        from a import x
        y = x + 1
    code: |
      import a
      a.f()
    value: 2
  - name: names that only refer to each other fail
    files:
      a.py: lazy from b import x
      b.py: lazy from a import x
    code: |
      import a
      try: a.x
      except ImportError: print("refused")
    stdout: refused
  - name: the imports of a lazy module are eager
    files:
      a.py: import b
      b.py: print("b")
    code: |
      lazy import a
      a
    stdout: b
  - name: it may stand under if
    code: |
      if True:
          lazy import absent
      print("after")
    stdout: after
  - name: it is refused in a function
    code: |
      def f():
          lazy import sys
    raises: SyntaxError
  - name: it is refused in a class
    code: |
      class C:
          lazy import sys
    raises: SyntaxError
  - name: it is refused in try
    code: |
      try:
          lazy import sys
      finally: pass
    raises: SyntaxError
  - name: it is refused in a handler
    code: |
      try: pass
      except ImportError:
          lazy from sys import path
    raises: SyntaxError
  - name: it is refused in finally
    code: |
      try: pass
      finally:
          lazy import sys
    raises: SyntaxError
  - name: a star import cannot be lazy
    code: lazy from sys import *
    raises: SyntaxError
  - name: a future statement cannot be lazy
    code: lazy from __future__ import annotations
    raises: SyntaxError
  - name: lazy is still a name
    files:
      lazy.py: lazy = 1
    code: |
      import lazy
      lazy = lazy.lazy
      lazy
    value: 1
  - name: a module listed in __lazy_modules__ is lazy
    files:
      a.py: print("a")
      b.py: print("b")
    code: |
      __lazy_modules__ = ["a"]
      import a
      import b
    stdout: b
  - name: for from, __lazy_modules__ lists the module
    files:
      m.py: print("m"); x = 1
    code: |
      __lazy_modules__ = ["m"]
      from m import x
      print("after"); x
    stdout: |
      after
      m
  - name: __lazy_modules__ may be any container
    code: |
      class Everything:
          def __contains__(self, name): print(name); return True
      __lazy_modules__ = Everything()
      import absent
    stdout: absent
  - name: __lazy_modules__ holds absolute names
    files:
      p/a.py: |
        __lazy_modules__ = ["p.absent"]
        from .absent import x
    code: |
      import p.a
      print("after")
    stdout: after
  - name: __lazy_modules__ does not reach into a function
    code: |
      __lazy_modules__ = ["absent"]
      def f(): import absent
      f()
    raises: ModuleNotFoundError
  - name: __lazy_modules__ does not reach into try
    code: |
      __lazy_modules__ = ["absent"]
      try: import absent
      except ImportError: print("eager")
    stdout: eager
  - name: __lazy_modules__ does not reach into a class
    code: |
      __lazy_modules__ = ["absent"]
      class C: import absent
    raises: ModuleNotFoundError
  - name: __lazy_modules__ leaves a star import eager
    code: |
      __lazy_modules__ = ["absent"]
      from absent import *
    raises: ModuleNotFoundError
  - name: the mode all makes plain imports lazy
    reference: https://peps.python.org/pep-0810/
    code: |
      import sys
      print(sys.get_lazy_imports()); sys.set_lazy_imports("all")
      import absent
      print(sys.get_lazy_imports()); sys.set_lazy_imports("normal")
    stdout: |
      normal
      all
  - name: an unknown mode is refused
    reference: https://peps.python.org/pep-0810/
    code: |
      import sys
      sys.set_lazy_imports("some")
    raises: ValueError
  - name: a filter is told the importer, the module and the names
    reference: https://peps.python.org/pep-0810/
    code: |
      import sys
      sys.set_lazy_imports_filter(lambda *arguments: print(arguments) or True)
      lazy from absent import x
      sys.set_lazy_imports_filter(None)
    stdout: ('__main__', 'absent', ('x',))
  - name: a filter can make an import eager
    reference: https://peps.python.org/pep-0810/
    code: |
      import sys
      sys.set_lazy_imports_filter(lambda *arguments: False)
      lazy import absent
    raises: ModuleNotFoundError
  - name: sys.lazy_modules holds what is not loaded yet
    reference: https://peps.python.org/pep-0810/
    files:
      m.py: ""
    code: |
      import sys
      lazy import m
      print("m" in sys.lazy_modules); m; print("m" in sys.lazy_modules)
    stdout: |
      True
      False
  - name: the statement calls __lazy_import__
    reference: https://peps.python.org/pep-0810/
    code: |
      import builtins
      builtins.__lazy_import__ = lambda name, *rest: name.upper()
      lazy import absent
      absent
    value: "'ABSENT'"
