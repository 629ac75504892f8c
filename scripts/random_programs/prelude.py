"""What every random program starts with: values at the engines' boundaries, and classes to use.

Loops and functions call tick(), which ends a program that runs long, and often renew their
variables from fresh(), which keeps values small and changes their types under a warm instruction.
Generators are kept in `runners`, since the moment at which an unclosed one is finalised may vary.
"""

PRELUDE = """\
class Spent(BaseException): pass
class Problem(Exception): pass
clock = [0, 0]
items = [1, 2.5, 3]
runners = []
table = {"k": 1, 2: 2.5}
def tick():
    clock[0] += 1
    if clock[0] > 250: raise Spent
    del items[6:]
    return clock[0] % 3 == 0
def describe(value, depth=3):
    kind = type(value)
    if kind is int and value.bit_length() > 400: return f"big{value % 1000003}"
    if kind is type(describe): return "function"
    if kind not in (list, tuple, dict, set): return repr(value)[:120]
    if depth == 0 or len(value) > 12: return f"{kind.__name__}{len(value)}"
    parts = [describe(each, depth - 1) for each in (value.items() if kind is dict else value)]
    return f"{kind.__name__}({', '.join(sorted(parts) if kind is set else parts)})"
def show(*values, **named):
    print(*[describe(each) for each in (*values, *named.items())])
    return values[0] if values else None
def caught(error):
    print(type(error).__name__, str(error)[:120], type(error.__context__).__name__,
          type(error.__cause__).__name__, error.__traceback__.tb_lineno - first_line)
class Base:
    __match_args__ = ("u", "v")
    w = 7
    def __init__(self, u=1, v=2): self.u = u; self.v = v
    def __repr__(self): return type(self).__name__
    def get(self, n=0): return self.u + n
    @classmethod
    def make(cls): return cls()
    @staticmethod
    def twice(n): return n + n
class Reversed(Base):
    def __init__(self, u=3, v=4.5): self.v = v; self.u = u
    def get(self, n=1): return super().get(n) - self.v
class Slotted:
    __slots__ = __match_args__ = ("u", "v", "w")
    def __init__(self): self.u = 5; self.v = 6
    def __repr__(self): return "Slotted"
    def get(self, n=2): return n
class Computed(Base):
    @property
    def u(self): print("get u"); return self.v
    @u.setter
    def u(self, value): self.w = value
    def __getitem__(self, key): return (self.v, 1, 2)[key]
    def __setitem__(self, key, value): self.v = (value, 1, 2)[key]
    def __len__(self): return 3
class Fallback(Reversed):
    def __getattr__(self, name):
        if name != "z": raise AttributeError(name)
        return 9
    def __call__(self, n=0): return n
    def __bool__(self): print("bool"); return clock[0] % 2 == 0
class Whole(int):
    def __add__(self, other): return 11
    def __rsub__(self, other): return 12.5
    def __lt__(self, other): return other
class Real(float):
    def __rmul__(self, other): return -1
class Text(str):
    def __radd__(self, other): return "radd"
    def __eq__(self, other): return True
    __hash__ = str.__hash__
class Row(list):
    def __getitem__(self, key): return 4
    def __iter__(self): return iter((8, 9))
class Operand:
    def __init__(self, value): self.value = value
    def __repr__(self): return "Operand"
    def __add__(self, other): return self.value if type(other) is int else NotImplemented
    def __radd__(self, other): return 13
    def __imul__(self, other): return NotImplemented if clock[0] % 2 else self.value
    def __mul__(self, other): return 1 // (clock[0] % 4)
    def __lt__(self, other): return NotImplemented
    def __gt__(self, other): return self.value
    def __eq__(self, other): return NotImplemented if clock[0] % 2 else self.value
    def __hash__(self): return 1
    def __neg__(self): return self.value
class Guard:
    def __init__(self, value, swallows=False): self.value = value; self.swallows = swallows
    def __enter__(self): print("enter"); return self.value
    def __exit__(self, kind, error, trace):
        print("exit", kind and kind.__name__)
        return self.swallows
    async def __aenter__(self): return await Pause(self.__enter__())
    async def __aexit__(self, *details): return await Pause(self.__exit__(*details))
class Pause:
    def __init__(self, value): self.value = value
    def __await__(self): yield "pause"; return self.value
async def stream(values):
    for value in values: yield await Pause(value)
async def gather(source):
    runners.append(source)
    try:
        async for value in source: show(value)
    finally: await source.aclose()
def drive(runner, plan):
    runners.append(runner)
    try:
        show(runner.send(None))
        for step in plan:
            if step == "c": runner.close()
            else: show(runner.throw(Problem(1)) if step == "t" else runner.send(clock[0]))
    except StopIteration as stop: show("stop", stop.value)
    finally: runner.close()
NUMBERS = ((0, 1, 2, 3, -1, 5, -7), (0.5, -2.0, 3.0, 0.0, -0.0, 1e10, 7.25), (4, 2, 9, 1, 0, 6, 3),
           (2**62 - 1, -2**62, 2**62, 2**31, -2**63, 2**53 + 1, 3037000500),
           (1e38, 1e-38, 1e300, 5e-324, float("inf"), 3.5e38, -1e-39),
           (True, Operand(2), False, Whole(3), Real(1.5), 10**30, 2.0))
TEXTS = ("", "ab", "k", "\\xe9a", "\\u20acuro", "a\\U0001f40d", Text("ab"), "a b,c")
CLASSES = (Base, Base, Reversed, Slotted, Computed, Fallback)
def fresh():
    clock[1] += 1
    turn = clock[1]
    phase = turn // 3
    numbers = NUMBERS[phase % 6]
    a, b, c = numbers[turn % 7], numbers[turn * 3 % 7], NUMBERS[phase // 2 % 6][turn * 5 % 7]
    o = CLASSES[phase % 6]()
    q = ([a, b], (a, c), [c, b, a], (b, a, 1), Row([1, 2]), range(3), {0: a, 1: b})[phase % 7]
    return a, b, c, TEXTS[turn % 8], q, o, (None, a, "k", (a, b), o, [c], {"k": b})[turn % 7]
"""
