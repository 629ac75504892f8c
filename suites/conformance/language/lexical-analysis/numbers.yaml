suite: numeric literals
reference: https://docs.python.org/3.12/reference/lexical_analysis.html#numeric-literals
cases:
  - name: base prefixes take either case
    code: 0b11, 0B11, 0o17, 0O17, 0xfF, 0XFf
    value: (3, 3, 15, 15, 255, 255)
  - name: underscores group digits
    code: 1_000, 1_0.0_1e0_1
    value: (1000, 100.1)
  - name: an underscore may follow a base prefix
    code: 0x_ff
    value: 255
  - name: doubled underscores are refused
    code: 1__0
    raises: SyntaxError
  - name: a trailing underscore is refused
    code: 1_
    raises: SyntaxError
  - name: an underscore cannot precede the point
    code: 1_.0
    raises: SyntaxError
  - name: a leading zero is refused
    code: 012
    raises: SyntaxError
  - name: zero may be repeated
    code: 000, 0_0
    value: (0, 0)
  - name: a float may have leading zeros
    code: 09.5, 077e1
    value: (9.5, 770.0)
  - name: an imaginary literal may have leading zeros
    code: 09j
    value: 9j
  - name: a binary literal has no digit 2
    code: 0b12
    raises: SyntaxError
  - name: an octal literal has no digit 8
    code: 0o8
    raises: SyntaxError
  - name: a prefix needs digits
    code: 0x
    raises: SyntaxError
  - name: integers have no size limit
    code: 0x1_0000_0000_0000_0000
    value: 18446744073709551616
  - name: either side of the point may be empty
    code: 1., .5, 1.e1
    value: (1.0, 0.5, 10.0)
  - name: an exponent makes a float
    code: 1e2, 1E-2
    value: (100.0, 0.01)
  - name: an exponent needs digits
    code: 1e+
    raises: SyntaxError
  - name: e in a hex literal is a digit
    code: 0x1e+1
    value: 31
  - name: a second point takes an attribute
    code: 1..real
    value: 1.0
  - name: the first point belongs to the number
    code: 1.real
    raises: SyntaxError
  - name: there is no long suffix
    code: 1L
    raises: SyntaxError
  - name: the sign is not part of the literal
    code: -2 ** 2
    value: -4
  - name: underscores may group a fraction and an exponent
    code: 1_0.2_5e0_1
    value: 102.5
  - name: an underscore cannot follow the point
    code: 1._5
    raises: SyntaxError
  - name: an underscore cannot precede the exponent
    code: 1_e5
    raises: SyntaxError
  - name: an underscore cannot start the exponent
    code: 1e_5
    raises: SyntaxError
  - name: an underscore cannot split a base prefix
    code: 0_x1
    raises: SyntaxError
  - name: a leading underscore makes a name
    code: _1
    raises: NameError
  - name: a leading zero is refused after an underscore too
    code: 0_7
    raises: SyntaxError
  - name: an exponent may have leading zeros and a sign
    code: 1e+002, 1E-01
    value: (100.0, 0.1)
  - name: an exponent may follow a bare point
    code: 1.e2
    value: 100.0
  - name: a sign after a hex e is an operator
    code: 0xe+1
    value: 15
  - name: an imaginary literal takes either case and an exponent
    code: 1J, 1e2j, .5j
    value: (1j, 100j, 0.5j)
  - name: an imaginary literal cannot be hexadecimal
    code: 0x1j
    raises: SyntaxError
  - name: there are no hexadecimal floats
    code: 0x1.8
    raises: SyntaxError
  - name: a hex literal takes an attribute directly
    code: 0xf.real
    value: 15
  - name: a float literal too large is infinite
    code: 1e999, 1e-999
    value: (inf, 0.0)
  - name: a float literal is rounded from all its digits
    code: 9007199254740993.0 == 2**53, 9007199254740993.0000000000000000001 == 2**53 + 2
    value: (True, True)
  - name: literals at the edge of the machine word are exact
    code: 0x7fffffffffffffff, 0x8000000000000000, 0xffffffffffffffff + 1 == 18446744073709551616
    value: (9223372036854775807, 9223372036854775808, True)
  - name: digits of other scripts make no literal
    code: ١
    raises: SyntaxError
  - name: a name cannot touch a number
    code: 1x
    raises: SyntaxError
