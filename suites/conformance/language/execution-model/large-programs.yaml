suite: programs beyond the usual limits of an encoding
reference: https://docs.python.org/3.12/reference/executionmodel.html
cases:
  - name: a function may have 300 locals
    code: |
      exec("def f():\n " + ";".join("a%d=%d" % (n, n) for n in range(300)) + "\n return a0, a255, a256, a299")
      f()
    value: "(0, 255, 256, 299)"
  - name: a closure may capture 300 variables
    features: [closure]
    code: |
      names = ",".join("a%d" % n for n in range(300))
      exec("def f(%s): return lambda: (%s)" % (names, names))
      f(*range(300))() == tuple(range(300))
    value: True
  - name: a module may use 300 names and constants
    code: |
      exec(";".join("a%d='%d'" % (n, n) for n in range(300)))
      a256, a299
    value: "('256', '299')"
  - name: a function may read 300 globals
    code: |
      globals().update(("a%d" % n, n) for n in range(300))
      eval("lambda: [%s]" % ",".join("a%d" % n for n in range(300)))() == list(range(300))
    value: True
  - name: a call may have 300 keywords
    code: eval("dict(%s)" % ",".join("a%d=%d" % (n, n) for n in range(300)))["a299"]
    value: 299
  - name: a function may have 300 defaults
    code: |
      eval("lambda %s: (a0, a299)" % ",".join("a%d=%d" % (n, n) for n in range(300)))(7)
    value: "(7, 299)"
  - name: a long dict display keeps its order and last duplicate
    code: |
      a = 0; d = eval("{%s, a: 'last'}" % ",".join("a + %d: a" % n for n in range(70)))
      list(d) == list(range(70)), d[0]
    value: "(True, 'last')"
  - name: a long set display holds every item
    code: |
      a = 0
      eval("{%s}" % ",".join("a + %d" % n for n in range(70))) == set(range(70))
    value: True
  - name: a long tuple display is a tuple in order
    code: |
      a = 0
      eval("(%s)" % ",".join("a + %d" % n for n in range(70))) == tuple(range(70))
    value: True
  - name: a long f-string joins every field
    features: [f-string]
    code: |
      a = 1
      eval("f'%s'" % ("{a}-" * 70)) == "1-" * 70
    value: True
  - name: 300 targets can be unpacked
    code: |
      exec(",".join("a%d" % n for n in range(300)) + " = range(300)")
      a0, a299
    value: "(0, 299)"
  - name: 300 targets may follow a star
    features: [starred-target]
    code: |
      exec("*rest," + ",".join("a%d" % n for n in range(300)) + " = range(302)")
      rest, a0, a299
    value: "([0, 1], 2, 301)"
  - name: a loop may jump over a long body
    code: |
      a = 0
      exec("for n in range(3):\n if n == 1: continue\n" + " a += 1\n" * 500)
      a
    value: 1000
  - name: a handler covers the whole of a long body
    code: |
      a = 0
      exec("try:\n" + " a += 1\n" * 500 + " 1 / 0\nexcept ZeroDivisionError: print(a)")
    stdout: 500
  - name: a chain of 200 elifs reaches its last branch
    code: |
      a = 199
      exec("if a < 0: pass\n" + "".join("elif a == %d: print(%d)\n" % (n, n) for n in range(200)))
    stdout: 199
  - name: a sum may have 300 terms
    code: |
      a = 1
      eval("+".join("a" * 300))
    value: 300
  - name: a comparison may chain 100 operands
    code: eval("<".join(map(str, range(100))))
    value: True
  - name: loops may nest 18 deep
    code: exec("".join(" " * n + "for a in 'x':\n" for n in range(18)) + " " * 18 + "print(a)")
    stdout: x
  - name: a variable is captured through 30 functions
    features: [closure]
    code: |
      f = eval("lambda a: " + "lambda: " * 30 + "a")(7)
      for _ in range(30): f = f()
      f
    value: 7
  - name: a generator may have 300 places of suspension
    features: [generator]
    code: |
      exec("def g():\n" + "".join(" yield %d\n" % n for n in range(300)))
      list(g()) == list(range(300))
    value: True
  - name: the 70th local is known to be unbound
    code: |
      exec("def f(c):\n " + ";".join("a%d=0" % n for n in range(69)) + "\n if c: last = 1\n return last")
      f(False)
    raises: UnboundLocalError
  - name: a string literal may be longer than 65535
    code: len(eval("'%s'" % ("a" * 70000)))
    value: 70000
