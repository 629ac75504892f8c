"""Expectations, oracles, recording, existing tests, and the smaller subcommands."""

import json
import os
import re
import subprocess

from workspace import PROJECT, PYTHON, Workspace

WRONG_ABS = "__import__('builtins').abs = lambda number: number"


class Expectations(Workspace):
    def test_life_of_a_known_failure(self):
        suite = self.write_cases(
            {"abs": {"code": "abs(-1)", "value": "1"}, "sum": {"code": "1 + 1", "value": "2"}}
        )
        engine = self.patched_python("mine", WRONG_ABS)
        update = (suite, "--expect", "known.yaml", "--update-expectations")
        self.assertEqual(self.check(*update, engine=engine), {"abs": "xfail", "sum": "pass"})

        written = self.read("known.yaml")
        self.write("known.yaml", written.replace("gives -1 instead of 1", "no sign"))
        self.check(*update, "-k", "sum", engine=engine)
        self.assertEqual(self.check(*update[:3], engine=engine)["abs"], "xfail")
        self.assertEqual(self.cases["abs"]["reason"], "no sign")

        self.patched_python("mine", "")
        self.assertEqual(self.check(*update[:3], engine=engine, status=1)["abs"], "xpass")
        self.check(*update, engine=engine)
        self.assertIn("expectations: []", self.read("known.yaml"))

    def test_one_file_tells_engines_apart(self):
        suite = self.write_cases({"abs": {"code": "abs(-1)", "value": "1"}})
        both = (suite, "-e", self.patched_python("mine", WRONG_ABS), "--expect", "known.yaml")
        self.check(*both, "--update-expectations")
        self.check(*both)
        self.assertEqual([case["status"] for case in self.results["cases"]], ["pass", "xfail"])

    def test_a_folder_is_matched_on_implementation_and_version(self):
        suite = self.write_cases({name: {"code": "1", "value": "2"} for name in "abcd"})
        for name, heading in (
            ("a", "implementation: cpython\npython: '>=3'"),
            ("b", "implementation: pypy"),
            ("c", "implementation: cpython\npython: '<3'"),
        ):
            entry = f"{{suite: suite, name: {name}, reason: why}}"
            self.write(f"known/{name}.yaml", f"{heading}\nexpectations: [{entry}]")
        self.write("known/d.yaml", "expectations: [{suite: suite, name: d, reason: x, skip: true}]")
        self.assertEqual(
            self.check(suite, "--expect", "known", status=1),
            {"a": "xfail", "b": "fail", "c": "fail", "d": "skip"},
        )

    def test_the_bundled_ones_name_cases_that_exist(self):
        listed = self.pyassay("check", "--list").splitlines()
        cases = {line.split(": ", 1)[1] for line in listed}
        for path in PROJECT.glob("suites/expectations/*.yaml"):
            entries = re.findall(r"- suite: (.*)\n +name: (.*)", path.read_text())
            self.assertTrue(entries, path)
            for entry in entries:
                names = [json.loads(text) if text[0] == '"' else text for text in entry]
                self.assertTrue(" / ".join(names) in cases, f"{path.name} lists {names}")


class Oracles(Workspace):
    def test_oracle_supplies_missing_answers(self):
        cases = {
            "same": {"code": "print(abs(1)); object()"},
            "value": {"code": "abs(-1)"},
            "exception": {"code": "abs('')"},
            "no answer": {"code": "import os; os.abort()"},
        }
        suite = self.write_cases(cases)
        self.assertIn("expects nothing", self.pyassay("check", suite, status=2))
        engine = self.patched_python("mine", WRONG_ABS)
        self.assertEqual(
            self.check(suite, "--oracle", PYTHON, engine=engine, status=1),
            {"same": "pass", "value": "fail", "exception": "fail", "no answer": "fail"},
        )

    def test_record_keeps_comments_and_layout(self):
        before = (
            "# Top.\ncases:\n  - {name: a, code: '[1]'}  # Why.\n\n  - name: b\n    code: 1/0\n"
        )
        suite = self.write("suite.yaml", before)
        self.check(suite, "--record")
        self.assertEqual(
            self.read(suite),
            before.replace("'}", '\', value: "[1]"}') + "    raises: ZeroDivisionError\n",
        )
        self.check(suite)

    def test_record_writes_exp_files(self):
        self.write("tests/a.py", "print(6 * 7)")
        self.check("tests", "--record")
        self.assertEqual(self.read("tests/a.py.exp"), "42\n")


