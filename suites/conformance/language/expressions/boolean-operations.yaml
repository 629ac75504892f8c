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
