"""pyassay run, and whole programs in benchmark files."""

import json
import shlex
import signal

from workspace import PYTHON, Workspace

MEGABYTE = 1 << 20


def code(text):
    return "-c " + shlex.quote(text)


class Programs(Workspace):
    def run_programs(self, *arguments, engine=PYTHON, status=0, command="run"):
        options = ["-e", engine, "-o", "results.json"] + (["-r", "2"] if command == "run" else [])
        self.output = self.pyassay(command, *options, *arguments, status=status)
        self.results = json.loads(self.read("results.json"))
        self.comparisons = self.results.get("comparisons", [])
        return self.results["timings"]

    def assert_differs(self, timing, words):
        self.assertIn("results-differ", timing["warnings"])
        self.assertIn(words, " ".join(self.output.split()))


class Measures(Programs):
    def test_programs_and_engines_are_compared(self):
        self.write("nap.py", "import sys, time\ntime.sleep(float(sys.argv[1]))")
        engines = ["-e", "vm:fold=off", "-e", "tree"]
        timings = self.run_programs("nap.py 0.03", "--vs", "-m nap 0.03", *engines)
        self.assertEqual((len(timings), len(self.comparisons)), (6, 7))
        for timing in timings:
            self.assertEqual((timing["method"], timing["clock"]), ("process", "wall"))
            self.assertEqual(timing["repeats"], 2)
            self.assertGreaterEqual(timing["best"], 0.03)
            self.assertNotIn("results-differ", timing.get("warnings", []))

    def test_rivals_share_a_hash_seed_that_changes_with_each_round(self):
        self.write("seed.py", "import sys\nprint(hash('a'), file=open(sys.argv[1], 'a'))")
        self.run_programs("seed.py one", "--vs", "seed.py other")
        seeds = self.read("one").split()
        self.assertEqual(seeds, self.read("other").split())
        self.assertEqual(len(set(seeds)), 2)

    def test_processor_time_includes_children_that_nobody_waits_for(self):
        spin = """
            import os, time
            reading, writing = os.pipe()
            if os.fork() == 0:
                while time.process_time() < 0.1:
                    pass
                os.write(writing, b"!")
                time.sleep(60)
            os.read(reading, 1)
            """
        [timing] = self.run_programs(self.write("spin.py", spin), "-p")
        self.assertEqual(timing["clock"], "processor")
        self.assertGreaterEqual(timing["best"], 0.1)
        self.assert_nothing_left()

    def test_the_peak_is_that_of_the_program_alone(self):
        own = "print(open('/proc/self/status').read(), file=open('status', 'w'))"
        # The harness holds this input, and must not pass its size on.
        self.write("input", b"x" * 30 * MEGABYTE)
        fill = f"b'x' * int('{40 * MEGABYTE}')"
        small, large = self.run_programs(code(own), "--vs", code(fill), "--input", "input")
        seen = int(self.read("status").split("VmHWM:")[1].split()[0]) * 1024
        peak = small["memory"]["peak_bytes"]
        self.assertAlmostEqual(peak, seen, delta=2 * MEGABYTE)
        self.assertAlmostEqual(large["memory"]["peak_bytes"], peak + 40 * MEGABYTE, delta=3e6)

    def test_an_engine_brings_its_variables_and_options(self):
        check = "import os, sys; assert sys.flags.dev_mode and os.environ['SHADE'] == 'blue'"
        self.run_programs(code(check), engine=f"SHADE=blue {PYTHON} -X dev")
        self.run_programs(code("import sys; assert sys._xoptions['fold']"), engine="vm:fold=off")

    def test_arguments_reach_the_program_as_text(self):
        self.write("a b.py", "import json, sys\njson.dump(sys.argv[1:], open('seen', 'w'))")
        self.run_programs("'a b.py' $(id) ; * '' \"x y\" > \x1b[31m")
        self.assertEqual(
            json.loads(self.read("seen")), ["$(id)", ";", "*", "", "x y", ">", "\x1b[31m"]
        )
        self.assertNotIn("\x1b", self.output)

    def test_input_preparation_and_parameters(self):
        self.write("use.py", "import os, sys\nassert input() == 'hi'\nos.remove(sys.argv[1])")
        self.write("input", "hi\n")
        options = ["--input", "input", "--prepare", "open('${n}', 'w')", "--param", "n=a,b"]
        self.assertEqual(len(self.run_programs("use.py ${n}", *options)), 2)

    def test_warming_up_adds_untimed_runs(self):
        count = code("open('runs', 'a').write('x')")
        self.run_programs(count, engine="vm")
        self.assertEqual(self.read("runs"), "xxx")
        [timing] = self.run_programs(count, "--warmup", "1", engine="vm")
        self.assertGreater(len(self.read("runs")), 6)
        self.assertEqual(timing["repeats"], 2)


