"""Runs tests written for pytest-benchmark under the engine's pytest, in place of that plugin."""

import contextlib
import functools
import gc
import importlib
import importlib.util
import inspect
import os
import pathlib
import re
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from adapter_basics import SHARED_FOLDER, Failed, Skipped, engine_folder, label_of, write_whole
    from pytest_benchmark_fixture import (
        BenchmarkFixture,
        Call,
        Clock,
        Rounds,
        options_of,
        provide_modules,
    )

    Act = Callable[[BenchmarkFixture, Call], Any]
    Serve = Callable[[Callable[[int, Clock, Clock], int], int], None]

# A project's settings may hold any of the plugin's options. pyassay's own take their place.
FLAGS = "autosave disable disable-gc enable only quiet save-data skip verbose"
VALUED = """calibration-precision columns compare confidence cprofile cprofile-dump cprofile-loops
    cprofile-top csv group-by histogram json max-time min-rounds min-time name netrc precision save
    sort storage time-unit timer warmup warmup-iterations"""
# Finding out whether rounds can be repeated takes as long as the rounds themselves.
LONGEST_TRIAL_SECONDS = 1
# A timed process runs its loop for about this long at most.
LOOP_SECONDS = 0.6


class Session:
    """One run of pytest, with this as a plugin. `work` is given the tests that are benchmarks."""

    # Under this name it keeps the real plugin from loading, and a project finds it present.
    __name__ = "benchmark"

    def __init__(self, folder: str, work: "Callable[[Session, list[Any]], None]") -> None:
        self.folder = folder
        self.work = work
        self.act: Act
        self.reports: list[Any] = []
        self.uncollected: list[Any] = []
        self.missing: dict[str, str] = {}
        self.error: BaseException | None = None
        self.has_worked = False

    def main(self, path: str, options: "list[str]") -> None:
        if not importlib.util.find_spec("pytest"):
            raise Skipped("this engine has no pytest")
        self.pytest: Any = importlib.import_module("pytest")
        provide_modules()
        own = ["--capture=no", "--maxfail=0", "--tb=short", "--color=no", "-qq"]
        own += ["-p", "no:codspeed", "-p", "no:pytest_benchmark.plugin", "-o", "required_plugins="]
        own += ["--basetemp", os.path.join(self.folder, str(os.getpid()))]
        os.makedirs(self.folder, exist_ok=True)
        status = self.pytest.main([*own, *options, path], [self, self.marked_parts()])
        if self.error:
            raise self.error
        if not self.has_worked:
            raise Failed(f"pytest ended with status {int(status)}")

    def marked_parts(self) -> object:
        """The fixtures, and the hooks that need pytest's decorators."""
        session, pytest = self, self.pytest

        class Parts:
            @pytest.fixture  # type: ignore[untyped-decorator]
            def benchmark(self, request: "Any") -> "Iterator[BenchmarkFixture]":
                patches = importlib.import_module("_pytest.monkeypatch").MonkeyPatch()
                yield BenchmarkFixture(request.node, patches, session.act)
                patches.undo()

            @pytest.fixture  # type: ignore[untyped-decorator]
            def codspeed_benchmark(self, benchmark: "Any") -> "Any":
                return benchmark

            @pytest.fixture  # type: ignore[untyped-decorator]
            def benchmark_weave(self, benchmark: "Any") -> "Any":
                return benchmark.weave

            @pytest.hookimpl(hookwrapper=True)  # type: ignore[untyped-decorator]
            def pytest_cmdline_parse(self) -> "Any":
                outcome = yield
                if outcome.excinfo:
                    session.error = start_up_failure(outcome.excinfo[1])

            @pytest.hookimpl(optionalhook=True, tryfirst=True)  # type: ignore[untyped-decorator]
            def pytest_timeout_set_timer(self) -> bool:
                """A test also waits while others are timed, so its own limit does not apply."""
                return True

        return Parts()

    def pytest_addoption(self, parser: "Any") -> None:
        for name in FLAGS.split():
            parser.addoption("--benchmark-" + name, action="store_true")
        for name in VALUED.split():
            parser.addoption("--benchmark-" + name, nargs="?")
        parser.addoption("--benchmark-compare-fail", nargs="+")
        parser.addoption("--codspeed", action="store_true")

    def pytest_plugin_registered(self, manager: "Any") -> None:
        """A conftest.py may have hooks for the plugin's reports, which are never called."""
        for name, hook in vars(manager.hook).items():
            if name.startswith("pytest_benchmark_"):
                for implementation in hook.get_hookimpls():
                    implementation.optionalhook = True

    def pytest_load_initial_conftests(self, early_config: "Any", args: "list[str]") -> None:
        if early_config.pluginmanager.hasplugin("xdist"):
            args.append("-n0")
        if early_config.pluginmanager.hasplugin("pytest_cov"):
            early_config.known_args_namespace.no_cov = True
            args.append("--no-cov")

    def pytest_cmdline_main(self, config: "Any") -> None:
        """Undoes the settings that keep benchmarks out of a project's ordinary test runs."""
        option = config.option
        option.benchmark_skip = option.benchmark_disable = False
        option.benchmark_only = option.benchmark_enable = True
        always = "(benchmark or not benchmark)"
        option.markexpr = re.sub(r"\bnot\s+benchmark\b", always, option.markexpr)
        # The reports of the project's last test run stay as they are.
        option.xmlpath = option.htmlpath = None
        option.usepdb = False

    def pytest_configure(self, config: "Any") -> None:
        config.addinivalue_line("markers", "benchmark: the settings of a benchmark")

    def pytest_sessionstart(self, session: "Any") -> None:
        if hasattr(session.config, "cache"):
            session.config.cache._cachedir = pathlib.Path(self.folder, "cache")

    def pytest_collectreport(self, report: "Any") -> None:
        if not report.passed:
            self.uncollected.append(report)

    def pytest_exception_interact(self, node: "Any", call: "Any") -> None:
        error = call.excinfo.value
        for cause in (error, error.__cause__):
            if isinstance(cause, ModuleNotFoundError):
                self.missing[node.nodeid] = str(cause)

    def pytest_runtest_logreport(self, report: "Any") -> None:
        self.reports.append(report)

    def pytest_runtestloop(self, session: "Any") -> bool:
        items = [each for each in session.items if "benchmark" in getattr(each, "fixturenames", ())]
        self.has_worked = True
        try:
            self.work(self, items)
        except Exception as error:
            self.error = error
        return True

    def problem_in(self, report: "Any") -> Exception:
        if report.nodeid in self.missing:
            return Skipped(self.missing[report.nodeid])
        if hasattr(report, "wasxfail"):
            return Skipped("it is expected to fail: " + (report.wasxfail or "xfail"))
        if report.skipped:
            return Skipped(re.sub("^Skipped: ", "", str(report.longrepr[2])))
        return Failed(f"{report.nodeid} failed at {report.when}\n{report.longreprtext}")

    def execute(self, item: "Any", act: "Act") -> None:
        """Runs the test with new fixtures, but for those of a wider scope. Raises its failure."""
        self.act = act
        self.reports = []
        self.missing.clear()
        item.ihook.pytest_runtest_protocol(item=item, nextitem=item.parent)
        if "_instance" in vars(item):
            del item._instance
            item._obj = None
        for report in self.reports:
            if report.failed or report.skipped:
                raise self.problem_in(report)


