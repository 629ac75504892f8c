"""The traceback of the user's code as the engine would print it, without the driver's frames."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_driver import insight
    from timing_imports import Imports


def traceback_of(error: BaseException, sources: "dict[str, str]", imports: "Imports") -> str:
    try:
        return str(imports.apart(lambda: format_error(error, sources)))
    except Exception:
        return type(error).__name__ + ", whose traceback cannot be formatted\n"


def format_error(error: BaseException, sources: "dict[str, str]") -> str:
    print_exception = getattr(sys, "print_exception", None)
    if print_exception:
        stream = __import__("io").StringIO()
        print_exception(error, stream)
        lines = stream.getvalue().split("\n")
        while len(lines) > 2 and lines[1][:2] == "  ":
            if any(name in lines[1] for name in sources):
                break
            del lines[1]
        return "\n".join(lines)
    frames = error.__traceback__
    entry = frames
    while entry and entry.tb_frame.f_code.co_filename not in sources:
        # Whatever led up to the last frame of the driver is none of the user's.
        if entry.tb_frame.f_code.co_filename.startswith(("<timing", "<adapter")):
            frames = entry.tb_next
        entry = entry.tb_next
    return format_with_library(error, frames, sources)


def format_with_library(error: BaseException, frames: "Any", sources: "dict[str, str]") -> str:
    try:
        import linecache
        import traceback
    except ImportError:
        return str(insight.format_exception(error.with_traceback(frames)))

    for name, source in sources.items():
        linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    return "".join(traceback.format_exception(type(error), error, frames))
