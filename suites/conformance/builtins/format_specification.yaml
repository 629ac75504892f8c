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
  - name: an underscore after the precision groups the fraction from the point
    features: [fraction-grouping]
    code: format(1234.12345, ".5_f")
    value: "'1234.123_45'"
  - name: each side of the point has its own separator
    features: [fraction-grouping]
    code: format(1234.12345, "_.4,f")
    value: "'1_234.123,5'"
  - name: grouping the fraction needs no precision
    features: [fraction-grouping]
    code: format(0.5, "._f")
    value: "'0.500_000'"
  - name: the fraction's separators count towards the width
    features: [fraction-grouping]
    code: format(0.5, "9.4_f")
    value: "'  0.500_0'"
  - name: the exponent is not grouped with the fraction
    features: [fraction-grouping]
    code: format(1e100, ".4_e")
    value: "'1.000_0e+100'"
  - name: both fractions of a complex are grouped
    features: [fraction-grouping]
    code: format(1 + 2j, ".4_f")
    value: "'1.000_0+2.000_0j'"
  - name: n takes no separator for the fraction
    features: [fraction-grouping]
    code: format(0.5, ".4_n")
    raises: ValueError
  - name: the fraction takes one separator
    features: [fraction-grouping]
    code: format(0.5, ".4_,f")
    raises: ValueError
  - name: a zero fill with explicit alignment goes before the sign
    code: format(-1, "0>4")
    value: "'00-1'"
  - name: a zero before the width keeps an explicit alignment
    code: format(1, "<03")
    value: "'100'"
  - name: a zero before the width pads text on the right
    python: ">=3.10"
    code: format("a", "03")
    value: "'a00'"
  - name: text takes no = alignment
    code: format("a", "=3")
    raises: ValueError
  - name: text takes no alternate form
    code: format("a", "#")
    raises: ValueError
  - name: text takes no grouping
    code: format("a", ",")
    raises: ValueError
  - name: width counts code points
    code: format("\U0001F600", "*>2") == "*\U0001F600"
    value: True
  - name: precision zero empties text
    code: format("ab", ".0")
    value: "''"
  - name: grouped zero padding never starts with a separator
    code: format(1, "04,")
    value: "'0,001'"
  - name: another fill is not grouped
    code: format(1000, "*=8,")
    value: "'***1,000'"
  - name: grouping does not follow the sign
    code: format(-100, ",")
    value: "'-100'"
  - name: both separators are refused
    code: format(1, ",_")
    raises: ValueError
  - name: n takes no separator
    code: format(1, ",n")
    raises: ValueError
  - name: the prefix follows the sign
    code: format(-8, "#o")
    value: "'-0o10'"
  - name: c takes no sign
    code: format(65, "+c")
    raises: ValueError
  - name: c refuses what is no code point
    code: format(0x110000, "c")
    raises: OverflowError
  - name: an int refuses s
    code: format(1, "s")
    raises: ValueError
  - name: an int refuses z
    python: ">=3.11"
    code: format(0, "zd")
    raises: ValueError
  - name: z keeps the sign of what does not round to zero
    python: ">=3.11"
    code: format(-0.06, "z.1f")
    value: "'-0.1'"
  - name: text after the type is refused
    code: format(1, "dd")
    raises: ValueError
  - name: the sign comes before the alternate form
    code: format(1, "#+x")
    raises: ValueError
  - name: f defaults to six places
    code: format(0.5, "f")
    value: "'0.500000'"
  - name: f with no places rounds a tie to even
    code: format(0.5, ".0f"), format(1.5, ".0f")
    value: ('0', '2')
  - name: f writes the exact digits of a long precision
    code: format(0.1, ".20f")
    value: "'0.10000000000000000555'"
  - name: e of zero has a zero exponent
    code: format(0.0, ".1E")
    value: "'0.0E+00'"
  - name: e with no places drops the point unless alternate
    code: format(1.0, ".0e"), format(1.0, "#.0e")
    value: ('1e+00', '1.e+00')
  - name: g chooses its form after rounding
    code: format(999999.5, "g")
    value: "'1e+06'"
  - name: no type and no precision gives every digit
    code: format(0.1 + 0.2, "1")
    value: "'0.30000000000000004'"
  - name: no type switches one digit before g does
    code: format(123.0, ".3"), format(123.0, ".3g")
    value: ('1.23e+02', '123')
  - name: NaN takes a plus sign but never a minus
    code: format(float("nan"), "+"), format(-float("nan"), "f")
    value: ('+nan', 'nan')
  - name: infinity is padded with zeros
    code: format(float("-inf"), "06")
    value: "'-00inf'"
  - name: percent counts towards the width
    code: format(0.5, "5.0%")
    value: "'  50%'"
  - name: a complex with no type keeps its parentheses
    code: format(1 + 2j, "8")
    value: "'  (1+2j)'"
  - name: a complex takes no zero padding
    code: format(1j, "05")
    raises: ValueError
  - name: a list takes no specification
    code: format([], "5")
    raises: TypeError
  - name: the specification must be text
    code: format(1, None)
    raises: TypeError
