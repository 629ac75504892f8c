"""Where the user's modules come from: the engine's own environment first, then the folder."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_driver import os


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def is_same_file(left: str, right: str) -> bool:
    try:
        return left == right or os.stat(left)[1:3] == os.stat(right)[1:3] != (0, 0)
    except OSError:
        return False


class InstalledFirst:
    """Lets the finders that come after sys.path, as editable installs do, go before the folder."""

    def __init__(self, folder: str, path_finder: "Any", later_finders: "list[Any]") -> None:
        self.folder = folder
        self.path_finder = path_finder
        self.later_finders = later_finders

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        others = [entry for entry in sys.path if entry is not self.folder]
        if path is None and not self.path_finder.find_spec(name, others):
            for finder in self.later_finders:
                found = finder.find_spec(name, path, target)
                if found:
                    return found
        return None


class Imports:
    def __init__(self) -> None:
        self.folder: str = os.getcwd()
        self.own_path = [at for at in sys.path if at and not is_same_file(at, self.folder)]
        self.own_modules = dict(sys.modules)

    def add_folder(self) -> None:
        sys.path[:] = [entry for entry in sys.path if entry] + [self.folder]
        finders = getattr(sys, "meta_path", [])
        for at, finder in enumerate(finders):
            if getattr(finder, "__name__", "") == "PathFinder":
                later = [each for each in finders[at + 1 :] if hasattr(each, "find_spec")]
                if later:
                    finders.insert(at, InstalledFirst(self.folder, finder, later))
                break

    def apart(self, action: "Callable[[], Any]") -> "Any":
        """Calls a function of the driver, whose imports must not find the user's modules."""
        path, modules = sys.path[:], dict(sys.modules)
        # A namespace package looks at its parent, so all are judged before any is removed.
        new = [name for name in modules if name not in self.own_modules]
        for name in [name for name in new if not self.is_standard(modules[name])]:
            del sys.modules[name]
        sys.path[:] = self.own_path
        try:
            return action()
        finally:
            sys.path[:] = path
            sys.modules.update(modules)

    def file_of(self, module: "Any") -> str:
        """Reads no attribute, since that would run a lazy module."""
        try:
            names = object.__getattribute__(module, "__dict__")
        except Exception:
            names = getattr(module, "__dict__", {})
        try:
            file = names.get("__file__") or "".join(list(names.get("__path__") or [])[:1])
        except Exception:
            return ""  # A namespace package whose parent has gone.
        return file if isinstance(file, str) else ""

    def is_standard(self, module: "Any") -> bool:
        """Whether it is built in, or belongs to the library that came with the engine."""
        file = self.file_of(module)
        for entry in self.own_path:
            inside = file[len(entry) :] if file.startswith(entry + "/") else "-packages/"
            is_library = entry.endswith("lib-dynload") or exists(entry + "/os.py")
            if "-packages/" not in inside and is_library:
                return True
        return not file

    def folder_copy(self, name: str) -> str:
        for ending in ("/__init__.py", ".py"):
            if exists(self.folder + "/" + name + ending):
                return self.folder + "/" + name + ending
        return ""

    def describe(self, mentioned: "set[str]") -> "list[list[str]]":
        """The name and the file of each of the user's imports, and the copy that it hid."""
        records = []
        for name, module in list(sys.modules.items()):
            is_new = name not in self.own_modules
            if "." in name or name == "__main__" or not (is_new or name in mentioned):
                continue
            file = self.file_of(module)
            copy = self.folder_copy(name)
            hidden = "" if is_same_file(copy, file) else copy
            if not self.is_standard(module) or (hidden and name in mentioned):
                records.append([name, file or "built in", hidden])
        return sorted(records)
