suite: Boolean and conditional expressions
reference: https://docs.python.org/3.12/reference/expressions.html#boolean-operations
cases:
  - name: and returns an operand
    code: |
      [] and 1, 1 and "a"
    value: ([], 'a')
  - name: or returns an operand
    code: 0 or [], 2 or 3
    value: ([], 2)
  - name: and skips its right side
    code: 0 and undefined
    value: 0
  - name: or skips its right side
    code: 1 or undefined
    value: 1
  - name: not returns a bool
    code: not "", not [0]
    value: (True, False)
  - name: zeros and empty containers are false
    code: |
      [bool(x) for x in (None, -0.0, 0j, "", (), {}, set())]
    value: "[False, False, False, False, False, False, False]"
  - name: a conditional evaluates one branch
    code: 1 if True else undefined
    value: 1
  - name: a conditional needs else
    code: 1 if 2
    raises: SyntaxError
  - name: a false left operand of and goes straight to or
    code: 0 and undefined or "last"
    value: "'last'"
  - name: a true left operand of or meets the following and
    code: (1 or undefined) and "last"
    value: "'last'"
  - name: a condition tests each operand once
    level: cpython
    code: |
      class C:
          def __bool__(self): print("tested"); return False
      if C() and undefined: pass
    stdout: tested
  - name: a chain of or tests each operand once
    code: |
      class C:
          def __bool__(self): print("tested"); return True
      x = C() or undefined or undefined
    stdout: tested
  - name: a constant operand does not drop the other's effects
    code: |
      if print("left") and False: pass
      if print("again") or True: pass
    stdout: |
      left
      again
  - name: two nots make a bool
    code: not not "a", not not []
    value: (True, False)
  - name: an error in a truth test propagates
    code: |
      class C:
          def __bool__(self): raise KeyError
      C() or 1
    raises: KeyError
  - name: a conditional does not test the branch it returns
    code: |
      class C:
          def __bool__(self): print("tested"); return True
      x = C() if True else 0
    stdout: ""
  - name: a conditional as a condition tests the chosen branch
    code: |
      if ([] if 1 else "a"): print("true")
      else: print("false")
    stdout: false
  - name: a conditional binds looser than or
    code: 1 or 2 if 0 else 3
    value: 3
  - name: the condition cannot be a bare conditional
    code: 1 if 2 if 3 else 4 else 5
    raises: SyntaxError
  - name: a lambda may be the last branch
    code: |
      (0 if 0 else lambda: 1)()
    value: 1
  - name: a lambda cannot be a bare operand of or
    code: |
      x or lambda: 1
    raises: SyntaxError
