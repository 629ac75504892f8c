"""bisect and history, on changes so large that no test rests on a fine timing."""

import csv
import json
import shutil

from repository import Repository, working
from workspace import PYTHON

WORK = ("timeit", "--budget", "0.05", "-s", "import shop", "shop.work()", "--threshold", "150")
TEST = "import shop\ndef test_total():\n    assert shop.TOTAL == 3\ndef test_other():\n    pass\n"
SUBJECT = "<b>Slow</b> \x1b[31m| =1+1"


class Line(Repository):
    def line(self, *modules):
        """A commit for each text of shop.py."""
        return [
            self.commit({"shop.py": f"{text}\n# {at}\n"}, SUBJECT if at == 3 else f"Change {at}")
            for at, text in enumerate(modules)
        ]

    def search(self, kind, commits, *arguments, **expected):
        return self.run_for_results(kind, commits[0] + "..HEAD", *arguments, **expected)


class Bisect(Line):
    def test_names_the_commit_its_ratio_and_where_the_time_went(self):
        commits = self.line(*[working(100)] * 3, *[working(2000)] * 3)
        before = self.state()
        found = self.search("bisect", commits, *WORK)["bisection"]
        self.assertEqual(self.state(), before)
        self.assertEqual(found["commit"], commits[3])
        self.assertIn(f"The first slower commit is {commits[3][:8]} (<b>Slow</b>", self.words)
        self.assertRegex(self.words, r"Against its parent, .* is [\d.]+x slower")
        self.assertIn("of the gap", self.words)
        self.assertNotIn("\x1b", self.output)
        self.pyassay("report", "results.json", "-o", "results.html", "-o", "results.md")
        for page in ("results.html", "results.md"):
            self.assertIn("&lt;b&gt;Slow", self.read(page))
            self.assertNotIn("<b>Slow", self.read(page))

    def test_steps_over_commits_that_cannot_be_imported(self):
        fast, slow, broken = working(100), working(2000), "def work(:"
        commits = self.line(fast, fast, slow, broken, broken, broken, slow)
        self.assertEqual(self.search("bisect", commits, *WORK)["bisection"]["commit"], commits[2])

    def test_says_when_the_change_is_among_commits_that_cannot_be_run(self):
        commits = self.line(working(100), working(100), "def work(:", working(2000), working(2000))
        self.assertFalse(self.search("bisect", commits, *WORK, status=3)["bisection"].get("commit"))
        self.assertIn("one of 2 commits", self.words)

    def test_a_folder_without_init_in_a_package(self):
        files = {"shop/__init__.py": "from .parts.core import work"}
        commits = [self.commit({**files, "shop/parts/core.py": working(n)}) for n in (100, 2000)]
        self.assertEqual(self.search("bisect", commits, *WORK)["bisection"]["commit"], commits[1])
        self.assertIn("of the gap", self.words)

    def test_a_range_may_start_at_head(self):
        commits = self.line(working(100), working(2000))
        self.git("checkout", "-q", commits[0])
        found = self.run_for_results("bisect", "..main", *WORK)["bisection"]
        self.assertEqual(found["commit"], commits[1])

    def test_nothing_to_find(self):
        commits = self.line(*[working(100)] * 3)
        said = self.pyassay("bisect", commits[0] + "..HEAD", *WORK, "-e", PYTHON, status=2)
        self.assertIn("nothing to bisect", said)

    def test_finds_a_failure_inside_a_merged_branch(self):
        first = self.commit({"shop.py": "TOTAL = 3", "tests/test_shop.py": TEST})
        self.git("checkout", "-q", "-b", "branch")
        commits = self.line("TOTAL = 3", "TOTAL = 4", "TOTAL = 4")
        self.git("checkout", "-q", "main")
        self.commit({"other.py": ""})
        self.git("merge", "-q", "branch", "-m", "Merge the branch")
        self.commit({"more.py": ""})
        found = self.search("bisect", [first], "check", "tests")["bisection"]
        self.assertEqual(found["commit"], commits[1])
        self.assertIn("The first failing commit", self.words)
        self.assertIn("Merge the branch", self.words)

    def test_whole_programs(self):
        self.write("app.py", "import shop; shop.work()")
        commits = self.line(working(1), working(1), working(3_000_000), working(3_000_000))
        found = self.search("bisect", commits, "run", "app.py", "-r", "3", "--threshold", "100")
        self.assertEqual(found["bisection"]["commit"], commits[2])

    def test_an_interpreter_is_built_for_each_commit(self):
        self.write(
            "pyassay.yaml",
            "engines:\n  dev: {command: ./python, build: [sh -n source, cp source python]}\n",
        )
        self.write_cases({"sum": {"code": "import os; os.environ['TOTAL']", "value": "'3'"}})
        commits = []
        for total in ("3", "3", "(", "3", "4", "4"):
            script = f'#!/bin/sh\nTOTAL={total} exec {PYTHON} "$@"\n# {len(commits)}\n'
            self.write("source", script, executable=True)
            commits.append(self.commit({}))
        found = self.search("bisect", commits, "check", "suite.yaml", engine="dev")
        self.assertEqual(found["bisection"]["commit"], commits[4])


