suite: top-level components
reference: https://docs.python.org/3.12/reference/toplevel_components.html
cases:
  - name: interactive input takes one statement
    code: compile("a = 1\nb = 2\n", "f", "single")
    raises: SyntaxError
  - name: interactive input prints each expression of a line
    code: exec(compile("1; 2", "f", "single"))
    stdout: |
      1
      2
  - name: interactive input may be followed by comments
    code: exec(compile("1\n# note\n\n", "f", "single"))
    stdout: 1
  - name: interactive input cannot be empty
    level: cpython
    code: compile("", "f", "single")
    raises: SyntaxError
  - name: interactive input prints a leading string
    code: exec(compile("'text'", "f", "single"))
    stdout: |
      'text'
  - name: interactive input prints nothing from a class body
    code: |
      exec(compile("class C: 1\n", "f", "single"))
    stdout: ""
  - name: interactive input prints from a handler
    code: |
      exec(compile("try: 1 / 0\nexcept Exception: 2\n", "f", "single"))
    stdout: 2
  - name: interactive input goes through sys.displayhook
    code: |
      import sys
      sys.displayhook = lambda value: print("hook", value)
      exec(compile("None", "f", "single"))
    stdout: hook None
  - name: the last value is kept in the built-in underscore
    code: |
      import builtins
      exec(compile("7", "f", "single")); exec(compile("None", "f", "single"))
      builtins._
    stdout: 7
    value: 7
  - name: expression input may end in a comment
    code: |
      eval("1 # note")
    value: 1
  - name: expression input takes no semicolon
    code: eval("1;")
    raises: SyntaxError
  - name: expression input takes no bare assignment expression
    features: [walrus]
    code: eval("a := 1")
    raises: SyntaxError
  - name: expression input may be continued by a backslash
    code: eval("1 + \\\n2")
    value: 3
  - name: expression input cannot start with an indented later line
    code: eval("\n 1")
    raises: IndentationError
  - name: file input may be only comments and blank lines
    code: |
      print(exec("# a\n\n  # b\n"))
    stdout: None
  - name: a syntax error anywhere stops the whole file from running
    code: exec("print(1)\n)")
    raises: SyntaxError
  - name: the main program's globals are those of __main__
    code: |
      import sys
      vars(sys.modules["__main__"]) is globals()
    value: True
