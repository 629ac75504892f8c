suite: rich comparison methods
reference: https://docs.python.org/3.12/reference/datamodel.html#object.__lt__
cases:
  - name: a comparison may return anything
    code: |
      class C:
          def __lt__(self, other): return "less"
      C() < 1
    value: "'less'"
  - name: greater-than reflects to __lt__
    code: |
      class C:
          def __lt__(self, other): return other
      5 > C()
    value: 5
  - name: at-most reflects to __ge__
    code: |
      class C:
          def __ge__(self, other): return other
      5 <= C()
    value: 5
  - name: reflection applies within one class
    code: |
      class C:
          def __gt__(self, other): return "gt"
      C() < C()
    value: "'gt'"
  - name: a subclass on the right goes first
    code: |
      class A:
          def __lt__(self, other): return "A"
      class B(A):
          def __gt__(self, other): return "B"
      A() < B()
    value: "'B'"
  - name: not-equal inverts __eq__
    code: |
      class C:
          def __eq__(self, other): return "yes"
      C() != 1
    value: False
  - name: equal does not invert __ne__
    code: |
      class C:
          def __ne__(self, other): return False
      C() == 1
    value: False
  - name: declined equality falls back to identity
    code: |
      class C:
          def __eq__(self, other): return NotImplemented
      c = C(); c == c, c == C(), c != C()
    value: (True, False, True)
  - name: __lt__ and __eq__ do not imply at-most
    code: |
      class C:
          def __lt__(self, other): return True
          def __eq__(self, other): return True
      C() <= C()
    raises: TypeError
  - name: equality asks even an identical object
    code: |
      class C:
          def __eq__(self, other): return False
      c = C(); c == c
    value: False
  - name: a chain returns its first false result
    code: |
      class C:
          def __lt__(self, other): return []
      C() < 1 < 2
    value: "[]"
  - name: not does not swap the operator
    code: |
      class C:
          def __lt__(self, other): return True
          def __ge__(self, other): return True
      not C() < 1
    value: False
  - name: equality reflects to __eq__
    code: |
      class C:
          def __eq__(self, other): return "reflected"
      1 == C()
    value: "'reflected'"
  - name: inequality reflects to __ne__
    code: |
      class C:
          def __ne__(self, other): return "reflected"
      1 != C()
    value: "'reflected'"
  - name: an inherited comparison on the right still goes first
    code: |
      class A:
          def __lt__(self, other): return "left"
          def __gt__(self, other): return "right"
      class B(A): pass
      A() < B()
    value: "'right'"
  - name: a subclass that declines is not asked twice
    code: |
      class A:
          def __eq__(self, other): print(type(self).__name__); return NotImplemented
      class B(A): pass
      A() == B()
    stdout: |
      B
      A
    value: False
  - name: a declined ordering is an error even for one object
    code: |
      class C:
          def __le__(self, other): return NotImplemented
      c = C(); c <= c
    raises: TypeError
  - name: declined inequality falls back to identity
    code: |
      class C:
          def __eq__(self, other): return NotImplemented
      c = C(); c != c, c != C()
    value: (False, True)
  - name: the default __ne__ makes a bool of __eq__
    code: |
      class C:
          def __eq__(self, other): return []
      C() != C()
    value: True
  - name: object.__eq__ declines another object
    code: a = object(); a.__eq__(a), a.__eq__(object())
    value: (True, NotImplemented)
  - name: a false answer is not reflected
    code: |
      class A:
          def __lt__(self, other): return None
      class B:
          def __gt__(self, other): return True
      A() < B()
    value: None
  - name: a subclass of a built-in keeps the built-in's __ne__
    code: |
      class C(int):
          def __eq__(self, other): return True
      C(1) == 2, C(1) != 2
    value: (True, True)
  - name: None as __eq__ is an error, not a fallback
    code: |
      class C: __eq__ = None
      C() == 1
    raises: TypeError
