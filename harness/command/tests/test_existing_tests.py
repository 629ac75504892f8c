"""Tests written for unittest and pytest get the verdict that those runners give."""

import importlib.util
import os
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from workspace import PYTHON, Workspace

BASE = "import unittest\nclass Base(unittest.TestCase): pass\n"
FAILING = "import unittest\nclass Shared(unittest.TestCase):\n def test_bad(self): self.fail()\n"
PASSING = "import unittest\nclass A(unittest.TestCase):\n def test(self): pass\n"


def python_with_pytest():
    if importlib.util.find_spec("pytest"):
        return PYTHON
    program = shutil.which("pytest")
    beside = program and os.path.join(os.path.dirname(os.path.realpath(program)), "python3")
    return beside if beside and os.path.exists(beside) else None


class Files(Workspace):
    def write_all(self, files):
        for name, source in files.items():
            self.write(name, source)

    def message(self, name):
        return self.cases[name]["message"]


class Finding(Files):
    def test_the_interpreter_says_what_a_file_holds(self):
        self.write_all(
            {
                "tests/base.py": BASE,
                "tests/cases.py": FAILING,
                "tests/inherits.py": "from base import Base\nclass A(Base):\n def runTest(s): 1/0",
                "tests/test_star.py": "from cases import *\nimport base",
                "tests/test_made.py": "import base\nA = type('A', (base.Base,), {'test': abs})",
                "tests/test_unguarded.py": FAILING + "unittest.main()",
                "tests/test_loads.py": '''
                    """
                    >>> 1
                    2
                    """
                    def load_tests(loader, tests, pattern):
                        return __import__("doctest").DocTestSuite(__name__)
                    ''',
                "tests/package/__init__.py": FAILING,
            }
        )
        for engine in (PYTHON, "vm", self.python_without_fork(), self.python_for_files_only()):
            with self.subTest(engine):
                self.assertEqual(
                    self.check("tests", engine=engine, status=1),
                    {
                        "inherits.py::A.runTest": "fail",
                        "test_star.py::cases.Shared.test_bad": "fail",
                        "test_made.py::A.test": "fail",
                        "test_unguarded.py::Shared.test_bad": "fail",
                        "test_loads.py::test_loads": "fail",
                        "__init__.py::Shared.test_bad": "fail",
                    },
                )

    def test_helpers_of_a_package_are_not_run(self):
        self.write_all(
            {
                "project/__init__.py": "two = 2",
                "tests/__init__.py": "",
                "tests/helpers.py": "from project import two",
                "tests/base.py": "from .helpers import two\n" + BASE,
                "tests/plot.py": "import absent",
                "tests/data/broken.py": "1 +",
                "tests/data/two.txt": "2",
                "tests/legacy.py": PASSING,
                "tests/test_a.py": """
                    from .base import Base, two
                    class A(Base):
                        def test(self):
                            with open("tests/data/two.txt") as file, open("litter", "w"):
                                self.assertEqual(int(file.read()), two)
                    """,
            }
        )
        expected = {"legacy.py::A.test": "pass", "test_a.py::A.test": "pass"}
        self.assertEqual(self.check("tests"), expected)
        self.assertIn("tests/plot.py", " ".join(self.results["notes"]))
        self.assertEqual(self.check("."), expected)
        self.assertEqual(self.check("tests/plot.py", status=1), {"plot.py": "fail"})
        self.assertEqual(sorted(os.listdir(self.folder)), ["project", "results.json", "tests"])
        self.assertEqual(self.read("tests/data/two.txt"), "2")

    def test_a_test_changes_only_copies_in_its_working_folder(self):
        files = {"notes/a.txt": "mine", "tool.py": "", "out/b.txt": "x" * 9_000_000}
        self.write_all(files)
        self.write("bin/tool", "#!/bin/sh\n", executable=True)
        self.write(
            "tests/test_a.py",
            """
            import glob, os, shutil
            def test_reads():
                assert os.path.getsize("out/b.txt") == 9_000_000 and os.access("bin/tool", os.X_OK)
                assert ["a.txt"] in [names for _, _, names in os.walk(".")]
            def test_overwrites():
                for path in filter(os.path.isfile, glob.glob("**", recursive=True)):
                    open(path, "w").write("lost")
            def test_tidies():
                shutil.rmtree("out")
                for path in glob.glob("*/*"): os.remove(path)
            """,
        )
        for engine in (PYTHON, "vm"):
            self.assertEqual(list(self.check("tests", engine=engine).values()), ["pass"] * 3)
            for name, content in files.items():
                self.assertTrue(self.read(name) == content, name)

    def test_a_package_that_discovers_its_files_does_not_repeat_them(self):
        self.write(
            "tests/__init__.py",
            "def load_tests(loader, *_):\n return loader.discover(__path__[0], 'test*', '.')",
        )
        self.write("tests/test_a.py", PASSING)
        self.assertEqual(self.check("tests"), {"test_a.py::A.test": "pass"})

    def test_another_library_does_not_replace_the_engines(self):
        poison = "raise SystemError('the other library')"
        self.write_all({f"Lib/{name}.py": poison for name in ("os", "abc", "codecs", "colorsys")})
        self.write("Lib/test/__init__.py", "")
        self.write("Lib/test/support/__init__.py", "use_resources = None")
        self.write(
            "Lib/test/test_colorsys.py",
            """
            import colorsys, unittest
            from test import support
            class A(unittest.TestCase):
                def test(self): self.assertEqual(support.use_resources, {})
            """,
        )
        for engine in (PYTHON, "vm"):
            self.assertEqual(
                self.check("Lib/test", engine=engine), {"test_colorsys.py::A.test": "pass"}
            )

    def test_a_file_that_leaves_before_its_tests_run_has_failed(self):
        self.write_all(
            {
                "tests/test_before.py": "raise SystemExit\n" + PASSING,
                "tests/test_after.py": "def test_a(): pass\nraise SystemExit(0)",
                "tests/test_silently.py": PASSING + "__import__('os')._exit(0)",
                "tests/test_skips.py": "print('SKIP'); raise SystemExit\n" + PASSING,
                "tests/test_none.py": "import unittest\nif 0:\n def test_a(): pass",
            }
        )
        self.assertEqual(
            self.check("tests", status=1),
            {
                "test_before.py": "fail",
                "test_after.py": "fail",
                "test_silently.py": "crash",
                "test_skips.py": "skip",
                "test_none.py": "skip",
            },
        )

    def test_a_suite_of_its_own_class_still_surrounds_its_tests(self):
        module = self.write(
            "test_a.py",
            """
            import unittest
            ready = []
            class Preparing(unittest.TestSuite):
                def run(self, result):
                    ready.append(True)
                    return super().run(result)
            class A(unittest.TestCase):
                def test_a(self): self.assertTrue(ready)
                def test_b(self): self.fail()
            def load_tests(loader, tests, pattern): return Preparing(tests)
            """,
        )
        self.assertEqual(self.check(module, "-k", "A.test_a"), {"test_a.py::A.test_a": "pass"})

    def test_a_test_that_the_expectations_skip_never_starts(self):
        self.write("tests/test_a.py", PASSING + " def test_fatal(self): __import__('os').abort()")
        entry = "{suite: tests, name: 'test_a.py::A.test_fatal', skip: true, reason: fatal}"
        self.write("known.yaml", f"expectations:\n  - {entry}\n")
        self.assertEqual(
            self.check("tests", "--expect", "known.yaml"),
            {"test_a.py::A.test": "pass", "test_a.py::A.test_fatal": "skip"},
        )

    def test_behind_a_wrapper(self):
        self.write_all({"tests/base.py": BASE, "tests/test_a.py": "import base\n" + FAILING})
        statuses = self.check("tests", engine=self.remote_python(), status=1)
        self.assertEqual(statuses, {"test_a.py::Shared.test_bad": "fail"})


