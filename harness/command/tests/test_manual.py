"""The commands of the manual and of --help run, and print what the manual shows.

A line of a code block is run if it starts with one of our programs; "text" blocks are left alone.
To be quick, the programs find only a few of the bundled cases beside them and timings get a tiny
budget. Lines that hold a measured figure are not compared, nor is what other Pythons print.
"""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from workspace import BUILT_IN, PROJECT, PYASSAY, PYTHON, Workspace

BUILD = Path(PYASSAY).parents[1]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
OURS = re.compile(r"(\w+=\S+ |echo .* \| )*(build/bin/)?pyassay(-\w+)?( |$)")
MEASURED = re.compile(r"\d ?([nµm]s|x|%)(?!\w)|\d loops|±")
SUBCOMMANDS = "engines check timeit run bench report compare show reduce".split()
# Pythons that the examples name. The one that runs the tests stands in for each.
STAND_INS = ("python3", "python3.12", "python3.13", "python3.15", "pypy3")


def examples(page):
    """Yields each command with the lines of output shown under it."""
    for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.M | re.S):
        block = block.replace("\\\n", " ")
        if kind == "console":
            for session in re.split(r"^\$ ", block, flags=re.M)[1:]:
                command, *shown = session.splitlines()
                yield command, shown
        elif kind in ("", "sh"):
            for line in block.splitlines():
                # Three spaces set a description apart from its command.
                yield (line if kind else line.split("   ")[0]), []


def squeezed(text):
    return " ".join(text.split())


class Manual(Workspace):
    def setUp(self):
        super().setUp()
        # Hard links, since the programs look for the suites beside their real place.
        prefix = Path(tempfile.mkdtemp(prefix="manual-", dir=BUILD))
        self.addCleanup(shutil.rmtree, prefix)
        shutil.copytree(BUILD / "bin", prefix / "bin", copy_function=os.link)
        for part in ("conformance/tour", "benchmarks"):
            shutil.copytree(PROJECT / "suites" / part, prefix / "share/pyassay/suites" / part)
        for name in STAND_INS:
            (prefix / "bin" / name).symlink_to(PYTHON)
        (self.folder / "build").symlink_to(prefix)
        (self.folder / "suites").symlink_to(PROJECT / "suites")
        # Hiding the home folder's Pythons must not hide the library.
        asking = [PYASSAY + "-vm", "-c", "import os; print(os.path.dirname(os.__file__), end='')"]
        self.library = subprocess.run(asking, capture_output=True, text=True).stdout
        self.environment["PYASSAY_STDLIB"] = self.library
        self.environment.update(
            PATH=f"{prefix}/bin:/usr/bin:/bin", HOME=str(self.scratch), COLUMNS="80"
        )
        self.write_inputs()

    def write_inputs(self):
        """The files that examples take for granted."""
        self.patched_python("my-python", "__import__('builtins').oct = hex")
        self.write("big.py", "x = 8\nprint(x)\nprint(oct(x))\n")
        self.write("program.py", "print(3**65)\n")
        self.write("tests/answer.py", "print(6 * 7)\n")
        self.write("new.yaml", "cases:\n  - name: new\n    code: print(6 * 7)\n")
        self.write("mine.yaml", "benchmarks:\n  - name: mine\n    variants: {only: abs(1)}\n")
        self.write(
            "bm_parse.py",
            """
            import pyperf
            runner = pyperf.Runner()
            runner.argparser.add_argument("--size", type=int)
            runner.bench_func("parse", int, "7" * runner.parse_args().size)
            """,
        )
        self.shell("pyassay bench mine.yaml -e vm --explain -o main.json -o branch.json")

    def shell(self, command):
        if re.search(r"pyassay (timeit|run|bench) ", command):
            command = re.sub(r"--budget \S+", "", command)
            command = re.sub(r"(pyassay \w+)", r"\1 --budget 0.01", command, count=1)
        done = subprocess.run(
            ["bash", "-c", command],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if not self.library and "no Python 3.12 library" in done.stderr:
            self.skipTest("needs CPython 3.12's library")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def test_the_commands_of_the_pages(self):
        commands = 0
        for page in PAGES:
            for command, shown in examples(page):
                with self.subTest(page=page.name, command=command):
                    if command.startswith("scripts/"):
                        self.assertTrue(os.access(PROJECT / shlex.split(command)[0], os.X_OK))
                    elif OURS.match(command):
                        commands += 1
                        output = self.shell(command)
                        if not any(name in command for name in STAND_INS):
                            self.assert_shows(output, shown)
        self.assertGreater(commands, 20)

    def assert_shows(self, output, shown):
        for line in shown:
            if line.strip() != "..." and not MEASURED.search(line):
                self.assertIn(squeezed(line), squeezed(output))

    def test_every_help_has_examples_that_run(self):
        self.shell("pyassay check -e vm -o check.json -o shard-1.json")
        shutil.copy(self.folder / "main.json", self.folder / "bench.json")
        programs = ["pyassay", *(f"pyassay-{engine}" for engine in BUILT_IN), "pyassay-native"]
        for program in programs + ["pyassay " + name for name in SUBCOMMANDS]:
            self.assertRegex(self.shell(program + " --version"), r"^\S+ \d+\.\d+\.\d+\n$")
            text = self.shell(program + " --help")
            commands = re.search(r"^Example.*:\n((  .*\n)+)", text, re.M)[1].splitlines()
            if program != "pyassay-native":
                self.assertEqual([line for line in text.splitlines() if len(line) > 80], [])
            for command in commands:
                with self.subTest(command):
                    self.shell(command)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text(), flags=re.M | re.S)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, path=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                        names = [re.sub(r"[^\w -]", "", each.lower()) for each in headings]
                        self.assertIn(
                            anchor.replace("-", " "), [n.replace("-", " ") for n in names]
                        )
