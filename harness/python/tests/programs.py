"""Runs Python programs that use the package, each in a process and a folder of its own."""

import subprocess
import sys
import textwrap
from pathlib import Path

PACKAGES = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(PACKAGES), str(PACKAGES.parent / "command/tests")]

from workspace import PYASSAY, PYTHON, Workspace  # noqa: E402


class Programs(Workspace):
    python = PYTHON

    def setUp(self):
        super().setUp()
        self.environment.update(
            PYASSAY=PYASSAY, PYTHONPATH=str(PACKAGES), PYTHONDONTWRITEBYTECODE="1"
        )

    def start_python(self, *arguments, **options):
        process = subprocess.Popen(
            [self.python, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start_program(self, source, **options):
        program = self.write("program.py", "import pyassay\n" + textwrap.dedent(source))
        return self.start_python("-W", "error", program, **options)

    def finish(self, process):
        output = process.communicate(timeout=120)[0]
        self.assertEqual(process.returncode, 0, output)
        self.assert_nothing_left()
        return output

    def run_program(self, source):
        return self.finish(self.start_program(source))
