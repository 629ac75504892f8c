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
