"""`compare` and `report --check` pass only on evidence, and say what else changed."""

import csv
import json
import math
from xml.etree import ElementTree

from workspace import Workspace


def case(name, status):
    return {"suite": "s", "name": name, "engine": "vm", "status": status}


def timing(name, seconds, spread=0.005, **more):
    figures = {"seconds": seconds, "low": seconds / (1 + spread), "high": seconds * (1 + spread)}
    return {"benchmark": name, "variant": name, "engine": "vm", **figures, **more}


def skipped(name):
    return {"benchmark": name, "variant": name, "engine": "vm", "skipped": "too new"}


def timed(*timings):
    return {"timings": timings}


class Gate(Workspace):
    def save(self, path, run):
        return self.write(path, json.dumps({"format": 1, "engines": [{"name": "vm"}], **run}))

    def compare(self, old, new, *arguments, status):
        """Returns the output on one line, and keeps the difference."""
        files = self.save("old.json", old), self.save("new.json", new)
        saved = self.folder / "gate.json"
        saved.unlink(missing_ok=True)
        output = self.pyassay("compare", *files, "-o", saved, *arguments, status=status)
        if status != 0:
            self.assertNotIn("No regression", output)
        if saved.exists():
            self.difference = json.loads(saved.read_text())["difference"]
            self.changes = {change["subject"]: change for change in self.difference["changes"]}
            self.pyassay("report", saved, "--check", status=status)
        return " ".join(output.split())


class Evidence(Gate):
    passing = {"cases": [case("a", "pass")], "timings": [timing("t", 1)]}
    lacking = {
        "interrupted": {**passing, "partial": True},
        "--status": {**passing, "left_out": 2},
        "Every case": {**passing, "cases": [case("a", "skip")]},
        "Every timing": {**passing, "timings": [skipped("t")]},
        "no case or timing": {},
    }

    def test_a_failure_that_becomes_a_crash_is_a_regression(self):
        for before, after in (("xfail", "crash"), ("fail", "timeout")):
            runs = [{"cases": [case("a", status), case("b", "pass")]} for status in (before, after)]
            self.compare(*runs, status=1)

    def test_an_iterator_that_is_dear_to_make_is_gated(self):
        old, new = (timing("a", seconds, warnings=["never-run"]) for seconds in (1, 3))
        self.compare(timed(old), timed(new), status=1)

    def test_compare_does_not_pass_if_either_run_lacks_evidence(self):
        self.compare(self.passing, self.passing, status=0)
        for cause, run in self.lacking.items():
            for old, new in ((self.passing, run), (run, self.passing), (run, run)):
                with self.subTest(cause, old=old, new=new):
                    self.assertIn(cause, self.compare(old, new, status=2))

    def test_report_does_not_pass_if_any_file_lacks_evidence(self):
        good = self.save("good.json", {"cases": [case("b", "pass")]})
        self.pyassay("report", good, "--check")
        for cause, run in self.lacking.items():
            with self.subTest(cause):
                path, status = self.save("run.json", run), 1 if "partial" in run else 2
                self.assertIn(cause, self.pyassay("report", good, path, "--check", status=status))
                self.pyassay("report", path, "-o", "again.json")
                self.pyassay("report", "again.json", "--check", status=status)

    def test_shards_count_together(self):
        def shard(index, status):
            run = {"cases": [case(str(index), status)], "shard": {"index": index, "count": 2}}
            return self.save(f"{index}.json", run)

        self.pyassay("report", shard(1, "skip"), shard(2, "pass"), "--check")
        self.pyassay("report", shard(1, "skip"), shard(2, "skip"), "--check", status=2)

    def test_a_run_that_check_filtered_is_known(self):
        cases = {"right": {"code": "1", "value": "1"}, "wrong": {"code": "1", "value": "2"}}
        self.check(self.write_cases(cases), "--status", "pass", status=1)
        self.pyassay("report", "results.json", "--check", status=2)
        self.pyassay("compare", "results.json", "results.json", status=2)

    def test_only_a_new_failure_is_a_regression_unless_the_gate_is_strict(self):
        old = {"cases": [case("a", "pass"), case("b", "fail"), case("c", "pass")]}
        self.compare(old, {"cases": old["cases"][:2]}, status=0)
        self.compare(old, {"cases": old["cases"][:2]}, "--strict", status=1)
        self.compare(old, {"cases": [case("a", "pass"), case("new", "fail")]}, status=1)
        self.compare(old, {"cases": [case("a", "crash")], "partial": True}, status=1)
        self.compare(old, {"cases": [case("b", "pass")]}, status=0)
        self.assertEqual(self.changes["s: b"]["kind"], "newly-passing")

    def test_a_new_failure_is_linked_to_its_details(self):
        old = {"cases": [case(name, "pass") for name in "abc"]}
        new = {"cases": [case("a", "pass"), case("b", "fail"), case("c", "xfail")]}
        self.compare(old, new, "-o", "gate.md", status=1)
        text = self.read("gate.md")
        for link, place in (
            ("“s: c” on vm.](#newly-failing)", '"newly-failing"></a>Newly failing (2)'),
            ("[s: b](#failure-1)", '"failure-1"></a>FAIL s: b'),
            ("[s: c](#failure-2)", '"failure-2"></a>XFAIL s: c'),
        ):
            self.assertIn(link, text)
            self.assertIn(place, text)

    def test_a_failure_that_the_old_run_never_reached_is_not_called_new(self):
        old = {"cases": [case("a", "pass")], "partial": True}
        self.compare(old, {"cases": [case("a", "pass"), case("b", "fail")]}, status=2)

    def test_some_pair_must_have_figures(self):
        raised = {**skipped("a"), "skipped": "", "error": "ZeroDivisionError"}
        self.compare(timed(raised), timed(raised), status=2)
        old, new = timed(timing("a", 1), skipped("b")), timed(skipped("a"), timing("b", 1))
        self.compare(old, new, status=2)


