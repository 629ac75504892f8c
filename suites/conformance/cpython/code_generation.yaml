suite: code generation
reference: https://docs.python.org/3.12/library/dis.html#python-bytecode-instructions
level: cpython
python: "==3.12"
requires: [bytecode, folding]
cases:
  - name: a function that is compiled twice is one constant
    code: |
      code = compile("while lambda: 0: x", "<s>", "exec")
      sum(hasattr(constant, "co_code") for constant in code.co_consts)
    value: 1
  - name: so is one whose hidden name is also a string
    code: |
      code = compile("y = '.0'\nwhile (x for x in y): x", "<s>", "exec")
      sum(hasattr(constant, "co_code") for constant in code.co_consts)
    value: 1
  - name: equal constants are shared between functions
    code: |
      f, g = lambda: ("a b", 2.5), lambda: ("a b", 2.5)
      f.__code__.co_consts is g.__code__.co_consts
    value: True
  - name: a lambda returns at its body
    code: |
      list(eval("lambda x: x + 1").__code__.co_positions())[-1]
    value: "(1, 1, 10, 15)"
  - name: a one-line function returns at its statement
    code: |
      exec("def f(): pass")
      list(f.__code__.co_positions())[-1]
    value: "(1, 1, 9, 13)"
  - name: a constant returned from a later line keeps that line
    code: |
      exec("def f():\n    return (\n        1)")
      [line for _, _, line in f.__code__.co_lines()]
    value: "[1, 3, 2]"
  - name: an inverted comparison keeps its own position
    code: |
      list(compile("not a in b", "<s>", "eval").co_positions())[3]
    value: "(1, 1, 4, 10)"
  - name: a comprehension in a class saves each name that it mentions
    features: [comprehension]
    code: |
      compile("class A: [x + y for x in z if __debug__ and __class__]", "<s>", "exec").co_consts[0].co_varnames
    value: "('.0', 'x', 'y')"
  - name: a module's comprehension calls an imported module's function as a method
    features: [comprehension]
    code: |
      code = compile("import m\n[m.f() for _ in z]", "<s>", "exec")
      PUSH_NULL = 2
      PUSH_NULL in code.co_code[::2]
    value: False
  - name: a type alias is a function to what it contains
    features: [type-parameter]
    code: |
      type X[T] = lambda: T
      X.__value__.__qualname__
    value: "'X.<locals>.<lambda>'"
  - name: a jump of 255 keeps an EXTENDED_ARG if it spans one to a label past 255
    requires: [dis]
    code: |
      import dis
      def longest_jump(labels):
          dead = "  if 0:\n" + "   assert a\n" * labels
          exec("def f(a):\n for _ in a:\n" + dead + "  assert a\n" + "  a\n" * 123, globals())
          return max(each.arg for each in dis.get_instructions(f) if each.opname == "JUMP_BACKWARD")
      longest_jump(248), longest_jump(249)
    value: (255, 256)
  - name: a jump to a block that was emptied takes a new label
    requires: [dis]
    code: |
      import dis
      def longest_jump(labels):
          dead = "  if 0:\n" + "   assert a\n" * labels
          inner = "  for b in a:\n   if b: c\n   if 1: continue\n  try: a\n  except: " + "a and a;" * 9
          exec("def f(a):\n for _ in a:\n" + dead + inner + "\n  " + "a;" * 115 + "-a", globals())
          jumps = [each.arg for each in dis.get_instructions(f) if each.opname == "JUMP_BACKWARD"]
          return next(distance for distance in jumps if distance > 200)
      longest_jump(227), longest_jump(228)
    value: (255, 256)
