suite: warnings from the compiler
level: cpython
python: ">=3.12"
requires: [warnings]
x-strict: &strict {strict.py: "import warnings; warnings.simplefilter('error')"}
cases:
  - name: is with a literal names its type
    files: *strict
    code: import strict; compile("a is 'x'", "f", "eval")
    raises: "SyntaxError: \"is\" with 'str' literal. Did you mean \"==\"?"
  - name: is not with a literal on the left suggests its own operator
    files: *strict
    code: import strict; compile("() is not a", "f", "eval")
    raises: "SyntaxError: \"is not\" with 'tuple' literal. Did you mean \"!=\"?"
  - name: is with a negative number warns too
    python: ">=3.12,<3.14"
    files: *strict
    code: import strict; compile("a is -1", "f", "eval")
    raises: "SyntaxError: \"is\" with 'int' literal. Did you mean \"==\"?"
  - name: is with a singleton does not warn
    files: *strict
    code: import strict; compile("a is None is True is ...", "f", "eval").co_names
    value: "('a',)"
  - name: a later link of a chain warns
    files: *strict
    code: import strict; compile("a < b is 1", "f", "eval")
    raises: "SyntaxError: \"is\" with 'int' literal. Did you mean \"==\"?"
  - name: calling a tuple suggests a comma
    files: *strict
    code: import strict; compile("[(1, a) (3, 4)]", "f", "eval")
    raises: "SyntaxError: 'tuple' object is not callable; perhaps you missed a comma?"
  - name: calling an f-string suggests a comma
    files: *strict
    code: import strict; compile("f'{a}'()", "f", "eval")
    raises: "SyntaxError: 'str' object is not callable; perhaps you missed a comma?"
  - name: calling a lambda does not warn
    files: *strict
    code: |
      import strict; eval("(lambda: 1)()")
    value: 1
  - name: subscripting a number suggests a comma
    files: *strict
    code: import strict; compile("1[a]", "f", "eval")
    raises: "SyntaxError: 'int' object is not subscriptable; perhaps you missed a comma?"
  - name: subscripting a set suggests a comma
    files: *strict
    code: import strict; compile("{a}[0]", "f", "eval")
    raises: "SyntaxError: 'set' object is not subscriptable; perhaps you missed a comma?"
  - name: a tuple as the index of a list suggests a comma
    files: *strict
    code: import strict; compile("[[a] [1, 2]]", "f", "eval")
    raises: "SyntaxError: list indices must be integers or slices, not tuple; perhaps you missed a comma?"
  - name: a tuple as the key of a dict does not warn
    files: *strict
    code: |
      import strict; eval("{(1, 2): 3}[1, 2]")
    value: 3
  - name: asserting a tuple warns
    files: *strict
    code: import strict; compile("assert (a, b)", "f", "exec")
    raises: "SyntaxError: assertion is always true, perhaps remove parentheses?"
  - name: asserting an empty tuple does not warn
    files: *strict
    code: import strict; compile("assert ()", "f", "exec").co_name
    value: "'<module>'"
  - name: an unknown escape is named
    python: ">=3.12,<3.14"
    files: *strict
    code: import strict; compile(r"'\d'", "f", "eval")
    raises: "SyntaxError: invalid escape sequence '\\d'"
  - name: an octal escape past a byte is named
    python: ">=3.12,<3.14"
    files: *strict
    code: import strict; compile(r"'\400'", "f", "eval")
    raises: "SyntaxError: invalid octal escape sequence '\\400'"
  - name: a keyword that touches a number warns
    files: *strict
    code: import strict; compile("1if a else b", "f", "eval")
    raises: "SyntaxError: invalid decimal literal"
  - name: a string with two unknown escapes warns once
    code: |
      import warnings
      with warnings.catch_warnings(record=True) as seen:
          warnings.simplefilter("always"); compile("\n'\\d\\e'", "f", "exec")
      [(each.category.__name__, each.filename, each.lineno) for each in seen]
    value: "[('SyntaxWarning', 'f', 2)]"
