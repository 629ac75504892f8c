suite: code objects
reference: https://docs.python.org/3.12/reference/datamodel.html#code-objects
cases:
  - name: a module's code has a placeholder name and no parameters
    code: |
      code = compile("", "f", "exec")
      code.co_name, code.co_argcount, code.co_firstlineno
    value: "('<module>', 0, 1)"
  - name: a comprehension's variable is no free variable of its lambda's owner
    features: [closure]
    code: |
      (lambda: [lambda: a for a in ""]).__code__.co_freevars
    value: ()
  - name: a variable that passes through is free in the middle function
    features: [closure]
    code: |
      (lambda a: lambda: lambda: a)(1).__code__.co_freevars
    value: "('a',)"
  - name: a method that uses super has __class__ free
    features: [super]
    code: |
      class C:
          def f(self): super
      C.f.__code__.co_freevars
    value: "('__class__',)"
  - name: a declared global is no local
    code: |
      def f():
          global a
          a = b = 1
      f.__code__.co_varnames, f.__code__.co_nlocals
    value: "(('b',), 1)"
  - name: a coroutine and an asynchronous generator have their own flags
    features: [async, async-generator]
    code: |
      async def f(): pass
      async def g(): yield
      hex(f.__code__.co_flags & 0x3A0), hex(g.__code__.co_flags & 0x3A0)
    value: "('0x80', '0x200')"
  - name: nested code is among the constants
    code: |
      [c.co_name for c in compile("def f(): pass", "f", "exec").co_consts if hasattr(c, "co_name")]
    value: "['f']"
  - name: replace changes the name and leaves the original
    python: ">=3.8"
    code: |
      code = (lambda: 0).__code__
      code.replace(co_name="new").co_name, code.co_name
    value: "('new', '<lambda>')"
  - name: replace takes only keywords
    python: ">=3.8"
    code: |
      (lambda: 0).__code__.replace(1)
    raises: TypeError
  - name: replace refuses a negative count
    level: cpython
    python: ">=3.8"
    code: |
      (lambda: 0).__code__.replace(co_argcount=-1)
    raises: ValueError
  - name: replace refuses more parameters than variables
    level: cpython
    python: ">=3.8"
    code: |
      (lambda: 0).__code__.replace(co_argcount=1)
    raises: ValueError
  - name: a replaced first line moves the traceback
    level: cpython
    python: ">=3.8"
    code: |
      f = eval("lambda: 1 / 0"); f.__code__ = f.__code__.replace(co_firstlineno=50)
      try: f()
      except ZeroDivisionError as error: print(error.__traceback__.tb_next.tb_lineno)
    stdout: 50
  - name: code with other names is unequal
    code: compile("a", "f", "eval") == compile("b", "f", "eval")
    value: False
  - name: equal code hashes alike
    code: hash(compile("a", "f", "eval")) == hash(compile("a", "f", "eval"))
    value: True
  - name: co_lines covers the lines that run
    python: ">=3.10"
    requires: [bytecode]
    code: sorted({line for _, _, line in compile("a\n\nb", "f", "exec").co_lines() if line})
    value: "[1, 3]"
  - name: co_positions gives columns in UTF-8 bytes
    python: ">=3.11"
    requires: [bytecode]
    code: (1, 1, 7, 8) in compile("'\xe9' + b", "f", "eval").co_positions()
    value: True
  - name: eval runs a function's code
    code: |
      eval((lambda: 7).__code__)
    value: 7
  - name: a function's code must be a code object
    code: |
      (lambda: 0).__code__ = None
    raises: TypeError
  - name: a cell can be made empty or full
    python: ">=3.8"
    features: [closure]
    code: |
      Cell = type((lambda a: lambda: a)(0).__closure__[0])
      print(Cell(1).cell_contents); Cell().cell_contents
    stdout: 1
    raises: ValueError
  - name: cells compare by their contents
    features: [closure]
    code: |
      def cell(a): return (lambda: a).__closure__[0]
      cell(1) == cell(1.0), cell(1) < cell(2)
    value: "(True, True)"
  - name: an empty cell orders first
    features: [closure]
    code: |
      def cell(a): return (lambda: a).__closure__[0]
      empty = cell(0); del empty.cell_contents
      empty < cell(-1), empty == cell(None)
    value: "(True, False)"
  - name: the function type takes a name and defaults
    code: |
      f = type(lambda: 0)((lambda a: a).__code__, {}, "named", (5,))
      f.__name__, f()
    value: "('named', 5)"
  - name: the function type takes only cells as its closure
    features: [closure]
    code: |
      code = (lambda a: lambda: a)(0).__code__
      type(lambda: 0)(code, {}, None, None, (1,))
    raises: TypeError
  - name: a function's dict can be replaced but not deleted
    level: cpython
    code: |
      def f(): pass
      f.__dict__ = {"a": 1}; print(f.a)
      del f.__dict__
    stdout: 1
    raises: TypeError
  - name: a function's annotations must be a dict
    features: [annotation]
    code: |
      (lambda: 0).__annotations__ = []
    raises: TypeError
  - name: deleting a function's defaults makes them None
    code: |
      def f(a=1): pass
      del f.__defaults__
      print(f.__defaults__)
    stdout: None
  - name: surplus defaults are dropped from the left
    code: |
      def f(a): return a
      f.__defaults__ = 1, 2
      f()
    value: 2
  - name: repr of a function uses its qualified name
    code: |
      def f(): pass
      f.__qualname__ = "a.b"
      repr(f).startswith("<function a.b at 0x")
    value: True
  - name: a generator can be renamed
    level: cpython
    features: [generator]
    code: |
      g = (a for a in ""); g.__name__ = "n"; g.__qualname__ = "q"
      g.__name__, repr(g).startswith("<generator object q at")
    value: "('n', True)"
  - name: a generator's name must be text
    features: [generator]
    code: (a for a in "").__name__ = 1
    raises: TypeError
  - name: gi_suspended is true only between steps
    features: [generator]
    python: ">=3.11"
    code: |
      g = (a for a in "x"); before = g.gi_suspended; next(g); between = g.gi_suspended; list(g)
      before, between, g.gi_suspended
    value: "(False, True, False)"
  - name: a finished generator keeps its code
    features: [generator]
    code: |
      def f(): yield
      g = f(); list(g)
      g.gi_code is f.__code__, g.gi_frame
    value: "(True, None)"
