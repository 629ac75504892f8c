"""Twenty pyperf scripts of 10 to 50 ms, whose work can be made larger by a known share."""

from __future__ import annotations

# A name, a setup, and one unit of work. An iteration is many equal units.
WORK = [
    ("integers", "", "sum(i * i % 7 for i in range(1500))"),
    ("floats", "import math", "sum(math.sin(i) * 0.5 for i in range(1200))"),
    ("calls", "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)", "fib(14)"),
    ("sorting", "data = [i * 7919 % 1009 for i in range(1500)]", "sorted(data)"),
    ("dicts", "keys = [str(i) for i in range(1500)]", "{key: len(key) for key in keys}"),
    ("sets", "a, b = set(range(3000)), set(range(0, 6000, 3))", "(a | b) - (a & b)"),
    ("formatting", "", "[f'{i:5d} {i / 3:.2f}' for i in range(200)]"),
    ("splitting", "text = 'one two three ' * 700", "'-'.join(text.split()).upper()"),
    ("json", "import json; data = [{'a': i} for i in range(200)]", "json.loads(json.dumps(data))"),
    ("patterns", "import re; text = 'ab12 cd ' * 300", "re.findall(r'[a-z]+\\d+', text)"),
    ("pickling", "import pickle; data = list(range(4000))", "pickle.loads(pickle.dumps(data))"),
    ("copying", "import copy; data = [[i, {'k': i}] for i in range(30)]", "copy.deepcopy(data)"),
    ("big_integers", "", "pow(3, 2**300 + 1, 2**521 - 1)"),
    ("heaps", "import heapq", "heapq.nsmallest(40, (i * 7919 % 1009 for i in range(900)))"),
    ("counting", "from collections import Counter; text = 'banana' * 400", "Counter(text)"),
    ("fractions", "from fractions import Fraction", "sum(Fraction(1, i) for i in range(1, 60))"),
    ("objects", "class P:\n    def __init__(p, x): p.x = x", "[P(i).x for i in range(600)]"),
    ("dates", "from datetime import date", "[str(date.fromordinal(i)) for i in range(1, 250)]"),
    ("wrapping", "import textwrap; text = 'some short words ' * 50", "textwrap.fill(text, 30)"),
    ("compiling", "source = 'x = [a + b for a in c]\\n' * 6", "compile(source, 's', 'exec')"),
]

START = """\
import os

{setup}
UNITS = {units} * (100 + int(os.environ.get("PLANTED_PERCENT", "0"))) // 100
"""
FUNCTION = """
def work():
    for _ in range(UNITS):
        {unit}

pyperf.Runner().bench_func({name!r}, work)
"""
TIME_FUNCTION = """
def work(loops):
    began = pyperf.perf_counter()
    for _ in range(loops * UNITS):
        {unit}
    return pyperf.perf_counter() - began

pyperf.Runner().bench_time_func({name!r}, work)
"""
COROUTINE = """
async def work():
    for _ in range(UNITS):
        {unit}

pyperf.Runner().bench_async_func({name!r}, work)
"""
STATEMENT = """
pyperf.Runner().timeit({name!r}, "for _ in range(UNITS): " + {unit!r}, globals=globals())
"""
FORMS = [FUNCTION, TIME_FUNCTION, FUNCTION, TIME_FUNCTION, COROUTINE, FUNCTION, STATEMENT]


# The same work for the other two tools.
PYTEST_TEST = """
def work():
    for _ in range(UNITS):
        {unit}

def test_{name}(benchmark):
    benchmark(work)
"""
ASV_FUNCTION = """
def time_{name}():
    for _ in range(UNITS):
        {unit}
"""


def script_of(index: int, unit_seconds: float, form: str = "") -> str:
    """The count of units is a multiple of 20, so that 5% more is exact."""
    name, setup, unit = WORK[index]
    seconds = 0.012 + 0.036 * (index * 7 % len(WORK)) / (len(WORK) - 1)
    units = 20 * max(1, round(seconds / unit_seconds / 20))
    form = form or "import pyperf\n" + FORMS[index % len(FORMS)]
    return (START + form).format(name=name, setup=setup, unit=unit, units=units)
