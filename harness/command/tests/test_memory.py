"""`--measure memory` against sizes that are known, and against tracemalloc used by hand."""

import json
import shutil
import subprocess
import unittest

from workspace import BUILT_IN, PYTHON, Workspace

ENGINES = {PYTHON: "tracemalloc", **dict.fromkeys(BUILT_IN, "exact")}
BY_HAND = """
import gc, sys, tracemalloc
exec("def run():\\n    " + sys.argv[1])
run()
gc.collect()
tracemalloc.start()
run()
print(tracemalloc.get_traced_memory()[1])
"""


class Measured(Workspace):
    def measure(self, statement, *arguments, engines=ENGINES, status=0):
        """Returns the memory of each timing."""
        options = ["--measure", "memory", "--budget", "0.02", "-r", "2", "-o", "out.json"]
        options += [word for engine in engines for word in ("-e", engine)]
        output = self.pyassay("timeit", statement, *options, *arguments, status=status)
        self.output = " ".join(output.split())
        self.results = json.loads(self.read("out.json"))
        return [timing.get("memory") for timing in self.results["timings"]]

    def assert_figures(self, memories, peak, allocated, slack=400):
        for memory in memories:
            with self.subTest(memory=memory):
                self.assertAlmostEqual(memory["peak_bytes"], peak, delta=slack)
                self.assertAlmostEqual(memory["allocated_bytes"], allocated, delta=slack)


class Figures(Measured):
    def test_one_block_has_its_size_and_the_setup_does_not_count(self):
        memories = self.measure("bytearray(n)", "-s", "n = 300_000; kept = bytearray(10 * n)")
        self.assert_figures(memories, 300_000, 300_000)
        self.assertEqual([memory["method"] for memory in memories], list(ENGINES.values()))

    def test_code_that_is_compiled_and_dropped(self):
        statement = "exec(compile('bytearray(10**6)', 'file' + str(n), 'exec'))"
        memories = self.measure(statement, "-s", "n = 1", "--timeout", "20", engines=[PYTHON])
        self.assert_figures(memories, 10**6, 10**6, slack=50_000)

    def test_a_statement_that_allocates_nothing_has_zero(self):
        self.assert_figures(self.measure("a is None", "-s", "a = 1"), 0, 0, slack=0)

    def test_short_lived_objects_add_up_only_in_allocated(self):
        for size in (200, 5000):
            for memory in self.measure(f"for _ in range(200): bytearray({size})"):
                self.assertTrue(size <= memory["peak_bytes"] < size + 400, memory)
                self.assertTrue(size <= memory["allocated_bytes"] / 200 < size + 100, memory)

    def test_what_is_prepared_does_not_count(self):
        memories = self.measure("bytes(data)", "--prepare", "data = bytearray(50_000)")
        self.assert_figures(memories, 50_000, 50_000)

    def test_awaited_work_counts(self):
        setup = "async def build(): return bytearray(70_000)"
        self.assert_figures(self.measure("await build()", "-s", setup), 70_000, 70_000, slack=900)

    def test_benchmarks_for_other_tools_count_one_call(self):
        script = self.write(
            "buffers.py",
            """
            import pyperf
            def times_itself(loops):
                began = pyperf.perf_counter()
                for _ in range(loops):
                    bytearray(90_000)
                return pyperf.perf_counter() - began
            runner = pyperf.Runner()
            runner.bench_func("called", bytearray, 90_000)
            runner.bench_time_func("self-timed", times_itself)
            """,
        )
        options = ["--measure", "memory", "--budget", "0.02", "-o", "out.json"]
        self.pyassay("bench", script, "-e", PYTHON, "-e", "vm", *options)
        memories = [timing["memory"] for timing in json.loads(self.read("out.json"))["timings"]]
        self.assertEqual(len(memories), 4)
        self.assert_figures(memories, 90_000, 90_000, slack=2000)

    def test_a_cold_run_counts_its_first_execution(self):
        statement = "data = data or bytearray(1 << 20)"
        memories = self.measure(statement, "-s", "data = None", "--cold")
        self.assert_figures(memories, 1 << 20, 1 << 20, slack=2000)

    def test_the_peak_is_that_of_tracemalloc_by_hand(self):
        statement = "{str(n): [n] * 9 for n in range(2000)}"
        expected = int(subprocess.check_output([PYTHON, "-c", BY_HAND, statement]))
        [memory] = self.measure(statement, engines=[PYTHON])
        self.assertAlmostEqual(memory["peak_bytes"], expected, delta=expected / 200)

    def test_the_engines_count_their_libraries_blocks(self):
        setup = "import io; text = 'x' * 100_000"
        for memory in self.measure("io.StringIO().write(text)", "-s", setup, engines=["vm"]):
            self.assertGreaterEqual(memory["peak_bytes"], 100_000)

    def test_arrays_count_once(self):
        setup = "import numpy; a = numpy.ones(100_000)"
        memories = self.measure("a + a; a + a", "-s", setup, engines=[self.python_with_numpy()])
        self.assert_figures(memories, 800_000, 1_600_000, slack=2000)

    def test_other_implementations_get_the_resident_size_and_no_allocated_bytes(self):
        other = self.patched_python("other", "__import__('sys').implementation.name = 'other'")
        large, small = self.measure(
            "b'x' * n", "--vs", "b'x' * 9", "-s", "n = 60 << 20", "-n", "1", engines=[other]
        )
        self.assertEqual(large["method"], "resident")
        self.assertAlmostEqual(large["peak_bytes"], 60 << 20, delta=2 << 20)
        self.assertNotIn("allocated_bytes", large)
        self.assertLess(small["peak_bytes"], small["resolution_bytes"])
        self.assertIn("under 16.", self.output)

    @unittest.skipUnless(shutil.which("micropython"), "micropython is not on PATH")
    def test_micropython_has_allocated_bytes_and_no_peak(self):
        [memory] = self.measure("bytearray(9000)", engines=["micropython"])
        self.assertAlmostEqual(memory["allocated_bytes"], 9000, delta=100)
        self.assertNotIn("peak_bytes", memory)


