suite: expression statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#expression-statements
cases:
  - name: a script does not print values
    code: |
      1 + 1
      print("end")
    stdout: end
  - name: interactive mode prints the repr
    code: exec(compile("'a'", "input", "single"))
    stdout: |
      'a'
  - name: interactive mode does not print None
    code: exec(compile("None; 1", "input", "single"))
    stdout: 1
  - name: interactive mode prints values inside a loop
    code: |
      exec(compile("for i in 1, 2: i\n", "input", "single"))
    stdout: |
      1
      2
  - name: interactive mode does not print inside a function
    code: |
      exec(compile("def f(): 1\n", "input", "single")); f(); print("end")
    stdout: end
  - name: a discarded operation still raises
    code: 1 / 0; pass
    raises: ZeroDivisionError
  - name: a line may end in a semicolon
    code: print(1);
    stdout: 1
  - name: an empty statement is refused
    code: pass;;
    raises: SyntaxError
  - name: print is no statement
    code: print "a"
    raises: SyntaxError
