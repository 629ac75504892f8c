"""Two ways to read the stack at the very moment of a timer's signal.

A handler written in Python will not do: it runs only at the next call or backward jump, and so
charges a function's last lines to its caller and a loop's body to its end.
"""

import gc
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_driver import os

    # A node of a tree of stacks: the index of its parent or -1, its code and offset, and its
    # samples. Each stack ends in a node without code, whose offset is the mark at the time. In
    # place of a code and an offset there may be a file and a name, and a line.
    Node = tuple[int, Any, int, int]

SAMPLER_MODULE = "_pyassay_sampler"
# The marks: a loop has not yet read its clock, is on it, or is off it. The last is added to those.
UNTIMED, ON_CLOCK, OFF_CLOCK, COLLECTING = 0, 1, 2, 4


class NoSamplerError(Exception):
    pass


class Sampler:
    method = ""
    lacks_lines = False
    interval = 0.0001

    def __init__(self) -> None:
        self.phase = UNTIMED

    def begin(self, running_only: bool) -> None:
        raise NotImplementedError

    def mark(self, label: int) -> None:
        raise NotImplementedError

    def end(self) -> "list[Node]":
        raise NotImplementedError

    def enter(self, phase: int) -> None:
        self.phase = phase
        self.mark(phase)

    def note_collection(self, stage: str, _: object) -> None:
        self.mark(self.phase + COLLECTING if stage == "start" else self.phase)

    @staticmethod
    def read_clocks() -> "list[float]":
        """Elapsed time, and the processor time of other threads and of children that have ended."""
        others = time.process_time() - getattr(time, "thread_time", time.process_time)()
        return [time.perf_counter(), others, sum(os.times()[2:4])]

    def start(self, running_only: bool) -> None:
        getattr(gc, "callbacks", []).append(self.note_collection)
        self.clocks = self.read_clocks()
        self.begin(running_only)

    def stop(self) -> "list[Node]":
        clocks = self.read_clocks()
        nodes = self.end()
        self.seconds, self.threads, self.children = [b - a for a, b in zip(self.clocks, clocks)]
        if self.note_collection in getattr(gc, "callbacks", []):
            gc.callbacks.remove(self.note_collection)
        return nodes

    def notes(self) -> "list[str]":
        used = {"other threads": self.threads, "child processes": self.children}
        return [
            "the work of " + who + " shows only as waiting for them"
            for who in used
            if used[who] > self.seconds / 10
        ]


class FrameSampler(Sampler):
    """engines/sampler reads the frames, and so knows the instruction."""

    method = "frames"

    def __init__(self, module: "Any") -> None:
        super().__init__()
        self.module = module
        self.mark = module.mark  # type: ignore[method-assign]

    def begin(self, running_only: bool) -> None:
        self.enter(UNTIMED)
        if not self.module.start(self.interval, running_only):
            raise NoSamplerError("the system gave no timer")

    def end(self) -> "list[Node]":
        nodes: list[Node] = self.module.stop()
        return nodes


