suite: the del statement
reference: https://docs.python.org/3.12/reference/simple_stmts.html#the-del-statement
cases:
  - name: a deleted name is unbound
    code: x = 1; del x; x
    raises: NameError
  - name: an unbound name cannot be deleted
    code: del x
    raises: NameError
  - name: a built-in cannot be deleted as a global
    code: del len
    raises: NameError
  - name: deleting a global uncovers the built-in
    code: len = 1; del len; len("a")
    value: 1
  - name: targets are deleted left to right
    code: x = [0, 1, 2]; del x[0], x[1]; x
    value: "[1]"
  - name: target lists nest
    code: a = b = 1; del (a, [b]); "a" in globals(), "b" in globals()
    value: (False, False)
  - name: an extended slice can be deleted
    code: x = [0, 1, 2, 3]; del x[::-2]; x
    value: "[0, 2]"
  - name: a missing key cannot be deleted
    code: del {}[0]
    raises: KeyError
  - name: a call cannot be deleted
    code: del f()
    raises: SyntaxError
  - name: a starred target cannot be deleted
    features: [starred-target]
    code: del *a, b
    raises: SyntaxError
  - name: del makes a name local
    code: |
      x = 1
      def f(): del x
      try: f()
      except NameError: print("unbound")
    stdout: unbound
  - name: deleting a captured variable empties it
    features: [closure]
    code: |
      def f(x): g = lambda: x; del x; g()
      f(1)
    raises: NameError
