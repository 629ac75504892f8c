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
  - name: a keyword argument's name is normalised
    features: [unicode-identifier]
    code: dict(ﬁ=1)
    value: "{'fi': 1}"
  - name: parameters that are normalised alike are duplicates
    features: [unicode-identifier]
    code: |
      def f(ﬁ, fi): pass
    raises: SyntaxError
  - name: an imported name is normalised
    features: [unicode-identifier]
    code: |
      import ｓｙｓ
      sys.__name__
    value: "'sys'"
  - name: getattr does not normalise
    code: |
      class C: fi = 1
      hasattr(C, "\ufb01")
    value: False
  - name: a keyword in wide letters is no keyword
    code: |
      ｉｆ True: pass
    raises: SyntaxError
  - name: a digit of another script may continue a name
    code: x١ = 1; x١
    value: 1
  - name: a middle dot may continue a name
    code: a·b = 1; a·b
    value: 1
  - name: a superscript cannot continue a name
    code: x² = 1
    raises: SyntaxError
  - name: a letter outside the basic plane may start a name
    code: 𠀀 = 1; 𠀀
    value: 1
  - name: an emoji is no letter
    code: 😀 = 1
    raises: SyntaxError
  - name: keywords are case-sensitive
    code: If = none = 1; If + none
    value: 2
  - name: True is no target
    code: True = 1
    raises: SyntaxError
  - name: a keyword is no parameter
    code: |
      def f(class): pass
    raises: SyntaxError
  - name: long names differ in their last letter
    code: exec("{0}a = 1; {0}b = 2; print({0}a)".format("x" * 1000))
    stdout: 1
