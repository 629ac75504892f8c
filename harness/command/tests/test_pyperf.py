"""`bench` on scripts written for pyperf. Those with a clock of their own report known times."""

import json
import signal

from workspace import PYTHON, Workspace

QUICKLY = ["--budget", "0.02"]
START = "import pyperf, sys\nrunner = pyperf.Runner()\n"


def reporting(name, seconds=0.001):
    return f"runner.bench_time_func({name!r}, lambda loops: loops * {seconds})\n"


class Scripts(Workspace):
    def bench(self, *arguments, status=0, engines=(PYTHON,)):
        """The timings of the first engine by benchmark. All are kept in `self.results`."""
        chosen = [word for engine in engines for word in ("-e", engine)]
        self.output = self.pyassay(
            "bench", *chosen, *QUICKLY, "-o", "results.json", *arguments, status=status
        )
        self.results = json.loads(self.read("results.json"))
        return self.timings_on(engines[0])

    def timings_on(self, engine):
        timings = self.results.get("timings", [])
        return {each["benchmark"]: each for each in timings if each["engine"] == engine}

    def assert_reports(self, timing, seconds):
        # Time in which another process had the processor is taken off.
        self.assertLessEqual(timing["seconds"], seconds * 1.001)
        self.assertGreater(timing["seconds"], seconds * 0.2)

    def test_every_kind_of_benchmark(self):
        script = self.write(
            "kinds.py",
            """
            import asyncio, pickle, sys, pyperf
            class Point: pass
            def work(count):
                assert count == 3
                pickle.loads(pickle.dumps(Point()))
            async def wait(count):
                await asyncio.sleep(0)
            if __name__ == "__main__":
                runner = pyperf.Runner(values=5, metadata={"a": "b"})
                runner.metadata["description"] = pyperf.python_implementation()
                runner.bench_func("function", work, 3)
                runner.bench_async_func("coroutine", wait, 3)
                runner.bench_command("command", [sys.executable, "-S", "-c", "print(1)"])
                runner.timeit("statement", "x.append(y)", ["x = []"], "assert x", globals={"y": 1})
            """,
        )
        timings = self.bench(script)
        self.assertEqual(list(timings), ["function", "coroutine", "command", "statement"])
        self.assertTrue(all(each["seconds"] > 0 for each in timings.values()), self.output)
        self.assert_nothing_left()

    def test_a_time_function_gets_enough_loops_to_hide_what_each_call_costs(self):
        lines = [
            "runner.bench_time_func('fixed', lambda loops, each: 1e-4 + loops * each, 1e-7)",
            "runner.bench_time_func('inner', lambda loops: loops * 1e-6, inner_loops=4000)",
            "runner.bench_time_func('slow', lambda loops: {1: 2.5}[loops])",
        ]
        timings = self.bench(self.write("own.py", START + "\n".join(lines)))
        self.assert_reports(timings["fixed"], 1.01e-7)
        self.assert_reports(timings["inner"], 2.5e-10)
        self.assert_reports(timings["slow"], 2.5)
        self.assertNotIn("too short", self.output)

    def test_a_script_may_fix_its_loops_and_prepare_things_for_its_workers(self):
        script = """
            import os, tempfile, pyperf
            from pyperf._utils import MS_WINDOWS
            runner = pyperf.Runner(add_cmdline_args=lambda words, args: words.append(args.file))
            runner.argparser.add_argument("file", nargs="?")
            args = runner.parse_args()
            if args.worker:
                seconds = float(open(args.file).read())
            else:
                args.loops = 4
                descriptor, args.file = tempfile.mkstemp()
                os.write(descriptor, b"0.004")
            result: pyperf.Benchmark = runner.bench_time_func("four", lambda loops: seconds)
            if not args.worker:
                os.remove(args.file)
            """
        self.assert_reports(self.bench(self.write("roles.py", script))["four"], 0.001)

    def test_allocated_bytes_are_those_of_one_inner_loop(self):
        line = "runner.timeit('block', 'bytearray(n)', 'n = 100_000', duplicate=5, inner_loops=2)"
        self.bench(self.write("a.py", START + line), "--measure", "memory", engines=(PYTHON, "vm"))
        for timing in self.results["timings"]:
            self.assertAlmostEqual(timing["memory"]["peak_bytes"], 100_000, delta=5000)
            self.assertAlmostEqual(timing["memory"]["allocated_bytes"], 50_000, delta=2500)

    def test_arguments_data_and_neighbours(self):
        self.write("far/data.txt", "0.004")
        self.write("far/neighbour.py", "FACTOR = 10")
        script = """
            import os, neighbour, pyperf
            runner = pyperf.Runner(add_cmdline_args=lambda command, args: None)
            runner.argparser.add_argument("name")
            runner.argparser.add_argument("--size", type=int, default=1)
            size = runner.parse_args().size * neighbour.FACTOR
            each = float(open(os.path.join(os.path.dirname(__file__), "data.txt")).read())
            runner.bench_time_func(runner.args.name, lambda loops: loops * each * size)
            """
        path = self.write("far/script.py", script)
        timings = self.bench(path, "--", "given", "--size", "100", "--fast")
        self.assert_reports(timings["given"], 4)
        self.assertIn("required: name", self.bench(path, status=1)["script"]["error"])

    def test_an_installed_pyperf_is_not_used_and_odd_files_load(self):
        self.write("pyperf.py", "raise SystemExit('the other one')")
        text = "\ufeff" + (START + reporting("naïve")).replace("\n", "\r\n")
        self.assert_reports(self.bench(self.write("odd.py", text.encode()))["naïve"], 0.001)

    def test_spawned_children_can_import_the_script(self):
        script = """
            import multiprocessing, pyperf
            def child(): pyperf.perf_counter()
            def spawn():
                process = multiprocessing.get_context("spawn").Process(target=child)
                process.start()
                process.join()
                assert process.exitcode == 0
            if __name__ == "__main__":
                pyperf.Runner().bench_func("spawn", spawn)
            """
        self.assertGreater(self.bench(self.write("children.py", script))["spawn"]["seconds"], 0)

    def test_the_layout_of_pyperformance(self):
        script = """
            import sys, pyperf
            assert not hasattr(sys, "was_here")
            sys.was_here = True
            runner = pyperf.Runner()
            runner.argparser.add_argument("way")
            runner.bench_time_func("pack_" + runner.parse_args().way, lambda loops: loops / 10)
            """
        self.write("all/bm_pack/run_benchmark.py", script)
        table = '[project]\nname = "other"\n[tool.pyperformance]\nname = "{}"\nextra_opts = {}\n'
        self.write("all/bm_pack/pyproject.toml", table.format("pack", '["in"]'))
        self.write("all/bm_pack/bm_out.toml", table.format("out", "[ # ]\n  'out',\n]"))
        self.write("all/bm_pack/bm_later.toml", '[project]\nrequires-python = ">=3.8, >=4"')
        self.write("all/bm_pack/data/input.py", "raise SystemExit(1)".encode("utf-16"))
        self.write("all/bm_pack/data/input.yaml", "cases: [")
        self.write("all/bm_pack/borrowed.py", START + reporting("borrowed"))
        self.write("all/bm_web/run_benchmark.py", "import no_such_framework\n" + START)
        timings = self.bench("all")
        self.assertEqual(list(timings), ["pack_in", "pack_out", "later", "web"])
        self.assertEqual(timings["later"]["skipped"], "needs Python >=3.8, >=4")
        self.assertEqual(timings["web"]["skipped"], "needs the module 'no_such_framework'")
        listed = self.pyassay("bench", "all", "-e", PYTHON, "--list", "-k", "_out")
        self.assertEqual(listed, "all/bm_pack/run_benchmark/pack_out\n")

    def test_what_one_engine_lacks_runs_on_the_others(self):
        only_here = "if sys.implementation.name == 'cpython':\n    "
        self.write("all/a.py", START + reporting("both") + only_here + reporting("one"))
        missing = "if sys.implementation.name != 'cpython':\n    import no_such_module\n"
        self.write("all/b.py", START + missing + reporting("needy"))
        timings = self.bench("all", engines=(PYTHON, "vm"))
        self.assertTrue(all(timings[name]["seconds"] for name in ("both", "one", "needy")))
        others = self.timings_on("vm")
        self.assertEqual(others["one"]["skipped"], "it is not defined on this engine")
        self.assertEqual(others["needy"]["skipped"], "needs the module 'no_such_module'")
        self.assertEqual([each["benchmark"] for each in self.results["comparisons"]], ["both"])

    def test_broken_and_hanging_benchmarks_leave_the_others(self):
        start = "import os, time\n" + START
        self.write("all/a_raises.py", start + "runner.bench_func('raises', lambda: 1 / 0)")
        self.write("all/b_hangs.py", start + "runner.bench_func('hangs', time.sleep, 999)")
        self.write("all/c_never_loads.py", start + "time.sleep(999)")
        self.write("all/d_dies.py", start + "os._exit(7)")
        self.write("all/e_none.py", start + "runner.bench_time_func('none', lambda loops: None)")
        self.write("all/f_half.py", start + reporting("fine") + "{}['key']")
        timings = self.bench("all", "--timeout", "3", status=1)
        self.assertIn("ZeroDivisionError", timings["raises"]["error"])
        self.assertIn("3 s", timings["hangs"]["error"])
        self.assertIn("did not load in 3 s", timings["c_never_loads"]["error"])
        self.assertIn("status 7", timings["d_dies"]["error"])
        self.assertIn("returned None", timings["none"]["error"])
        self.assertIn("KeyError", timings["f_half"]["error"])
        self.assert_reports(timings["fine"], 0.001)
        self.assert_nothing_left()

    def test_shards_share_out_scripts_and_suites(self):
        self.write("all/script.py", START + reporting("a") + reporting("b"))
        self.write("all/suite.yaml", "benchmarks:\n- {name: c, variants: {one: pass}}")
        self.assertEqual(list(self.bench("all", "--shard", "1/2")), ["c", "b"])
        self.assertEqual(list(self.bench("all", "--shard", "2/2")), ["a"])
        self.assertEqual(self.results["shard"], {"index": 2, "count": 2})
        self.assertEqual(self.bench("all", "--shard", "4/4"), {})
        gate = ("--threshold", "900", "--threshold", "c=5")
        self.bench("all", "--shard", "2/2", *gate, engines=(PYTHON, "vm"))

    def test_scripts_that_get_their_runner_in_other_ways(self):
        self.write("all/common.py", "import pyperf\ndef make():\n    return pyperf.Runner()")
        self.write("all/a.py", "import common\nrunner = common.make()\n" + reporting("a"))
        self.write("all/b.py", "try: import pyperf\nfinally: pyperf.Runner().timeit('b', 'pass')")
        self.assertEqual(list(self.bench("all")), ["a", "b"])

    def test_an_interrupted_run_keeps_what_it_has(self):
        waits = "runner.bench_func('waits', lambda: (open('began', 'w'), time.sleep(999)))"
        script = self.write("two.py", "import time\n" + START + reporting("done") + waits)
        with self.start("bench", script, "-e", PYTHON, *QUICKLY, "-o", "kept.json") as process:
            self.wait_until((self.folder / "began").exists)
            process.send_signal(signal.SIGINT)
            process.communicate(timeout=60)
        self.assertEqual(process.returncode, 130)
        kept = json.loads(self.read("kept.json"))
        self.assertTrue(kept["partial"])
        self.assertEqual([each["benchmark"] for each in kept["timings"]], ["done"])
        self.assert_nothing_left()
