"""The loops that time what a pyperf script gives to its runner."""

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from adapter_basics import own_file

    Clock = Callable[[], int]
    Loop = Callable[[int, Clock, Clock], float]

# How long a call of a time function should time, and what is near enough.
CALL_SECONDS = 0.05
ENOUGH_SECONDS = 0.035
# More loops are no use once they add this much to a call, on the clock or off it.
LONGEST_CALL_SECONDS = 1.0
MOST_LOOPS = 2**32


class TimeFunction:
    """The loop of a function that is given a number of loops and returns its own time.

    Each call may set up anew, before its clock starts or after, and expects enough loops to make
    that negligible. So an iteration here is one long call, and counts as the mean of its loops.
    A script that fixes their number may ignore the argument, or be unable to run more.
    """

    def __init__(self, function: "Callable[[int], float]", fixed_loops: int) -> None:
        self.function = function
        self.loops = fixed_loops or 1
        self.is_calibrated = bool(fixed_loops)
        self.shortest_span = 0.0

    def __call__(self, count: int, start: "Clock", stop: "Clock") -> float:
        return sum(self.iterate(start, stop) for _ in range(count))

    def iterate(self, start: "Clock", stop: "Clock") -> float:
        while True:
            loops, is_first = self.loops, not (self.shortest_span or self.is_calibrated)
            ticks, began = start(), time.perf_counter()
            # A gauge of memory reads 0 where a clock would not, and wants exactly one loop.
            if not ticks:
                self.function(1)
                return stop()
            seconds = self.function(loops)
            span, ticks = time.perf_counter() - began, stop() - ticks
            if not isinstance(seconds, (int, float)) or not 0 <= seconds < float("inf"):
                raise ValueError(f"the time function returned {seconds!r}, and not its seconds")
            if not self.is_calibrated:
                self.calibrate(seconds, span)
            if is_first or self.is_calibrated:
                if not seconds and not is_first:
                    raise ValueError("the time function returned 0, and not its seconds")
                # The clocks differ when processor time is wanted. The timed part gets its share.
                return seconds * (1e9 if start is stop else ticks / span) / loops

    def calibrate(self, seconds: float, span: float) -> None:
        # A first call may be long only because it is the first.
        is_first = not self.shortest_span
        self.shortest_span = min(self.shortest_span or span, span)
        added = span - self.shortest_span
        if not is_first and (seconds >= ENOUGH_SECONDS or added >= LONGEST_CALL_SECONDS):
            self.is_calibrated = True
            return
        if self.loops >= MOST_LOOPS:
            raise ValueError("the time function's result does not grow with its number of loops")
        room = 2 * LONGEST_CALL_SECONDS / (added or span)
        factor = min(CALL_SECONDS / max(seconds, 1e-9), max(room, 10), 1000)
        self.loops = max(round(self.loops * factor), self.loops + (not is_first), 1)


def function_loop(function: "Callable[[], object]") -> "Loop":
    def loop(count: int, start: "Clock", stop: "Clock") -> float:
        call, iterations = function, range(count)
        began = start()
        for _ in iterations:
            call()
        return stop() - began

    return loop


def coroutine_loop(function: "Callable[[], Any]", factory: "Callable[[], Any] | None") -> "Loop":
    import asyncio

    async def await_all(count: int, start: "Clock", stop: "Clock") -> float:
        call, iterations = function, range(count)
        began = start()
        for _ in iterations:
            await call()
        return stop() - began

    def loop(count: int, start: "Clock", stop: "Clock") -> float:
        events = (factory or asyncio.new_event_loop)()
        asyncio.set_event_loop(events)
        try:
            return events.run_until_complete(await_all(count, start, stop))
        finally:
            asyncio.set_event_loop(None)
            events.close()

    return loop


def command_loop(command: "Sequence[str]") -> "Loop":
    from subprocess import DEVNULL, check_call

    command = [own_file(str(word)) if str(word).endswith(".py") else word for word in command]
    return function_loop(lambda: check_call(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL))


def lines_of(code: "str | Sequence[str]") -> str:
    parts = [code] if isinstance(code, str) else code
    return "\n".join(part.rstrip() for part in parts if part.strip())


def timing_statement(
    setup: str, statement: str, teardown: str, names: "dict[str, Any]"
) -> "Callable[[int], float]":
    import itertools
    import linecache

    def indented(code: str, depth: int) -> str:
        return "".join("    " * depth + line + "\n" for line in (code or "pass").split("\n"))

    compile("\n".join([setup, statement, teardown]), "<pyperf timeit>", "exec")
    source = (
        f"def timed(_iterations, _clock):\n{indented(setup, 1)}"
        f"    _began = _clock()\n    for _iteration in _iterations:\n{indented(statement, 2)}"
        f"    _ended = _clock()\n{indented(teardown, 1)}    return _ended - _began\n"
    )
    linecache.cache["<pyperf timeit>"] = (len(source), None, source.splitlines(True), "")
    code = compile(source, "<pyperf timeit>", "exec")

    def time_function(loops: int) -> float:
        fresh = dict(names)
        exec(code, fresh)
        return float(fresh["timed"](itertools.repeat(None, loops), time.perf_counter))

    return time_function
