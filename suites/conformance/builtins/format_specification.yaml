suite: the format specification
reference: https://docs.python.org/3.12/library/string.html#format-specification-mini-language
features: [format]
cases:
  - name: text aligns left and numbers right
    code: '"{:3}".format("a"), "{:3}".format(1)'
    value: ('a  ', '  1')
  - name: an alignment character can be the fill
    code: '"{:<>3}".format(1)'
    value: "'<<1'"
  - name: = pads after the sign
    code: '"{:*=4}".format(-1)'
    value: "'-**1'"
  - name: zero padding goes after the prefix
    code: '"{:#08x}".format(-255)'
    value: "'-0x000ff'"
  - name: zero padding is grouped too
    code: '"{:08,}".format(1234)'
    value: "'0,001,234'"
  - name: underscores group hex digits by four
    code: '"{:_x}".format(0xabcdef)'
    value: "'ab_cdef'"
  - name: commas do not group hex digits
    code: '"{:,x}".format(1)'
    raises: ValueError
  - name: X capitalises the prefix
    code: '"{:#X}".format(255)'
    value: "'0XFF'"
  - name: a space stands for the plus sign
    code: '"{: }".format(1), "{: }".format(-1)'
    value: (' 1', '-1')
  - name: c writes a character
    code: '"{:c}".format(65)'
    value: "'A'"
  - name: an int takes no precision
    code: '"{:.2d}".format(1)'
    raises: ValueError
  - name: an int takes float types
    code: '"{:.1f}".format(3)'
    value: "'3.0'"
  - name: a float refuses d
    code: '"{:d}".format(1.0)'
    raises: ValueError
  - name: precision truncates text
    code: '"{:.2}".format("abc")'
    value: "'ab'"
  - name: text takes no sign
    code: '"{:+}".format("a")'
    raises: ValueError
  - name: f rounds the exact value
    code: '"{:.2f}".format(2.675), "{:.0f}".format(2.5)'
    value: ('2.67', '2')
  - name: e writes two exponent digits
    code: '"{:.1e}".format(12.0)'
    value: "'1.2e+01'"
  - name: g switches at the precision
    code: '"{:g}".format(100000.0), "{:g}".format(1000000.0)'
    value: ('100000', '1e+06')
  - name: g switches below 1e-4
    code: '"{:g}".format(0.0001), "{:g}".format(0.00001)'
    value: ('0.0001', '1e-05')
  - name: alternate g keeps zeros
    code: '"{:#g}".format(1.0)'
    value: "'1.00000'"
  - name: alternate f keeps the point
    code: '"{:#.0f}".format(1.0)'
    value: "'1.'"
  - name: no type keeps a digit after the point
    code: '"{:.3}".format(1.0)'
    value: "'1.0'"
  - name: percent multiplies by 100
    code: '"{:.1%}".format(0.125)'
    value: "'12.5%'"
  - name: F capitalises infinity
    code: '"{:F}".format(float("inf"))'
    value: "'INF'"
  - name: z drops the sign of a rounded zero
    python: ">=3.11"
    code: '"{:z.1f}".format(-0.01)'
    value: "'0.0'"
  - name: a bool with a specification is an int
    code: '"{}".format(True), "{:2}".format(True)'
    value: ('True', ' 1')
  - name: a complex formats both parts
    code: '"{:.1f}".format(1+2j)'
    value: "'1.0+2.0j'"
  - name: None refuses a specification
    code: '"{:5}".format(None)'
    raises: TypeError
  - name: centring puts the odd space on the right
    code: '"{:*^4}".format("a")'
    value: "'*a**'"
  - name: the fill may be any character
    code: '"{:\u20ac>2}".format(1) == "\u20ac1"'
    value: True
  - name: rounding can carry into the exponent
    code: '"{:.1e}".format(9.99)'
    value: "'1.0e+01'"
  - name: grouping leaves the fraction alone
    code: '"{:,.4f}".format(1234.5678)'
    value: "'1,234.5678'"
  - name: g treats precision zero as one
    code: '"{:.0g}".format(12.0)'
    value: "'1e+01'"
  - name: negative zero keeps its sign
    code: '"{:.1f}".format(-0.0)'
    value: "'-0.0'"
  - name: binary shows a sign and magnitude
    code: '"{:b}".format(-5)'
    value: "'-101'"
  - name: a point needs a precision
    code: '"{:.f}".format(1.0)'
    raises: ValueError
