"""timeit, bench, check and load pass their arguments on, and return what the command found."""

import re

from programs import PACKAGES, Programs


class Functions(Programs):
    def test_timeit_returns_the_figures_of_the_command(self):
        output = self.run_program("""
            import json, pathlib
            result = pyassay.timeit(
                "-sum(x)", "x = [1] * n", vs="-len(x) or '<b>'", engines=["vm", "tree"],
                params={"n": [1, 300]}, gc=False, budget=0.02, output=pathlib.Path("-a b.json"))
            stored = json.loads(pathlib.Path("-a b.json").read_text())
            assert result.ok and result.data["timings"] == stored["timings"]
            assert [engine.name for engine in result.engines] == ["vm", "tree"]
            assert {timing.params["n"] for timing in result.timings} == {"1", "300"}
            assert len(result.timings) == 8 and "collector" not in stored["timings"][0]
            first = result.comparisons[0]
            assert first.ratio == stored["comparisons"][0]["ratio"]
            assert first.low <= first.ratio <= first.high and first.baseline.variant == "-sum(x)"
            assert "results.json" not in result.data["command"]
            assert result.html().startswith("<!DOCTYPE html>")
            assert "<iframe" in result._repr_html_() and "<b>" not in result._repr_html_()

            loaded = pyassay.load("-a b.json")
            assert loaded.ok and loaded.comparisons == result.comparisons
            assert "-sum(x)" in repr(loaded)
            print(result)
        """)
        self.assertIn("-len(x) or '<b>'", output)

    def test_check_and_bench_return_their_failures(self):
        right, wrong = ({"code": "print(6 * 7)", "stdout": text} for text in ("42\n", "41\n"))
        self.write_cases({"right": right, "wrong": wrong})
        self.write("mine.yaml", "benchmarks:\n  - {name: mine, variants: {a: abs(1), b: 1/0}}")
        self.run_program("""
            from pathlib import Path
            result = pyassay.check("suite.yaml", engines="vm")
            assert {case.name: case.status for case in result.cases} == {
                "right": "pass", "wrong": "fail"}
            assert (result.ok, result.status) == (False, 1)
            assert pyassay.check("suite.yaml", engines="vm", filter="right").ok
            result.save("check.json", "check.xml")
            assert "<testsuite" in Path("check.xml").read_text()

            timed = pyassay.bench("mine.yaml", engines="vm", budget=0.02, output="bench.json")
            good, bad = timed.timings
            assert good.seconds > 0 and bad.seconds is None and "ZeroDivisionError" in bad.error
            both = pyassay.load("check.json", "bench.json")
            assert (both.ok, len(both.cases), len(both.timings)) == (False, 2, 2)
        """)

    def test_mistakes_are_named(self):
        output = self.run_program("""
            for attempt in (
                lambda: pyassay.timeit("1", engines="vn"),
                lambda: pyassay.timeit("1", bugdet=1),
                lambda: pyassay.timeit(print),
                lambda: pyassay.timeit("1", globals={}, engines="vm"),
                lambda: pyassay.timeit("abs(1)", vs="1/0", engines="vm", budget=0.02),
                lambda: pyassay.timeit("1", output="report.doc"),
                lambda: pyassay.compare(len, len("")),
                lambda: pyassay.load("absent.json"),
            ):
                try:
                    attempt()
                except (pyassay.Error, TypeError) as error:
                    print(type(error).__name__, *str(error).split())
        """)
        wanted = [
            "Error engine 'vn'.*did you mean 'vm'",
            "Error .*--bugdet",
            "TypeError .*compare",
            "Error 'engine' needs a new interpreter",
            "StatementError 1/0 failed on vm: Traceback.*ZeroDivisionError",
            "Error .*report.doc",
            "TypeError .*callables, not int",
            "Error absent.json",
        ]
        self.assertEqual(len(output.splitlines()), len(wanted), output)
        for line, pattern in zip(output.splitlines(), wanted):
            self.assertRegex(line, "^" + pattern)

    def test_the_example_of_the_manual_runs(self):
        page = (PACKAGES.parents[1] / "docs/python-api.md").read_text()
        example = re.search(r"```python\n(.*?)```", page, re.S)[1]
        self.assertIn("lambda_2()", self.run_program(example))
