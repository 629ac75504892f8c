# These time the `def` itself, not a call of the function.
suite: making functions
benchmarks:
  - name: making a function with defaults
    setup: x = 1
    variants:
      none: "def f(a, b): pass"
      constant defaults: "def f(a=1, b=2): pass"
      computed defaults: "def f(a=x, b=x): pass"
      keyword-only defaults: "def f(*, a=1, b=2): pass"
  - name: making a function with annotations
    variants:
      none: "def f(a, b): pass"
      names: "def f(a: int, b: str) -> bool: pass"
      strings: "def f(a: 'int', b: 'str') -> 'bool': pass"
  - name: making a function with generic annotations
    python: ">=3.9"
    variants:
      names: "def f(a: list, b: dict): pass"
      subscripts: "def f(a: list[int], b: dict[str, int]): pass"
  - name: making a closure
    setup: a = b = c = d = 1
    variants:
      no free variable: "def f(): return 1"
      one: "def f(): return a"
      four: "def f(): return a, b, c, d"
  - name: def against lambda
    variants:
      def: "def f(x): return x"
      lambda: "f = lambda x: x"