class Circumstances(Measured):
    def test_nothing_is_measured_unless_asked(self):
        self.pyassay("timeit", "[0]", "-e", "vm", "-n", "1", "-r", "1", "-o", "out.json")
        self.assertNotIn("memory", json.loads(self.read("out.json"))["timings"][0])
        self.assertIn("time or memory", self.pyassay("timeit", "--measure", "size", status=2))

    def test_timed_processes_are_not_traced_and_keep_their_counts(self):
        setup = "import tracemalloc; runs = []"
        cleanup = "print(len(runs), any(runs), file=open('log', 'a'), flush=True)"
        statement = "runs.append(tracemalloc.is_tracing())"
        self.measure(statement, "-s", setup, "--cleanup", cleanup, "-n", "7", engines=[PYTHON])
        self.assertEqual(self.read("log").splitlines(), ["7 False"] * 2 + ["7 True"] * 2)

    def test_rare_large_iterations_set_the_peak(self):
        statement = "count += 1; bytearray(0 if count % 10 else 100_000)"
        self.assert_figures(self.measure(statement, "-s", "count = 0"), 100_000, 10_000)
        self.assertIn("iterations need from", self.output)

    def test_a_costly_first_run_is_noted(self):
        self.measure("data = data or bytearray(1 << 20)", "-s", "data = None", engines=["vm"])
        self.assertIn("the first run needs 1.00 MiB", self.output)

    def test_memory_that_the_method_cannot_see_is_noted(self):
        statement = "with mmap.mmap(-1, n, flags=mmap.MAP_PRIVATE) as block: block.write(data)"
        setup = "import mmap; n = 40 << 20; data = b'x' * n"
        self.measure(statement, "-s", setup, "-n", "2", engines=[PYTHON])
        self.assertIn("memory that this method does not see", self.output)

    def test_other_processes_and_failures_give_a_time_but_no_figure(self):
        for statement, cause in [
            ("os.system(':')", "it runs other processes"),
            ("tracemalloc.stop()", "it stops tracemalloc"),
            ("assert not tracemalloc.is_tracing()", "memory failed: AssertionError"),
        ]:
            setup = "import os, tracemalloc"
            [memory] = self.measure(statement, "-s", setup, "-n", "3", engines=[PYTHON])
            self.assertNotIn("peak_bytes", memory)
            self.assertIn("seconds", self.results["timings"][0])
            self.assertIn(cause, self.output)

    def test_a_sweep_gives_the_growth_of_memory(self):
        loop = "for _ in range(n): bytearray(100)"
        self.measure("[0] * n", "--vs", loop, "--param", "n=100,1000,10000", engines=["vm"])
        [sweep] = self.results["sweeps"]
        self.assertEqual([each["order"] for each in sweep["peak_growth"]], ["O(n)", "O(1)"])
        self.assertEqual([each["order"] for each in sweep["allocated_growth"]], ["O(n)", "O(n)"])
        self.assertIn("Growth of peak memory with n on vm", self.output)
