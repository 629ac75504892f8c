"""A workspace that is a git repository."""

import json
import subprocess

from workspace import PYTHON, Workspace


def working(amount):
    """A module whose work() costs about that many steps."""
    return f"def work():\n    total = 0\n    for i in range({amount}):\n        total += i\n"


class Repository(Workspace):
    def setUp(self):
        super().setUp()
        self.environment.update(GIT_CONFIG_GLOBAL="/dev/null", GIT_CONFIG_NOSYSTEM="1")
        for role in ("AUTHOR", "COMMITTER"):
            self.environment.update({f"GIT_{role}_NAME": "x", f"GIT_{role}_EMAIL": "x@invalid"})
        self.git("init", "-q", "-b", "main")
        self.write(".gitignore", "__pycache__/\nresults.*\n")

    def git(self, *arguments):
        command = ["git", "-c", "protocol.file.allow=always", *arguments]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, text=True, capture_output=True
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.strip()

    def commit(self, files, subject="A change"):
        for name, text in files.items():
            self.write(name, text)
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", subject)
        return self.git("rev-parse", "HEAD")

    def state(self):
        """Every file of the tree and of git's own folder."""
        return {
            path: path.read_bytes()
            for path in self.folder.rglob("*")
            if path.is_file() and "__pycache__" not in path.parts and path.stem != "results"
        }

    def run_for_results(self, *arguments, status=0, engine=PYTHON):
        output = str(self.folder / "results.json")
        self.output = self.pyassay(*arguments, "-e", engine, "-o", output, status=status)
        self.words = " ".join(self.output.split())
        self.results = json.loads(self.read("results.json"))
        return self.results
