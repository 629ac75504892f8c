"""%assay in the real IPython, and in a real Jupyter kernel."""

import os
import subprocess

from programs import PYTHON, Programs

# Runs each cell in a kernel that it reaches through files. An interruption follows `started`.
CLIENT = """
    import os, time
    from jupyter_client.manager import KernelManager
    manager = KernelManager(transport="ipc", ip=os.environ["JUPYTER_RUNTIME_DIR"] + "-ipc")
    manager.start_kernel()
    client = manager.client()
    client.start_channels()

    def run(cell, interrupt=False):
        shown = []
        def note(message):
            if message["msg_type"] == "execute_input" and interrupt:
                while not os.path.exists("started"):
                    time.sleep(0.01)
                manager.interrupt_kernel()
            elif message["msg_type"] not in ("status", "execute_input"):
                shown.append(message["content"])
        client.execute_interactive(cell, output_hook=note, timeout=100, stop_on_error=False)
        return shown

    try:
        client.wait_for_ready(100)
        assert run("%load_ext pyassay") == []
        run("import asyncio, logging, os; time, items = 'mine', [1]; logging.basicConfig()")

        noisy = "print(1); display(2); logging.error(3); items[:] = [time.upper()]"
        (report,) = run(f"%assay --budget 0.02 {noisy} --vs await asyncio.sleep(0)")
        assert "<iframe" in report["data"]["text/html"], report
        assert "one process" in report["data"]["text/plain"]

        (error,) = run("%assay items[5]")
        assert "IndexError" in error["traceback"][0], error

        (error,) = run("%%assay open('started', 'w').close()\\nwhile True: pass", interrupt=True)
        assert error["ename"] == "KeyboardInterrupt", error
        assert run("os.wait()")[0]["ename"] == "ChildProcessError"
        assert run("time, items")[0]["data"]["text/plain"] == "('mine', [1])"
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
"""


def python_with_kernel():
    for python in filter(os.path.exists, (PYTHON, "/usr/bin/python3")):
        if subprocess.run([python, "-c", "import ipykernel"], capture_output=True).returncode == 0:
            return python
    return None


class Notebook(Programs):
    python = python_with_kernel()

    def setUp(self):
        if not self.python:
            (self.fail if os.environ.get("CI") == "true" else self.skipTest)("needs ipykernel")
        super().setUp()
        for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR"):
            self.environment[name] = str(self.scratch.parent / name.lower())

    def test_in_ipython(self):
        session = """
            %load_ext pyassay
            items, n = [3, 1, 2], 5
            names = set(globals())
            %assay --budget 0.02 items.sort() --vs total = f"{n}$n"; del total
            assert items == [3, 1, 2] and set(globals()) - names == {"names"}

            result = %assay -oq -n7 -r 2 -c -p3 n += 1
            (timing,) = result.timings
            assert (timing.loops, timing.repeats, timing.clock, n) == (7, 2, "processor", 5)

            def inside(n):
                %assay -q -n1 -r1 assert n == 9 and items
            inside(9)

            cell = "for item in part:\\n    assert item < 4\\n--vs\\nmax(part)\\n"
            line = "-qv kept -n2 -r2 part = items[:k] --param k=1,2"
            get_ipython().run_cell("%%assay " + line + "\\n" + cell).raise_error()
            assert len(kept.comparisons) == 2 and "part" not in globals()
            get_ipython().run_cell("%assay -n -1 items")
        """
        output = self.finish(self.start_python("-m", "IPython", self.write("it.ipy", session)))
        self.assertIn('total = f"{n}$n"', output)
        self.assertEqual(output.count("one process"), 1)
        self.assertIn("UsageError: -n must not be negative", output)

    def test_in_a_kernel(self):
        self.finish(self.start_python(self.write("client.py", CLIENT)))
