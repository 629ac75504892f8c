suite: naming and binding
reference: https://docs.python.org/3.12/reference/executionmodel.html#naming-and-binding
cases:
  - name: a later assignment makes a name local
    code: |
      x = 1
      def f(): x; x = 2
      f()
    raises: UnboundLocalError
  - name: an unreachable assignment makes a name local
    code: |
      x = 1
      def f():
          if 0: x = 2
          return x
      try: f()
      except NameError: print("unbound")
    stdout: unbound
  - name: augmented assignment makes a name local
    code: |
      x = 1
      def f(): x += 1
      try: f()
      except NameError: print("unbound")
    stdout: unbound
  - name: a for target is local
    code: |
      x = 1
      def f():
          for x in (): pass
          return x
      try: f()
      except NameError: print("unbound")
    stdout: unbound
  - name: an import makes a name local
    code: |
      x = 1
      def f(): return x; import x
      try: f()
      except NameError: print("unbound")
    stdout: unbound
  - name: a handler's name is local
    code: |
      x = 1
      def f():
          try: return x
          except KeyError as x: pass
      try: f()
      except NameError: print("unbound")
    stdout: unbound
  - name: a name deleted in one pass is unbound in the next
    code: |
      def f(x):
          for _ in 1, 2: x; del x
      f(1)
    raises: UnboundLocalError
  - name: locals do not survive between calls
    code: |
      def f(first):
          if first: x = 1
          return x
      f(True); f(False)
    raises: UnboundLocalError
  - name: a global is looked up at each call
    code: |
      def f(): return x
      x = 1; a = f(); x = 2
      a, f()
    value: (1, 2)
  - name: a new global hides a built-in already used
    code: |
      def f(): return len("a")
      a = f(); len = str.upper
      a, f()
    value: (1, 'A')
  - name: the caller's locals are invisible
    code: |
      def f(): return x
      def g(x): return f()
      g(1)
    raises: NameError
  - name: a closure sees later rebinding
    features: [closure]
    code: |
      def f(x): g = lambda: x; x = 2; return g
      f(1)()
    value: 2
  - name: each call makes new variables
    code: |
      def f(x): return lambda: x
      a, b = f(1), f(2)
      a(), b()
    value: (1, 2)
  - name: closures from one call share a variable
    features: [closure, nonlocal]
    code: |
      def f(x):
          def put(): nonlocal x; x = 2
          return put, lambda: x
      put, get = f(1); put(); get()
    value: 2
  - name: a variable passes through a scope that ignores it
    code: |
      (lambda x: lambda: lambda: x)(1)()()
    value: 1
  - name: an unbound free variable is a NameError
    features: [closure]
    code: |
      def f(): (lambda: x)(); x = 1
      f()
    raises: NameError
  - name: an inner function can call itself
    code: |
      def f():
          def g(n): return n and n + g(n - 1)
          return g
      f()(3)
    value: 6
  - name: methods do not see class variables
    code: |
      class C:
          x = 1
          def f(self): return x
      C().f()
    raises: NameError
  - name: a nested class does not see class variables
    code: |
      class A:
          x = 1
          class B: x
    raises: NameError
  - name: a comprehension's first iterable sees the class
    features: [comprehension]
    code: |
      class C: x = "ab"; y = [c for c in x]
      C.y
    value: "['a', 'b']"
  - name: a comprehension's element does not see the class
    features: [comprehension]
    code: |
      class C: x = 1; y = [x for _ in "a"]
    raises: NameError
  - name: a class body sees the enclosing function
    code: |
      def f(x):
          class C: y = x
          return C.y
      f(1)
    value: 1
  - name: an unbound class local falls back to the global
    code: |
      x = "global"
      def f(x):
          class C: x = x
          return C.x
      f("enclosing")
    value: "'global'"
  - name: a method skips a class variable for the enclosing one
    code: |
      def f(x):
          class C:
              x = "class"
              def g(self): return x
          return C().g(), C.x
      f("enclosing")
    value: ('enclosing', 'class')
  - name: a with target is local
    code: |
      x = 1
      def f():
          x
          with y as x: pass
      f()
    raises: UnboundLocalError
  - name: a class statement makes a name local
    code: |
      C = 1
      def f():
          C
          class C: pass
      f()
    raises: UnboundLocalError
  - name: assigning an item does not make the container local
    code: |
      x = [0]
      def f(): x[0] += 1
      f(); x
    value: "[1]"
  - name: a dotted import makes its first name local
    code: |
      p = 1
      def f():
          p
          import p.m
      f()
    raises: UnboundLocalError
  - name: a name bound in one branch is unbound after the other
    code: |
      def f(flag):
          if flag: x = 1
          return x
      f(True); f(False)
    raises: UnboundLocalError
  - name: a handler sees what the body bound before it failed
    code: |
      def f():
          x = 0
          try: x = 1; 1 / 0; x = 2
          except ZeroDivisionError: return x
      f()
    value: 1
  - name: a handler sees what the body deleted before it failed
    code: |
      def f(x):
          try: del x; 1 / 0
          except ZeroDivisionError: return x
      f(1)
    raises: UnboundLocalError
  - name: a captured variable is unbound in its owner as a local
    features: [closure]
    code: |
      def f():
          lambda: x
          x
          x = 1
      f()
    raises: UnboundLocalError
  - name: an unbound free variable does not fall back on the global
    features: [closure]
    code: |
      x = "global"
      def f():
          (lambda: x)()
          x = 1
      f()
    raises: NameError
  - name: closures made in a loop share the variable
    features: [closure]
    code: |
      def f():
          made = []
          for x in 1, 2: made.append(lambda: x)
          return [g() for g in made]
      f()
    value: "[2, 2]"
  - name: a deleted and rebound variable is still shared
    code: |
      def f(x):
          g = lambda: x
          del x; x = 2
          return g()
      f(1)
    value: 2
  - name: a class's own binding skips the enclosing function
    code: |
      x = "global"
      def f(x):
          class C: x = x
          return C.x
      f("enclosing")
    value: "'global'"
  - name: a lambda in a class body does not see the class
    code: |
      class C:
          x = 1
          (lambda: x)()
    raises: NameError
  - name: a variable that passes through a class is not its attribute
    code: |
      def f(x):
          class C:
              def g(self): return x
          return hasattr(C, "x")
      f(1)
    value: False
  - name: a function uses the globals of its definition
    files:
      m.py: |
        x = "module"
        def f(): return x
    code: |
      import m
      x = "caller"
      m.f()
    value: "'module'"
  - name: a recursive function finds itself by name
    code: |
      def f(n): return f(0) if n else "old"
      g = f
      def f(n): return "new"
      g(1)
    value: "'new'"
  - name: a local may hide a built-in for an inner function
    code: |
      def f(len): return (lambda: len)()
      f(1)
    value: 1
