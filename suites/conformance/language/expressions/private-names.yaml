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
  - name: one underscore is not private
    code: |
      class C: _x = 1
      C._x
    value: 1
  - name: a name with one trailing underscore is private
    code: |
      class C: __x_ = 1
      C._C__x_
    value: 1
  - name: a keyword argument is not mangled
    code: |
      class C: d = dict(__x=1)
      C.d
    value: "{'__x': 1}"
  - name: a private method keeps its own name
    code: |
      class C:
          def __f(self): pass
      C._C__f.__name__
    value: "'__f'"
  - name: a private nested class is bound mangled and mangles by its own name
    code: |
      class C:
          class __D: __x = 1
      C._C__D.__name__, C._C__D._D__x
    value: ('__D', 1)
  - name: the bases of a class are not mangled by it
    code: |
      __Base = int
      class C(__Base): pass
      C.__bases__
    value: (<class 'int'>,)
  - name: a function nested in a method mangles
    code: |
      class C:
          def f(self): return lambda: self.__x
      c = C(); c._C__x = 1; c.f()()
    value: 1
  - name: a function added later does not mangle
    code: |
      class C: __x = 1
      C.f = lambda self: self.__x
      C().f()
    raises: AttributeError
  - name: a subclass has private names of its own
    code: |
      class A:
          __x = "A"
          def f(self): return self.__x
      class B(A): __x = "B"
      B().f()
    value: "'A'"
  - name: eval in a method does not mangle
    code: |
      class C:
          __x = 1
          def f(self): return eval("self.__x")
      C().f()
    raises: AttributeError
  - name: a private keyword-only default is found
    features: [keyword-only]
    code: |
      class C:
          def f(self, *, __x=1): return __x
      C().f(), C().f(_C__x=2)
    value: (1, 2)
  - name: an imported name is mangled
    files:
      m.py: _C__x = 1
    code: |
      class C: from m import __x
      C._C__x
    value: 1
  - name: a private slot is mangled
    features: [slots]
    code: |
      class C:
          __slots__ = ("__x",)
          def f(self): self.__x = 1; return self._C__x
      C().f()
    value: 1
  - name: mangling ends with the class
    code: |
      class C: pass
      __x = 1
      "__x" in globals()
    value: True
