"""Times the first execution of a statement, as the main script of a fresh interpreter.

Whatever this script does, the statement finds done. So it imports only `sys` and `time`, does not
fork, and leaves compile() alone, whose first call makes the classes of `ast`. The harness adds a
call of `time_cold` at its end.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def time_cold(
    pieces: "list[str]",
    parts: "list[str]",
    process_time: int,
    collector: int,
    seed: int,
    mark: str,
    profiler: "Any",
) -> None:
    """With a profiler, which is a ColdProfiler, the report is its profile in place of the time."""
    import sys
    import time

    setup, prepare, statement, cleanup = pieces
    imports_source, clocks_source = parts
    names = globals()
    del names["time_cold"], names["TYPE_CHECKING"]
    names["__doc__"] = None
    # It is "<stdin>", which multiprocessing would try to run.
    names.pop("__file__", None)
    os = sys.modules.get("posix")

    # As for warm statements, the engine's own modules come before those of the folder.
    finders = [getattr(finder, "__name__", "") for finder in getattr(sys, "meta_path", [])]
    if "PathFinder" in finders[:-1]:
        exec(imports_source + "\nImports().add_folder()", {"os": os})
    else:
        sys.path[:] = [entry for entry in sys.path if entry] + [os.getcwd() if os else ""]

    ticks = getattr(time, "ticks_us", None)
    start = stop = wall_clock = (lambda: ticks() * 1000) if ticks else time.perf_counter_ns
    if process_time:
        clocks = {"os": os, "FORKS": hasattr(os, "fork")}
        exec(clocks_source + "\nmeter = Meter(True)\nmeter.check()", clocks)
        start, stop = (getattr(clocks["meter"], name) for name in ("start", "stop"))
    if profiler:
        start, stop = profiler.start, profiler.stop

    def usage() -> "tuple[int, int]":
        """How often the process has waited, and its processor time; -1 if that is unknown."""
        try:
            descriptor = os.open("/proc/self/status", 0)  # type: ignore[union-attr]
            status = os.read(descriptor, 8192)  # type: ignore[union-attr]
            os.close(descriptor)  # type: ignore[union-attr]
            return int(status.split(b"\nvoluntary_ctxt_switches:")[1].split()[0]), processor_clock()
        except Exception:
            return -1, -1

    processor_clock = getattr(time, "process_time_ns", lambda: -1)
    names.update({"sys": sys, "time": time})
    if "gc." in "".join(pieces):
        names["gc"] = __import__("gc")
    if not collector and not ticks:
        __import__("gc").disable()
    if "import random" in setup or "from random" in setup:
        __import__("random").seed(seed)
    report = -1
    if os and hasattr(os, "dup2"):
        # Writing to a pipe would make the statement wait for its reader.
        report = os.dup(1)
        os.dup2(os.open("/dev/null", os.O_WRONLY), 1)

    readings = [0] * 4
    used = [usage(), usage()]

    def begin() -> None:
        used[0] = usage()
        readings[0] = wall_clock()
        readings[1] = start()

    def end() -> None:
        readings[2] = stop()
        readings[3] = wall_clock()
        used[1] = usage()

    names.update({"_cold_begin": begin, "_cold_end": end})
    # Between these calls in one text, the statement is compiled before the clock starts.
    texts = [setup, prepare, "_cold_begin()\n" + statement + "\n\n_cold_end()\n", cleanup]
    files = profiler.files if profiler else ["<string>"] * 4
    is_awaiting = False
    if sys.version_info >= (3, 8) and any("await" in at or "async " in at for at in texts):  # noqa: UP036
        allow_top_level_await, is_coroutine = 0x2000, 0x80
        codes = [compile(text, at, "exec", allow_top_level_await) for text, at in zip(texts, files)]
        is_awaiting = any(code.co_flags & is_coroutine for code in codes)

    async def run_awaiting() -> None:
        async def run(code: "Any") -> None:
            outcome = eval(code, names)
            if outcome is not None:
                await outcome

        await run(codes[0])
        try:
            await run(codes[1])
            await run(codes[2])
        finally:
            await run(codes[3])

    process = os and os.getpid()
    if is_awaiting:
        __import__("asyncio").run(run_awaiting())
    else:
        steps: list[Any] = texts
        if profiler:
            steps = [compile(text, at, "exec") for text, at in zip(texts, files)]
        exec(steps[0], names)
        try:
            exec(steps[1], names)
            exec(steps[2], names)
        finally:
            exec(steps[3], names)

    began, started, stopped, ended = readings
    (waits, processor), (later_waits, later_processor) = used
    span = ended - began if process_time else stopped - started
    processor = later_processor - processor if min(processor, later_processor) >= 0 else -1
    line = "%s %d %d %d %d\n" % (mark, stopped - started, span, processor, later_waits - waits)
    if profiler:
        line = mark + profiler.report(texts)
    if not os or report < 0:
        print(line)
    elif os.getpid() == process:
        os.write(report, line.encode())
        # As after a warm statement, threads that still run are not waited for.
        os._exit(0)
