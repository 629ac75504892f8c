"""What timeit and bench run and report. No test here depends on how long anything takes."""

import json
import subprocess

from workspace import PYASSAY, PYTHON, Workspace


class Timing(Workspace):
    engine = PYTHON

    def measure(self, command, *arguments, status=0):
        options = ("-e", self.engine, "--budget", "0.02", "-o", "results.json")
        self.output = self.pyassay(command, *options, *arguments, status=status)
        self.results = json.loads(self.read("results.json"))
        return self.results["timings"]

    def timeit(self, *arguments, status=0):
        return self.measure("timeit", "-r", "2", *arguments, status=status)

    def warned(self, kind, *arguments):
        return [kind in timing["warnings"] for timing in self.timeit(*arguments)]


class Loop(Timing):
    def test_fixed_counts_run_exactly(self):
        setup = "log = open('log', 'a', buffering=1); print('setup', file=log)"
        self.timeit("-n", "3", "-s", setup, "print('run', file=log)")
        self.assertEqual(self.read("log").split(), ["setup", "run", "run", "run"] * 2)
        self.assertRegex(self.output, r"3 loops, best of 2: \S+ [num]?sec per loop")

    def test_code_keeps_its_meaning(self):
        self.write("nearby.py", "answer = 42")
        for arguments in (
            ('text = """a', " b\\", "c\"\"\"  # '''", "assert text == 'a\\n bc'"),
            ("if 1:", "\tx = 1", "assert x"),
            ("-s", "from nearby import *", "assert answer == 42"),
            ("-s", "x = 1", "assert 'x' in locals(); x += 1"),
            ("-s", "global x; x = 1", "x += 1; assert 'x' not in locals()"),
            ("-s", "x = 0\ndef f():\n nonlocal x\n x += 1\n return x", "assert f()"),
            ("assert not gc.isenabled()",),
            ("-s", "gc.enable()", "assert gc.isenabled()"),
            ("--prepare", "items = [1]", "items.pop()"),
            ("-s", "x = []", "x.append(1)", "--vs", "assert not x"),
            ("print('#' * 1000)",),
            ("try: input()", "except EOFError: pass"),
            ("# only a comment",),
        ):
            with self.subTest(arguments):
                self.assertTrue(all(timing["samples"] for timing in self.timeit(*arguments)))

    def test_a_failure_shows_its_traceback_and_spares_the_rest(self):
        timings = self.timeit("-s", "x = 0", "1 / x", "--vs", "break", "--vs", "-x", status=1)
        self.assertRegex(timings[0]["error"], r"^Traceback.*\n.*<timeit-src>(.*\n)+ZeroDivision")
        self.assertIn("SyntaxError", timings[1]["error"])
        self.assertTrue(timings[2]["samples"])

    def test_results_are_compared_by_value(self):
        def differ(first, second, setup=""):
            return self.warned("results-differ", "-s", setup, first, "--vs", second)[1]

        self.assertTrue(differ("pow(3, 9999)", "pow(3, 9999) + 1"))
        self.assertTrue(differ("y = [x, 2]", "z = 3; [x, z]", "x = 1"))
        self.assertFalse(differ("pow(3, 9999)", "3 ** 9999"))
        self.assertFalse(differ("x * 3", "0.3", "x = 0.1"))
        self.assertFalse(differ("x.sort()", "sorted(x)", "x = [2, 1]"))
        self.assertFalse(differ("object()", "object()"))
        self.assertFalse(differ("time.perf_counter_ns()", "time.perf_counter_ns()"))


