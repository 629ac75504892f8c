"""--explain says where the time goes. Each planted gap dwarfs all else, so none rests on chance."""

import json
import re
import shlex

from repository import Repository
from workspace import BUILT_IN, PYTHON, Workspace

QUICK = ("--explain", "--budget", "0.1", "-o", "results.json")
TABLE = """
    def probe(table, key):
        found = key in table
        return found


    def search(kind):
        table = kind(range(2000))
        return lambda: [probe(table, -key) for key in range(1, 20)]
"""
# Nothing in `straight` lets a handler in Python run, which would then blame the caller.
STRAIGHT = """
    def straight(big):
        big = big * big % big
        return big


    def caller(big):
        for _ in range(10):
            straight(big)
"""


class Profiles(Workspace):
    def explain(self, command, *arguments, engines=(PYTHON,)):
        options = [word for engine in engines for word in ("-e", engine)]
        options += [] if command == "bench" else ["-r", "3"]
        self.output = " ".join(self.pyassay(command, *QUICK, *options, *arguments).split())
        self.timings = json.loads(self.read("results.json"))["timings"]
        return self.timings

    def assert_dearest(self, timing, **wanted):
        dearest = timing["profile"][0]
        self.assertEqual({key: dearest.get(key) for key in wanted}, wanted, timing["profile"])
        return dearest

    def test_a_gap_is_placed_on_its_line_in_every_format(self):
        self.write("table.py", TABLE)
        setup = "from table import search; quick, slow = search(set), search(list)"
        outputs = ("-o", "page.html", "-o", "all.folded", "-o", "all.speedscope.json")
        slow = self.explain("timeit", "-s", setup, "quick()", "--vs", "slow()", *outputs)[1]
        self.assertRegex(self.output, r"of the gap is in `probe`, line 2 \(.*±\d")
        self.assertIn("found = key in table", self.output)
        entry = self.assert_dearest(slow, function="probe", module="table", line=2)
        self.assertEqual(entry["file"], str(self.folder / "table.py"))
        self.assertIn(
            "CONTAINS_OP", max(entry["bytecode"], key=lambda at: at.get("share", 0))["text"]
        )
        self.assertAlmostEqual(sum(at["seconds"] for at in slow["profile"]) / slow["seconds"], 1)

        self.assertRegex(self.read("page.html"), r'class="more"[^>]*>probe \+')
        stacks = re.findall(r"^timeit: slow.*;(.*) (\d+)$", self.read("all.folded"), re.MULTILINE)
        self.assertEqual(max(stacks, key=lambda stack: int(stack[1]))[0], "probe (table)")
        speedscope = json.loads(self.read("all.speedscope.json"))
        profile = speedscope["profiles"][1]
        stack = max(zip(profile["weights"], profile["samples"]))[1]
        names = [speedscope["shared"]["frames"][frame]["name"] for frame in stack]
        self.assertEqual(names, ["<statement>", "search.<locals>.<lambda>", "probe"])

        (self.folder / "table.py").unlink()
        self.assertIn("found = key in table", self.pyassay("report", "results.json"))

    def test_time_between_safe_points_stays_on_its_line(self):
        self.write("straight.py", STRAIGHT)
        arguments = ("-s", "from straight import caller; big = 7**3000", "caller(big)")
        for timing in self.explain("timeit", *arguments, engines=(PYTHON, *BUILT_IN)):
            self.assert_dearest(timing, function="straight", line=2)
            self.assertEqual(timing["profiling"]["method"], "frames")

    def test_a_python_that_cannot_load_the_library_uses_faulthandler(self):
        self.write("straight.py", STRAIGHT)
        engine = self.patched_python("odd", "__import__('sys').abiflags = 't'")
        arguments = ("-s", "from straight import caller; big = 7**30000", "caller(big)")
        (timing,) = self.explain("timeit", *arguments, engines=[engine])
        self.assertEqual(timing["profiling"]["method"], "faulthandler")
        self.assert_dearest(timing, function="straight", line=2)

    def test_an_engine_without_a_sampler_is_still_timed(self):
        engine = self.patched_python("other", "__import__('sys').implementation.name = 'other'")
        (timing,) = self.explain("timeit", "sum(range(99))", engines=[engine])
        self.assertNotIn("profile", timing)
        self.assertIn("this engine has no way to sample its stack", self.output)

    def test_lines_that_moved_to_another_folder_are_matched(self):
        self.write("old/table.py", TABLE.replace("kind(", "set("))
        self.write("new/table.py", "#\n#\n" + self.read("old/table.py").replace("set(", "list("))
        engines = [f"PYTHONPATH={side} {shlex.quote(PYTHON)}" for side in ("old", "new")]
        self.explain("timeit", "-s", "import table; f = table.search(0)", "f()", engines=engines)
        self.assertIn("of the gap is in `probe`, line 4", self.output)

    def test_native_calls_and_the_collector_are_named(self):
        setup = "import gc; numbers = [n * 7919 % 5003 for n in range(5003)]"
        arguments = ("-s", setup, "len(sorted(numbers))", "--vs", "gc.collect()")
        for engine in (PYTHON, "vm:fold=off,specialize=off,calls=tuple", "tree"):
            sorting, collecting = self.explain("timeit", *arguments, engines=[engine])
            self.assert_dearest(sorting, function="<statement>", line=1, native="sorted")
            self.assert_dearest(collecting, function="<garbage collector>")

    def test_what_runs_off_the_clock_is_left_out(self):
        setup = "def dear(): sum(range(30000))\ndef cheap(): sum(range(10000))"
        (timing,) = self.explain("timeit", "-s", setup, "--prepare", "dear()", "cheap()")
        self.assert_dearest(timing, function="cheap", file="<setup>", line=2)
        self.assertNotIn("dear", [entry["function"] for entry in timing["profile"]])

    def test_a_benchmark_of_another_tool(self):
        self.write("table.py", TABLE)
        suite = """
            from table import search
            class Suite:
                def setup(self):
                    self.run = search(list)
                def time_search(self):
                    self.run()
        """
        self.write("bench_table.py", suite)
        (timing,) = self.explain("bench", "bench_table.py")
        self.assert_dearest(timing, function="probe", line=2)
        callers = {call["function"] for call in timing["profiling"]["calls"]}
        self.assertIn("Suite.time_search", callers)

    def test_a_whole_program_runs_as_it_would_unprofiled(self):
        self.write("tools/table.py", TABLE)
        program = """
            import sys, table
            assert (__name__, sys.argv[1:], sys.stdin.read()) == ("__main__", ["-c"], "input")
            assert sys.flags.optimize == 0 and sys.dont_write_bytecode
            run = table.search(list)
            for _ in range(300):
                run()
            sys.stdout.close()
            sys.exit(3)
        """
        self.write("tools/main.py", program)
        arguments = (
            "-B tools/main.py -c",
            "--input",
            self.write("in", "input"),
            "--allow-status",
            "3",
        )
        for timing in self.explain("run", *arguments, engines=(PYTHON, "vm")):
            places = {(entry["function"], entry["line"]) for entry in timing["profile"]}
            self.assertLessEqual({("probe", 2), ("<start and exit>", 0)}, places)

    def test_a_cold_start_is_profiled_without_its_setup(self):
        self.write("table.py", TABLE)
        self.write("heavy.py", "import table\nfor _ in range(100):\n    table.search(list)()\n")
        setup = "import sys; assert 'dis' not in sys.modules\nsum(range(10**6))"
        arguments = ("--cold", "-s", setup, "import heavy")
        for timing in self.explain("timeit", *arguments, engines=(PYTHON, "vm")):
            self.assert_dearest(timing, function="probe", line=2)
            self.assertEqual(timing["profiling"]["calls"][0]["function"], "<statement>")
            self.assertNotIn("<setup>", [entry["file"] for entry in timing["profile"]])

    def test_vm_lists_the_operations_that_ran(self):
        setup = "class C: pass\nc = C(); vars(c); x = 3"
        statement = "c.a = x + x\nx**65\nif x is None: x[0]"
        self.explain("timeit", "-s", setup, statement, engines=["vm"])
        (listing,) = json.loads(self.read("results.json"))["explanations"][0]["listings"]
        general = {
            at["text"].split()[0]: at.get("general", False) for at in listing["instructions"]
        }
        wanted = {"AddInts": False, "StoreAttribute": True, "PowerInts": True}
        self.assertEqual({name: general.get(name) for name in wanted}, wanted)
        self.assertNotIn("GetItem", general)

    def test_cpython_marks_what_failed_to_specialise(self):
        setup = "x = 3"
        self.explain("timeit", "-s", setup, "x + x; x @ x if x is None else x % 2")
        (listing,) = json.loads(self.read("results.json"))["explanations"][0]["listings"]
        general = [at["text"] for at in listing["instructions"] if at.get("general")]
        self.assertEqual(general, ["BINARY_OP %"])

    def test_stacks_need_a_profile(self):
        self.pyassay("timeit", "1", "-e", PYTHON, "-n", "1", "-r", "1", "-o", "plain.json")
        output = self.pyassay("report", "plain.json", "-o", "plain.folded", status=2)
        self.assertIn("hold no profile", output)


class Revisions(Repository):
    def test_a_function_is_matched_with_itself_in_the_revision(self):
        main = "import table\nf = table.search(0)\nfor _ in range(500):\n    f()\n"
        self.commit({"table.py": TABLE.replace("kind(", "set("), "main.py": main})
        self.write("table.py", "#\n#\n" + self.read("table.py").replace("set(", "list("))
        loop = ("timeit", "-s", "import table; f = table.search(0)", "f()")
        for command in (loop, ("timeit", "--cold", "import main"), ("run", "main.py")):
            with self.subTest(command):
                options = ("--explain", "--budget", "0.3", "--against", "HEAD")
                self.run_for_results(*command, *options, status=1)
                self.assertRegex(self.words, r"gap is in `probe`, line 4")
                self.assertIn("table.py:4 found = key in table", self.words)
