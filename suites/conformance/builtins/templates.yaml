suite: Template and Interpolation
reference: https://docs.python.org/3.14/library/string.templatelib.html
features: [t-string]
cases:
  - name: iteration alternates strings and fields
    code: |
      [x if isinstance(x, str) else x.value for x in t"a{1}b"]
    value: "['a', 1, 'b']"
  - name: iteration skips empty strings
    code: len(list(t"{1}{2}")), list(t"")
    value: (2, [])
  - name: addition joins the strings that meet
    code: |
      t = t"{1}a" + t"b{2}"
      t.strings, t.values
    value: (('', 'ab', ''), (1, 2))
  - name: a string cannot be added to a template
    code: t"a" + "b"
    raises: TypeError
  - name: a template cannot be added to a string
    code: |
      "a" + t"b"
    raises: TypeError
  - name: templates are equal only if identical
    code: |
      def make(): return t"{[]}"
      t = make()
      t == t, t == make()
    value: (True, False)
  - name: a template is hashable whatever it holds
    code: len({t"{[]}"})
    value: 1
  - name: templates have no order
    code: t"a" < t"b"
    raises: TypeError
  - name: a template has no length
    code: len(t"a")
    raises: TypeError
  - name: an empty template is true
    code: bool(t"")
    value: True
  - name: str does not render a template
    code: |
      t = t"{1}"
      str(t) == repr(t) != "1"
    value: True
  - name: repr shows strings and fields
    code: t"a{1!r:>3}"
    value: Template(strings=('a', ''), interpolations=(Interpolation(1, '1', 'r', '>3'),))
  - name: a template is immutable
    code: t"a".strings = ("b",)
    raises: AttributeError
  - name: a field is immutable
    code: t"{1}".interpolations[0].value = 2
    raises: AttributeError
  - name: a field matches by position
    features: [match]
    code: |
      match t"{1!a:x}".interpolations:
          case [field]: Field = type(field)
      match field:
          case Field(value, text, conversion, spec): print(repr(value), repr(text), conversion, spec)
    stdout: 1 '1' a x
  - name: Template cannot be subclassed
    code: |
      class C(type(t"")): pass
    raises: TypeError
  - name: the constructor joins consecutive strings
    requires: [string.templatelib]
    code: |
      from string.templatelib import Template
      Template("a", "b").strings
    value: ('ab',)
  - name: the constructor separates consecutive fields
    requires: [string.templatelib]
    code: |
      from string.templatelib import Interpolation, Template
      Template(Interpolation(1), Interpolation(2)).strings
    value: ('', '', '')
  - name: the constructor refuses other objects
    requires: [string.templatelib]
    code: |
      from string.templatelib import Template
      Template(1)
    raises: TypeError
  - name: a constructed field needs only a value
    requires: [string.templatelib]
    code: |
      from string.templatelib import Interpolation
      Interpolation(1)
    value: Interpolation(1, '', None, '')
  - name: a constructed field refuses an unknown conversion
    requires: [string.templatelib]
    code: |
      from string.templatelib import Interpolation
      Interpolation(1, "x", "z")
    raises: ValueError
  - name: convert applies a conversion
    requires: [string.templatelib]
    code: |
      from string.templatelib import convert
      convert(1, None), convert(1, "s"), convert("é", "a")
    value: (1, '1', "'\\xe9'")
  - name: a template can be pickled
    requires: [pickle]
    code: |
      import pickle
      pickle.loads(pickle.dumps(t"a{1:x}")).interpolations
    value: (Interpolation(1, '1', None, 'x'),)
