suite: subclasses of built-in types
reference: https://docs.python.org/3.12/reference/datamodel.html#special-method-names
cases:
  - name: subscription honours a list subclass
    code: |
      class L(list):
          def __getitem__(self, i): return "override"
      L([1])[0]
    value: "'override'"
  - name: item assignment honours a dict subclass
    code: |
      class D(dict):
          def __setitem__(self, key, value): print(key)
      d = D(); d["k"] = 1; len(d)
    stdout: k
    value: 0
  - name: for honours a list subclass
    code: |
      class L(list):
          def __iter__(self): return iter("x")
      for x in L([1]): print(x)
    stdout: x
  - name: a starred argument honours a tuple subclass
    code: |
      class T(tuple):
          def __iter__(self): return iter("x")
      print(*T((1,)))
    stdout: x
  - name: arithmetic honours a float subclass
    code: |
      class F(float):
          def __mul__(self, other): return "override"
      F(1) * 2.0
    value: "'override'"
  - name: comparison honours a str subclass on the right
    code: |
      class S(str):
          def __eq__(self, other): return True
      "a" == S("b")
    value: True
  - name: an f-string honours a str subclass
    features: [f-string]
    code: |
      class S(str):
          def __format__(self, spec): return "override"
      f"{S()}"
    value: "'override'"
  - name: inherited arithmetic gives the base type
    code: |
      class I(int): pass
      type(I(1) + I(2))
    value: <class 'int'>
  - name: a str subclass on the right takes over formatting
    code: |
      class S(str):
          def __rmod__(self, other): return "override"
      "%s" % S()
    value: "'override'"
  - name: an immutable value is fixed by __new__
    code: |
      class I(int):
          def __new__(cls, x): return int.__new__(cls, x * 2)
      I(2) + 0
    value: 4
  - name: two built-in layouts cannot be combined
    code: |
      class C(int, str): pass
    raises: TypeError
  - name: bool cannot be subclassed
    code: |
      class C(bool): pass
    raises: TypeError
  - name: a built-in type takes no new attributes
    code: int.extra = 1
    raises: TypeError
