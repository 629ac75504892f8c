suite: the return statement
reference: https://docs.python.org/3.12/reference/simple_stmts.html#the-return-statement
cases:
  - name: a bare return gives None
    code: |
      def f(): return; 1 / 0
      f()
    value: None
  - name: a star needs no parentheses
    features: [unpacking]
    python: ">=3.8"
    code: |
      def f(): return 1, *"a"
      f()
    value: (1, 'a')
  - name: a module cannot return
    code: return
    raises: SyntaxError
  - name: a class in a function cannot return
    code: |
      def f():
          class C: return
    raises: SyntaxError
  - name: an asynchronous generator cannot return a value
    features: [async, async-generator]
    code: |
      async def f(): yield; return 1
    raises: SyntaxError
  - name: falling off the end gives None
    code: |
      def f(a):
          if a: return 1
      print(f(0))
    stdout: None
  - name: a trailing comma returns a tuple
    code: |
      def f(): return 1,
      f()
    value: "(1,)"
  - name: a lone starred item is refused
    code: |
      exec("def f(): return *a")
    raises: SyntaxError
  - name: a bare yield cannot be returned
    code: |
      exec("def f(): return yield")
    raises: SyntaxError
  - name: return leaves nested loops and skips their else
    code: |
      def f():
          for a in "ab":
              for b in "cd": return a + b
              else: print("inner")
          else: print("outer")
      f()
    value: "'ac'"
  - name: return from a loop inside with calls __exit__
    features: [with]
    code: |
      def f(view):
          with view:
              for a in view: return a
      view = memoryview(b"a")
      print(f(view)); len(view)
    stdout: 97
    raises: ValueError
  - name: return from a handler inside a loop runs the outer finally
    code: |
      def f():
          try:
              for a in "x":
                  try: 1 / 0
                  except ZeroDivisionError as error: return a
          finally: print("finally")
      f()
    stdout: finally
    value: "'x'"
  - name: a returned variable survives its deletion in finally
    code: |
      def f(a):
          try: return a
          finally: del a
      f([1])
    value: "[1]"
  - name: code after return is still checked
    code: exec("def f():\n return\n break")
    raises: SyntaxError
  - name: a return in dead code of a module is refused
    python: ">=3.8"
    code: |
      exec("if 0: return")
    raises: SyntaxError
