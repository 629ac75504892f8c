"""What pyassay tells of the jit engine: decisions, IR, machine code, switches and profiles."""

import ctypes.util
import json
import subprocess
import unittest
from pathlib import Path

from workspace import HAS_JIT, PYASSAY, PYTHON, Workspace

JIT = PYASSAY + "-jit"
SWITCHES = ["inline=off", "unbox=off", "escape=off", "hoist=off"]
LIBRARY = """
    def square(x):
        return x * x


    def total(count, scale):
        result = 0.0
        for i in range(count):
            pair = (i * 0.5, scale[0])
            result += square(pair[0]) + pair[1]
        return result
"""
PROGRAM = LIBRARY + "\n\n    print(total(5000, (2.0,)))\n"


@unittest.skipUnless(HAS_JIT, "jit is built only for x86-64")
class JitWorkspace(Workspace):
    def setUp(self) -> None:
        super().setUp()
        self.program = self.write("a.py", PROGRAM)

    def show(self, view: str, engine: str = "jit") -> str:
        return self.pyassay("show", view, self.program, "-e", engine)

    def python(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [JIT, *arguments], cwd=self.folder, env=self.environment, capture_output=True, text=True
        )


class Views(JitWorkspace):
    def test_decisions_are_jit_s_by_default(self) -> None:
        shown = self.pyassay("show", "decisions", self.program)
        self.assertRegex(shown, r"total, loop at line 7: compiled to \d+ bytes\n")
        self.assertIn("total:9: inlined square\n", shown)
        self.assertNotIn("block 0", shown)

    def test_ir_stands_under_its_source_lines(self) -> None:
        shown = self.show("ir")
        self.assertRegex(shown, r"# inlined square:2 +return x \* x\n.*float64 = FloatMultiply")
        self.assertRegex(shown, r"block \d+, a loop:")
        self.assertNotIn("mulsd", shown)

    def test_machine_code_stands_under_its_ir(self) -> None:
        has_zydis = ctypes.util.find_library("Zydis")
        code = r"[0-9a-f]{8,} +v?mulsd xmm" if has_zydis else r"\(\d+ bytes; install Zydis"
        self.assertRegex(self.show("asm"), rf"FloatMultiply.*\n(?: {{8}}.*\n)*? +{code}")

    def test_code_that_never_gets_hot(self) -> None:
        self.write("a.py", "def once(): return 1\nonce()")
        for view in ("decisions", "ir", "asm"):
            self.assertIn("Nothing ran often enough", self.show(view))
        self.assertIn("once: compiled to", self.show("decisions", "jit:threshold=0"))

    def test_a_program_that_raises_is_still_shown(self) -> None:
        self.write("a.py", PROGRAM + "    1 / 0\n")
        self.assertRegex(self.show("decisions"), r"(?s)inlined square.*raised ZeroDivisionError")


class OtherEngines(Workspace):
    def test_they_have_no_machine_code_to_show(self) -> None:
        for view, engine in (("decisions", "vm"), ("ir", "tree"), ("asm", PYTHON)):
            said = self.pyassay("show", view, "-c", "1", "-e", engine, status=2)
            self.assertIn(f"cannot show {view}; only jit can", said)


