"""Runs pyperf scripts, with a `pyperf` module of our own in place of any that is installed.

As in one of pyperf's workers, the whole script runs for each benchmark, and every call of the
runner but the wanted one returns at once.
"""

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from discovering import found_apart

    Clock = Callable[[], int]
    Loop = Callable[[int, Clock, Clock], float]
    # Is told of each benchmark: its name, what to show, and how to make its loop.
    Listener = Callable[[str, str, Callable[[], Loop]], None]

ModuleType = type(sys)

# All of `pyperf` but the runner. It is text because the children of multiprocessing need it too.
MODULE = """
import sys, time
from importlib.machinery import ModuleSpec
pyperf = sys.modules["pyperf"] = type(sys)("pyperf")
pyperf.__spec__ = ModuleSpec("pyperf", None)
pyperf.VERSION, pyperf.__version__ = (2, 9, 0), "2.9.0"
pyperf.perf_counter = time.perf_counter
pyperf.python_implementation = lambda: sys.implementation.name.lower()
pyperf.python_has_jit = lambda: sys.implementation.name in ("pypy", "graalpy")
pyperf.Runner = None
"""

# pyperf's own options. Scripts may read them, and they have no say in the timing.
FLAGS = (
    "--rigorous --fast --debug-single-value -v,--verbose -q,--quiet --worker --calibrate-loops "
    "--recalibrate-loops --calibrate-warmups --recalibrate-warmups -d,--dump -m,--metadata "
    "-g,--hist -t,--stats --copy-env --tracemalloc --track-memory"
)
COUNTS = "-p,--processes -n,--values -w,--warmups -l,--loops --pipe --timeout --worker-task"
TEXTS = (
    "-o,--output --append --affinity --inherit-environ --python --compare-to --python-names "
    "--profile --hook"
)

# How long a call of a time function should time, and what is near enough.
CALL_SECONDS = 0.05
ENOUGH_SECONDS = 0.035
# More loops are no use once they add this much to a call, on the clock or off it.
LONGEST_CALL_SECONDS = 1.0
MOST_LOOPS = 2**32


class Skipped(Exception):
    pass


class TimeFunction:
    """The loop of a function that is given a number of loops and returns its own time.

    Each call may set up anew, before its clock starts or after, and expects enough loops to make
    that negligible. So an iteration here is one long call, and counts as the mean of its loops.
    """

    def __init__(self, function: "Callable[[int], float]") -> None:
        self.function = function
        self.loops = 1
        self.is_calibrated = False
        self.shortest_span = 0.0

    def __call__(self, count: int, start: "Clock", stop: "Clock") -> float:
        return sum(self.iterate(start, stop) for _ in range(count))

    def iterate(self, start: "Clock", stop: "Clock") -> float:
        while True:
            loops, is_first = self.loops, not self.shortest_span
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

    return function_loop(lambda: check_call(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL))


def lines_of(code: "str | Sequence[str]") -> str:
    parts = [code] if isinstance(code, str) else code
    return "\n".join(part.rstrip() for part in parts if part.strip())


def statement_loop(setup: str, statement: str, teardown: str, names: "dict[str, Any]") -> "Loop":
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
    sys.path.insert(0, os.curdir)

    def time_function(loops: int) -> float:
        fresh = dict(names)
        exec(code, fresh)
        return float(fresh["timed"](itertools.repeat(None, loops), time.perf_counter))

    return TimeFunction(time_function)


def bound(function: "Any", arguments: "tuple[Any, ...]") -> "Any":
    return __import__("functools").partial(function, *arguments) if arguments else function


def call_of(function: object, arguments: str) -> str:
    return f"{getattr(function, '__name__', type(function).__name__)}({arguments})"