def start_up_failure(error: BaseException) -> Exception:
    if isinstance(error.__cause__, ModuleNotFoundError):
        return Skipped(str(error.__cause__))
    return Failed(f"pytest could not start: {error}")


class Benchmark:
    """Times one test.

    The loop normally runs inside the test's call of the fixture. But `pedantic` promises an exact
    number of calls, and a test may depend on that. So the first process runs such a test as it is
    written, which checks its assertions, and finds out whether its rounds can go on. If they
    cannot, the loop runs the whole test over and over, and counts only the rounds.
    """

    def __init__(self, session: Session, item: "Any", serve: "Serve") -> None:
        self.session = session
        self.item = item
        self.serve = serve
        self.finding = pathlib.Path(
            engine_folder(session.folder, str(item.fspath), item.name), "is"
        )
        self.has_served = False
        self.rounds: Rounds | None = None
        self.trial_seconds = 0.0

    def run(self) -> None:
        if not self.finding.exists():
            self.session.execute(self.item, self.time_or_try)
            if self.has_served:
                return
            write_whole(str(self.finding), b"%d" % self.limited_calls())
        calls = int(self.finding.read_bytes())
        if calls:
            return self.time(functools.partial(self.whole_tests, calls), calls)
        try:
            self.session.execute(self.item, self.time_inside)
        except Failed:
            # Its assertions held for the rounds that it asked for.
            if not self.has_served:
                raise

    def time(self, loop: "Callable[[int, Clock, Clock], int]", calls: int = 1) -> None:
        was_enabled = gc.isenabled()
        everywhere = self.item.config.option.benchmark_disable_gc
        if options_of(self.item).get("disable_gc", everywhere):
            gc.disable()
        self.serve(loop, calls)
        self.has_served = True
        if was_enabled:
            gc.enable()

    def time_inside(self, _: "BenchmarkFixture", call: "Call") -> "Any":
        self.time(call.loop)
        return call.result()

    def time_or_try(self, fixture: "BenchmarkFixture", call: "Call") -> "Any":
        if not isinstance(call, Rounds):
            return self.time_inside(fixture, call)
        self.rounds = call
        began = time.perf_counter()
        value = call.as_written(time.perf_counter_ns, time.perf_counter_ns)[1]
        self.trial_seconds = time.perf_counter() - began
        return value

    def limited_calls(self) -> int:
        """The calls that one run of the test times, or 0 if its rounds can go on."""
        rounds, self.rounds = self.rounds, None
        if rounds is None:
            raise Skipped("the test does not call the benchmark fixture")
        is_repeatable = not rounds.is_single_call() and (
            self.trial_seconds > LONGEST_TRIAL_SECONDS or self.can_go_on()
        )
        return 0 if is_repeatable else rounds.rounds * rounds.iterations

    def can_go_on(self) -> bool:
        went_on = []

        def go_on(_: "BenchmarkFixture", call: "Any") -> "Any":
            end = time.perf_counter() + LOOP_SECONDS
            count = 2 * (call.rounds + 1) * call.iterations
            while True:
                ticks = call.time(count, time.perf_counter_ns, time.perf_counter_ns)
                if time.perf_counter() > end:
                    break
                count *= 2 if ticks < 1e6 else 1
            went_on.append(call.result())
            return went_on[0]

        with contextlib.suppress(Failed):
            self.session.execute(self.item, go_on)
        return bool(went_on)

    def whole_tests(self, calls: int, count: int, start: "Clock", stop: "Clock") -> int:
        """The ticks of `count` runs of the test, if each makes that many calls."""
        ticks = made = 0

        def time_rounds(_: "BenchmarkFixture", call: "Any") -> "Any":
            nonlocal ticks, made
            more, value = call.as_written(start, stop)
            ticks += more
            made += call.rounds * call.iterations
            return value

        for _ in range(count):
            before = made
            self.session.execute(self.item, time_rounds)
            if made == before:
                raise Failed("the test did not call the benchmark fixture when it ran again")
        return ticks * count * calls // max(made, 1)


