"""--record writes only answers that hold, and only beside the code that gave them."""

from workspace import PYTHON, Workspace


class Recording(Workspace):
    def test_an_answer_that_is_not_repeated_is_refused(self):
        varying = ("print(object())", "object()", "import os; print(os.getpid())", "print(id([]))")
        for engine in (PYTHON, "vm"):
            with self.subTest(engine):
                suite = self.write_cases({code: {"code": code} for code in varying})
                before = self.read(suite)
                self.write("tests/a.py", varying[2])
                self.check(suite, "tests", "--record", engine=engine, status=1)
                self.assertEqual(self.read(suite), before)
                self.assertFalse((self.folder / "tests/a.py.exp").exists())
                self.assertEqual(self.output.count("Did not record"), len(varying) + 1)

    def test_what_is_recorded_passes(self):
        outputs = ["a\r\nb\r\n", "a\r\nb\n", "a\rb", "\ufeffa\n", " a \n\n\n", "\0\x85\u2028", ""]
        codes = [f"import os; n = os.write(1, {output.encode()!r})" for output in outputs]
        suite = self.write_cases({f"case {i}": {"code": code} for i, code in enumerate(codes)})
        for number, code in enumerate(codes):
            self.write(f"tests/script_{number}.py", code)
        self.check(suite, "tests", "--record")
        self.assertEqual(self.read("tests/script_0.py.exp"), outputs[0])
        self.assertEqual(list(self.check(suite, "tests").values()), ["pass"] * 2 * len(codes))

    def test_code_that_is_edited_during_the_run_gets_no_old_answer(self):
        edit = f"""
            for name in ('/suite.yaml', '/tests/a.py'):
                path = {str(self.folder)!r} + name
                text = open(path).read().replace('6 *' + ' 7', '6 *' + ' 8')
                with open(path, 'w') as file: file.write(text)
            """
        self.write("tests/a.py", "print(6 * 7)")
        self.write("tests/edits.py", edit)
        suite = self.write_cases({"changes": {"code": "6 * 7"}, "stays": {"code": "1 + 1"}})
        self.check(suite, "tests", "--record", status=1)
        self.assertNotIn("42", self.read(suite))
        self.assertIn("6 * 8", self.read(suite))
        self.assertIn("value: 2", self.read(suite))
        self.assertFalse((self.folder / "tests/a.py.exp").exists())