class Times(Gate):
    def test_the_verdict_follows_the_interval(self):
        old = timed(timing("a", 1))
        for seconds, spread, status, kind in (
            (1.08, 0.005, 0, "unchanged"),
            (1.11, 0.005, 3, "unclear"),
            (1.15, 0.005, 1, "slower"),
            (1.3, 0.25, 3, "unclear"),
            (0.8, 0.25, 0, "unclear"),
            (0.5, 0.005, 0, "faster"),
        ):
            with self.subTest(seconds=seconds):
                self.compare(old, timed(timing("a", seconds, spread)), status=status)
                self.assertEqual(self.changes["a"]["kind"], kind)

    def test_two_repetitions_show_a_threefold_slowdown(self):
        for name, times in (("old.json", (100, 110)), ("new.json", (300, 330))):
            entries = [{"name": "b", "real_time": time} for time in times]
            self.write(name, json.dumps({"context": {}, "benchmarks": entries}))
        self.pyassay("compare", "old.json", "new.json", "-o", "gate.json", status=1)
        [change] = json.loads(self.read("gate.json"))["difference"]["changes"]
        # Student's t with two degrees of freedom is 4.303.
        reach = math.hypot(4.303 * math.log(1.1) / math.sqrt(2), math.log(1.02))
        self.assertAlmostEqual(change["low"], 3 / math.exp(reach), places=3)
        self.assertAlmostEqual(change["high"], 3 * math.exp(reach), places=3)

    def test_undecided_is_no_pass_in_any_format_and_yields_to_a_regression(self):
        old = timed(timing("a", 1), timing("b", 1))
        new = timed(timing("a", 2, spread=3), timing("b", 1))
        output = self.compare(old, new, "-o", "gate.xml", "-o", "gate.csv", status=3)
        self.assertIn("Undecided (1)", output)
        self.assertEqual(ElementTree.fromstring(self.read("gate.xml")).get("errors"), "1")
        rows = csv.DictReader(self.read("gate.csv").splitlines())
        self.assertEqual([row["status"] for row in rows if row["name"] == "a"], ["undecided"])
        self.compare(old, timed(timing("a", 2, spread=3), timing("b", 2)), status=1)

    def test_the_geometric_mean_leaves_out_what_does_no_work(self):
        idle = {"warnings": ["folded"]}
        old = timed(timing("a", 1), timing("b", 1), timing("c", 1, **idle))
        new = timed(timing("a", 0.5), timing("b", 0.125), timing("c", 9, **idle))
        self.assertIn("mean of 2 ratios is 4.00x faster", self.compare(old, new, status=0))
        [mean] = self.difference["geometric_means"]
        self.assertTrue(0.24 < mean["low"] < 0.25 / 1.02 and 0.25 * 1.02 < mean["high"] < 0.26)

    def test_a_benchmark_can_have_its_own_threshold(self):
        names = ["sort", "sort_large", "f[n=1]"]
        old, new = (timed(*(timing(name, time) for name in names)) for time in (1, 1.3))

        def regressions(*thresholds, status=1):
            self.compare(old, new, *(f"--threshold={each}" for each in thresholds), status=status)
            return [name for name in names if self.changes[name]["regression"]]

        self.assertEqual(regressions("sort=50"), names[1:])
        self.assertEqual(regressions("f[n=1]=5%", "50"), names[2:])
        self.assertEqual(regressions("*=50", "sort*=5"), names[:2])
        self.assertEqual(regressions("sort*=50", "f*=50", status=0), [])
        self.assertIn("'srot'", self.compare(old, new, "--threshold=srot=50", status=2))
        for bad in ("sort=", "-1", "nan", "sort"):
            self.assertIn("percentage", self.compare(old, new, f"--threshold={bad}", status=2))

    def test_counts_are_judged_in_place_of_times(self):
        def run(seconds, calls):
            return timed(timing("a", seconds, counts={"calls": calls}))

        self.compare(run(1, 10), run(2, 10), "--counts", status=0)
        self.compare(run(1, 10), run(1, 11), "--counts", status=1)
        self.compare(run(1, 10), run(1, 11), "--counts", "--threshold=a=10", status=0)

    def test_memory_is_judged_beside_time(self):
        def run(allocated):
            return timed(timing("a", 1, memory={"peak_bytes": 64, "allocated_bytes": allocated}))

        self.compare(run(2048), run(2100), status=0)
        self.compare(run(0), run(64), status=1)
        output = self.compare(run(2048), run(4096), status=1)
        self.assertIn("allocated memory 2.00 KiB 4.00 KiB 2.00x", output)


