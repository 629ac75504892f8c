"""The results hold what each case is and expects, and a known failure can be seen again."""

import json
import subprocess

from workspace import PYTHON, Workspace

TESTS = '''
import unittest
def helper(): pass
class A(unittest.TestCase):
    @unittest.skip(
        "never")
    def test_a(self):
        """
def test_b(self): is no definition
"""

    def test_b(self):
        helper()
    test_made = test_b
class B(unittest.TestCase):
    @classmethod
    def tearDownClass(cls): raise KeyError("torn")
    def test_b(self): return
'''


class Sources(Workspace):
    def source(self, name):
        return self.results["sources"][self.cases[name]["source"]]

    def reproduced(self, name):
        command = self.cases[name]["reproduce"]
        return subprocess.run(
            command, shell=True, cwd=self.folder, env=self.environment, capture_output=True
        ).stdout.decode()

    def test_a_source_is_stored_once_for_all_engines_and_merged_files(self):
        case = {"code": "input()", "stdin": "a\n", "files": {"b.txt": "c"}, "value": "'a'"}
        suite = self.write_cases({"reads": case})
        self.check(suite, "-e", "vm")
        source = {
            "code": "input()",
            "input": "a\n",
            "files": [{"name": "b.txt", "text": "c"}],
            "answer": [{"name": "value", "text": "'a'"}],
        }
        self.assertEqual(self.results["sources"], [source])
        self.write_cases({"other": {"code": "2", "value": "2"}, "reads": case})
        self.pyassay("check", suite, "-e", "tree", "-o", "tree.json")
        self.pyassay("report", "results.json", "tree.json", "-o", "all.json")
        merged = json.loads(self.read("all.json"))
        self.assertEqual(len(merged["sources"]), 2)
        codes = [merged["sources"][each["source"]]["code"] for each in merged["cases"]]
        self.assertEqual(codes, ["input()", "input()", "2", "input()"])

    def test_a_missing_source_is_named(self):
        case = {"suite": "s", "name": "n", "engine": "e", "status": "pass", "source": 0}
        self.write("bad.json", json.dumps({"format": 1, "engines": [], "cases": [case]}))
        self.assertIn(
            'cases[0].source: "sources" has no entry 0',
            self.pyassay("report", "bad.json", status=2),
        )

    def test_a_case_that_does_not_end_well_has_both_sides(self):
        cases = {
            "raises": {"code": "print(1); [][0]", "stdout": "1\n2"},
            "crashes": {"code": "import os; print(1, flush=True); os.abort()", "stdout": "2"},
        }
        self.check(self.write_cases(cases), "--update-expectations")
        sides = {name: (case["expected"], case["actual"]) for name, case in self.cases.items()}
        self.assertEqual(sides["raises"], ("1\n2", "1\nIndexError: list index out of range"))
        self.assertEqual(sides["crashes"], ("2", "1"))
        self.check("suite.yaml")
        self.assertIn("the interpreter", self.cases["crashes"]["reason"])
        self.assertIn("+IndexError", self.reproduced("raises"))

    def test_an_oracles_answer_and_large_files(self):
        self.write("scripts/data.txt", "line\n" * 100_000)
        self.write("scripts/count.py", "print(len(open('data.txt').read()))")
        self.check("scripts", "--oracle", PYTHON)
        source = self.source("count.py")
        answer = {part["name"]: part["text"] for part in source["answer"]}
        self.assertEqual(answer, {"stdout": "500000\n", "exit status": "0"})
        self.assertRegex(source["files"][0]["text"], r"^(line\n){100,2000}\[\d+ bytes left out\]$")

    def test_each_unit_test_has_its_own_code(self):
        self.write("test_it.py", TESTS)
        self.check("test_it.py", "--update-expectations")
        self.check("test_it.py")
        code = {name.split("::")[1]: self.source(name)["code"] for name in self.cases}
        lines = TESTS.lstrip().splitlines(keepends=True)
        self.assertEqual(code["A.test_a"], "".join(lines[3:9]))
        self.assertEqual(code["A.test_b"], "".join(lines[10:12]))
        self.assertEqual(code["B.test_b"], lines[-1])
        self.assertEqual(code["A.test_made"], "".join(lines))
        self.assertIn(
            'raise KeyError("torn")', self.reproduced("test_it.py::tearDownClass (test_it.B)")
        )