class ExistingTests(Workspace):
    def test_folder_of_scripts(self):
        scripts = {
            "matches.py": "print(1)",
            "differs.py": "print(2)",
            "succeeds.py": "import sys; sys.exit(0)",
            "asserts.py": "assert False",
            "exits.py": "import sys; sys.exit(3)",
            "skips.py": "print('SKIP'); raise SystemExit",
            "imports.py": "import inner.shared; assert open('data.txt').read() == __file__[-2:]",
            "shuts_down.py": "class A:\n def __del__(self): print(1)\na = A()",
            "inner/shared.py": "",
        }
        for name, source in scripts.items():
            self.write("tests/" + name, source)
        self.write("tests/data.txt", "py")
        for name in ("matches", "differs", "shuts_down"):
            self.write(f"tests/{name}.py.exp", b"\xef\xbb\xbf1\r\n")
        for engine in (PYTHON, "vm", self.python_without_fork()):
            with self.subTest(engine):
                statuses = self.check("tests", engine=engine, status=1)
                self.assertEqual(len(statuses), len(scripts))
                self.assertEqual(
                    {name: status for name, status in statuses.items() if status != "pass"},
                    {
                        "differs.py": "fail",
                        "asserts.py": "fail",
                        "exits.py": "fail",
                        "skips.py": "skip",
                    },
                )

    def test_yaml_beside_scripts_is_data_unless_it_resembles_a_suite(self):
        self.write("tests/data/settings.yaml", "host: here\n---\nport: !number 1\n")
        self.assertIn("settings.yaml:3", self.pyassay("check", "tests", status=2))
        self.write("tests/a.py", "")
        self.assertEqual(self.check("tests"), {"a.py": "pass"})
        self.assertIn("tests/data/settings.yaml", self.output)
        self.write("tests/more.yaml", "case:\n  - {name: a, code: 1, value: 1}\n")
        self.assertIn("did you mean 'cases'", self.pyassay("check", "tests", status=2))

    def test_scripts_against_an_oracle(self):
        self.write("tests/differs.py", "print(abs(-1))")
        self.write("tests/both_raise.py", "print(1); 1 / 0")
        engine = self.patched_python("mine", WRONG_ABS)
        self.assertEqual(
            self.check("tests", "--oracle", PYTHON, engine=engine, status=1),
            {"both_raise.py": "pass", "differs.py": "fail"},
        )

    def test_unittest_module_has_a_result_for_each_test(self):
        module = self.write(
            "test_all.py",
            """
            import os, unittest
            class A(unittest.TestCase):
                def test_a_crashes(self): os.abort()
                def test_b_passes(self): print("noise", end="")
                def test_c_hangs(self):
                    while True: pass
                def test_d_fails(self): self.assertEqual(1, 2)
                @unittest.skip("not today")
                def test_e_skips(self): pass
                def test_f_has_parts(self):
                    for i in (0, 1):
                        with self.subTest(i): self.assertFalse(i)
            class B(unittest.TestCase):
                @classmethod
                def setUpClass(cls): raise KeyError
                def test_never_starts(self): pass
            class C(unittest.TestCase):
                @unittest.expectedFailure
                def test_known(self): self.fail()
            if __name__ == "__main__": unittest.main()
            """,
        )
        self.assertEqual(
            list(self.check(module, "--timeout", "2", status=1).values()),
            ["crash", "pass", "timeout", "fail", "skip", "fail", "fail", "pass"],
        )
        self.assertIn("KeyError", self.cases["test_all.py::B.test_never_starts"]["message"])
        self.assertEqual(
            self.check(module, "-k", "b_pass"), {"test_all.py::A.test_b_passes": "pass"}
        )

    def test_unittest_package_imports_the_project(self):
        self.write("project.py", "answer = 42")
        self.write("tests/__init__.py", "expected = 42")
        self.write("tests/test_broken.py", "import unittest, absent\nclass A: pass")
        self.write(
            "tests/test_project.py",
            """
            import unittest, project
            from . import expected
            class A(unittest.TestCase):
                def test(self): self.assertEqual(project.answer, expected)
            """,
        )
        self.assertEqual(
            self.check("tests", status=1),
            {"test_broken.py": "fail", "test_project.py::A.test": "pass"},
        )


