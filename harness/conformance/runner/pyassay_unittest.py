"""Runs a module's tests through unittest, and reports each test and each fixture."""

import sys
import unittest
import warnings

from pyassay_importing import Place
from pyassay_records import Progress, describe, status_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

MOST_PROBLEMS = 5


def class_name(case: type) -> str:
    return case.__module__ + "." + case.__qualname__


def is_suite(test: object) -> bool:
    return hasattr(test, "__iter__")


class Reporter(unittest.TestResult):
    def __init__(self, progress: Progress, module_name: str) -> None:
        super().__init__()
        self.progress = progress
        self.prefix = module_name + "."
        # The name and class of each test that has not started, in order, by its id().
        self.waiting: dict[int, tuple[str, type]] = {}
        # The id() of the test that the suite is about to call.
        self.upcoming = 0
        self.name: str | None = None
        self.depth = 0
        self.problems: list[str] = []
        self.skip_reason: str | None = None
        self.has_passed = False
        self.has_erred = False

    def name_of(self, test: "Any") -> str:
        name = str(test.id() if hasattr(test, "id") else test)
        return name[len(self.prefix) :] if name.startswith(self.prefix) else name

    def dependents(self, fixture: str) -> "list[int]":
        """The next tests, as far as they need this setUpClass or setUpModule."""
        found = []
        for key, (_, case) in self.waiting.items():
            if fixture not in (
                f"setUpClass ({class_name(case)})",
                f"setUpModule ({case.__module__})",
            ):
                break
            found.append(key)
        return found

    def start_fixture(self, fixture: str) -> None:
        names = [self.waiting[key][0] for key in self.dependents(fixture)]
        self.progress.start_fixture(fixture, names)

    def begin(self, test: "Any") -> None:
        if self.name is not None:
            return
        if id(test) in self.waiting:
            self.name = self.waiting.pop(id(test))[0]
        else:
            # Some tests, when called, run variants of themselves.
            if self.upcoming in self.waiting:
                self.progress.channel.emit("replaced", self.waiting.pop(self.upcoming)[0])
            self.name = self.progress.unique(self.name_of(test))
        self.progress.start(self.name)

    def end(self) -> None:
        if self.name is None:
            return
        if self.problems:
            status = "error" if self.has_erred else "fail"
            self.progress.report(self.name, status, "\n".join(self.problems[:MOST_PROBLEMS]))
        elif self.has_passed:
            self.progress.report(self.name, "pass")
        elif self.skip_reason is not None:
            self.progress.report(self.name, "skip", self.skip_reason)
        else:
            self.progress.report(self.name, "fail", "it ended without an outcome")
        self.name, self.problems, self.skip_reason = None, [], None
        self.has_passed = self.has_erred = False

    def note(self, test: "Any", status: str, message: str = "") -> None:
        if self.name is None and type(test).__name__ == "_ErrorHolder":
            fixture = str(test)
            names = [self.waiting.pop(key)[0] for key in self.dependents(fixture)]
            for name in names or [fixture]:
                heading = fixture + "\n" if status in ("fail", "error") else ""
                self.progress.report(name, status, heading + message)
            return
        # Python 3.12.1 does not start a test that a decorator skips.
        self.begin(test)
        if status in ("fail", "error"):
            self.has_erred |= status == "error"
            self.problems.append(message)
        elif status == "pass":
            self.has_passed = True
        elif self.skip_reason is None:
            self.skip_reason = message
        if self.depth == 0:
            self.end()

    def format(self, test: "Any", error: "Any") -> str:
        try:
            return str(self._exc_info_to_string(error, test))  # type: ignore[attr-defined]
        except BaseException:
            return describe(error[1])

    def startTest(self, test: "Any") -> None:
        self.testsRun += 1
        self.depth += 1
        self.begin(test)

    def stopTest(self, test: "Any") -> None:
        self.depth = max(self.depth - 1, 0)
        # It is also called while an exception leaves the test, and then run() has the last word.
        if self.depth == 0 and sys.exc_info()[1] is None:
            self.end()

    def addSuccess(self, test: "Any") -> None:
        self.note(test, "pass")

    def addExpectedFailure(self, test: "Any", error: "Any") -> None:
        self.note(test, "pass")

    def addUnexpectedSuccess(self, test: "Any") -> None:
        self.note(test, "fail", "it is marked expectedFailure, but passed")

    def addError(self, test: "Any", error: "Any") -> None:
        self.note(test, status_for(error[1]), self.format(test, error))

    def addFailure(self, test: "Any", error: "Any") -> None:
        self.note(test, "fail", self.format(test, error))

    def addSkip(self, test: "Any", reason: str) -> None:
        # After a skipped subtest the test goes on, but unittest will not report its success.
        is_subtest = hasattr(test, "test_case")
        self.has_passed = False
        self.note(test, "pass" if is_subtest else "skip", str(reason))

    def addSubTest(self, test: "Any", subtest: "Any", error: "Any") -> None:
        if error is None:
            self.note(test, "pass")
            return
        self.note(test, status_for(error[1]), "a subtest failed")
        self.problems[-1] = f"{subtest}\n{self.format(test, error)}"


