suite: str.format
reference: https://docs.python.org/3.12/library/string.html#format-string-syntax
features: [format]
cases:
  - name: doubled braces are literal
    code: '"{{{}}}".format(1)'
    value: "'{1}'"
  - name: a position can be reused
    code: '"{1}{0}{1}".format("a", "b")'
    value: "'bab'"
  - name: numbering styles cannot be mixed
    code: '"{}{0}".format(1)'
    raises: ValueError
  - name: a missing position is an IndexError
    code: '"{1}".format(0)'
    raises: IndexError
  - name: a missing name is a KeyError
    code: '"{a}".format()'
    raises: KeyError
  - name: a field reads attributes
    code: '"{0.imag}".format(2j)'
    value: "'2.0'"
  - name: an index of digits is an int
    code: '"{0[1]}".format({1: "int", "1": "str"})'
    value: "'int'"
  - name: a negative index is text
    code: '"{0[-1]}".format({-1: "int", "-1": "str"})'
    value: "'str'"
  - name: nested fields are numbered after their owner
    code: '"{:{}}{}".format(1, 3, 2)'
    value: "'  12'"
  - name: fields nest only once
    code: '"{:{:{}}}".format(1, 2, 3)'
    raises: ValueError
  - name: conversion precedes formatting
    code: '"{!r:>5}".format("a")'
    value: |-
      "  'a'"
  - name: an unknown conversion is refused
    code: '"{!x}".format(1)'
    raises: ValueError
  - name: a lone closing brace is refused
    code: '"}".format()'
    raises: ValueError
  - name: format_map honours __missing__
    code: |
      class D(dict):
          def __missing__(self, key): return key
      "{a}".format_map(D())
    value: "'a'"
