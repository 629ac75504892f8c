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
  - name: each operator has its in-place method
    features: [matrix-operator]
    code: |
      class C: pass
      for name in "add sub mul matmul truediv floordiv mod pow lshift rshift and xor or".split():
          setattr(C, "__i%s__" % name, lambda self, seen, name=name: seen.append(name) or self)
      x = C(); s = []
      x += s; x -= s; x *= s; x @= s; x /= s; x //= s; x %= s
      x **= s; x <<= s; x >>= s; x &= s; x ^= s; x |= s
      " ".join(s)
    value: "'add sub mul matmul truediv floordiv mod pow lshift rshift and xor or'"
  - name: an in-place method that returns nothing binds None
    code: |
      class C:
          def __iadd__(self, other): pass
      x = C(); x += 1; x
    value: None
  - name: an attribute is stored even if the object is the same
    code: |
      class C:
          a = []
          def __setattr__(self, name, value): print("stored", value)
      C().a += [1]
    stdout: stored [1]
  - name: a failed operation stores nothing
    code: |
      x = "a"
      try: x += 1
      except TypeError: print(x)
    stdout: a
  - name: a failed read skips the right side
    code: |
      try: {}[0] += print("right")
      except KeyError: print("failed")
    stdout: failed
  - name: the store goes to the container that was read
    code: |
      a = b = [1]
      def swap():
          global a; a = [10]; return 1
      a[0] += swap()
      a, b
    value: ([10], [2])
  - name: a slice is read, changed and stored back
    code: x = [1, 2, 3]; x[:1] += [0]; x
    value: "[1, 0, 2, 3]"
  - name: a slice's bounds are evaluated once
    code: |
      def see(x): print(x); return x
      x = [1]; x[see(0):see(1)] += [2]
    stdout: |
      0
      1
  - name: text that another name shares is not changed
    code: |
      def f():
          a = "x" * int("2"); b = a; a += "y"
          return b
      f()
    value: "'xx'"
  - name: a class body reads the global and binds an attribute
    code: |
      x = 1
      class C: x += 1
      x, C.x
    value: (1, 2)
  - name: the target may be parenthesised
    code: x = 1; (x) += 1; x
    value: 2
  - name: a list is no target
    code: |
      [x] += [1]
    raises: SyntaxError
  - name: a starred name is no target
    code: |
      *x += [1]
    raises: SyntaxError
  - name: the operator is one token
    code: x = 1; x + = 1
    raises: SyntaxError
