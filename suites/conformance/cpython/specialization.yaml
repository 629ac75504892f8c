suite: the specialising interpreter
reference: https://docs.python.org/3.12/whatsnew/3.11.html#pep-659-specializing-adaptive-interpreter
level: cpython
cases:
  - name: int addition specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return a + a
      for _ in range(20): f(1)
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "BINARY_OP" in i.opname]
    value: "['BINARY_OP_ADD_INT']"
  - name: str addition specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return a + a
      for _ in range(20): f("a")
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "BINARY_OP" in i.opname]
    value: "['BINARY_OP_ADD_UNICODE']"
  - name: mixed addition stays generic
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return a + 1
      for _ in range(20): f(1.0)
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "BINARY_OP" in i.opname]
    value: "['BINARY_OP']"
  - name: list subscription specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return a[0]
      for _ in range(20): f([1])
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "BINARY_SUBSCR" in i.opname]
    value: "['BINARY_SUBSCR_LIST_INT']"
  - name: dict subscription specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return a[0]
      for _ in range(20): f({0: 1})
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "BINARY_SUBSCR" in i.opname]
    value: "['BINARY_SUBSCR_DICT']"
  - name: float comparison specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return a < a
      for _ in range(20): f(1.0)
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "COMPARE" in i.opname]
    value: "['COMPARE_OP_FLOAT']"
  - name: a built-in name specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return len
      for _ in range(20): f(0)
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "LOAD_GLOBAL" in i.opname]
    value: "['LOAD_GLOBAL_BUILTIN']"
  - name: a call of len specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis, vectorcall]
    code: |
      import dis
      def f(a): return len(a)
      for _ in range(20): f([])
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "CALL" in i.opname]
    value: "['CALL_NO_KW_LEN']"
  - name: a Python call specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis, vectorcall]
    code: |
      import dis
      def f(a): return a()
      for _ in range(20): f(lambda: 0)
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "CALL" in i.opname]
    value: "['CALL_PY_EXACT_ARGS']"
  - name: a slot read specialises
    features: [slots]
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      class A: __slots__ = "x"
      item = A()
      item.x = 1
      def f(a): return a.x
      for _ in range(20): f(item)
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "LOAD_ATTR" in i.opname]
    value: "['LOAD_ATTR_SLOT']"
  - name: a property read specialises
    features: [descriptor]
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      class A: x = property(lambda self: 1)
      def f(a): return a.x
      for _ in range(20): f(A())
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "LOAD_ATTR" in i.opname]
    value: "['LOAD_ATTR_PROPERTY']"
  - name: a loop over a range specialises
    python: "==3.12"
    requires: [bytecode, specialization, dis]
    code: |
      import dis
      def f(a): return [n for n in a]
      for _ in range(20): f(range(3))
      [i.opname for i in dis.get_instructions(f, adaptive=True) if "FOR_ITER" in i.opname]
    value: "['FOR_ITER_RANGE']"
  - name: co_code hides specialisation
    requires: [bytecode, specialization]
    code: |
      def f(a): return a + a
      cold = f.__code__.co_code
      for _ in range(20): f(1)
      f.__code__.co_code == cold
    value: True
