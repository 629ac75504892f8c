"""Cases and engines that misbehave: each gets its own status, and nothing is left behind."""

import json
import resource
import signal
from subprocess import PIPE

from workspace import BUILT_IN, PYTHON, Workspace

LOOP = "while True: pass"
FRAME = "\\x01pyassay-1-2-3 ended 22\\nreport 10\\nstatus 1\\n0"
CHILD = "import posix, time\nif posix.fork() == 0:\n    {}\n    while True: {}\n"
DAEMON = CHILD.format("posix.setsid()", "time.sleep(1)")
# The session is one that pyassay made: the keeper leads it or, behind a wrapper, the worker.
SIGNAL = DAEMON + "posix.kill({}, {})\n" + LOOP
# The code, what it expects, and the status that it gets.
FAULTS = {
    "loops": (LOOP, {"timeout": 0.3}, "timeout"),
    "ignores signals": (
        "import _signal; _signal.signal(15, 1)\n" + LOOP,
        {"timeout": 0.3},
        "timeout",
    ),
    "stops itself": ("import posix; posix.kill(posix.getpid(), 19)", {"timeout": 0.3}, "timeout"),
    "crashes": ("import posix; posix.kill(posix.getpid(), 11)", {}, "crash"),
    "exits early": ("import posix; posix._exit(0)", {}, "crash"),
    "raises SystemExit": ("raise SystemExit(0)", {}, "fail"),
    "hoards memory": ("x = []\nwhile True: x.append(bytes(9) * 10**7)", {}, "fail"),
    "floods its output": ("while True: print('x' * 9999)", {}, "fail"),
    "floods its errors": (
        "import sys\nfor _ in range(999): sys.stderr.write('x' * 9999)",
        {},
        "pass",
    ),
    "closes sys.stdout": ("import sys; sys.stdout.close(); print(1)", {}, "fail"),
    "closes everything": (
        "import posix; posix.closerange(0, 99)\n" + LOOP,
        {"timeout": 0.3},
        "timeout",
    ),
    "reads its input": ("input()", {"raises": "EOFError"}, "pass"),
    "prints invalid bytes": ("import posix; posix.write(1, b'\\xff\\0\\x1b[2J')", {}, "fail"),
    "imitates the protocol": (f"print('{FRAME}', flush=True); 1 / 0", {}, "fail"),
    "locks its folder": (
        "import posix; posix.mkdir('a'); open('a/b', 'w').close(); posix.chmod('a', 0)",
        {},
        "pass",
    ),
    "removes its folder": ("import posix; posix.rmdir(posix.getcwd())", {}, "pass"),
    "leaves a child": (CHILD.format("pass", "time.sleep(1)"), {}, "pass"),
    "leaves a daemon": (DAEMON, {}, "pass"),
    "leaves a temporary folder": (
        "import posix; posix.mkdir(posix.environ[b'TMPDIR'] + b'/litter')",
        {},
        "pass",
    ),
    "kills its parent": (SIGNAL.format("posix.getppid()", 9), {}, "crash"),
    "stops its parent": (SIGNAL.format("posix.getppid()", 19), {"timeout": 0.3}, "timeout"),
    "kills the keeper": (SIGNAL.format("posix.getsid(0)", 9), {}, "crash"),
    "stops the keeper": (SIGNAL.format("posix.getsid(0)", 19), {"timeout": 0.3}, "timeout"),
}


class Cases(Workspace):
    def assert_survives(self, engine, different=()):
        cases, expected = {}, {}
        for name, (code, keys, status) in FAULTS.items():
            cases[name] = {"code": code, "stdout": "", **keys}
            cases["after it " + name] = {"code": "print('well')", "stdout": "well"}
            expected.update({name: status, "after it " + name: "pass"})
        suite = self.write_cases(cases)
        statuses = self.check(suite, "-j1", "--memory", "400", engine=engine, status=1)
        self.assertEqual(statuses, {**expected, **dict(different)})
        self.assertIn("memory cap of 400 MB", self.cases["hoards memory"]["message"])
        self.assertNotIn("\x1b", self.output)
        self.assert_nothing_left()

    def test_python(self):
        self.assert_survives(PYTHON)

    def test_vm(self):
        self.assert_survives("vm")

    def test_tree(self):
        self.assert_survives("tree")

    def test_python_behind_a_wrapper(self):
        self.assert_survives(self.remote_python())

    def test_python_that_cannot_fork_behind_a_wrapper(self):
        engine = self.remote_python(self.python_without_fork())
        for fault in ("crashes", "exits early"):
            suite = self.write_cases({fault: {"code": FAULTS[fault][0], "stdout": ""}})
            self.assertEqual(self.check(suite, engine=engine, status=1), {fault: "crash"})
            self.assert_nothing_left()

    def test_python_that_cannot_fork(self):
        self.assert_survives(self.python_without_fork())

    def test_python_in_a_shared_process(self):
        self.assert_survives(self.python_in_a_shared_process())

    def test_python_that_only_runs_files(self):
        # Its program is a file in the folder, and a bare exit is all that shows of SystemExit.
        different = {"removes its folder": "fail", "raises SystemExit": "crash"}
        self.assert_survives(self.python_for_files_only(), different)


