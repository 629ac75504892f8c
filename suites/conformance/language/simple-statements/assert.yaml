suite: the assert statement
reference: https://docs.python.org/3.12/reference/simple_stmts.html#the-assert-statement
cases:
  - name: a false test raises
    code: assert []
    raises: AssertionError
  - name: the message is not evaluated on success
    code: assert 1, undefined; "done"
    value: "'done'"
  - name: a tuple message is one argument
    code: |
      try: assert 0, (1, 2)
      except AssertionError as e: print(e.args)
    stdout: ((1, 2),)
  - name: no message means no arguments
    code: |
      try: assert 0
      except AssertionError as e: print(e.args)
    stdout: ()
