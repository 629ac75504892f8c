suite: class patterns
reference: https://docs.python.org/3.12/reference/compound_stmts.html#class-patterns
features: [match]
cases:
  - name: a class pattern does not call the class
    code: |
      class C:
          def __init__(self): print("called")
      match C.__new__(C):
          case C(): print("matched")
    stdout: matched
  - name: a subclass's instance matches
    code: |
      match KeyError():
          case IndexError(): print("index")
          case LookupError(): print("lookup")
    stdout: lookup
  - name: a class is no instance of itself
    code: |
      match int:
          case int(): print("int")
          case type(): print("type")
    stdout: type
  - name: an int does not match float
    code: |
      match 1:
          case float(): print("float")
          case _: print("other")
    stdout: other
  - name: the metaclass decides what is an instance
    features: [metaclass]
    code: |
      class Meta(type):
          def __instancecheck__(cls, x): return x > 0
      class Positive(metaclass=Meta): pass
      match -1, 1:
          case Positive(), _: print("first")
          case _, Positive(): print("second")
    stdout: second
  - name: the class may be a dotted name
    code: |
      class A:
          class B: pass
      match A.B():
          case A.B(): print("matched")
    stdout: matched
  - name: a tuple of classes is no class
    code: |
      kinds = int, str
      match 1:
          case kinds(): pass
    raises: TypeError
  - name: a parameterised type is no class
    code: |
      Alias = list[int]
      match []:
          case Alias(): pass
    raises: TypeError
  - name: a name without parentheses captures even if it is a class
    code: |
      match "a":
          case int: print(int)
    stdout: a
  - name: a keyword reads a property
    features: [descriptor]
    code: |
      class C:
          @property
          def a(self): return 1
      match C():
          case C(a=x): print(x)
    stdout: 1
  - name: a keyword reaches __getattr__
    code: |
      class C:
          def __getattr__(self, name): return name
      match C():
          case C(anything=x): print(x)
    stdout: anything
  - name: another exception from an attribute propagates
    features: [descriptor]
    code: |
      class C:
          @property
          def a(self): raise KeyError
      match C():
          case C(a=_): pass
    raises: KeyError
  - name: attributes are not read from a subject of another class
    code: |
      class C:
          def __getattr__(self, name): print("read")
      match C():
          case int(a=_): pass
          case _: print("other")
    stdout: other
  - name: positions are read before keywords
    code: |
      class C:
          __match_args__ = ("b",)
          def __getattr__(self, name): print(name)
      match C():
          case C(_, c=_, a=_): pass
    stdout: |
      b
      c
      a
  - name: a keyword is not bound as a name
    code: |
      match 1:
          case int(real=1): real
    raises: NameError
  - name: a repeated keyword is refused
    code: |
      match 1:
          case int(real=_, real=_): pass
    raises: SyntaxError
  - name: a position cannot follow a keyword
    code: |
      match 1:
          case int(real=_, x): pass
    raises: SyntaxError
  - name: a class pattern takes no star
    code: |
      match 1:
          case int(*x): pass
    raises: SyntaxError
  - name: a class pattern takes no double star
    code: |
      match 1:
          case int(**x): pass
    raises: SyntaxError
  - name: a keyword takes alternatives and as
    code: |
      match 2:
          case int(real=1 | 2 as x,): print(x)
    stdout: 2
  - name: fewer positions than __match_args__ are allowed
    code: |
      class C: __match_args__ = ("a", "absent"); a = 1
      match C():
          case C(x): print(x)
    stdout: 1
  - name: more positions than __match_args__ are an error
    code: |
      class C: __match_args__ = ("a",); a = 1
      match C():
          case C(_, _): pass
    raises: TypeError
  - name: surplus positions are no error for a subject of another class
    code: |
      class C: pass
      match 1:
          case C(_): pass
          case _: print("other")
    stdout: other
  - name: __match_args__ must hold strings
    code: |
      class C: __match_args__ = (1,)
      match C():
          case C(_): pass
    raises: TypeError
  - name: __match_args__ is not read without positions
    code: |
      class C: __match_args__ = None; a = 1
      match C():
          case C(a=x): print(x)
    stdout: 1
  - name: __match_args__ comes from the pattern's class
    code: |
      class A: __match_args__ = ("a",); a = 1
      class B(A): __match_args__ = ("b",); b = 2
      match B():
          case A(x): print(x)
    stdout: 1
  - name: __match_args__ is inherited
    code: |
      class A: __match_args__ = ("a",)
      class B(A): a = 1
      match B():
          case B(x): print(x)
    stdout: 1
  - name: a change to __match_args__ takes effect
    code: |
      class C: a = 1; b = 2
      for C.__match_args__ in ("a",), ("b",):
          match C():
              case C(x): print(x)
    stdout: |
      1
      2
  - name: a name twice in __match_args__ is an error
    code: |
      class C: __match_args__ = ("a", "a"); a = 1
      match C():
          case C(_, _): pass
    raises: TypeError
  - name: a position whose attribute is missing fails the pattern
    code: |
      class C: __match_args__ = ("absent",)
      match C():
          case C(_): print("present")
          case C(): print("absent")
    stdout: absent
  - name: eleven built-in types capture their subject
    code: |
      for kind in bool, bytearray, bytes, dict, float, frozenset, int, list, set, str, tuple:
          subject = kind()
          match subject:
              case kind(x): assert x is subject
              case _: print(kind)
      print("all")
    stdout: all
  - name: complex does not capture its subject
    code: |
      match 1j:
          case complex(x): pass
    raises: TypeError
  - name: a built-in type takes only one position
    code: |
      match 1, 2:
          case tuple(a, b): pass
    raises: TypeError
  - name: a built-in type's position is a pattern for the whole subject
    code: |
      for subject in (1, 2), [3, 4]:
          match subject:
              case list([a, b]): print(a, b)
    stdout: 3 4
  - name: a built-in type takes its position beside keywords
    code: |
      match 3:
          case int(x, imag=y): print(x, y)
    stdout: 3 0
  - name: a subclass of a built-in type captures its subject
    code: |
      class C(int): pass
      match C(1):
          case C(x): print(type(x).__name__)
    stdout: C
  - name: __match_args__ stops a subclass capturing its subject
    code: |
      class C(int): __match_args__ = ("imag",)
      match C(1):
          case C(x): print(x)
    stdout: 0
