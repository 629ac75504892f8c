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
