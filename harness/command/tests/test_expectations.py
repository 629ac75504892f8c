"""What an expectation excuses, which case it is about, and what an update keeps."""

import json
import unicodedata

from workspace import PROJECT, Workspace

UPDATE = ("--expect", "known.yaml", "--update-expectations")
FAILING = {
    "wrong-answer": {"code": "2", "value": "3"},
    "exception": {"code": "1 / 0", "value": "3"},
    "crash": {"code": "import os; os.abort()", "value": "3"},
    "timeout": {"code": "while True: pass", "value": "3", "timeout": 0.1},
    "flood": {"code": "while True: print('x' * 99999)", "value": "3"},
}
RIGHT = {"code": "3", "value": "3"}
WRONG = FAILING["wrong-answer"]


def entries(*listed):
    return json.dumps({"expectations": [dict(each, reason="why") for each in listed]})


class Kinds(Workspace):
    def test_an_entry_excuses_the_kind_that_it_recorded_and_no_other(self):
        pairs = [(then, now) for then in FAILING for now in FAILING]
        suite = self.write_cases({f"{then} {now}": FAILING[then] for then, now in pairs})
        self.check(suite, *UPDATE, engine="vm")
        for kind in FAILING:
            self.assertEqual(self.read("known.yaml").count(f"failure: {kind}\n"), len(FAILING))
        self.write_cases({f"{then} {now}": FAILING[now] for then, now in pairs})
        statuses = self.check(suite, *UPDATE[:2], engine="vm", status=1)
        excused = {name for name, status in statuses.items() if status == "xfail"}
        self.assertEqual(excused, {f"{kind} {kind}" for kind in FAILING})
        self.assertIn("excuses only crash, not timeout", self.cases["crash timeout"]["message"])

    def test_an_entry_without_a_kind_excuses_wrong_answers_and_exceptions(self):
        suite = self.write_cases(FAILING)
        self.write("known.yaml", entries(*({"suite": "suite", "name": kind} for kind in FAILING)))
        statuses = self.check(suite, *UPDATE[:2], engine="vm", status=1)
        self.assertEqual(list(statuses.values()), ["xfail", "xfail", "crash", "timeout", "fail"])
        self.check(suite, *UPDATE, engine="vm")
        self.check(suite, *UPDATE[:2], engine="vm")
        self.assertEqual({case["reason"] for case in self.cases.values()}, {"why"})

    def test_a_list_of_kinds_and_a_misspelt_one(self):
        suite = self.write_cases({"a": FAILING["crash"]})
        entry = {"suite": "suite", "name": "a"}
        self.write("known.yaml", entries(dict(entry, failure=["timeout", "crash"])))
        self.check(suite, *UPDATE[:2], engine="vm")
        self.write("known.yaml", entries(dict(entry, failure="crush")))
        self.assertIn("did you mean 'crash'", self.pyassay("check", suite, *UPDATE, status=2))

    def test_the_kind_does_not_depend_on_the_wording(self):
        self.write(
            "tests/test_a.py",
            """
            import unittest
            Failed = type("FailedLogin", (Exception,), {"__module__": "builtins"})
            class A(unittest.TestCase):
                def test_quotes(self): self.fail('\\n  File "x"\\nValueError: no')
                def test_raises(self): raise Failed
                def test_subtest(self):
                    with self.subTest(): 1 / 0
                    self.fail()
            """,
        )
        kinds = {"quotes": "wrong-answer", "raises": "exception", "subtest": "exception"}
        listed = [
            {"suite": "tests", "name": f"test_a.py::A.test_{name}", "failure": kind}
            for name, kind in kinds.items()
        ]
        self.write("known.yaml", entries(*listed))
        self.assertEqual(set(self.check("tests", *UPDATE[:2]).values()), {"xfail"})

    def test_a_failed_assertion_is_a_wrong_answer(self):
        module = "import unittest\nclass A(unittest.TestCase):\n def test(self): %s"
        self.write("tests/test_a.py", module % "self.assertEqual(1, 2)")
        self.write("tests/script.py", "assert 1 == 2")
        self.check("tests", *UPDATE)
        self.assertEqual(self.read("known.yaml").count("failure: wrong-answer"), 2)
        self.write("tests/test_a.py", module % "1 / 0")
        self.write("tests/script.py", "1 / 0")
        self.assertEqual(set(self.check("tests", *UPDATE[:2], status=1).values()), {"fail"})

    def test_engines_that_shared_an_entry_can_part(self):
        code = "import os, sys\nif 'tree' in sys.implementation.name: os.abort()\n2"
        both = (self.write_cases({"a": dict(WRONG, code=code)}), "-e", "tree")
        self.write("known.yaml", entries({"suite": "suite", "name": "a"}))
        self.check(*both, *UPDATE, engine="vm")
        self.check(*both, *UPDATE[:2], engine="vm")
        self.write_cases({"a": FAILING["crash"]})
        self.check(*both, *UPDATE[:2], engine="vm", status=1)
        self.assertEqual([case["status"] for case in self.results["cases"]], ["crash", "xfail"])


