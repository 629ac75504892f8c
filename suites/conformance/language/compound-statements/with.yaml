suite: the with statement
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-with-statement
features: [with]
cases:
  - name: the target gets what __enter__ returns
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, *details): print(details)
      with M() as x: print(x)
    stdout: |
      1
      (None, None, None)
  - name: __exit__ gets the type, value and traceback
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, value, trace): print(kind, repr(value), trace is value.__traceback__)
      with M(): raise KeyError
    stdout: <class 'KeyError'> KeyError() True
    raises: KeyError
  - name: any true result suppresses the exception
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): return "yes"
      with M(): 1 / 0
      "after"
    value: "'after'"
  - name: a failing __enter__ skips __exit__
    code: |
      class M:
          def __enter__(self): raise KeyError
          def __exit__(self, *details): return True
      with M(): pass
    raises: KeyError
  - name: a failing target assignment reaches __exit__
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, kind, *rest): print(kind); return True
      with M() as (a, b): pass
    stdout: <class 'TypeError'>
  - name: a missing __exit__ is found before __enter__ runs
    code: |
      class M:
          def __enter__(self): print("entered")
      try:
          with M(): pass
      except (TypeError, AttributeError): print("refused")
    stdout: refused
  - name: __exit__ is looked up before the body
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print("original")
      with M(): M.__exit__ = None
    stdout: original
  - name: several managers exit in reverse
    code: |
      class M(str):
          def __enter__(self): print("enter", self)
          def __exit__(self, *details): print("exit", self)
      with M("a"), M("b"): pass
    stdout: |
      enter a
      enter b
      exit b
      exit a
  - name: the first manager guards the second expression
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, kind, *rest): print(kind); return True
      with M(), 1 / 0: pass
    stdout: <class 'ZeroDivisionError'>
  - name: a true result does not cancel a return
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print(details); return True
      def f():
          with M(): return 1
      f()
    stdout: (None, None, None)
    value: 1
  - name: break calls __exit__
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): print("exit")
      while 1:
          with M(): break
    stdout: exit
  - name: an error in __exit__ has the body's as context
    features: [exception-chaining]
    code: |
      class M:
          def __enter__(self): pass
          def __exit__(self, *details): raise OSError
      try:
          with M(): raise KeyError
      except OSError as e: print(repr(e.__context__))
    stdout: KeyError()
  - name: items may be parenthesised
    features: [parenthesized-with]
    code: |
      class M:
          def __enter__(self): return 1
          def __exit__(self, *details): pass
      with (M() as a, M() as b,): print(a + b)
    stdout: 2
