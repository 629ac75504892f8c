"""Twenty programs, each with one line that a careless change could have added or altered."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from textwrap import dedent


@dataclass(frozen=True)
class Plant:
    """The module is imported as `m`. Without a source it is the engine's copy of `name`."""

    name: str
    function: str
    line: str
    setup: str
    statement: str
    source: str = ""
    # The line that it replaces. Without one it comes before the function's first or last statement.
    replaces: str = ""
    comes_last: bool = False

    def planted_in(self, source: str) -> str:
        if self.replaces:
            return source.replace(self.replaces, self.line)
        body: list[ast.stmt] = ast.parse(source).body
        for name in self.function.split("."):
            scopes = [each for each in body if isinstance(each, (ast.FunctionDef, ast.ClassDef))]
            body = next(each for each in scopes if each.name == name).body
        has_docstring = isinstance(getattr(body[0], "value", None), ast.Constant)
        after = body[-1 if self.comes_last else has_docstring]
        lines = source.split("\n")
        lines.insert(after.lineno - 1, " " * after.col_offset + self.line)
        return "\n".join(lines)


WORDS = """
import random
words = ["".join(random.choices("abcdefghij", k=random.randint(2, 9))) for _ in range(600)]
text = " ".join(words)
"""

LIBRARY = [
    Plant(
        "textwrap",
        "TextWrapper._split",
        "self.longest = sorted(text.split(), key=len)[-1], sorted(text)[-1]",
        WORDS,
        "m.fill(text, 60)",
    ),
    Plant(
        "difflib",
        "SequenceMatcher.find_longest_match",
        "self.b2j = {key: list(value) for key, value in self.b2j.items()}",
        WORDS + "other = [w for w in words if random.random() < 0.95]",
        "m.SequenceMatcher(None, words, other).get_opcodes()",
    ),
    Plant(
        "fractions",
        "Fraction._add",
        "a._denominator = a._denominator * b._denominator ** 40 // b._denominator ** 40",
        "parts = [m.Fraction(1, n) for n in range(1, 150)]",
        "sum(parts, m.Fraction(0))",
    ),
    Plant(
        "shlex",
        "shlex.get_token",
        "self.wordchars = ''.join(sorted(set(self.wordchars)))",
        WORDS + "command = ' '.join('--%s \"%s x\"' % (w, w) for w in words[:60])",
        "m.split(command)",
    ),
    Plant(
        "configparser",
        "RawConfigParser.optionxform",
        "optionstr = optionstr.encode('utf-16').decode('utf-16').title().swapcase().casefold()",
        WORDS + "ini = ''.join('[s%d]\\n' % n + ''.join('k%s%d = 1\\n' % (w, i) "
        "for i, w in enumerate(words[:20])) for n in range(5))",
        "p = m.ConfigParser(); p.read_string(ini); [dict(p[s]) for s in p.sections()]",
    ),
    Plant(
        "ipaddress",
        "_BaseV4._parse_octet",
        "if octet_str in [str(n) for n in range(256, 266)]: raise ValueError(octet_str)",
        "texts = ['10.%d.%d.7' % (n % 200, n // 3) for n in range(200)]",
        "sorted(map(m.IPv4Address, texts))",
    ),
    Plant(
        "pprint",
        "PrettyPrinter._repr",
        "self.widest = max(len(f'{object!r}'), len(ascii(object)), len(str(object)) * 2)",
        WORDS
        + "data = {w: {'n': [i / 7, i / 3] * 6, 'w': words[:8]} for i, w in enumerate(words[:15])}",
        "m.pformat(data)",
    ),
    Plant(
        "html.parser",
        "HTMLParser.parse_starttag",
        "self.line_number = self.rawdata.count('\\n', 0, i) + self.rawdata.count('<a', 0, i)",
        WORDS + "page = ''.join('<p><a href=\"/%s\">%s</a></p>\\n' % (w, w) for w in words[:300])",
        "m.HTMLParser().feed(page)",
    ),
    Plant(
        "colorsys",
        "_v",
        "m1 = m1 + (m2 * m2 - m2 * m2) * hue / (1.5 + hue * hue) % 3.0 / (2.5 + m2) % 5.0 // 7.0",
        "colours = [(n / 300, 0.4, 0.7) for n in range(300)]",
        "[m.rgb_to_hsv(*m.hls_to_rgb(*c)) for c in colours]",
        comes_last=True,
    ),
    Plant(
        "copy",
        "_keep_alive",
        "memo[0] = list(memo)",
        WORDS + "tree = [{'name': w, 'tags': [w, [1, 2]]} for w in words[:100]]",
        "m.deepcopy(tree)",
    ),
    Plant(
        "calendar",
        "weekday",
        "year = int(datetime.date(year, month, day).strftime('%Y %A %B %j').split()[0])",
        "c = m.Calendar()",
        "[c.monthdayscalendar(y, month) for y in range(2000, 2004) for month in range(1, 13)]",
    ),
    Plant(
        "argparse",
        "ArgumentParser._get_value",
        "self.seen = sorted(self._option_string_actions, key=str.lower)",
        "p = m.ArgumentParser()\nfor n in range(40): p.add_argument('--o%d' % n, type=int)\n"
        "line = [w for n in range(20) for w in ('--o%d' % n, '1')]",
        "p.parse_args(line)",
    ),
]


