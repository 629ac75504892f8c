suite: printf-style formatting
reference: https://docs.python.org/3.12/library/stdtypes.html#printf-style-string-formatting
cases:
  - name: a tuple supplies the arguments
    code: '"%s" % (1,), "%s" % [1]'
    value: ('1', '[1]')
  - name: too few arguments are refused
    code: '"%s%s" % (1,)'
    raises: TypeError
  - name: too many arguments are refused
    code: '"%s" % (1, 2)'
    raises: TypeError
  - name: a doubled percent takes no argument
    code: '"%d%%" % 5'
    value: "'5%'"
  - name: keys read a mapping
    code: '"%(a)s%(a)03d" % {"a": 1}'
    value: "'1001'"
  - name: stars take width and precision
    code: '"%*.*f" % (6, 1, 2.0)'
    value: "'   2.0'"
  - name: minus overrides zero
    code: '"%-04d" % 1'
    value: "'1   '"
  - name: plus overrides space
    code: '"% +d" % 1'
    value: "'+1'"
  - name: precision pads an int
    code: '"%.3d" % -5'
    value: "'-005'"
  - name: d truncates a float
    code: '"%d" % -2.9'
    value: "'-2'"
  - name: x refuses a float
    code: '"%x" % 1.0'
    raises: TypeError
  - name: alternate octal starts with 0o
    code: '"%#o" % 8'
    value: "'0o10'"
  - name: c takes an int or a character
    code: '"%c%c" % (65, "b")'
    value: "'Ab'"
  - name: a escapes non-ASCII
    code: '"%a" % "\xe9"'
    value: |-
      "'\\xe9'"
  - name: a length modifier is ignored
    code: '"%ld" % 1'
    value: "'1'"
  - name: an unknown conversion is refused
    code: '"%y" % 1'
    raises: ValueError
  - name: bytes interpolate bytes and numbers
    code: b"%b %d" % (b"a", 1)
    value: b'a 1'
  - name: bytes refuse to interpolate text
    code: b"%s" % "a"
    raises: TypeError
  - name: a negative star width aligns left
    code: '"%*d" % (-3, 1)'
    value: "'1  '"
  - name: zero padding follows the prefix
    code: '"%#06x" % 255'
    value: "'0x00ff'"
  - name: precision truncates a repr
    code: '"%.2r" % "abc"'
    value: |-
      "'a"
  - name: a trailing percent is refused
    code: '"a%" % ()'
    raises: ValueError
  - name: keys need a mapping
    code: '"%(a)s" % (1,)'
    raises: TypeError
  - name: a list is one argument
    code: |
      "%s" % [1, 2]
    value: "'[1, 2]'"
  - name: a dict without keys is one argument
    code: |
      "%s" % {1: 2}
    value: "'{1: 2}'"
  - name: an unused mapping is no surplus
    code: |
      "a" % {}
    value: "'a'"
  - name: a key may hold balanced parentheses
    code: |
      "%(a(b))s" % {"a(b)": 1}
    value: "'1'"
  - name: a missing key is a KeyError
    code: |
      "%(a)s" % {}
    raises: KeyError
  - name: a star needs an int
    code: |
      "%*d" % (1.0, 1)
    raises: TypeError
  - name: a bare point is precision zero
    code: |
      "%.f|%.s" % (1.5, "a")
    value: "'2|'"
  - name: zero does not pad text
    code: |
      "%03s" % "a"
    value: "'  a'"
  - name: i and u mean d
    code: |
      "%i%u" % (1, -2)
    value: "'1-2'"
  - name: d writes a bool as a number
    code: |
      "%d %s" % (True, True)
    value: "'1 True'"
  - name: d refuses text
    code: |
      "%d" % "1"
    raises: TypeError
  - name: d writes a huge int exactly
    code: |
      "%d" % (10**20 + 1)
    value: "'100000000000000000001'"
  - name: x writes a sign, not a complement
    code: |
      "%#X" % -255
    value: "'-0XFF'"
  - name: flags may repeat in any order
    code: |
      "%0+0+4d" % 1
    value: "'+001'"
  - name: c refuses two characters
    code: |
      "%c" % "ab"
    raises: TypeError
  - name: c refuses what is no code point
    code: |
      "%c" % -1
    raises: OverflowError
  - name: there is no b for text
    code: |
      "%b" % 1
    raises: ValueError
  - name: g drops trailing zeros unless alternate
    code: |
      "%g %#.3g" % (1.0, 1.0)
    value: "'1 1.00'"
  - name: bytes take c as one byte
    code: b"%c%c" % (255, b"a")
    value: b'\xffa'
  - name: bytes escape r like a
    code: b"%r" % "é" == rb"'\xe9'"
    value: True
  - name: the keys of bytes are bytes
    code: |
      b"%(a)d" % {b"a": 1}
    value: b'1'
  - name: a bytearray formats to a bytearray
    features: [memoryview]
    code: bytearray(b"%b") % memoryview(b"a")
    value: bytearray(b'a')
