"""How %assay tells its options from the code."""

import unittest

import programs  # noqa: F401

from pyassay import Error
from pyassay._magic_line import MagicLine, statements_of

LINES = {
    "f(x)": ("f(x)", {}),
    "-n10 -r 3 -oq  a  +  b": (
        "a  +  b",
        {"number": "10", "repeat": "3", "return": True, "quiet": True},
    ),
    "-qv r -p4 x": ("x", {"quiet": True, "store": "r", "digits": "4"}),
    "a --vs b + 1 --vs=-c --budget 2 --explain": (
        "a",
        {"vs": ["b + 1", "-c"], "budget": "2", "explain": True},
    ),
    "--prepare 'x = y[:]' --gc=off x.sort()": ("x.sort()", {"prepare": ["x = y[:]"], "gc": "off"}),
    "'3**99' --vs \"pow(3, 99)\"": ("3**99", {"vs": ["pow(3, 99)"]}),
    "'a' + 'b' --vs 'a' 'b'.strip()": ("'a' + 'b'", {"vs": ["'a' 'b'.strip()"]}),
    "f(' --vs ', \"\\\" --vs #\", 1 --vs ) # it's --vs": (
        'f(\' --vs \', "\\" --vs #", 1 --vs )',
        {},
    ),
    "-total --vs -number": ("-total", {"vs": ["-number"]}),
    "-- -n --vs a --b": ("-n", {"vs": ["a --b"]}),
    "--vs sum(x) + 1": ("", {"vs": ["sum(x) + 1"]}),
}


class Lines(unittest.TestCase):
    def test_code_and_options(self):
        for line, wanted in LINES.items():
            with self.subTest(line):
                parsed = MagicLine(line)
                self.assertEqual((parsed.code, parsed.options), wanted)

    def test_mistakes(self):
        for line, message in {
            "--bugdet 2 x": "unknown option --bugdet",
            "x --vs": "--vs needs a value",
            "-n": "-n needs a value",
            "x --explain y": "--explain takes no value",
        }.items():
            with self.subTest(line), self.assertRaisesRegex(Error, message):
                MagicLine(line)

    def test_the_statements_of_a_cell(self):
        first = "a = '''\n--vs\n'''  # it's\n"
        self.assertEqual(statements_of(first + "--vs \r\nb\n"), [first, "\nb\n"])
