"""Tests written for pytest-benchmark are timed as they stand, with or without that plugin."""

import json
import os
import unittest

from test_existing_tests import python_with_pytest
from workspace import PYTHON, Workspace

ENGINE = os.environ.get("PYTHON_WITH_PYTEST") or python_with_pytest()
LOG = """
import os
def log(word):
    with open(os.path.join(os.path.dirname(__file__), "log"), "a") as stream:
        stream.write(f"{os.getpid()} {word}\\n")
"""


@unittest.skipUnless(ENGINE, "no Python here has pytest")
class PytestBenchmarks(Workspace):
    def bench(self, *arguments, status=0):
        quick = ["--budget", "0.02", "-o", "results.json"]
        self.output = self.pyassay("bench", "-e", ENGINE, *quick, *arguments, status=status)
        self.results = json.loads(self.read("results.json"))
        self.assert_nothing_left()
        return {
            " ".join([each["variant"], *map(str, self.values_in(each))]): each
            for each in self.results["timings"]
        }

    @staticmethod
    def values_in(timing):
        params = timing.get("params", {})
        return params.values() if isinstance(params, dict) else [at["value"] for at in params]

    def assert_timed(self, timings, *names):
        for name in names:
            self.assertGreater(timings[name].get("seconds", 0), 0, timings[name])

    def words_by_process(self):
        processes = {}
        for line in self.read("log").splitlines():
            process, word = line.split()
            processes.setdefault(process, []).append(word)
        return list(processes.values())

    def test_the_result_reaches_the_assertions(self):
        self.write(
            "test_calls.py",
            """
            import pytest
            from pytest_benchmark.fixture import BenchmarkFixture

            def test_call(benchmark: BenchmarkFixture):
                benchmark.extra_info["note"] = 1
                assert benchmark(sorted, [1, 3, 2], reverse=True) == [3, 2, 1]
                assert 0 < benchmark.stats.stats.min <= benchmark.stats["max"]

            class TestInClass:
                def test_decorator(self, benchmark):
                    @benchmark
                    def result():
                        return 6 * 7
                    assert result == 42

            def test_wrong(benchmark):
                assert benchmark(abs, -1) == 2

            def test_twice(benchmark):
                benchmark(int)
                benchmark(int)

            def test_raises(benchmark):
                benchmark(divmod, 1, 0)

            def test_ordinary():
                assert False
            """,
        )
        timings = self.bench("test_calls.py", status=1)
        self.assert_timed(timings, "test_call", "TestInClass::test_decorator")
        self.assertIn("assert 1 == 2", timings["test_wrong"]["error"])
        self.assertIn("only once", timings["test_twice"]["error"])
        self.assertIn("ZeroDivisionError", timings["test_raises"]["error"])
        self.assertEqual(len(timings), 5)

    def test_rounds_with_a_large_supply_count_one_call(self):
        self.write(
            "test_supply.py",
            """
            def test_pop(benchmark):
                sizes = [90_000] * 1000
                benchmark.pedantic(lambda: bytearray(sizes.pop()), rounds=3, iterations=4)
            """,
        )
        memory = self.bench("test_supply.py", "--measure", "memory")["test_pop"]["memory"]
        self.assertAlmostEqual(memory["allocated_bytes"], 90_000, delta=2000)

    def test_the_engines_copy_comes_before_the_folders(self):
        self.write("shop.py", "PLACE = 'folder'")
        self.write("environment/shop.py", "PLACE = 'engine'")
        test = "def test_it(timed):\n    import shop\n    assert timed(str, shop.PLACE) == 'engine'"
        self.write("tests/inner/test_shop.py", test)
        fixture = "import pytest\n@pytest.fixture\ndef timed(benchmark):\n    return benchmark"
        self.write("tests/conftest.py", fixture)
        self.environment["PYTHONPATH"] = str(self.folder / "environment")
        self.assert_timed(self.bench("tests"), "test_it")

    def test_pedantic_keeps_its_promises(self):
        self.write(
            "test_pedantic.py",
            """
            import pytest

            def test_fresh_arguments(benchmark):
                def use(items, *, at):
                    assert items.pop(at) == 7
                    return "used"
                ended = []
                result = benchmark.pedantic(
                    use, setup=lambda: (([7],), {"at": 0}), rounds=3, warmup_rounds=1,
                    teardown=lambda items, at: ended.append(items))
                assert (result, ended) == ("used", [[]] * 4)

            def test_counted(benchmark):
                calls = []
                benchmark.pedantic(calls.append, args=(1,), rounds=3, iterations=4)
                assert len(calls) == 13

            def test_supply_runs_out(benchmark):
                supply = [1, 2, 3]
                assert benchmark.pedantic(supply.pop, rounds=3) == 1

            @pytest.fixture
            def unsorted():
                return [2, 1]

            def test_once(benchmark, unsorted):
                def sort():
                    assert unsorted == [2, 1]
                    unsorted.sort()
                benchmark.pedantic(sort)

            def test_miscounted(benchmark):
                calls = []
                benchmark.pedantic(calls.append, args=(1,), rounds=2)
                assert len(calls) == 3
            """,
        )
        timings = self.bench("test_pedantic.py", status=1)
        self.assertIn("assert 2 == 3", timings.pop("test_miscounted")["error"])
        self.assert_timed(timings, *timings)
        self.assertEqual(len(timings), 4)

    def test_fixtures_are_set_up_once_in_each_process_and_torn_down(self):
        self.write("logbook.py", LOG)
        self.write(
            "test_fixtures.py",
            """
            import gc, pytest
            from logbook import log

            @pytest.fixture(scope="module")
            def outer():
                log("open"); yield; log("close")

            @pytest.fixture
            def file(outer, tmp_path):
                log("make"); (tmp_path / "a").write_text("text"); yield tmp_path / "a"; log("drop")

            @pytest.mark.benchmark(disable_gc=True, min_rounds=5)
            def test_read(benchmark, file):
                assert benchmark(file.read_text) == "text"
            """,
        )
        timings = self.bench("test_fixtures.py")
        self.assert_timed(timings, "test_read")
        self.assertFalse(timings["test_read"].get("collector"))
        for words in self.words_by_process():
            self.assertEqual(words, ["open", "make", "drop", "close"])

    def test_a_group_spans_files(self):
        test = """
            import pytest

            @pytest.mark.benchmark(group="text")
            @pytest.mark.parametrize("n", [1, 2])
            def test_{0}(benchmark, n):
                benchmark({0}, n)
            """
        self.bench(*[self.write(f"test_{name}.py", test.format(name)) for name in ("str", "repr")])
        pairs = [
            (each["params"], each["baseline"]["variant"], each["candidate"]["variant"])
            for each in self.results["comparisons"]
        ]
        self.assertEqual(pairs, [({"n": n}, "test_str", "test_repr") for n in "12"])

    def test_parameters_groups_and_skips(self):
        self.write(
            "test_kinds.py",
            """
            import pytest

            @pytest.mark.parametrize("n", [1, pytest.param(2, marks=pytest.mark.skip("too big"))])
            def test_sized(benchmark, n):
                assert benchmark(abs, n) == 1

            @pytest.mark.parametrize("data", [{}], ids=["empty"])
            def test_named(benchmark, data):
                benchmark(len, data)

            @pytest.mark.benchmark(group="text")
            def test_str(benchmark):
                benchmark(str, 1)

            def test_repr(benchmark):
                benchmark.group = "text"
                benchmark(repr, 1)

            def test_lacking(benchmark):
                pytest.importorskip("no_such_module")

            def test_unused(benchmark):
                pass
            """,
        )
        timings = self.bench("test_kinds.py")
        self.assert_timed(timings, "test_sized 1", "test_named empty", "test_str", "test_repr")
        self.assertEqual(timings["test_sized 2"]["skipped"], "too big")
        self.assertIn("no_such_module", timings["test_lacking"]["skipped"])
        self.assertIn("does not call", timings["test_unused"]["skipped"])
        (comparison,) = self.results["comparisons"]
        sides = [comparison[side]["variant"] for side in ("baseline", "candidate")]
        self.assertEqual(sides, ["test_str", "test_repr"])

    def test_the_settings_of_a_project_that_uses_the_plugin(self):
        self.write(
            "pytest.ini",
            """
            [pytest]
            required_plugins = pytest-benchmark
            addopts = --benchmark-skip --benchmark-disable --benchmark-sort=mean --strict-markers
                --benchmark-columns min,max --benchmark-warmup=on -m "not benchmark"
                --junitxml=last.xml
            """,
        )
        self.write("tests/conftest.py", "def pytest_benchmark_update_json(output_json): pass")
        self.write(
            "tests/test_woven.py",
            """
            import pytest

            class Counter:
                def down(self, n):
                    return n and self.down(n - 1)

            @pytest.mark.benchmark
            def test_weave(benchmark):
                benchmark.weave(Counter.down, lazy=True)
                assert Counter().down(3) == 0
            """,
        )
        self.write("tests/test_other.py", "def test_other(): 1 / 0")
        self.write("tests/test_lacks.py", "import no_such_module\ndef test(benchmark): pass")
        timings = self.bench("tests")
        self.assert_timed(timings, "test_weave")
        self.assertEqual(len(timings), 2)
        self.assertIn("no_such_module", self.output)
        self.assertFalse((self.folder / "last.xml").exists())

    def test_an_engine_without_pytest_skips_by_name(self):
        self.write("test_one.py", "def test_one(benchmark): benchmark(int)")
        bare = self.write("bare", f'#!/bin/sh\nexec {PYTHON} -S "$@"\n', executable=True)
        self.bench("test_one.py", "-e", bare)
        reasons = [each.get("skipped", "") for each in self.results["timings"]]
        self.assertEqual(reasons, ["", "this engine has no pytest"])
