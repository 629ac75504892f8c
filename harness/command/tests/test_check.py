"""What `pyassay check` makes of each kind of case, on each kind of engine."""

import os
import pty
import subprocess

from workspace import PROJECT, PYTHON, Workspace

HOLDING = {
    "output": {"code": "print('é', 1)", "stdout": "é 1"},
    "value": {"code": "x = 2; x * 3  # six", "value": "6"},
    "string value": {"code": "'a' + 'b'", "value": "'ab'"},
    "type": {"code": "1 / 0", "raises": "ZeroDivisionError"},
    "message": {"code": "print(1)\nraise KeyError(2)", "raises": "KeyError: 2", "stdout": "1"},
    "syntax": {"code": "1 +", "raises": "SyntaxError"},
    "input": {"code": "input()", "stdin": "typed\n", "value": "'typed'"},
    "files": {"code": "import a.b\na.b.x", "files": {"a/b.py": "x = 1"}, "value": "1"},
    "main": {"code": "__name__", "value": "'__main__'"},
    "prompt": {"transcript": ">>> 1 + 1\n2\n>>> print(_)\n2\n"},
    "prompt error": {
        "transcript": ">>> 1 / 0\nTraceback (most recent call last):\n  ...\nZeroDivisionError\n"
    },
}
BROKEN = {
    "wrong output": {"code": "print(1)", "stdout": "2"},
    "extra newline": {"code": "print('1\\n')", "stdout": "1"},
    "wrong value": {"code": "1.0", "value": "1"},
    "no value": {"code": "x = 1", "value": "1"},
    "wrong type": {"code": "[][0]", "raises": "KeyError"},
    "wrong message": {"code": "raise KeyError(2)", "raises": "KeyError: 3"},
    "nothing raised": {"code": "1", "raises": "KeyError"},
    "unexpected": {"code": "print(1); [][0]", "stdout": "1"},
    "wrong prompt": {"transcript": ">>> 1\n2\n"},
    "unexpected at prompt": {"transcript": ">>> 1 / 0\n"},
}


class Verdicts(Workspace):
    def assert_verdicts(self, engine):
        statuses = self.check(self.write_cases({**HOLDING, **BROKEN}), engine=engine, status=1)
        self.assertEqual(
            statuses, {**dict.fromkeys(HOLDING, "pass"), **dict.fromkeys(BROKEN, "fail")}
        )
        self.assert_nothing_left()

    def test_python(self):
        self.assert_verdicts(PYTHON)

    def test_vm(self):
        self.assert_verdicts("vm")

    def test_tree(self):
        self.assert_verdicts("tree")

    def test_python_that_cannot_fork(self):
        self.assert_verdicts(self.python_without_fork())

    def test_python_that_only_runs_files(self):
        self.assert_verdicts(self.python_for_files_only())
        self.assertIn("given to it as a file", self.output)

    def test_wrapper_that_passes_only_streams_and_a_shell_command(self):
        self.assert_verdicts(self.remote_python())

    def test_shared_process(self):
        self.assert_verdicts(self.python_in_a_shared_process())
        self.assertTrue(self.cases["value"]["shared_process"])
        self.assertFalse(self.cases["wrong value"].get("shared_process"))

    def test_failure_in_a_shared_process_is_run_again_alone(self):
        cases = {
            "spoils": {"code": "import os; os.sep = '!'", "stdout": ""},
            "suffers": {"code": "import os; os.sep", "value": "'/'"},
        }
        self.check(self.write_cases(cases), "-j1", engine=self.python_in_a_shared_process())
        self.assertFalse(self.cases["suffers"].get("shared_process"))

    def test_a_time_out_in_a_shared_process_is_not_tried_again(self):
        mark = repr(str(self.folder / "mark"))
        code = f"import os\nif not os.path.exists({mark}):\n os.mkdir({mark})\n while True: pass"
        suite = self.write_cases({"hangs once": {"code": code, "stdout": "", "timeout": 1}})
        statuses = self.check(suite, engine=self.python_in_a_shared_process(), status=1)
        self.assertEqual(statuses, {"hangs once": "timeout"})

    def test_a_script_with_threads_or_exit_functions_shares_no_process(self):
        self.write("late/exits.py", "import atexit, os; atexit.register(os._exit, 3)")
        self.write("late/raises.py", "import threading; threading.Timer(0.2, lambda: 1/0).start()")
        statuses = self.check("late", engine=self.python_in_a_shared_process(), status=1)
        self.assertEqual(statuses, {"exits.py": "fail", "raises.py": "fail"})

    def test_each_case_has_a_pristine_interpreter(self):
        spoils = "import builtins, sys; builtins.len = sys.mark = x = 0; open('f', 'w').close()"
        looks = "import os, sys; len('a'), hasattr(sys, 'mark'), 'x' in dir(), os.listdir()"
        suite = self.write_cases(
            {
                "spoils": {"code": spoils, "stdout": ""},
                "looks": {"code": looks, "value": "(1, False, False, [])"},
            }
        )
        self.check(suite, "-j1")

    def test_tour(self):
        for engine in (PYTHON, "vm", "tree", "vm:fold=off,specialize=off,calls=tuple"):
            with self.subTest(engine):
                statuses = self.check(str(PROJECT / "suites/conformance/tour"), engine=engine)
                folds = engine in (PYTHON, "vm")
                self.assertEqual(statuses["3**64 is folded"], "pass" if folds else "skip")

    def test_a_hook_left_set_sees_only_the_case(self):
        code = "import sys; sys.settrace(lambda *event: print('traced'))"
        self.check(self.write_cases({"traces": {"code": code, "stdout": ""}}))

    def test_code_that_is_only_listed_does_not_run(self):
        self.check(self.write_cases({"exit": {"code": "exit(3)", "folded": False}}))

    def test_requirements(self):
        cases = {
            "module": {"requires": ["no_such_module"]},
            "ability": {"requires": ["jit"]},
            "version": {"python": "<3"},
            "met": {"requires": ["sys", "bytecode"], "python": ">=3.7"},
        }
        suite = self.write_cases({n: dict(c, code="1", value="1") for n, c in cases.items()})
        self.assertEqual(
            self.check(suite),
            {"module": "skip", "ability": "skip", "version": "skip", "met": "pass"},
        )