class History(Line):
    def steps(self, results):
        return [(each["commit"], each["ratio"] > 1) for each in results["history"]["changes"]]

    def test_finds_and_draws_the_steps_and_reuses_them(self):
        commits = self.line(*[working(100)] * 3, working(2000), "def work(:", working(100))
        expected = [(commits[3], True), (commits[5], False)]
        self.assertEqual(self.steps(self.search("history", commits, *WORK)), expected)
        self.assertIn("2 steps of 150% or more in the 5 commits", self.words)
        self.assertIn(f"Stepped over 1 commit with no figure: {commits[4][:8]}", self.words)
        self.assertEqual(self.output.count("┬"), 2)
        self.assertNotIn("\x1b", self.output)
        self.assertEqual(self.steps(self.search("history", commits, *WORK)), expected)
        # Only the broken commit is tried again, since its fault may have been the machine's.
        self.assertIn("1 measured now", self.words)
        self.pyassay("report", "results.json", "-o", "results.html", "-o", "results.csv")
        self.assertIn("<svg", self.read("results.html"))
        self.assertNotIn("<b>Slow", self.read("results.html"))
        rows = csv.DictReader(self.read("results.csv").splitlines())
        self.assertEqual([row["name"] for row in rows if row["kind"] == "step"], commits[3::2])

    def test_a_changed_script_is_measured_again(self):
        commits = self.line(working(100), working(100))
        command = ("run", "driver.py", "-r", "3", "--threshold", "900")
        for text, now in (("import shop", 1), ("import shop", 0), ("import shop, os", 1)):
            self.write("driver.py", text)
            self.search("history", commits, *command)
            self.assertIn(f"{now} measured now", self.words)

    def test_shards_merge_as_results_and_as_stores(self):
        self.write("tests/test_shop.py", TEST)
        commits = self.line("TOTAL = 3", "TOTAL = 4", "TOTAL = 4", "TOTAL = 4", "TOTAL = 3")
        for shard in "12":
            store = str(self.scratch / shard)
            self.search(
                "history", commits, "check", "tests", "--shard", shard + "/2", "--store", store
            )
            self.assertIn("Part of the range has not been measured", self.words)
            shutil.copy(self.folder / "results.json", self.folder / f"results.{shard}.json")
            shutil.copytree(store, self.scratch / "all", dirs_exist_ok=True)
        self.pyassay("report", "results.1.json", "results.2.json", "-o", "results.all.json")
        merged = json.loads(self.read("results.all.json"))
        expected = [(commits[1], False), (commits[4], True)]
        self.assertEqual(self.steps(merged), expected)
        whole = self.search(
            "history", commits, "check", "tests", "--store", str(self.scratch / "all")
        )
        self.assertEqual(self.steps(whole), expected)
        self.assertIn("0 measured now", self.words)
        self.assertIn("1 broken", self.words)
