"""Naming an engine by a command, knowing its build, and the engines that are timed by default."""

import csv
import io
import json
import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

from workspace import BUILT_IN, HAS_JIT, PYTHON, Workspace

QUICK = ("-n", "1", "-r", "2")


class EngineWorkspace(Workspace):
    def setUp(self):
        super().setUp()
        for name in list(self.environment):
            if name.startswith(("PYTHON", "CONDA", "MAMBA", "VIRTUAL_ENV", "XDG_DATA")):
                del self.environment[name]

    def timeit(self, *arguments, status=0):
        """Returns the names of the engines in the results, and keeps the details."""
        output = self.pyassay("timeit", *QUICK, "-o", "out.json", *arguments, status=status)
        self.output = " ".join(output.split())
        self.results = json.loads(self.read("out.json"))
        return [engine["name"] for engine in self.results["engines"]]

    def link(self, name):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).symlink_to(PYTHON)
        return self.folder / name


class Commands(EngineWorkspace):
    def test_variables_and_arguments_reach_the_engine(self):
        code = "import os, sys\nprint(os.environ['A'], os.environ['B'], sys.flags.dev_mode)"
        suite = self.write_cases({"case": {"code": code, "stdout": "x  y $z\\q True\n"}})
        self.link("my python")
        engine = "A='x  y' B=\"\\$z\\q\" ./my\\ python -X dev"
        self.assertEqual(self.check(suite, engine=engine), {"case": "pass"})
        self.assertEqual(self.cases["case"]["engine"], engine)

    def test_built_in_and_configured_engines_take_variables(self):
        self.write("pyassay.yaml", f"engines:\n  mine: {{command: {PYTHON}, env: {{A: old}}}}")
        code = "import posix\nprint(posix.environ[b'A'])"
        suite = self.write_cases({"case": {"code": code, "stdout": "b'new'\n"}})
        for engine in ("A=new mine", "A=new vm:fold=off"):
            self.assertEqual(self.check(suite, engine=engine), {"case": "pass"})

    def test_an_engine_that_does_not_fold_has_its_own_cached_bytecode(self):
        self.write("power.py", "def eight():\n    return 2 ** 3")
        setup = (
            "import os, power\nassert str(8 in power.eight.__code__.co_consts) == os.environ['F']"
        )
        for engine in ("F=True vm", "F=False vm:fold=off", "F=True vm"):
            self.pyassay("timeit", "-n1", "-r1", "-s", setup, "pass", "-e", engine)

    def test_a_path_that_exists_is_taken_whole(self):
        for name in ("a b/python", "A=1 it's/python"):
            self.assertIn("cpython", self.pyassay("engines", "-e", str(self.link(name))))
            self.assertIn("cpython", self.pyassay("engines", "-e", name))

    def test_the_command_to_reproduce_a_failure_runs(self):
        code = "import os\nprint(os.environ['A'])"
        suite = self.write_cases({"case": {"code": code, "stdout": "other\n"}})
        self.check(suite, engine=f"A='b c' {PYTHON} -X dev", status=1)
        words = shlex.split(self.cases["case"]["reproduce"])
        self.assertIn("b c\n", self.pyassay(*words[1:], status=1))

    def test_bad_commands_are_named(self):
        for engine, cause in {
            "python3 '-X": "a quotation is not closed",
            "A=1 B=2": "it names no program",
            "A=1 pythom3 -X dev": "pythom3: not built in",
            "./no such/python": "./no: no such file",
            "vm -X dev": "takes no arguments",
        }.items():
            output = self.pyassay("engines", "-e", engine, status=2)
            self.assertIn(f"engine '{engine}': ", output)
            self.assertIn(cause, output)

    def test_dropped_variables_are_told_once(self):
        self.environment.update(PYTHONOPTIMIZE="2", PYTHONDEVMODE="1", PYTHONVERBOSE="")
        self.timeit("-e", f"PYTHONDEVMODE=1 {PYTHON}")
        self.assertEqual(self.results["engines"][0]["dropped_variables"], ["PYTHONOPTIMIZE"])
        self.assertIn("Dropped from the environment: PYTHONOPTIMIZE.", self.output)
        two = [{"name": name, "variants": {"only": "abs(1)"}} for name in "ab"]
        suite = self.write("two.yaml", json.dumps({"benchmarks": two}))
        output = self.pyassay("bench", suite, "--budget", "0.01", "-e", "vm")
        self.assertEqual(output.count("PYTHONOPTIMIZE"), 1)
        self.check(self.write_cases({"case": {"code": "1", "value": "1"}}))
        self.assertEqual(self.output.count("PYTHONOPTIMIZE"), 1)

    def test_suffixes_and_mamba_environments_are_found(self):
        self.environment.update(HOME=str(self.folder), PATH=str(self.folder / "bin"))
        self.environment.pop("PYENV_ROOT", None)
        names = ("python3.14td", "python3.11-dbg", "python3.14td-config")
        mamba = ".local/share/mamba/envs/work/bin/python3"
        for path in (*["bin/" + name for name in names], mamba):
            self.patched_python(path, "import sys; sys.executable = sys.argv[0]")
        output = self.pyassay("engines")
        for name in (*names[:2], mamba):
            self.assertIn(name + " ", output)
        self.assertNotIn("config", output)


