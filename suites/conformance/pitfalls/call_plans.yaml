suite: what a remembered binding, instantiation or super() must still do
reference: https://docs.python.org/3.12/reference/expressions.html#calls
cases:
  - name: a warm call with keywords sees the defaults change
    code: |
      def f(a, b=1, *, c=2, d=3): return a, b, c, d
      def run():
          try: return f(0, d=9)
          except TypeError: return "missing"
      for _ in range(100): run()
      f.__defaults__ = (7, 8); print(run())
      f.__kwdefaults__["c"] = 5; print(run())
      del f.__kwdefaults__["c"]; print(run())
      f.__kwdefaults__ = {"c": 6}; f.__defaults__ = None; print(run())
    stdout: |
      (0, 8, 2, 9)
      (0, 8, 5, 9)
      missing
      missing
  - name: a warm call with keywords sees the code change
    code: |
      def f(a, b): return a, b
      def g(b, a): return a, b
      def run(): return f(b=1, a=2)
      for _ in range(100): run()
      f.__code__ = g.__code__
      g(0, 0)
      run()
    value: (2, 1)
  - name: one function is called in many shapes in turn
    features: [positional-only]
    code: |
      def f(a=0, /, b=0, *rest, c=0, **others): return a, b, rest, c, others
      def run(): return [f(), f(1, 2, 3), f(a=1), f(c=1, b=2), f(b=1, c=2), f(1, z=2, c=3)]
      for _ in range(100): run()
      for each in run(): print(each)
    stdout: |
      (0, 0, (), 0, {})
      (1, 2, (3,), 0, {})
      (0, 0, (), 0, {'a': 1})
      (0, 2, (), 1, {})
      (0, 1, (), 2, {})
      (1, 0, (), 3, {'z': 2})
  - name: one site calls more functions than any table remembers
    code: |
      import itertools
      def make(names):
          scope = {}
          exec(f"def f({', '.join(names)}): return a, b, c, d, e, f", scope)
          return scope["f"]
      functions = [make(names) for names in itertools.permutations("abcdef")]
      {each(a=1, b=2, c=3, d=4, e=5, f=6) for _ in range(3) for each in functions}
    value: "{(1, 2, 3, 4, 5, 6)}"
  - name: functions with 31, 32 and 33 parameters take keywords
    code: |
      for count in (31, 32, 33):
          names = [f"p{i}" for i in range(count)]
          exec(f"def f({'=1, '.join(names)}=1, **others): return {'+'.join(names)}, len(others)")
          last = eval(f"lambda: f({names[-1]}=100)")
          every = eval(f"lambda: f({'=2, '.join(names)}=2, extra=0)")
          print({(last(), every()) for _ in range(100)})
    stdout: |
      {((130, 0), (62, 1))}
      {((131, 0), (64, 1))}
      {((132, 0), (66, 1))}
  - name: a warm initializer that takes self among its other arguments gives the instance
    code: |
      class Box:
          def __init__(*given, size=0): given[0].seen = given[1:], size
      def make(): return Box(1, size=2)
      for _ in range(100): make()
      type(make()).__name__, make().seen
    value: "('Box', ((1,), 2))"
  - name: a warm initializer with keywords must still return None
    code: |
      class Box:
          def __init__(self, *, result): return result
      def make(result): return Box(result=result)
      for _ in range(100): make(None)
      make(0)
    raises: TypeError
  - name: a warm instantiation that lacks a default calls no finalizer twice
    level: cpython
    code: |
      import gc
      made = []
      class Box:
          def __init__(self, a, b=1): pass
          def __del__(self): made.append(1)
      def make(): Box(a=1)
      for _ in range(100): make()
      Box.__init__.__defaults__ = None
      try: make()
      except TypeError: pass
      gc.collect()
      len(made)
    value: "101"
  - name: a warm super() follows each receiver's order, and changes to it
    code: |
      class A:
          def name(self): return "A"
      class B(A):
          def name(self): return "B" + super().name()
      class C(A):
          def name(self): return "C" + super().name()
      class D(B, C): pass
      for _ in range(100): B().name()
      print(B().name(), D().name(), B().name())
      A.name = lambda self: "a"
      print(B().name(), D().name())
      A.name = staticmethod(lambda: "s")
      print(B().name())
    stdout: |
      BA BCA BA
      Ba BCa
      Bs
