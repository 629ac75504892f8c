"""Makes one side of a comparison import its own revision of the project.

The engine loads this as `sitecustomize`, and so do its child processes. PYTHONPATH alone would not
do: scripts, pytest and editable installs all put the working tree before it. So whatever would be
found in the working tree is looked for in the side's own tree, except the benchmarks. The harness
adds a call of `install` at the end, and reads the log as its proof.
"""

import _frozen_importlib_external as machinery
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LOADERS = machinery._get_supported_file_loaders()  # type: ignore[attr-defined]
IMPORTERS = (__name__, "importlib", "_frozen_importlib", "_frozen_importlib_external")


def below(path: str, folder: str) -> "str | None":
    """Such as "/src/package"; empty for the folder itself."""
    return path[len(folder) :] if (path + "/").startswith(folder + "/") else None


def is_among(path: str, places: "set[str]") -> bool:
    while path and path not in places:
        path = path.rpartition("/")[0]
    return bool(path)


class Side:
    def __init__(self, settings: "dict[str, Any]") -> None:
        self.working: str = settings["working"]
        self.own: str = settings["own"]
        self.target: str = settings["target"]
        self.log: str = settings["log"]
        self.roots: list[str] = settings["roots"]
        self.benchmarks = set(settings["benchmarks"])
        self.ignored = set(settings["ignored"])
        self.logged: set[str] = set()

    def record(self, entry: str) -> None:
        if entry not in self.logged:
            self.logged.add(entry)
            descriptor = os.open(self.log, os.O_WRONLY | os.O_APPEND)
            os.write(descriptor, os.fsencode(entry) + b"\0")
            os.close(descriptor)

    def place_of(self, path: str) -> "str | None":
        """Where it lies in the project, in either tree. An environment is no part of it."""
        path = os.path.realpath(path)
        place = below(path, self.own)
        if place is None and below(path, self.target) is None:
            place = below(path, self.working)
        if place is None or {"site-packages", "dist-packages"} & set(place.split("/")):
            return None
        is_built = self.own != self.working and below(path, self.own) is not None
        return place if is_built or not is_among(place, self.ignored) else None

    def is_benchmark(self, place: str) -> bool:
        return place.endswith("/conftest") or is_among(place, self.benchmarks)

    def holds(self, folder: str) -> bool:
        """Whether a folder of the working tree is one of which this side has its own."""
        place = self.place_of(folder)
        return bool(place and not self.is_benchmark(place) and os.path.isdir(self.own + place))

    def own_file(self, path: str) -> str:
        """Where this side has a file that is named in the working tree."""
        place = self.place_of(path)
        if not place or self.is_benchmark(os.path.splitext(place)[0]) or self.own == self.working:
            return path
        if not os.path.isfile(self.own + place):
            return path
        self.record("own")
        return self.own + place

    def is_importing(self) -> bool:
        """Whether the import that is going on was asked for by this side's own code."""
        frame: Any = sys._getframe(1)
        while frame and frame.f_globals.get("__name__", "").partition(".")[0] in IMPORTERS:
            frame = frame.f_back
        return bool(frame) and below(frame.f_code.co_filename, self.own) is not None

    def note_script(self) -> None:
        """A process that was started with a script of the working tree runs just that."""
        script = os.path.realpath(getattr(sys, "argv", [""])[0])
        place = self.place_of(script)
        if place and below(script, self.own) is None and os.path.isfile(script):
            self.record("script " + place[1:])

    def hook(self, entry: str) -> "FolderFinder":
        place = self.place_of(entry or ".")
        if place is None or os.path.isfile(entry):
            raise ImportError("not a folder of the project")
        return FolderFinder(self, place, below(os.path.realpath(entry or "."), self.own) is None)


class FolderFinder(machinery.FileFinder):
    """Finds the modules of one folder of the project, each in the tree that it belongs to."""

    def __init__(self, side: Side, place: str, is_named_in_working_tree: bool) -> None:
        self.side = side
        self.place = place
        self.may_borrow = is_named_in_working_tree
        self.own, self.working, self.installed = (
            machinery.FileFinder(folder, *LOADERS)
            for folder in (side.own + place, side.working + place, side.target)
        )
        self.has_own = os.path.isdir(self.own.path) and not side.is_benchmark(place)
        super().__init__((self.own if self.has_own else self.working).path, *LOADERS)

    def invalidate_caches(self) -> None:
        for finder in (self.own, self.working, self.installed):
            finder.invalidate_caches()

    def find_spec(self, name: str, target: "Any" = None) -> "Any":
        side = self.side
        if side.is_benchmark(self.place + "/" + name.rpartition(".")[2]):
            return self.recorded("benchmark", self.working.find_spec(name))
        own = self.own.find_spec(name)
        if own is not None and own.loader is not None:
            installed = None if "." in name else self.installed.find_spec(name)
            side.record("own")
            return installed if installed is not None and installed.loader is not None else own
        other = self.working.find_spec(name)
        if other is None or other.loader is None:
            return own or (other if self.may_borrow else None)
        # A file that git ignores was generated, as a _version.py is. No revision has it.
        is_generated = is_among(below(other.origin or "", side.working) or "", side.ignored)
        # A benchmark may need a new module. The revision itself must go without, as it once did.
        is_new = self.may_borrow and ("." not in name or not self.has_own)
        is_new = is_new and not side.is_importing()
        if is_generated and "." not in name and not self.may_borrow:
            return own
        return self.recorded("borrowed", other) if is_generated or is_new else own

    def recorded(self, kind: str, specification: "Any") -> "Any":
        if specification is not None and specification.loader is not None:
            self.side.record(kind + " " + specification.origin[len(self.side.working) + 1 :])
        return specification


class InstalledFinder(machinery.FileFinder):
    """Finds what the side's build installed."""

    def __init__(self, side: Side) -> None:
        self.side = side
        super().__init__(side.target, *LOADERS)

    def find_spec(self, name: str, target: "Any" = None) -> "Any":
        found = super().find_spec(name, target)
        if found is not None:
            self.side.record("own")
        return found


class Restrained:
    """A finder from a .pth file, as of an editable install, that cannot lead to another copy."""

    def __init__(self, side: Side, finder: "Any") -> None:
        self.side = side
        self.finder = finder

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.finder, name)

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        ours = machinery.PathFinder.find_spec(name.partition(".")[0], self.side.roots)
        if ours is not None and ours.loader is not None:
            return None
        found = self.finder.find_spec(name, path, target)
        if found is None or not found.origin or self.side.place_of(found.origin) is None:
            return found
        folder = os.path.dirname(found.origin)
        is_package = found.submodule_search_locations is not None
        return machinery.PathFinder.find_spec(
            name, [os.path.dirname(folder) if is_package else folder]
        )


def install(settings: "dict[str, Any]") -> None:
    side = Side(settings)
    globals().update(holds=side.holds, own_file=side.own_file)
    side.note_script()
    this = sys.modules["pyassay_own_copy"] = sys.modules.pop("sitecustomize")
    sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(side.log)]
    finders: Any = sys.meta_path
    for at, finder in enumerate(finders):
        if hasattr(finder, "find_spec") and "importlib" not in getattr(finder, "__module__", ""):
            finders[at] = Restrained(side, finder)
    sys.path_hooks.insert(0, side.hook)
    sys.path_importer_cache[side.target] = InstalledFinder(side)
    for entry in list(sys.path_importer_cache):
        if side.place_of(entry) is not None:
            del sys.path_importer_cache[entry]
    try:
        __import__("sitecustomize")
    except ImportError as error:
        if error.name != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", this)