class Reports(Timing):
    def test_folding_is_noticed(self):
        rivals = ("--vs", "3**65", "--vs", "y = 2 * 3", "--vs", "range(2 * 3)")
        self.assertEqual(self.warned("folded", "3**64", *rivals), [True, False, True, False])
        self.assertIn("-s 'x = 3' 'x**64'", " ".join(self.output.split()))

    def test_explanation_lists_the_statement_alone(self):
        self.timeit("-s", "x = 1", "x + x", "--vs", "abs(x)", "--explain")
        self.assertRegex(self.output, r"! BINARY_")
        self.assertNotIn("FOR_ITER", self.output)

    def test_suites_expand_parameters_and_skip(self):
        suite = self.write(
            "suite.yaml",
            """
            benchmarks:
              - name: sizes
                params: {n: [1, 2]}
                variants: {first: "[0] * ${n}", second: "${n} * [0]"}
              - name: future
                python: ">=4"
                variants: {only: pass}
            """,
        )
        timings = self.measure("bench", suite)
        self.assertEqual(
            [timing["statement"] for timing in timings],
            ["[0] * 1", "1 * [0]", "[0] * 2", "2 * [0]", "pass"],
        )
        self.assertIn("needs Python", timings[-1]["skipped"])
        self.assertEqual(len(self.results["comparisons"]), 2)

    def test_the_default_engines(self):
        options = ("-r", "2", "--budget", "0.02", "--explain", "-o", "results.json")
        self.pyassay("timeit", "abs(1)", "--vs", "abs(-1)", *options)
        timings = json.loads(self.read("results.json"))["timings"]
        self.assertEqual({timing["engine"] for timing in timings}, {"vm", "tree", "python3"})

    def test_the_bundled_benchmarks_load(self):
        self.assertGreaterEqual(len(self.pyassay("bench", "--list").splitlines()), 40)

    def test_native_benchmarks_become_comparisons(self):
        self.pyassay("bench", "--native", "--budget", "0.001", "-o", "results.json")
        comparisons = json.loads(self.read("results.json"))["comparisons"]
        variants = {comparison["candidate"]["variant"] for comparison in comparisons}
        self.assertLessEqual({"tuple call", "pow", "up to lowering", "str keys"}, variants)

    def test_google_benchmarks_own_files_are_read(self):
        for name, options in (("plain", []), ("means", ["--benchmark_report_aggregates_only"])):
            options += ["--benchmark_filter=power/pow", "--benchmark_min_time=0.001"]
            options += ["--benchmark_repetitions=3", f"--benchmark_out={name}.json"]
            subprocess.run(
                [PYASSAY + "-native", *options], cwd=self.folder, capture_output=True, check=True
            )
            self.pyassay("report", name + ".json", "-o", "ours.json")
            names = {run["run_name"] for run in json.loads(self.read(name + ".json"))["benchmarks"]}
            timings = json.loads(self.read("ours.json"))["timings"]
            self.assertEqual(sorted(timing["benchmark"] for timing in timings), sorted(names))

    def test_bad_usage(self):
        for arguments, cause in (
            (("timeit", "-u", "hours"), "unknown unit"),
            (("timeit", "--budget", "0"), "--budget"),
            (("timeit", "-n", "-1"), "-n"),
            (("timeit", "--param", "n=1,2", "x"), "uses neither"),
            (("timeit", "-o", "report.doc"), "report.doc"),
            (("bench", "-k", "no such thing"), "no such thing"),
            (("bench", "--native", "--explain"), "--native"),
        ):
            with self.subTest(arguments):
                self.assertIn(cause, self.pyassay(*arguments, status=2))


class LoopOnVm(Loop):
    engine = "vm"


class LoopOnTree(Loop):
    engine = "tree"


class InsightFromVm(Timing):
    engine = "vm"

    def test_says_what_was_folded_or_why_not(self):
        timings = self.timeit("3**64", "--vs", "3**65", "--explain")
        self.assertIn("folded", timings[0]["warnings"])
        self.assertIn("3 ** 64 is folded", self.output)
        self.assertIn("2 bits x 65 > 128", self.output)
        for setting in ("fold=off", "specialize=off", "calls=tuple"):
            self.assertIn(setting, self.output)

    def test_counts_calls_by_protocol(self):
        setup = "def f(a): pass\nclass C:\n def __call__(self, a): pass\nc = C()"
        self.timeit("-s", setup, "f(1)", "--vs", "c(1)", "--explain")
        self.assertRegex(self.output, r"vectorcalls +1 ")
        self.assertRegex(self.output, r"tuple calls +0 +1\n")
        self.assertRegex(self.output, r"allocations +0 +[1-9]")
