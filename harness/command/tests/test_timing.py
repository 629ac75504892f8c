"""What timeit and bench run and report. No test here depends on how long anything takes."""

import json
import signal
import subprocess

from workspace import BUILT_IN, PYASSAY, PYTHON, Workspace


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

    def test_fixed_counts_hold_for_rivals_too(self):
        setup = "log = open('log', 'a', buffering=1); print('setup', file=log)"
        rivals = ("print('a', file=log) or 1", "--vs", "print('b', file=log) or 2")
        self.timeit("-n", "3", "-s", setup, *rivals)
        self.assertEqual(sorted(self.read("log").split()), [*"a" * 6, *"b" * 6, *["setup"] * 4])

    def test_no_process_runs_two_setups(self):
        setup = "import os; assert not hasattr(os, 'marked'); os.marked = True"
        self.timeit("-s", setup, "abs(1)", "--vs", "1", "--explain")

    def test_variants_cannot_affect_each_other(self):
        setup = "import decimal, os, string; folder = os.getcwd()"
        spoiler = (
            "decimal.getcontext().prec = 3; os.chdir('/'); string.digits = ''; import colorsys"
        )
        witness = (
            "assert decimal.getcontext().prec == 28 and os.getcwd() == folder and string.digits"
            " and 'colorsys' not in sys.modules"
        )
        self.timeit("-s", setup, spoiler, "--vs", witness)

    def test_a_variant_that_dies_spares_the_rest(self):
        timings = self.timeit("-s", "import os", "os.kill(os.getpid(), 9)", "--vs", "1", status=1)
        self.assertIn("signal 9", timings[0]["error"])
        self.assertTrue(timings[1]["samples"])

    def test_the_folder_comes_after_the_engine(self):
        for name in ("dis", "traceback", "linecache", "resource", "itertools", "colorsys"):
            self.write(name + ".py", "raise SystemExit('the folder was used')")
        self.write("own.py", "")
        arguments = ("-s", "import colorsys, own", "abs(1)", "--vs", "1 / 0", "--explain")
        timings = self.timeit(*arguments, status=1)
        self.assertIn("ZeroDivisionError", timings[1]["error"])
        found = {each["module"]: each for each in timings[0]["imports"]}
        self.assertEqual(found["own"]["file"], str(self.folder / "own.py"))
        self.assertEqual(found["colorsys"]["passed_over"], str(self.folder / "colorsys.py"))
        self.assertIn("not this folder's", " ".join(self.output.split()))

    def test_lazy_values_are_never_run(self):
        setup = "def g(): yield\nasync def c(): pass\nitems = [1]; it = iter(items)"
        lazy = ("g()", "y = c()", "map(str, items)", "(n for n in items)")
        eager = ("list(g())", "range(3)", "it", "sum(n for n in items)")
        rivals = [word for each in lazy[1:] + eager for word in ("--vs", each)]
        warned = self.warned("never-run", "-s", setup, lazy[0], *rivals)
        self.assertEqual(warned, [True] * 4 + [False] * 4)
        self.assertNotRegex(self.output, "(faster|slower) than")

    def test_a_first_run_that_leaves_later_ones_idle(self):
        setup = (
            "import functools, random\nit = iter(range(10**6))\nmemo = {}\n"
            "data = [random.random() for _ in range(10**5)]\n"
            "@functools.lru_cache(None)\ndef cached(n): return sum(range(n))\n"
            "def remembered(n):\n if n not in memo: memo[n] = sum(range(n))\n return memo[n]"
        )
        causes = {
            "sum(it)": "used up the iterator it",
            "cached(10**6)": "filled the cache cached",
            "remembered(10**6)": "filled the cache memo",
            "data.sort()": "left data in order",
            "import textwrap": "loaded what they only look up",
        }
        rivals = [word for each in causes for word in ("--vs", each)]
        timings = self.timeit("-s", setup, "sorted(data)", *rivals)
        self.assertEqual(["first-run" in at["warnings"] for at in timings], [False] + [True] * 5)
        self.assertTrue(all(timing["first_run"] > 0 for timing in timings))
        for cause in causes.values():
            self.assertIn(cause, " ".join(self.output.split()))
        self.assertNotRegex(self.output, "(faster|slower) than")

    def test_each_setup_has_its_cleanup(self):
        setup = "log = open('log', 'a', buffering=1); print('setup', file=log); n = 0"
        cleanup = ("--cleanup", "print('cleanup' if n else 'early', file=log)")
        self.timeit("-s", setup, *cleanup, "n += 1", "--vs", "n += 1; 1 / 0", status=1)
        words = self.read("log").split()
        self.assertEqual(words.count("setup"), len(words) / 2)
        self.assertIn("cleanup", words)
        self.assertIn("KeyError", self.timeit("--cleanup", "{}[0]", status=1)[0]["error"])

    def test_cleanups_run_after_an_interruption(self):
        setup = "log = open('log', 'a', buffering=1); print('setup', file=log)"
        arguments = ["-e", PYTHON, "-s", setup, "--cleanup", "print('cleanup', file=log)"]
        nap = "open('began', 'w'); time.sleep(0.3)"
        for more in (["-e", "vm", "--vs", "pass"], ["--cold"]):
            with self.start("timeit", *arguments, "-r", "1000", nap, *more) as process:
                self.wait_until((self.folder / "began").exists)
                process.send_signal(signal.SIGINT)
                process.communicate(timeout=60)
            self.assertEqual(process.returncode, 130)
            words = self.read("log").split()
            self.assertEqual(words.count("setup"), words.count("cleanup"))
            (self.folder / "began").unlink()

    def test_what_only_a_function_refuses_is_shown_at_its_line(self):
        [timing] = self.timeit("--prepare", "x = 1", "y = 2", "from math import *", status=1)
        self.assertRegex(timing["error"], r"line 2\s+from math import \*")

    def test_results_hold_the_preparation(self):
        self.assertEqual(self.timeit("--prepare", "x = [1]", "x.pop()")[0]["prepare"], "x = [1]")

    def test_a_short_list_that_stays_sorted(self):
        arguments = ("-s", "x = [3, 1, 2] * 50", "sorted(x)", "--vs", "x.sort()")
        self.assertEqual(self.warned("first-run", *arguments), [False, True])

    def test_a_rival_with_another_setup(self):
        timings = self.timeit("-s", "x = [n]", "x[0]", "--vs-setup", "x = {0: n}", "--param", "n=5")
        self.assertEqual([at["setup"] for at in timings], ["n = 5\nx = [n]", "n = 5\nx = {0: n}"])

    def test_await_works_in_one_loop(self):
        setup = (
            "import asyncio, contextvars\nmark = contextvars.ContextVar('mark'); mark.set(1)\n"
            "await asyncio.sleep(0); loop = asyncio.get_running_loop()"
        )
        statement = (
            "await asyncio.sleep(0); assert asyncio.get_running_loop() is loop and mark.get()"
        )
        self.timeit("-s", setup, statement, "--vs", "loop.create_future()")
        self.timeit("-s", "import asyncio; lock = asyncio.Lock()", "async with lock: pass")
        error = self.timeit("-s", "async def f(): 1 / 0", "x = await f()", status=1)[0]["error"]
        self.assertRegex(error, r"^Traceback.*\n.*<timeit-src>(.*\n)+ZeroDivision")

    def test_code_keeps_its_meaning(self):
        self.write("nearby.py", "answer = 42")
        for arguments in (
            ('text = """a', " b\\", "c\"\"\"  # '''", "assert text == 'a\\n bc'"),
            ("if 1:", "\tx = 1", "assert x"),
            ("-s", "from nearby import *", "assert answer == 42"),
            ("-s", "x = 1", "assert 'x' in locals(); x += 1"),
            ("-s", "global x; x = 1", "x += 1; assert 'x' not in locals()"),
            ("-s", "x = 0\ndef f():\n nonlocal x\n x += 1\n return x", "assert f()"),
            ("assert gc.isenabled()",),
            ("-s", "gc.disable()", "assert not gc.isenabled()"),
            ("--gc", "off", "assert not gc.isenabled()"),
            ("--gc", "off", "-s", "gc.enable()", "assert gc.isenabled()"),
            ("-s", "import pickle\nclass C: pass", "pickle.loads(pickle.dumps(C()))"),
            ("-s", "x = 1", "assert sys.modules['__main__'].__dict__ is globals()"),
            ("-s", "x = []\ndef f(): return x.pop()", "--prepare", "x = [1]", "f()"),
            ("-s", "def f(): return y", "y = object()", "assert f() is y"),
            ("-s", "n = 0", "n += 1", "if n > 1: assert last == n - 1", "last = n"),
            ("-s", "a = [1]", "[id for id in a]; id(a)"),
            ("-s", "x = 1", "del x; x = 2"),
            ("x = 1  # a; b",),
            ("-t", "0.01", "-vv", "--warmup", "0.01", "abs(1)"),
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
        arrays = "from array import array; x = range(5000)"
        self.assertTrue(
            differ(
                "array('d', x)", "array('d', x[:77]) + array('d', [0]) + array('d', x[78:])", arrays
            )
        )
        self.assertFalse(differ("array('d', x)", "list(x)", arrays))
        self.assertFalse(differ("{'a': 1, 'b': {2, 3}}", "{'b': {3, 2}, 'a': 1.0}"))
        self.assertFalse(differ("random.random() < 2", "random.random() > 2", "import random"))
        chance = "import random; x = [random.random() for _ in range(9)]"
        self.assertFalse(differ("sorted(x)", "sorted(x, key=float)", chance))
        self.assertFalse(differ("time.perf_counter_ns()", "time.perf_counter_ns()"))


class Reports(Timing):
    def test_arrays_that_stay_sorted_or_differ_in_one_place(self):
        self.engine = self.python_with_numpy()
        setup = "import numpy; a = numpy.random.rand(10_000); large = numpy.arange(3_000_000)"
        sorts = ("numpy.sort(a, kind='stable')", "--vs", "a.sort(kind='stable')")
        self.assertEqual(self.warned("first-run", "-s", setup, *sorts), [False, True])
        self.assertIn("left a in order", " ".join(self.output.split()))
        copies = ("+large", "--vs", "large + 0", "--vs", "b = +large; b[7] = 1; b")
        self.assertEqual(self.warned("results-differ", "-s", setup, *copies), [False, False, True])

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
        self.assertEqual({timing["engine"] for timing in timings}, {"python3", *BUILT_IN})

    def test_engines_that_disagree_or_import_other_copies(self):
        engines = []
        for version in (1, 2):
            self.write(f"site{version}/package.py", f"version = {version}")
            engines += ["-e", f"PYTHONPATH=site{version} {PYTHON}"]
        self.write("package.py", "version = 0")
        options = ("-r", "2", "--budget", "0.02", "-s", "import package")
        output = self.pyassay("timeit", *engines, *options, "package.version")
        output = "".join(output.split())
        self.assertRegex(output, r"itcomputes2,butPYTHONPATH=site1.*computes1")
        self.assertRegex(output, r"site2/package.py,buton.*from.*site1/package.py")

    def test_an_editable_install_goes_before_the_folder(self):
        self.write("elsewhere/package.py", "version = 1")
        self.write("package.py", "version = 0")
        self.write(
            "site/sitecustomize.py",
            """
            import importlib.util, sys
            class Finder:
                def find_spec(name, path=None, target=None):
                    if name == 'package':
                        return importlib.util.spec_from_file_location(name, 'elsewhere/package.py')
            sys.meta_path.append(Finder)
            """,
        )
        self.engine = f"PYTHONPATH=site {PYTHON}"
        self.timeit("-s", "import package", "assert package.version == 1")

    def test_processor_time_includes_children(self):
        # The child stops when its own clock has reached 50 ms, however busy the machine is.
        setup = (
            "import os\ndef spin():\n end = time.process_time() + 0.05\n"
            " while time.process_time() < end: pass\n"
            "def child(stays):\n done, tell = os.pipe()\n if not os.fork():\n"
            "  spin(); os.write(tell, b'.'); time.sleep(9 * stays); os._exit(0)\n"
            " os.read(done, 1)\n if not stays: os.wait()"
        )
        timings = self.timeit("-p", "-n", "1", "-s", setup, "child(0)", "--vs", "child(1)")
        self.assertGreater(min(timing["seconds"] for timing in timings), 0.045)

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
            (("timeit", "--gc", "no"), "--gc"),
            (("timeit", "--warmup", "-1"), "--warmup"),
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

    def test_nested_quotes_do_not_hide_a_literal(self):
        self.timeit("""a = f"{"'"}"; b = '''x""", """ y'''""", """assert a + b == "'x\\n y\"""")

    def test_counts_calls_by_protocol(self):
        setup = "def f(a): pass\nclass C:\n def __call__(self, a): pass\nc = C()"
        self.timeit("-s", setup, "f(1)", "--vs", "c(1)", "--explain")
        self.assertRegex(self.output, r"vectorcalls +1 ")
        self.assertRegex(self.output, r"tuple calls +0 +1\n")
        self.assertRegex(self.output, r"allocations +0 +[1-9]")
