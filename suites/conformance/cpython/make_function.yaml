suite: MAKE_FUNCTION flags
reference: https://docs.python.org/3.12/library/dis.html#opcode-MAKE_FUNCTION
level: cpython
cases:
  - name: a closure sets flag 8
    features: [closure]
    python: ">=3.8,<3.13"
    requires: [bytecode]
    code: |
      def outer(x):
          return lambda: x
      code = outer.__code__.co_code
      [code[i + 1] for i in range(0, len(code), 2) if code[i] == 132]
    value: "[8]"
  - name: a closure with defaults sets flags 8 and 1
    features: [closure]
    python: ">=3.8,<3.13"
    requires: [bytecode]
    code: |
      def outer(x):
          return lambda a=1: x
      code = outer.__code__.co_code
      [code[i + 1] for i in range(0, len(code), 2) if code[i] == 132]
    value: "[9]"
  - name: a return annotation sets flag 4
    features: [annotation]
    python: ">=3.8,<3.13"
    requires: [bytecode]
    code: |
      def outer(x):
          def f() -> int: pass
      code = outer.__code__.co_code
      [code[i + 1] for i in range(0, len(code), 2) if code[i] == 132]
    value: "[4]"
  - name: a required keyword sets no flag
    features: [keyword-only]
    python: ">=3.8,<3.13"
    requires: [bytecode]
    code: |
      def outer(x):
          return lambda *, a: a
      code = outer.__code__.co_code
      [code[i + 1] for i in range(0, len(code), 2) if code[i] == 132]
    value: "[0]"
  - name: all four flags combine
    features: [keyword-only, annotation]
    python: ">=3.8,<3.13"
    requires: [bytecode]
    code: |
      def outer(x):
          def f(a: int = 1, *, b=2): return x
      code = outer.__code__.co_code
      [code[i + 1] for i in range(0, len(code), 2) if code[i] == 132]
    value: "[15]"