class Runner:
    listener: "Listener"

    def __init__(
        self,
        values: "int | None" = None,
        processes: "int | None" = None,
        loops: int = 0,
        min_time: float = 0.1,
        metadata: "dict[str, Any] | None" = None,
        show_name: bool = True,
        program_args: object = None,
        add_cmdline_args: object = None,
        _argparser: "Any" = None,
        warmups: int = 1,
        **newer_options: object,
    ) -> None:
        self.metadata = {} if metadata is None else metadata
        self.args: Any = None
        self._parser = _argparser
        self._has_own_options = False
        self._names: set[str] = set()
        self._defaults = {
            "values": values or 3,
            "processes": processes or 20,
            "loops": loops,
            "min_time": min_time,
            "warmups": warmups,
            "python": sys.executable,
            "worker": True,
        }

    @property
    def argparser(self) -> "Any":
        if not self._has_own_options:
            self._has_own_options = True
            self._parser = parser = self._parser or __import__("argparse").ArgumentParser()
            for names in FLAGS.split():
                parser.add_argument(*names.split(","), action="store_true")
            for names in COUNTS.split():
                parser.add_argument(*names.split(","), type=int)
            for names in TEXTS.split():
                parser.add_argument(*names.split(","))
            parser.add_argument("--min-time", type=float)
            parser.add_argument("--no-locale", dest="locale", action="store_false")
            parser.set_defaults(**self._defaults)
            # So that the complaint is reported, and not only the exit status.
            parser.error = lambda message: sys.exit(f"{sys.argv[0]}: {message}")
        return self._parser

    def parse_args(self, args: "Sequence[str] | None" = None) -> "Any":
        if self.args is None or args is not None:
            self.args = self.argparser.parse_args(args)
        return self.args

    def _offer(
        self, name: str, shown: str, make: "Callable[[], Loop]", inner_loops: "int | None"
    ) -> None:
        self.parse_args()
        name = name.strip()
        if not name or name in self._names:
            raise ValueError(f"each benchmark needs a name of its own, and {name!r} is none")
        self._names.add(name)

        def make_divided() -> "Loop":
            loop, share = make(), 1 / (inner_loops or 1)
            return lambda count, start, stop: loop(count, start, stop) * share

        Runner.listener(name, shown, make_divided)

    def bench_func(
        self,
        name: str,
        func: "Any",
        *args: object,
        inner_loops: "int | None" = None,
        metadata: object = None,
    ) -> None:
        shown = call_of(func, "..." if args else "")
        self._offer(name, shown, lambda: function_loop(bound(func, args)), inner_loops)

    def bench_time_func(
        self,
        name: str,
        time_func: "Any",
        *args: object,
        inner_loops: "int | None" = None,
        metadata: object = None,
    ) -> None:
        shown = call_of(time_func, "loops, ..." if args else "loops")
        loop = TimeFunction(lambda loops: time_func(loops, *args))
        self._offer(name, shown, lambda: loop, inner_loops)

    def bench_async_func(
        self,
        name: str,
        func: "Any",
        *args: object,
        inner_loops: "int | None" = None,
        metadata: object = None,
        loop_factory: "Any" = None,
    ) -> None:
        shown = "await " + call_of(func, "..." if args else "")
        self._offer(
            name, shown, lambda: coroutine_loop(bound(func, args), loop_factory), inner_loops
        )

    def bench_command(self, name: str, command: "Sequence[str]") -> None:
        shown = " ".join("python" if word == sys.executable else str(word) for word in command)
        self._offer(name, shown, lambda: command_loop(command), None)

    def timeit(
        self,
        name: str,
        stmt: "str | Sequence[str] | None" = None,
        setup: "str | Sequence[str]" = "pass",
        teardown: "str | Sequence[str]" = "pass",
        inner_loops: "int | None" = None,
        duplicate: "int | None" = None,
        metadata: object = None,
        globals: "dict[str, Any] | None" = None,
    ) -> None:
        statement = lines_of(name if stmt is None else stmt)
        if not statement:
            raise ValueError("timeit needs a statement")
        copies = max(duplicate or 1, 1)
        parts = lines_of(setup), "\n".join([statement] * copies), lines_of(teardown)
        self._offer(
            name,
            statement,
            lambda: statement_loop(*parts, globals or {}),
            (inner_loops or 1) * copies,
        )


class ModuleInChild:
    """Unpickling it provides `pyperf`, in time for a spawned child's import of the script."""

    def __reduce__(self) -> "tuple[Any, ...]":
        return exec, (MODULE, {})


def provide_for_children() -> None:
    from multiprocessing import spawn

    prepare = spawn.get_preparation_data
    spawn.get_preparation_data = lambda name: {**prepare(name), "pyperf": ModuleInChild()}


