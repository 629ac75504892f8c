suite: the for statement
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-for-statement
cases:
  - name: the target outlives the loop
    code: |
      for x in 1, 2: pass
      x
    value: 2
  - name: an empty loop binds nothing
    code: |
      for x in (): pass
      x
    raises: NameError
  - name: rebinding the target does not steer the loop
    code: |
      for i in range(2): print(i); i = 9
    stdout: |
      0
      1
  - name: the iterable is evaluated once
    code: |
      x = "ab"
      for c in x: x = ""; print(c)
    stdout: |
      a
      b
  - name: else runs after exhaustion
    code: |
      for x in [1]: continue
      else: print("else")
    stdout: else
  - name: break skips else
    code: |
      for x in [1]: break
      else: x = "else"
      x
    value: 1
  - name: break leaves only the inner loop
    code: |
      for a in "ab":
          for b in "xy": break
          print(a + b)
    stdout: |
      ax
      bx
  - name: break leaves the iterator usable
    code: |
      i = (c for c in "abc")
      for x in i: break
      list(i)
    value: "['b', 'c']"
  - name: the target may unpack with a star
    features: [starred-target]
    code: |
      for a, *b in ["xyz"]: print(a, b)
    stdout: x ['y', 'z']
  - name: the target may be a subscription
    code: |
      d = {}
      for d[len(d)] in "ab": pass
      d
    value: "{0: 'a', 1: 'b'}"
  - name: the iterable may be starred
    features: [unpacking]
    python: ">=3.9"
    code: |
      for x in *"a", *"b": print(x)
    stdout: |
      a
      b
  - name: appended items are visited
    code: |
      x = [1]
      for i in x:
          if i < 3: x.append(i + 1)
      x
    value: "[1, 2, 3]"
  - name: StopIteration from the body is not caught
    code: |
      for x in [1]: raise StopIteration
    raises: StopIteration
  - name: a number is not iterable
    code: |
      for x in 1: pass
    raises: TypeError
