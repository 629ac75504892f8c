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
  - name: global in a handler may name what the else clause uses
    python: ">=3.13"
    code: |
      def f():
          try: pass
          except KeyError: global x
          else: x = 1
      f(); x
    value: 1
  - name: global applies even in a branch that does not run
    code: |
      def f():
          if False: global x
          x = 1
      f(); x
    value: 1
  - name: global applies to an import
    code: |
      def f():
          global sys
          import sys
      f(); sys.__name__
    value: "'sys'"
  - name: global applies to the target of for
    code: |
      def f():
          global x
          for x in "ab": pass
      f(); x
    value: "'b'"
  - name: global does not reach an assignment in an inner function
    code: |
      x = 1
      def f():
          global x
          def g(): x = 2
          g()
      f(); x
    value: 1
  - name: global in a class does not reach its methods
    code: |
      x = "global"
      def f(x):
          class C:
              global x
              def g(self): return x
          return C().g()
      f("enclosing")
    value: "'enclosing'"
  - name: a name declared global still finds a built-in
    code: |
      def f(): global len; return len("a")
      f()
    value: 1
  - name: global may be repeated
    code: |
      def f():
          global x, x
          global x
          x = 1
      f(); x
    value: 1
  - name: global mangles a private name
    code: |
      class C:
          def f(self): global __x; __x = 1
      C().f(); _C__x
    value: 1
  - name: global cannot follow an assignment in a module
    code: |
      x = 1
      global x
    raises: SyntaxError
  - name: global takes no parentheses
    code: global (x)
    raises: SyntaxError
  - name: a parameter cannot be nonlocal
    features: [nonlocal]
    code: |
      def f(x):
          def g(x): nonlocal x
    raises: SyntaxError
  - name: nonlocal cannot follow a use
    features: [nonlocal]
    code: |
      def f(x):
          def g(): x; nonlocal x
    raises: SyntaxError
  - name: nonlocal finds a variable that is assigned later
    features: [nonlocal]
    code: |
      def f():
          def g(): nonlocal x; x = 1
          g(); return x
          x = 0
      f()
    value: 1
  - name: nonlocal finds a variable that is only annotated
    features: [variable-annotation, nonlocal]
    code: |
      def f():
          x: int
          def g(): nonlocal x; x = 1
          g(); return x
      f()
    value: 1
  - name: nonlocal does not find a class variable
    features: [nonlocal]
    code: |
      class C:
          x = 1
          def f(self): nonlocal x
    raises: SyntaxError
  - name: nonlocal stops at a global declaration
    features: [nonlocal]
    code: |
      def f(x):
          def g():
              global x
              def h(): nonlocal x
    raises: SyntaxError
  - name: nonlocal can rebind __class__
    features: [nonlocal]
    code: |
      class C:
          def f(self): nonlocal __class__; __class__ = int
          def g(self): return __class__
      C().f(); C().g()
    value: <class 'int'>