class Differences(Programs):
    def test_outputs_that_differ(self):
        _, second = self.run_programs(code("print(41)"), "--vs", code("print(42)"))
        self.assert_differs(second, 'the output "42"')
        long = "print('x' * 200000, {})".format
        _, second = self.run_programs(code(long(1)), "--vs", code(long(2)))
        self.assert_differs(second, "200003 bytes")

    def test_outputs_that_differ_between_engines(self):
        _, second = self.run_programs(
            code("import sys; print(sys.implementation.name)"), "-e", "vm"
        )
        self.assert_differs(second, "pyassay-vm")

    def test_an_output_that_changes_each_time_is_not_compared(self):
        clock = code("import time; print(time.time())")
        _, second = self.run_programs(clock, "--vs", clock)
        self.assertNotIn("results-differ", second.get("warnings", []))

    def test_a_program_that_fails_gets_no_verdict(self):
        late = "import os; assert os.path.getsize('runs') < 2; open('runs', 'a').write('x')"
        self.write("runs", b"")
        for program, cause in {
            "raise SystemExit(3)": "exited with status 3",
            "import os; os.abort()": "signal 6",
            late: "AssertionError",
            "while True: print('more')": "--timeout",
            "x = [b'x' * int(1e6) for _ in range(400)]; __import__('time').sleep(9)": "memory cap",
        }.items():
            with self.subTest(program):
                limits = ["--timeout", "2", "--memory", "100"]
                _, failed = self.run_programs("-c pass", "--vs", code(program), *limits, status=1)
                self.assertIn(cause, failed["error"])
                self.assert_differs(failed, "not compared")
                self.assertEqual(self.comparisons, [])
                self.assert_nothing_left()

    def test_allowed_statuses_are_timed_and_compared(self):
        rival = ["--vs", code("raise SystemExit(3)"), "--allow-status", "3"]
        _, second = self.run_programs("-c pass", *rival)
        self.assert_differs(second, "exit status 3")
        self.assertEqual(len(self.comparisons), 1)

    def test_an_interruption_leaves_nothing(self):
        wait = "import os, time; os.fork() or os.setsid(); open('up', 'w'); time.sleep(60)"
        with self.start("run", "-e", PYTHON, code(wait)) as process:
            self.wait_until((self.folder / "up").exists)
            process.send_signal(signal.SIGINT)
            self.assertIn("interrupted", process.communicate(timeout=60)[0])
        self.assertEqual(process.returncode, 130)
        self.assert_nothing_left()


class Input(Programs):
    def test_bad_usage_is_named(self):
        for arguments, cause in [
            ([], "give one program"),
            (["a.py", "input"], "in quotes"),
            ([""], "it is empty"),
            (["-c 'pass"], "quotation"),
            (["missing.py 1"], "no file missing.py"),
            (["python3 a.py"], "with -e"),
            (["-c pass", "--gc", "off"], "--gc off does not apply"),
            (["-c pass", "-t", "1"], "--target-time does not apply"),
            (["-c pass", "-r", "0"], "-r must be"),
            (["-c pass", "--allow-status", "256"], "from 0 to 255"),
            (["-c n", "--param", "n=1,2"], "no program uses ${n}"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.pyassay("run", *arguments, status=2))

    def test_a_benchmark_file_runs_programs_in_its_folder(self):
        self.write(
            "speed/tool.py", "import sys\nassert input() == 'hi'\nsys.exit(int(sys.argv[1]))"
        )
        suite = """
            benchmarks:
              - name: tool
                params: {status: [0, 1]}
                stdin: hi
                statuses: [1]
                programs:
                  script: tool.py ${status}
                  module: -m tool ${status}
            """
        path = self.write("speed/suite.yaml", suite)
        timings = self.run_programs(path, "--budget", "0.02", command="bench")
        self.assertEqual([each["variant"] for each in timings], ["script", "module"] * 2)
        self.assertTrue(all(each["memory"]["peak_bytes"] > MEGABYTE for each in timings))
        self.assertIn("('tool')", self.pyassay("bench", path, "--gc", "off", status=2))

    def test_mistakes_in_a_benchmark_file_have_a_line(self):
        for keys, cause in {
            "programs: {a: a.py}, setup: x = 1": "'setup' is for statements",
            'programs: {a: "\'a.py"}': "quotation",
            "programs: {a: a.py}, statuses: [x]": "not an exit status",
            "variants: {a: pass}, stdin: x": "goes with 'programs'",
        }.items():
            with self.subTest(keys):
                path = self.write("bad.yaml", f"benchmarks:\n  - {{name: n, {keys}}}\n")
                self.assertRegex(self.pyassay("bench", path, status=2), "bad.yaml:2: .*" + cause)