class Endings(Files):
    def statuses(self, source, *options, engine=PYTHON, status=1):
        self.write("test_it.py", source)
        found = self.check("test_it.py", *options, engine=engine, status=status)
        return {name.partition("::")[2]: status for name, status in found.items()}

    def test_a_crash_outside_any_test_is_charged_to_what_was_running(self):
        source = """
            import os, unittest
            class A(unittest.TestCase):
                tearDownClass = os.abort
                def test(self): pass
            class B(unittest.TestCase):
                setUpClass = os.abort
                def test_a(self): pass
                def test_b(self): pass
            class C(unittest.TestCase):
                def test(self): __import__("atexit").register(os._exit, 3)
            class D(unittest.TestCase):
                def test(self): pass
            """
        for engine in (PYTHON, "tree"):
            self.assertEqual(
                self.statuses(source, engine=engine),
                {
                    "A.test": "pass",
                    "tearDownClass (test_it.A)": "crash",
                    "B.test_a": "crash",
                    "B.test_b": "crash",
                    "C.test": "pass",
                    "D.test": "pass",
                    "shutdown": "crash",
                },
            )
        for name in ("tearDownClass (test_it.A)", "shutdown"):
            command = self.cases["test_it.py::" + name]["reproduce"]
            again = subprocess.run(
                command, shell=True, cwd=self.folder, env=self.environment, capture_output=True
            )
            self.assertIn(name.encode(), again.stdout)

    def test_a_test_that_breaks_its_runner_fails_alone(self):
        source = """
            import os, unittest
            from unittest import mock
            class A(unittest.TestCase):
                def test_a(self): raise KeyboardInterrupt
                def test_b(self):
                    for name in ("os.stat", "traceback.TracebackException"):
                        patch = mock.patch(name, side_effect=RuntimeError)
                        patch.start()
                        self.addCleanup(patch.stop)
                    self.assertEqual("left", "right")
                def test_c(self): os._exit(0)
                def test_d(self): raise SystemExit(0)
                def test_e(self): pass
            """
        for engine in (PYTHON, "vm"):
            statuses = self.statuses(source, engine=engine)
            self.assertEqual(list(statuses.values()), ["fail", "fail", "crash", "fail", "pass"])
            self.assertIn("KeyboardInterrupt", self.message("test_it.py::A.test_a"))
            self.assertIn("'left' != 'right'", self.message("test_it.py::A.test_b"))

    def test_a_test_that_timed_out_is_not_tried_again(self):
        source = """
            import threading, unittest
            lock = threading.Lock()
            class A(unittest.TestCase):
                def test_a(self): lock.acquire()
                def test_b(self): lock.acquire()
                def test_c(self): lock.acquire()
            """
        self.assertEqual(
            self.statuses(source, "--timeout", "1.5"),
            {"A.test_a": "pass", "A.test_b": "timeout", "A.test_c": "pass"},
        )

    def test_each_test_has_its_own_time(self):
        source = """
            import time, unittest
            done = []
            class A(unittest.TestCase):
                def test_a(self): done.append(time.sleep(0.8))
                test_b = test_c = test_a
                def test_d(self): self.assertEqual(len(done), 3)
            """
        self.statuses(source, "--timeout", "2", "-o", "junit.xml", status=0)
        tests = ElementTree.fromstring(self.read("junit.xml")).iter("testcase")
        times = [float(test.get("time")) for test in tests]
        self.assertGreaterEqual(min(times[:3]), 0.8)
        self.assertLess(times[3], times[0])

    def test_each_test_has_its_own_limit_on_output(self):
        source = """
            import unittest
            class A(unittest.TestCase):
                def test_a(self): print("x" * 9_000_000)
                def test_b(self): print("x" * 9_000_000)
                def test_c(self):
                    while True: print("x" * 9_000)
                def test_d(self): pass
            """
        self.assertEqual(list(self.statuses(source).values()), ["pass", "pass", "fail", "pass"])


