suite: interaction with dynamic features
reference: https://docs.python.org/3.12/reference/executionmodel.html#interaction-with-dynamic-features
cases:
  - name: eval sees the caller's locals
    code: |
      (lambda x: eval("x"))(1)
    value: 1
  - name: eval does not see enclosing variables
    code: |
      (lambda x: lambda: eval("x"))(1)()
    raises: NameError
  - name: exec cannot rebind a function's local
    code: |
      def f(x): exec("x = 2"); return x
      f(1)
    value: 1
  - name: one namespace serves as globals and locals
    code: |
      d = {}; exec("x = 1; f = lambda: x", d); d["f"]()
    value: 1
  - name: functions do not see separate exec locals
    code: |
      exec("x = 1; (lambda: x)()", {}, {})
    raises: NameError
  - name: global in exec writes the given globals
    code: g = {}; l = {}; exec("global x; x = 1", g, l); g["x"], l
    value: (1, {})
  - name: a change through globals is seen
    code: globals()["x"] = 1; x
    value: 1
  - name: a name added to builtins is seen
    requires: [builtins]
    code: import builtins; builtins.extra = 1; extra
    value: 1
  - name: a comprehension in eval does not see separate locals in its condition
    features: [comprehension]
    python: "<3.12"
    code: |
      eval("[1 for _ in 'a' if x]", {}, {"x": 1})
    raises: NameError
  - name: a generator expression in eval sees separate locals only in its first iterable
    features: [comprehension]
    code: |
      print(list(eval("(y for y in x)", {}, {"x": "a"})))
      list(eval("(x for y in 'a')", {}, {"x": "a"}))
    stdout: |
      ['a']
    raises: NameError
  - name: eval sees a free variable that the function mentions
    features: [closure]
    code: |
      def f(x): return (lambda: (x, eval("x")))()
      f(1)
    value: (1, 1)
  - name: exec in a class body binds an attribute
    code: |
      class C: exec("x = 1")
      C.x
    value: 1
  - name: exec does not delete from the globals behind its locals
    code: |
      exec("del x", {"x": 1}, {})
    raises: NameError
  - name: exec cannot return from its caller
    code: |
      def f(): exec("return")
      f()
    raises: SyntaxError
  - name: exec cannot declare its caller's variable nonlocal
    code: |
      def f(x): exec("nonlocal x")
      f(1)
    raises: SyntaxError
  - name: exec stores through a mapping's __setitem__
    code: |
      class Names(dict):
          def __setitem__(self, name, value): print(name, value)
      exec("x = 1", {}, Names())
    stdout: x 1
  - name: another error from the locals propagates
    code: |
      class Names:
          def __getitem__(self, name): raise OSError
      eval("x", {}, Names())
    raises: OSError
  - name: one code object runs against different namespaces
    code: |
      code = compile("x", "", "eval")
      eval(code, {"x": 1}), eval(code, {}, {"x": 2})
    value: (1, 2)
  - name: code with free variables needs a closure
    features: [closure]
    code: |
      def f(x): return lambda: x
      exec(f(1).__code__)
    raises: TypeError
  - name: exec takes a closure
    features: [closure]
    python: ">=3.11"
    code: |
      def f(x): return lambda: print(x)
      exec(f(1).__code__, {}, closure=f(2).__closure__)
    stdout: 2
  - name: import needs __import__ among the built-ins
    level: cpython
    code: |
      exec("import sys", {"__builtins__": {}})
    raises: ImportError
