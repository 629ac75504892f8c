suite: private name mangling
reference: https://docs.python.org/3.12/reference/expressions.html#atom-identifiers
cases:
  - name: a private name gains the class name
    code: |
      class C: __x = 1
      C._C__x
    value: 1
  - name: a name ending in two underscores is kept
    code: |
      class C: __x__ = 1
      C.__x__
    value: 1
  - name: the class name loses leading underscores
    code: |
      class __C: __x = 1
      __C._C__x
    value: 1
  - name: a class named only with underscores mangles nothing
    code: |
      class _: __x = 1
      _.__x
    value: 1
  - name: globals are mangled in methods
    code: |
      _C__x = 1
      class C:
          def f(self): return __x
      C().f()
    value: 1
  - name: parameters are mangled
    code: |
      class C:
          def f(self, __x): return __x
      C().f(_C__x=1)
    value: 1
  - name: the innermost class is used
    code: |
      class A:
          class B: __x = 1
      A.B._B__x
    value: 1
  - name: attributes of any object are mangled
    code: |
      class A: _B__x = 1
      class B: y = A.__x
      B.y
    value: 1
  - name: strings are not mangled
    code: |
      class C:
          __x = 1
          print("__x" in locals())
    stdout: False
