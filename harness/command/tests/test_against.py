"""--against, --threshold and ENGINE@REV.

A side proves what it imported by a value or by a tenfold cost, so no test rests on a fine timing.
"""

import shlex
import shutil
import signal
import subprocess
from pathlib import Path

from repository import Repository, working
from workspace import PYTHON

QUICK = ("--budget", "0.1")
WORK = ("timeit", *QUICK, "-s", "import shop", "shop.work()")
IS_OLD = "from shop import VERSION\ndef test_old():\n    assert VERSION == 1\n"


class Gate(Repository):
    def test_uncommitted_change_fails_and_leaves_the_repository_alone(self):
        old = self.commit({"shop.py": working(100)})
        self.write("shop.py", working(1000))
        before = self.state()
        results = self.run_for_results(*WORK, "--against", "HEAD", status=1)
        self.assertEqual(self.state(), before)
        baseline, candidate = results["engines"]
        self.assertEqual((baseline["commit"], candidate["baseline"]), (old, baseline["name"]))
        self.assertGreater(results["comparisons"][0]["low"], 3)
        self.assertTrue(results["difference"]["changes"][0]["regression"])
        self.pyassay("report", "results.json", "--check", status=1)
        self.assert_nothing_left()

    def test_faster_passes(self):
        self.commit({"src/shop/__init__.py": working(1000)})
        self.commit({"src/shop/__init__.py": working(100)})
        results = self.run_for_results(*WORK, "--against", "HEAD~")
        self.assertEqual(results["difference"]["changes"][0]["kind"], "faster")

    def test_one_process_cannot_decide(self):
        self.commit({"shop.py": working(100)})
        self.run_for_results(*WORK, "--against", "HEAD", "-r", "1", status=3)

    def test_threshold_gates_variants_and_engines(self):
        small, large = "sum(range(100))", "sum(range(2000))"
        self.run_for_results("timeit", *QUICK, small, "--vs", large, "--threshold", "5", status=1)
        self.run_for_results("timeit", *QUICK, large, "--vs", small, "--threshold", "5")
        self.run_for_results("timeit", *QUICK, small, "--vs", large, "--threshold", "9000")
        self.run_for_results("timeit", *QUICK, small, "--threshold", "5", status=2)
        self.assertIn("nothing to compare", self.words)
        sized = ("-s", "import os; n = int(os.environ['N'])", "sum(range(n))", "--threshold", "5")
        self.run_for_results(
            "timeit", *QUICK, *sized, "-e", f"N=100 {PYTHON}", engine=f"N=2000 {PYTHON}", status=1
        )

    def test_each_engine_is_held_against_itself(self):
        self.commit({"shop.py": working(1000)})
        self.write("shop.py", working(100))
        results = self.run_for_results(*WORK, "--against", "HEAD", "-e", "vm")
        pairs = [
            (c["baseline"]["engine"], c["candidate"]["engine"]) for c in results["comparisons"]
        ]
        self.assertEqual(pairs, [("vm@HEAD", "vm"), (PYTHON + "@HEAD", PYTHON)])

    def test_code_that_imports_nothing_of_the_project_is_no_pass(self):
        self.commit({"shop.py": working(100)})
        self.run_for_results(
            "timeit", *QUICK, "len('')", "--against", "HEAD", "--threshold", "900", status=2
        )
        self.assertIn("not seen to import anything", self.words)

    def test_what_a_change_makes_skip_fails(self):
        benchmarks = {
            f"benchmarks/bench_{name}.py": f"import {name}\ndef time_it():\n    {name}.work()\n"
            for name in ("shop", "till")
        }
        old = self.commit({"shop.py": working(100), "till.py": working(100), **benchmarks})
        self.git("mv", "till.py", "desk.py")
        culprit = self.commit({})
        self.commit({})
        bench = ("bench", *QUICK, "benchmarks", "--threshold", "300")
        self.run_for_results(*bench, "--against", old, status=1)
        self.assertIn("Newly skipped", self.words)
        found = self.run_for_results("bisect", old + "..HEAD", *bench)
        self.assertEqual(found["bisection"]["commit"], culprit)

    def test_no_verdict_comes_without_proof(self):
        self.commit({"shop.py": working(100)})
        sized = "sum(range(3000 if os.environ.get('SLOW') else 100))"
        loop = ("timeit", *QUICK, "-s", "import os", sized, "--threshold", "5")
        self.write("pyassay.yaml", f"engines:\n  plain:\n    command: ['{PYTHON}']\n")
        self.run_for_results(*loop, "-e", "plain@HEAD", engine=f"SLOW=1 {PYTHON}", status=2)
        self.assertIn("was not seen to import anything of the project", self.words)

    def test_a_change_that_both_sides_share_is_named(self):
        self.commit({"shop.py": "from perf_tools import work\n", "perf_tools.py": working(100)})
        self.write("perf_tools.py", working(1000))
        self.run_for_results(*WORK, "--against", "HEAD", "--threshold", "300")
        self.assertIn("Changes to perf_tools.py are not compared", self.words)

    def test_newly_raising_fails(self):
        self.commit({"shop.py": working(100)})
        self.write("shop.py", "def work(): 1 / 0")
        self.run_for_results(*WORK, "--against", "HEAD", status=1)

    def test_a_program_is_the_revisions_own_and_a_benchmark_is_not(self):
        self.commit({"shop.py": "V = 'old'", "app.py": "print('old')", "bench_it.py": "print(1)"})
        self.write("app.py", "print('new')")
        self.write("shop.py", "V = 'new'")
        self.write("bench_it.py", "import shop; print(2, shop.V)")
        for program, printed in (
            ("app.py", "old"),
            ("bench_it.py", "2 old"),
            ("-m app", "old"),
            ("-BX dev app.py", "old"),
        ):
            self.run_for_results("run", program, *QUICK, "--against", "HEAD", "--threshold", "900")
            self.assertIn(f'"{printed}"', self.words)

    def test_a_script_that_a_benchmark_starts(self):
        self.commit({"shop.py": "", "cli.py": "import shop"})
        self.write("cli.py", "import shop, time; time.sleep(0.2)")
        start = "import pyperf, subprocess, sys\nline = [sys.executable, 'cli.py']\npyperf.Runner()"
        self.write("bench_a.py", start + ".bench_command('a', line)")
        self.write("bench_b.py", start + ".bench_func('b', subprocess.run, line)")
        self.run_for_results("bench", "bench_a.py", *QUICK, "--against", "HEAD", status=1)
        self.run_for_results("bench", "bench_b.py", *QUICK, "--against", "HEAD", status=2)
        self.assertIn("ran the working tree's cli.py", self.words)

    def test_another_project_of_the_repository_must_be_the_sides_own(self):
        files = {"libs/a/pyproject.toml": "", "libs/a/src/core.py": working(100)}
        self.commit({**files, "shop.py": "from core import work"})
        self.write("libs/a/src/core.py", working(1000))
        (self.scratch / "core.py").write_text(working(100))
        for folder, status in ((self.scratch, 2), (self.folder / "libs/a/src", 1)):
            engine = f"PYTHONPATH={shlex.quote(str(folder))} {PYTHON}"
            self.run_for_results(*WORK, "--against", "HEAD", engine=engine, status=status)

    def test_asv_benchmarks_inside_the_package(self):
        benchmark = "import shop\ndef time_it():\n    shop.work()\n"
        files = {"shop/benchmarks/__init__.py": "", "shop/benchmarks/it.py": benchmark}
        self.commit({**files, "shop/__init__.py": working(100)})
        self.write("shop/__init__.py", working(1000))
        self.run_for_results("bench", "shop/benchmarks", *QUICK, "--against", "HEAD", status=1)

    def test_memory_is_compared_within_each_engine(self):
        self.commit({"shop.py": working(100)})
        options = ("--against", "HEAD", "-e", "tree", "--measure", "memory", "--threshold", "900")
        found = self.run_for_results(*WORK, *options, engine="vm")["memory_comparisons"]
        pairs = {(each["baseline"]["engine"], each["candidate"]["engine"]) for each in found}
        self.assertEqual(pairs, {("vm@HEAD", "vm"), ("tree@HEAD", "tree")})

    def test_other_tools_benchmarks_come_from_the_working_tree(self):
        self.commit({"shop/__init__.py": working(100), "benchmarks/sizes.py": "raise OSError"})
        self.write("shop/__init__.py", working(1000))
        self.write("benchmarks/sizes.py", "")
        self.write(
            "benchmarks/bm_shop.py",
            """
            import os, sys, pyperf, sizes
            sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
            import shop
            pyperf.Runner().bench_func("work", shop.work)
            """,
        )
        results = self.run_for_results("bench", "benchmarks", *QUICK, "--against", "HEAD", status=1)
        self.assertGreater(results["comparisons"][0]["low"], 3)


