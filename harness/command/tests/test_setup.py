"""How set-up gets CPython 3.12's library, on a system that has only the shell's basic programs."""

import shutil
import subprocess

from workspace import PROJECT, Workspace

SCRIPT = """set -euo pipefail
source scripts/setup/packages.sh; source scripts/setup/python312.sh; record_library "$1"
"""


class Library(Workspace):
    def setUp(self):
        super().setUp()
        self.record = self.folder / "build/share/pyassay/stdlib-path"
        (self.folder / "bin").mkdir()
        for program in "cat cut dirname mkdir realpath rm sed sort".split():
            (self.folder / "bin" / program).symlink_to(shutil.which(program))

    def set_up(self, status=0, **variables):
        finished = subprocess.run(
            [shutil.which("bash"), "-c", SCRIPT, "bash", self.folder / "build"],
            cwd=PROJECT,
            env={"PATH": str(self.folder / "bin"), "HOME": str(self.folder), **variables},
            capture_output=True,
            text=True,
        )
        self.assertEqual(finished.returncode, status, finished.stderr)
        return finished.stderr

    def test_with_no_way_to_get_it_the_ways_are_named(self):
        message = self.set_up()
        for way in ("micromamba", "uv", "PYASSAY_STDLIB=", "skipped"):
            self.assertIn(way, message)
        self.assertFalse(self.record.exists())

    def test_a_given_library_is_remembered(self):
        self.write("Lib/os.py", "")
        library = (self.folder / "Lib").resolve()
        self.assertEqual(self.set_up(PYASSAY_STDLIB=str(library)), "")
        self.assertEqual(self.set_up(), "")
        self.assertEqual(self.record.read_text(), f"{library}\n")

    def test_a_given_folder_must_hold_a_library(self):
        self.assertIn("has no os.py", self.set_up(status=1, PYASSAY_STDLIB=str(self.folder)))
