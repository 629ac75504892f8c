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
  - name: a failure ignores a rebound AssertionError
    python: ">=3.9"
    code: |
      AssertionError = KeyError
      assert False
    raises: AssertionError
  - name: a parenthesised pair is always true
    code: |
      assert (False, "message")
      "passed"
    value: "'passed'"
  - name: an exception as the message is only an argument
    code: |
      try: assert False, KeyError()
      except AssertionError as e: print(e.args)
    stdout: (KeyError(),)
  - name: an error in the message replaces the failure
    code: assert False, undefined
    raises: NameError
  - name: the test's truth is asked once
    code: |
      class C:
          def __bool__(self): print("asked"); return True
      assert C()
    stdout: asked
  - name: it takes two expressions at most
    code: assert 1, 2, 3
    raises: SyntaxError
  - name: optimisation skips the test's effects
    code: exec(compile("assert print('test'); print(__debug__)", "", "exec", optimize=1))
    stdout: False
  - name: a yield in a removed assertion still makes a generator
    code: |
      exec(compile("def f(): assert (yield)", "", "exec", optimize=1))
      list(f())
    value: "[]"
