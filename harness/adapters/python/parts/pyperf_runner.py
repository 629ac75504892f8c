"""A `pyperf` module of our own, whose runner only tells a listener of each benchmark."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from pyperf_loops import (
        Loop,
        TimeFunction,
        command_loop,
        coroutine_loop,
        function_loop,
        lines_of,
        timing_statement,
    )

# All of `pyperf` but the runner. It is text because the children of multiprocessing need it too.
# The classes of results are there for annotations and imports.
MODULE = """
import sys, time
from importlib.machinery import ModuleSpec
for name in ("pyperf", "pyperf._runner", "pyperf._utils"):
    module = sys.modules[name] = type(sys)(name)
    module.__spec__ = ModuleSpec(name, None)
    module.python_implementation = lambda: sys.implementation.name.lower()
    module.python_has_jit = lambda: sys.implementation.name in ("pypy", "graalpy", "pyassay-jit")
pyperf = sys.modules["pyperf"]
pyperf._runner, pyperf._utils = sys.modules["pyperf._runner"], sys.modules["pyperf._utils"]
pyperf._utils.MS_WINDOWS = pyperf._utils.MAC_OS = pyperf._utils.BSD = False
pyperf.VERSION, pyperf.__version__ = (2, 9, 0), "2.9.0"
pyperf.perf_counter = time.perf_counter
pyperf.Runner = pyperf._runner.Runner = None
for name in ("Run", "Benchmark", "BenchmarkSuite"):
    setattr(pyperf, name, type(name, (), {}))
"""

# pyperf's own options. Scripts may read them, and only --loops has a say in the timing.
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


def unset_options() -> "dict[str, Any]":
    def attributes(options: str) -> "list[str]":
        return [each.rpartition("--")[2].replace("-", "_") for each in options.split()]

    flags = dict.fromkeys(attributes(FLAGS), False)
    return {**flags, **dict.fromkeys(attributes(COUNTS + " " + TEXTS)), "locale": True}


def bound(function: "Any", arguments: "tuple[Any, ...]") -> "Any":
    return __import__("functools").partial(function, *arguments) if arguments else function


def call_of(function: object, arguments: str) -> str:
    return f"{getattr(function, '__name__', type(function).__name__)}({arguments})"


class Offer:
    """A benchmark that a script has given to its runner."""

    def __init__(
        self, runner: "Runner", name: str, shown: str, make: "Callable[[], Loop]", inner_loops: int
    ) -> None:
        self.runner = runner
        self.name = name
        self.shown = shown
        self.make_loop = make
        self.inner_loops = inner_loops


class Runner:
    listener: "Callable[[Offer], None]"
    # What the script finds in `args.worker` if its command line does not say.
    is_worker = True

    def __init__(
        self,
        values: "int | None" = None,
        processes: "int | None" = None,
        loops: int = 0,
        min_time: float = 0.1,
        metadata: "dict[str, Any] | None" = None,
        show_name: bool = True,
        program_args: object = None,
        add_cmdline_args: "Any" = None,
        _argparser: "Any" = None,
        warmups: int = 1,
        **newer_options: object,
    ) -> None:
        self.metadata = {} if metadata is None else metadata
        self.args: Any = None
        self._parser = _argparser
        self._add_arguments = add_cmdline_args
        self._has_own_options = False
        self._names: set[str] = set()
        self._defaults = {
            "values": values or 3,
            "processes": processes or 20,
            "loops": loops,
            "min_time": min_time,
            "warmups": warmups,
            "python": sys.executable,
            "worker": Runner.is_worker,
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
        # Importing argparse would take a third of the process's start.
        if self.args is None and self._parser is None and not sys.argv[1:]:
            self.args = type(sys.implementation)(**{**unset_options(), **self._defaults})
        self.parse_args()
        name = name.strip()
        if not name or name in self._names:
            raise ValueError(f"each benchmark needs a name of its own, and {name!r} is none")
        self._names.add(name)
        Runner.listener(Offer(self, name, shown, make, inner_loops or 1))

    def _time_function(self, function: "Callable[[int], float]") -> "Loop":
        return TimeFunction(function, self.args.loops)

    def _worker_arguments(self) -> "list[str]":
        """The script says what its workers are to know, or else they get all its arguments."""
        words = ["--worker", "--loops", str(self.args.loops)]
        if not self._add_arguments:
            return words + sys.argv[1:]
        self._add_arguments(words, self.args)
        return [str(word) for word in words]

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
        self._offer(
            name,
            shown,
            lambda: self._time_function(lambda loops: time_func(loops, *args)),
            inner_loops,
        )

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
            lambda: self._time_function(timing_statement(*parts, globals or {})),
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


def provide_pyperf(listener: "Callable[[Offer], None]", is_worker: bool) -> None:
    exec(MODULE, {})
    for name in ("pyperf", "pyperf._runner"):
        vars(sys.modules[name])["Runner"] = Runner
    Runner.listener, Runner.is_worker = listener, is_worker
