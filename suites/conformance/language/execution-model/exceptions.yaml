suite: exceptions
reference: https://docs.python.org/3.12/reference/executionmodel.html#exceptions
cases:
  - name: an exception unwinds through callers
    code: |
      def f(): 1 / 0; print("f")
      def g(): f(); print("g")
      try: g()
      except ArithmeticError: print("caught")
    stdout: caught
  - name: the handler gets the raised instance
    code: |
      error = KeyError()
      try: raise error
      except KeyError as e: print(e is error)
    stdout: True
  - name: either base selects a handler
    code: |
      class E(KeyError, TypeError): pass
      try: raise E
      except TypeError: print("caught")
    stdout: caught
  - name: virtual subclasses do not select a handler
    features: [metaclass]
    code: |
      class M(type):
          def __subclasscheck__(cls, other): return True
          def __instancecheck__(cls, other): return True
      class E(Exception, metaclass=M): pass
      try: raise KeyError
      except E: pass
    raises: KeyError
  - name: SystemExit can be caught
    code: |
      try: raise SystemExit(3)
      except SystemExit as e: print(e.args[0])
    stdout: 3
  - name: endless recursion can be caught
    code: |
      def f(): f()
      try: f()
      except RuntimeError: print("caught")
    stdout: caught
