"""Makes any Python a pyassay worker: answers the protocol of docs/engines.md on its streams.

It runs unchanged on CPython 3.7 and later, PyPy, GraalPy and MicroPython. Each case starts from
this process's state, so the driver imports almost nothing and leaves nothing in sys.modules.

The build joins the files of this folder into one text, in the order of CMakeLists.txt, so the
imports between them are only for the type checker.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Fields = dict[str, list[bytes]]

# A module in the harness's folder must not stand in for one that the driver needs.
if sys.path and sys.path[0] == "":
    del sys.path[0]
STARTING_MODULES = set(sys.modules)

import builtins  # noqa: E402
import os  # noqa: E402


def with_library_first(function: "Callable[..., Any]", *arguments: object) -> "Any":
    """Calls it with Python's own library ahead of PYTHONPATH, which may name that folder too."""
    path = sys.path[:]
    library = getattr(os, "__file__", "").rpartition("/")[0]
    start = path.index(library) if library in path else 0
    sys.path[:] = path[start:] + path[:start]
    try:
        return function(*arguments)
    finally:
        sys.path[:] = path


if os.getenv("PYTHONSAFEPATH") == "pyassay" and hasattr(os, "environ"):
    del os.environ["PYTHONSAFEPATH"]  # It was only for this process's start.
FORKS = hasattr(os, "fork")
if FORKS:
    select = with_library_first(__import__, "select")

# A case may replace any built-in name; the driver keeps its own.
globals().update({name: getattr(builtins, name) for name in dir(builtins) if name[0] != "_"})
MAIN = __import__("__main__").__dict__
HOST_INPUT = sys.stdin.buffer
HOST_OUTPUT = sys.stdout.buffer
STREAMS = (sys.stdout, sys.stderr)
HOOK_SETTERS = [getattr(sys, name) for name in ("settrace", "setprofile") if hasattr(sys, name)]
KILL = 9
token = b""
parts: "dict[str, dict[str, Any]]" = {}


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def field(name: str, value: bytes) -> bytes:
    return ("%s %d\n" % (name, len(value))).encode() + value


def text_of(request: "Fields", name: str) -> str:
    return request[name][0].decode("utf-8") if name in request else ""


def receive() -> "tuple[bytes, Fields]":
    global token
    header = HOST_INPUT.readline()
    if not header:
        return b"", {}
    token, kind, size = header.split()
    payload = HOST_INPUT.read(int(size)) if int(size) else b""
    fields: Fields = {}
    start = 0
    while start < len(payload):
        end = payload.index(b"\n", start)
        name, size = payload[start:end].split()
        start = end + 1 + int(size)
        fields.setdefault(name.decode(), []).append(payload[end + 1 : start])
    return kind, fields


def flush_streams() -> None:
    for stream in (getattr(sys, "stdout", None), STREAMS[0], STREAMS[1]):
        try:
            stream.flush()  # type: ignore[union-attr]
        except Exception:
            pass  # The case closed or replaced it.


def write(descriptor: int, data: bytes) -> None:
    if hasattr(os, "write"):
        while data:
            data = data[os.write(descriptor, data) :]
    else:
        HOST_OUTPUT.write(data)


def send(kind: str, payload: bytes) -> None:
    write(1, token + b" " + field(kind, payload))


def forget_modules(known: "set[str]") -> None:
    for name in list(sys.modules):
        if name not in known:
            del sys.modules[name]


def load_part(name: str, request: "Fields") -> "dict[str, Any]":
    """The other parts of the driver arrive with the first request that needs them."""
    if name not in parts:
        parts[name] = {"__name__": name}
        exec(request["driver"][0], parts[name])
    return parts[name]


def inspect(action: str, request: "Fields") -> bytes:
    known = set(sys.modules)
    try:
        texts = {name: text_of(request, name) for name in ("source", "filename", "view")}
        texts["expression"] = text_of(request, "expression")
        answers = with_library_first(load_part("inspection_driver", request)[action], texts)
        return b"".join([field(name, to_bytes(value)) for name, value in answers])
    finally:
        forget_modules(known)


def leave(status: int) -> None:
    getattr(os, "_exit", sys.exit)(status)


def make_empty_folder() -> str:
    name = "/pyassay-%s" % token.split(b"-")[-1].decode()
    folder = (os.getenv("TMPDIR") or "/tmp") + name
    try:
        os.mkdir(folder)
    except OSError:
        folder = "/tmp" + name  # A wrapper passed on a TMPDIR from the other side.
        os.mkdir(folder)
    return folder


def make_folder(request: "Fields") -> str:
    folder = make_empty_folder()
    for path, content in zip(request.get("path", []), request.get("content", [])):
        place = folder
        names = path.decode("utf-8").split("/")
        for inner in names[:-1]:
            if inner not in os.listdir(place):
                os.mkdir(place + "/" + inner)
            place += "/" + inner
        with open(place + "/" + names[-1], "wb") as file:
            file.write(content)
    return folder


def remove_tree(path: str) -> None:
    for remove in (os.rmdir, os.remove):
        try:
            remove(path)
            return
        except OSError:
            pass
    try:
        if hasattr(os, "chmod"):
            os.chmod(path, 0o700)
        for name in os.listdir(path):
            remove_tree(path + "/" + name)
        os.rmdir(path)
    except Exception:
        pass  # The case removed it, or this Python cannot name it; the keeper sweeps up.
