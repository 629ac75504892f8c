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
  - name: automatic numbering skips named fields
    code: |
      "{}{a}{}".format(1, 2, a=0)
    value: "'102'"
  - name: surplus arguments are ignored
    code: |
      "{}".format(1, 2, a=3)
    value: "'1'"
  - name: an automatic field may take an attribute
    code: |
      "{.imag}{[0]}".format(1j, "ab")
    value: "'1.0a'"
  - name: attributes and indexes chain
    code: |
      "{0[1].real}".format([0, 2])
    value: "'2'"
  - name: a key in brackets has no quotes
    code: |
      "{0[a b]}".format({"a b": 1})
    value: "'1'"
  - name: a colon in brackets is part of the key
    code: |
      "{0[:!]}".format({":!": 1})
    value: "'1'"
  - name: white space is part of a name
    code: |
      "{ a}".format(a=1)
    raises: KeyError
  - name: a negative position is a name
    code: |
      "{-1}".format(1)
    raises: KeyError
  - name: a field cannot call
    code: |
      "{0.upper()}".format("a")
    raises: AttributeError
  - name: an empty attribute is refused
    code: |
      "{0.}".format(1)
    raises: ValueError
  - name: text cannot follow a closing bracket
    code: |
      "{0[0]a}".format([1])
    raises: ValueError
  - name: an unclosed field is refused
    code: |
      "{0".format(1)
    raises: ValueError
  - name: a nested field may be named
    code: |
      "{0:{fill}>{width}}".format(1, fill="*", width=3)
    value: "'**1'"
  - name: a keyword may be called self
    code: |
      "{self}".format(self=1)
    value: "'1'"
  - name: the a conversion escapes
    code: |
      "{!a}".format("é") == r"'\xe9'"
    value: True
  - name: format_map takes no positions
    code: |
      "{}".format_map({})
    raises: ValueError
