"""The bytes that each of a few iterations needs, by the best method that the engine has.

A gauge takes the place of a loop's clocks, so it covers exactly what would be timed. Between its
`start` and its `stop` it must allocate nothing itself.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_clocks import Loop, read_file
    from timing_driver import insight, os
    from timing_imports import Imports
    from timing_statements import Statement
    from timing_workloads import Workload

MEBIBYTE = 1 << 20
# What an engine's own compiler and collector may take or give back during an iteration.
RESIDENT_RESOLUTION = 16 * MEBIBYTE


class UnmeasurableError(Exception):
    pass


class ResidentSize:
    """How far the resident size rises from now on, without pages of files such as the program."""

    def __init__(self) -> None:
        try:
            with open("/proc/self/clear_refs", "w") as file:
                file.write("5")  # Resets the high-water mark.
        except OSError:
            pass
        self.before = self.read()

    @staticmethod
    def read() -> "list[int]":
        with open("/proc/self/status") as file:
            fields = {line.split(":")[0]: line.split()[1:] for line in file}
        return [int(fields.get(name, "0")[0]) * 1024 for name in ("VmRSS", "VmHWM", "RssFile")]

    def growth(self) -> "int | None":
        """None if an earlier peak hides this one."""
        size, old_peak, old_files = self.before
        _, peak, files = self.read()
        if not peak or peak == old_peak > size + MEBIBYTE:
            return None
        return max(0, peak - size - max(0, files - old_files))


class Gauge:
    method = ""
    resolution = 0

    def __init__(self) -> None:
        # The peak and the allocated bytes of each part of an iteration; None where not known.
        self.parts: list[tuple[int | None, int | None]] = []
        # Why a figure that the method usually gives is missing.
        self.remark = ""

    def start(self) -> int:
        raise NotImplementedError

    def stop(self) -> int:
        raise NotImplementedError

    def settle(self) -> None:
        """Called before the first iteration, and again after it."""
        gc.collect()
        # The collection before each iteration is then a quick one.
        if hasattr(gc, "freeze"):
            gc.freeze()

    def close(self) -> None:
        pass

    def read(self, loop: "Loop") -> "list[tuple[int | None, int | None]]":
        """A benchmark that times itself uses neither clock, and then all of its call counts."""
        start, stop = self.start, self.stop
        self.parts = []
        start()
        loop(1, start, stop)
        if not self.parts:
            stop()
        return self.parts


class LedgerGauge(Gauge):
    method = "exact"

    def start(self) -> int:
        gc.collect()
        insight.open_ledger()
        return 0

    def stop(self) -> int:
        counts = insight.close_ledger()
        self.parts.append((counts[0], counts[1]))
        return 0

    def close(self) -> None:
        insight.close_ledger()


class TracemallocGauge(Gauge):
    """tracemalloc gives the peak, and engines/counter adds up the same blocks."""

    method = "tracemalloc"

    def __init__(self, counter_path: str) -> None:
        super().__init__()
        self.tracemalloc = __import__("_tracemalloc")
        self.counter: Any = None
        self.count, self.zero, self.copy = [memoryview(bytearray(8)) for _ in range(3)]
        self.whole = slice(None)
        self.tracemalloc.start(1)
        try:
            ctypes = __import__("ctypes")
            counter = ctypes.PyDLL(counter_path)
            if not counter.pyassay_count_allocators():
                raise OSError("its allocators cannot be wrapped")
            count = (ctypes.c_ubyte * 8).in_dll(counter, "pyassay_allocated_bytes")
            self.count = memoryview(count).cast("B")
            self.counter = counter
        except (ImportError, OSError) as error:
            self.remark = "allocated bytes cannot be counted on this Python: " + str(error)

    def settle(self) -> None:
        if self.counter and not self.counter.pyassay_count_extensions():
            self.counter = None
            self.remark = "allocated bytes cannot be counted in this Python's extensions"
        super().settle()

    def start(self) -> int:
        # This also empties the free lists, whose objects tracemalloc would not see being made.
        gc.collect()
        # Clearing alone would do, but some releases deadlock if that frees the name of a file.
        self.tracemalloc.stop()
        self.tracemalloc.start(1)
        if self.counter:
            self.counter.pyassay_count_allocators()
        self.tracemalloc.clear_traces()
        self.count[self.whole] = self.zero
        return 0

    def stop(self) -> int:
        self.copy[self.whole] = self.count
        peak = self.tracemalloc.get_traced_memory()[1]
        if not self.tracemalloc.is_tracing():
            raise UnmeasurableError("it stops tracemalloc")
        allocated = int.from_bytes(self.copy, sys.byteorder) if self.counter else None
        self.parts.append((peak, allocated))
        return 0

    def close(self) -> None:
        self.tracemalloc.stop()


class HeapGauge(Gauge):
    """MicroPython frees only when it collects, so it cannot tell what is live at the peak."""

    method = "heap"

    def __init__(self) -> None:
        super().__init__()
        self.began = 0
        self.total: Any = getattr(__import__("micropython"), "mem_total", None)
        if not self.total:
            # What is in use is a running total for as long as nothing is collected.
            gc.disable()
            self.total = gc.mem_alloc  # type: ignore[attr-defined]

    def start(self) -> int:
        gc.collect()
        self.began = self.total()
        return 0

    def stop(self) -> int:
        allocated = self.total() - self.began
        self.parts.append((None, max(0, allocated)))
        return 0

    def close(self) -> None:
        gc.enable()


class ResidentGauge(Gauge):
    method = "resident"

    def __init__(self) -> None:
        super().__init__()
        statistics = getattr(gc, "_get_stats", None)
        # Garbage fills PyPy's nursery before any of it is collected.
        self.resolution = (
            statistics().nursery_size + MEBIBYTE if statistics else RESIDENT_RESOLUTION
        )

    def start(self) -> int:
        self.size = ResidentSize()
        return 0

    def stop(self) -> int:
        growth = self.size.growth()
        if growth is None:
            raise UnmeasurableError("this system does not tell its peak from that of the setup")
        self.parts.append((growth, None))
        return 0


def best_gauge(counter_path: str) -> Gauge:
    if insight:
        return LedgerGauge()
    if sys.implementation.name == "micropython":
        return HeapGauge()
    # Some other implementations have a tracemalloc that traces nothing.
    if sys.implementation.name == "cpython":
        return TracemallocGauge(counter_path)
    return ResidentGauge()


def work_of_children() -> "list[bytes]":
    """Changes when a child process has been waited for."""
    stat = read_file("/proc/self/stat") if hasattr(os, "open") else b""
    return stat.rpartition(b") ")[2].split()[8:9]


def weigh(workload: "Workload", iterations: int, counter: str, imports: "Imports") -> "list[Any]":
    """The fields of a MemoryReadings."""
    imported = set(sys.modules)
    gauge: Gauge = imports.apart(lambda: best_gauge(counter))
    # A first run that imports one of the gauge's modules must not find its work done.
    for name in set(sys.modules) - imported:
        del sys.modules[name]
    peaks: list[int] = []
    allocated: list[float] = []
    resident = None
    loop = workload.loop(0)
    try:
        if isinstance(workload, Statement):
            # What the engine spends on getting the loop ready is not the statement's.
            loop(0, gauge.start, gauge.stop)
        # A process keeps the pages that it has had, so later iterations would add none.
        for done in range(1 if isinstance(gauge, ResidentGauge) else iterations):
            if done < 2:
                gauge.settle()
            children = work_of_children()
            size = None if done else ResidentSize()
            parts = gauge.read(loop)
            resident = size.growth() if size else resident
            # A first run may start a program once, as some imports do.
            if work_of_children() != children and (done or isinstance(gauge, ResidentGauge)):
                raise UnmeasurableError("it runs other processes, which `pyassay run` can measure")
            if parts[0][0] is not None:
                peaks.append(max(part[0] or 0 for part in parts))
            if parts[0][1] is not None:
                allocated.append(sum(part[1] or 0 for part in parts) / workload.operations)
    except UnmeasurableError as error:
        return [gauge.method, [], [], "its memory cannot be measured: " + str(error)]
    finally:
        gauge.close()
    return [gauge.method, peaks, allocated, gauge.remark, gauge.resolution, resident or 0]
