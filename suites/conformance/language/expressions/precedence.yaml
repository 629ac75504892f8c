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
  - name: a minus on the right of a power binds first
    code: 2 ** -1 * 4
    value: 2.0
  - name: a minus in an exponent takes in a further power
    code: 2 ** -1 ** 2
    value: 0.5
  - name: inversion binds looser than a power
    code: ~2 ** 2
    value: -5
  - name: a minus binds tighter than floor division
    code: -7 // 2
    value: -4
  - name: an attribute binds tighter than a minus
    code: -1 .bit_length()
    value: -1
  - name: division groups from the left
    code: 8 / 4 / 2
    value: 1.0
  - name: shifts group from the left
    code: 1 << 4 >> 2
    value: 4
  - name: the matrix product shares the level of the product
    features: [matrix-operator]
    code: |
      class C(str):
          def __matmul__(self, other): return C("(%s@%s)" % (self, other))
          def __mul__(self, other): return C("(%s*%s)" % (self, other))
      C("a") * "b" @ "c" * "d"
    value: "'(((a*b)@c)*d)'"
  - name: formatting binds tighter than concatenation
    code: |
      "%s" + "%s" % 1
    value: "'%s1'"
  - name: unary operators stack
    code: -+~-3, 1 - - - 1
    value: (-2, 0)
  - name: two plus signs do not increment
    code: x = 1; ++x, x
    value: (1, 1)
  - name: not cannot follow a comparison operator
    code: 1 == not 0
    raises: SyntaxError
  - name: float addition is not regrouped
    code: |
      x = 1e16
      x + 1.0 + 1.0 == x
    value: True
