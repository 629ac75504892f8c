"""Finds out what a .py file holds, and hands its tests to the runner that they were written for.

Each run takes one approach, and may end by asking for another in a new interpreter:

  copy      import a copy of the file, which may well be a script, only to see what it holds
  home      pytest if the file or its project shows signs of it; else as `direct`
  pytest    the engine's pytest
  direct    unittest for TestCase classes and load_tests, and pyassay_plain for plain tests
"""

import sys

import pyassay_plain
from pyassay_importing import Place, exists, is_inside, parent_of
from pyassay_records import Channel, Progress, describe, is_skip, os, status_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PYTEST_SIGNS = (
    ("conftest.py", b""),
    ("pytest.ini", b""),
    ("pytest.toml", b""),
    ("pyproject.toml", b"[tool.pytest"),
    ("setup.cfg", b"[tool:pytest]"),
    ("tox.ini", b"[pytest]"),
)


def can_import(name: str) -> bool:
    try:
        __import__(name)
    except Exception:
        return False
    return True


def belongs_to_pytest(place: Place) -> bool:
    folder = place.folder
    while folder:
        for name, sign in PYTEST_SIGNS:
            if exists(folder + "/" + name):
                with open(folder + "/" + name, "rb") as file:
                    if sign in file.read():
                        return True
        folder = "" if folder == place.origin else parent_of(folder)
    return False


def has_unit_tests(module: "Any") -> bool:
    members = getattr(module, "__dict__", {})
    return "load_tests" in members or any(
        pyassay_plain.is_test_case(member) and pyassay_plain.has_test_methods(member)
        for member in list(members.values())
    )


def comes_from_main(error: BaseException) -> bool:
    """Whether the file ended by calling unittest.main(), with no test of __name__ before it."""
    entry = getattr(error, "__traceback__", None)
    while entry and entry.tb_next:
        entry = entry.tb_next
    return entry is not None and entry.tb_frame.f_globals.get("__name__") == "unittest.main"


class Run:
    def __init__(self, settings: "dict[str, Any]", parts_folder: str) -> None:
        self.settings = settings
        self.parts_folder = parts_folder
        self.channel = Channel(settings["mark"])
        self.progress = Progress(self.channel, settings)
        self.approach = settings["approach"]
        folder = settings["folder"]
        # Behind a wrapper, there may be only the copy.
        self.is_at_home = self.approach != "copy" and exists(folder + "/" + settings["file"])
        self.place = Place(folder if self.is_at_home else os.getcwd(), settings)

    def import_part(self, name: str) -> "Any":
        path = sys.path[:]
        sys.path.insert(0, self.parts_folder)
        try:
            return __import__(name)
        finally:
            sys.path[:] = path

    def has_pytest(self) -> bool:
        # pytest would put the other library on sys.path.
        return not self.place.is_in_library and can_import("pytest")

    def enter_folder(self) -> None:
        place = self.place
        if self.is_at_home and self.settings["in_place"]:
            os.chdir(place.origin or "/")
        elif self.is_at_home and place.origin and not place.is_in_library:
            if is_inside(place.folder, place.origin):
                self.import_part("pyassay_mirror").mirror(place)

    def begin(self) -> None:
        self.channel.emit("hello")
        self.enter_folder()
        suggests_pytest = self.approach == "pytest" or (
            self.approach == "home"
            and (self.settings["suggests_pytest"] or belongs_to_pytest(self.place))
        )
        if suggests_pytest and self.has_pytest():
            self.import_part("pyassay_pytest").run(self.place, self.progress, self.is_script)
        else:
            self.run_directly()
        self.channel.emit("done")

    def load(self) -> None:
        try:
            self.place.load()
        except BaseException as error:
            if isinstance(error, SystemExit) and comes_from_main(error):
                return
            if is_skip(error):
                self.channel.conclude("skipped", str(error))
            if self.approach == "copy" and ("unittest" in sys.modules or "pytest" in sys.modules):
                self.channel.conclude("again", "home")
            missing = str(error) if isinstance(error, ImportError) else ""
            if missing.endswith(" 'unittest'"):
                self.channel.conclude("skipped", "needs the module 'unittest'")
            message = "importing it raised %s\n%s" % (type(error).__name__, describe(error))
            if missing.endswith(" 'pytest'"):
                message = "its tests need pytest, which this engine does not have\n" + message
            left = isinstance(error, SystemExit) and error.args in ((), (0,), (None,))
            kind = "failed" if has_unit_tests(self.place.module) else "raised"
            self.channel.conclude(kind, message, "left" if left else status_for(error))

    def is_script(self, names: "list[str]", needs_arguments: bool = False) -> bool:
        """Whether these plain tests are only functions of a script, which calls them itself."""
        return all(name in self.settings["called"] for name in names) and (
            self.settings["prefers_script"] or needs_arguments
        )

    def plain_tests(self, has_unit: bool) -> "list[pyassay_plain.Test]":
        if self.place.is_in_library:
            return []
        tests = pyassay_plain.collect(self.place.module, self.place.path)
        if has_unit:
            return [test for test in tests if test.stands_beside_unittest(self.settings["called"])]
        needs_arguments = any(test.missing_arguments() for test in tests)
        return [] if self.is_script([test.attribute for test in tests], needs_arguments) else tests

    def run_directly(self) -> None:
        # First, since a neighbour of the file could hide a module that unittest needs.
        has_loader = self.approach != "copy" and can_import("unittest.loader")
        self.load()
        module = self.place.module
        has_unit = has_unit_tests(module)
        plain = self.plain_tests(has_unit)
        if not has_unit and not plain:
            for test in pyassay_plain.collect(module, self.place.path, with_constructors=True):
                if test.owner is not None and test.attribute not in self.settings["called"]:
                    self.channel.conclude(
                        "failed", test.name + " cannot be run, since its class has an __init__"
                    )
            self.channel.conclude("none")
        if self.approach == "copy":
            self.channel.conclude("again", "home")
        if self.approach == "home" and not hasattr(module, "load_tests"):
            if (plain or "pytest" in sys.modules) and self.has_pytest():
                self.channel.conclude("again", "pytest")
        if has_unit and not has_loader:
            self.channel.conclude("failed", "this engine's unittest has no loader to run it with")

        runs = []
        if has_unit:
            part = self.import_part("pyassay_unittest")
            runs.append(part.prepare(self.place, self.progress))
        if plain:
            runs.append(pyassay_plain.prepare(module, plain, self.progress))
        self.progress.finish_listing()
        for run in runs:
            run()


def main(settings: "dict[str, Any]") -> None:
    # The copies of the file's neighbours are for its data; its modules come from where it lives.
    scratch = os.getcwd()
    sys.path[:] = [path for path in sys.path[1:] if path and not is_inside(path, scratch)]
    Run(settings, scratch + "/.pyassay").begin()