class Engines(Workspace):
    def setUp(self):
        super().setUp()
        self.suite = self.write_cases({str(i): {"code": "1", "value": "1"} for i in range(12)})

    def test_what_is_not_python_is_refused(self):
        for body, cause in (
            ("exit 0", "exited with status 0"),
            ("echo no licence >&2; exit 3", "no licence"),
            ("exec cat", "as Python"),
            ('[ "$1" = -c ] || echo 42', "as Python"),
            ("exec yes", "printed without end"),
            ("kill -9 $$", "signal 9"),
            ("exec sleep 999", "no answer in 1 s"),
        ):
            with self.subTest(body):
                self.write("fake", "#!/bin/sh\n" + body, executable=True)
                self.write("pyassay.yaml", "engines: {fake: {command: ./fake, startup: 1}}")
                self.assertIn(cause, self.pyassay("check", self.suite, "-e", "fake", status=2))
                self.assert_nothing_left()
        self.assertIn("no such file", self.pyassay("check", self.suite, "-e", "./gone", status=2))
        self.assertIn(
            "not executable", self.pyassay("check", self.suite, "-e", self.suite, status=2)
        )

    def test_engine_that_dies_half_way(self):
        engine = self.patched_python(
            "mortal",
            """
            import os
            def fork(real=os.fork, calls=[]):
                calls.append(0)
                if len(calls) > 3:
                    os.remove("mortal")
                    os._exit(7)
                return real()
            os.fork = fork
            """,
        )
        # Its death is neither a known failure nor to be written down as one.
        self.write("known.yaml", "expectations: [{suite: suite, name: 5, reason: wrong}]")
        update = ("--expect", "known.yaml", "--update-expectations")
        statuses = self.check(self.suite, "-j1", *update, engine=engine, status=1)
        self.assertEqual(list(statuses.values()), ["pass"] * 3 + ["crash"] * 9)
        self.assert_nothing_left()

    def test_engine_that_starts_slowly_gets_longer_for_each_case(self):
        engine = self.patched_python("slow", "__import__('time').sleep(1.01)")
        suite = self.write_cases({"a": {"code": "1", "value": "1"}})
        self.check(suite, engine=engine)
        self.assertRegex(self.output, r"each case gets \d+0 s")
        self.check(suite, "--timeout=99", engine=engine)
        self.assertNotIn("each case gets", self.output)


