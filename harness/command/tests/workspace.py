"""A scratch folder in which a test runs the real pyassay program."""

import contextlib
import json
import os
import platform
import socket
import subprocess
import sys
import tempfile
import textwrap
import threading
import time
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
PYASSAY = os.environ.get("PYASSAY", str(PROJECT / "build/bin/pyassay"))
PYTHON = sys.executable
HAS_JIT = platform.machine() == "x86_64"
BUILT_IN = ["vm", "tree", *(["jit"] if HAS_JIT else [])]
REMOTE_SHELL = f"""#!{PYTHON} -S
import os, socket, sys
line = socket.socket(socket.AF_UNIX)
line.connect(os.environ["FAR"])
socket.send_fds(line, [" ".join(sys.argv[1:]).encode()], [0, 1, 2])
sys.exit(line.recv(1)[0])
"""


class Workspace(unittest.TestCase):
    maxDiff = None
    has_far_side = False

    def setUp(self):
        root = tempfile.TemporaryDirectory(prefix="assay-test-")
        self.addCleanup(root.cleanup)
        self.folder = Path(root.name) / "a földer's name"
        self.scratch = Path(root.name) / "scratch"
        self.folder.mkdir()
        self.scratch.mkdir()
        self.environment = dict(
            os.environ, TMPDIR=str(self.scratch), XDG_CACHE_HOME=root.name + "/cache"
        )
        # The environment that the tests run in must not choose the default engines.
        for name in ("VIRTUAL_ENV", "CONDA_PREFIX"):
            self.environment.pop(name, None)

    def write(self, name, text, executable=False):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = textwrap.dedent(text).lstrip("\n").encode() if isinstance(text, str) else text
        path.write_bytes(data)
        path.chmod(0o755 if executable else 0o644)
        return "./" + name

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def write_cases(self, cases, name="suite.yaml"):
        """JSON is YAML too."""
        listed = [dict(case, name=title) for title, case in cases.items()]
        return self.write(name, json.dumps({"cases": listed}, ensure_ascii=False).encode())

    def patched_python(self, name, patch):
        """A Python executable that runs `patch` before the code that -c gives it."""
        lines = [f"#!{PYTHON}", textwrap.dedent(patch), "exec(__import__('sys').argv[2], {})"]
        return self.write(name, "\n".join(lines).encode(), executable=True)

    def python_with_numpy(self):
        for python in filter(os.path.exists, (PYTHON, "/usr/bin/python3")):
            if subprocess.run([python, "-c", "import numpy"], capture_output=True).returncode == 0:
                return python
        raise (RuntimeError if os.environ.get("CI") else unittest.SkipTest)("no Python has numpy")

    def python_without_fork(self):
        return self.patched_python("no-fork", "del __import__('os').fork")

    def python_in_a_shared_process(self):
        self.python_without_fork()
        self.write("pyassay.yaml", "engines:\n  slow: {command: ./no-fork, share: true}")
        return "slow"

    def python_for_files_only(self):
        young = f'#!/bin/sh\n[ "$1" = -c ] && exit 2\nexec {PYTHON} "$1"\n'
        return self.write("young", young, executable=True)

    def remote_python(self, python=PYTHON):
        """Stands in for ssh: only the streams get through, a shell reads the command again, and
        what it starts does not descend from pyassay."""
        self.has_far_side = True
        self.environment["FAR"] = str(self.scratch.parent / "far")
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(self.environment["FAR"])
        listener.listen()
        self.addCleanup(listener.shutdown, socket.SHUT_RDWR)
        threading.Thread(target=self.accept_commands, args=[listener], daemon=True).start()
        self.write("remote", REMOTE_SHELL, executable=True)
        self.write("pyassay.yaml", f"engines:\n  far: {{command: [./remote, {python}]}}")
        return "far"

    def accept_commands(self, listener):
        with listener, contextlib.suppress(OSError):
            while True:
                line = listener.accept()[0]
                threading.Thread(target=self.run_command, args=[line], daemon=True).start()

    def run_command(self, line):
        with line, contextlib.suppress(BrokenPipeError):
            command, streams, _, _ = socket.recv_fds(line, 4096, 3)
            shell = subprocess.Popen(
                command,
                shell=True,
                cwd=self.folder,
                env={"TMPDIR": str(self.scratch)},
                start_new_session=True,
                **dict(zip(("stdin", "stdout", "stderr"), streams)),
            )
            for stream in streams:
                os.close(stream)
            line.send(bytes([shell.wait() & 255]))

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, **options}
        return subprocess.Popen(
            [PYASSAY, *arguments], cwd=self.folder, env=self.environment, text=True, **options
        )

    def pyassay(self, *arguments, status=0, **options):
        with self.start(*arguments, **options) as process:
            output = process.communicate(timeout=120)[0]
        self.assertEqual(process.returncode, status, output)
        return output

    def check(self, *arguments, status=0, engine=PYTHON):
        """Returns the status of each case by name, and keeps the details."""
        self.output = self.pyassay(
            "check", "-e", engine, "-o", "results.json", *arguments, status=status
        )
        self.results = json.loads(self.read("results.json"))
        self.cases = {case["name"]: case for case in self.results["cases"]}
        return {name: case["status"] for name, case in self.cases.items()}

    def workers(self):
        """The processes that pyassay started from here, known by their TMPDIR."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if b"TMPDIR=" + bytes(self.scratch) in (process / "environ").read_bytes():
                    found.append(int(process.name))
            except OSError:
                continue
        return found

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def assert_nothing_left(self):
        if self.has_far_side:
            self.wait_until(lambda: not self.workers())
        self.assertEqual(self.workers(), [])
        self.assertEqual(list(self.scratch.iterdir()), [])
