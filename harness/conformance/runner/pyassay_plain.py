"""Runs pytest-style functions and classes on an engine that has no pytest.

It knows pytest's default names, and its setup and teardown functions. A test that needs more fails.
"""

import sys

from pyassay_records import Progress, describe, is_skip, status_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Outcome = tuple[str, str]

PASSED = ("pass", "")
FAILURES = ("fail", "error")


def is_test_case(member: object) -> bool:
    case = getattr(sys.modules.get("unittest"), "TestCase", None)
    return case is not None and is_class(member) and issubclass(member, case)  # type: ignore[arg-type]


def is_class(member: object) -> bool:
    # isinstance() would wake a lazy proxy.
    return issubclass(type(member), type)


def has_test_methods(case: type) -> bool:
    return not case.__module__.startswith("unittest.") and any(
        (name.startswith("test") or name == "runTest") and callable(getattr(case, name, None))
        for name in dir(case)
    )


def is_mixin(owner: type) -> bool:
    heirs: list[type] = type.__subclasses__(owner) if hasattr(type, "__subclasses__") else []
    return any(is_test_case(heir) or is_mixin(heir) for heir in heirs)


class Test:
    def __init__(self, module: "Any", owner: "Any", name: str) -> None:
        self.module = module
        self.owner = owner
        self.name = name
        self.attribute = name.rpartition(".")[2]
        self.function = getattr(module if owner is None else owner, self.attribute)

    def stands_beside_unittest(self, called: "list[str]") -> bool:
        """Modules for unittest have mixins and helpers whose names are like those of tests."""
        holder = self.function if self.owner is None else self.owner
        if getattr(holder, "__module__", self.module.__name__) != self.module.__name__:
            return False
        return self.attribute not in called if self.owner is None else not is_mixin(self.owner)

    def missing_arguments(self) -> "list[str]":
        code = getattr(self.function, "__code__", None)
        if code is None or not hasattr(code, "co_varnames"):
            return []
        defaults = self.function.__defaults__ or ()
        names = code.co_varnames[: code.co_argcount - len(defaults)]
        return list(names if self.owner is None else names[1:])


def is_test_function(name: str, member: object) -> bool:
    return (
        name.startswith("test")
        and callable(member)
        and not is_class(member)
        # MicroPython has other types for closures and generators.
        and (
            type(member).__name__ in ("function", "method", "closure", "generator", "partial")
            or hasattr(member, "__wrapped__")
        )
        and getattr(member, "__test__", True)
    )


def is_test_class(name: str, member: "Any") -> bool:
    return (
        name.startswith("Test")
        and is_class(member)
        and not is_test_case(member)
        and getattr(member, "__test__", True)
        and not getattr(member, "__abstractmethods__", None)
    )


def has_constructor(owner: type) -> bool:
    return getattr(owner, "__init__", object.__init__) is not object.__init__


def collect(module: "Any", path: str, with_constructors: bool = False) -> "list[Test]":
    """In the order of their definitions."""
    with open(path, "rb") as file:
        source = file.read()

    def names_in(holder: "Any") -> "list[str]":
        if not hasattr(type, "__mro__"):
            # Namespaces that keep no order.
            return sorted(dir(holder), key=lambda name: source.find((" %s(" % name).encode()))
        spaces = reversed(holder.__mro__) if is_class(holder) else [holder]
        return list({name: None for space in spaces for name in vars(space)})

    def tests_in(owner: "Any", prefix: str) -> "list[Test]":
        holder = module if owner is None else owner
        tests = []
        for name in names_in(holder):
            member: Any = getattr(holder, name, None) if name[:4] in ("test", "Test") else None
            if is_test_function(name, member):
                tests.append(Test(module, owner, prefix + name))
            elif is_test_class(name, member) and name not in prefix.split("."):
                if with_constructors or not has_constructor(member):
                    tests += tests_in(member, prefix + name + ".")
        return tests

    return tests_in(None, "") if getattr(module, "__test__", True) is not False else []


def attempt(work: "Callable[..., Any]", *arguments: object) -> "Outcome":
    try:
        returned = work(*arguments)
    except BaseException as error:
        return ("skip", str(error)) if is_skip(error) else (status_for(error), describe(error))
    if type(returned).__name__ in ("generator", "coroutine", "async_generator"):
        getattr(returned, "close", int)()
        return "error", "it cannot be run: calling it only makes a " + type(returned).__name__
    return PASSED


def call_hook(holder: "Any", names: str, subject: object) -> "Outcome":
    """Calls the first of these functions that the holder has. Its parameter is optional."""
    for name in names.split():
        hook = getattr(holder, name, None)
        if callable(hook):
            return attempt(call_with_or_without, hook, subject)
    return PASSED


def call_with_or_without(hook: "Any", subject: object) -> object:
    count = getattr(getattr(hook, "__code__", None), "co_argcount", None)
    if count is not None:
        return hook(subject) if count > hasattr(hook, "__self__") else hook()
    try:
        return hook(subject)
    except TypeError as error:
        if "positional argument" not in str(error):
            raise
    return hook()


def run_test(test: Test) -> "Outcome":
    missing = test.missing_arguments()
    if missing:
        return "error", "it cannot be run without pytest, for want of " + ", ".join(missing)
    try:
        holder = test.module if test.owner is None else test.owner()
    except BaseException as error:
        return status_for(error), describe(error)
    kind = "function" if test.owner is None else "method"
    function = getattr(holder, test.attribute)
    outcome = call_hook(holder, "setup_" + kind, function)
    if outcome != PASSED:
        return outcome
    outcome = attempt(function)
    ending = call_hook(holder, "teardown_" + kind, function)
    return ending if ending[0] in FAILURES and outcome[0] not in FAILURES else outcome


def prepare(module: "Any", tests: "list[Test]", progress: Progress) -> "Callable[[], None]":
    groups: list[tuple[Any, list[tuple[str, Test]]]] = []
    for test in tests:
        name = progress.announce(test.name)
        if name is not None:
            if not groups or groups[-1][0] is not test.owner:
                groups.append((test.owner, []))
            groups[-1][1].append((name, test))

    def set_up(holder: "Any", hooks: str, names: "list[str]") -> bool:
        progress.start_fixture(hooks.split()[0], names)
        outcome = call_hook(holder, hooks, holder)
        for name in names if outcome != PASSED else []:
            progress.report(name, *outcome)
        return outcome == PASSED

    def tear_down(holder: "Any", hooks: str) -> None:
        label = "%s (%s)" % (hooks.split()[0], holder.__name__)
        progress.start_fixture(label, [])
        outcome = call_hook(holder, hooks, holder)
        if outcome[0] in FAILURES:
            progress.report(label, *outcome)

    def run() -> None:
        names = [name for _, members in groups for name, _ in members]
        if not names or not set_up(module, "setup_module setUpModule", names):
            return
        for owner, members in groups:
            if owner is None or set_up(owner, "setup_class", [name for name, _ in members]):
                for name, test in members:
                    progress.start(name)
                    progress.report(name, *run_test(test))
                if owner is not None:
                    tear_down(owner, "teardown_class")
        tear_down(module, "teardown_module tearDownModule")

    return run
