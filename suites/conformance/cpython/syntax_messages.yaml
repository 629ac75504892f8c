suite: messages of syntax errors
level: cpython
python: ">=3.12"
cases:
  - name: an unclosed bracket is named where it opens
    code: exec("a = [1,\n2")
    raises: "SyntaxError: '[' was never closed"
  - name: a mismatched bracket names both
    code: exec("(1]")
    raises: "SyntaxError: closing parenthesis ']' does not match opening parenthesis '('"
  - name: a mismatched bracket on another line names that line
    code: exec("(\n1]")
    raises: "SyntaxError: closing parenthesis ']' does not match opening parenthesis '(' on line 1"
  - name: an unmatched closing bracket is named
    code: exec("1)")
    raises: "SyntaxError: unmatched ')'"
  - name: an unterminated string gives its line
    code: exec("\n'a")
    raises: "SyntaxError: unterminated string literal (detected at line 2)"
  - name: an unterminated long string gives the last line
    code: exec("'''a\nb\nc")
    raises: "SyntaxError: unterminated triple-quoted string literal (detected at line 3)"
  - name: an invalid character is shown with its code point
    code: exec("a = \u201cb")
    raises: "SyntaxError: invalid character '“' (U+201C)"
  - name: an unprintable character is shown by its code point alone
    code: exec("a\xa0")
    raises: "SyntaxError: invalid non-printable character U+00A0"
  - name: a bad digit is named with its base
    code: exec("0o18")
    raises: "SyntaxError: invalid digit '8' in octal literal"
  - name: a leading zero suggests the octal prefix
    code: exec("017")
    raises: "SyntaxError: leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers"
  - name: a letter after a number blames the literal
    code: exec("1abc")
    raises: "SyntaxError: invalid decimal literal"
  - name: a letter after an imaginary number blames that literal
    code: exec("1jx")
    raises: "SyntaxError: invalid imaginary literal"
  - name: text after a backslash is named
    code: exec("1 \\ 2")
    raises: "SyntaxError: unexpected character after line continuation character"
  - name: a missing block names its statement and line
    code: exec("\nwhile a:\npass")
    raises: "IndentationError: expected an indented block after 'while' statement on line 2"
  - name: a missing block of a function names the definition
    code: exec("def f():\npass")
    raises: "IndentationError: expected an indented block after function definition on line 1"
  - name: a missing block of except* is told from except
    code: |
      exec("try: pass\nexcept* A:\npass")
    raises: "IndentationError: expected an indented block after 'except*' statement on line 2"
  - name: a missing block of case is named
    code: exec("match a:\n case 1:\n pass")
    raises: "IndentationError: expected an indented block after 'case' statement on line 2"
  - name: a bad dedent is explained
    code: exec("if a:\n  b\n c")
    raises: "IndentationError: unindent does not match any outer indentation level"
  - name: a missing colon is asked for
    code: exec("for a in b\n pass")
    raises: "SyntaxError: expected ':'"
  - name: a missing colon after a class is asked for
    code: exec("class C\n pass")
    raises: "SyntaxError: expected ':'"
  - name: a function without parentheses is asked for one
    code: |
      exec("def f: pass")
    raises: "SyntaxError: expected '('"
  - name: try without a handler is asked for one
    code: |
      exec("try: pass\na")
    raises: "SyntaxError: expected 'except' or 'finally' block"
  - name: a missing comma is suggested inside brackets
    code: exec("[a b]")
    raises: "SyntaxError: invalid syntax. Perhaps you forgot a comma?"
  - name: no comma is suggested outside brackets
    code: exec("a b")
    raises: "SyntaxError: invalid syntax"
  - name: the print statement is recognised
    code: exec("print 'a'")
    raises: "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"
  - name: a conditional without else says so
    code: exec("a if b")
    raises: "SyntaxError: expected 'else' after 'if' expression"
  - name: an equals sign in a test suggests two operators
    code: |
      exec("if a = 1: pass")
    raises: "SyntaxError: invalid syntax. Maybe you meant '==' or ':=' instead of '='?"
  - name: an equals sign after an attribute in a test suggests one
    code: |
      exec("if a.b = 1: pass")
    raises: "SyntaxError: cannot assign to attribute here. Maybe you meant '==' instead of '='?"
  - name: assigning to a call suggests equality
    code: exec("f() = 1")
    raises: "SyntaxError: cannot assign to function call here. Maybe you meant '==' instead of '='?"
  - name: assigning to a constant names it
    code: exec("True = 1")
    raises: "SyntaxError: cannot assign to True"
  - name: a bad target inside a tuple is named
    code: exec("a, (b, 1) = c")
    raises: "SyntaxError: cannot assign to literal"
  - name: assigning to a comparison is named
    code: exec("a < b = 1")
    raises: "SyntaxError: cannot assign to comparison"
  - name: assigning to yield is refused in its own words
    code: |
      exec("def f(): yield a = 1")
    raises: "SyntaxError: assignment to yield expression not possible"
  - name: a bad target of for is named
    code: |
      exec("for f() in a: pass")
    raises: "SyntaxError: cannot assign to function call"
  - name: a bad target of with is named
    code: |
      exec("with a as b + c: pass")
    raises: "SyntaxError: cannot assign to expression"
  - name: a bad target of del is named
    code: exec("del a, [b for b in c]")
    raises: "SyntaxError: cannot delete list comprehension"
  - name: a bad target of augmented assignment is named
    code: exec("[a] += 1")
    raises: "SyntaxError: 'list' is an illegal expression for augmented assignment"
  - name: a bad target of an assignment expression is named
    code: exec("(a[0] := 1)")
    raises: "SyntaxError: cannot use assignment expressions with subscript"
  - name: an annotated tuple is told to be single
    code: |
      exec("a, b: int")
    raises: "SyntaxError: only single target (not tuple) can be annotated"
  - name: an annotated call is an illegal target
    code: |
      exec("f(): int")
    raises: "SyntaxError: illegal target for annotation"
  - name: a keyword that is an expression suggests equality
    code: exec("f(a.b=1)")
    raises: "SyntaxError: expression cannot contain assignment, perhaps you meant \"==\"?"
  - name: a keyword without a value says so
    code: exec("f(a=)")
    raises: "SyntaxError: expected argument value expression"
  - name: a positional argument after a keyword is named
    code: exec("f(a=1, b)")
    raises: "SyntaxError: positional argument follows keyword argument"
  - name: a positional argument after a double star is named
    code: exec("f(**a, b)")
    raises: "SyntaxError: positional argument follows keyword argument unpacking"
  - name: a star after a double star is named
    code: exec("f(**a, *b)")
    raises: "SyntaxError: iterable argument unpacking follows keyword argument unpacking"
  - name: a repeated keyword is named
    code: exec("f(a=1, a=2)")
    raises: "SyntaxError: keyword argument repeated: a"
  - name: a bare generator among arguments is told to take parentheses
    code: exec("f(a for a in b, c)")
    raises: "SyntaxError: Generator expression must be parenthesized"
  - name: a keyword before a generator suggests two operators
    code: exec("f(a=b for b in c)")
    raises: "SyntaxError: invalid syntax. Maybe you meant '==' or ':=' instead of '='?"
  - name: assigning to a starred argument is refused in its own words
    code: exec("f(*a=1)")
    raises: "SyntaxError: cannot assign to iterable argument unpacking"
  - name: a bare tuple as a comprehension's element suggests parentheses
    code: exec("[a, b for a in c]")
    raises: "SyntaxError: did you forget parentheses around the comprehension target?"
  - name: a dict key without a value asks for the colon
    code: |
      exec("{1: 2, 3}")
    raises: "SyntaxError: ':' expected after dictionary key"
  - name: a dict key with only a colon asks for the value
    code: exec("{1:}")
    raises: "SyntaxError: expression expected after dictionary key and ':'"
  - name: a starred dict value is named
    code: |
      exec("{1: *a}")
    raises: "SyntaxError: cannot use a starred expression in a dictionary value"
  - name: a star in parentheses is named
    code: exec("(*a)")
    raises: "SyntaxError: cannot use starred expression here"
  - name: a double star in parentheses is named
    python: ">=3.12,<3.15"
    code: exec("(**a)")
    raises: "SyntaxError: cannot use double starred expression here"
  - name: a lone starred target is told to be in a list
    code: exec("*a = b")
    raises: "SyntaxError: starred assignment target must be in a list or tuple"
  - name: two starred targets are named
    code: exec("*a, *b = c")
    raises: "SyntaxError: multiple starred expressions in assignment"
  - name: not after an operator is told to take parentheses
    python: ">=3.13"
    code: exec("a + not b")
    raises: "SyntaxError: 'not' after an operator must be parenthesized"
  - name: a parameter without a default after one with is named
    code: |
      exec("def f(a=1, b): pass")
    raises: "SyntaxError: parameter without a default follows parameter with a default"
  - name: a duplicate parameter is named
    python: ">=3.12,<3.15"
    code: |
      exec("lambda a, a: 0")
    raises: "SyntaxError: duplicate argument 'a' in function definition"
  - name: a bare star asks for named parameters
    python: ">=3.12,<3.15"
    code: |
      exec("def f(*, **a): pass")
    raises: "SyntaxError: named arguments must follow bare *"
  - name: a second star is named
    python: ">=3.12,<3.15"
    code: |
      exec("def f(*a, *b): pass")
    raises: "SyntaxError: * argument may appear only once"
  - name: a slash after a star is named
    code: |
      exec("lambda *a, /: 0")
    raises: "SyntaxError: / must be ahead of *"
  - name: a leading slash asks for a parameter
    python: ">=3.12,<3.15"
    code: |
      exec("def f(/, a): pass")
    raises: "SyntaxError: at least one argument must precede /"
  - name: a second slash is named
    code: |
      exec("def f(a, /, b, /): pass")
    raises: "SyntaxError: / may appear only once"
  - name: a default for a star parameter is named
    python: ">=3.12,<3.15"
    code: |
      exec("def f(*a=1): pass")
    raises: "SyntaxError: var-positional argument cannot have default value"
  - name: a parameter after the double star is named
    python: ">=3.12,<3.15"
    code: |
      exec("def f(**a, b): pass")
    raises: "SyntaxError: arguments cannot follow var-keyword argument"
  - name: parenthesised parameters are named
    code: |
      exec("def f(a, (b, c)): pass")
    raises: "SyntaxError: Function parameters cannot be parenthesized"
  - name: parenthesised parameters of a lambda are named
    code: |
      exec("lambda (a, b): 0")
    raises: "SyntaxError: Lambda expression parameters cannot be parenthesized"
  - name: a missing default is asked for
    code: |
      exec("def f(a=, b): pass")
    raises: "SyntaxError: expected default value expression"
  - name: a trailing comma in an import is explained
    code: exec("from a import b,")
    raises: "SyntaxError: trailing comma not allowed without surrounding parentheses"
  - name: import before from suggests the other order
    code: exec("import a from b")
    raises: "SyntaxError: Did you mean to use 'from ... import ...' instead?"
  - name: an unknown future feature is named
    code: exec("from __future__ import absent")
    raises: "SyntaxError: future feature absent is not defined"
  - name: the future feature braces has its own refusal
    code: exec("from __future__ import braces")
    raises: "SyntaxError: not a chance"
  - name: a bare handler is told to be last
    code: |
      exec("try: pass\nexcept: pass\nexcept A: pass")
    raises: "SyntaxError: default 'except:' must be last"
  - name: mixed handlers are named
    code: |
      exec("try: pass\nexcept A: pass\nexcept* B: pass")
    raises: "SyntaxError: cannot have both 'except' and 'except*' on the same 'try'"
  - name: several types are told to take parentheses
    python: ">=3.12,<3.14"
    code: |
      exec("try: pass\nexcept A, B: pass")
    raises: "SyntaxError: multiple exception types must be parenthesized"
  - name: a name used before global is named
    code: exec("def f():\n a\n global a")
    raises: "SyntaxError: name 'a' is used prior to global declaration"
  - name: a name assigned before nonlocal is named
    code: exec("def f():\n a = 1\n nonlocal a")
    raises: "SyntaxError: name 'a' is assigned to before nonlocal declaration"
  - name: an annotated global is named
    code: |
      exec("def f():\n global a\n a: int")
    raises: "SyntaxError: annotated name 'a' can't be global"
  - name: a nonlocal without a binding is named
    code: |
      exec("def f(): nonlocal a")
    raises: "SyntaxError: no binding for nonlocal 'a' found"
  - name: break outside a loop is named
    code: exec("break")
    raises: "SyntaxError: 'break' outside loop"
  - name: continue outside a loop is named
    code: exec("continue")
    raises: "SyntaxError: 'continue' not properly in loop"
  - name: await outside a function is named
    code: exec("await a")
    raises: "SyntaxError: 'await' outside function"
  - name: await in a plain function is named
    code: |
      exec("def f(): await a")
    raises: "SyntaxError: 'await' outside async function"
  - name: yield in a comprehension names its kind
    code: |
      exec("def f(): {(yield): 1 for a in b}")
    raises: "SyntaxError: 'yield' inside dict comprehension"
  - name: yield in a bound names the place
    python: "==3.12"
    code: |
      exec("def f[T: (yield)](): pass")
    raises: "SyntaxError: yield expression cannot be used within a TypeVar bound"
  - name: an irrefutable capture is named
    code: |
      exec("match a:\n case b: pass\n case 1: pass")
    raises: "SyntaxError: name capture 'b' makes remaining patterns unreachable"
  - name: a duplicate key of a pattern is shown
    code: |
      exec("match a:\n case {'k': b, 'k': c}: pass")
    raises: "SyntaxError: mapping pattern checks duplicate key ('k')"
  - name: a position after a keyword in a pattern is named
    code: |
      exec("match a:\n case C(b=1, 2): pass")
    raises: "SyntaxError: positional patterns follow keyword patterns"
  - name: an empty field is named with what follows it
    code: exec("f'{!r}'")
    raises: "SyntaxError: f-string: valid expression required before '!'"
  - name: a bad conversion is named with the choices
    code: exec("f'{a!z}'")
    raises: "SyntaxError: f-string: invalid conversion character 'z': expected 's', 'r', or 'a'"
  - name: a lone closing brace is named
    code: exec("f'}'")
    raises: "SyntaxError: f-string: single '}' is not allowed"
  - name: an unclosed field asks for its brace
    code: exec("f'{a'")
    raises: "SyntaxError: f-string: expecting '}'"
  - name: a bare lambda in a field is told to take parentheses
    code: |
      exec("f'{lambda a: 1}'")
    raises: "SyntaxError: f-string: lambda expressions are not allowed without parentheses"
  - name: a bad escape gives its position
    code: exec(r"'ab\x1'")
    raises: "SyntaxError: (unicode error) 'unicodeescape' codec can't decode bytes in position 2-4: truncated \\xXX escape"
  - name: an unknown character name gives its span
    code: exec(r"'a\N{absent}'")
    raises: "SyntaxError: (unicode error) 'unicodeescape' codec can't decode bytes in position 1-10: unknown Unicode character name"
  - name: joining bytes and text is named
    code: exec("b'a' 'b'")
    raises: "SyntaxError: cannot mix bytes and nonbytes literals"
  - name: too many nested blocks are refused
    code: exec("".join(" " * n + "while a:\n" for n in range(22)) + " " * 22 + "pass")
    raises: "SyntaxError: too many statically nested blocks"
  - name: too many nested brackets are refused
    code: exec("(" * 201)
    raises: "SyntaxError: too many nested parentheses"
  - name: too many levels of indentation are refused
    code: exec("".join(" " * n + "if a:\n" for n in range(101)))
    raises: "IndentationError: too many levels of indentation"
  - name: too many targets before a star are refused
    code: exec("a," * 256 + "*b = c")
    raises: "SyntaxError: too many expressions in star-unpacking assignment"
  - name: brackets among parameters get no hint unless they hold only names
    code: |
      exec("def f((a, 1)): pass")
    raises: "SyntaxError: invalid syntax"
  - name: a mistake after a sound import keeps its own message
    code: exec("import a\nf(b c)")
    raises: "SyntaxError: invalid syntax. Perhaps you forgot a comma?"
