"""Inputs with unusual names or encodings are read or refused by name, never ignored."""

from workspace import PYTHON, Workspace

SUITE = 'cases:\n  - {name: one, code: "1", value: "1"}\n'


class FileNames(Workspace):
    def test_the_configuration_may_be_spelled_otherwise_but_not_twice(self):
        self.write("SUITE.YML", SUITE)
        self.write("pyassay.yml", f"engines:\n  mine: {{command: {PYTHON}}}")
        self.assertEqual(self.check(".", engine="mine"), {"one": "pass"})
        self.write("pyassay.YAML", "engines: {}")
        self.assertIn("keep one", self.pyassay("check", ".", "-e", "mine", status=2))

    def test_what_cannot_be_read_is_named(self):
        for name, content, cause, given in (
            ("b.PY", b"1 / 0", "lower case", ""),
            ("a.py.EXP", b"2", "lower case", "/a.py"),
            ("a.py.exp", "1\n".encode("utf-16"), "UTF-16", ""),
            ("suite.yaml", SUITE.encode("utf-16"), "UTF-16", ""),
        ):
            with self.subTest(name):
                folder = cause[:3] + str(len(name))
                self.write(f"{folder}/a.py", "print(1)")
                self.write(f"{folder}/{name}", content)
                output = self.pyassay("check", folder + given, "-e", PYTHON, status=2)
                self.assertIn(name, output)
                self.assertIn(cause, output)
