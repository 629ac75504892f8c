suite: the global and nonlocal statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#the-global-statement
cases:
  - name: global creates a module name
    code: |
      def f(): global x; x = 1
      f(); x
    value: 1
  - name: global applies to def
    code: |
      def f():
          global g
          def g(): return 1
      f(); g()
    value: 1
  - name: global works in a class body
    code: |
      class C: global x; x = 1
      x, hasattr(C, "x")
    value: (1, False)
  - name: global hides an enclosing variable from inner functions
    code: |
      x = "global"
      def f(x):
          def g(): global x; return lambda: x
          return g()()
      f("local")
    value: "'global'"
  - name: global does not reach into exec
    code: |
      x = 1
      def f(): global x; exec("x = 2")
      f(); x
    value: 1
  - name: global cannot follow a use
    code: |
      def f(): print(x); global x
    raises: SyntaxError
  - name: global cannot follow an assignment
    code: |
      def f(): x = 1; global x
    raises: SyntaxError
  - name: a parameter cannot be global
    code: |
      def f(x): global x
    raises: SyntaxError
  - name: nonlocal rebinds the nearest variable
    features: [nonlocal]
    code: |
      def f(x):
          def g(x):
              def h(): nonlocal x; x = 3
              h(); return x
          return g(2), x
      f(1)
    value: (3, 1)
  - name: nonlocal works in a class body
    features: [nonlocal]
    code: |
      def f(x):
          class C: nonlocal x; x = 2
          return x
      f(1)
    value: 2
  - name: nonlocal does not find globals
    features: [nonlocal]
    code: |
      x = 1
      def f(): nonlocal x
    raises: SyntaxError
  - name: nonlocal is refused in a module
    features: [nonlocal]
    code: nonlocal x
    raises: SyntaxError
  - name: a name cannot be global and nonlocal
    features: [nonlocal]
    code: |
      def f(x):
          def g(): global x; nonlocal x
    raises: SyntaxError