class OwnCopy(Repository):
    """The test passes only where the old revision is imported, so it must be newly failing."""

    def assert_newly_failing(self, path="tests", engine=PYTHON, against="HEAD"):
        results = self.run_for_results("check", path, "--against", against, engine=engine, status=1)
        self.assertEqual([case["status"] for case in results["cases"]], ["pass", "fail"])
        self.assertFalse(results["difference"].get("gaps"))

    def change(self, module, test="tests/test_shop.py"):
        self.commit({module: "VERSION = 1"})
        self.write(module, "VERSION = 22")
        self.write(test, IS_OLD)

    def environment_with(self, files):
        place = self.scratch.parent / "environment"
        subprocess.run([PYTHON, "-m", "venv", "--without-pip", place], check=True)
        for name, text in files.items():
            (next(place.glob("lib/*/site-packages")) / name).write_text(text, encoding="utf-8")
        return str(place / "bin/python")

    def test_flat_layout_with_and_without_pytest(self):
        self.change("shop/__init__.py")
        self.write("conftest.py", "")
        self.assert_newly_failing()
        self.assert_newly_failing(engine="/usr/bin/python3")

    def test_tests_inside_the_package(self):
        self.change("shop/__init__.py", "shop/tests/test_shop.py")
        self.write("shop/tests/__init__.py", "")
        self.assert_newly_failing("shop/tests")
        self.assert_newly_failing("shop/tests", engine="/usr/bin/python3")

    def test_installed_copy(self):
        self.change("src/shop/__init__.py")
        self.assert_newly_failing(engine=self.environment_with({"shop.py": "VERSION = 1"}))

    def test_editable_install_of_an_unusual_layout(self):
        self.change("lib/shop/__init__.py")
        origin = str(self.folder / "lib/shop/__init__.py")
        finder = f"""
import importlib.util, sys
class Finder:
    def find_spec(self, name, path=None, target=None):
        if name == "shop":
            return importlib.util.spec_from_file_location(name, {origin!a})
sys.meta_path.insert(0, Finder())
"""
        engine = self.environment_with({"editable.py": finder, "editable.pth": "import editable"})
        self.assert_newly_failing(engine=engine)

    def test_a_new_submodule_is_not_lent_but_a_generated_one_is(self):
        package = "from . import _version\n"
        package += "try:\n    from .new import VERSION\nexcept ImportError:\n    VERSION = 1"
        self.commit({".gitignore": "_version.py\n__pycache__", "shop/__init__.py": package})
        self.write("shop/_version.py", "")
        self.write("shop/new.py", "VERSION = 2")
        self.write("tests/test_shop.py", IS_OLD)
        self.assert_newly_failing()
        self.assertIn("HEAD lacks shop/_version.py", self.words)

    def test_a_new_module_is_lent_to_tests_and_not_to_the_revision(self):
        self.commit(
            {"shop.py": "try:\n    from new import VERSION\nexcept ImportError:\n    VERSION = 1"}
        )
        self.write("new.py", "VERSION = 2")
        self.write("samples.py", "")
        self.write("tests/test_shop.py", "import samples\n" + IS_OLD)
        self.assert_newly_failing()
        self.assertIn("HEAD lacks samples.py,", self.words)

    def test_a_build_has_the_edits_that_git_is_told_to_overlook(self):
        self.write("pyassay.yaml", "build: 'true'")
        self.commit({"tests/test_shop.py": IS_OLD})
        self.change("shop.py")
        self.git("update-index", "--assume-unchanged", "shop.py")
        self.assert_newly_failing()

    def test_a_compiled_module_needs_a_build(self):
        package = "try:\n    from . import _fast\nexcept ImportError:\n    pass\nVERSION = 1"
        self.commit(
            {".gitignore": "*.so", "shop/__init__.py": package, "tests/test_shop.py": IS_OLD}
        )
        self.write("shop/_fast.so", "")
        self.run_for_results("check", "tests", "--against", "HEAD", status=2)
        self.assertIn("shop/_fast.so is compiled", self.words)

    def test_what_fails_on_both_sides_is_no_regression(self):
        self.commit({"shop.py": "VERSION = 2", "tests/test_shop.py": IS_OLD})
        self.run_for_results("check", "tests", "--against", "HEAD")
        self.assertIn("1 case did not go as expected at either revision", self.words)

    def test_submodule(self):
        self.commit({"__init__.py": "VERSION = 1"})
        inner = self.scratch.parent / "inner"
        shutil.move(self.folder, inner)
        self.folder.mkdir()
        self.git("init", "-q")
        self.git("submodule", "add", str(inner), "shop")
        self.commit({"tests/test_shop.py": IS_OLD})
        self.write("shop/__init__.py", "VERSION = 22")
        self.assert_newly_failing()
        self.git("update-index", "--cacheinfo", "160000," + "1" * 40 + ",shop")
        self.git("commit", "-q", "-m", "Point at a commit that nobody has")
        said = self.pyassay("check", "tests", "-e", PYTHON, "--against", "HEAD", status=2)
        self.assertIn("of the submodule shop, which this clone lacks", said)

    def test_builds_are_cached_and_kept_out_of_the_tree(self):
        count = self.scratch.parent / "count"
        build = f"build: |\n  echo >> {count}\n  git describe --tags\n"
        build += '  mkdir "$PYASSAY_TARGET"\n  cp shop.in "$PYASSAY_TARGET/shop.py"\n'
        self.write("pyassay.yaml", build)
        self.change("shop.in")
        self.git("tag", "v1")
        before = self.state()
        self.assert_newly_failing()
        self.assert_newly_failing(against="v1")
        self.assertEqual((count.read_text(), self.state()), ("\n\n", before))
        self.write("shop.in", "VERSION = 1 ")
        self.run_for_results("check", "tests", "--against", "HEAD")
        self.assertEqual(count.read_text(), "\n\n\n")

    def test_an_engine_is_built_from_its_revision(self):
        program = f'#!/bin/sh\nVERSION=%d exec {PYTHON} "$@"\n'
        settings = "engines:\n  dev: {command: out/python, build: install -D python.in out/python}"
        self.commit({"python.in": program % 1, "pyassay.yaml": settings})
        self.write("python.in", program % 2)
        code = "import os; print(os.environ['VERSION'])"
        suite = self.write_cases({"old": {"code": code, "stdout": "1\n"}})
        self.assert_newly_failing(suite, engine="dev")
        self.assertEqual(self.check(suite, engine="dev@main"), {"old": "pass"})
        self.assertFalse((self.folder / "out").exists())


