"""pyassay fuzz finds, reduces and records disagreements."""

import re

from workspace import PYTHON, Workspace

WRONG_DIVMOD = "__import__('builtins').divmod = lambda a, b, real=divmod: real(a, b)[::-1]"


class Fuzz(Workspace):
    def fuzz(self, engine, *arguments, status=0):
        return self.pyassay("fuzz", "-e", engine, "--oracle", PYTHON, *arguments, status=status)

    def programs(self, folder):
        return {path.name: path.read_text() for path in (self.folder / folder).iterdir()}

    def test_a_python_agrees_with_itself(self):
        for mode in ([], ["--level", "cpython"], ["--hot"]):
            output = self.fuzz(PYTHON, "--count", "20", "--seed", "1", *mode)
            self.assertRegex(output, "No disagreement in 20 programs")
        self.assert_nothing_left()

    def test_a_seed_gives_the_same_programs_with_any_number_of_jobs(self):
        for folder, seed, jobs in [("a", "5", "1"), ("b", "5", "3"), ("c", "6", "1")]:
            self.fuzz(PYTHON, "--count", "12", "--seed", seed, "-j", jobs, "--save", folder)
        self.assertEqual(len(set(self.programs("a").values())), 12)
        self.assertEqual(self.programs("a"), self.programs("b"))
        self.assertNotEqual(self.programs("a"), self.programs("c"))

    def test_a_finding_is_short_and_becomes_a_case(self):
        wrong = self.patched_python("wrong", WRONG_DIVMOD)
        search = ["--topic", "numbers", "--seed", "1", "--count", "300", "--stop-after", "1"]
        output = self.fuzz(wrong, *search, "-o", "found.yaml", status=1)
        program = re.findall(r"(?m)^ {7}(.*)", output)
        self.assertIn("divmod(", "".join(program))
        self.assertLess(len(program), 15)
        self.assertEqual(list(self.check("found.yaml").values()), ["pass"])
        self.assertEqual(list(self.check("found.yaml", engine=wrong, status=1).values()), ["fail"])

        known = ["--known", "found.yaml", "--count", "1", "--seed", "1", "--topic", "text"]
        self.assertIn("Avoiding the 1 of 1 known case", self.fuzz(wrong, *known))
        self.assertIn("Avoiding the 0 of 1 known case", self.fuzz(PYTHON, *known))

    def test_what_an_engine_lacks_is_left_out_unless_strict(self):
        young = self.patched_python("young", "del __import__('builtins').divmod")
        search = ["--topic", "numbers", "--seed", "1", "--count", "30"]
        self.assertIn("not all have: divmod", self.fuzz(young, *search, "--save", "programs"))
        self.assertNotIn("divmod(", "".join(self.programs("programs").values()))
        self.assertIn(
            "NameError", self.fuzz(young, *search, "--strict", "--stop-after=1", status=1)
        )

    def test_a_crash_in_a_probe_is_a_finding(self):
        crash = "lambda *a, real=zip, **k: __import__('os').abort() if k else real(*a)"
        fragile = self.patched_python("fragile", f"__import__('builtins').zip = {crash}")
        self.assertIn("crashes", self.fuzz(fragile, "--count", "1", "--topic", "text", status=1))

    def test_endless_recursion_is_a_finding(self):
        endless = self.patched_python(
            "endless", "__import__('builtins').divmod = lambda *a: divmod(*a)"
        )
        search = ["--topic", "numbers", "--seed", "1", "--count", "300", "--stop-after", "1"]
        self.assertIn("raises RecursionError", self.fuzz(endless, *search, status=1))

    def test_programs_about_scopes_are_valid(self):
        self.fuzz(PYTHON, "--count", "10", "--seed", "1", "--topic", "syntax", "--save", "saved")
        texts = re.findall(r'(?s)exec\("""(.*?)"""', "".join(self.programs("saved").values()))
        self.assertGreater(len(texts), 10)
        refused = 0
        for text in texts:
            try:
                compile(text, "scopes", "exec")
            except SyntaxError:
                refused += 1
        self.assertLess(refused, 0.8 * len(texts))

    def test_bad_options_are_refused(self):
        self.write("mine.yaml", "cases: [{name: one, code: '1', value: 1}]")
        for arguments, cause in [
            (["--seconds", "0"], "--seconds"),
            (["--topic", "weather"], "the topics are"),
            (["--without", "walrsu"], "did you mean 'walrus'?"),
            (["--without", "len"], "need 'len' to print"),
            (["-o", "found.json"], "name a .yaml file"),
            (["--known", "mine.yaml", "-o", "mine.yaml"], "mine.yaml"),
        ]:
            self.assertIn(cause, self.fuzz(PYTHON, *arguments, status=2))
        self.assertIn("name: one", self.read("mine.yaml"))
        self.assertIn("--oracle", self.pyassay("fuzz", "-e", PYTHON, status=2))
