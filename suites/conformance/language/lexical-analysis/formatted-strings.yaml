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
  - name: the prefix takes either case and order
    code: F"{1}", fR"\t{1}", Rf"\t"
    value: ('1', '\\t1', '\\t')
  - name: u does not combine with f
    code: uf"a"
    raises: SyntaxError
  - name: an empty f-string is empty text
    code: f"", f"" f""
    value: ('', '')
  - name: doubled braces around a name are no field
    code: f"{{undefined}}"
    value: "'{undefined}'"
  - name: doubled braces are halved without any field
    code: f"}}{{"
    value: "'}{'"
  - name: an escaped brace opens no field
    code: f"\x7b1\x7d"
    value: "'{1}'"
  - name: a backslash does not escape a brace
    code: rf"\{1}"
    value: '''\\1'''
  - name: a doubled backslash before N starts no named escape
    code: f"\\N{1}"
    value: '''\\N1'''
  - name: a raw f-string has no named escape
    code: rf"\N{1}"
    value: '''\\N1'''
  - name: an escape after a field is processed
    code: f"{1}\t\u00e9"
    value: '''1\té'''
  - name: a bad escape is refused
    code: f"{1}\x1"
    raises: SyntaxError
  - name: backslash-newline vanishes between fields
    code: |
      f"{1}\
      {2}"
    value: "'12'"
  - name: a hash in the text starts no comment
    code: f"#{1}"
    value: "'#1'"
  - name: a percent sign in the text is literal
    code: f"%s{1}%%"
    value: "'%s1%%'"
  - name: braces in a value are not read again
    code: |
      x = "{x}}"
      f"{x}"
    value: "'{x}}'"
  - name: an unclosed field is refused
    code: f"{1"
    raises: SyntaxError
  - name: a field does not span adjacent literals
    code: f"{1" f"}"
    raises: SyntaxError
  - name: a brace after a field must be doubled
    code: f"{1}}"
    raises: SyntaxError
  - name: an adjacent plain literal keeps doubled braces
    code: |
      "{{" f"{1}" "}}"
    value: "'{{1}}'"
  - name: an f-string cannot be joined to bytes
    code: f"a" b"b"
    raises: SyntaxError
  - name: a literal joined to an f-string is no docstring
    code: |
      def f(): "a" f"b"
      f.__doc__
    value: None
  - name: an f-string is no target
    code: f"{x}" = 1
    raises: SyntaxError
  - name: an f-string is evaluated each time
    code: |
      [f"{n}" for n in (1, 2)]
    value: "['1', '2']"
  - name: an unused f-string is still evaluated
    code: |
      def f(): f"{undefined}"
      f()
    raises: NameError
  - name: a bad field is refused before anything runs
    code: |
      print("ran")
      def f(): f"{1 +}"
    stdout: ""
    raises: SyntaxError
  - name: a triple-quoted field spans lines
    code: |
      f"""{1
      + 2}"""
    value: "'3'"
  - name: a triple-quoted field may hold the single quote
    code: f"""{"a"}"""
    value: "'a'"
  - name: a short field may span lines
    features: [f-string-grammar]
    code: |
      f"{1 +
      2}"
    value: "'3'"
  - name: the text of a short f-string cannot span lines
    code: |
      f"{1}
      "
    raises: SyntaxError
  - name: a field may hold a joining backslash
    features: [f-string-grammar]
    code: |
      f"{1 + \
      2}"
    value: "'3'"
  - name: a comment in a field hides the closing quote
    code: |
      f"{1 # }"
    raises: SyntaxError
  - name: a field with only a comment is refused
    code: |
      f"""{# nothing
      }"""
    raises: SyntaxError
  - name: a string in a raw f-string's field is not raw
    features: [f-string-grammar]
    code: rf"{len('\n')}"
    value: "'1'"
  - name: a field may hold longer quotes of the same kind
    features: [f-string-grammar]
    code: f"{"""a"""}"
    value: "'a'"
  - name: fields nest five deep
    features: [f-string-grammar]
    code: f"{f"{f"{f"{f"{1}"}"}"}"}"
    value: "'1'"
  - name: a field's lines do not change the indentation
    features: [f-string-grammar]
    code: |
      if True:
          print(f"{
      1
              }")
          print(2)
    stdout: |
      1
      2
