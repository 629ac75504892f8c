"""Runs the benchmarks of an asv folder as asv would, in the engine's own environment."""

import ast
import contextlib
import importlib
import inspect
import os
import pickle
import shutil
import signal
import sys
import textwrap
import time
import traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from adapter_basics import SHARED_FOLDER, Failed, Skipped, engine_folder, write_whole
    from asv_measures import figure_of
    from asv_suite import Definition, load_package, places_in

    Clock = Callable[[], int]
    Loop = Callable[[int, Clock, Clock], int]

DEFAULT_SAMPLE_SECONDS = 0.01
USUAL_TIMEOUT_SECONDS = 60
FIGURES = {"peakmem": "peak", "mem": "size", "track": "value"}
# The program of a timeraw_ benchmark. It imports no more than asv's does.
RAW_PROGRAM = """import sys, timeit
sys.path += %r
print("\\n", timeit.timeit(%r, %r, number=%d))"""


class TimedOut(BaseException):
    """A benchmark's own `except Exception` must not swallow it."""


@contextlib.contextmanager
def time_limit(seconds: float) -> "Iterator[None]":
    """Zero leaves the limit to the harness."""

    def give_up(*_: object) -> None:
        raise TimedOut(f"it ran for longer than its timeout of {seconds:g} s")

    signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


@contextlib.contextmanager
def skipping(*kinds: "type[Exception]") -> "Iterator[None]":
    """These exceptions skip the benchmark, as do SkipNotImplemented and a missing module."""
    try:
        yield
    except Exception as error:
        names = [kind.__name__ for kind in type(error).__mro__]
        if isinstance(error, (*kinds, ModuleNotFoundError)) or "SkipNotImplemented" in names:
            raise Skipped(str(error) or f"it raised {names[0]}") from None
        raise


def report_of(error: BaseException) -> "dict[str, str]":
    if isinstance(error, Skipped):
        return {"skipped": str(error)}
    if isinstance(error, Failed):
        return {"error": str(error)}
    frames = traceback.extract_tb(error.__traceback__)
    lines = traceback.format_list([each for each in frames if each.filename[0] != "<"])
    heading = ["Traceback (most recent call last):\n"] if lines else []
    return {"error": "".join(heading + lines + traceback.format_exception_only(type(error), error))}


def apart(action: "Callable[[], None]") -> None:
    """In a process of its own where there can be one, so that it leaves no memory behind."""
    if not hasattr(os, "fork"):
        return action()
    child = os.fork()
    if not child:
        try:
            action()
        finally:
            os._exit(0)
    os.waitpid(child, 0)


class Project:
    """From the first arguments of every call: the shared folder, and those of asv_folders.hpp."""

    def __init__(self, arguments: "list[str]") -> None:
        self.arguments = arguments[:5]
        self.shared, self.root, self.home, self.repository, timeout = self.arguments
        self.timeout = float(timeout)
        os.environ.update(ASV="true", ASV_CONF_DIR=self.home)
        # asv would have installed the project. An installed copy still comes first.
        places = [self.repository, os.path.join(self.repository, "src"), os.getcwd()]
        self.search_path = [each for each in places if self.repository or os.path.isabs(each)]
        sys.path += self.search_path
        with skipping(), time_limit(self.timeout):
            self.package = load_package(self.root)

    def module(self, name: str) -> "Any":
        with skipping(), time_limit(self.timeout):
            return importlib.import_module(name)


