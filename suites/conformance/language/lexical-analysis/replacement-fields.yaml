suite: replacement fields
reference: https://docs.python.org/3.12/reference/lexical_analysis.html#f-strings
features: [f-string]
cases:
  - name: white space around the expression is ignored
    code: f"{  1	}"
    value: "'1'"
  - name: a brace in a field's string does not close it
    code: f"{'}'}{'{'}"
    value: "'}{'"
  - name: a colon or an exclamation mark in a field's string is text
    code: f"{'a:b!r'}"
    value: "'a:b!r'"
  - name: a hash in a field's string starts no comment
    code: f"{'#'}"
    value: "'#'"
  - name: the equals form drops a comment that follows a string with the other quote in it
    features: [f-string-equals, f-string-grammar]
    code: |
      eval("f'''{'\"'# remark\n=}'''").splitlines()
    value: |
      ['\'"\'', '=\'"\'']
  - name: a dict display needs a space after the brace
    code: |
      f"{ {1: 2} }"
    value: "'{1: 2}'"
  - name: a dict may be subscripted in a field
    code: |
      f"{ {'a': 1}['a']}"
    value: "'1'"
  - name: a parenthesised lambda is allowed
    code: |
      f"{(lambda x: x)(1)}"
    value: "'1'"
  - name: a conditional ends at the colon
    code: f"{1 if 0 else 2:02}"
    value: "'02'"
  - name: comparisons with an equals sign are expressions
    code: f"{1==1}{1<=0}{1>=0}"
    value: "'TrueFalseTrue'"
  - name: a keyword argument is no equals sign
    code: f"{dict(a=1)}"
    value: "\"{'a': 1}\""
  - name: a trailing comma makes a tuple
    code: f"{1,}"
    value: "'(1,)'"
  - name: a starred item needs a comma
    code: f"{*'ab'}"
    raises: SyntaxError
  - name: a tuple may have starred items
    features: [unpacking]
    code: f"{*'ab',}"
    value: "\"('a', 'b')\""
  - name: a double star is refused
    code: f"{**x}"
    raises: SyntaxError
  - name: a statement is refused
    code: f"{pass}"
    raises: SyntaxError
  - name: a semicolon is refused
    code: f"{1; 2}"
    raises: SyntaxError
  - name: a field cannot close a parenthesis it did not open
    code: f"{1) + (2}"
    raises: SyntaxError
  - name: a conversion needs an expression
    code: f"{!r}"
    raises: SyntaxError
  - name: a specification needs an expression
    code: f"{:3}"
    raises: SyntaxError
  - name: a field may yield
    features: [generator]
    code: |
      def f(): yield f"a{yield}b"
      g = f(); next(g); g.send(1)
    value: "'a1b'"
  - name: a specification may yield
    features: [generator]
    code: |
      def f(): yield f"{1:{yield}}"
      g = f(); next(g); g.send("03")
    value: "'001'"
  - name: a field may await
    features: [async]
    code: |
      async def one(): return 1
      async def f(): print(f"{await one():02}")
      try: f().send(None)
      except StopIteration: pass
    stdout: 01
  - name: a field captures an enclosing variable
    code: |
      def outer(x): return lambda: f"{x}"
      outer(1)()
    value: "'1'"
  - name: a field in a class body sees the class
    code: |
      class C:
          x = 1
          y = f"{x}"
      C.y
    value: "'1'"
  - name: a private name in a field is mangled
    code: |
      class C:
          __x = 1
          def f(self): return f"{self.__x}"
      C().f()
    value: "'1'"
  - name: super works in a field
    features: [super]
    code: |
      class A:
          def f(self): return "A"
      class B(A):
          def f(self): return f"{super().f()}B"
      B().f()
    value: "'AB'"
  - name: a plain field calls __format__, not __str__
    code: |
      class C:
          def __format__(self, spec): return "format" + repr(spec)
          def __str__(self): return "str"
      f"{C()}"
    value: "\"format''\""
  - name: the s conversion bypasses __format__
    code: |
      class C:
          def __format__(self, spec): return "format"
          def __str__(self): return "str"
      f"{C()!s}"
    value: "'str'"
  - name: the result of a conversion is formatted by its own class
    code: |
      class Text(str):
          def __format__(self, spec): return "own"
      class C:
          def __repr__(self): return Text("repr")
      f"{C()!r:5}"
    value: "'own'"
  - name: a conversion ignores a rebound built-in
    code: |
      repr = str = format = None
      f"{1!r}{2!s}{3:1}"
    value: "'123'"
  - name: __format__ on the instance is ignored
    code: |
      class C:
          def __str__(self): return "class"
      c = C(); c.__format__ = lambda spec: "instance"
      f"{c}"
    value: "'class'"
  - name: __format__ must give text
    code: |
      class C:
          def __format__(self, spec): return 1
      f"{C()}"
    raises: TypeError
  - name: a bool in a plain field is a word
    code: f"{True}{None}"
    value: "'TrueNone'"
  - name: bytes in a field are not decoded
    code: f"{b'a'}"
    value: "\"b'a'\""
  - name: fields of different widths are joined
    code: f"é{'€'}a{chr(0x1F600)}" == "é€a\U0001F600"
    value: True
  - name: a conversion is one letter
    code: f"{1!rs}"
    raises: SyntaxError
  - name: a conversion is lower case
    code: f"{1!R}"
    raises: SyntaxError
  - name: an exclamation mark needs a conversion
    code: f"{1!}"
    raises: SyntaxError
  - name: no space may precede the conversion's letter
    code: f"{1! r}"
    raises: SyntaxError
  - name: a space may precede the exclamation mark
    code: f"{1 !r}"
    value: "'1'"
  - name: a space may follow the conversion
    features: [f-string-grammar]
    code: f"{1!r }"
    value: "'1'"
  - name: there is only one conversion
    code: f"{1!r!s}"
    raises: SyntaxError
  - name: a conversion after the colon is part of the specification
    code: |
      class Spec:
          def __format__(self, spec): return spec
      f"{Spec():x!r}"
    value: "'x!r'"
  - name: a specification keeps its white space
    code: |
      class Spec:
          def __format__(self, spec): return spec
      f"{Spec(): a }"
    value: "' a '"
  - name: only the first colon starts the specification
    code: |
      class Spec:
          def __format__(self, spec): return spec
      f"{Spec()::a:}"
    value: "':a:'"
  - name: an empty specification is allowed
    code: f"{1:}"
    value: "'1'"
  - name: a hash in a specification starts no comment
    code: f"{255:#x}"
    value: "'0xff'"
  - name: brackets in a specification need not match
    code: f"{1:(>3}"
    value: "'((1'"
  - name: the other quote in a specification opens no string
    code: f"{1:'>3}"
    value: "\"''1\""
  - name: an escape in a specification is processed
    code: f"{1:\x2a>3}"
    value: "'**1'"
  - name: a specification mixes text and fields
    code: |
      class Spec:
          def __format__(self, spec): return spec
      f"{Spec():a{1}b{2}}"
    value: "'a1b2'"
  - name: a nested field has its own conversion
    code: |
      class Spec:
          def __format__(self, spec): return spec
      f"{Spec():{'a'!r}}"
    value: "\"'a'\""
  - name: a nested field has its own specification
    code: |
      class Spec:
          def __format__(self, spec): return spec
      f"{Spec():{1:02}}"
    value: "'01'"
  - name: a nested field can supply a brace as the fill
    code: f"{1:{'{'}>3}"
    value: "'{{1'"
  - name: two closing braces end a nested field and its owner
    code: f"{1:{2}}}}"
    value: "' 1}'"
  - name: a bad specification fails only when run
    code: |
      def f(): f"{1:bad}"
      print("compiled"); f()
    stdout: compiled
    raises: ValueError
  - name: a value is evaluated before its specification
    code: |
      def see(x): print(x); return x
      f"{see(1):{see(2)}}"
    stdout: |
      1
      2
  - name: a field is formatted before the next is evaluated
    code: |
      x = []
      f"{x}{x.append(1)}{x}"
    value: "'[]None[1]'"
  - name: a value is formatted after its specification is evaluated
    code: |
      class C:
          def __format__(self, spec): print("format"); return ""
      f"{C():{print('specification')}}"
    stdout: |
      specification
      format
  - name: a failing field stops the later ones
    code: |
      try: f"{1:s}{print('later')}"
      except ValueError: print("failed")
    stdout: failed
  - name: an equals sign keeps the text as written
    features: [f-string-equals]
    code: f"{0x1+ 1=}"
    value: "'0x1+ 1=2'"
  - name: an equals sign follows a comparison
    features: [f-string-equals]
    code: f"{1==1=}"
    value: "'1==1=True'"
  - name: an equals sign takes a conversion
    features: [f-string-equals]
    code: x = "a"; f"{x=!s}"
    value: "'x=a'"
  - name: an equals sign with an empty specification uses format
    features: [f-string-equals]
    code: x = "a"; f"{x=:}"
    value: "'x=a'"
  - name: an equals sign takes a conversion and a specification
    features: [f-string-equals]
    code: x = "a"; f"{x=!r:>4}"
    value: "\"x= 'a'\""
  - name: an equals sign shows a tuple whole
    features: [f-string-equals]
    code: f"{1, 2=}"
    value: "'1, 2=(1, 2)'"
  - name: an equals sign evaluates the expression once
    features: [f-string-equals]
    code: f"{print(1)=}"
    stdout: 1
    value: "'print(1)=None'"
  - name: an equals sign shows a private name unmangled
    features: [f-string-equals]
    code: |
      class C:
          __x = 1
          print(f"{__x=}")
    stdout: __x=1
  - name: an equals sign after wide text finds its expression
    features: [f-string-equals]
    code: é = 1; f"€€{é=}"
    value: "'€€é=1'"
  - name: an equals sign keeps a newline
    features: [f-string-equals]
    code: |
      f"""{1
      =}"""
    value: '''1\n=1'''
  - name: an equals sign keeps the braces of its expression
    features: [f-string-equals]
    code: f"{ {1}=}"
    value: "' {1}={1}'"
  - name: an equals sign works in a nested field
    features: [f-string-equals]
    code: |
      class Spec:
          def __format__(self, spec): return spec
      f"{Spec():{1=}}"
    value: "'1=1'"
  - name: an equals sign needs an expression
    code: f"{=}"
    raises: SyntaxError
  - name: nothing but a conversion or specification follows an equals sign
    code: f"{x=1}"
    raises: SyntaxError
  - name: an equals sign cannot follow the conversion
    code: f"{1!r=}"
    raises: SyntaxError
  - name: an assignment expression in a field makes the name local
    features: [walrus]
    code: |
      x = "global"
      def f(): f"{(x := 1)}"; return x
      f(), x
    value: (1, 'global')
