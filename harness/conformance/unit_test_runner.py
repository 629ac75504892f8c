"""Lists or runs the tests of a unittest module, printing a record as each starts and ends.

The harness appends a call to main(). A record is a line that starts with the mark; its words are
hexadecimal UTF-8, so nothing that a test prints or is called can disturb it.
"""

import importlib
import os
import sys
import unittest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

OUTPUT = os.dup(1)
PROCESS = os.getpid()
WRITE = os.write


def emit(*words: str) -> None:
    encoded = [word.encode("utf-8", "backslashreplace").hex() for word in words]
    data = ("\n--pyassay-test-- " + " ".join(encoded) + "\n").encode()
    while data and os.getpid() == PROCESS:
        data = data[WRITE(OUTPUT, data) :]


def flatten(tests: "Any") -> "Iterator[unittest.TestCase]":
    for test in tests:
        if isinstance(test, unittest.TestSuite):
            yield from flatten(test)
        else:
            yield test


class Reporter(unittest.TestResult):
    def __init__(self, numbers: "dict[int, int]") -> None:
        super().__init__()
        self.numbers = numbers
        self.started = False

    def startTest(self, test: unittest.TestCase) -> None:
        self.report_fixtures()
        super().startTest(test)
        self.started = True
        emit("start", str(self.numbers.get(id(test), -1)))

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        # Python 3.12.1 does not start a test that a decorator skips.
        if not self.started and id(test) in self.numbers:
            self.startTest(test)
        super().addSkip(test, reason)

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        self.started = False
        emit("end", *self.take_outcome())

    def report_fixtures(self) -> None:
        """Between tests, only setUpClass and its like can have failed or skipped."""
        for fixture, detail in self.errors + self.failures:
            emit("fixture", "fail", f"{fixture}\n{detail}", str(fixture))
        for fixture, reason in self.skipped:
            emit("fixture", "skip", reason, str(fixture))
        self.take_outcome()

    def take_outcome(self) -> "tuple[str, str]":
        problems = [
            f"{test}\n{detail}" if hasattr(test, "params") else detail
            for test, detail in self.errors + self.failures
        ]
        if self.unexpectedSuccesses:
            problems.append("it is marked expectedFailure, but passed")
        # A skipped subtest does not skip its test.
        reasons = [reason for test, reason in self.skipped if id(test) in self.numbers]
        self.errors, self.failures, self.skipped, self.unexpectedSuccesses = [], [], [], []
        if problems:
            return "fail", "\n".join(problems[:5])
        return ("skip", reasons[0]) if reasons else ("pass", "")


def deny_resources() -> None:
    """Unless told otherwise, CPython's own tests use the network and gigabytes of disk."""
    try:
        vars(importlib.import_module("test.support"))["use_resources"] = {}
    except ImportError:
        pass  # Somebody else's package of that name.


def import_tests(name: str, folder: str, origin: str) -> "Any":
    """Imports the module where it lives if that is on this machine, else the copy sent along."""
    if os.path.isfile(os.path.join(folder, name + ".py")):
        while (
            os.path.isfile(os.path.join(folder, "__init__.py"))
            and os.path.dirname(folder) != folder
        ):
            folder, package = os.path.split(folder)
            name = package + "." + name
        sys.path[:0] = [folder, origin]
    sys.dont_write_bytecode = True
    if name.startswith("test."):
        deny_resources()
    module = importlib.import_module(name)
    if "test.support" in sys.modules:
        deny_resources()
    return module


def main(name: str, folder: str, origin: str, wanted: "list[int] | None") -> None:
    try:
        module = import_tests(name, folder, origin)
    except unittest.SkipTest as reason:
        emit("skipped", str(reason))
        return
    tests = list(flatten(unittest.defaultTestLoader.loadTestsFromModule(module)))
    if wanted is None:
        prefix = module.__name__ + "."
        for test in tests:
            emit("test", test.id()[len(prefix) :] if test.id().startswith(prefix) else test.id())
        return
    reporter = Reporter({id(tests[number]): number for number in wanted})
    unittest.TestSuite([tests[number] for number in wanted]).run(reporter)
    reporter.report_fixtures()
