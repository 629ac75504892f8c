suite: ast
reference: https://docs.python.org/3.12/library/ast.html
python: "==3.12"
requires: [ast]
cases:
  - name: columns count UTF-8 bytes
    code: |
      import ast
      ast.dump(ast.parse("'é' + x", mode="eval").body.right, include_attributes=True)
    value: "\"Name(id='x', ctx=Load(), lineno=1, col_offset=7, end_lineno=1, end_col_offset=8)\""
  - name: a rewritten tree compiles
    code: |
      import ast
      tree = ast.parse("6 + 7", mode="eval")
      tree.body.op = ast.Mult()
      eval(compile(tree, "<tree>", "eval"))
    value: 42
  - name: a constant may be a tuple or a frozenset
    code: |
      import ast
      eval(compile(ast.fix_missing_locations(ast.Expression(ast.Constant((1, frozenset({2}), 10**30, 1 - 2j)))), "<tree>", "eval"))
    value: "(1, frozenset({2}), 1000000000000000000000000000000, (1-2j))"
  - name: a constant may not hold a list
    code: |
      import ast
      compile(ast.fix_missing_locations(ast.Expression(ast.Constant((1, [2])))), "<tree>", "eval")
    raises: TypeError
  - name: a required field may not be None
    code: |
      import ast
      compile(ast.fix_missing_locations(ast.Expression(ast.UnaryOp(ast.Not(), None))), "<tree>", "eval")
    raises: ValueError
  - name: a position is required
    code: |
      import ast
      compile(ast.Expression(ast.Constant(1)), "<tree>", "eval")
    raises: TypeError
  - name: the root must suit the mode
    code: |
      import ast
      compile(ast.parse("1"), "<tree>", "eval")
    raises: TypeError
  - name: a comprehension's clauses are checked before its element
    code: |
      import ast
      compile(ast.fix_missing_locations(ast.Expression(ast.ListComp(ast.Name("x", ast.Store()), []))), "<tree>", "eval")
    raises: ValueError
  - name: a tree that contains itself is refused
    code: |
      import ast
      node = ast.UnaryOp(ast.Not(), lineno=1, col_offset=0)
      node.operand = node
      try:
          compile(ast.Expression(node), "<tree>", "eval")
      except RecursionError:
          print("refused")
    stdout: |
      refused
  - name: a field cannot be given twice
    code: |
      import ast
      ast.Name("x", id="y")
    raises: TypeError
  - name: a subclass may pass its arguments on to __new__
    code: |
      import ast
      class Word(ast.Name):
          def __new__(cls, *fields):
              return super().__new__(cls, *fields)
      Word("x").id
    value: "'x'"
  - name: nodes can be copied
    code: |
      import ast
      import copy
      ast.unparse(copy.deepcopy(ast.parse("def f(a, *, b=1): return a")))
    value: "'def f(a, *, b=1):\\n    return a'"
  - name: the docstring of a class gives its fields
    code: |
      import ast
      ast.Raise.__doc__
    value: "'Raise(expr? exc, expr? cause)'"
  - name: an augmented assignment to a tuple is refused
    code: |
      import ast
      tree = ast.parse("a += 1")
      tree.body[0].target = ast.parse("a, b = c").body[0].targets[0]
      try:
          compile(tree, "<tree>", "exec")
      except (SystemError, ValueError):
          print("refused")
    stdout: refused
  - name: an asynchronous generator at the top level makes a coroutine
    level: cpython
    code: |
      import ast
      compile("(x async for x in y)", "<s>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT).co_flags
    value: 128
  - name: a function's type comment may have a line to itself
    python: ">=3.8"
    code: |
      import ast
      source = "def f():\n    # type: () -> int\n    return 1\n"
      ast.parse(source, type_comments=True).body[0].type_comment
    value: "'() -> int'"
  - name: a function cannot have type comments in both places
    code: |
      import ast
      source = "def f():  # type: () -> int\n    # type: () -> str\n    return 1\n"
      ast.parse(source, type_comments=True)
    raises: SyntaxError
  - name: the func_type mode reads a signature
    code: |
      import ast
      tree = ast.parse("(int, str) -> bool", mode="func_type")
      print([argument.id for argument in tree.argtypes], tree.returns.id)
    stdout: |
      ['int', 'str'] bool