class Names(Workspace):
    def setUp(self):
        super().setUp()
        for folder in ("a/tests", "b/tests"):
            self.write(folder + "/x.py", "assert False")

    def statuses(self, *arguments, status):
        self.check(*arguments, engine="vm", status=status)
        return {case["suite"]: case["status"] for case in self.results["cases"]}

    def test_a_script_has_one_name_however_it_is_reached(self):
        self.statuses("a", *UPDATE, status=0)
        for path in ("a/tests/", "./a/tests/x.py", str(self.folder / "a"), "b/../a"):
            self.assertEqual(self.statuses(path, *UPDATE[:2], status=0), {"a/tests": "xfail"})
        self.assertEqual(self.statuses("b", *UPDATE[:2], status=1), {"b/tests": "fail"})
        self.assertEqual(
            self.statuses(".", *UPDATE[:2], status=1), {"a/tests": "xfail", "b/tests": "fail"}
        )

    def test_the_name_starts_at_the_root_of_the_project(self):
        (self.folder / ".git").mkdir()
        self.folder /= "a"
        self.assertEqual(self.statuses("tests", status=1), {"a/tests": "fail"})

    def test_the_end_of_the_path_or_the_path_as_typed_also_matches(self):
        for name in ("tests", "./a/tests", str(self.folder / "a/tests")):
            self.write("known.yaml", entries({"suite": name, "name": "x.py"}))
            self.assertEqual(self.statuses("a", *UPDATE[:2], status=0), {"a/tests": "xfail"})

    def test_compare_knows_a_suite_by_the_name_that_was_stored(self):
        self.write("a/tests/x.py", "pass")
        self.statuses("a", status=0)
        self.write("old.json", self.read("results.json").replace('"a/tests"', '"tests"').encode())
        self.assertIn('"tests"', self.read("old.json"))
        self.assertIn("No regression", self.pyassay("compare", "old.json", "results.json"))

    def test_a_name_that_could_mean_another_folder_excuses_nothing(self):
        self.write("known.yaml", entries({"suite": "tests", "name": "x.py"}))
        self.assertEqual(set(self.statuses(".", *UPDATE[:2], status=1).values()), {"fail"})
        self.assertIn("a/tests", "".join(self.results["notes"]))
        self.write("tests/x.py", "assert False")
        self.assertEqual(self.statuses("a", *UPDATE[:2], status=1), {"a/tests": "fail"})

    def test_accents_match_however_they_were_saved(self):
        one, two = (unicodedata.normalize(form, "café") for form in ("NFC", "NFD"))
        for case, entry in ((one, two), (two, one)):
            suite = self.write_cases({case: WRONG}, case + ".yaml")
            self.write("known.yaml", entries({"suite": entry, "name": entry}))
            self.assertEqual(self.check(suite, *UPDATE[:2], engine="vm"), {case: "xfail"})
        suite = self.write_cases({one: WRONG, two: RIGHT})
        self.write("known.yaml", entries({"suite": "suite", "name": one}))
        self.assertEqual(self.check(suite, *UPDATE[:2], engine="vm"), {one: "xfail", two: "pass"})


