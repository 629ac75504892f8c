suite: the if and while statements
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-if-statement
cases:
  - name: tests stop at the first true one
    code: |
      if 0: print("if")
      elif 1: print("elif")
      elif undefined: pass
    stdout: elif
  - name: else belongs to the if at its indentation
    code: |
      if 1:
          if 0: print("inner")
      else: print("outer")
      print("end")
    stdout: end
  - name: semicolons bind tighter than the colon
    code: |
      if 0: print(1); print(2)
      print(3)
    stdout: 3
  - name: a one-line suite cannot be compound
    code: |
      if 1: if 2: pass
    raises: SyntaxError
  - name: a suite cannot be empty
    code: |
      if 1:
      pass
    raises: IndentationError
  - name: a dead branch must still compile
    code: |
      if 0: f() = 1
    raises: SyntaxError
  - name: while runs else when the test is false at once
    code: |
      while 0: pass
      else: print("else")
    stdout: else
  - name: break skips the else of while
    code: |
      while 1: break
      else: print("else")
      print("end")
    stdout: end
  - name: continue returns to the test
    code: |
      n = 2
      while n:
          n -= 1
          continue
      else: print(n)
    stdout: 0
  - name: break in else leaves the outer loop
    code: |
      for i in 1, 2:
          while 0: pass
          else: break
      i
    value: 1
  - name: break in else needs an outer loop
    code: |
      while 0: pass
      else: break
    raises: SyntaxError
  - name: continue needs a loop
    code: continue
    raises: SyntaxError
  - name: break cannot cross a function
    code: |
      while 0:
          def f(): break
    raises: SyntaxError
  - name: continue cannot cross a class
    code: |
      while 0:
          class C: continue
    raises: SyntaxError
  - name: an elif's test is not evaluated after a branch has run
    code: |
      a = 0
      if a == 0: a = 1; print("if")
      elif a == 1: print("elif")
    stdout: if
  - name: else cannot come before elif
    code: |
      exec("if 0: pass\nelse: pass\nelif 1: pass")
    raises: SyntaxError
  - name: else if is two statements
    code: |
      exec("if 0: pass\nelse if 1: pass")
    raises: SyntaxError
  - name: a test cannot be a bare tuple
    code: |
      exec("if 1, 2: pass")
    raises: SyntaxError
  - name: a test cannot be an assignment
    code: |
      exec("if a = 1: pass")
    raises: SyntaxError
  - name: while takes no elif
    code: |
      exec("while 0: pass\nelif 1: pass")
    raises: SyntaxError
  - name: while asks for truth once in each pass
    code: |
      class C:
          def __bool__(self): print("test", end=" "); return bool(items)
      items = [1, 2]; c = C()
      while c: items.pop()
    stdout: "test test test "
  - name: an exception from the test skips else
    code: |
      try:
          while 1 / 0: pass
          else: print("else")
      except ZeroDivisionError: print("raised")
    stdout: raised
  - name: continue in the last pass still reaches else
    code: |
      a = 1
      while a: a = 0; continue
      else: print("else")
    stdout: else
  - name: the else of an endless loop never runs
    code: |
      while True: break
      else: print("else")
      print("after")
    stdout: after
  - name: a chained comparison as the test of while is evaluated afresh
    code: |
      a = 0
      while 0 <= a < 3 != a: a += 1
      a
    value: 3
  - name: a conditional as the test of while picks its branch in each pass
    code: |
      a = 0
      while (a < 5 if a % 2 else a < 2): a += 1
      a
    value: 2
  - name: not of a conjunction branches on each operand
    code: |
      for a, b in (0, 0), (1, 0), (1, 1):
          if not (a and b): print("no", end=" ")
          else: print("yes")
    stdout: no no yes
  - name: a test against None does not call __eq__ or __bool__
    code: |
      class C:
          def __eq__(self, other): raise KeyError
          def __bool__(self): raise KeyError
      if C() is not None: print("something")
    stdout: something
  - name: a branch on NaN takes else for both senses
    code: |
      nan = float("nan")
      if nan < 1.0: print("less")
      elif nan >= 1.0: print("at least")
      elif not nan > 1.0: print("neither")
    stdout: neither
  - name: a clause may follow a one-line suite after a comment
    code: |
      if 0: pass
      # between
      else: print("else")
    stdout: else
