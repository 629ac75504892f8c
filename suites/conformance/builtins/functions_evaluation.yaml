suite: compile, eval, exec and __import__
reference: https://docs.python.org/3.12/library/functions.html#eval
cases:
  - name: eval strips leading blanks
    code: eval(" \t1")
    value: 1
  - name: eval accepts bytes
    code: eval(b"1 + 1")
    value: 2
  - name: eval refuses a statement
    code: eval("x = 1")
    raises: SyntaxError
  - name: eval prefers locals to globals
    code: 'eval("x", {"x": 1}, {"x": 2})'
    value: 2
  - name: eval sees the caller's locals
    code: |
      def f(x): return eval("x")
      f(1)
    value: 1
  - name: eval does not see enclosing scopes
    code: |
      def f(x): return (lambda: eval("x"))()
      f(1)
    raises: NameError
  - name: eval inserts __builtins__
    level: cpython
    code: |
      names = {}
      eval("1", names)
      list(names)
    value: "['__builtins__']"
  - name: eval honours empty builtins
    level: cpython
    code: 'eval("len", {"__builtins__": {}})'
    raises: NameError
  - name: locals may be any mapping
    code: |
      class A:
          def __getitem__(self, name): return name
      eval("x", {}, A())
    value: "'x'"
  - name: globals must be a dict
    code: eval("1", [])
    raises: TypeError
  - name: eval of module code gives None
    code: eval(compile("1", "file", "exec"))
    value: None
  - name: exec binds in the locals
    code: |
      names = {}
      exec("x = 1", {}, names)
      names
    value: "{'x': 1}"
  - name: exec honours a global declaration
    code: |
      names = {}
      exec("global x\nx = 1", names, {})
      names["x"]
    value: 1
  - name: functions made by exec skip its locals
    code: 'exec("x = 1\n(lambda: x)()", {}, {})'
    raises: NameError
  - name: exec cannot rebind a function's local
    code: |
      def f(x):
          exec("x = 2")
          return x
      f(1)
    value: 1
  - name: compile records the file name
    code: compile("1", "file", "eval").co_filename
    value: "'file'"
  - name: compile refuses an unknown mode
    code: compile("1", "file", "other")
    raises: ValueError
  - name: compile accepts CRLF
    code: |
      names = {}
      exec(compile("x = 1\r\nx += 1\r\n", "file", "exec"), names)
      names["x"]
    value: 2
  - name: compile reads a coding declaration in bytes
    code: |-
      ord(eval(compile(b"# coding: latin-1\n'\xe9'", "file", "eval")))
    value: 233
  - name: optimisation removes assertions
    code: exec(compile("assert False", "file", "exec", optimize=1))
    value: None
  - name: optimisation level 2 removes docstrings
    code: |
      exec(compile("def f(): 'text'", "file", "exec", optimize=2))
      f.__doc__
    value: None
  - name: __import__ returns the module
    files:
      sample.py: |
        answer = 1
    code: __import__("sample").answer
    value: 1
  - name: __import__ reports a missing module
    code: __import__("no_such_module")
    raises: ModuleNotFoundError
  - name: eval takes its namespaces by keyword
    python: ">=3.13"
    code: |
      eval("a + b", globals={"a": 1}, locals={"b": 2})
    value: 3
  - name: exec takes its namespaces by keyword
    python: ">=3.13"
    code: names = {}; exec("a = 1", globals={}, locals=names); names
    value: "{'a': 1}"
  - name: locals alone leave the caller's globals
    python: ">=3.13"
    code: |
      a = 1
      eval("a + b", locals={"b": 2})
    value: 3
  - name: the source is not a keyword
    code: eval(source="1")
    raises: TypeError
  - name: compile takes the module's name for warning filters
    python: ">=3.15"
    requires: [warnings]
    code: |
      import warnings
      warnings.filterwarnings("error", module="chosen")
      compile(r"'\q'", "file", "eval", module="chosen")
    raises: SyntaxError
  - name: optimisation does not hide a misplaced await
    python: ">=3.14"
    code: |
      compile("def f(): assert await x", "", "exec", optimize=1)
    raises: SyntaxError
  - name: optimisation does not hide an assignment to __debug__
    python: ">=3.14"
    code: compile("assert (__debug__ := 1)", "", "exec", optimize=1)
    raises: SyntaxError
  - name: eval allows newlines around the expression
    code: eval("\n1\n\n")
    value: 1
  - name: eval refuses empty text
    code: eval("")
    raises: SyntaxError
  - name: eval refuses two lines of expressions
    code: eval("1\n2")
    raises: SyntaxError
  - name: eval takes a bare tuple
    code: eval("1, 2,")
    value: "(1, 2)"
  - name: eval refuses a bare starred tuple
    code: eval("*'a', 2")
    raises: SyntaxError
  - name: eval refuses yield
    code: eval("(yield)")
    raises: SyntaxError
  - name: eval takes a buffer
    features: [memoryview]
    code: eval(memoryview(b"1 + 1"))
    value: 2
  - name: eval refuses a number as source
    code: eval(1)
    raises: TypeError
  - name: eval with only globals does not see the caller's locals
    code: |
      def f(a): return eval("a", {})
      f(1)
    raises: NameError
  - name: eval binds an assignment expression in its locals
    features: [walrus]
    code: |
      space = {}; eval("(a := 1)", {}, space)
      space
    value: "{'a': 1}"
  - name: locals must be a mapping
    code: eval("1", {}, 1)
    raises: TypeError
  - name: a subclass of dict as locals is asked for missing names
    code: |
      class D(dict):
          def __missing__(self, key): return key
      eval("a + b", {}, D())
    value: "'ab'"
  - name: the built-ins may be given as a module
    code: |
      import sys
      m = type(sys)("m"); m.a = 1
      eval("a", {"__builtins__": m})
    value: 1
  - name: a class statement needs __build_class__ among the built-ins
    level: cpython
    code: |
      exec("class C: pass", {"__builtins__": {}})
    raises: NameError
  - name: exec does not strip leading blanks
    code: exec(" a = 1")
    raises: IndentationError
  - name: exec returns None for an expression's code
    code: print(exec(compile("1", "", "eval")))
    stdout: None
  - name: exec sets __doc__ from a leading string
    code: |
      space = {}; exec("'text'", space)
      space["__doc__"]
    value: "'text'"
  - name: a closure must have the right length
    python: ">=3.11"
    features: [closure]
    code: |
      def f(a): return lambda: a
      exec(f(1).__code__, {}, closure=())
    raises: TypeError
  - name: a closure needs a code object
    python: ">=3.11"
    code: exec("1", {}, closure=())
    raises: TypeError
  - name: compile takes its arguments by keyword
    code: eval(compile(mode="eval", filename="f", source="1"))
    value: 1
  - name: compile takes a file name as bytes
    code: compile("", b"f", "exec").co_filename
    value: "'f'"
  - name: compile refuses unknown flags
    level: cpython
    code: compile("", "f", "exec", 1 << 30)
    raises: ValueError
  - name: compile refuses an optimisation level of 3
    code: compile("", "f", "exec", optimize=3)
    raises: ValueError
  - name: optimisation makes __debug__ false
    code: eval(compile("__debug__", "f", "eval", optimize=1))
    value: False
  - name: optimisation level 1 keeps docstrings
    code: |
      exec(compile("def f(): 'text'", "f", "exec", optimize=1))
      f.__doc__
    value: "'text'"
  - name: a flag turns on a future feature
    features: [future-annotations]
    requires: [__future__]
    code: |
      import __future__
      exec(compile("def f(a: b): pass", "f", "exec", __future__.annotations.compiler_flag))
      f.__annotations__
    value: "{'a': 'b'}"
  - name: a flag allows await at the top level
    python: ">=3.8"
    features: [async]
    requires: [ast]
    code: |
      import ast
      async def f(): return 7
      coroutine = eval(compile("await f()", "f", "eval", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT))
      try: coroutine.send(None)
      except StopIteration as stop: print(stop.value)
    stdout: 7
  - name: that flag leaves code without await plain
    python: ">=3.8"
    features: [async]
    requires: [ast]
    code: |
      import ast
      eval(compile("7", "f", "eval", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT))
    value: 7
  - name: the file name reaches nested code
    code: |
      exec(compile("def f(): return lambda: 0", "name", "exec"))
      f().__code__.co_filename
    value: "'name'"
  - name: __import__ gives the top package without a list of names
    files: {p/__init__.py: "", p/m.py: ""}
    code: __import__("p.m").__name__, __import__("p.m", fromlist=["a"]).__name__
    value: "('p', 'p.m')"
  - name: __import__ refuses a negative level
    code: __import__("sys", level=-1)
    raises: ValueError
  - name: __import__ refuses an empty name
    code: __import__("")
    raises: ValueError
  - name: __import__ needs text
    code: __import__(b"sys")
    raises: TypeError
  - name: a relative __import__ takes its package from the globals
    features: [relative-import]
    files: {p/__init__.py: "", p/m.py: ""}
    code: |
      __import__("m", {"__package__": "p"}, None, ["a"], 1).__name__
    value: "'p.m'"
