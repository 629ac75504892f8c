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