class Trouble(Repository):
    def refusal(self, revision):
        return self.pyassay(*WORK, "-e", PYTHON, "--against", revision, status=2)

    def test_bad_revisions(self):
        self.commit({"shop.py": working(1)})
        self.assertIn("'nowhere' is not a revision", self.refusal("nowhere"))
        self.assertIn("is not a revision", self.refusal("HEAD:shop.py"))
        self.git("update-ref", "refs/remotes/origin/stable", "HEAD")
        self.assertIn("did you mean 'origin/stable'", self.refusal("stable"))
        shutil.rmtree(self.folder / ".git")
        self.environment["GIT_CEILING_DIRECTORIES"] = str(self.folder.parent)
        self.assertIn("finds no working tree", self.refusal("HEAD"))

    def test_shallow_clone(self):
        self.commit({"shop.py": working(1)})
        self.commit({})
        self.git("clone", "-q", "--depth=1", self.folder.as_uri(), "../shallow")
        self.folder = self.folder.parent / "shallow"
        self.assertIn("git fetch --unshallow", self.refusal("HEAD~"))

    def test_failed_build(self):
        self.commit({"pyassay.yaml": "build: [echo no compiler, exit 7]"}, "Go \x1b[31m")
        said = self.refusal("HEAD")
        for part in ("(Go \\x1b[31m) failed", "status 7", "it ends:\nno compiler"):
            self.assertIn(part, said)

    def test_a_killed_build_leaves_nothing_that_counts(self):
        begun = self.scratch.parent / "begun"
        build = f"build: |\n  [ -e {begun} ] || {{ echo 1/0 > shop.py; touch {begun}; sleep 100; }}"
        self.commit({"pyassay.yaml": build, "shop.py": working(1000)})
        self.write("shop.py", working(100))
        before = self.state()
        with self.start(*WORK, "-e", PYTHON, "--against", "HEAD") as process:
            self.wait_until(Path(begun).exists)
            process.send_signal(signal.SIGKILL)
        self.wait_until(lambda: not self.workers())
        self.assertEqual(self.state(), before)
        self.run_for_results(*WORK, "--against", "HEAD")
