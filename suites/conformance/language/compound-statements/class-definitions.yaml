suite: class definitions
reference: https://docs.python.org/3.12/reference/compound_stmts.html#class-definitions
cases:
  - name: the body runs at definition
    code: |
      class C: print("body")
    stdout: body
  - name: the default base is object
    code: |
      class C: pass
      C.__bases__
    value: (<class 'object'>,)
  - name: the name is unbound in the body
    code: |
      class C: C
    raises: NameError
  - name: attributes keep definition order
    code: |
      class C: b = 1; a = 2
      [n for n in C.__dict__ if len(n) == 1]
    value: "['b', 'a']"
  - name: bases may be unpacked
    code: |
      class C(*[int], **{}): pass
      C.__bases__
    value: (<class 'int'>,)
  - name: a decorator's result is bound
    features: [decorator]
    code: |
      @repr
      class C: pass
      type(C)
    value: <class 'str'>
  - name: a failing body leaves the old binding
    code: |
      C = 1
      try:
          class C: 1 / 0
      except ZeroDivisionError: print(C)
    stdout: 1
  - name: a docstring is not inherited
    code: |
      class A: "text"
      class B(A): pass
      A.__doc__, B.__doc__
    value: ('text', None)
