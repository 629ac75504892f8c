suite: module objects
reference: https://docs.python.org/3.12/library/types.html#types.ModuleType
cases:
  - name: a new module has five attributes
    code: |
      import sys
      sorted(vars(type(sys)("m")))
    value: "['__doc__', '__loader__', '__name__', '__package__', '__spec__']"
  - name: the second argument is the docstring
    code: |
      import sys
      type(sys)("m", "text").__doc__
    value: "'text'"
  - name: the name must be text
    code: |
      import sys
      type(sys)(1)
    raises: TypeError
  - name: repr of a bare module shows its name
    code: |
      import sys
      type(sys)("m")
    value: "<module 'm'>"
  - name: repr shows the file
    code: |
      import sys
      m = type(sys)("m"); m.__file__ = "f.py"
      m
    value: "<module 'm' from 'f.py'>"
  - name: repr of a module without a name has a question mark
    code: |
      import sys
      m = type(sys)("m"); del m.__name__
      m
    value: "<module '?'>"
  - name: repr of a built-in module says so
    code: |
      import sys
      sys
    value: "<module 'sys' (built-in)>"
  - name: its dict cannot be replaced
    code: |
      import sys
      type(sys)("m").__dict__ = {}
    raises: AttributeError
  - name: dir lists only its dict
    code: |
      import sys
      m = type(sys)("m"); vars(m).clear(); m.a = 1
      dir(m)
    value: "['a']"
  - name: a module without a name still reports a missing attribute
    code: |
      import sys
      type(sys).__new__(type(sys)).a
    raises: AttributeError
  - name: a subclass's property beats the module's global
    features: [descriptor]
    code: |
      import sys
      class M(type(sys)): a = property(lambda self: "property")
      m = M("m"); vars(m)["a"] = "global"
      m.a
    value: "'property'"
  - name: its own __getattr__ comes before its class's
    features: [module-getattr]
    code: |
      import sys
      class M(type(sys)):
          def __getattr__(self, name): return "class"
      m = M("m"); m.__getattr__ = lambda name: "module"
      m.a
    value: "'module'"
  - name: a __call__ among its globals does not make it callable
    code: |
      import sys
      m = type(sys)("m"); m.__call__ = len
      m("")
    raises: TypeError
  - name: its annotations start as an empty dict that is kept
    python: ">=3.10"
    code: |
      import sys
      m = type(sys)("m"); m.__annotations__["a"] = 1
      m.__annotations__
    value: "{'a': 1}"
