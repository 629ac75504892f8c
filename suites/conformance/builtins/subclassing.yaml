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