class DumpSampler(Sampler):
    """faulthandler writes the stack to a file from its own handler, which is in C."""

    method = "faulthandler"
    # PyPy finds functions that were inlined into machine code, but gives only their first lines.
    lacks_lines = sys.implementation.name == "pypy"

    def __init__(self) -> None:
        super().__init__()
        self.faulthandler = __import__("faulthandler")
        self.signal = __import__("_signal")
        self.process = os.getpid()
        path = "%s/pyassay-stacks-%d" % (self.temporary_folder(), self.process)
        self.file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
        os.unlink(path)
        # If a dump took longer than the interval, the program would never get to run again.
        self.interval = max(0.0003, 1.5 * self.longest_dump())
        os.ftruncate(self.file, 0)
        os.lseek(self.file, 0, 0)

    @staticmethod
    def temporary_folder() -> str:
        return "/dev/shm" if os.access("/dev/shm", os.W_OK) else "/tmp"

    def longest_dump(self) -> float:
        names: dict[str, Any] = {"clock": time.perf_counter, "file": self.file}
        names["dump"] = self.faulthandler.dump_traceback
        source = (
            "def descend_to_the_limit(depth):\n"
            "    if depth: return descend_to_the_limit(depth - 1)\n"
            "    began = clock(); dump(file, False); return clock() - began"
        )
        exec(compile(source, "x" * 100, "exec"), names)
        return float(min(names["descend_to_the_limit"](100) for _ in range(3)))

    def begin(self, running_only: bool) -> None:
        signal = self.signal
        self.timer = signal.ITIMER_PROF if running_only else signal.ITIMER_REAL
        number = signal.SIGPROF if running_only else signal.SIGALRM
        self.faulthandler.register(number, self.file, False)
        signal.setitimer(self.timer, self.interval, self.interval)

    def mark(self, label: int) -> None:
        if os.getpid() == self.process:
            os.write(self.file, b"#%d\n" % label)

    def end(self) -> "list[Node]":
        self.signal.setitimer(self.timer, 0)
        os.lseek(self.file, 0, 0)
        with open(self.file, "rb") as stream:
            return tree_of_dumps(stream.read().decode("utf-8", "replace"))


def frame_in_dump(line: str) -> "tuple[tuple[str, str], int]":
    file, _, rest = line[len('  File "') :].rpartition('", line ')
    number, _, name = rest.partition(" in ")
    if "\\" in file + name and (file + name).isascii():
        file, name = [text.encode().decode("unicode_escape", "replace") for text in (file, name)]
    return (file, name.split(" [jit")[0]), int(number) if number.isdigit() else 0


def tree_of_dumps(text: str) -> "list[Node]":
    counts: dict[tuple[str, int], int] = {}
    label = UNTIMED
    for dump in ("\n" + text).split("\nStack ("):
        stack, *marks = dump.split("\n#")
        counts[stack, label] = counts.get((stack, label), 0) + 1
        label = int(marks[-1].split()[0]) if marks else label
    indexes: dict[tuple[int, Any, int], int] = {}
    samples: dict[int, int] = {}
    for (stack, label), count in counts.items():
        lines = [line for line in stack.split("\n") if line.startswith('  File "')]
        node = -1
        for place in [*map(frame_in_dump, lines[::-1]), (None, label)] if lines else []:
            node = indexes.setdefault((node, *place), len(indexes))
        samples[node] = samples.get(node, 0) + count
    return [(*key, samples.get(index, 0)) for key, index in indexes.items()]


def calibrate(module: "Any") -> bool:
    """Shows the module two frames, in which it finds the fields that it needs."""

    def inner() -> bool:
        caller = sys._getframe(1)
        version = sys.version_info[:2]
        instructions = type(caller.f_code).__basicsize__ if version >= (3, 11) else 0
        unit = 2 if version == (3, 10) else 1
        codes = inner.__code__, caller.f_code
        return bool(module.calibrate(*codes, caller.f_lasti, instructions, unit))

    # By now the position is a number that no other field is likely to hold.
    return (len(str(module)) > 0 and len(repr(module)) > 0 and len(str(inner)) > 0) and inner()


def load_for_cpython(library: str) -> "Any":
    """None where the library is out of reach, or objects have other headers than it expects."""
    if "t" in getattr(sys, "abiflags", "") or hasattr(sys, "getobjects"):
        return None
    specification = sys.modules["_frozen_importlib"].ModuleSpec(
        SAMPLER_MODULE, None, origin=library
    )
    try:
        module = __import__("_imp").create_dynamic(specification)
    except ImportError:
        return None
    return module if calibrate(module) else None


def best_sampler(library: str) -> Sampler:
    if SAMPLER_MODULE in getattr(sys, "builtin_module_names", ()):
        return FrameSampler(__import__(SAMPLER_MODULE))
    name = sys.implementation.name
    module = load_for_cpython(library) if name == "cpython" else None
    if module:
        return FrameSampler(module)
    # Elsewhere faulthandler, if there is one, waits for a safe point as a Python handler does.
    if name in ("cpython", "pypy"):
        return DumpSampler()
    raise NoSamplerError("this engine has no way to sample its stack")
