suite: template string literals
reference: https://docs.python.org/3.14/reference/lexical_analysis.html#t-strings
features: [t-string]
cases:
  - name: a template is no string
    code: type(t"a").__name__, isinstance(t"a", str)
    value: ('Template', False)
  - name: strings and values are kept apart
    code: |
      t = t"a{1}b{2}c"
      t.strings, t.values
    value: (('a', 'b', 'c'), (1, 2))
  - name: an empty template has one string
    code: t"".strings, t"".interpolations
    value: (('',), ())
  - name: empty strings stand around and between fields
    code: t"{1}{2}".strings
    value: ('', '', '')
  - name: a field holds the object itself
    code: |
      x = []
      t"{x}".values[0] is x
    value: True
  - name: fields are evaluated at once, left to right
    code: t"{print(1)}{print(2)}"; print(3)
    stdout: |
      1
      2
      3
  - name: a value is not formatted
    code: |
      class C:
          def __format__(self, spec): print("formatted")
      len(t"{C():>5}".values)
    value: 1
  - name: a conversion is recorded and not applied
    code: |
      field, = t"{1!r}".interpolations
      field.value, field.conversion
    value: (1, 'r')
  - name: a plain field has no conversion and an empty specification
    code: |
      field, = t"{1}".interpolations
      field.conversion, field.format_spec
    value: (None, '')
  - name: an unknown conversion is refused
    code: t"{1!x}"
    raises: SyntaxError
  - name: the expression is its source text
    code: t"{1+  0x2}".interpolations[0].expression
    value: "'1+  0x2'"
  - name: the expression leaves out the conversion and specification
    code: t"{1!s:>3}".interpolations[0].expression
    value: "'1'"
  - name: the expression keeps its parentheses
    code: t"{(1)}".interpolations[0].expression
    value: "'(1)'"
  - name: the expression is not mangled
    code: |
      class C:
          __x = 1
          field, = t"{__x}".interpolations
      C.field.expression, C.field.value
    value: ('__x', 1)
  - name: any text is a specification
    code: t"{1:not a spec}".interpolations[0].format_spec
    value: "'not a spec'"
  - name: a field in a specification is formatted at once
    code: |
      t = t"{1:>{2 + 3:02}}"
      t.interpolations[0].format_spec, t.values
    value: ('>05', (1,))
  - name: a value is evaluated before its specification
    code: t"{print('value'):{print('specification')}}"
    stdout: |
      value
      specification
  - name: an equals sign adds the text to the string before
    code: |
      x = 1
      t"a {x = }".strings
    value: ('a x = ', '')
  - name: an equals sign records the r conversion
    code: |
      x = 1; field, = t"{x=}".interpolations
      field.expression, field.conversion
    value: ('x', 'r')
  - name: an equals sign with a specification records no conversion
    code: |
      x = 1
      t"{x=:3}".interpolations[0].conversion
    value: None
  - name: an equals sign keeps an explicit conversion
    code: |
      x = 1
      t"{x=!s}".interpolations[0].conversion
    value: "'s'"
  - name: doubled braces are literal
    code: t"{{{1}}}".strings
    value: ('{', '}')
  - name: a lone closing brace is refused
    code: t"}"
    raises: SyntaxError
  - name: an empty field is refused
    code: t"{}"
    raises: SyntaxError
  - name: escapes are processed in the strings
    code: t"\x41\N{DIGIT ONE}".strings
    value: ('A1',)
  - name: a raw template keeps backslashes
    code: rt"\n{1}".strings, Tr"\t".strings
    value: (('\\n', ''), ('\\t',))
  - name: there are no bytes templates
    code: bt"a"
    raises: SyntaxError
  - name: the f and t prefixes do not combine
    code: ft"a"
    raises: SyntaxError
  - name: a triple-quoted template spans lines
    code: |
      t"""a
      {1}""".strings
    value: ('a\n', '')
  - name: a field may reuse the quote
    features: [f-string-grammar]
    code: t"{"a"}".values
    value: ('a',)
  - name: a template in a field stays a template
    code: t"{t"{1}"}".values[0].values
    value: (1,)
  - name: an f-string in a field is a string
    features: [f-string]
    code: t"{f"{1}"}".values
    value: ('1',)
  - name: a field may yield
    features: [generator]
    code: |
      def f(): yield t"a{(yield)}b".values
      g = f(); next(g); g.send(1)
    value: (1,)
  - name: adjacent templates join
    code: (t"a{1}b" t"c{2}").strings
    value: ('a', 'bc', '')
  - name: a template cannot stand beside a plain literal
    code: t"a" "b"
    raises: SyntaxError
  - name: a template cannot stand beside an f-string
    code: f"a" t"b"
    raises: SyntaxError
  - name: a template is no docstring
    code: |
      def f(): t"text"
      f.__doc__
    value: None
  - name: a template is no pattern
    features: [match]
    code: |
      match 1:
          case t"": pass
    raises: SyntaxError
  - name: a template is no target
    code: t"{x}" = 1
    raises: SyntaxError
  - name: t is still a name
    code: |
      t = 1
      t if"a"else 2
    value: 1
  - name: a postponed annotation shows a template as written
    features: [future-annotations, annotation]
    code: |
      from __future__ import annotations
      def f(a: t"x{y!r:>{z}}"): pass
      f.__annotations__["a"]
    value: "\"t'x{y!r:>{z}}'\""
