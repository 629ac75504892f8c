"""Ratios, verdicts and gates for any results that hold memory."""

import csv
import json
from xml.etree import ElementTree

from workspace import Workspace

MEBIBYTE = 1 << 20


def timing(variant, peak, engine="vm", method="exact", warnings=(), **memory):
    return {
        "benchmark": "build",
        "variant": variant,
        "engine": engine,
        "seconds": 1,
        "warnings": warnings,
        "memory": {"peak_bytes": peak, "method": method, **memory},
    }


def resident(variant, mebibytes):
    return timing(variant, mebibytes * MEBIBYTE, "pypy", "resident", resolution_bytes=5 * MEBIBYTE)


class Stored(Workspace):
    def save(self, path, *timings):
        engines = [{"name": name} for name in {each["engine"] for each in timings}]
        return self.write(path, json.dumps({"format": 1, "engines": engines, "timings": timings}))

    def comparisons(self, *timings):
        file = self.save("run.json", *timings)
        self.output = " ".join(self.pyassay("report", file).split())
        self.pyassay("report", file, "-o", "out.json")
        return json.loads(self.read("out.json"))["memory_comparisons"]

    def verdicts(self, *timings):
        return [(each["ratio"], each["verdict"]) for each in self.comparisons(*timings)]


class Ratios(Stored):
    def test_each_variant_is_compared_with_the_first(self):
        peaks = {"a": 1000, "b": 4000, "c": 500, "d": 1000, "e": 0}
        self.assertEqual(
            self.verdicts(*[timing(*each) for each in peaks.items()]),
            [(4, "more"), (0.5, "less"), (1, "same"), (None, "less")],
        )
        self.assertIn("memory of b is 4.00x larger than that of a: 3.91 KiB against", self.output)
        self.assertEqual(self.verdicts(timing("a", 0), timing("b", 0)), [(None, "same")])

    def test_only_figures_of_one_method_have_a_ratio(self):
        across, alike = self.comparisons(
            timing("a", 100, "python3", "tracemalloc"), timing("a", 900), timing("a", 1800, "tree")
        )
        self.assertEqual((across["ratio"], across["verdict"]), (None, "unclear"))
        self.assertEqual(across["note"], "methods differ: tracemalloc and exact")
        self.assertEqual((alike["baseline"]["engine"], alike["ratio"]), ("vm", 2))

    def test_a_coarse_method_decides_only_wide_gaps(self):
        self.assertEqual(self.verdicts(resident("a", 1), resident("b", 3)), [(None, "unclear")])
        self.assertIn("under 6.00 MiB", self.output)
        self.assertEqual(self.verdicts(resident("a", 1), resident("b", 50)), [(None, "more")])
        self.assertEqual(self.verdicts(resident("a", 40), resident("b", 48)), [(1.2, "unclear")])
        self.assertEqual(self.verdicts(resident("a", 40), resident("b", 80)), [(2, "more")])

    def test_scatter_and_undone_work_leave_a_gap_unclear(self):
        scattered = timing("b", 110, peak_samples=[80, 110, 140])
        self.assertEqual(self.verdicts(timing("a", 100), scattered), [(1.1, "unclear")])
        lazy = timing("b", 50, warnings=["never-run"])
        self.assertEqual(self.verdicts(timing("a", 100), lazy), [(0.5, "unclear")])

    def test_every_report_has_the_figures_the_method_and_the_ratio(self):
        file = self.save(
            "run.json",
            timing("a", 1024, allocated_bytes=2048),
            timing("<b>", 3072, allocated_bytes=2048),
        )
        for ending in ("md", "html", "xml", "csv"):
            self.pyassay("report", file, "-o", "out." + ending)
        log = "".join(ElementTree.fromstring(self.read("out.xml")).itertext())
        for text in (self.read("out.md"), self.read("out.html"), log):
            for expected in ("3.00 KiB", "2.00 KiB", "exact", "3.00x"):
                self.assertIn(expected, text)
        self.assertNotIn("<b>", self.read("out.html"))
        rows = list(csv.DictReader(self.read("out.csv").splitlines()))
        self.assertEqual((rows[1]["peak_bytes"], rows[1]["memory_method"]), ("3072", "exact"))
        self.assertEqual(
            [(row["kind"], row["unit"], row["ratio"], row["verdict"]) for row in rows[2:]],
            [
                ("memory-comparison", "peak_bytes", "3", "more"),
                ("memory-comparison", "allocated_bytes", "1", "same"),
            ],
        )


class Gates(Stored):
    def compare(self, old, new, status):
        files = self.save("old.json", old), self.save("new.json", new)
        return " ".join(self.pyassay("compare", *files, status=status).split())

    def test_figures_of_different_methods_decide_nothing(self):
        for peak in (100, 900):
            output = self.compare(timing("a", 100), timing("a", peak, method="tracemalloc"), 3)
            self.assertIn("methods differ", output)

    def test_a_rise_must_be_beyond_the_resolution(self):
        self.compare(resident("a", 0.5), resident("a", 2), 0)
        self.compare(resident("a", 20), resident("a", 24), 3)
        self.compare(resident("a", 1), resident("a", 50), 1)
        self.compare(resident("a", 20), resident("a", 80), 1)

    def test_a_figure_that_could_not_be_measured_is_no_pass(self):
        failed = dict(timing("a", 0), memory={})
        self.assertIn("no figure", self.compare(timing("a", 100), failed, 3))
        del failed["memory"]
        self.assertIn("--measure memory", self.compare(timing("a", 100), failed, 0))
