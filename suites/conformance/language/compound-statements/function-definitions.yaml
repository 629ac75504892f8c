suite: function definitions
reference: https://docs.python.org/3.12/reference/compound_stmts.html#function-definitions
cases:
  - name: a default is evaluated at definition
    code: |
      x = 1
      def f(a=x): return a
      x = 2
      f()
    value: 1
  - name: a mutable default is shared between calls
    code: |
      def f(a=[]): a.append(1); return len(a)
      f(), f()
    value: (1, 2)
  - name: each definition has its own defaults
    code: |
      [f() for f in [lambda i=i: i for i in range(2)]]
    value: "[0, 1]"
  - name: defaults run left to right
    features: [keyword-only]
    code: |
      n = iter("12").__next__; (lambda a=n(), *, b=n(): a + b)()
    value: "'12'"
  - name: a default cannot see other parameters
    code: |
      def f(a=1, b=a): pass
    raises: NameError
  - name: a required parameter cannot follow a default
    code: |
      def f(a=1, b): pass
    raises: SyntaxError
  - name: a required keyword may follow a default
    features: [keyword-only]
    code: |
      (lambda a=1, *, b=2, c: (a, b, c))(c=3)
    value: (1, 2, 3)
  - name: a keyword-only parameter takes no position
    features: [keyword-only]
    code: |
      (lambda *, a: a)(1)
    raises: TypeError
  - name: a keyword-only parameter can be required
    features: [keyword-only]
    code: |
      (lambda *, a: a)()
    raises: TypeError
  - name: a positional-only parameter takes no keyword
    features: [positional-only]
    code: |
      (lambda a, /: a)(a=1)
    raises: TypeError
  - name: a positional-only name is free as a keyword
    features: [positional-only]
    code: |
      (lambda a, /, **k: (a, k))(1, a=2)
    value: "(1, {'a': 2})"
  - name: excess parameters default to empty
    code: |
      (lambda *a, **k: (a, k))()
    value: ((), {})
  - name: a bare star needs a parameter after it
    code: |
      def f(*, **k): pass
    raises: SyntaxError
  - name: a slash needs a parameter before it
    code: |
      def f(/, a): pass
    raises: SyntaxError
  - name: a slash cannot follow a star
    code: |
      def f(*a, b, /): pass
    raises: SyntaxError
  - name: parameter names are unique
    code: |
      def f(a, *a): pass
    raises: SyntaxError
  - name: the star parameter has no default
    code: |
      def f(*a=()): pass
    raises: SyntaxError
  - name: nothing follows the double star
    code: |
      def f(**k, a): pass
    raises: SyntaxError
  - name: parameters do not unpack
    code: |
      def f((a, b)): pass
    raises: SyntaxError
  - name: every kind of parameter can be annotated
    features: [annotation, positional-only, keyword-only]
    code: |
      def f(a: 1, /, b: 2, *c: 3, d: 4, **e: 5) -> 6: pass
      sorted(f.__annotations__.items())
    value: "[('a', 1), ('b', 2), ('c', 3), ('d', 4), ('e', 5), ('return', 6)]"
  - name: decorators apply from the bottom up
    features: [decorator]
    code: |
      def tag(text): return lambda inner: print(text)
      @tag("top")
      @tag("bottom")
      def f(): pass
    stdout: |
      bottom
      top
  - name: decorators are evaluated before defaults
    features: [decorator]
    code: |
      def decorator(): print("decorator"); return id
      @decorator()
      def f(a=print("default")): pass
    stdout: |
      decorator
      default
  - name: the name is unbound while decorators run
    features: [decorator]
    code: |
      def peek(function): return f
      @peek
      def f(): pass
    raises: NameError
  - name: a decorator may be any expression
    features: [decorator, any-decorator]
    code: |
      @[lambda f: 1][0]
      def f(): pass
      f
    value: 1
  - name: a lambda cannot hold a statement
    code: |
      lambda: pass
    raises: SyntaxError
  - name: positional defaults run before keyword-only ones
    features: [keyword-only]
    code: |
      def see(x): print(x); return x
      def f(a=see(1), *, b=see(2)): pass
    stdout: |
      1
      2
  - name: decorator expressions run from the top down
    features: [decorator]
    code: |
      def see(n): print(n); return id
      @see(1)
      @see(2)
      def f(): pass
    stdout: |
      1
      2
  - name: a decorator may be the old meaning of the name
    features: [decorator]
    code: |
      def f(g): return "decorated"
      @f
      def f(): pass
      f
    value: "'decorated'"
  - name: a decorator cannot precede an assignment
    features: [decorator]
    code: |
      @d
      x = 1
    raises: SyntaxError
  - name: blank lines and comments may follow a decorator
    features: [decorator]
    code: |
      @callable

      # comment
      def f(): pass
      f
    value: True
  - name: a decorator may be an assignment expression
    features: [any-decorator, decorator, walrus]
    code: |
      @d := callable
      def f(): pass
      f, d is callable
    value: (True, True)
  - name: a failing default leaves the old binding
    code: |
      f = 1
      try:
          def f(a=undefined): pass
      except NameError: print(f)
    stdout: 1
  - name: a default may name the parameter that it fills
    code: |
      x = 1
      def f(x=x): return x
      x = 2; f()
    value: 1
  - name: defaults reach across the slash
    features: [positional-only]
    code: |
      def f(a, b=2, /, c=3): return a, b, c
      f(1), f(1, c=4)
    value: ((1, 2, 3), (1, 2, 4))
  - name: a default before the slash binds those after it
    code: |
      def f(a=1, /, b): pass
    raises: SyntaxError
  - name: there is only one slash
    code: |
      def f(a, /, b, /): pass
    raises: SyntaxError
  - name: there is only one star
    code: |
      def f(*a, *b): pass
    raises: SyntaxError
  - name: a bare star cannot be last
    code: |
      def f(a, *): pass
    raises: SyntaxError
  - name: the double-star parameter has no default
    code: |
      def f(**k={}): pass
    raises: SyntaxError
  - name: the star parameters cannot share a name
    code: |
      def f(*a, **a): pass
    raises: SyntaxError
  - name: names that mangle alike are duplicates
    code: |
      class C:
          def f(__a, _C__a): pass
    raises: SyntaxError
  - name: a parameter cannot be called __debug__
    code: |
      def f(__debug__): pass
    raises: SyntaxError
  - name: a comma may follow the star parameters
    code: |
      def f(*a,): return a
      def g(**k,): return k
      f(1), g(a=1)
    value: "((1,), {'a': 1})"
  - name: a comma alone is no parameter list
    code: |
      def f(,): pass
    raises: SyntaxError
  - name: a keyword does not fill a missing positional-only parameter
    features: [positional-only]
    code: |
      def f(a, /, **k): pass
      f(a=1)
    raises: TypeError
  - name: a keyword does not replace a positional-only default
    features: [positional-only]
    code: |
      def f(a=0, /, **k): return a, k
      f(a=1)
    value: "(0, {'a': 1})"
  - name: surplus positions do not reach keyword-only parameters
    features: [keyword-only]
    code: |
      def f(*a, b=0): return a, b
      f(1, 2)
    value: ((1, 2), 0)
  - name: every kind of parameter can be captured
    features: [closure, keyword-only]
    code: |
      def f(a, *b, c, **d): return lambda: (a, b, c, d)
      f(1, 2, c=3, e=4)()
    value: "(1, (2,), 3, {'e': 4})"
  - name: a lambda takes every kind of parameter
    features: [positional-only, keyword-only]
    code: |
      (lambda a, /, b=2, *c, d=4, **e: (a, b, c, d, e))(1)
    value: (1, 2, (), 4, {})
  - name: a lambda takes no annotations
    code: |
      lambda a: int: 1
    raises: SyntaxError
  - name: a lambda's default may be a lambda
    code: |
      (lambda f=lambda: 1: f())()
    value: 1
  - name: annotations are evaluated at definition
    features: [annotation]
    python: "<3.14"
    code: |
      def f(a: print("a")) -> print("return"): pass
    stdout: |
      a
      return
  - name: the annotation of a private parameter has a mangled key
    features: [annotation]
    code: |
      class C:
          def f(__a: 1): pass
      C.f.__annotations__
    value: "{'_C__a': 1}"
  - name: the star parameter's annotation may be starred
    features: [starred-subscript, annotation]
    code: |
      def f(*a: *[int]): pass
      f.__annotations__
    value: "{'a': <class 'int'>}"
  - name: another parameter's annotation cannot be starred
    code: |
      def f(a: *b): pass
    raises: SyntaxError
