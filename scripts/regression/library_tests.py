"""Loads a module of CPython's Lib/test, inside the interpreter that is being checked."""

from __future__ import annotations

import importlib
import importlib.util
import re
import sys
import types
import unittest
from collections.abc import Iterator

# C extensions that a module needs in order to load, though only a few of its tests use them.
NEEDED_TO_LOAD = {
    "bytes": "_testcapi",
    "code": "_testinternalcapi",
    "compile": "_testinternalcapi",
    "dis": "_testinternalcapi",
    "marshal": "_testinternalcapi",
    "peepholer": "_testinternalcapi",
    "sqlite3": "_testcapi",
    "traceback": "_testinternalcapi",
}

# test_datetime only runs this module twice, and insists on the C accelerator for the second time.
OTHER_HOMES = {"datetime": "test.datetimetester"}

# Tests that no interpreter runs: they open sockets, set the machine's clock, depend on the timing
# of signals and threads, or set f_lineno, which the engines refuse.
NEVER_RUN = {
    "io": "SignalsTest",
    "logging": "(SMTP|Socket|Datagram|SysLog|HTTP)HandlerTest|test_builtin_handlers|test_listen_"
    "|test_post_fork_child_no_deadlock|test_race_between_set_target_and_flush",
    "os": "TestSendfile",
    "pydoc": "PydocServerTest",
    "sys_settrace": "JumpTestCase",
    "time": "_settime",
}


class AbsentExtension(types.ModuleType):
    """Allows anything while a module of tests loads. Afterwards, a test that uses it fails."""

    def __getattr__(self, name: str) -> AbsentExtension:
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __call__(self, *arguments: object) -> AbsentExtension:
        if sys.modules.get(self.__name__) is not self:
            raise ModuleNotFoundError(f"No module named {self.__name__!r}")
        return self

    def __getitem__(self, key: object) -> AbsentExtension:
        return self()


def configure_support() -> None:
    support = vars(importlib.import_module("test.support"))
    support["use_resources"] = {}  # no network, no huge files, no tests that take minutes
    support["verbose"] = 0
    # Without their own messages, all the tests that are marked CPython-only give one reason.
    mark = support["impl_detail"]
    support["impl_detail"] = lambda msg=None, **guards: mark(None, **guards)


def flatten(tests: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in tests:
        if isinstance(test, unittest.TestSuite):
            yield from flatten(test)
        else:
            yield test


def load(name: str, folder: str) -> unittest.TestSuite:
    importlib.import_module("test").__path__ = [folder]
    configure_support()
    extension = NEEDED_TO_LOAD.get(name)
    absent = [extension] if extension and importlib.util.find_spec(extension) is None else []
    sys.modules.update({each: AbsentExtension(each) for each in absent})
    try:
        module = importlib.import_module(OTHER_HOMES.get(name, f"test.test_{name}"))
        tests = flatten(unittest.TestLoader().loadTestsFromModule(module))
    finally:
        for each in absent:
            del sys.modules[each]
    unwanted = NEVER_RUN.get(name)
    return unittest.TestSuite(
        test for test in tests if not (unwanted and re.search(unwanted, test.id()))
    )
