"""Timing in forks of a live process: what the code sees, and what the process keeps."""

import os
import signal

from programs import Programs

ENDLESS = """
    import os, pathlib, subprocess
    def endless():
        subprocess.Popen(["sleep", "600"], start_new_session=True)
        pathlib.Path("started").touch()
        while True:
            pass
    try:
        pyassay.compare(endless, endless)
    except KeyboardInterrupt:
        try:
            os.wait()
        except ChildProcessError:
            print("interrupted")
"""


class Live(Programs):
    def test_anything_callable_is_timed_without_pickling(self):
        output = self.run_program("""
            import asyncio, functools, threading
            def closure(lock):
                def locked(items, start):
                    with lock:
                        return sum(items, start)
                return locked
            class Adder:
                def __reduce__(self):
                    raise TypeError
                def __call__(self, items, start):
                    return sum(items, start) + 1
            async def later(items, start):
                await asyncio.sleep(0)
                return sum(items, start)
            result = pyassay.compare(
                sum, closure(threading.Lock()), lambda x, start: sum(x, start), Adder(), later,
                functools.partial(sum), args=[range(9)], kwargs={"start": 3}, budget=0.02,
                output="live.json")
            assert pyassay.load("live.json").notes == result.notes
            for timing in result.timings:
                assert timing.seconds > 0 and timing.engine == "live"
                print(timing.variant, "results-differ" in timing.warnings)
            assert len(result.comparisons) == 5
            assert "one process" in result.notes[0] and "one process" in str(result)
            assert "one process" in result.html()
        """)
        calls = ["sum", "locked", "lambda_1", "Adder", "await later", "sum_2"]
        wanted = [f"{call}(arg1, start=start) {call == 'Adder'}" for call in calls]
        self.assertEqual(output.splitlines(), wanted)

    def test_the_process_is_left_as_it_was(self):
        self.write("data.txt", "0123456789")
        output = self.run_program("""
            import atexit, gc, os, pathlib, signal
            class Garbage:
                def __del__(self):
                    with open("freed", "a") as log:
                        log.write("once")
            gc.disable()
            cycle = Garbage(); cycle.me = cycle; del cycle
            atexit.register(print, "at exit")
            print("buffered", end=" ")
            items, file = [1], open("data.txt", "rb", 0)
            file.read(2)
            def start():
                assert items == [1] and file.read(2) == b"23"
                gc.collect()
            def change():
                items[:] = [2]
                print("timed")
            before = os.listdir("/proc/self/fd"), signal.getsignal(signal.SIGINT)
            pyassay.compare(change, change, names=["a", "b"], setup=start, budget=0.02)
            assert before == (os.listdir("/proc/self/fd"), signal.getsignal(signal.SIGINT))
            assert items == [1] and file.read(2) == b"23" and not gc.isenabled()
            gc.collect()
            print(pathlib.Path("freed").read_text())
            file.close()
        """)
        self.assertEqual(output, "buffered once\nat exit\n")

    def test_statements_have_the_given_globals(self):
        self.run_program("""
            import pickle
            time, count, last = "mine", 0, 0
            class Point:
                pass
            def step():
                global count
                count += 1
                return count
            for statement in (
                "assert time == 'mine'", "assert step() == count", "last += 1; del last; last = 0"
            ):
                pyassay.timeit(statement, globals=globals(), number=3, repeat=1)
            assert (count, last) == (0, 0)
            pyassay.compare(pickle.dumps, args=[Point()], number=3, repeat=1)
        """)

    def test_failures_and_limits_are_reported(self):
        output = self.run_program("""
            import concurrent.futures, os
            pool = concurrent.futures.ThreadPoolExecutor(1)
            pool.submit(int).result()
            def broken():
                return {}["key"]
            for function, options in (
                (broken, {}),
                (os.abort, {}),
                (lambda: pool.submit(int).result(), {}),
                (lambda: (b"x" * 300_000_000, os.system("sleep 60")), {"memory": 100}),
            ):
                try:
                    pyassay.compare(function, budget=0.02, **options)
                except pyassay.StatementError as error:
                    print(error)
        """)
        for text in ('return {}["key"]', "signal 6", "start them in the setup", "cap of 100 MB"):
            self.assertIn(text, output)

    def test_threads_run_on_and_may_time_too(self):
        self.run_program("""
            import concurrent.futures
            with concurrent.futures.ThreadPoolExecutor(2) as pool:
                jobs = [pool.submit(pyassay.compare, list, dict, budget=0.02) for _ in range(2)]
            assert all(job.result().comparisons[0].ratio > 0 for job in jobs)
        """)

    def test_code_with_threads_keeps_every_processor(self):
        self.run_program("""
            import os, threading, time
            processors = os.sched_getaffinity(0)
            def start():
                threading.Thread(target=time.sleep, args=[600], daemon=True).start()
                assert os.sched_getaffinity(0) == processors
                time.sleep(0.3)
            pyassay.compare(list, setup=start, repeat=2, budget=0.02)
        """)

    def start_endless(self):
        process = self.start_program(
            ENDLESS,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.wait_until((self.folder / "started").exists)
        return process

    def test_an_interruption_leaves_nothing(self):
        for send in (os.kill, os.killpg):
            process = self.start_endless()
            send(process.pid, signal.SIGINT)
            self.assertEqual(self.finish(process), "interrupted\n")
            (self.folder / "started").unlink()

    def test_no_fork_outlives_a_process_that_is_killed(self):
        self.start_endless().kill()
        self.wait_until(lambda: not self.workers())
