"""The installed product and its packages, away from the source and build trees."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from workspace import BUILT_IN, PROJECT, PYASSAY, PYTHON, Workspace

BUILD = Path(PYASSAY).parents[1]
RECORD = "share/pyassay/stdlib-path"
# It needs both of the tables that the engines share: names, and the normal form of identifiers.
NAMING = 'ﬁ = 1; print(ord("\\N{EM DASH}"), fi)'


def setting(name):
    return re.search(rf"^{name}:\w+=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M)[1]


CMAKE = setting("CMAKE_COMMAND")
# A project that uses the library must be built like it, with sanitizers if it has them.
TOOLCHAIN = [f"-D{name}={setting(name)}" for name in ("CMAKE_CXX_COMPILER", "CMAKE_CXX_FLAGS")]
TOOLCHAIN += ["-G", setting("CMAKE_GENERATOR")]


class Installation(Workspace):
    def call(self, *command, folder=None):
        done = subprocess.run(
            command, cwd=folder or self.folder, env=self.environment, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def install_and_move(self):
        self.call(CMAKE, "--install", BUILD, "--prefix", self.folder / "first")
        prefix = self.folder.parent / "moved prefix"
        (self.folder / "first").rename(prefix)
        return prefix

    def package(self, generator, ending, *settings):
        options = ("-G", generator, "-B", self.scratch, *settings)
        self.call(setting("CMAKE_CPACK_COMMAND"), "--config", BUILD / "CPackConfig.cmake", *options)
        (package,) = self.scratch.glob("*" + ending)
        return package

    def assert_self_contained(self, prefix):
        self.assertEqual([path for path in prefix.rglob("*") if path.is_symlink()], [])
        for path in prefix.rglob("*.cmake"):
            self.assertNotIn(str(PROJECT), path.read_text())
        for name in ("share/pyassay/suites/suite.schema.json", "share/doc/pyassay/docs/tour.md"):
            self.assertTrue((prefix / name).is_file(), name)

        pyassay = prefix / "bin/pyassay"
        self.call(pyassay, "check", "-k", "folding", "-o", "results.json")
        results = json.loads(self.read("results.json"))
        self.assertEqual([engine["name"] for engine in results["engines"]], BUILT_IN)
        self.assertIn("pass", {case["status"] for case in results["cases"]})
        for engine in results["engines"]:
            self.assertIn(prefix.name + "/bin/", engine["command"])
        for case in results["cases"]:
            self.assertIn(prefix, (self.folder / case["file"]).resolve().parents)
        timed = self.call(pyassay, "bench", "--quick", "-k", "limit", "--budget", "0.02")
        self.assertIn("the folding limit", timed)
        self.assertIn("pow", self.call(pyassay, "bench", "--native", "--list"))
        self.assertEqual(self.call(prefix / "bin/pyassay-vm", "-c", NAMING), "8212 1\n")

        using = "import pyassay; print(pyassay.check(filter='folding').engines[0].command)"
        package = f"PYTHONPATH={prefix}/lib/python3/dist-packages"
        command = self.call("env", "-u", "PYASSAY", package, PYTHON, "-B", "-c", using)
        self.assertIn(prefix.name + "/bin/", command)

    def test_an_installed_tree_can_be_moved(self):
        prefix = self.install_and_move()
        self.assert_self_contained(prefix)
        self.assertEqual((prefix / RECORD).exists(), (BUILD / RECORD).exists())

    def test_the_programs_share_the_unicode_tables(self):
        prefix = self.install_and_move()
        tables = list(prefix.glob("share/pyassay/icudt*.dat"))
        if not setting("icudata_LIBRARY").endswith(".a"):
            self.assertEqual(tables, [])
            return
        self.assertLess(tables[0].stat().st_size, 1_000_000)
        for program in prefix.glob("bin/*"):
            self.assertFalse(b"/unames.icu" in program.read_bytes(), program)

        tables[0].unlink()
        engine = prefix / "bin/pyassay-tree"
        self.assertEqual(self.call(engine, "-c", "print(ord('é'.upper()))"), "201\n")
        refused = subprocess.run([engine, "-c", NAMING], capture_output=True, text=True)
        self.assertEqual((refused.returncode, refused.stdout), (2, ""))
        self.assertRegex(refused.stderr, r"Unicode tables in .*icudt.*: No such file")

    def test_the_engines_find_the_library_of_the_python_beside_them(self):
        prefix = self.install_and_move()
        (prefix / RECORD).unlink(missing_ok=True)
        python = self.folder / self.write("home/bin/python3.12", "")
        self.write("home/lib/python3.12/os.py", "print('ours')")
        asking = ("env", "-i", prefix / "bin/pyassay-vm", "-c", "import os")

        (prefix / "bin/python3.12").symlink_to(python)
        self.assertEqual(self.call(*asking), "ours\n")
        (prefix / "bin/python3.12").unlink()
        (prefix / "pyvenv.cfg").write_text(f"version = 3.12.1\r\nhome = {python.parent} \r\n")
        self.assertEqual(self.call(*asking), "ours\n")

    def test_another_project_adds_an_engine(self):
        prefix = self.install_and_move()
        source = prefix / "share/doc/pyassay/docs/examples/calculator"
        build = self.folder.parent / "calculator"
        self.call(CMAKE, "-S", source, "-B", build, *TOOLCHAIN, f"-DCMAKE_PREFIX_PATH={prefix}")
        self.call(CMAKE, "--build", build)
        tested = self.call(setting("CMAKE_CTEST_COMMAND"), "--verbose", folder=build)
        self.assertIn("calculator passes 8 of 8", tested)

        def pyassay(*arguments):
            return self.call(prefix / "bin/pyassay", *arguments, folder=build)

        self.assertIn("passes 8 of 8", pyassay("check", source / "arithmetic.yaml", "-e", PYTHON))
        engine = ("-e", "calculator")
        self.assertEqual(pyassay("show", "dis", "-c", "6 * 7", *engine), "push 6\npush 7\n*\n")
        pyassay("timeit", "6 * 7", "--vs", "42", *engine, "--budget", "0.02", "-o", "times.json")
        timings = json.loads((build / "times.json").read_text())["timings"]
        self.assertEqual([bool(timing["samples"]) for timing in timings], [True, True])

    def test_the_archive_runs_where_it_is_unpacked(self):
        self.call(CMAKE, "-E", "tar", "xf", self.package("TGZ", ".tar.gz"))
        (prefix,) = self.folder.iterdir()
        self.assertFalse((prefix / RECORD).exists())
        self.assert_self_contained(prefix)

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs dpkg-dev")
    def test_the_debian_package_names_its_libraries(self):
        package = self.package("DEB", ".deb", "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=none")
        needed = self.call("dpkg-deb", "--field", package, "Depends")
        for library in ("libc6", "libpugixml", "libbenchmark"):
            self.assertIn(library, needed)
        self.call("dpkg-deb", "--extract", package, self.folder)
        self.assertFalse((self.folder / "usr" / RECORD).exists())
        self.assert_self_contained(self.folder / "usr")

    @unittest.skipUnless((PROJECT / ".git").exists() and shutil.which("git"), "needs a repository")
    def test_another_project_fetches_it_from_a_git_url(self):
        commit = self.call("git", "-C", PROJECT, "rev-parse", "HEAD").strip()
        source = self.folder.parent / "user"
        self.write(
            "../user/CMakeLists.txt",
            f"""
            cmake_minimum_required(VERSION 3.22)
            project(user LANGUAGES CXX)
            include(FetchContent)
            FetchContent_Declare(pyassay GIT_REPOSITORY "{PROJECT.as_uri()}" GIT_TAG {commit})
            FetchContent_MakeAvailable(pyassay)
            add_custom_target(check COMMAND $<TARGET_FILE:pyassay::pyassay> check)
            """,
        )
        self.call(CMAKE, "-S", source, "-B", source / "build", *TOOLCHAIN)
        self.assertTrue((source / "build/_deps/pyassay-build/share/pyassay/suites").is_dir())
