suite: importlib is the import system
reference: https://docs.python.org/3.12/library/importlib.html
cases:
  - name: a specification keeps its identity when importlib is imported
    requires: [importlib]
    files:
      early.py: ""
    code: |
      import early
      spec, loader = early.__spec__, early.__loader__
      names = type(spec).__name__, type(loader).__name__
      from importlib.machinery import ModuleSpec, SourceFileLoader
      print(*names, early.__spec__ is spec, early.__loader__ is loader, spec.loader is loader)
      print(type(spec) is ModuleSpec, type(loader) is SourceFileLoader)
    stdout: |
      ModuleSpec SourceFileLoader True True True
      True True
  - name: the specification of a module that was forgotten is one of importlib's
    requires: [importlib, sys]
    files:
      early.py: ""
    code: |
      import early, sys
      del sys.modules["early"]
      import importlib.abc, importlib.machinery
      print(isinstance(early.__spec__, importlib.machinery.ModuleSpec))
      print(isinstance(early.__loader__, importlib.abc.SourceLoader))
    stdout: |
      True
      True
  - name: the class of a specification makes more of them
    requires: [importlib, sys]
    code: |
      import sys
      kind = type(sys.__spec__)
      made = kind("made", None)
      print(made, isinstance(made, kind), kind.__module__)
    stdout: |
      ModuleSpec(name='made', loader=None) True _frozen_importlib
  - name: a specification has a text and an equality before importlib is imported
    python: ">=3.9"
    requires: [importlib, sys]
    code: |
      import sys
      print(sys.__spec__ == sys.__spec__, sys.__spec__ != sys.__loader__)
      print(sys.__spec__)
    stdout: |
      True True
      ModuleSpec(name='sys', loader=<class '_frozen_importlib.BuiltinImporter'>, origin='built-in')
  - name: a saved sys.meta_path can be put back
    requires: [importlib, sys]
    files:
      late.py: x = 1
    code: |
      import sys
      saved = sys.meta_path[:]
      from importlib.machinery import PathFinder
      sys.meta_path[:] = saved
      import late
      late.x, PathFinder in saved, isinstance(saved[saved.index(PathFinder)], type)
    value: "(1, True, True)"
  - name: a finder that is changed through sys.meta_path is used
    requires: [importlib, sys]
    files:
      late.py: ""
    code: |
      import sys
      [finder] = [each for each in sys.meta_path if getattr(each, "__name__", "") == "PathFinder"]
      finder.find_spec = lambda name, *rest: print("asked for", name)
      try: import late
      except ImportError: print("absent")
    stdout: |
      asked for late
      absent
  - name: a loader that is changed through a module's is used
    requires: [importlib]
    files:
      early.py: ""
      late.py: x = 1
    code: |
      import early
      type(early.__loader__).exec_module = lambda self, module: setattr(module, "x", 2)
      import late
      late.x
    value: 2
  - name: source_to_code can be replaced
    requires: [importlib]
    files:
      late.py: x = "written"
    code: |
      from importlib.machinery import SourceFileLoader
      def translate(self, data, path, *rest): return compile("x = 'translated'", path, "exec")
      SourceFileLoader.source_to_code = translate
      import late
      late.x
    value: "'translated'"
  - name: get_data can be replaced
    requires: [importlib]
    files:
      late.py: x = "written"
    code: |
      from importlib.machinery import SourceFileLoader
      read = SourceFileLoader.get_data
      SourceFileLoader.get_data = lambda self, path: read(self, path).replace(b"written", b"read")
      import late
      late.x
    value: "'read'"
  - name: the methods of one loader can be replaced
    requires: [importlib]
    files:
      late.py: x = 1
    code: |
      import importlib.util
      spec = importlib.util.find_spec("late")
      spec.loader.source_to_code = lambda data, path, *rest: compile(data + b" + 1", path, "exec")
      module = importlib.util.module_from_spec(spec)
      spec.loader.exec_module(module)
      module.x
    value: 2
  - name: a package that adds a finder has its submodules found by it
    requires: [importlib, sys]
    files:
      package/__init__.py: |
        import sys
        class Finder:
            def find_spec(self, name, path, target=None):
                if name.startswith("package"): print("asked for", name)
        sys.meta_path.insert(0, Finder())
      package/inner.py: print("ran")
    code: |
      import package.inner
    stdout: |
      asked for package.inner
      ran
  - name: a module that imports importlib is finished like any other
    python: ">=3.8"
    requires: [importlib]
    files:
      package/__init__.py: ""
      package/inner.py: |
        import importlib.machinery
        print(type(__spec__) is importlib.machinery.ModuleSpec)
        import package.other
      package/other.py: |
        try: from package.inner import missing
        except ImportError as error: print("partially initialized" in str(error))
    code: |
      import package.inner
      try: from package.inner import missing
      except ImportError as error: print("partially initialized" in str(error))
    stdout: |
      True
      True
      False