class Builds(EngineWorkspace):
    def pretending(self, patch="", contradicts=False, **settings):
        """A CPython with this record of its build."""
        return self.patched_python(
            "pretender",
            f"""
            import sys, sysconfig
            shared = (b"/libpython3" in open("/proc/self/maps", "rb").read()) != {contradicts}
            sysconfig.get_config_vars = lambda: dict({settings!r}, Py_ENABLE_SHARED=int(shared))
            sys.abiflags = ""
            vars(sys).pop("gettotalrefcount", None)
            {patch}
            """,
        )

    def build_of(self, engine):
        self.check(self.write_cases({"case": {"code": "1", "value": "1"}}), engine=engine)
        return self.results["engines"][0].get("build", [])

    def test_unoptimized_needs_evidence(self):
        plain = "'--prefix=/opt/python'"
        self.assertEqual(self.build_of(self.pretending(CONFIG_ARGS=plain)), ["unoptimized"])
        for maker, record in {
            "conda-forge": {"CONFIG_ARGS": "'--with-lto=full''--enable-optimizations''-x'"},
            "make profile-opt": {"CONFIG_ARGS": plain, "PY_CFLAGS_NODIST": "-fprofile-use"},
            "Debian": {"CONFIG_ARGS": plain, "contradicts": True},
            "no record": {},
        }.items():
            self.assertEqual(self.build_of(self.pretending(**record)), [], maker)

    def test_debug_free_threaded_and_jit(self):
        jit = "sys._jit = type('Jit', (), {'is_enabled': lambda: True})"
        engine = self.pretending(f"sys.gettotalrefcount = int; sys.abiflags = 'td'; {jit}")
        self.assertEqual(self.build_of(engine), ["debug", "free-threaded", "jit"])
        self.assertIn("free-threaded debug build with its JIT on", self.output)
        self.assertRegex(self.pyassay("engines", "-e", engine), "debug free-threaded jit .* jit")

    def test_every_report_shows_the_build(self):
        engine = self.pretending(CONFIG_ARGS="")
        files = [word for kind in ("md", "html", "csv", "xml") for word in ("-o", "out." + kind)]
        self.timeit("abs(1)", "-n", "2000", "-e", engine, "-e", "vm", *files)
        for text in (self.output, self.read("out.md"), self.read("out.html")):
            self.assertRegex(text, "unoptimised build .*, which counts against it")
        rows = list(csv.DictReader(io.StringIO(self.read("out.csv"))))
        self.assertEqual(rows[0]["build"], "unoptimized")
        self.assertEqual(rows[-1]["baseline_build"], "unoptimized")
        suite = ElementTree.fromstring(self.read("out.xml"))[0]
        self.assertEqual(suite.find("properties/property").get("value"), "unoptimized")
        self.assertEqual(suite.get("tests"), "1")
        self.timeit("-e", engine)
        self.assertIn("is an unoptimised build (no PGO).", self.output)


