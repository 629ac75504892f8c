suite: operator precedence
reference: https://docs.python.org/3.12/reference/expressions.html#operator-precedence
cases:
  - name: power binds tighter than a minus on its left
    code: |
      -2 ** 2
    value: -4
  - name: power groups from the right
    code: 2 ** 3 ** 2
    value: 512
  - name: subtraction groups from the left
    code: 9 - 3 - 2
    value: 4
  - name: product and remainder share a level
    code: 2 * 5 % 3 * 4
    value: 4
  - name: addition binds tighter than a shift
    code: 1 << 1 + 2
    value: 8
  - name: a shift binds tighter than bitwise and
    code: 6 & 1 << 1
    value: 2
  - name: bitwise and binds tighter than xor
    code: 1 ^ 3 & 2
    value: 3
  - name: xor binds tighter than bitwise or
    code: 1 | 1 ^ 1
    value: 1
  - name: bitwise operators bind tighter than comparisons
    code: 2 & 2 == 2
    value: True
  - name: a comparison binds tighter than not
    code: not 1 == 2
    value: True
  - name: not binds tighter than and
    code: not 0 and 0
    value: 0
  - name: and binds tighter than or
    code: 1 or 0 and 0
    value: 1
  - name: conditionals group from the right
    code: 1 if 1 else 2 if 0 else 3
    value: 1
  - name: a lambda's body takes in a conditional
    code: |
      (lambda: 1 if 0 else 2)()
    value: 2
  - name: a lambda's body stops at a comma
    code: |
      (lambda: 1, 2)[1]
    value: 2
  - name: not cannot be an arithmetic operand
    code: 1 + not 2
    raises: SyntaxError
