suite: formatted string literals
reference: https://docs.python.org/3.12/reference/lexical_analysis.html#f-strings
features: [f-string]
cases:
  - name: doubled braces are literal
    code: f"{{{1}}}"
    value: "'{1}'"
  - name: a lone closing brace is refused
    code: f"}"
    raises: SyntaxError
  - name: an empty field is refused
    code: f"{ }"
    raises: SyntaxError
  - name: the r conversion uses repr
    code: f"{'a'!r}"
    value: '"''a''"'
  - name: the a conversion escapes non-ASCII
    code: f"{'é'!a}"
    value: '"''\\xe9''"'
  - name: conversion comes before formatting
    code: f"{1!s:3}|"
    value: "'1  |'"
  - name: an unknown conversion is refused
    code: f"{1!x}"
    raises: SyntaxError
  - name: a specification may hold fields
    code: f"{3.14159:{6}.{3}}"
    value: "'  3.14'"
  - name: an equals sign keeps its white space
    features: [f-string-equals]
    code: x = 1; f"{ x = }"
    value: "' x = 1'"
  - name: an equals sign defaults to repr
    features: [f-string-equals]
    code: x = "a"; f"{x=}"
    value: '"x=''a''"'
  - name: an equals sign with a specification uses format
    features: [f-string-equals]
    code: x = "a"; f"{x=:2}"
    value: "'x=a '"
  - name: not-equal is no conversion
    code: f"{1!=2}"
    value: "'True'"
  - name: colon-equals starts a specification
    code: x = 1; f"{x:=3}"
    value: "'  1'"
  - name: a parenthesised assignment expression binds
    features: [walrus]
    code: f"{(x := 3)}", x
    value: ('3', 3)
  - name: a field may hold a bare tuple
    code: f"{1, 2}"
    value: "'(1, 2)'"
  - name: a colon in brackets starts no specification
    code: f"{'abc'[1:]}"
    value: "'bc'"
  - name: a bare lambda is refused
    code: |
      f"{lambda x: x}"
    raises: SyntaxError
  - name: fields run left to right
    code: i = iter("ab"); f"{next(i)}{next(i)}"
    value: "'ab'"
  - name: an adjacent plain literal has no fields
    code: f"{1}" "{2}"
    value: "'1{2}'"
  - name: raw f-strings keep backslashes
    code: rf"\n{1}"
    value: '''\\n1'''
  - name: a named escape is no field
    code: f"\N{DIGIT ONE}{2}"
    value: "'12'"
  - name: there are no bytes f-strings
    code: fb"a"
    raises: SyntaxError
  - name: a field may reuse the quote
    features: [f-string-grammar]
    code: f"{"a" + f"{"b"}"}"
    value: "'ab'"
  - name: a field may hold a backslash
    features: [f-string-grammar]
    code: f"{len('\n')}"
    value: "'1'"
  - name: a field may hold a comment
    features: [f-string-grammar]
    code: |
      f"{1  # one }
      }"
    value: "'1'"
  - name: an f-string is no docstring
    code: |
      def f(): f"text"
      f.__doc__
    value: None