def run_script(path: str, arguments: "list[str]", listener: "Listener") -> None:
    """As `python SCRIPT ARGUMENTS` would."""
    with open(path, "rb") as file:
        source = file.read()
    exec(MODULE, {})
    vars(sys.modules["pyperf"])["Runner"] = Runner
    Runner.listener = listener
    if b"multiprocessing" in source or b"ProcessPoolExecutor" in source:
        provide_for_children()
    script = ModuleType("__main__")
    vars(script).update(__file__=path, __builtins__=__import__("builtins"))
    # It holds the code that called this.
    sys.modules["pyassay_main"] = sys.modules.get("__main__", script)
    sys.modules["__main__"] = script
    sys.argv = [path, *arguments]
    sys.path.insert(0, os.path.dirname(path))
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(script))
    except SystemExit as ending:
        if ending.code:
            raise


def run(arguments: "list[str]", serve: "Callable[[Loop], None]") -> None:
    path, wanted, *script_arguments = arguments
    served: list[str] = []

    def skipping(action: "Callable[..., Any]") -> "Callable[..., Any]":
        def attempt(*given: object) -> "Any":
            try:
                return action(*given)
            except ModuleNotFoundError as error:
                raise Skipped(f"needs the module '{error.name}'") from None

        return attempt

    def listen(name: str, shown: str, make: "Callable[[], Loop]") -> None:
        if name == wanted and not served:
            loop = skipping(make())
            served.append(name)
            serve(loop)

    try:
        skipping(run_script)(path, script_arguments, listen)
    except (Exception, SystemExit):
        # What the script does after this benchmark was judged when it was loaded.
        if not served:
            raise


def benchmarks_in(path: str, arguments: "list[str]") -> "Iterator[dict[str, Any]]":
    found: list[dict[str, Any]] = []

    def listen(name: str, shown: str, make: object) -> None:
        words = [path, name, *arguments]
        found.append({"benchmark": name, "statement": shown, "arguments": words, "averages": True})

    try:
        run_script(path, arguments, listen)
    except AttributeError as error:
        # The script looks at a result, and here there is none.
        if not found or "'NoneType' object" not in str(error):
            raise
    finally:
        yield from found


def settings_in(path: str) -> "dict[str, Any]":
    """The texts and lists of a [tool.pyperformance] table. Older engines have no tomllib."""
    import ast
    import re

    with open(path, encoding="utf-8-sig") as file:
        table = re.search(r"(?ms)^\s*\[tool\.pyperformance\](.*?)(?=^\[|\Z)", file.read())
    text = r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'"""
    setting = rf"(?m)^\s*(name|extra_opts)\s*=\s*({text}|\[(?:{text}|#.*\n|[\s,])*\])"
    pairs = re.findall(setting, table.group(1)) if table else []
    return {key: ast.literal_eval(value) for key, value in pairs}


def ways_to_run(path: str, arguments: "list[str]") -> "dict[tuple[str, ...], str]":
    """Each list of arguments, with a name for it. pyperformance keeps them beside the script."""
    folder, file = os.path.split(path)
    if file != "run_benchmark.py":
        return {tuple(arguments): file[: -len(".py")]}
    usual_name = os.path.basename(folder).replace("bm_", "", 1)
    others = [at for at in os.listdir(folder) if at.startswith("bm_") and at.endswith(".toml")]
    ways: dict[tuple[str, ...], str] = {}
    for file in [] if arguments else ["pyproject.toml", *sorted(others)]:
        if os.path.isfile(os.path.join(folder, file)):
            settings = settings_in(os.path.join(folder, file))
            name = file[len("bm_") : -len(".toml")] if file in others else usual_name
            ways.setdefault(tuple(settings.get("extra_opts", ())), settings.get("name", name))
    return ways or {tuple(arguments): usual_name}


def discover(path: str, arguments: "list[str]") -> "Iterator[dict[str, Any]]":
    names = set()
    for words, way in ways_to_run(path, arguments).items():
        for each in found_apart(way, benchmarks_in, path, list(words)):
            if "arguments" in each:
                if each["benchmark"] in names:
                    each["benchmark"] += f" ({way})"
                names.add(each["benchmark"])
            elif each["benchmark"] in names:
                each["benchmark"] += " (the rest of the script)"
            yield each
