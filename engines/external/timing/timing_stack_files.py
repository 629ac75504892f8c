"""Samplers that come with the engine, and write each stack to a file from a handler in C.

The marks go to the same file, so that they stand in order with the stacks.
"""

import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_driver import os
    from timing_samplers import UNTIMED, Node, NoSamplerError, Sampler

    # A file and a name, and a line.
    Frame = tuple[tuple[str, str], int]


def tree_of(stacks: "list[tuple[list[Frame], int, int]]") -> "list[Node]":
    """From stacks with the innermost frame first, each with its mark and its samples."""
    indexes: dict[tuple[int, Any, int], int] = {}
    samples: dict[int, int] = {}
    for frames, label, count in stacks:
        node = -1
        for place in [*frames[::-1], (None, label)] if frames else []:
            node = indexes.setdefault((node, *place), len(indexes))
        samples[node] = samples.get(node, 0) + count
    return [(*key, samples.get(index, 0)) for key, index in indexes.items()]


class FileSampler(Sampler):
    def __init__(self) -> None:
        super().__init__()
        self.process = os.getpid()
        folder = "/dev/shm" if os.access("/dev/shm", os.W_OK) else "/tmp"
        path = folder + "/pyassay-stacks-" + os.urandom(8).hex()
        self.file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL | os.O_APPEND, 0o600)
        os.unlink(path)

    def write(self, data: bytes) -> None:
        if os.getpid() == self.process:
            os.write(self.file, data)

    def read(self) -> bytes:
        os.lseek(self.file, 0, 0)
        with open(self.file, "rb") as stream:
            return stream.read()


class FaulthandlerSampler(FileSampler):
    """For a CPython that cannot load engines/sampler. It tells lines, but not instructions."""

    method = "faulthandler"

    def __init__(self) -> None:
        super().__init__()
        self.faulthandler = __import__("faulthandler")
        self.signal = __import__("_signal")
        # If a dump took longer than the interval, the program would never get to run again.
        self.interval = max(0.0003, 1.5 * self.longest_dump())
        os.ftruncate(self.file, 0)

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
        self.write(b"#%d\n" % label)

    @staticmethod
    def frame_in(line: str) -> "Frame":
        file, _, rest = line[len('  File "') :].rpartition('", line ')
        number, _, name = rest.partition(" in ")
        file, name = [at.encode().decode("unicode_escape", "replace") for at in (file, name)]
        return (file, name), int(number) if number.isdigit() else 0

    def end(self) -> "list[Node]":
        self.signal.setitimer(self.timer, 0)
        counts: dict[tuple[str, int], int] = {}
        label = UNTIMED
        for dump in ("\n" + self.read().decode("ascii", "replace")).split("\nStack ("):
            stack, *marks = dump.split("\n#")
            counts[stack, label] = counts.get((stack, label), 0) + 1
            label = int(marks[-1].split()[0]) if marks else label
        stacks = []
        for (stack, label), count in counts.items():
            lines = [line for line in stack.split("\n") if line.startswith('  File "')]
            stacks.append(([self.frame_in(line) for line in lines], label, count))
        return tree_of(stacks)


class VmprofSampler(FileSampler):
    """PyPy's own. It finds functions that were inlined into machine code, but not their lines."""

    method = "vmprof"
    lacks_lines = True
    # Its period is fixed, so it is one that a loop is unlikely to have.
    interval = 0.000151
    # What each record of the file starts with. The last is ours.
    STACK, NAME, HEADER, TIME, FACT, MARK = 1, 2, 5, 6, 7, 200
    # A stack is pairs of a tag and a number. With these tags, the number is that of a code.
    INTERPRETED, COMPILED = 1, 3

    def begin(self, running_only: bool) -> None:
        self.vmprof = __import__("_vmprof")
        try:
            self.vmprof.enable(self.file, self.interval, 0, 0, 0, not running_only)
        except self.vmprof.VMProfError as error:
            raise NoSamplerError("PyPy's sampler did not start: " + str(error)) from None

    def mark(self, label: int) -> None:
        self.write(bytes([self.MARK, label]))

    def take(self, size: int) -> bytes:
        self.at += size
        return self.data[self.at - size : self.at]

    def take_number(self) -> int:
        return int.from_bytes(self.take(8), sys.byteorder)

    def end(self) -> "list[Node]":
        self.vmprof.disable()
        self.data, self.at = self.read(), 5 * 8
        frames: dict[int, Frame] = {}
        counts: dict[tuple[bytes, int], int] = {}
        label = UNTIMED
        while self.at < len(self.data):
            kind = self.take(1)[0]
            if kind == self.STACK:
                self.take_number()
                stack = self.take(8 * self.take_number())
                self.take_number()  # The thread.
                counts[stack, label] = counts.get((stack, label), 0) + 1
            elif kind == self.NAME:
                number = self.take_number()
                text = self.take(self.take_number()).decode("utf-8", "replace")
                _, name, line, file = text.split(":", 3)
                frames[number] = (file, name), int(line)
            elif kind == self.FACT:
                self.take(self.take_number())
                self.take(self.take_number())
            elif kind == self.HEADER:
                self.take(self.take(4)[3])
            elif kind == self.TIME:
                self.take(3 * 8)
            elif kind == self.MARK:
                label = self.take(1)[0]
            else:
                break
        stacks = []
        for (stack, label), count in counts.items():
            words = memoryview(stack).cast("Q").tolist()
            pairs = zip(words[::2], words[1::2])
            codes = [code for tag, code in pairs if tag in (self.INTERPRETED, self.COMPILED)]
            stacks.append(([frames[code] for code in codes if code in frames], label, count))
        return tree_of(stacks)
