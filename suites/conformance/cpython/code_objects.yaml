suite: code objects
reference: https://docs.python.org/3.12/reference/datamodel.html#code-objects
level: cpython
cases:
  - name: parameters are counted by kind
    features: [positional-only, keyword-only]
    code: |
      code = (lambda a, /, b, *c, d: 0).__code__
      code.co_posonlyargcount, code.co_argcount, code.co_kwonlyargcount
    value: (1, 2, 1)
  - name: keyword-only names precede the starred ones
    features: [keyword-only]
    code: "(lambda a, *b, c, **d: 0).__code__.co_varnames"
    value: ('a', 'c', 'b', 'd')
  - name: starred parameters set flags
    code: "(lambda *a, **b: 0).__code__.co_flags & 12"
    value: 12
  - name: a generator sets its flag
    code: "(lambda: (yield)).__code__.co_flags & 32"
    value: 32
  - name: free variables are sorted
    features: [closure]
    code: "(lambda b, a: lambda: (b, a))(1, 2).__code__.co_freevars"
    value: ('a', 'b')
  - name: a captured parameter is both local and cell
    features: [closure]
    code: |
      code = (lambda a: lambda: a).__code__
      code.co_varnames, code.co_cellvars
    value: (('a',), ('a',))
  - name: globals and attributes share co_names
    requires: [bytecode]
    code: "(lambda: a.b + a).__code__.co_names"
    value: ('a', 'b')
  - name: a docstring is the first constant
    requires: [bytecode]
    code: |
      def f(): "text"
      f.__code__.co_consts[0]
    value: "'text'"
  - name: replace changes the constants
    python: ">=3.8"
    requires: [bytecode]
    code: |
      def f(): return "old"
      constants = tuple(c and "new" for c in f.__code__.co_consts)
      f.__code__ = f.__code__.replace(co_consts=constants)
      f()
    value: "'new'"
  - name: code compares by content
    code: compile("a + 1", "f", "eval") == compile("a + 1", "f", "eval")
    value: True
  - name: code is immutable
    code: '(lambda: 0).__code__.co_name = "a"'
    raises: AttributeError
  - name: a constant set for in becomes a frozenset
    requires: [bytecode, folding]
    code: frozenset([1, 2]) in compile("a in {1, 2}", "f", "eval").co_consts
    value: True
  - name: a constant list for in becomes a tuple
    requires: [bytecode, folding]
    code: (1, 2) in compile("a in [1, 2]", "f", "eval").co_consts
    value: True
  - name: a frame that falls off its end is on the line that it ran last
    python: ">=3.10"
    code: |
      import sys
      def last_line(body):
          frames = []
          names = {"note": lambda: frames.append(sys._getframe(1)), "yes": True}
          exec("def f():\n note()\n" + body, names)
          names["f"]()
          return frames[0].f_lineno
      [last_line(body) for body in (
          " if yes:\n  pass\n else:\n  pass",
          " if not yes:\n  pass",
          " for i in 'ab':\n  x = i",
          " while not yes:\n  pass\n else:\n  pass",
          " try:\n  x = 1\n except Exception:\n  pass",
          " try:\n  1 / 0\n except Exception:\n  pass\n else:\n  pass",
          " match 1:\n  case 1:\n   pass\n  case 2:\n   pass",
      )]
    value: "[4, 3, 3, 6, 4, 6, 5]"
  - name: code from a syntax tree equals code from its text
    requires: [ast]
    code: |
      import ast
      text = "x = 10**30 + 0xffffffffffffffffffff, 4611686018427387904"
      compile(ast.parse(text), "<s>", "exec") == compile(text, "<s>", "exec")
    value: True
  - name: code objects with large constant sets can be compared
    python: ">=3.8"
    code: |
      def code(first):
          return compile("x in {%s, %s}" % (first, str(list(range(2, 50000)))[1:-1]), "<s>", "eval")
      code("1e0") == code("1.0"), code("0x1") == code("1.0")
    value: (True, False)
