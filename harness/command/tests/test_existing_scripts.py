"""Plain scripts: how they end, where they run, and what lies beside them."""

import os
import subprocess

from workspace import PYTHON, Workspace


class Scripts(Workspace):
    def test_only_a_clean_end_passes_or_skips(self):
        thread = "import sys, threading\nt = threading.Thread(target=lambda: 1 / 0)\nt.start()\n"
        files = {
            "tests/skips_then_raises.py": "print('SKIP'); 1 / 0",
            "tests/thread.py": thread,
            "tests/noisy_thread.py": thread + "t.join(); sys.stderr.write('x' * 300_000)",
            "tests/answered.py": thread,
            "tests/answered.py.exp": "",
        }
        for name, source in files.items():
            self.write(name, source)
        self.assertEqual(
            self.check("tests", status=1),
            {
                "skips_then_raises.py": "fail",
                "thread.py": "fail",
                "noisy_thread.py": "fail",
                "answered.py": "pass",
            },
        )

    def test_main_module_has_the_names_that_python_gives_it(self):
        script = self.write("names.py", "print('__cached__' in globals())")
        printed = subprocess.check_output([PYTHON, script], cwd=self.folder)
        self.write("names.py.exp", printed)
        self.check(script)
        self.check(self.write("cached.py", "assert __cached__ is None"), engine="vm")

    def test_a_script_that_calls_its_own_tests_stays_a_script(self):
        self.write("tests/sums.py", "def test(a, b): print(a + b)\ntest(1, 2)")
        self.write("tests/test_sums.py", "def test_sum(): print(1 + 2)\ntest_sum()")
        self.write(
            "tests/test_unit.py",
            "import unittest\nclass A(unittest.TestCase):\n def test(self): pass",
        )
        self.assertEqual(
            self.check("tests", "--record"),
            {"sums.py": "pass", "test_sums.py": "pass", "test_unit.py::A.test": "pass"},
        )
        recorded = {path.name: path.read_text() for path in self.folder.glob("tests/*.exp")}
        self.assertEqual(recorded, {"sums.py.exp": "3\n", "test_sums.py.exp": "3\n"})

    def test_the_first_run_of_a_script_is_the_one_that_counts(self):
        start = "import os\nmark = os.environ['MARKS'] + '/' + os.path.basename(__file__)\n"
        once = "if not os.path.exists(mark): os.mkdir(mark); "
        self.environment["MARKS"] = str(self.folder)
        self.write("tests/test_makes.py", start + "os.mkdir(mark)")
        self.write("tests/test_raises.py", start + once + "1 / 0")
        self.write("tests/test_aborts.py", start + once + "os.abort()")
        self.write("tests/test_main.py", start + once + "os.abort()\n__name__ == '__main__'")
        self.assertEqual(
            self.check("tests", status=1),
            {
                "test_makes.py": "pass",
                "test_raises.py": "fail",
                "test_aborts.py": "crash",
                "test_main.py": "crash",
            },
        )

    def test_tests_are_not_taken_for_a_script_by_their_words(self):
        self.write("tests/test_made.py", "globals()['test_a'] = lambda: 1 / 0")
        self.write("tests/test_words.py", "def test_a(path): assert dir()[0].startswith('test')")
        self.write(
            "tests/test_collects.py",
            """
            def test_a(n): assert n
            [each(1) for name, each in list(globals().items()) if name.startswith("test")]
            """,
        )
        self.assertEqual(
            self.check("tests", engine="vm", status=1),
            {
                "test_made.py::test_a": "fail",
                "test_words.py::test_a": "fail",
                "test_collects.py": "pass",
            },
        )

    def test_a_script_changes_only_copies(self):
        self.write("tests/data.txt", "mine")
        self.write(
            "tests/test_a.py", "import os\nos.remove(os.path.dirname(__file__) + '/data.txt')"
        )
        self.assertEqual(self.check("tests"), {"test_a.py": "pass"})
        self.assertEqual(self.read("tests/data.txt"), "mine")

    def test_in_place(self):
        self.write("common.txt", "2")
        self.write("tests/a.py", "assert open('../common.txt').read() == '2'")
        self.check("tests", status=1)
        for engine in (PYTHON, "vm", self.python_without_fork(), self.python_for_files_only()):
            self.assertEqual(self.check("tests", "--in-place", engine=engine), {"a.py": "pass"})
        self.assertEqual(os.listdir(self.folder / "tests"), ["a.py"])

    def test_reduce_sees_the_neighbours(self):
        self.write("tests/helper.py", "def size(x): return abs(x)\n")
        self.write("tests/unused.py", "")
        self.write("tests/number.txt", "-2")
        self.write(
            "tests/big.py",
            """
            import os, helper, unused
            print(helper.size(int(open(os.path.dirname(__file__) + "/number.txt").read())))
            """,
        )
        engine = self.patched_python("mine", "__import__('builtins').abs = lambda x: x")
        arguments = ("reduce", "tests/big.py", "-e", engine, "--oracle", PYTHON)
        case = self.pyassay(*arguments, stderr=subprocess.DEVNULL)
        self.assertIn("helper.py", case)
        self.assertNotIn("unused", case)
        self.check(self.write("found.yaml", case))
        self.check("found.yaml", engine=engine, status=1)
