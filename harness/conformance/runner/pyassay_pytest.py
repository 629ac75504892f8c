"""Runs a file through the engine's pytest, as a plugin that reports each test."""

import os
import pathlib
import sys
import unittest

from pyassay_importing import Place
from pyassay_records import Progress, describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Generator

pytest: "Any" = __import__("pytest")
NO_TESTS = 5


def hook(**options: bool) -> "Callable[[Any], Any]":
    return pytest.hookimpl(**options)  # type: ignore[no-any-return]


def is_unit_test(item: "Any") -> bool:
    return issubclass(getattr(item, "cls", None) or object, unittest.TestCase)


def name_of(item: "Any") -> str:
    """The name that the test has on an engine without pytest."""
    if is_unit_test(item):
        home = item.cls.__module__
        prefix = "" if home == item.module.__name__ else home + "."
        return f"{prefix}{item.cls.__qualname__}.{item.name}"
    chain = item.listchain()
    while any(isinstance(node, pytest.File) for node in chain):
        del chain[0]
    return ".".join(node.name for node in chain if node.name != "()")


def reason_of(report: "Any") -> str:
    reason = str(report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longrepr)
    return reason[len("Skipped: ") :] if reason.startswith("Skipped: ") else reason


class Plugin:
    def __init__(
        self, place: Place, progress: Progress, is_script: "Callable[[list[str]], bool]"
    ) -> None:
        self.place = place
        self.progress = progress
        self.is_script = is_script
        self.working_folder = os.getcwd()
        # Relative, since pytest refuses a path with brackets in it.
        start = place.origin if os.path.isdir(place.origin) else self.working_folder
        self.argument = "./" + os.path.relpath(place.path, start)
        self.names: dict[int, str] = {}
        self.reports: list[Any] = []
        self.has_deselected = False
        self.has_listed = False
        self.has_failed = False
        self.has_erred = False

    @hook(tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: "Any", args: "list[str]") -> None:
        os.chdir(self.working_folder)
        # The harness spreads the work, and one file's coverage is no verdict.
        for plugin, option in (("xdist", "-n0"), ("pytest_cov", "--no-cov")):
            if early_config.pluginmanager.hasplugin(plugin):
                args.append(option)

    @hook(trylast=True)
    def pytest_configure(self, config: "Any") -> None:
        # The option for this is an error in a project that switches the cache off.
        if hasattr(config, "cache"):
            config.cache._cachedir = pathlib.Path(__file__).with_name("cache")

    @hook(tryfirst=True)
    def pytest_collection(self, session: "Any") -> None:
        """pytest ignores nothing that is named on its command line, as this file is."""
        self.progress.channel.emit("hello")
        # The project's `addopts` may name more, and those files have their own runs.
        session.config.args[:] = [self.argument]
        if not self.place.was_found or not hasattr(pytest, "version_tuple"):
            return
        file = type(session.path)(self.place.path)
        for path in [file, *file.parents]:
            if session.path not in path.parents:
                break
            arguments = {"collection_path": path, "config": session.config}
            if pytest.version_tuple < (9,):
                arguments["path"] = __import__("py").path.local(path)
            if session.gethookproxy(path).pytest_ignore_collect(**arguments):
                self.progress.channel.conclude("skipped", "the project tells pytest to ignore it")

    def pytest_collectreport(self, report: "Any") -> None:
        if report.failed:
            self.progress.channel.conclude("failed", "collecting it failed\n" + report.longreprtext)
        if report.skipped:
            self.progress.channel.conclude("skipped", reason_of(report))

    def pytest_deselected(self, items: "list[Any]") -> None:
        self.has_deselected = True

    def pytest_collection_finish(self, session: "Any") -> None:
        items = session.items
        module = next((item.module for item in items if hasattr(item, "module")), None)
        # pytest would leave out what load_tests adds.
        is_for_unittest = hasattr(module, "load_tests") and "pytest" not in vars(module)
        if is_for_unittest or not (items or self.has_deselected):
            self.progress.channel.conclude("again", "direct")
        if items and not any(map(is_unit_test, items)):
            if self.is_script([item.name for item in items]):
                self.progress.channel.conclude("none")
        for item in items:
            name = self.progress.announce(name_of(item))
            if name is not None:
                self.names[id(item)] = name
        items[:] = [item for item in items if id(item) in self.names]
        self.has_listed = True
        self.progress.finish_listing()

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: "Any") -> "Generator[None, Any, None]":
        name = self.names.get(id(item)) or self.progress.unique(name_of(item))
        self.reports = []
        self.has_erred = False
        self.progress.start(name)
        leaked = (yield).excinfo
        status, message = self.outcome()
        if leaked:
            status, message = "error", f"{leaked[0].__name__} left the test\n{describe(leaked[1])}"
        self.has_failed |= status in ("fail", "error")
        self.progress.report(name, status, message)

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: "Any") -> "Generator[None, Any, None]":
        made = yield
        if not made.excinfo and made.get_result().failed and call.excinfo:
            wrong_answers = (AssertionError, pytest.fail.Exception)
            self.has_erred |= not isinstance(call.excinfo.value, wrong_answers)

    def pytest_runtest_logreport(self, report: "Any") -> None:
        self.reports.append(report)

    def outcome(self) -> "tuple[str, str]":
        problems = [
            ("" if report.when == "call" else f"at {report.when}:\n") + report.longreprtext
            for report in self.reports
            if report.failed
        ]
        if problems:
            return "error" if self.has_erred else "fail", "\n".join(problems)
        # Those of subtests have a context.
        own = [report for report in self.reports if not hasattr(report, "context")]
        for report in own:
            expectation = getattr(report, "wasxfail", None)
            if report.skipped and expectation is None:
                return "skip", reason_of(report)
            if report.skipped:
                return ("pass", "") if report.when == "call" else ("skip", f"xfail: {expectation}")
        if any(report.when == "call" and report.passed for report in own):
            return "pass", ""
        return "fail", "pytest did not call it"


def run(place: Place, progress: Progress, is_script: "Callable[[list[str]], bool]") -> None:
    progress.channel.emit("hello")
    plugin = Plugin(place, progress, is_script)
    # As under `python -m pytest`, which finds its configuration from the current folder.
    sys.path[:0] = [folder for folder in place.search_path() if folder == place.origin]
    if os.path.isdir(place.origin):
        os.chdir(place.origin)
    options = ["--capture=no", "--maxfail=0", "--tb=short", "--color=no", "-q"]
    status = pytest.main([*options, plugin.argument], [plugin])
    if not plugin.has_listed:
        progress.channel.conclude("failed", f"pytest ended with status {int(status)}")
    if status not in (0, NO_TESTS) and not plugin.has_failed:
        progress.report("pytest", "fail", f"pytest ended with status {int(status)}")
