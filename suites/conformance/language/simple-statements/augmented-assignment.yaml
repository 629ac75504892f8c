suite: augmented assignment statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#augmented-assignment-statements
cases:
  - name: a list changes in place
    code: a = b = [1]; a += "x"; b
    value: "[1, 'x']"
  - name: a tuple is rebound
    code: a = b = (1,); a += (2,); a, b
    value: ((1, 2), (1,))
  - name: the target is evaluated once
    code: i = iter([0]); x = [1]; x[next(i)] += 1; x
    value: "[2]"
  - name: the target is read before the right side
    code: x = [1]; x[0] += x.insert(0, 50) or 1; x
    value: "[2, 1]"
  - name: a local is read before the right side
    features: [walrus]
    code: |
      def f(x): x += (x := 10); return x
      f(1)
    value: 11
  - name: the right side is a whole expression
    code: x = 2; x *= 1 + 2; x
    value: 6
  - name: the right side may be a bare tuple
    code: x = (); x += 1, 2; x
    value: (1, 2)
  - name: a tuple is no target
    code: a, b += 1, 2
    raises: SyntaxError
  - name: it cannot be chained
    code: a += b += 1
    raises: SyntaxError
  - name: the operation happens before a failing store
    code: |
      t = ([],)
      try: t[0] += [1]
      except TypeError: print(t)
    stdout: ([1],)
  - name: it reads the class and writes the instance
    code: |
      class C: x = 1
      c = C(); c.x += 1; c.x, C.x
    value: (2, 1)
