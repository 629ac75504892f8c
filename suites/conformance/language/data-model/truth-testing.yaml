suite: truth testing in conditions
reference: https://docs.python.org/3.12/reference/datamodel.html#object.__bool__
cases:
  - name: or does not test its last operand
    code: |
      class C:
          def __bool__(self): raise KeyError
      type(0 or C()).__name__
    value: "'C'"
  - name: a chain does not test its last result
    code: |
      class Result:
          def __bool__(self): raise KeyError
      class C:
          def __lt__(self, other): return Result() if other is None else True
      type(C() < C() < None).__name__
    value: "'Result'"
  - name: a condition tests a comparison's result
    code: |
      class C:
          def __eq__(self, other): return []
      "true" if C() == 1 else "false"
    value: "'false'"
  - name: an empty branch still tests its condition
    python: ">=3.10"
    code: |
      class C:
          def __bool__(self): raise KeyError
      if C(): pass
    raises: KeyError
  - name: an int subclass can override its truth
    code: |
      class I(int):
          def __bool__(self): return True
      "true" if I(0) else "false"
    value: "'true'"
  - name: a list subclass's __len__ decides its truth
    code: |
      class L(list):
          def __len__(self): return 1
      "true" if L() else "false"
    value: "'true'"
  - name: an exhausted iterator is true
    code: bool(iter(()))
    value: True