class Tools(Workspace):
    def test_reduce_prints_a_case_that_tells_the_engines_apart(self):
        program = self.write(
            "big.py",
            """
            import math  # unused
            def twice(x):
                return 2 * x
            total = 0
            for i in range(3):
                total += twice(i)
            try:
                if total:
                    print(total, [math.pi, abs(-2), twice(4)])
            finally:
                print("done")
            """,
        )
        engine = self.patched_python("mine", WRONG_ABS)
        case = self.pyassay(
            "reduce", program, "-e", engine, "--oracle", PYTHON, stderr=subprocess.DEVNULL
        )
        self.assertIn("    code: |\n      print(abs(-2))\n", case)
        self.check(self.write("found.yaml", case))
        self.check("found.yaml", engine=engine, status=1)
        agreed = self.pyassay("reduce", program, "-e", PYTHON, "--oracle", PYTHON, status=2)
        self.assertIn("nothing to reduce", agreed)

    def test_reduce_takes_neither_addresses_nor_chance_for_a_disagreement(self):
        for source in ("print(object())", "import posix; print(posix.urandom(16))"):
            program = self.write("big.py", source)
            said = self.pyassay("reduce", program, "-e", "vm", "--oracle", PYTHON, status=2)
            self.assertIn("nothing to reduce", said)

    def test_show(self):
        for engine in ("vm", PYTHON):
            for view, part in (("tokens", "NUMBER"), ("ast", "op=Pow()"), ("dis", "(8)")):
                self.assertIn(part, self.pyassay("show", view, "-c", "2 ** 3", "-e", engine))
            broken = self.pyassay(
                "show", "ast", self.write("a.py", "1\n1 +"), "-e", engine, status=2
            )
            self.assertIn("line 2", broken)
        self.assertIn("cannot show", self.pyassay("show", "dis", "-c", "1", "-e", "tree", status=2))

    def test_show_registers(self):
        listing = self.pyassay("show", "registers", "-c", "def double(x): return x * 2")
        self.assertIn("Registers of double:", listing)
        self.assertIn("%0 = Binary left=x right=2 binary='*'", listing)
        self.assertIn("Return value=%0!", listing)
        self.assertIn("SyntaxError", self.pyassay("show", "registers", "-c", "1 +", status=2))
        for engine in ("tree", PYTHON):
            said = self.pyassay("show", "registers", "-c", "1", "-e", engine, status=2)
            self.assertIn("cannot show registers", said)

    def test_engines_finds_installations_and_ignores_dead_shims(self):
        places = (
            "bin/pypy3",
            ".pyenv/versions/3/bin/python",
            "miniconda3/envs/a/bin/python",
            ".local/share/uv/python/cpython/bin/python3",
        )
        for place in places:
            self.patched_python(place, f"__import__('sys').executable = {json.dumps(place)}")
        self.write("bin/python3.99", "#!/bin/sh\nexit 127", executable=True)
        self.write("pyassay.yaml", f"engines:\n  named: {{command: {PYTHON}}}")
        self.environment = {"HOME": str(self.folder), "PATH": os.path.join(self.folder, "bin")}
        listing = self.pyassay("engines")
        for name in ("vm", "tree", "named", "\npypy3 ", *places[1:]):
            self.assertIn(name, listing)
        self.assertNotIn("3.99", listing)

    def test_configured_environment_reaches_the_engine(self):
        self.write(
            "pyassay.yaml", f"engines:\n  a: {{command: {PYTHON}, environment: {{A: 1.10}}}}"
        )
        case = {"code": "import os; os.environ['A']", "value": "'1.10'"}
        self.check(self.write_cases({"a": case}), engine="a")

    def test_compare_fails_on_a_regression_and_refuses_unrelated_runs(self):
        def save(path, name, status):
            case = {"suite": "s", "name": name, "engine": "vm", "status": status}
            run = {"format": 1, "engines": [{"name": "vm"}], "cases": [case]}
            return self.write(path, json.dumps(run))

        old = save("old.json", "a", "pass")
        self.assertIn("No regression", self.pyassay("compare", old, save("new.json", "a", "pass")))
        self.pyassay("compare", old, save("new.json", "a", "fail"), status=1)
        unrelated = save("new.json", "b", "pass")
        output = self.pyassay("compare", old, unrelated, "-o", "gate.md", status=2)
        self.assertIn("no case or timing in common", output)
        self.assertNotIn("No regression", output)
        self.assertFalse((self.folder / "gate.md").exists())
