"""The views of `show` that run Python, and two engines side by side."""

import json
import re

from workspace import Workspace

DOUBLE = "def double(n):\n    return n * 2\nprint('é', double(21))\n"


class Show(Workspace):
    def test_steps_have_the_source_the_stack_and_the_variables(self):
        shown = self.pyassay("show", "steps", self.write("a.py", DOUBLE))
        self.assertRegex(shown, r"in <module> > double\n +n = 21\n")
        self.assertRegex(shown, r"2 +BINARY_OP \* +n \* 2 +\[21, 2\]\n")
        self.assertRegex(shown, r"3 +CALL 1 +double\(21\) ")
        self.assertIn("prints: é 42\n", shown)

    def test_steps_say_how_the_program_ended(self):
        for code, ending in (
            ("1 / 0", "raised ZeroDivisionError"),
            ("while True: pass", "stopped after 1,000 steps"),
        ):
            self.assertIn(ending, self.pyassay("show", "steps", "-c", code))

    def test_steps_call_no_repr(self):
        code = "class A:\n    def __repr__(self): print('ca' + 'lled')\na = [A()]"
        shown = self.pyassay("show", "steps", "-c", code)
        self.assertIn("a = [<A object>]", shown)
        self.assertNotIn("prints:", shown)

    def test_the_page_keeps_source_as_text(self):
        code = "x = '</script><b>'"
        self.pyassay("show", "steps", "-c", code, "-o", "steps.html")
        [data] = re.findall(r'application/json">(.*?)</script>', self.read("steps.html"))
        recording = json.loads(data)
        self.assertEqual(recording["lines"][0], code)
        self.assertEqual(recording["steps"][0]["span"], [1, 4, 1, 18])

    def test_symbols(self):
        for engine in ("vm", "tree"):
            code = "def adder(n): return lambda x: abs(x) + n"
            shown = self.pyassay("show", "symbols", "-c", code, "-e", engine)
            for row in ("n +cell +parameter", "n +free", "x +local", "abs +global +referenced"):
                self.assertRegex(shown, row)

    def test_warm_bytecode_includes_imported_functions(self):
        self.write("other.py", "def half(x):\n    return by(x)\ndef by(x):\n    return x * 0.5")
        code = "from other import half\nfor n in range(99): half(1.0), n + 1"
        shown = self.pyassay("show", "dis", "--warm", self.write("a.py", code))
        self.assertIn("BINARY_OP_ADD_INT", shown)
        self.assertIn("BINARY_OP_MULTIPLY_FLOAT", shown)

    def test_two_engines_stand_side_by_side(self):
        shown = self.pyassay("show", "dis", "-c", "x = 2 ** 8", "-e", "vm", "-e", "vm:fold=off")
        self.assertRegex(shown, r"\(256\) +\| .*LOAD_CONST.*\(2\)\n")
        self.assertRegex(shown, r"\| .*BINARY_OP.*\n +> .*STORE_NAME")
        self.assertIn("the same", self.pyassay("show", "ast", "-c", "1", "-e", "vm", "-e", "tree"))

    def test_refusals(self):
        for arguments, said in (
            (("steps", "-c", "1 +"), "SyntaxError"),
            (("steps", "-c", "1", "-e", "tree"), "cannot show steps"),
            (("ast", "-c", "1", "--warm"), "only for 'show dis'"),
            (("steps", "-c", "1", "-o", "a.txt"), "ends in .html"),
        ):
            self.assertIn(said, self.pyassay("show", *arguments, status=2))
