"""--cold: the first execution in a fresh interpreter."""

import json
import subprocess

from workspace import BUILT_IN, PYASSAY, PYTHON, Workspace


class Cold(Workspace):
    def cold(self, *arguments, engine=PYTHON, status=0):
        options = ["-e", engine, "-r", "2", "-o", "results.json"]
        self.output = self.pyassay("timeit", "--cold", *options, *arguments, status=status)
        self.results = json.loads(self.read("results.json"))
        return self.results["timings"]

    def test_every_sample_is_a_first_run(self):
        setup = "import functools; nap = functools.lru_cache(time.sleep)"
        [timing] = self.cold("-s", setup, "nap(0.02)")
        self.assertEqual((timing["method"], timing["loops"]), ("cold", 1))
        self.assertEqual([len(process) for process in timing["samples"]], [1, 1])
        self.assertTrue(all(seconds >= 0.02 for [seconds] in timing["samples"]))
        self.assertNotIn("first-run", timing.get("warnings", []))

    def test_the_interpreter_has_the_modules_of_a_plain_script(self):
        script = self.write("plain.py", "import sys, time\nprint(sorted(sys.modules))")
        for engine, program in ((PYTHON, PYTHON), ("vm", PYASSAY + "-vm")):
            with self.subTest(engine):
                plain = subprocess.run([program, script], cwd=self.folder, capture_output=True)
                modules = plain.stdout.decode().strip()
                [timing] = self.cold(f"assert sorted(sys.modules) == {modules}", engine=engine)
                self.assertEqual(timing["repeats"], 2)

    def test_the_pieces_run_once_each_in_every_process(self):
        note = "open('log-%d' % os.getpid(), 'a').write('{}')".format
        pieces = ["-s", "import os", "-s", note("s"), "--prepare", note("p")]
        self.cold(*pieces, "--cleanup", note("c"), note("x"))
        logs = [path.read_text() for path in self.folder.glob("log-*")]
        self.assertGreaterEqual(len(logs), 2)
        self.assertEqual(set(logs), {"spxc"})

    def test_a_module_of_the_folder_is_imported_anew_each_time(self):
        self.write("slow.py", "import time\ntime.sleep(0.02)\nprint('--pyassay-cold-- 1 1 1 1')")
        for engine in (PYTHON, *BUILT_IN):
            [timing] = self.cold("import slow", engine=engine)
            self.assertGreaterEqual(timing["best"], 0.02)

    def test_await_the_collector_and_processor_time(self):
        [timing] = self.cold("-s", "import asyncio", "await asyncio.sleep(0.02)")
        self.assertGreaterEqual(timing["best"], 0.02)
        [timing] = self.cold("--gc", "off", "-p", "assert not gc.isenabled()")
        self.assertEqual((timing["clock"], timing.get("collector", False)), ("processor", False))

    def test_the_usual_warnings_apply(self):
        timings = self.cold("sum([1, 2])", "--vs", "sum([1, 3])", "--vs", "map(abs, [1])")
        self.assertIn("results-differ", json.dumps(timings[1]["warnings"]))
        self.assertIn("never-run", json.dumps(timings[2]["warnings"]))

    def test_a_failure_gives_no_figures(self):
        for statement, cause in {
            "1 / 0": "ZeroDivisionError",
            "if True:": "Error",
            "sys.exit(0)": "SystemExit",
            "time.sleep(60)": "--timeout",
        }.items():
            with self.subTest(statement):
                timings = self.cold("--timeout", "2", "pass", "--vs", statement, status=1)
                self.assertIn(cause, timings[1]["error"])
                self.assertEqual(self.results.get("comparisons", []), [])
        self.assert_nothing_left()

    def test_options_of_warm_loops_are_refused_by_name(self):
        for option in (["--warmup", "1"], ["-n", "5"], ["--target-time", "1"]):
            said = self.pyassay("timeit", "--cold", *option, "pass", status=2)
            self.assertIn(option[0] + " does not apply to --cold", said)

    def test_the_key_of_a_benchmark(self):
        suite = """
            benchmarks:
              - name: once
                cold: true
                setup: items = [1]
                variants: {pop: items.pop()}
            """
        arguments = ["-e", "vm", "--budget", "0.02", "-o", "results.json"]
        self.pyassay("bench", self.write("suite.yaml", suite), *arguments)
        [timing] = json.loads(self.read("results.json"))["timings"]
        self.assertEqual(timing["method"], "cold")
