suite: literal, value, or and as patterns
reference: https://docs.python.org/3.12/reference/compound_stmts.html#literal-patterns
features: [match]
cases:
  - name: None matches by identity
    code: |
      class Equal:
          def __eq__(self, other): return True
      match Equal():
          case None: print("None")
          case 0: print("zero")
    stdout: zero
  - name: False does not match zero
    code: |
      match 0:
          case False: print("False")
          case 0: print("zero")
    stdout: zero
  - name: one matches True
    code: |
      match True:
          case 1: print("equal")
    stdout: equal
  - name: the subject is the left operand of the comparison
    code: |
      class C:
          def __init__(self, name): self.name = name
          def __eq__(self, other): print(self.name)
      C.value = C("pattern")
      match C("subject"):
          case C.value: pass
    stdout: subject
  - name: the result of the comparison is tested for truth
    code: |
      class C:
          def __eq__(self, other): return [0] * other
      match C():
          case 0: print(0)
          case 1: print(1)
    stdout: 1
  - name: an exception from the comparison propagates
    code: |
      class C:
          def __eq__(self, other): raise KeyError
      match C():
          case 1: pass
    raises: KeyError
  - name: an unhashable subject is compared with literals
    code: |
      match []:
          case 1 | 2 | "a" | "b": pass
          case _: print("other")
    stdout: other
  - name: negative zero matches zero
    code: |
      match 0:
          case -0.0: print("equal")
    stdout: equal
  - name: adjacent strings are one pattern
    code: |
      match "ab":
          case "a" 'b': print("joined")
    stdout: joined
  - name: bytes do not match text
    code: |
      match b"a":
          case "a": print("text")
          case b"a": print("bytes")
    stdout: bytes
  - name: an imaginary part may be subtracted
    code: |
      match complex(1, -2):
          case 1 - 2j: print("matched")
    stdout: matched
  - name: the imaginary part cannot come first
    code: |
      match 1:
          case 1j + 1: pass
    raises: SyntaxError
  - name: both parts cannot be imaginary
    code: |
      match 1:
          case 1j + 1j: pass
    raises: SyntaxError
  - name: a plus sign is refused
    python: ">=3.10,<3.15"
    code: |
      match 1:
          case +1: pass
    raises: SyntaxError
  - name: a number may have a plus sign
    python: ">=3.15"
    reference: https://docs.python.org/3.15/reference/compound_stmts.html#literal-patterns
    code: |
      match 1:
          case +1: print("matched")
    stdout: matched
  - name: two minus signs are refused
    code: |
      match 1:
          case --1: pass
    raises: SyntaxError
  - name: a name cannot be negated
    code: |
      match 1:
          case -a.b: pass
    raises: SyntaxError
  - name: an ellipsis is no pattern
    code: |
      match ...:
          case ...: pass
    raises: SyntaxError
  - name: a subscription is no pattern
    code: |
      match 1:
          case a.b[0]: pass
    raises: SyntaxError
  - name: a set display is no pattern
    code: |
      match 1:
          case {1}: pass
    raises: SyntaxError
  - name: a dotted name may have several dots
    code: |
      class A:
          class B: x = 1
      match 1:
          case A.B.x: print("matched")
    stdout: matched
  - name: a dotted name is read each time the statement runs
    code: |
      class C: pass
      for C.x in 0, 1:
          match 1:
              case C.x: print(C.x)
    stdout: 1
  - name: a missing attribute in a dotted name is an error
    code: |
      match 1:
          case int.absent: pass
    raises: AttributeError
  - name: a dotted name for None is compared by equality
    code: |
      class C:
          nothing = None
          def __eq__(self, other): return True
      match C():
          case C.nothing: print("equal")
    stdout: equal
  - name: a NaN does not match itself
    code: |
      class C: nan = float("nan")
      match C.nan:
          case C.nan: print("same")
          case _: print("unequal")
    stdout: unequal
  - name: a dotted name for a list is compared, not taken apart
    code: |
      class C: items = [1]
      match (1,):
          case C.items: print("matched")
          case _: print("unequal")
    stdout: unequal
  - name: a private attribute in a dotted name is mangled
    code: |
      class C:
          __x = 1
          def f(self):
              match 1:
                  case self.__x: return "matched"
      C().f()
    value: "'matched'"
  - name: a capture binds the subject itself
    code: |
      subject = []
      match subject:
          case x: print(x is subject)
    stdout: True
  - name: two underscores capture
    code: |
      match 1:
          case __: print(__)
    stdout: 1
  - name: the wildcard does not make its name local
    code: |
      _ = "global"
      def f():
          match [1]:
              case [_, *_]: return _
      f()
    value: "'global'"
  - name: alternatives stop at the first that matches
    code: |
      class C:
          def __eq__(self, other): print(other); return other == 2
      match C():
          case 1 | 2 | 3: pass
    stdout: |
      1
      2
  - name: alternatives may bind their names in different orders
    code: |
      match 1, 2, 3, "b":
          case (x, y, z, "a") | (y, z, x, "b"): print(x, y, z)
    stdout: 3 1 2
  - name: an alternative that fails half way leaves no wrong value
    code: |
      match 1, 2:
          case (x, 0) | (_, x): print(x)
    stdout: 2
  - name: alternatives of different kinds may bind one name
    code: |
      for subject in [1], {0: 2}, 3:
          match subject:
              case [x] | {0: x} | int(x): print(x)
    stdout: |
      1
      2
      3
  - name: an alternative cannot bind fewer names
    code: |
      match 1:
          case [x] | []: pass
    raises: SyntaxError
  - name: a name in alternatives cannot be captured again outside
    features: [closure]
    code: |
      match 1:
          case [x, [x] | (x, 1)]: pass
    raises: SyntaxError
  - name: alternatives inside a sequence keep the captures around them
    code: |
      match 1, [2, 3], 4:
          case a, [b] | [_, b], c: print(a, b, c)
    stdout: 1 3 4
  - name: alternatives bind tighter than a comma
    code: |
      match 2, 3:
          case 1 | 2, 3: print("matched")
    stdout: matched
  - name: as binds the subject, not the literal
    code: |
      match 1.0:
          case 1 as x: print(x)
    stdout: 1.0
  - name: as keeps the type of a sequence
    code: |
      match (1,):
          case [x] as whole: print(x, whole)
    stdout: 1 (1,)
  - name: as binds tighter than a comma
    code: |
      match 1, 2:
          case 1, 2 as x: print(x)
    stdout: 2
  - name: as can be nested in parentheses
    code: |
      match 1:
          case (x as y) as z: print(x, y, z)
    stdout: 1 1 1
  - name: as cannot be chained
    code: |
      match 1:
          case 1 as x as y: pass
    raises: SyntaxError
  - name: as cannot repeat a capture
    code: |
      match 1:
          case [x] as x: pass
    raises: SyntaxError
  - name: as needs a plain name
    code: |
      match 1:
          case 1 as a.b: pass
    raises: SyntaxError
  - name: as inside an alternative needs parentheses
    code: |
      match 1:
          case 1 as x | 2 as x: pass
    raises: SyntaxError
