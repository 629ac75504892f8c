"""Cases are tagged, chosen and skipped by feature."""

import json
import re

from workspace import PROJECT, PYTHON, Workspace

SUITE = """
    features: [mine]
    cases:
      - {name: plain, code: "1", value: 1}
      - {name: by name, features: walrus, code: "(x := 1)", value: 1}
      - {name: by number, features: [pep-572, walrus, yours], code: "(x := 1)", value: 1}
      - {name: bounded, features: [walrus], python: ">=3.8,<3.9", code: "1", value: 1}
      - {name: later bound, features: [walrus], python: ">=3.10", code: "1", value: 1}
      - {name: both, features: [walrus, match], code: "1", value: 1}
      - {name: old, features: [f-string], code: "1", value: 1}
    """


class Features(Workspace):
    def setUp(self):
        super().setUp()
        self.suite = self.write("tagged.yaml", SUITE)

    def chosen(self, *arguments):
        listing = self.pyassay("check", self.suite, "--list", *arguments)
        return [line.split(" / ")[1] for line in listing.splitlines()]

    def declare(self, **keys):
        self.write("pyassay.yaml", json.dumps({"engines": {"young": {"command": PYTHON, **keys}}}))

    def run_on(self, **keys):
        self.declare(**keys)
        statuses = self.check(self.suite, engine="young")
        return [name for name, status in statuses.items() if status == "pass"]

    def test_results_hold_both_names_once(self):
        self.check(self.suite)
        self.assertEqual(self.cases["plain"]["features"], ["mine"])
        self.assertEqual(self.cases["by name"]["features"], ["mine", "walrus", "pep-572"])
        self.assertEqual(
            self.cases["by number"]["features"], ["mine", "walrus", "pep-572", "yours"]
        )

    def test_a_case_needs_one_of_the_chosen_features(self):
        self.assertEqual(self.chosen("--feature", "pep-634"), ["both"])
        self.assertEqual(self.chosen("--feature=yours", "--feature=match"), ["by number", "both"])
        self.assertEqual(self.chosen("--feature", "match,f-string"), ["both", "old"])
        self.assertEqual(self.chosen("--feature", "walrus", "-k", "by "), ["by name", "by number"])

    def test_a_misspelt_feature_is_an_error(self):
        for typed, hint in [
            ("walrsu", "did you mean 'walrus'?"),
            ("PEP 572", "did you mean 'pep-572'?"),
            ("yuors", "did you mean 'yours'?"),
            ("pep-573", "--list-features"),
            ("t-string", "matches no case"),
        ]:
            self.assertIn(hint, self.pyassay("check", self.suite, "--feature", typed, status=2))

    def test_the_listing_counts_cases(self):
        listing = self.pyassay("check", self.suite, "--list-features")
        self.assertRegex(listing, r"walrus +pep-572 +3\.8 +5 ")
        self.assertRegex(listing, r"mine +7")
        self.assertNotIn("t-string", listing)

    def test_the_bundled_suites_use_exactly_the_defined_features(self):
        definitions = (PROJECT / "suites/features.yaml").read_text()
        defined = re.findall(r"(?m)^([\w-]+):", definitions)
        listed = re.findall(r"(?m)^(\S+)  ", self.pyassay("check", "--list-features"))
        self.assertEqual(listed[1:], defined)
        peps = re.findall(r"pep: (\d+)", definitions)
        self.assertEqual(len(peps), len(set(peps)))

    def test_an_engine_is_tested_on_what_it_declares(self):
        self.assertEqual(self.run_on(python="3.4"), ["plain", "old"])
        self.assertIn("walrus", self.cases["by name"]["reason"])
        self.assertEqual(
            self.run_on(python="3.4", features=["pep-572"]),
            ["plain", "by name", "by number", "bounded", "old"],
        )
        self.assertIn("young is tested as Python 3.4 with walrus.", self.results["notes"])
        self.assertEqual(
            self.run_on(python="3.9", features="match"),
            ["plain", "by name", "by number", "both", "old"],
        )

    def test_bad_declarations_are_refused(self):
        for keys, cause in [
            ({"python": ">=3.8"}, "pyassay.yaml:1: '>=3.8' is not a version"),
            ({"features": ["mach"]}, "unknown feature 'mach'; did you mean 'match'?"),
        ]:
            self.declare(**keys)
            self.assertIn(cause, self.pyassay("check", self.suite, "-e", "young", status=2))
        suite = self.write("commas.yaml", "cases: []\nfeatures: walrus, match")
        self.assertIn("commas.yaml:2: ", self.pyassay("check", suite, status=2))
