"""Ways to read the stack at the very moment of a timer's signal.

A handler written in Python will not do: it runs only at the next call or backward jump, and so
charges a function's last lines to its caller and a loop's body to its end.
"""

import gc
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_driver import need, os
    from timing_stack_files import FaulthandlerSampler, VmprofSampler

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
    if name != "cpython" and "_vmprof" not in getattr(sys, "builtin_module_names", ()):
        raise NoSamplerError("this engine has no way to sample its stack")
    need("timing_stack_files")
    return FaulthandlerSampler() if name == "cpython" else VmprofSampler()
