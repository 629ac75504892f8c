suite: range
reference: https://docs.python.org/3.12/library/stdtypes.html#ranges
cases:
  - name: repr omits a unit step
    code: range(3), range(0, 3, 2)
    value: (range(0, 3), range(0, 3, 2))
  - name: a zero step is refused
    code: range(0, 1, 0)
    raises: ValueError
  - name: a float bound is refused
    code: range(1.0)
    raises: TypeError
  - name: length rounds up with a negative step
    code: len(range(10, 0, -3))
    value: 4
  - name: a slice is a range
    code: range(0, 20, 2)[1:5:2]
    value: range(2, 10, 4)
  - name: empty ranges are equal
    code: range(0) == range(5, 2)
    value: True
  - name: one-item ranges hash without their step
    code: hash(range(1, 2)) == hash(range(1, 3, 5))
    value: True
  - name: membership respects the step
    code: 4 in range(0, 9, 2), 5 in range(0, 9, 2)
    value: (True, False)
  - name: membership accepts an equal float
    code: 2.0 in range(3)
    value: True
  - name: a huge range can be indexed
    code: range(10**30)[-1]
    value: 999999999999999999999999999999
  - name: iteration crosses the machine word
    code: list(range(2**63 - 1, 2**63 + 1))
    value: "[9223372036854775807, 9223372036854775808]"
  - name: reversed starts at the last item
    code: list(reversed(range(0, 10, 4)))
    value: "[8, 4, 0]"
  - name: index divides by the step
    code: range(10, 0, -2).index(4)
    value: 3