class Reporting(Workspace):
    def setUp(self):
        super().setUp()
        self.suite = self.write(
            "sums.yaml",
            """
            cases:
              - {name: right, code: 1 + 1, value: 2}
              - {name: "it's $wrong", code: 2 + 2, value: 5}
              - {name: detail, code: "3", value: 3, level: cpython}
            """,
        )

    def test_failure_shows_place_code_and_diff(self):
        self.check(self.suite, status=1)
        for part in ("sums.yaml:3", "2 + 2", "-5", "+4"):
            self.assertIn(part, self.output)

    def test_reproduction_command_runs_that_case(self):
        self.check(self.suite, status=1)
        command = self.cases["it's $wrong"]["reproduce"]
        again = subprocess.run(
            command, shell=True, cwd=self.folder, env=self.environment, capture_output=True
        )
        self.assertEqual(again.returncode, 1)
        self.assertIn(b"0 of 1 case", again.stdout)

    def test_filters(self):
        self.assertEqual(list(self.check(self.suite, "-k", "SUMS/r*t")), ["right"])
        self.assertEqual(list(self.check(self.suite, "--level", "cpython")), ["detail"])
        self.assertEqual(list(self.check(self.suite, "--status=fail", status=1)), ["it's $wrong"])
        self.assertIn("sums.yaml:4", self.pyassay("check", self.suite, "--list"))
        self.assertIn("matches no case", self.pyassay("check", self.suite, "-k", "zz", status=2))

    def test_rerun_takes_the_last_failures(self):
        self.assertIn("nothing has been checked", self.pyassay("check", "--rerun", status=2))
        self.check(self.suite, status=1)
        self.assertEqual(list(self.check("--rerun", status=1)), ["it's $wrong"])
        self.write(self.suite, self.read(self.suite).replace("5", "4"))
        self.assertEqual(self.check("--rerun"), {"it's $wrong": "pass"})
        self.assertEqual(self.check("--rerun"), {})

    def test_rerun_keeps_the_expectations(self):
        self.write("known.yaml", "expectations: [{suite: sums, name: right, reason: mended}]")
        self.check(self.suite, "--expect", "known.yaml", "-k", "right", status=1)
        self.assertEqual(self.check("--rerun", status=1), {"right": "xpass"})

    def test_shards_cover_each_case_once(self):
        names = [
            name
            for shard, status in (("1/4", 0), ("2/4", 1), ("3/4", 0), ("4/4", 0))
            for name in self.check(self.suite, "--shard", shard, status=status)
        ]
        self.assertEqual(names, ["right", "it's $wrong", "detail"])

    def test_results_do_not_depend_on_jobs_or_locale(self):
        suite = self.write_cases({**HOLDING, **BROKEN})
        runs = []
        for jobs, locale in (("1", "C.UTF-8"), ("7", "POSIX")):
            self.environment.update(LC_ALL=locale, PYTHONIOENCODING="ascii")
            self.check(suite, "-j", jobs, status=1)
            runs.append([dict(case, seconds=0) for case in self.results["cases"]])
        self.assertEqual(runs[0], runs[1])

    def test_bar_only_on_a_terminal(self):
        self.check(self.suite, status=1)
        self.assertNotIn("\x1b", self.output)
        self.environment["TERM"] = "xterm"
        screen, terminal = pty.openpty()
        self.pyassay("check", self.suite, "-e", PYTHON, status=1, stderr=terminal)
        self.assertIn(b"] 1/3", os.read(screen, 4096))
        os.close(screen)
        os.close(terminal)

    def test_bad_options(self):
        for arguments, cause in (
            (["-j", "0"], "-j"),
            (["-j", "many"], "'many' is not a whole number"),
            (["--timeout", "-1"], "--timeout"),
            (["--shard", "3/2"], "--shard"),
            (["--level", "cpyton"], "did you mean 'cpython'"),
            (["-e", "trea"], "did you mean 'tree'"),
            (["-e", "no-such-wrapper python3"], "no-such-wrapper: not built in"),
            (["-e", "vm:fold=maybe"], "no switch 'fold=maybe'"),
            (["-o", "results.xyz"], "results.xyz"),
            (["-o", "sums.yaml/results.json"], "results.json"),
            (["--expect", "absent.yaml"], "absent.yaml"),
            (["absent.yaml"], "absent.yaml: No such file"),
            (["--frobnicate"], "--frobnicate"),
        ):
            with self.subTest(arguments):
                self.assertIn(cause, self.pyassay("check", self.suite, *arguments, status=2))
        self.assertIn("did you mean 'check'", self.pyassay("chekc", status=2))
