"""An asv folder runs as it stands, without asv."""

import json

from workspace import PYTHON, Workspace

CONFIGURATION = """
{
    // asv allows comments, and a comma at the end.
    "version": 1, "project": "shop", "repo": "..", "project_url": "https://example.org/",
    "benchmark_dir": "speed",
}
"""


class AsvBenchmarks(Workspace):
    def bench(self, *arguments, status=0, engines=(PYTHON,)):
        quick = ["--budget", "0.02", "-o", "results.json"]
        chosen = [word for engine in engines for word in ("-e", engine)]
        self.output = self.pyassay("bench", *chosen, *quick, *arguments, status=status)
        self.results = json.loads(self.read("results.json"))
        self.assert_nothing_left()
        return {
            each.get("statement") or each["benchmark"]: each for each in self.results["timings"]
        }

    def assert_timed(self, timings, *names):
        for name in names:
            self.assertGreater(timings[name].get("seconds", 0), 0, timings[name])

    def test_each_way_to_name_a_suite(self):
        self.write("shop/src/shop.py", "PRICE = 1")
        self.write("shop/asv/asv.conf.json", b"\xef\xbb\xbf" + CONFIGURATION.encode())
        self.write("shop/asv/speed/__init__.py", "")
        self.write("shop/asv/speed/common.py", "SIZE = 3")
        self.write("shop/asv/speed/other.py", "import shop\ndef time_other(): pass")
        self.write("shop/asv/speed/inner/__init__.py", "")
        self.write(
            "shop/asv/speed/inner/prices.py",
            """
            import abc, shop
            from ..common import SIZE

            class Base(abc.ABC):
                @abc.abstractmethod
                def make(self): ...
                def time_make(self): self.make()

            class Lists(Base):
                def make(self): return [shop.PRICE] * SIZE
                def TimeCamel(self): pass
                def Timeless(self): 1 / 0

            class _Hidden:
                def time_hidden(self): 1 / 0
            """,
        )
        inner = ["inner.prices.Lists.TimeCamel()", "inner.prices.Lists.time_make()"]
        for path in ("shop/asv", "shop/asv/asv.conf.json", "shop/asv/speed", "shop"):
            with self.subTest(path):
                timings = self.bench(path)
                self.assertEqual(sorted(timings), [*inner, "other.time_other()"])
                self.assert_timed(timings, *timings)
        self.assertEqual(sorted(self.bench("shop/asv/speed/inner/prices.py")), inner)

    def test_setup_runs_before_each_sample(self):
        self.write(
            "benchmarks/state.py",
            """
            events = []
            def setup(*values): events.append("module")

            class Once:
                number = 1
                params = ([1, 2], ["a"])
                param_names = ["size"]
                def setUp(self, size, letter):
                    assert events.pop() == "module" and not events
                    self.items = [letter] * size
                def time_use(self, size, letter):
                    assert len(self.items) == size
                    self.items.clear()
                    events.append("used")
                def teardown(self, size, letter):
                    assert events.pop() == "used"

            class Thrice:
                number = 3
                def setup(self): self.items = [1, 2, 3]
                def time_pop(self): self.items.pop()
                time_pop.pretty_name = "Popping"
            """,
        )
        for engine in (PYTHON, "vm"):
            with self.subTest(engine):
                timings = self.bench("benchmarks", engines=[engine])
                names = ["state.Once.time_use(1, a)", "state.Once.time_use(2, a)"]
                self.assert_timed(timings, *names, "state.Thrice.time_pop()")
                self.assertEqual(timings["state.Thrice.time_pop()"]["variant"], "Popping")
                self.assertIn("size=1, param2=a", self.output)

    def test_engines_of_one_program_have_a_cache_each(self):
        self.write(
            "benchmarks/cached.py",
            """
            import os
            def setup_cache(): return int(os.environ["N"])
            def track_it(cache): assert cache == int(os.environ["N"]); return cache
            """,
        )
        self.bench("benchmarks", engines=[f"N=1 {PYTHON}", f"N=2 {PYTHON}"])
        self.assertEqual([each.get("error") for each in self.results["timings"]], [None, None])

    def test_setup_cache_runs_once_for_an_engine(self):
        self.write(
            "benchmarks/cached.py",
            """
            class Cached:
                params = [1, 2]
                def setup_cache(self):
                    with open(__file__ + ".log", "a") as log: log.write("made ")
                    with open("data", "w") as data: data.write("text")
                    return {"key": 5}
                def setup(self, cache, n):
                    with open("data") as data: assert data.read() == "text"
                def time_get(self, cache, n): cache["key"]
                def track_get(self, cache, n): return cache["key"] * n

            class Broken:
                def setup_cache(self): raise KeyError("no data")
                def time_never(self): pass
            """,
        )
        timings = self.bench("benchmarks", status=1, engines=[PYTHON, "vm"])
        self.assert_timed(timings, "cached.Cached.time_get(1)", "cached.Cached.time_get(2)")
        self.assertEqual(self.read("benchmarks/cached.py.log"), "made made ")
        self.assertIn("no data", timings["cached.Broken.time_never()"]["error"])
        self.assertFalse((self.folder / "data").exists())

    def test_skips_and_failures_leave_the_others_to_run(self):
        self.write("benchmarks/lacking.py", "import no_such_module\ndef time_x(): pass")
        self.write("benchmarks/invalid.py", "def time_x(:")
        self.write(
            "benchmarks/marks.py",
            """
            from asv_runner.benchmarks.mark import (
                SkipNotImplemented, parameterize, skip_benchmark_if, skip_for_params, timeout_at)

            @skip_for_params([(2,)])
            @parameterize({"n": [1, 2, 3]})
            def time_some(n):
                if n == 3: raise SkipNotImplemented("not three")

            @skip_benchmark_if(True)
            def time_marked(): 1 / 0

            class Unready:
                def setup(self): raise NotImplementedError("later")
                def time_it(self): 1 / 0

            def time_unfinished(): raise NotImplementedError

            @timeout_at(0.2)
            def time_hangs():
                while True: pass
            """,
        )
        timings = self.bench("benchmarks", status=1)
        self.assert_timed(timings, "marks.time_some(1)")
        for name, kind, text in [
            ("lacking", "skipped", "no_such_module"),
            ("invalid", "error", "SyntaxError"),
            ("marks.time_some(2)", "skipped", "marked"),
            ("marks.time_some(3)", "skipped", "not three"),
            ("marks.time_marked()", "skipped", "marked"),
            ("marks.Unready.time_it()", "skipped", "later"),
            ("marks.time_unfinished()", "error", "NotImplementedError"),
            ("marks.time_hangs()", "error", "timeout of 0.2 s"),
        ]:
            self.assertIn(text, timings[name][kind], name)

    def test_raw_code_gets_a_new_interpreter_each_time(self):
        self.write(
            "benchmarks/raw.py",
            '''
            def timeraw_import():
                return """
                    assert "colorsys" not in sys.modules
                    import colorsys
                    """, "import sys"
            def TimerawBroken(): return "1 / 0"
            ''',
        )
        timings = self.bench("benchmarks", status=1)
        self.assert_timed(timings, "raw.timeraw_import()")
        self.assertIn("ZeroDivisionError", timings["raw.TimerawBroken()"]["error"])

    def test_memory_and_tracked_values_are_not_times(self):
        self.write(
            "benchmarks/sizes.py",
            """
            import sys
            def peakmem_large(): b"x" * 100_000_000
            def PeakMemNothing(): pass
            def mem_list(): return [0] * 1000
            def track_name(): return len(sys.implementation.name) * 100
            track_name.unit = "letters"
            def track_text(): return "many"
            """,
        )
        timings = self.bench("benchmarks", status=1)
        large, small = (
            timings[f"sizes.{name}()"]["memory"]["peak_bytes"]
            for name in ("peakmem_large", "PeakMemNothing")
        )
        self.assertAlmostEqual(large - small, 100e6, delta=5e6)
        size = timings["sizes.mem_list()"]["memory"]["allocated_bytes"]
        self.assertAlmostEqual(size, 8056, delta=32)
        self.assertIn("must return a number", timings["sizes.track_text()"]["error"])
        self.assertFalse(any(each.get("seconds") for each in timings.values()))

        self.bench("benchmarks", "-k", "track_name", engines=[PYTHON, "vm"])
        self.assertRegex(self.output, r"700 +letters")
        self.assertRegex(self.output, r"vm .* letters .*[0-9.]+[x×]")