class Updates(Workspace):
    def test_every_other_byte_stays(self):
        parts = [
            '\ufeff# Heading\n\n# More\nx-why: &gc "no counts"\nexpectations:\n  # Sums\n',
            "  - {suite: suite, name: mended, reason: *gc}\n",
            "  - suite: suite  # Ours\n    name: stays\n    x-ticket: T-1\n    reason: *gc\n",
            "  # - {suite: suite, name: z, reason: set aside}\n",
        ]
        added = "  - suite: suite\n    name: new\n    failure: wrong-answer\n"
        added += "    reason: gives 2 instead of 3\n"
        self.write("known.yaml", "".join(parts).replace("\n", "\r\n").encode())
        suite = self.write_cases({"mended": RIGHT, "stays": WRONG, "new": WRONG})
        self.check(suite, *UPDATE, engine="vm")
        expected = parts[0] + parts[2] + added + parts[3]
        self.assertEqual(self.read("known.yaml"), expected.replace("\n", "\r\n"))

    def test_shards_that_update_at_once_lose_nothing(self):
        suite = self.write_cases({f"case {number}": WRONG for number in range(12)})
        shards = [
            self.start("check", suite, "-e", "vm", f"--shard={index}/6", *UPDATE)
            for index in range(1, 7)
        ]
        for shard in shards:
            with shard:
                output = shard.communicate()[0]
            self.assertEqual(shard.returncode, 0, output)
        self.assertEqual(set(self.check(suite, *UPDATE[:2], engine="vm").values()), {"xfail"})

    def editing_case(self, text):
        path = str(self.folder / "known.yaml")
        return dict(WRONG, code=f"with open({path!r}, 'w') as file: file.write({text!r})\n2")

    def test_an_edit_during_the_run_stays(self):
        self.write("known.yaml", entries({"suite": "suite", "name": "mended"}))
        edit = "# Mine\nexpectations:\n- {suite: suite, name: mended, skip: true, reason: varies}\n"
        suite = self.write_cases({"edits": self.editing_case(edit), "mended": RIGHT})
        self.check(suite, *UPDATE, engine="vm")
        self.assertTrue(self.read("known.yaml").startswith(edit + "- suite: suite\n  name: edits"))

    def test_an_unfinished_edit_costs_neither_the_file_nor_the_report(self):
        suite = self.write_cases({"edits": self.editing_case("expectations: [")})
        self.assertEqual(self.check(suite, *UPDATE, engine="vm", status=2), {"edits": "fail"})
        self.assertEqual(self.read("known.yaml"), "expectations: [")

    def test_without_expect_the_project_gets_a_file_that_later_runs_find(self):
        def bundled():
            return {path: path.read_bytes() for path in PROJECT.glob("suites/expectations/*.yaml")}

        before = bundled()
        # The bundled expectations say that vm fails this case.
        cases = [dict(RIGHT, name="257 is not cached"), dict(WRONG, name="ours")]
        self.write("in/s.yaml", json.dumps({"suite": "cached and shared objects", "cases": cases}))
        self.check("in", "--update-expectations", engine="vm")
        self.assertEqual(bundled(), before)
        self.assertIn("failure: none", self.read("pyassay-expectations.yaml"))
        self.folder /= "in"
        self.assertEqual(list(self.check(".", engine="vm").values()), ["pass", "xfail"])
        self.assertEqual(list(self.check(".", status=1).values()), ["pass", "fail"])


class Outputs(Workspace):
    def test_no_report_replaces_a_file_that_the_run_reads(self):
        self.write("tests/a.py", "open('data.csv')")
        self.write("tests/data.csv", "1,2")
        self.write("package/__init__.py", "")
        self.write("package/test_a.py", "def test(): open(__file__[:-9] + 'data/table.csv')")
        self.write("package/data/table.csv", "1,2")
        self.write("known.json", entries())
        self.write("real.json", json.dumps({"benchmarks": [{"name": "a", "variants": {"a": "1"}}]}))
        (self.folder / "timed").mkdir()
        (self.folder / "timed/link.yaml").symlink_to("../real.json")
        for *arguments, output in (
            ("check", "tests", "tests/data.csv"),
            ("check", "tests", "--expect", "known.json", "./known.json"),
            ("check", "package", "package/data/table.csv"),
            ("bench", "timed", "real.json"),
        ):
            with self.subTest(output):
                before = self.read(output)
                self.assertIn("an input", self.pyassay(*arguments, "-o", output, status=2))
                self.assertEqual(self.read(output), before)
        update = ("--expect", "new.json", "--update-expectations", "-o", "new.json")
        self.assertIn("an input", self.pyassay("check", "tests", *update, status=2))
