"""Times one batch, and reads what tells waiting, collecting and compiling from the rest."""

import gc
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_driver import FORKS, os

    Clock = Callable[[], int]
    # Runs that many iterations, and returns the ticks between the two clocks.
    Loop = Callable[[int, Clock, Clock], float]

resource: "Any" = None
if FORKS:
    try:
        # PyPy's own `resource` is a slow wrapper around this, and takes longer to import than
        # the interpreter takes to start.
        if sys.implementation.name != "pypy":
            resource = __import__("resource")
    except ImportError:
        pass

HAS_PYPY_JIT = "pypyjit" in getattr(sys, "builtin_module_names", ())
pypyjit: "Any" = __import__("pypyjit") if HAS_PYPY_JIT else None

# On the built-in engine that compiles to machine code, the module that tells of that.
own_jit: "Any" = None
if sys.implementation.name == "pyassay-jit":
    own_jit = __import__("_pyassay_sampler")
    own_jit.keep_compiled("decisions", "", "")

if hasattr(time, "perf_counter_ns"):
    wall_clock: "Clock" = time.perf_counter_ns
    NANOSECONDS_PER_TICK = 1
    CLOCK_PERIOD = 1 << 62
else:
    wall_clock = time.ticks_us  # type: ignore[attr-defined]
    NANOSECONDS_PER_TICK = 1000
    CLOCK_PERIOD = time.ticks_add(0, -1) + 1  # type: ignore[attr-defined]
processor_clock: "Any" = getattr(time, "process_time_ns", None)
read_clock: "Any" = getattr(time, "clock_gettime_ns", None)
COARSE_CLOCK = 6


def timer_clock() -> int:
    """Moves only when the kernel's timer interrupts the processor."""
    return read_clock(COARSE_CLOCK) if FORKS and sys.platform == "linux" else 0


def nanoseconds(ticks: float) -> float:
    return ticks % CLOCK_PERIOD * NANOSECONDS_PER_TICK


def read_file(path: str) -> bytes:
    try:
        descriptor = os.open(path, os.O_RDONLY)
    except OSError:
        return b""
    try:
        return bytes(os.read(descriptor, 65536))
    finally:
        os.close(descriptor)


def usage() -> "tuple[int, int, int]":
    """How often this process has waited (-1 if unknown), its page faults, and its peak bytes."""
    if resource:
        used = resource.getrusage(0)
        return used.ru_nvcsw, used.ru_minflt, used.ru_maxrss * 1024
    status = read_file("/proc/self/status") if FORKS else b""
    if b"\nvoluntary_ctxt_switches:" not in status:
        return -1, 0, 0
    waits = status.split(b"\nvoluntary_ctxt_switches:")[1].split(None, 1)[0]
    return int(waits), 0, int(status.split(b"\nVmHWM:")[1].split(None, 1)[0]) * 1024


def children_of(process: int) -> "list[int]":
    folder = "/proc/%d/task/" % process
    try:
        threads = os.listdir(folder)
    except OSError:
        return []
    return [int(child) for at in threads for child in read_file(folder + at + "/children").split()]


def reaped_nanoseconds(process: int) -> int:
    """The time of the children that a process has waited for, in the kernel's coarse ticks."""
    fields = read_file("/proc/%d/stat" % process).rpartition(b") ")[2].split()
    return sum(map(int, fields[13:15])) * 10**9 // int(os.sysconf("SC_CLK_TCK"))


def descendants_nanoseconds() -> int:
    """The processor time of all descendants: those that have ended, and those that still run."""
    if not FORKS:
        return 0
    used = __import__("resource").getrusage(-1)
    total = round((used.ru_utime + used.ru_stime) * 1e9)
    living = children_of(os.getpid())
    for process in living:
        living += children_of(process)
        try:
            # Linux makes the identifier of a process's clock from that of the process.
            total += read_clock(~process << 3 | 2) + reaped_nanoseconds(process)
        except OSError:
            pass  # It has just ended.
    return int(total)


def start_processor_clock() -> int:
    return descendants_nanoseconds() + int(processor_clock())


def stop_processor_clock() -> int:
    """In this order, reading the descendants' clocks is never timed."""
    return int(processor_clock()) + descendants_nanoseconds()


def compiler_nanoseconds() -> int:
    """The time that a JIT has spent compiling, or -1 if the engine does not say."""
    if own_jit:
        return int(own_jit.compiling_nanoseconds())
    if not pypyjit:
        return -1
    # Asking before anything is compiled crashes some releases.
    if not pypyjit.get_stats_asmmemmgr()[0]:
        return 0
    return int(sum(pypyjit.get_stats_snapshot().counter_times.values()) * 1e9)


class CollectorClock:
    """Counts the time that the collector takes, while it is switched on."""

    def __init__(self) -> None:
        self.total = 0

    def note(self, phase: str, _: object) -> None:
        self.total += wall_clock() if phase == "stop" else -wall_clock()

    def start(self) -> None:
        self.total = -self.own_count()
        getattr(gc, "callbacks", []).append(self.note)

    def stop(self) -> int:
        """The nanoseconds since the start, or -1 if the engine does not say."""
        if self.note in getattr(gc, "callbacks", []):
            gc.callbacks.remove(self.note)
        elif not hasattr(gc, "_get_stats"):
            return -1
        return self.total + self.own_count()

    @staticmethod
    def own_count() -> int:
        statistics = getattr(gc, "_get_stats", None)
        return int(statistics().total_gc_time) * 10**6 if statistics else 0


class Meter:
    def __init__(self, process_time: bool) -> None:
        self.process_time = process_time
        self.start = start_processor_clock if process_time else wall_clock
        self.stop = stop_processor_clock if process_time else wall_clock
        self.collector = CollectorClock()

    def check(self) -> None:
        if self.process_time and not processor_clock:
            raise RuntimeError("-p needs time.process_time_ns, which this Python lacks")

    def step(self) -> float:
        """The smallest step of the clock, in seconds."""
        read = processor_clock if self.process_time and processor_clock else wall_clock
        steps = []
        for _ in range(12):
            start = now = read()
            while now == start:
                now = read()
            steps.append(nanoseconds(now - start))
        return min(steps) / 1e9

    def time(self, loop: "Loop", count: int, watch: bool) -> str:
        """The JSON of a BatchTime."""
        collecting = compiling = -1
        if watch:
            compiling = compiler_nanoseconds()
            self.collector.start()
        waits, faults, _ = usage()
        processor = processor_clock() if waits >= 0 else 0
        timer = timer_clock()
        began = wall_clock()
        ticks = loop(count, self.start, self.stop)
        span = wall_clock() - began
        interrupted = timer_clock() - timer
        processor = processor_clock() - processor if waits >= 0 else -1
        later_waits, later_faults, peak = usage()
        if watch:
            collecting = self.collector.stop()
            compiling = compiler_nanoseconds() - compiling if compiling >= 0 else -1
        return "[%.4fe-9,%de-9,%de-9,%d,%d,%d,%de-9,%de-9,%de-9]" % (
            nanoseconds(max(ticks, 0) if self.process_time else ticks),
            nanoseconds(span),
            processor,
            later_waits - waits,
            later_faults - faults,
            peak,
            collecting,
            compiling,
            interrupted,
        )