class Circumstances(Gate):
    usual = {
        "statement": "f()",
        "setup": "from m import f",
        "method": "mean",
        "collector": True,
        "clock": "processor",
        "imports": [{"module": "m", "file": "one/m.py"}],
    }

    def test_what_else_changed_is_said(self):
        old = timed(timing("a", 1, **self.usual))
        self.assertNotIn("concerns", self.compare(old, old, status=0))
        for change, words in (
            ({"statement": "f(1)"}, "code changed between the runs. This concerns a."),
            ({"setup": ""}, "setup changed"),
            ({"prepare": "x.sort()"}, "preparation of each iteration changed"),
            ({"collector": False}, "collector was on in ./old.json and off in ./new.json"),
            ({"clock": "wall"}, "clocks differ"),
            ({"method": ""}, "./new.json was measured the old way"),
            ({"imports": [{"module": "m", "file": "two/m.py"}]}, "one/m.py in ./old.json, but"),
        ):
            with self.subTest(change):
                new = timed(timing("a", 1, **{**self.usual, **change}))
                self.assertIn(words, self.compare(old, new, status=0))
                self.assertTrue(self.changes["a"]["note"])

    def test_different_builds_are_named(self):
        plain = timed(timing("a", 1))
        debug = {**plain, "engines": [{"name": "vm", "build": ["debug"]}]}
        self.assertIn("New: vm (debug)", self.compare(plain, debug, status=0))
        self.assertNotIn("builds", self.compare(debug, debug, status=0))

    def test_a_median_and_a_mean_decide_nothing(self):
        output = self.compare(timed(timing("a", 1)), timed(timing("a", 2, **self.usual)), status=3)
        self.assertIn("./old.json was measured the old way", output)
