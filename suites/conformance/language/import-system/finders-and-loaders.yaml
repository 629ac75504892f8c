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
  - name: a loader with only load_module is not used
    python: ">=3.15"
    requires: [importlib.machinery]
    code: |
      import sys
      from importlib.machinery import ModuleSpec
      class Old:
          def find_spec(self, name, path, target=None): return ModuleSpec(name, self)
          def load_module(self, name): print("loaded")
      sys.meta_path.insert(0, Old())
      try: import absent
      except (AttributeError, ImportError): print("refused")
    stdout: refused
  - name: a finder gets the parent's path for a submodule
    files:
      p/__init__.py: ""
      p/m.py: ""
    code: |
      import sys, p
      class Finder:
          def find_spec(self, name, path, target=None): print(name, path is p.__path__)
      sys.meta_path.insert(0, Finder())
      import p.m
    stdout: p.m True
  - name: finders are not asked about a cached module
    files:
      m.py: ""
    code: |
      import sys, m
      class Finder:
          def find_spec(self, *a): print("asked")
      sys.meta_path.insert(0, Finder())
      import m
    stdout: ""
  - name: a finder at the end is asked only about what is missing
    files:
      m.py: ""
    code: |
      import sys
      class Finder:
          def find_spec(self, name, *rest): print(name)
      sys.meta_path.append(Finder())
      import m, absent
    stdout: absent
    raises: ModuleNotFoundError
  - name: create_module may supply the object
    requires: [importlib.machinery]
    code: |
      import sys
      from importlib.machinery import ModuleSpec
      class Loader:
          def find_spec(self, name, *rest): return ModuleSpec(name, self)
          def create_module(self, spec): return self
          def exec_module(self, module): print(sys.modules["made"] is self, module.__name__)
      sys.meta_path.insert(0, Loader())
      import made
    stdout: True made
  - name: a loader's failure removes the module from the cache
    requires: [importlib.machinery]
    code: |
      import sys
      from importlib.machinery import ModuleSpec
      class Loader:
          def find_spec(self, name, *rest): return ModuleSpec(name, self)
          def create_module(self, spec): pass
          def exec_module(self, module): raise KeyError
      sys.meta_path.insert(0, Loader())
      try: import made
      except KeyError: print("made" in sys.modules)
    stdout: False
  - name: an entry that no hook takes is cached as None
    files:
      m.py: ""
    code: |
      import sys
      sys.path.insert(0, "nowhere")
      import m
      [finder for entry, finder in sys.path_importer_cache.items() if entry.endswith("nowhere")]
    value: "[None]"