class Case:
    """A benchmark with a value for each of its parameters."""

    def __init__(self, arguments: "list[str]") -> None:
        self.project = Project(arguments)
        module, owner, attribute, position, *labels = arguments[5:]
        self.definition = Definition(self.project.module(module), owner, attribute)
        self.timeout = float(self.definition.attribute("timeout", self.project.timeout))
        cases = self.definition.cases()
        # Values in a set change places from process to process, and random ones change labels.
        self.values = dict(cases).get(tuple(labels), cases[int(position) % len(cases)][1])
        reason = self.definition.reason_to_skip(self.values)
        if reason:
            raise Skipped(reason)
        self.setups = self.definition.hooks("setup")[::-1]
        self.teardowns = self.definition.hooks("teardown")
        self.is_set_up = False
        self.calls = self.nanoseconds = 0

    def fill_cache(self, make: "Any", path: str) -> None:
        try:
            with skipping(NotImplementedError), time_limit(getattr(make, "timeout", self.timeout)):
                content = pickle.dumps(({}, make()))
        except BaseException as error:
            content = pickle.dumps((report_of(error), None))
        write_whole(path, content)

    def use_cache(self, make: "Any") -> None:
        """The first process to need it makes it, and all work in the folder where that was done."""
        code = inspect.unwrap(make).__code__
        folder = engine_folder(self.project.shared, code.co_filename, str(code.co_firstlineno))
        os.chdir(folder)
        path = folder + ".pickle"
        if not os.path.exists(path):
            apart(lambda: self.fill_cache(make, path))
        if not os.path.exists(path):
            raise Failed("the process that ran setup_cache died")
        with open(path, "rb") as stream:
            problem, cache = pickle.load(stream)
        if "skipped" in problem:
            raise Skipped(problem["skipped"])
        if problem:
            raise Failed("setup_cache failed\n" + problem["error"])
        if cache is not None:
            self.values = (cache, *self.values)

    @contextlib.contextmanager
    def prepared(self) -> "Iterator[None]":
        make_cache = self.definition.attribute("setup_cache")
        own_folder = os.path.join(self.project.shared, str(os.getpid()))
        if make_cache:
            self.use_cache(make_cache)
        else:
            os.makedirs(own_folder, exist_ok=True)
            os.chdir(own_folder)
        try:
            self.set_up()
            yield
        finally:
            self.tear_down()
            shutil.rmtree(own_folder, ignore_errors=True)

    def set_up(self) -> None:
        with skipping(NotImplementedError), time_limit(self.timeout):
            for setup in self.setups:
                setup(*self.values)
        self.is_set_up = True
        self.calls = self.nanoseconds = 0

    def tear_down(self) -> None:
        was_set_up, self.is_set_up = self.is_set_up, False
        with time_limit(self.timeout):
            for teardown in self.teardowns if was_set_up else ():
                teardown(*self.values)

    def calls_left(self) -> int:
        """Before the setup is due again: asv repeats it for each sample, of `number` calls."""
        number = int(self.definition.attribute("number", 0))
        if number:
            return number - self.calls
        if not self.calls:
            return 1
        sample = self.definition.attribute("sample_time", DEFAULT_SAMPLE_SECONDS) * 1e9
        return -int((self.nanoseconds - sample) * self.calls // max(self.nanoseconds, 1))

    def time_calls(self, count: int, start: "Clock", stop: "Clock") -> int:
        function, values, calls = self.definition.function, self.values, range(count)
        with skipping(), time_limit(self.timeout):
            entered = time.perf_counter_ns()
            began = start()
            if values:
                for _ in calls:
                    function(*values)
            else:
                for _ in calls:
                    function()
            ticks = stop() - began
            self.nanoseconds += time.perf_counter_ns() - entered
        self.calls += count
        return ticks

    def loop(self, count: int, start: "Clock", stop: "Clock") -> int:
        if not self.setups and not self.teardowns:
            return self.time_calls(count, start, stop)
        ticks = 0
        while count:
            if self.calls_left() <= 0:
                self.tear_down()
                self.set_up()
            calls = min(count, self.calls_left())
            ticks += self.time_calls(calls, start, stop)
            count -= calls
        return ticks

    def raw_loop(self, count: int, start: "Clock", stop: "Clock") -> int:
        """Each sample is a new interpreter, which reads its own clock."""
        subprocess = importlib.import_module("subprocess")
        number = max(int(self.definition.attribute("number", 1)), 1)
        with skipping():
            given = self.definition.function(*self.values)
        statement, setup = map(raw_code, given if isinstance(given, tuple) else (given, ""))
        program = RAW_PROGRAM % (self.project.search_path, statement, setup, number)
        samples = -(-count // number)
        seconds = 0.0
        for _ in range(samples):
            with time_limit(self.timeout):
                ended = subprocess.run([sys.executable, "-c", program], capture_output=True)
            if ended.returncode:
                text = ended.stderr.decode(errors="replace")
                raise Failed(f"its process ended with status {ended.returncode}\n{text}")
            seconds += float(ended.stdout.split()[-1])
        return round(seconds * 1e9 * count / max(samples * number, 1))


def raw_code(text: str) -> str:
    """asv pastes the code into a string literal, so its backslashes are read once more."""
    quoted = textwrap.dedent(text).replace('"""', r"\"\"\"")
    return str(ast.literal_eval(f'"""{quoted}\n"""'))


def run(arguments: "list[str]", serve: "Callable[[Loop], None]") -> None:
    case = Case(arguments)
    with case.prepared():
        serve(case.raw_loop if case.definition.kind == "timeraw" else case.loop)


def measure(_: str, arguments: "list[str]") -> "list[dict[str, Any]]":
    """The figure of a benchmark that is not timed."""
    try:
        case = Case(arguments)
        with case.prepared(), skipping(), time_limit(case.timeout):
            returned = case.definition.function(*case.values)
            return [{"value": figure_of(case.definition.kind, returned)}]
    except BaseException as error:
        return [report_of(error)]


def limit_for_harness(definition: "Definition", project: Project) -> float:
    """Enough for the cache, the setup, a call and the teardown. It stops a hang in native code."""
    own = float(definition.attribute("timeout", project.timeout))
    cache = float(getattr(definition.attribute("setup_cache"), "timeout", own))
    return cache + 3 * own + USUAL_TIMEOUT_SECONDS if own or cache else 0


def describe(
    definition: "Definition", arguments: "list[str]", timeout: float
) -> "Iterator[dict[str, Any]]":
    for position, (labels, values) in enumerate(definition.cases()):
        found: dict[str, Any] = {
            "benchmark": definition.name,
            "variant": str(getattr(definition.function, "pretty_name", "") or definition.name),
            "params": dict(zip(definition.parameters, labels)),
            "statement": f"{definition.name}({', '.join(labels)})",
            "arguments": [*arguments, str(position), *labels],
            "skipped": definition.reason_to_skip(values),
        }
        if timeout:
            found["timeout"] = timeout
        if definition.kind in FIGURES:
            found["figure"] = FIGURES[definition.kind]
            found["unit"] = str(definition.attribute("unit", "unit"))
        yield found


def discover(path: str, arguments: "list[str]") -> "list[dict[str, Any]]":
    """What is wrong with one class leaves the others to run."""
    project = Project([SHARED_FOLDER, *arguments])
    inside = os.path.relpath(path[: -len(".py")], project.root).split(os.sep)
    inside = [name for name in inside if name != "__init__"]
    name = ".".join([project.package, *inside])
    module = project.module(name)
    found: list[dict[str, Any]] = []
    for owner, attribute in places_in(module):
        try:
            definition = Definition(module, owner, attribute)
            place = [*project.arguments, name, owner, attribute]
            found += describe(definition, place, limit_for_harness(definition, project))
        except Exception as error:
            shown = ".".join(filter(None, [*inside, owner, attribute]))
            found.append({"benchmark": shown, **report_of(error)})
    return found