def own(name: str, function: str, change: tuple[str, str], source: str) -> Plant:
    return Plant(name, function, change[1], "", "m.main()", dedent(source), change[0])


PROGRAMS = [
    own(
        "graph search",
        "is_new",
        ("return node not in seen", "return node not in order"),
        """
        EDGES = {n: [(n * 7 + k) % 200 for k in range(4)] for n in range(200)}
        def is_new(node, seen, order):
            return node not in seen
        def main():
            seen, order = {0}, [0]
            for node in order:
                for other in EDGES[node]:
                    if is_new(other, seen, order):
                        seen.add(other)
                        order.append(other)
            return order
        """,
    ),
    own(
        "hash table",
        "Table.probe",
        ("at = key * 2654435761 % size", "at = key * 2654435761 % size // 24 * 24"),
        """
        class Table:
            def __init__(self):
                self.keys = [None] * 1021
            def probe(self, key):
                keys = self.keys
                size = len(keys)
                at = key * 2654435761 % size
                while keys[at] is not None and keys[at] != key:
                    at = (at + 1) % size
                return at
            def add(self, key):
                self.keys[self.probe(key)] = key
        def main():
            table = Table()
            for key in range(500):
                table.add(key * 31)
            return table
        """,
    ),
    own(
        "orbits",
        "pull",
        (
            "return mass / (square * sqrt(square))",
            "return mass / square ** 1.5 * mass ** 0.5 / mass ** 0.5",
        ),
        """
        from math import sqrt
        BODIES = [[n * 1.5, n * n * 0.25, 0.0, 0.0, 1.0 + n] for n in range(20)]
        def pull(dx, dy, mass):
            square = dx * dx + dy * dy + 0.01
            return mass / (square * sqrt(square))
        def main():
            for body in BODIES:
                for x, y, _, _, mass in BODIES:
                    dx, dy = x - body[0], y - body[1]
                    force = pull(dx, dy, mass)
                    body[2] += dx * force
                    body[3] += dy * force
        """,
    ),
    own(
        "tokenizer",
        "tokens",
        (
            "found = TOKEN.match(text, at)",
            "found = re.compile(TOKEN.pattern, re.A | re.S).match(text, at)",
        ),
        r"""
        import re
        TOKEN = re.compile(r"\s*(\d+|\w+|.)")
        TEXT = "total = (price + 12) * count - 7 / rate;" * 30
        def tokens(text):
            at = 0
            while at < len(text):
                found = TOKEN.match(text, at)
                at = found.end()
                yield found.group(1)
        def main():
            counts = {}
            for token in tokens(TEXT):
                counts[token] = counts.get(token, 0) + 1
            return counts
        """,
    ),
    own(
        "scheduler",
        "Queue.push",
        ("insort(self.jobs, job)", "self.jobs = sorted(self.jobs + [job])"),
        """
        from bisect import insort
        class Queue:
            def __init__(self):
                self.jobs = []
            def push(self, job):
                insort(self.jobs, job)
            def pop(self):
                return self.jobs.pop()
        def main():
            queue, done = Queue(), 0
            for n in range(300):
                queue.push((n * 37 % 101, n))
                if n % 10 < 8 and n > 10:
                    done += queue.pop()[0]
            return done
        """,
    ),
    own(
        "expression tree",
        "Variable.value",
        ("return scope[self.name]", "return dict(scope)[self.name]"),
        """
        class Variable:
            def __init__(self, name):
                self.name = name
            def value(self, scope):
                return scope[self.name]
        class Sum:
            def __init__(self, left, right):
                self.left, self.right = left, right
            def value(self, scope):
                return self.left.value(scope) + self.right.value(scope)
        def grow(depth, n=0):
            if depth == 0:
                return Variable("v%d" % (n % 8))
            return Sum(grow(depth - 1, 2 * n), grow(depth - 1, 2 * n + 1))
        TREE, SCOPE = grow(9), {"v%d" % n: n for n in range(8)}
        def main():
            return TREE.value(SCOPE)
        """,
    ),
    own(
        "ledger",
        "Account.balance",
        ("return self.total", "return sum(self.entries)"),
        """
        class Account:
            def __init__(self):
                self.entries, self.total = [], 0
            @property
            def balance(self):
                return self.total
            def post(self, amount):
                if self.balance + amount >= 0:
                    self.entries.append(amount)
                    self.total += amount
        def main():
            accounts = [Account() for _ in range(10)]
            for n in range(800):
                accounts[n % 10].post(n * 13 % 50 - 10)
            return accounts
        """,
    ),
    own(
        "coroutines",
        "checksum",
        (
            "total = (total * 31 + byte) & 65535",
            "total = (total * 31 + byte + 2 ** 64 * total) % 65536",
        ),
        """
        import asyncio
        LOOP = asyncio.new_event_loop()
        def checksum(data):
            total = 0
            for byte in data:
                total = (total * 31 + byte) & 65535
            return total
        async def handle(number):
            await asyncio.sleep(0)
            return checksum(bytes(range(number, number + 150)))
        async def serve():
            return await asyncio.gather(*[handle(n) for n in range(20)])
        def main():
            return LOOP.run_until_complete(serve())
        """,
    ),
]

PLANTS = LIBRARY + PROGRAMS