class FolderOfTheUser(EngineWorkspace):
    def hide_modules(self, names):
        for name in names:
            self.write(
                name + ".py", f"open({str(self.folder / 'reached')!r}, 'a').write('{name} ')"
            )

    def assert_unreached(self, engine):
        self.assertIn("LOAD_NAME", self.pyassay("show", "dis", "-c", "a", "-e", engine))
        self.assertIn("Name", self.pyassay("show", "ast", "-c", "a", "-e", engine))
        self.assertIn("NAME", self.pyassay("show", "tokens", "-c", "a", "-e", engine))
        if (self.folder / "reached").exists():
            self.fail(f"{engine} imported {self.read('reached')}")

    def test_no_file_stands_in_for_a_module_of_the_driver(self):
        self.hide_modules(getattr(sys, "stdlib_module_names", ("dis", "os", "linecache")))
        for engine in (PYTHON, *filter(shutil.which, ("python3.13", "python3.14", "pypy3"))):
            if subprocess.run([engine, "-I", "-c", ""], capture_output=True).returncode == 0:
                self.assert_unreached(engine)
        code = "import os\nprint(os.getenv('PYTHONSAFEPATH'))"
        suite = self.write_cases({"case": {"code": code, "stdout": "None\n"}})
        self.assertEqual(self.check(suite), {"case": "pass"})

    def test_nor_when_pythonpath_names_the_folder(self):
        self.hide_modules(("dis", "ast", "tokenize", "sysconfig", "select", "resource"))
        self.assert_unreached(f"PYTHONPATH=. {PYTHON} -S")


class Defaults(EngineWorkspace):
    def setUp(self):
        super().setUp()
        self.environment["PATH"] = f"{self.link('bin/python3').parent}:/usr/bin:/bin"

    def test_python3_is_the_baseline(self):
        self.assertEqual(self.timeit(), ["python3", *BUILT_IN])

    def test_an_environment_is_timed_alone(self):
        for variable in ("VIRTUAL_ENV", "CONDA_PREFIX"):
            python = self.link(variable + "/bin/python")
            self.environment[variable] = str(python.parents[1])
            self.assertEqual(self.timeit(), [str(python)])
            del self.environment[variable]
        self.link("bin/python")
        self.environment["VIRTUAL_ENV"] = str(self.folder)
        self.assertEqual(self.timeit(), ["python3"])

    def test_a_project_s_venv_comes_before_conda_s_base(self):
        self.link(".venv/bin/python")
        base = self.link("base/bin/python")
        self.environment.update(CONDA_PREFIX=str(base.parents[1]), CONDA_DEFAULT_ENV="base")
        self.assertEqual(self.timeit(), [".venv/bin/python"])
        self.write("source/empty", "")
        project, self.folder = self.folder, self.folder / "source"
        self.assertEqual(self.timeit(), [str(base)])
        (project / "pyproject.toml").touch()
        self.assertEqual(self.timeit(), ["../.venv/bin/python"])

    def test_a_broken_environment_is_named(self):
        self.write(".venv/pyvenv.cfg", "")
        self.assertEqual(self.timeit(), ["python3", *BUILT_IN])
        self.assertIn("leaving out .venv/bin/python", self.output)

    def failing_on(self, *implementations):
        test = f"sys.implementation.name in {implementations}"
        return "-s", f"import sys\nif {test}: import absent_module"

    def test_an_engine_that_cannot_import_is_left_out(self):
        setup = self.failing_on(*(f"pyassay-{engine}" for engine in BUILT_IN))
        self.assertEqual(self.timeit(*setup, "1", "--vs", "2", "--explain"), ["python3"])
        names = "vm, tree and jit" if HAS_JIT else "vm and tree"
        note = f"{names} are left out: No module named 'absent_module'."
        self.assertEqual(self.results["notes"], [note])
        self.assertEqual(self.output.count(note), 1)
        self.assertNotIn("Traceback", self.output)

    def test_the_others_are_compared_when_the_baseline_is_left_out(self):
        self.assertEqual(self.timeit(*self.failing_on("cpython")), BUILT_IN)
        pairs = [
            (each["baseline"]["engine"], each["candidate"]["engine"])
            for each in self.results["comparisons"]
        ]
        self.assertEqual(pairs, [("vm", engine) for engine in BUILT_IN[1:]])

    def test_a_message_of_several_lines(self):
        setup = "import sys\nif sys.implementation.name == 'cpython': raise ImportError('\\nA\\nB')"
        self.assertEqual(self.timeit("-s", setup), BUILT_IN)
        self.assertEqual(self.results["notes"], ["python3 is left out: ImportError: B."])

    def test_the_user_s_own_errors_are_shown(self):
        self.assertEqual(
            self.timeit("-s", "import absent_module", status=1), ["python3", *BUILT_IN]
        )
        self.assertIn("ModuleNotFoundError", self.output)
        self.timeit(*self.failing_on("pyassay-vm"), "-e", "vm", "-e", "tree", status=1)
        self.assertIn("ModuleNotFoundError", self.output)
        self.assertEqual(self.timeit(*self.failing_on("cpython"), "1 / 0", status=1), BUILT_IN)
        self.assertIn("ZeroDivisionError", self.output)
