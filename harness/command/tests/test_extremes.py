"""Programs too deep or too large: each ends in a result or an exception, on both engines.

CPython does not survive them all, so no suite has them.
"""

from workspace import PROJECT, Workspace

PRELUDE = """
import _ast, gc, itertools, marshal, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20))
def nest(wrap, value=1, depth=200_000):
    for _ in range(depth): value = wrap(value)
    return value
def lines(pattern, count=20_000):
    return "".join(pattern.format(i) for i in range(count))
def relay(depth):
    try:
        if depth: yield from relay(depth - 1)
        yield
    finally: pass
def chain():
    sys.setrecursionlimit(10**9)
    generator = relay(100_000)
    next(generator)
    return generator
in_list, in_tuple, in_dict = lambda x: [x], lambda x: (x,), lambda x: {1: x}
C = type("C", (), {})
"""
FINISH = [
    "nest(in_list); nest(in_dict); nest(lambda x: frozenset([x])); nest(lambda x: lambda: x)",
    "x = [nest(in_list)]; x.append(x); gc.collect(); del x; gc.collect()",
    "nest(lambda x: map(abs, x), [1]); nest(lambda x: (i for i in x), [1])",
    "C.__del__ = lambda self: None; nest(lambda x: (c := C(), setattr(c, 'x', x))[0])",
    "nest(lambda x: (e := KeyError(), setattr(e, '__context__', x))[0], None)",
    "chain().close()",
    "chain()",
    "sys.setrecursionlimit(10**9); nest(lambda x: lambda: x(), int)()",
    "exec('x = 1;' * 200_000)",
    "eval('f\"' + '{1}a' * 100_000 + '\"')",
    "eval('{' + lines('{},') + '}')",
    "exec('def f(a): return ' + ' and '.join('a' * 100_000) + '\\nf(1)')",
    "exec('def f(' + lines('v{},') + '): pass\\nf(*range(20_000))')",
    "exec('def f():\\n' + lines(' try: v = {}\\n except: pass\\n') + 'f()')",
    "exec('def f(x):\\n match x:\\n' + lines('  case {}: pass\\n') + 'f(-1)')",
    "c = C(); [setattr(c, f'a{i}', 1) for i in range(200_000)]",
]
RAISE = {
    "SyntaxError": ["eval('(' * 100_000 + ')' * 100_000)"],
    "KeyError": ["chain().throw(KeyError)"],
    "RecursionError": [
        "eval('1' + '+1' * 200_000)",
        "eval('a' + '.a' * 200_000)",
        "e = _ast.Await(lineno=1, col_offset=0); e.value = e\n"
        "compile(_ast.Expression(e), '', 'eval')",
        "repr(nest(in_list))",
        "repr(nest(in_dict))",
        "str(nest(Exception))",
        "nest(in_list) == nest(in_list)",
        "nest(in_tuple) < nest(in_tuple)",
        "nest(in_dict) == nest(in_dict)",
        "isinstance(1, nest(in_tuple, str))",
        "next(nest(lambda x: (i for i in x), [1]))",
        "nest(lambda x: ExceptionGroup('', [x]), KeyError()).split(TypeError)",
        "C.__call__ = C(); C()()",
        "C.__init__ = C; C()",
        "sys.setrecursionlimit(10**9); C.__repr__ = lambda self: repr(self); repr(C())",
    ],
    "ValueError": [
        "marshal.dumps(nest(in_list))",
        "marshal.loads(b'[\\1\\0\\0\\0' * 10**6)",
    ],
    "MemoryError": [
        "eval('-' * 200_000 + '1')",
        "exec('if 0: pass\\n' + 'elif 0: pass\\n' * 100_000)",
        "[0] * 2**60",
        "'a' * 2**40",
        "bytes(2**40)",
        "list(range(2**40))",
        "1 << 2**40",
        "10**10**10",
        "(1).to_bytes(2**40)",
        "'a'.center(2**62)",
        "sys.setrecursionlimit(10**9); f = lambda: f(); f()",
    ],
}
# Whether these give their result depends on the size of the native stack.
FINISH_OR_RECURSE = [
    "hash(nest(in_tuple))",
    "hash(nest(lambda x: list[x], int))",
    "len(nest(type(type.__dict__), {}))",
    "next(nest(zip, [1]))",
    "next(nest(enumerate, [1]))",
    "next(nest(lambda x: filter(None, x), [1]))",
    "next(nest(itertools.chain, [1]))",
    "next(nest(lambda x: itertools.islice(x, 5), [1]))",
    "nest(staticmethod, len)(())",
]


class Extremes(Workspace):
    def assert_all_end(self, engine):
        cases = {code: {"code": PRELUDE + code, "stdout": ""} for code in FINISH}
        for code in FINISH_OR_RECURSE:
            guarded = f"try: {code}\nexcept RecursionError: pass"
            cases[code] = {"code": PRELUDE + guarded, "stdout": ""}
        for exception, programs in RAISE.items():
            cases.update({code: {"code": PRELUDE + code, "raises": exception} for code in programs})
        script = str(PROJECT / "scripts/awkward_calls.py")
        cases["callbacks that change their container"] = {
            "code": f"import sys; sys.argv[1:] = ['300']\nexec(open({script!r}).read())",
            "raises": "SystemExit: 0",
        }
        statuses = self.check(self.write_cases(cases), "--timeout=99", engine=engine)
        self.assertEqual(statuses, dict.fromkeys(cases, "pass"))

    def test_vm(self):
        self.assert_all_end("vm")

    def test_tree(self):
        self.assert_all_end("tree")
