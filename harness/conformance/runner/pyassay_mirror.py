"""Copies the current folder into a test's working folder, so that relative paths work.

Nothing is linked: a test that tidies its working folder must not reach the user's files. Each
entry is copied whole or not at all.
"""

from pyassay_importing import Place, exists, parent_of
from pyassay_records import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A path below the current folder, and its mode.
    Item = tuple[str, int]

TYPE, FOLDER, PLAIN_FILE, PERMISSIONS = 0o170000, 0o040000, 0o100000, 0o777
MODE, SIZE = 0, 6
BLOCK = 1 << 20


class Allowance:
    def __init__(self, files: int, megabytes: int) -> None:
        self.files = files
        self.size = megabytes << 20

    def take(self, origin: str, name: str) -> "list[Item]":
        """Everything in an entry, folders before their contents; nothing if it does not fit."""
        items = []
        paths = [name]
        size = 0
        for path in paths:
            try:
                status = os.stat(origin + "/" + path)
                if status[MODE] & TYPE == FOLDER:
                    names = os.listdir(origin + "/" + path)
                    paths += [path + "/" + each for each in names if each != "__pycache__"]
                else:
                    size += status[SIZE]
                items.append((path, status[MODE]))
            except OSError:
                pass  # No test could have read it either.
            if len(paths) > self.files or size > self.size:
                return []
        self.files -= len(paths)
        self.size -= size
        return items


def copy(origin: str, path: str, mode: int) -> None:
    if mode & TYPE == FOLDER:
        os.mkdir(path)
    elif mode & TYPE == PLAIN_FILE:
        with open(origin + "/" + path, "rb") as original, open(path, "wb") as duplicate:
            while duplicate.write(original.read(BLOCK)):
                pass
        if hasattr(os, "chmod"):
            os.chmod(path, mode & PERMISSIONS)


def text_around(place: Place) -> bytes:
    """The source of the file and of its helpers, in its folder and in those above."""
    paths = [place.path]
    folder = place.folder
    while len(folder) >= len(place.origin):
        names = os.listdir(folder)
        is_root = folder == place.origin != place.folder
        for name in ["conftest.py"] if is_root else names:
            if name.endswith(".py") and not (name.startswith("test_") or name.endswith("_test.py")):
                paths.append(folder + "/" + name)
        folder = parent_of(folder)
    texts = []
    for path in paths:
        try:
            with open(path, "rb") as file:
                texts.append(file.read())
        except OSError:
            pass
    return b"".join(texts).replace(b"'", b'"').replace(b'"./', b'"')


def mirror(place: Place) -> None:
    text = text_around(place)
    for_named = Allowance(20000, 500)
    for_others = Allowance(300, 8)
    own = place.folder[len(place.origin) + 1 :].partition("/")[0]

    def urgency(name: str) -> "tuple[bool, bool, str]":
        is_folder = exists(place.origin + "/" + name + "/.")
        return is_folder, name != own, name

    for name in sorted(os.listdir(place.origin), key=urgency):
        opening = b'"' + name.encode("utf-8", "replace")
        is_named = opening + b'"' in text or opening + b"/" in text
        if name in ("__pycache__", ".git") and not is_named:
            continue
        for path, mode in (for_named if is_named else for_others).take(place.origin, name):
            try:
                if not exists(path):
                    copy(place.origin, path, mode)
            except OSError:
                pass
