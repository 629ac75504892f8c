suite: finders and loaders
reference: https://docs.python.org/3.12/reference/import.html#the-meta-path
cases:
  - name: a finder is asked with the name and no path
    requires: [sys]
    code: |
      import sys
      class Finder:
          def find_spec(self, name, path, target=None): print(name, path)
      sys.meta_path.insert(0, Finder())
      try: import absent
      except ImportError: pass
    stdout: absent None
  - name: a finder's exception ends the search
    requires: [sys]
    files:
      m.py: ""
    code: |
      import sys
      class Finder:
          def find_spec(self, name, path, target=None): raise KeyError
      sys.meta_path.insert(0, Finder())
      import m
    raises: KeyError
  - name: a loader fills the module
    requires: [importlib, sys]
    code: |
      import sys
      from importlib.machinery import ModuleSpec
      class Importer:
          def find_spec(self, name, path, target=None): return ModuleSpec(name, self)
          def create_module(self, spec): return None
          def exec_module(self, module): module.x = 1
      sys.meta_path.append(Importer())
      import virtual
      virtual.x
    value: 1
  - name: the statement calls __import__
    requires: [builtins]
    code: |
      import builtins
      builtins.__import__ = lambda name, *rest: name.upper()
      import anything
      anything
    value: "'ANYTHING'"
  - name: modules imported before importlib have its specifications and loaders
    requires: [importlib]
    files:
      early.py: x = 1
    code: |
      import early
      source = early.__loader__.get_source("early")
      from importlib.machinery import ModuleSpec, SourceFileLoader
      source, type(early.__spec__) is ModuleSpec, type(early.__loader__) is SourceFileLoader
    value: ('x = 1', True, True)
  - name: a path hook is offered each new entry of sys.path
    requires: [importlib, sys]
    code: |
      import sys
      def hook(entry):
          if entry == "marker": print("offered")
          raise ImportError
      sys.path_hooks.insert(0, hook)
      sys.path.append("marker")
      try: import absent
      except ImportError: print(sys.path_importer_cache["marker"])
    stdout: |
      offered
      None
