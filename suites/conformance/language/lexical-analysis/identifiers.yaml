suite: identifiers and keywords
reference: https://docs.python.org/3.12/reference/lexical_analysis.html#identifiers
cases:
  - name: case is significant
    code: a = 1; A = 2; a, A
    value: (1, 2)
  - name: letters beyond ASCII are allowed
    features: [unicode-identifier]
    code: größe = 3; größe
    value: 3
  - name: names are normalised to NFKC
    features: [unicode-identifier]
    code: exec("\ufb01 = 1; print(fi)")
    stdout: 1
  - name: attribute names are normalised
    features: [unicode-identifier]
    code: |
      class C: x = 3
      eval("C.\uff58")
    value: 3
  - name: a combining mark may continue a name
    features: [unicode-identifier]
    code: exec("e\u0301 = 1; print(e\u0301)")
    stdout: 1
  - name: a letter and its accent are composed
    features: [unicode-identifier]
    code: exec("e\u0301 = 1; print(\xe9)")
    stdout: 1
  - name: a combining mark cannot start a name
    features: [unicode-identifier]
    code: exec("\u0301e = 1")
    raises: SyntaxError
  - name: a currency sign is no letter
    code: exec("\u20ac = 1")
    raises: SyntaxError
  - name: a dollar sign is no token
    code: a$ = 1
    raises: SyntaxError
  - name: a no-break space is not white space
    code: eval("1\xa0+ 1")
    raises: SyntaxError
  - name: a keyword is no attribute name
    code: x.class
    raises: SyntaxError
  - name: async is reserved
    code: async = 1
    raises: SyntaxError
  - name: await is reserved
    code: await = 1
    raises: SyntaxError
  - name: soft keywords are ordinary names
    code: match = case = type = _ = 1; match + case + type + _
    value: 4
  - name: a name may begin with a keyword
    code: iffy = 1; notable = 2; iffy + notable
    value: 3
