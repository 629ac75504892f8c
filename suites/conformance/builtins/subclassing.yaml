suite: subclasses of built-in types
reference: https://docs.python.org/3.12/library/stdtypes.html
cases:
  - name: int arithmetic drops the subclass
    code: |
      class A(int): pass
      type(A(1) + A(0))
    value: <class 'int'>
  - name: from_bytes makes the subclass
    code: |
      class A(int): pass
      type(A.from_bytes(b"a", "big")).__name__
    value: "'A'"
  - name: str concatenation drops the subclass
    code: |
      class A(str): pass
      type(A("a") + "")
    value: <class 'str'>
  - name: a list slice drops the subclass
    code: |
      class A(list): pass
      type(A([1])[:])
    value: <class 'list'>
  - name: fromkeys makes the subclass
    code: |
      class A(dict): pass
      type(A.fromkeys("a")).__name__
    value: "'A'"
  - name: list.__init__ replaces the contents
    code: |
      items = [1]
      items.__init__([2])
      items
    value: "[2]"
  - name: dict.__init__ keeps the contents
    code: |
      table = {1: 1}
      table.__init__({2: 2})
      table
    value: "{1: 1, 2: 2}"
  - name: a tuple is filled by __new__
    code: |
      class A(tuple):
          def __init__(self, items): pass
      A("ab")
    value: ('a', 'b')
  - name: tuple honours an overridden __iter__
    code: |
      class A(list):
          def __iter__(self): return iter("x")
      tuple(A([1]))
    value: ('x',)
  - name: a method refuses a foreign receiver
    code: list.append((), 1)
    raises: TypeError
  - name: an operator method declines a foreign operand
    code: (1).__add__(1.0)
    value: NotImplemented
  - name: two built-in layouts cannot be mixed
    code: "class A(int, str): pass"
    raises: TypeError
  - name: a list that extends itself uses its own iterator
    level: cpython
    python: ">=3.9,<3.13"
    code: |
      class Row(list):
          def __iter__(self): return iter((8, 9))
      row = Row([1, 2])
      row += row
      row[:]
    value: "[1, 2, 8, 9]"
  - name: a subclass of int parses with a base
    code: |
      class I(int): pass
      type(I("ff", 16)).__name__, I("ff", 16)
    value: "('I', 255)"
  - name: a subclass of int holds a huge value and attributes
    code: |
      class I(int): pass
      n = I(-10**30); n.a = 1
      n, n.a
    value: "(-1000000000000000000000000000000, 1)"
  - name: unary plus drops a subclass of int
    code: |
      class I(int): pass
      type(+I(1)), type(I(1).real), type(I(1).__index__())
    value: "(<class 'int'>, <class 'int'>, <class 'int'>)"
  - name: a subclass of int as an index ignores its __index__
    code: |
      class I(int):
          def __index__(self): return 0
      "ab"[I(1)]
    value: "'b'"
  - name: int calls a subclass's __int__
    code: |
      class I(int):
          def __int__(self): return 7
      int(I(1))
    value: 7
  - name: float calls a subclass's __float__
    code: |
      class F(float):
          def __float__(self): return 7.0
      float(F(1))
    value: 7.0
  - name: int prefers a subclass of str's __int__ to its text
    code: |
      class S(str):
          def __int__(self): return 7
      int(S("1"))
    value: 7
  - name: str of a subclass of int follows its __repr__
    level: cpython
    python: ">=3.8"
    code: |
      class I(int):
          def __repr__(self): return "own"
      str(I(1))
    value: "'own'"
  - name: an empty specification formats a subclass of float by its __str__
    features: [format]
    code: |
      class F(float):
          def __str__(self): return "own"
      format(F(1)), format(F(1), ".1f")
    value: "('own', '1.0')"
  - name: fromhex makes a subclass of float
    code: |
      class F(float): pass
      type(F.fromhex("1")).__name__
    value: "'F'"
  - name: a subclass of complex drops its type in arithmetic
    code: |
      class Z(complex): pass
      type(+Z(1)), type(Z(1).conjugate())
    value: "(<class 'complex'>, <class 'complex'>)"
  - name: a method that changes nothing drops a subclass of str
    code: |
      class S(str): pass
      {type(x) for x in (S("a").strip(), S("a").replace("b", "c"), S("a").center(0), S("a")[:], S("a") * 1)}
    value: "{<class 'str'>}"
  - name: join of one subclass instance gives plain text
    code: |
      class S(str): pass
      type("".join([S("a")]))
    value: "<class 'str'>"
  - name: join ignores __str__ of a subclass of str
    code: |
      class S(str):
          def __str__(self): return "own"
      "".join([S("a"), "b"])
    value: "'ab'"
  - name: percent s calls __str__ of a subclass of str
    code: |
      class S(str):
          def __str__(self): return "own"
      "<%s>" % S("a")
    value: "'<own>'"
  - name: a subclass of str as a key uses its own hash
    code: |
      class S(str):
          def __hash__(self): return 1
      hash(S("a"))
    value: 1
  - name: a subclass of bytes drops its type in a slice
    code: |
      class B(bytes): pass
      type(B(b"a")[:]), type(B(b"a") + b"")
    value: "(<class 'bytes'>, <class 'bytes'>)"
  - name: len honours a subclass of list but iteration does not ask it
    code: |
      class L(list):
          def __len__(self): return 1
      len(L("abc")), [x for x in L("abc")]
    value: "(1, ['a', 'b', 'c'])"
  - name: iteration ignores __getitem__ of a subclass of list
    code: |
      class L(list):
          def __getitem__(self, index): return "own"
      [x for x in L("a")]
    value: "['a']"
  - name: reversed ignores __getitem__ of a subclass of list
    level: cpython
    code: |
      class L(list):
          def __getitem__(self, index): return "own"
      list(reversed(L("ab")))
    value: "['b', 'a']"
  - name: += on a subclass of list does not call its extend
    code: |
      class L(list):
          def extend(self, items): raise KeyError
      a = L(); a += "a"
      type(a).__name__, a
    value: "('L', ['a'])"
  - name: sorted honours __iter__ of a subclass of list
    code: |
      class L(list):
          def __iter__(self): return iter([2, 1])
      sorted(L("a"))
    value: "[1, 2]"
  - name: membership honours a subclass of set
    code: |
      class S(set):
          def __contains__(self, item): return True
      1 in S()
    value: True
  - name: get ignores __getitem__ of a subclass of dict
    code: |
      class D(dict):
          def __getitem__(self, key): return "own"
      D(a=1).get("a")
    value: 1
  - name: a subclass of list without __init__ takes no keyword
    python: ">=3.11"
    code: |
      class L(list): pass
      L(a=1)
    raises: TypeError
  - name: a subclass of tuple with its own __init__ takes keywords
    python: ">=3.11"
    code: |
      class T(tuple):
          def __init__(self, items, label): self.label = label
      T("a", label=1).label
    value: 1
  - name: a mixin before a built-in base overrides it
    code: |
      class Mixin:
          def __len__(self): return 9
      class C(Mixin, dict): pass
      len(C())
    value: 9
  - name: a mixin after a built-in base supplies what it lacks
    code: |
      class Mixin:
          def __neg__(self): return "negated"
          def __len__(self): return 9
      class C(str, Mixin): pass
      -C("a"), len(C("a"))
    value: "('negated', 1)"
  - name: a borrowed operator method checks its receiver
    code: |
      class C: __len__ = list.__len__
      len(C())
    raises: TypeError
  - name: an operator method borrowed under another name keeps its meaning
    code: |
      class I(int): __add__ = int.__mul__
      I(3) + 4
    value: 12
  - name: the types of Ellipsis, functions and ranges are final
    code: |
      for base in type(...), type(len), range, type(lambda: 0):
          try: type("C", (base,), {})
          except TypeError: print("refused", end=" ")
    stdout: "refused refused refused refused "