class Suite(unittest.TestSuite):
    """Says when each fixture starts, so that it has its own time and its crash has a name."""

    upcoming_module = ""

    def _tearDownPreviousClass(self, test: "Any", result: "Any") -> None:
        previous = result._previousTestClass
        if previous not in (None, test.__class__):
            result.start_fixture(f"tearDownClass ({class_name(previous)})")
        super()._tearDownPreviousClass(test, result)  # type: ignore[misc]

    def _handleModuleFixture(self, test: "Any", result: "Any") -> None:
        self.upcoming_module = test.__class__.__module__
        super()._handleModuleFixture(test, result)  # type: ignore[misc]
        self.upcoming_module = ""

    def _handleModuleTearDown(self, result: "Any") -> None:
        if result._previousTestClass is not None:
            result.start_fixture(f"tearDownModule ({result._previousTestClass.__module__})")
        super()._handleModuleTearDown(result)  # type: ignore[misc]
        if self.upcoming_module:
            result.start_fixture(f"setUpModule ({self.upcoming_module})")

    def _handleClassSetUp(self, test: "Any", result: "Any") -> None:
        result.upcoming = id(test)
        if result._previousTestClass is not test.__class__:
            result.start_fixture(f"setUpClass ({class_name(test.__class__)})")
        super()._handleClassSetUp(test, result)  # type: ignore[misc]


class Loader(unittest.TestLoader):
    """For a package in a folder that is being checked, whose files have their own results."""

    def discover(self, *arguments: "Any", **options: "Any") -> unittest.TestSuite:
        return unittest.TestSuite()


def select(tests: "Any", reporter: Reporter, seen: "set[int]") -> "list[Any]":
    """Announces the tests, and returns those to run. Only suites of special classes remain."""
    kept = []
    for test in tests:
        if not is_suite(test):
            name = reporter.progress.announce(reporter.name_of(test))
            if name is not None:
                kept.append(__import__("copy").copy(test) if id(test) in seen else test)
                seen.add(id(kept[-1]))
                reporter.waiting[id(kept[-1])] = (name, test.__class__)
        elif type(test).run is unittest.TestSuite.run and type(test).__call__ is Suite.__call__:
            kept += select(test, reporter, seen)
        else:
            test._tests = select(test, reporter, seen)
            kept += [test] if test._tests else []
    return kept


def prepare(place: Place, progress: Progress) -> "Callable[[], None]":
    is_package = place.path.endswith("/__init__.py")
    loader = Loader() if is_package and place.was_found else unittest.TestLoader()
    # Discovery puts the root first on sys.path, unless it is there already.
    is_hidden = place.root not in sys.path
    sys.path += [place.root] if is_hidden else []
    loaded = loader.loadTestsFromModule(place.module)
    if is_hidden:
        sys.path.remove(place.root)
    reporter = Reporter(progress, place.module.__name__)
    suite = Suite(select([loaded], reporter, set()))

    def run() -> None:
        try:
            with warnings.catch_warnings():
                if not sys.warnoptions:
                    warnings.simplefilter("default")
                suite.run(reporter)
        except BaseException as error:
            if reporter.name is None:
                raise
            reporter.problems.insert(0, f"{type(error).__name__} left the test\n{describe(error)}")
            reporter.has_erred = True
            reporter.end()
            # Its fixtures were not torn down, so the rest need a new interpreter.
            progress.channel.conclude("done")
        reporter.end()

    return run
