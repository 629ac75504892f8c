"""What differs between systems never decides a verdict: limits, load, signals and libraries."""

import json
import os
import resource
import signal

from workspace import PYTHON, Workspace

FILL = "block = b'x' * ({} << 20)\n"
LINGER = "import time; time.sleep(0.5)\n"
FORKS = "import posix\nfor _ in range(3):\n    if posix.fork() == 0: break\n"


def limit_files(soft, hard):
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


class Arguments(Workspace):
    CODE = (
        *("{}", "[]", "[1, 2]", "[[1, 2]]", "[[]]", "[,]", "%%", "%41", "%00", "++", "", " a "),
        *("'a'", '"a\\n"', "`a`", 'B"(\\x41)"', "a,b", "a=", "- x", "check", "check.a", "é\n\t"),
    )

    def test_values_of_options_arrive_whole(self):
        suite = self.write_cases({"other": {"code": "1", "value": "1"}})
        for code in self.CODE:
            with self.subTest(code):
                for given in (["--level", code], ["--level=" + code]):
                    output = self.pyassay("check", *given, suite, status=2)
                    self.assertIn(f"unknown level '{code}'", output)
                output = self.pyassay("check", "-j", code, status=2)
                self.assertIn(f"'{code}' is not a whole number", output)

    def test_positional_arguments_arrive_whole(self):
        names = [code for code in self.CODE if code.strip() == code and code]
        for number, name in enumerate(names):
            self.write_cases({f"case {number}.": {"code": "1", "value": "1"}}, name + "/s.yaml")
        listed = self.pyassay("check", "--list", *names)
        for number in range(len(names)):
            self.assertEqual(listed.count(f"case {number}."), 1)

    def test_the_code_that_is_timed_is_the_code_that_was_typed(self):
        typed = ["[1, 2]", "{}", "[]", "[[1, 2]]", "'a'"]
        others = [word for code in typed[1:] for word in ("--vs", code)]
        self.pyassay("timeit", typed[0], *others, "-e", "vm", "--budget=0.1", "-o", "out.json")
        timings = json.loads(self.read("out.json"))["timings"]
        self.assertEqual([timing["variant"] for timing in timings], typed)

    def test_an_error_quotes_the_argument_as_typed(self):
        self.assertIn("--no_such[1]", self.pyassay("engines", "--no_such[1]", status=2))


class Memory(Workspace):
    def assert_caps_what_is_used(self, engine):
        cases = {
            "idle threads": (
                "import threading\ndone = threading.Event()\n"
                "for _ in range(300): threading.Thread(target=done.wait, daemon=True).start()\n"
                + LINGER
                + "done.set()"
            ),
            "reserves": "import mmap; space = mmap.mmap(-1, 1 << 30, mmap.MAP_PRIVATE)\n" + LINGER,
            "shares with its children": FILL.format(70) + FORKS + LINGER,
            "fills": FILL.format(300) + "while True: pass",
            "fills in its children": FORKS + FILL.format(70) + "import time; time.sleep(99)",
            "fills shared memory": (
                "import mmap; space = mmap.mmap(-1, 300 << 20)\n"
                "while True: space[::4096] = bytes(300 << 8)"
            ),
            "comes after": "pass",
        }
        suite = self.write_cases({name: {"code": cases[name], "stdout": ""} for name in cases})
        statuses = self.check(suite, "-j1", "--memory=200", engine=engine, status=1)
        for name in cases:
            with self.subTest(name):
                self.assertEqual(statuses[name], "fail" if name.startswith("fills") else "pass")
                if name.startswith("fills"):
                    self.assertIn("memory cap of 200 MB", self.cases[name]["message"])
        self.assert_nothing_left()

    def test_python(self):
        self.assert_caps_what_is_used(PYTHON)

    def test_python_behind_a_wrapper(self):
        self.assert_caps_what_is_used(self.remote_python())

    def test_timing_names_the_cap(self):
        code = FILL.format(300) + "while True: pass"
        with self.start("timeit", code, "-e", PYTHON, "--memory=100") as process:
            self.assertIn("memory cap of 100 MB", process.communicate()[0])
        self.assertNotEqual(process.returncode, 0)

    def test_more_than_the_machine_has_is_a_memory_error(self):
        suite = self.write_cases({"huge": {"code": "'a' * 2**43", "raises": "MemoryError"}})
        self.check(suite, engine="vm")


class Load(Workspace):
    def test_waiting_for_a_core_is_not_charged_and_hanging_is(self):
        ran = self.folder / "ran"
        work = "import time\nwhile time.process_time() < 0.1: pass"
        mark = f"with open({str(ran)!r}, 'a') as file: file.write('x')\n"
        cases = {str(number): work for number in range(14)}
        hangs = {"spins": mark + "while True: pass", "sleeps": mark + "import time; time.sleep(5)"}
        suite = self.write_cases(
            {name: {"code": code, "stdout": ""} for name, code in {**hangs, **cases}.items()}
        )
        cores = os.sched_getaffinity(0)
        self.addCleanup(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, [min(cores)])
        self.assertEqual(
            self.check(suite, "-j16", "--timeout=0.5", status=1),
            {**dict.fromkeys(cases, "pass"), **dict.fromkeys(hangs, "timeout")},
        )
        self.assertEqual(ran.read_text(), "xx")
        self.assertIn("-j was lowered to 8", self.output)

    def test_jobs_fit_the_limit_on_open_files(self):
        case = {"code": "import time; time.sleep(0.02); open('f', 'w').close()", "stdout": ""}
        suite = self.write_cases({str(number): case for number in range(24)})
        command = ("check", suite, "-j24", "-e", "vm", "-e", PYTHON)
        self.assertIn("room for 4 jobs", self.pyassay(*command, preexec_fn=limit_files(64, 64)))
        self.assertIn("room for 1 job.", self.pyassay(*command, preexec_fn=limit_files(28, 28)))
        self.assertNotIn("room for", self.pyassay(*command, preexec_fn=limit_files(16, 1024)))
        for most in (8, 16):
            output = self.pyassay(*command, preexec_fn=limit_files(most, most), status=2)
            self.assertIn("ulimit -n", output)


class Signals(Workspace):
    def setUp(self):
        super().setUp()
        self.write("scripts/fails.py", "import posix; posix._exit(3)")
        self.write("scripts/crashes.py", "import posix; posix.kill(posix.getpid(), 11)")
        self.write("scripts/passes.py", "pass")

    def assert_statuses_are_seen(self, engine):
        statuses = self.check("scripts", engine=engine, status=1)
        self.assertEqual(statuses, {"fails.py": "fail", "crashes.py": "crash", "passes.py": "pass"})

    def test_sigchld_ignored_by_the_parent(self):
        start = self.start
        self.start = lambda *arguments: start(
            *arguments, preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        )
        for engine in (PYTHON, "vm", self.python_without_fork(), self.python_for_files_only()):
            with self.subTest(engine):
                self.assert_statuses_are_seen(engine)

    def test_sigchld_ignored_by_a_wrapper(self):
        patch = "import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)"
        self.assert_statuses_are_seen(self.patched_python("deaf", patch))


class NoLibrary(Workspace):
    def test_bundled_cases_that_need_it_are_skipped(self):
        self.environment["PYASSAY_STDLIB"] = str(self.folder)
        self.check(engine="vm")
        reasons = {case.get("reason") for case in self.results["cases"]}
        self.assertIn("needs the module 'weakref'", reasons)
