"""Results that the release and other tools wrote are read whole."""

import gzip
import json
import statistics
from pathlib import Path

from workspace import Workspace

RELEASED = Path(__file__).resolve().parent / "data/released"
TOOLS = RELEASED.with_name("other_tools")


def leaves(value, place=()):
    if not isinstance(value, (dict, list)):
        return {place: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, item in items for at, leaf in leaves(item, (*place, key)).items()}


class Released(Workspace):
    def test_nothing_is_lost_on_reading_and_rewriting(self):
        for name in ("timeit", "bench", "check", "filtered", "compare"):
            with self.subTest(name):
                path = RELEASED / f"{name}.json"
                self.pyassay("report", path, *(f"--output=again.{end}" for end in ("json", "html")))
                stored = leaves(json.loads(path.read_text()))
                again = leaves(json.loads(self.read("again.json")))
                self.assertEqual({place: again.get(place) for place in stored}, stored)

    def test_the_gates_judge_them(self):
        self.pyassay("compare", RELEASED / "timeit.json", RELEASED / "timeit.json", "--counts")
        self.pyassay("compare", RELEASED / "bench.json", RELEASED / "bench.json")
        self.pyassay("report", RELEASED / "compare.json", "--check", status=1)
        output = self.pyassay("report", RELEASED / "filtered.json", "--check", status=2)
        self.assertIn("--status left 2", output)


class OtherTools(Workspace):
    def timings(self, path):
        self.output = self.pyassay("report", path)
        self.pyassay("report", path, "-o", "read.json")
        return {each["benchmark"]: each for each in json.loads(self.read("read.json"))["timings"]}

    def original(self, name):
        return json.loads((TOOLS / name).read_text())

    def test_a_regression_is_found_in_each(self):
        for old, new, words in (
            ("pyperf_fast.json.gz", "pyperf_slow.json.gz", "setup changed"),
            ("pyperf_small.json", "pyperf_large.json", "peak memory 205 KiB 1.53 MiB"),
            ("pytest_fast.json", "pytest_slow.json", "collector was on"),
            ("pytest_saved.json", "pytest_slow.json", "test_sums.py::test_sum[inf]"),
            ("hyperfine_fast.json", "hyperfine_slow.json", "Slower (2)"),
        ):
            with self.subTest(old):
                output = self.pyassay("compare", TOOLS / old, TOOLS / new, status=1)
                self.assertIn(words, " ".join(output.split()))
                self.pyassay("compare", TOOLS / old, TOOLS / old)
                self.pyassay("report", TOOLS / old, "--check")

    def test_bytes_are_never_seconds(self):
        [timing] = self.timings(TOOLS / "pyperf_command_memory.json").values()
        [benchmark] = self.original("pyperf_command_memory.json")["benchmarks"]
        values = [value for run in benchmark["runs"] for value in run.get("values", [])]
        self.assertEqual(timing["memory"]["peak_bytes"], statistics.mean(values))
        self.assertNotIn("seconds", timing)
        for ending in ("txt", "md", "html", "xml"):
            self.pyassay("report", "read.json", "-o", "memory." + ending)
            self.assertIn("12.2 MiB", self.read("memory." + ending))
        self.assertNotIn("skipped", self.output)
        self.pyassay("report", "read.json", "-o", "x.gbench.json", status=2)
        self.pyassay("report", "read.json", "-o", "x.pyperf.json")
        self.assertEqual(self.timings("x.pyperf.json")["command"]["memory"], timing["memory"])
        files = TOOLS / "pyperf_fast.json.gz", TOOLS / "pyperf_small.json"
        self.assertIn("same unit", self.pyassay("compare", *files, status=2))

    def test_the_time_is_the_mean_that_the_tool_shows(self):
        for name in ("pytest_fast.json", "pytest_saved.json"):
            timings = self.timings(TOOLS / name)
            for each in self.original(name)["benchmarks"]:
                self.assertEqual(timings[each["fullname"]]["seconds"], each["stats"]["mean"])
        for name in ("hyperfine_fast.json", "hyperfine_once.json"):
            timings = self.timings(TOOLS / name)
            for each in self.original(name)["results"]:
                self.assertAlmostEqual(timings[each["command"]]["seconds"], each["mean"], places=12)

    def test_a_command_that_starts_to_fail_is_no_improvement(self):
        path = TOOLS / "hyperfine_failing.json"
        self.assertEqual(self.timings(path)["false"]["failed_runs"], 3)
        self.pyassay("report", path, "--check", status=1)
        working = self.original(path.name)
        working["results"][1].update(exit_codes=[0, 0, 0], times=[1, 1, 1])
        self.pyassay("compare", self.write("old.json", json.dumps(working)), path, status=1)

    def test_counters_of_any_name_and_value_leave_the_time_alone(self):
        for name in ("google_counters.json", "google_aggregates.json"):
            with self.subTest(name):
                timings = self.timings(TOOLS / name)
                self.assertLessEqual({"odd", "grows/8", "grows/64"}, set(timings))
                odd = timings["odd"]
                self.assertTrue(0 < odd["low"] < odd["seconds"] < odd["high"] < 3e-9, odd)
                self.assertEqual(odd["repeats"], 3)
        self.assertEqual(
            self.timings(TOOLS / "google_counters.json")["broken"]["error"], "no input"
        )

    def test_a_word_in_a_name_is_not_a_number(self):
        entries = [{"name": 'a \\" NaN', "real_time": 1}, {"name": "b", "real_time": float("nan")}]
        path = self.write("names.json", json.dumps({"context": {}, "benchmarks": entries}))
        timings = self.timings(path)
        self.assertEqual(timings['a \\" NaN']["seconds"], 1e-9)
        self.assertIn("finite", timings["b"]["skipped"])

    def test_a_file_is_read_as_saved_or_the_cause_is_named(self):
        text = (TOOLS / "hyperfine_fast.json").read_text()
        clean = self.timings(TOOLS / "hyperfine_fast.json")
        saved = ("\ufeff" + text.replace(",", ", \r\n")).encode()
        self.assertEqual(self.timings(self.write("A.JSON", saved)), clean)
        self.assertEqual(self.timings(self.write("a.gz", gzip.compress(saved))), clean)
        for content, cause in (
            (text.encode("utf-16"), "UTF-16"),
            (gzip.compress(saved)[:-6], "cut short"),
            (gzip.compress(saved)[:-8] + bytes(8), "gzip data is damaged"),
            (text[:-20].encode(), "damaged hyperfine results: parse error"),
            (b'{"results": [{"command": "a", "times": [-1]}]}', "times: expected a number"),
            (b'{"results": [{"command": "a", "command": "b"}]}', "duplicate key"),
            (b'{"context": {}, "benchmarks": [], "benchmarks": []}', "duplicate key"),
        ):
            with self.subTest(cause):
                self.assertIn(cause, self.pyassay("report", self.write("bad", content), status=2))
