"""Tells the harness what the runner finds and does. test_records.hpp describes the records.

Like the rest of the runner it imports little and keeps what it needs, since it runs on every
engine, and beside tests that replace whatever they like.
"""

import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

try:
    os: "Any" = __import__("os")
except ImportError:
    os = __import__("posix")  # An engine without its library.

# A pipe keeps a write of this size apart from those of other threads and processes.
LONGEST_PIECE = 3000
LONGEST_MESSAGE = 8000


class Channel:
    def __init__(self, mark: str) -> None:
        self.mark = mark
        self.process_number = getattr(os, "getpid", int)
        self.process = self.process_number()
        self.leave: Callable[[int], Any] = getattr(os, "_exit", sys.exit)
        self.streams = (sys.stdout, sys.stderr)
        self.descriptor = os.dup(1) if hasattr(os, "dup") else None
        self.write: Any = sys.stdout.write if self.descriptor is None else os.write

    def emit(self, *words: str) -> None:
        # A test may have forked, and only the original reports.
        if self.process_number() != self.process:
            return
        text = " ".join([word.encode("utf-8", "backslashreplace").hex() for word in words]) + "."
        for start in range(0, len(text), LONGEST_PIECE):
            line = self.mark + text[start : start + LONGEST_PIECE] + "\n"
            if self.descriptor is None:
                self.write(line)
            else:
                self.write(self.descriptor, line.encode())

    def conclude(self, *words: str) -> None:
        """Ends a run in which no test is to be run."""
        for stream in self.streams:
            try:
                stream.flush()
            except Exception:
                pass  # The file closed it.
        self.emit(*words)
        self.leave(0)


class Progress:
    """Names the tests of one file, and reports them as they run."""

    def __init__(self, channel: Channel, settings: "dict[str, Any]") -> None:
        self.channel = channel
        self.only_lists = settings["only_lists"]
        self.excluded = set(settings["excluded"])
        self.uses: dict[str, int] = {}
        self.clock: Callable[[], float] = getattr(time, "perf_counter", time.time)
        self.begun = self.clock()

    def unique(self, name: str) -> str:
        name = name.encode("utf-8", "backslashreplace").decode()
        use = self.uses[name] = self.uses.get(name, 0) + 1
        return name if use == 1 else "%s #%d" % (name, use)

    def announce(self, name: str) -> "str | None":
        """Returns what to call the test from now on, or None if it is not to be run."""
        name = self.unique(name)
        self.channel.emit("test", name)
        return None if name in self.excluded else name

    def finish_listing(self) -> None:
        (self.channel.conclude if self.only_lists else self.channel.emit)("listed")

    def start(self, name: str) -> None:
        self.channel.emit("start", name)
        self.begun = self.clock()

    def start_fixture(self, label: str, dependents: "list[str]") -> None:
        self.channel.emit("fixture", label, *dependents)
        self.begun = self.clock()

    def report(self, name: str, status: str, message: str = "") -> None:
        now = self.clock()
        if len(message) > LONGEST_MESSAGE:
            half = LONGEST_MESSAGE // 2
            message = message[:half] + "\n[...]\n" + message[-half:]
        self.channel.emit("result", name, status, message, "%.6f" % (now - self.begun))
        self.begun = now


def summarize(error: BaseException) -> str:
    try:
        return type(error).__name__ + ": " + str(error)
    except BaseException:
        return type(error).__name__


def describe(error: BaseException) -> str:
    """The traceback without the runner's frames, or as much as a broken interpreter still gives."""
    try:
        if hasattr(sys, "print_exception"):
            buffer = __import__("io").StringIO()
            sys.print_exception(error, buffer)
            lines = buffer.getvalue().split("\n")
            return "\n".join([line for line in lines if ".pyassay/" not in line])
        import traceback

        entry = error.__traceback__
        while entry and entry.tb_frame.f_globals.get("__name__", "").startswith(
            ("pyassay_", "importlib._bootstrap", "_frozen_importlib")
        ):
            entry = entry.tb_next
        return "".join(traceback.format_exception(type(error), error, entry))
    except BaseException as obstacle:
        return "%s\n(no traceback: formatting it raised %s)" % (
            summarize(error),
            summarize(obstacle),
        )


def status_for(error: BaseException) -> str:
    """An assertion is how a test says that an answer is wrong."""
    return "fail" if isinstance(error, AssertionError) else "error"


def is_skip(error: BaseException) -> bool:
    return isinstance(error, getattr(sys.modules.get("unittest"), "SkipTest", ()))
