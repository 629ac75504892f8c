suite: code objects
reference: https://docs.python.org/3.12/reference/datamodel.html#code-objects
level: cpython
cases:
  - name: parameters are counted by kind
    python: ">=3.8"
    code: |
      code = (lambda a, /, b, *c, d: 0).__code__
      code.co_posonlyargcount, code.co_argcount, code.co_kwonlyargcount
    value: (1, 2, 1)
  - name: keyword-only names precede the starred ones
    code: "(lambda a, *b, c, **d: 0).__code__.co_varnames"
    value: ('a', 'c', 'b', 'd')
  - name: starred parameters set flags
    code: "(lambda *a, **b: 0).__code__.co_flags & 12"
    value: 12
  - name: a generator sets its flag
    code: "(lambda: (yield)).__code__.co_flags & 32"
    value: 32
  - name: free variables are sorted
    code: "(lambda b, a: lambda: (b, a))(1, 2).__code__.co_freevars"
    value: ('a', 'b')
  - name: a captured parameter is both local and cell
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
