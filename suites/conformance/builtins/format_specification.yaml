suite: the format specification
reference: https://docs.python.org/3.12/library/string.html#format-specification-mini-language
cases:
  - name: text aligns left and numbers right
    code: format("a", "3"), format(1, "3")
    value: ('a  ', '  1')
  - name: an alignment character can be the fill
    code: format(1, "<>3")
    value: "'<<1'"
  - name: = pads after the sign
    code: format(-1, "*=4")
    value: "'-**1'"
  - name: zero padding goes after the prefix
    code: format(-255, "#08x")
    value: "'-0x000ff'"
  - name: zero padding is grouped too
    code: format(1234, "08,")
    value: "'0,001,234'"
  - name: underscores group hex digits by four
    code: format(0xabcdef, "_x")
    value: "'ab_cdef'"
  - name: commas do not group hex digits
    code: format(1, ",x")
    raises: ValueError
  - name: X capitalises the prefix
    code: format(255, "#X")
    value: "'0XFF'"
  - name: a space stands for the plus sign
    code: format(1, " "), format(-1, " ")
    value: (' 1', '-1')
  - name: c writes a character
    code: format(65, "c")
    value: "'A'"
  - name: an int takes no precision
    code: format(1, ".2d")
    raises: ValueError
  - name: an int takes float types
    code: format(3, ".1f")
    value: "'3.0'"
  - name: a float refuses d
    code: format(1.0, "d")
    raises: ValueError
  - name: precision truncates text
    code: format("abc", ".2")
    value: "'ab'"
  - name: text takes no sign
    code: format("a", "+")
    raises: ValueError
  - name: f rounds the exact value
    code: format(2.675, ".2f"), format(2.5, ".0f")
    value: ('2.67', '2')
  - name: e writes two exponent digits
    code: format(12.0, ".1e")
    value: "'1.2e+01'"
  - name: g switches at the precision
    code: format(100000.0, "g"), format(1000000.0, "g")
    value: ('100000', '1e+06')
  - name: g switches below 1e-4
    code: format(0.0001, "g"), format(0.00001, "g")
    value: ('0.0001', '1e-05')
  - name: alternate g keeps zeros
    code: format(1.0, "#g")
    value: "'1.00000'"
  - name: alternate f keeps the point
    code: format(1.0, "#.0f")
    value: "'1.'"
  - name: no type keeps a digit after the point
    code: format(1.0, ".3")
    value: "'1.0'"
  - name: percent multiplies by 100
    code: format(0.125, ".1%")
    value: "'12.5%'"
  - name: F capitalises infinity
    code: format(float("inf"), "F")
    value: "'INF'"
  - name: z drops the sign of a rounded zero
    python: ">=3.11"
    code: format(-0.01, "z.1f")
    value: "'0.0'"
  - name: a bool with a specification is an int
    code: format(True), format(True, "2")
    value: ('True', ' 1')
  - name: a complex formats both parts
    code: format(1+2j, ".1f")
    value: "'1.0+2.0j'"
  - name: None refuses a specification
    code: format(None, "5")
    raises: TypeError
  - name: centring puts the odd space on the right
    code: format("a", "*^4")
    value: "'*a**'"
  - name: the fill may be any character
    code: ascii(format(1, "\u20ac>2"))
    value: |-
      "'\\u20ac1'"
  - name: rounding can carry into the exponent
    code: format(9.99, ".1e")
    value: "'1.0e+01'"
  - name: grouping leaves the fraction alone
    code: format(1234.5678, ",.4f")
    value: "'1,234.5678'"
  - name: g treats precision zero as one
    code: format(12.0, ".0g")
    value: "'1e+01'"
  - name: negative zero keeps its sign
    code: format(-0.0, ".1f")
    value: "'-0.0'"
  - name: binary shows a sign and magnitude
    code: format(-5, "b")
    value: "'-101'"
  - name: a point needs a precision
    code: format(1.0, ".f")
    raises: ValueError
