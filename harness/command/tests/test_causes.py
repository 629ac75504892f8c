"""A run with many failures says what to do next."""

import re

from workspace import Workspace


def numbered(count, title, code, **answer):
    """The last of the cases is the smallest."""
    return {
        f"{title} {n}": {"code": "pass\n" * (count - n) + code.replace("N", str(n)), **answer}
        for n in range(1, count + 1)
    }


CASES = {
    **numbered(3, "module", "import absent_module", stdout=""),
    **numbered(9, "name", "absent(N)", value="1"),
    **numbered(7, "method", "'N'.absent", raises="KeyError"),
    **numbered(6, "own class", "class CN: pass\nCN().__absent__", value="1"),
    **numbered(5, "message", "class CN: pass\nlen(CN())", value="1"),
    **numbered(4, "syntax", "(xN := ?)", stdout=""),
    **numbered(2, "answer", "N", value="0"),
    "prompt": {"transcript": ">>> 1\n1\n>>> absent\n2"},
    "silent": {"code": "1", "raises": "TypeError"},
    "own name": {"code": "x = 1; del x; x", "value": "1"},
}
RANKING = [
    ("10", "missing name absent", "suite / name 9"),
    ("7", "missing attribute str.absent", "suite / method 7"),
    ("6", "missing attribute __absent__", "suite / own class 6"),
    ("5", "TypeError: object of type '…' has no len()", "suite / message 5"),
    ("4", "SyntaxError on a line with an assignment expression", "suite / syntax 4"),
    ("3", "missing module absent_module", "suite / module 3"),
    ("2", "wrong answers in suite", "suite / answer 2"),
    ("1", "no TypeError where suite expects one", "suite / silent"),
    ("1", "NameError for the case's own name in suite", "suite / own name"),
]


def ranking_in(output):
    rows = re.findall(r"(?m)^ +\d+  +(\d+)  (\S.*?)  +(suite\W.*)$", output)
    return [(count, cause, re.sub(r"^suite\W+", "suite / ", case)) for count, cause, case in rows]


class Causes(Workspace):
    def setUp(self):
        super().setUp()
        self.environment["COLUMNS"] = "200"
        self.suite = self.write_cases(CASES)

    def test_many_failures_are_ranked_by_cause(self):
        self.check(self.suite, "-o", "report.md", "-o", "report.html", status=1)
        self.assertEqual(ranking_in(self.output), RANKING)
        self.assertIn("absent(9)", self.output)
        self.assertNotIn("absent(8)", self.output)
        self.assertEqual(ranking_in(self.pyassay("report", "results.json")), RANKING)
        for report in ("report.md", "report.html"):
            self.assertIn("missing attribute str.absent", self.read(report))

    def test_each_failure_is_shown_if_they_are_few_or_asked_for(self):
        self.check(self.suite, "-k", "name", status=1)
        self.assertIn("absent(8)", self.output)
        self.assertNotIn("What to do next", self.output)
        self.check(self.suite, "-v", status=1)
        self.assertIn("absent(8)", self.output)

    def test_known_failures_are_ranked_on_request(self):
        self.check(self.suite, "--update-expectations", status=0)
        self.check(self.suite)
        self.assertNotIn("What to do next", self.output)
        self.check(self.suite, "-v")
        self.assertEqual(ranking_in(self.output), RANKING)