def name_in_file(item: "Any") -> str:
    return str(item.nodeid.partition("::")[2])


def run(arguments: "list[str]", serve: "Serve") -> None:
    folder, path, name, *options = arguments

    def work(session: Session, items: "list[Any]") -> None:
        for item in items:
            if name_in_file(item) == name:
                return Benchmark(session, item, serve).run()
        for report in session.uncollected:
            raise session.problem_in(report)
        raise Failed(f"pytest does not find {name} in this process; are its parameters random?")

    Session(folder, work).main(path, options)


def group_of(session: Session, item: "Any") -> "Any":
    """A test may also name its group as it runs. Then it is run as far as its benchmark."""
    groups = [options_of(item).get("group")]
    fixtures = [each[-1].func for each in item._fixtureinfo.name2fixturedefs.values()]
    codes = [getattr(inspect.unwrap(each), "__code__", None) for each in [item.obj, *fixtures]]

    def note(fixture: "BenchmarkFixture", _: "Call") -> None:
        groups.append(fixture.group)
        session.pytest.skip()

    if any("group" in code.co_names for code in codes if code):
        with contextlib.suppress(Failed, Skipped):
            session.execute(item, note)
    return groups[-1]


def parameters_of(items: "list[Any]") -> "list[dict[str, str]]":
    """For the cases of one function: their values, or their ids where values tell them no apart."""
    if not all(hasattr(item, "callspec") for item in items):
        return [{} for _ in items]
    cases = [item.callspec.params for item in items]
    labels = [{name: label_of(value) for name, value in case.items()} for case in cases]
    are_distinct = len({tuple(each.items()) for each in labels}) == len(labels)
    if are_distinct and all(all(each.values()) for each in labels):
        return labels
    return [{"case": item.callspec.id} for item in items]


def describe(session: Session, items: "list[Any]") -> "list[dict[str, Any]]":
    functions: dict[str, list[Any]] = {}
    for item in items:
        functions.setdefault(name_in_file(item).partition("[")[0], []).append(item)
    return [
        {
            "benchmark": function,
            "variant": function,
            "params": params,
            "group": str(group_of(session, item) or ""),
            "statement": name_in_file(item),
        }
        for function, cases in functions.items()
        for item, params in zip(cases, parameters_of(cases))
    ]


def discover(path: str, arguments: "list[str]") -> "list[dict[str, Any]]":
    found: list[dict[str, Any]] = []

    def work(session: Session, items: "list[Any]") -> None:
        for report in session.uncollected:
            raise session.problem_in(report)
        found.extend(describe(session, items))

    Session(SHARED_FOLDER, work).main(path, arguments)
    for each in found:
        each["arguments"] = [SHARED_FOLDER, path, each["statement"], *arguments]
    return found