class Switches(JitWorkspace):
    def loop_of(self, engine: str) -> str:
        """The IR from the head of the hot loop to the end of what was compiled with it."""
        shown = self.show("ir", engine)
        return shown[shown.index(", a loop:") :].partition("\n\n")[0]

    def test_none_changes_the_output(self) -> None:
        expected = f"{sum((i * 0.5) ** 2 + 2.0 for i in range(5000))}\n"
        for switch in ("threshold=0", "threshold=1200", *SWITCHES):
            with self.subTest(switch):
                done = self.python("-X" + switch, self.program)
                self.assertEqual((done.stdout, done.stderr, done.returncode), (expected, "", 0))

    def test_inline(self) -> None:
        shown = self.show("decisions", "jit:inline=off")
        self.assertIn("total:9: calls square, since inlining is off", shown)
        self.assertNotIn("inlined", shown)

    def test_each_of_the_others_leaves_work_in_the_loop(self) -> None:
        usual = self.loop_of("jit")
        for switch, work in (
            ("unbox=off", r"BoxFloat"),
            ("escape=off", r"(?i)tuple"),
            ("hoist=off", r"UnboxFloat"),
        ):
            with self.subTest(switch):
                self.assertNotRegex(usual, work)
                self.assertRegex(self.loop_of("jit:" + switch), work)

    def test_bad_values(self) -> None:
        for switch in ("inline=maybe", "threshold=-1", "threshold=", "threshold=9x", "inlines=off"):
            with self.subTest(switch):
                said = self.pyassay("show", "ir", "-c", "1", "-e", "jit:" + switch, status=2)
                self.assertIn(f"'{switch}'", said)
                self.assertIn("inline=off", said)
        done = self.python("-Xinline=maybe", self.program)
        self.assertNotEqual(done.returncode, 0)
        self.assertEqual(done.stdout, "")
        self.assertIn("inline=maybe", done.stderr)

    def perf_map(self, *options: str) -> Path:
        done = self.python(*options, "-c", "import a, os; print(os.getpid())")
        # perf looks here whatever TMPDIR says.
        path = Path(f"/tmp/perf-{int(done.stdout.split()[-1])}.map")
        self.addCleanup(path.unlink, missing_ok=True)
        return path

    def test_the_perf_map(self) -> None:
        self.assertFalse(self.perf_map().exists())
        text = self.perf_map("-Xperf=on").read_text()
        self.assertRegex(text, r"\A([0-9a-f]+ [1-9a-f][0-9a-f]* .+\n)+\Z")
        self.assertRegex(text, r" py::total, loop at line 7:.*a\.py\n")


class Explanations(JitWorkspace):
    def timeit(self, *arguments: str) -> dict:
        options = ("-e", "jit", "-r", "3", "--budget", "0.05", "-o", "results.json")
        self.output = " ".join(self.pyassay("timeit", *options, *arguments).split())
        return json.loads(self.read("results.json"))

    def test_every_switch_is_tried_and_what_was_compiled_is_noted(self) -> None:
        statements = ("total(100, s)", "--vs", "total(1000, s)")
        self.write("b.py", LIBRARY)
        results = self.timeit("-s", "from b import total; s = (2.0,)", *statements, "--explain")
        (explanation,) = results["explanations"]
        tried = [each["setting"] for each in explanation["attributions"]]
        self.assertEqual(tried, ["fold=off", *SWITCHES, "threshold=never"])
        for switch in SWITCHES:
            self.assertIn(f"{switch} total(1000, s)", self.output)
        self.assertRegex(self.output, r"total\(100, s\): the timed loop is compiled to \d+ bytes")
        self.assertIn("total(1000, s): total:9: inlined square", self.output)

    def test_an_inlined_function_keeps_its_own_time(self) -> None:
        library = """
            def mix(x):
                return x * 31 % 1000003 * 17 % 999983 * 13 % 999979


            def outer(x):
                for _ in range(1000):
                    x = mix(x)
                return x
        """
        self.write("b.py", library)
        results = self.timeit("-s", "from b import outer", "outer(1)", "--explain")
        self.assertIn("outer:7: inlined mix", self.output)
        dearest = results["timings"][0]["profile"][0]
        self.assertEqual((dearest["function"], dearest["line"]), ("mix", 2))

    def test_an_interpreted_first_run_does_not_withhold_the_verdict(self) -> None:
        setup = "def total():\n    t = 0\n    for i in range(1100): t += i * i % 7\n    return t"
        results = self.timeit("-s", setup, "[total() for _ in range(100)]")
        self.assertNotIn("first-run", results["timings"][0].get("warnings", []))

    def test_removed_work_is_told_from_real_work(self) -> None:
        setup = ("-s", "x, y, items = 3, 4, list(range(200))")
        self.timeit(*setup, "(x * y, x)")
        self.assertIn("optimized-away", self.output)
        self.timeit(*setup, "sorted(items)")
        self.assertNotIn("optimized-away", self.output)
