suite: the match statement
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-match-statement
features: [match]
cases:
  - name: only the first matching case runs
    code: |
      match 1:
          case 0: print("zero")
          case 1: print("one")
          case _: print("any")
    stdout: one
  - name: no match is no error
    code: |
      match 1:
          case 2: print("two")
      "after"
    value: "'after'"
  - name: numbers match by equality
    code: |
      match 1.0:
          case 1: print("equal")
    stdout: equal
  - name: True matches by identity
    code: |
      match 1:
          case True: print("True")
          case _: print("other")
    stdout: other
  - name: a complex literal is a pattern
    code: |
      match -1 + 2j:
          case -1 + 2j: print("matched")
    stdout: matched
  - name: a sum of reals is no pattern
    code: |
      match 2:
          case 1 + 1: pass
    raises: SyntaxError
  - name: an f-string is no pattern
    features: [f-string]
    code: |
      match "":
          case f"": pass
    raises: SyntaxError
  - name: a plain name captures rather than compares
    code: |
      x = 1
      match 2:
          case x: pass
      x
    value: 2
  - name: a dotted name is compared, not assigned
    code: |
      class C: x = 1
      match 2:
          case C.x: print("equal")
          case _: print(C.x)
    stdout: 1
  - name: the wildcard binds nothing
    code: |
      match 1, 2:
          case _, _: _
    raises: NameError
  - name: an irrefutable case must be last
    code: |
      match 1:
          case x: pass
          case 1: pass
    raises: SyntaxError
  - name: a name is captured only once
    features: [closure]
    code: |
      match 1:
          case x, x: pass
    raises: SyntaxError
  - name: a false guard moves to the next case
    code: |
      match 1:
          case x if x > 1: print("big")
          case x: print("small")
    stdout: small
  - name: a guard is skipped when the pattern fails
    code: |
      match 1:
          case 2 if undefined: pass
          case _: print("other")
    stdout: other
  - name: alternatives are tried left to right
    code: |
      match 1, 2:
          case (1, x) | (x, 2): print(x)
    stdout: 2
  - name: alternatives must bind the same names
    code: |
      match 1:
          case [x] | [y]: pass
    raises: SyntaxError
  - name: as binds the whole alternative
    code: |
      match 2:
          case 1 | 2 as x: print(x)
    stdout: 2
  - name: the wildcard cannot follow as
    code: |
      match 1:
          case 1 as _: pass
    raises: SyntaxError
  - name: parentheses alone only group
    code: |
      match [1]:
          case (x): print(x)
    stdout: |
      [1]
  - name: a star captures a list
    code: |
      match 1, 2, 3, 4:
          case [a, *b, c]: print(a, b, c)
    stdout: 1 [2, 3] 4
  - name: a sequence pattern checks the length
    code: |
      match [1, 2]:
          case [_]: print(1)
          case [_, _, _, *_]: print(3)
          case [_, _]: print(2)
    stdout: 2
  - name: text, bytes and iterators are no sequences
    code: |
      for x in "a", b"a", bytearray(1), iter([1]), range(1):
          match x:
              case [_]: print(x)
    stdout: range(0, 1)
  - name: two stars are refused
    code: |
      match ():
          case [*a, *b]: pass
    raises: SyntaxError
  - name: a mapping pattern ignores extra keys
    code: |
      match {1: 2}:
          case {}: print("matched")
    stdout: matched
  - name: double star captures the rest
    code: |
      match {1: 2, 3: 4}:
          case {1: x, **rest}: print(x, rest)
    stdout: |
      2 {3: 4}
  - name: a mapping pattern does not call __missing__
    code: |
      class D(dict):
          def __missing__(self, key): return 1
      match D(a=1):
          case {"b": _}: print("made up")
          case _: print("absent")
    stdout: absent
  - name: duplicate literal keys are refused
    code: |
      match {}:
          case {1: _, 1: _}: pass
    raises: SyntaxError
  - name: duplicate named keys fail when run
    code: |
      class K: a = b = 1
      match {1: 1, 2: 2}:
          case {K.a: _, K.b: _}: pass
    raises: ValueError
  - name: a double-starred wildcard is refused
    code: |
      match {}:
          case {**_}: pass
    raises: SyntaxError
  - name: a built-in class pattern captures the subject
    code: |
      match True:
          case str(x): print("str")
          case int(x): print(x)
    stdout: True
  - name: a missing attribute fails the pattern
    code: |
      match 1:
          case int(absent=_): print("absent")
          case int(real=x): print(x)
    stdout: 1
  - name: __match_args__ names the positions
    code: |
      class C: __match_args__ = ("b", "a"); a = 1; b = 2
      match C():
          case C(x, y): print(x, y)
    stdout: 2 1
  - name: positions need __match_args__
    code: |
      class C: pass
      match C():
          case C(x): pass
    raises: TypeError
  - name: __match_args__ must be a tuple
    code: |
      class C: __match_args__ = ["a"]; a = 1
      match C():
          case C(x): pass
    raises: TypeError
  - name: an attribute cannot be matched twice
    code: |
      class C: __match_args__ = ("a",); a = 1
      match C():
          case C(1, a=1): pass
    raises: TypeError
  - name: a class pattern needs a class
    code: |
      match 1:
          case len(): pass
    raises: TypeError
  - name: match can be its own subject
    code: |
      match = [1]
      match match:
          case [case]: print(case)
    stdout: 1
