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
