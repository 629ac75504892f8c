"""Imports a file of tests as its own runner would, without replacing the engine's library."""

import sys

from pyassay_records import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

try:
    import importlib.util as import_tools
except ImportError:
    import_tools = None  # type: ignore[assignment]


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def parent_of(path: str) -> str:
    return path.rpartition("/")[0]


def is_inside(path: str, folder: str) -> bool:
    return (path + "/").startswith(folder + "/")


def is_standard_library(folder: str) -> bool:
    return all(exists(folder + "/" + name) for name in ("os.py", "abc.py", "codecs.py"))


def belongs_to_a_revision(folder: str) -> bool:
    """Whether the engine runs a revision of the project that has its own copy of this package."""
    hook = sys.modules.get("pyassay_own_copy")
    return hook is not None and bool(hook.holds(folder))


def deny_resources() -> None:
    """Unless told otherwise, CPython's own tests use the network and gigabytes of disk."""
    if "test.support" in sys.modules:
        vars(sys.modules["test.support"])["use_resources"] = {}


class Place:
    """Where a file lies: the folder to import from, and the packages below that."""

    def __init__(self, folder: str, settings: "dict[str, Any]") -> None:
        file: str = settings["file"]
        origin: str = settings["origin"].rstrip("/")
        # By a walk through its folder, rather than by its own name.
        self.was_found = settings["was_found"]
        self.path = folder + "/" + file
        self.folder = self.root = folder
        self.origin = origin
        while self.root and exists(self.root + "/__init__.py"):
            self.root = parent_of(self.root)
        if settings["imports_relatively"] and self.root == folder and is_inside(folder, origin):
            self.root = origin  # A namespace package.
        self.parts = folder[len(self.root) :].split("/")[1:]
        if file != "__init__.py":
            self.parts.append(file[:-3])
        self.is_in_library = is_standard_library(self.root)
        # As far as it got, if its import raised.
        self.module: Any = None

    def search_path(self) -> "list[str]":
        folders = [self.root or "/"] + ([self.origin or "/"] if self.origin != self.root else [])
        return [folder for folder in folders if not is_standard_library(folder)]

    def load(self) -> None:
        sys.path[:0] = self.search_path()
        if parent_of(self.folder) == self.root and not self.is_in_library:
            sys.path.append(self.folder)  # As under `unittest discover -s tests`.
        if import_tools is None:
            __import__(".".join(self.parts))
            self.module = sys.modules[".".join(self.parts)]
            return
        for depth in range(1, len(self.parts)):
            package = self.parts[:depth]
            path = "/".join([self.root] + package + ["__init__.py"])
            # Tests within a package of the library, such as ctypes/test, are for the engine's own.
            is_engines = self.is_in_library and depth == 1 and package != ["test"]
            if not exists(path) or is_engines or belongs_to_a_revision(parent_of(path)):
                __import__(".".join(package))
            else:
                self.execute(package, path)
            if package == ["test"] and exists(self.root + "/test/support"):
                __import__("test.support")
                deny_resources()
        self.execute(self.parts, self.path)
        deny_resources()

    def execute(self, parts: "list[str]", path: str) -> None:
        """By path, since another module may answer to the name."""
        name = ".".join(parts)
        module: Any = sys.modules.get(name)
        is_new = getattr(module, "__file__", None) != path
        if is_new:
            specification: Any = import_tools.spec_from_file_location(name, path)
            module = sys.modules[name] = import_tools.module_from_spec(specification)
        if path == self.path:
            self.module = module
        if is_new:
            specification.loader.exec_module(module)
            if len(parts) > 1:
                setattr(sys.modules[".".join(parts[:-1])], parts[-1], module)
