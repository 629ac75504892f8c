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