PLAIN = """
    import unittest
    log = []
    def setup_module(): log.append("module")
    def setup_function(function): log.append(function.__name__)
    def test_prepared(): assert log[0] == "module" and log[-1] == "test_prepared"
    def test_wrong(): assert 1 + 1 == 3
    def test_skips(): raise unittest.SkipTest("not today")
    def test_needs(unknown_fixture): pass
    async def test_never_awaited(): pass
    class TestGroup:
        def setup_method(self): self.ready = True
        def test_ready(self): assert self.ready
        class TestInner:
            def test_wrong(self): assert False
    class Unit(unittest.TestCase):
        def test_fine(self): pass
    """
PLAIN_STATUSES = {
    "test_a.py::test_prepared": "pass",
    "test_a.py::test_wrong": "fail",
    "test_a.py::test_skips": "skip",
    "test_a.py::test_needs": "fail",
    "test_a.py::test_never_awaited": "fail",
    "test_a.py::TestGroup.test_ready": "pass",
    "test_a.py::TestGroup.TestInner.test_wrong": "fail",
    "test_a.py::Unit.test_fine": "pass",
}


class WithoutPytest(Files):
    def setUp(self):
        super().setUp()
        self.write("hiding/pytest.py", "raise ModuleNotFoundError(\"No module named 'pytest'\")")
        self.environment["PYTHONPATH"] = str(self.folder / "hiding")

    def test_plain_tests_are_called_directly(self):
        self.write("test_a.py", PLAIN)
        for engine in (PYTHON, "vm", "tree"):
            self.assertEqual(self.check("test_a.py", engine=engine, status=1), PLAIN_STATUSES)
            self.assertIn("unknown_fixture", self.message("test_a.py::test_needs"))

    def test_a_file_that_needs_pytest_fails(self):
        self.write("test_a.py", "import pytest\ndef test_a(): pass")
        statuses = self.check("test_a.py", status=1)
        self.assertEqual(statuses, {"test_a.py": "fail"})
        self.assertIn("need pytest", self.message("test_a.py"))

    def test_a_class_that_cannot_be_made_fails(self):
        self.write("test_a.py", "class TestA:\n def __init__(s, x): pass\n def test_a(s): pass")
        self.assertEqual(self.check("test_a.py", status=1), {"test_a.py": "fail"})

    def test_a_main_block_that_calls_the_tests_is_run_too(self):
        source = "def test_a(): return {}\nif __name__ == '__main__': assert test_a()"
        self.write("tests/test_false.py", source.format(False))
        self.write("tests/test_true.py", source.format(True))
        self.assertEqual(
            self.check("tests", engine="vm", status=1),
            {
                "test_false.py::test_a": "pass",
                "test_false.py": "fail",
                "test_true.py::test_a": "pass",
            },
        )

    def test_mixins_and_helpers_of_unittest_modules_are_not_tests(self):
        self.write(
            "test_a.py",
            """
            import unittest
            def test_helper(x): assert x
            class TestMixin:
                def test(self): test_helper(self.x)
            class A(TestMixin, unittest.TestCase): x = 1
            """,
        )
        self.assertEqual(self.check("test_a.py"), {"test_a.py::A.test": "pass"})


