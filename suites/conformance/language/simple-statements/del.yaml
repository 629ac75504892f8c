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
  - name: deleting one name leaves the object to others
    code: a = b = [1]; del a; b
    value: "[1]"
  - name: a failed deletion keeps the earlier ones
    code: |
      a = c = 1
      try: del a, undefined, c
      except NameError: print("a" in globals(), c)
    stdout: False 1
  - name: a local cannot be deleted twice
    code: |
      def f(x): del x, x
      f(1)
    raises: UnboundLocalError
  - name: a nonlocal variable can be deleted
    features: [nonlocal]
    code: |
      def f(x):
          def g(): nonlocal x; del x
          g(); return x
      f(1)
    raises: UnboundLocalError
  - name: a global can be deleted from a function
    code: |
      x = 1
      def f(): global x; del x
      f(); x
    raises: NameError
  - name: a class body does not delete a global
    code: |
      x = 1
      class C: del x
    raises: NameError
  - name: a missing attribute cannot be deleted
    code: |
      class C: pass
      del C().a
    raises: AttributeError
  - name: deleting an item does not read it
    code: |
      class C:
          def __getitem__(self, key): print("read")
          def __delitem__(self, key): print(key)
      del C()[1:2, 3]
    stdout: (slice(1, 2, None), 3)
  - name: an empty target list deletes nothing
    code: |
      del (), []
      "done"
    value: "'done'"
  - name: del needs a target
    code: del
    raises: SyntaxError
  - name: a literal cannot be deleted
    code: del None
    raises: SyntaxError
  - name: __debug__ cannot be deleted
    python: ">=3.10"
    code: del __debug__
    raises: SyntaxError
