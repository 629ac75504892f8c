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