@unittest.skipUnless(python_with_pytest(), "needs pytest")
class WithPytest(Files):
    def run_pytest(self, *arguments, status=1):
        return self.check(*arguments, "--timeout", "60", engine=python_with_pytest(), status=status)

    def test_names_and_verdicts_are_those_without_it(self):
        self.write("test_a.py", PLAIN)
        statuses = self.run_pytest("test_a.py")
        # Before version 8.4, pytest skipped it.
        self.assertNotEqual(statuses["test_a.py::test_never_awaited"], "pass")
        self.assertEqual({**statuses, "test_a.py::test_never_awaited": "fail"}, PLAIN_STATUSES)

    def test_paths_among_the_options_add_no_tests_to_a_file(self):
        self.write("pytest.ini", "[pytest]\naddopts = tests\n")
        self.write("tests/test_a.py", "def test(): pass")
        self.write("tests/test_b.py", "def test(): assert False")
        self.assertEqual(
            self.run_pytest("tests"), {"test_a.py::test": "pass", "test_b.py::test": "fail"}
        )

    def test_the_project_may_name_its_tests_another_way(self):
        self.write("tests/conftest.py", "")
        self.write("tests/check_a.py", "def it_works(): assert False")
        toml = "python_files = [\n  'check_*.py',  # all\n]\npython_functions = 'it_*'\n"
        self.write("pyproject.toml", "[tool.pytest.ini_options]\n" + toml)
        self.assertEqual(self.run_pytest("tests"), {"check_a.py::it_works": "fail"})
        self.assertEqual(self.check("tests", engine="vm", status=1), {"check_a.py": "fail"})

    def test_an_assertion_is_told_from_an_exception(self):
        self.write("test_a.py", PLAIN + "def test_raises(): 1 / 0")
        self.run_pytest("test_a.py", "-k", "::test_wrong", "--update-expectations", status=0)
        self.assertEqual(self.read("pyassay-expectations.yaml").count("failure: wrong-answer"), 1)
        self.run_pytest("test_a.py", "-k", "raises", "--update-expectations", status=0)
        self.assertIn("failure: exception", self.read("pyassay-expectations.yaml"))

    def test_fixtures_parameters_and_marks(self):
        self.write("pytest.ini", "[pytest]\naddopts = -x\n")
        self.write("conftest.py", "import pytest\n@pytest.fixture\ndef two(): return 2")
        self.write("tests/conftest.py", "collect_ignore = ['test_old.py']")
        self.write("tests/test_old.py", "def test_a(): print 1")
        self.write("tests/test_absent.py", "import pytest\npytest.importorskip('absent')")
        self.write("tests/test_broken.py", "import absent\ndef test_a(): pass")
        self.write(
            "tests/test_a.py",
            """
            import os, pytest
            @pytest.fixture
            def untidy():
                yield
                raise KeyError
            @pytest.mark.parametrize("n", [1, 2])
            def test_equal(two, n): assert two == n
            def test_untidy(untidy): pass
            def test_crashes(): os.abort()
            def test_interrupts(): raise KeyboardInterrupt
            @pytest.mark.skip
            def test_skipped(): pass
            @pytest.mark.xfail
            def test_known(): assert False
            @pytest.mark.xfail(strict=True)
            def test_mended(): pass
            def test_prints(capfd):
                print(1)
                assert capfd.readouterr().out == "1\\n"
            """,
        )
        self.assertEqual(
            self.run_pytest("tests"),
            {
                "test_a.py::test_equal[1]": "fail",
                "test_a.py::test_equal[2]": "pass",
                "test_a.py::test_untidy": "fail",
                "test_a.py::test_crashes": "crash",
                "test_a.py::test_interrupts": "fail",
                "test_a.py::test_skipped": "skip",
                "test_a.py::test_known": "pass",
                "test_a.py::test_mended": "fail",
                "test_a.py::test_prints": "pass",
                "test_absent.py": "skip",
                "test_broken.py": "fail",
                "test_old.py": "skip",
            },
        )
        self.assertIn("assert 2 == 1", self.message("test_a.py::test_equal[1]"))
        self.assertEqual(
            self.run_pytest("tests/test_a.py", "--case", "test_a.py::test_equal[2]", status=0),
            {"test_a.py::test_equal[2]": "pass"},
        )
        self.assertEqual([path.name for path in self.folder.rglob("*cache*")], [])