class Harness(Workspace):
    def start_endless_run(self, engine):
        started = self.folder / "started"
        started.unlink(missing_ok=True)
        endless = f"open({str(started)!r}, 'w').close()\n{LOOP}"
        suite = self.write_cases(
            {"quick": {"code": "1", "value": "1"}, "endless": {"code": endless, "stdout": ""}}
        )
        process = self.start("check", suite, "-e", engine, "-j1", "--timeout=99", "-o", "out.json")
        self.wait_until(started.exists)
        return process

    def test_interruption_writes_partial_results(self):
        self.addCleanup(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, signal.SIG_DFL))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.subTest(number):
                with self.start_endless_run(PYTHON) as process:
                    process.send_signal(number)
                    process.communicate()
                self.assertEqual(process.returncode, 128 + number)
                results = json.loads(self.read("out.json"))
                self.assertTrue(results["partial"])
                self.assertEqual([case["name"] for case in results["cases"]], ["quick"])
                self.assert_nothing_left()

    def test_interrupted_timing_keeps_the_finished_benchmarks(self):
        started = self.folder / "started"
        endless = f"open({str(started)!r}, 'w').close()\n{LOOP}"
        benchmarks = [
            {"name": "quick", "variants": {"a": "x = 1"}},
            {"name": "endless", "variants": {"a": endless}},
        ]
        suite = self.write("suite.yaml", json.dumps({"benchmarks": benchmarks}))
        with self.start("bench", suite, "-e", "vm", "--budget=0.1", "-o", "out.json") as process:
            self.wait_until(started.exists)
            process.send_signal(signal.SIGINT)
            process.communicate()
        self.assertEqual(process.returncode, 128 + signal.SIGINT)
        results = json.loads(self.read("out.json"))
        self.assertTrue(results["partial"])
        self.assertEqual([timing["benchmark"] for timing in results["timings"]], ["quick"])
        self.assert_nothing_left()

    def test_output_paths_are_checked_before_anything_runs(self):
        ran = self.folder / "ran"
        code = f"open({str(ran)!r}, 'w').close()"
        suite = self.write_cases({"marks": {"code": code, "stdout": ""}})
        for arguments in (
            ["check", suite, "-o", suite + "/out.json"],
            ["check", suite, "--expect", suite + "/known.yaml", "--update-expectations"],
            ["timeit", code, "-o", suite + "/out.json"],
        ):
            with self.subTest(arguments):
                self.assertIn("Not a directory", self.pyassay(*arguments, "-e", "vm", status=2))
                self.assertFalse(ran.exists())

    def test_lost_standard_output_is_an_error_that_costs_no_file(self):
        suite = self.write_cases({"quick": {"code": "1", "value": "1"}})
        with open("/dev/full", "w") as full:
            with self.start("check", suite, "-o", "out.json", stdout=full, stderr=PIPE) as process:
                self.assertIn("No space left", process.communicate()[1])
        self.assertEqual(process.returncode, 2)
        self.assertEqual(len(json.loads(self.read("out.json"))["cases"]), len(BUILT_IN))

    def test_results_never_replace_a_suite(self):
        suite = self.write_cases({"quick": {"code": "1", "value": "1"}}, "suite.json")
        self.assertIn("replace an input", self.pyassay("check", suite, "-o", suite, status=2))

    def test_oversized_input_is_refused_under_a_memory_cap(self):
        def cap_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))

        for name, megabytes in (("big.json", 512), ("big.yaml", 64)):
            with open(self.folder / name, "wb") as sparse:
                sparse.truncate((megabytes << 20) + 1)
        suite = self.write_cases({"quick": {"code": "1", "value": "1"}})
        long = self.write("long.yaml", b"cases:\n- [" + b"1," * 3_000_001 + b"]")
        wide = self.write("wide.json", b'{"format": 1, "x": [' + b"{}," * 8_000_000 + b"1]}")
        for arguments, cause in (
            (["report", "big.json"], "big.json: larger than 512 MB"),
            (["compare", "big.json", "big.json"], "big.json: larger than 512 MB"),
            (["check", "big.yaml"], "big.yaml: larger than 64 MB"),
            (["check", suite, "--expect", "big.yaml"], "big.yaml: larger than 64 MB"),
            (["check", long], "long.yaml:2: more than 3,000,000 commas"),
            (["report", wide], "out of memory"),
        ):
            with self.subTest(arguments):
                self.assertIn(cause, self.pyassay(*arguments, status=2, preexec_fn=cap_memory))

    def test_nothing_survives_a_killed_harness(self):
        for engine in (PYTHON, "vm", self.python_without_fork(), self.remote_python()):
            with self.subTest(engine):
                with self.start_endless_run(engine) as process:
                    process.kill()
                self.wait_until(lambda: not self.workers())
                self.assert_nothing_left()

    def test_full_disk_loses_nothing(self):
        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

        suite = self.write_cases({"new": {"code": "1"}, "wrong": {"code": "1", "value": "2"}})
        files = {
            name: self.read(name)
            for name in (
                suite,
                self.write("old.json", "{}"),
                self.write("known.yaml", "# Known.\n"),
            )
        }
        for options in (
            ["--record"],
            ["-o", "old.json"],
            ["--expect=known.yaml", "--update-expectations"],
        ):
            with self.subTest(options):
                output = self.pyassay(
                    "check",
                    suite,
                    "-e",
                    PYTHON,
                    "--oracle",
                    PYTHON,
                    *options,
                    status=2,
                    preexec_fn=fill_disk,
                )
                self.assertIn("File too large", output)
                self.assertEqual({name: self.read(name) for name in files}, files)
                self.assertEqual(len(list(self.folder.iterdir())), len(files))
