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
  - name: the subject is evaluated once
    code: |
      def see(x): print(x); return x
      match see(3):
          case 1: pass
          case 2: pass
          case _: pass
    stdout: 3
  - name: the subject is evaluated even for a lone wildcard
    code: |
      match undefined:
          case _: pass
    raises: NameError
  - name: a subject with a trailing comma is a tuple
    code: |
      match 1,:
          case x: print(x)
    stdout: (1,)
  - name: a subject may have starred items
    features: [unpacking]
    code: |
      match *"ab", 1:
          case x: print(x)
    stdout: ('a', 'b', 1)
  - name: a lone starred subject is refused
    code: |
      match *"ab":
          case x: pass
    raises: SyntaxError
  - name: a subject may be an assignment expression
    features: [walrus]
    code: |
      match x := 1:
          case 1: print(x)
    stdout: 1
  - name: rebinding the subject's name does not change the subject
    features: [walrus]
    code: |
      def f(x):
          match x:
              case 1 if (x := 2) == 0: pass
              case 1: return "kept"
      f(1)
    value: "'kept'"
  - name: a guard that changes the subject's name leaves its items
    code: |
      def f(a, b):
          match a, b:
              case b, a: return a, b
      f(1, 2)
    value: (2, 1)
  - name: a match needs a case
    code: |
      match 1:
          pass
    raises: SyntaxError
  - name: a case cannot be on the line of match
    code: |
      match 1: case 1: pass
    raises: SyntaxError
  - name: a match has no else
    code: |
      match 1:
          case 2: pass
      else: pass
    raises: SyntaxError
  - name: a case needs a match
    code: |
      case 1: pass
    raises: SyntaxError
  - name: match before parentheses is a call without a colon
    code: |
      match = print
      match (1)
    stdout: 1
  - name: match before parentheses is a statement with a colon
    code: |
      match (1):
          case (1): print("statement")
    stdout: statement
  - name: match before brackets may be an annotated target
    features: [variable-annotation]
    code: |
      match = {}
      match [1]: int = 2
      match
    value: "{1: 2}"
  - name: match before a minus may be either
    code: |
      match = 3
      match -1:
          case -1: print(match -1)
    stdout: 2
  - name: case is a name inside a case's block
    code: |
      match 1:
          case 1:
              case = 2
              print(case)
    stdout: 2
  - name: the underscore is a name outside patterns
    code: |
      _ = 1
      match _:
          case _ if _: print(_)
    stdout: 1
  - name: a guard sees the captures
    code: |
      match 1, 2:
          case a, b if a < b: print("ordered")
    stdout: ordered
  - name: guards run in order until one holds
    code: |
      def see(x): print(x); return x
      match 1:
          case _ if see(0): pass
          case _ if see(1): pass
          case _ if see(2): pass
    stdout: |
      0
      1
  - name: a false guard does not try the other alternatives
    code: |
      def see(x): print(x); return x
      match 1, 2:
          case (x, _) | (_, x) if see(x) == 2: print("second")
    stdout: 1
  - name: a capture survives its false guard
    code: |
      match 1:
          case x if False: pass
      x
    value: 1
  - name: a guard's exception ends the statement
    code: |
      match 1:
          case _ if 1 / 0: pass
          case _: pass
    raises: ZeroDivisionError
  - name: a guard is tested for truth
    code: |
      match 1:
          case _ if []: print("empty")
          case _ if "a": print("text")
    stdout: text
  - name: a guard may yield
    features: [generator]
    code: |
      def f():
          match 1:
              case x if (yield x): yield "first"
              case 1: yield "second"
      g = f(); next(g), g.send(False)
    value: (1, 'second')
  - name: break in a case leaves the loop around it
    code: |
      for n in range(3):
          match n:
              case 1: break
          print(n)
    stdout: 0
  - name: continue in a case goes on with the loop around it
    code: |
      for n in range(3):
          match [n]:
              case [0 | 1]: continue
          print(n)
    stdout: 2
  - name: break needs a loop around the match
    code: |
      match 1:
          case 1: break
    raises: SyntaxError
  - name: an inner match that fails does not resume the outer
    code: |
      match 1:
          case 1:
              match 2:
                  case 3: pass
          case _: print("outer")
      print("end")
    stdout: end
  - name: a capture makes the name local
    code: |
      x = 1
      def f():
          match 0:
              case [x]: pass
          return x
      f()
    raises: UnboundLocalError
  - name: a capture honours global
    code: |
      def f():
          global x, rest
          match [1, 2]:
              case [x, *rest]: pass
      f(); x, rest
    value: (1, [2])
  - name: a capture honours nonlocal
    features: [nonlocal]
    code: |
      def f():
          rest = None
          def g():
              nonlocal rest
              match {1: 2}:
                  case {**rest}: pass
          g(); return rest
      f()
    value: "{1: 2}"
  - name: a capture in a class body makes an attribute
    code: |
      class C:
          match 1:
              case __x: pass
      C._C__x
    value: 1
  - name: a capture cannot bind __debug__
    code: |
      match 1:
          case __debug__: pass
    raises: SyntaxError
  - name: a wildcard must be last
    code: |
      match 1:
          case _: pass
          case 1: pass
    raises: SyntaxError
  - name: a group around a capture is irrefutable
    code: |
      match 1:
          case (x): pass
          case 1: pass
    raises: SyntaxError
  - name: as around a wildcard is irrefutable
    code: |
      match 1:
          case _ as x: pass
          case 1: pass
    raises: SyntaxError
  - name: alternatives that end in a wildcard are irrefutable
    code: |
      match 1:
          case 2 | _: pass
          case 1: pass
    raises: SyntaxError
  - name: an irrefutable alternative must be last
    code: |
      match 1:
          case [_ | 1]: pass
    raises: SyntaxError
  - name: a starred wildcard in brackets is refutable
    code: |
      match 1:
          case [*_]: print("sequence")
          case object(): print("object")
          case _: pass
    stdout: object
