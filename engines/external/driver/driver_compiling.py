"""Keeps the bytecode of pyassay's own Python, which is slower to compile than Python to start."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    import sys
    from typing import Any, Callable


def compiler_with_cache(folder: bytes) -> "Callable[[str, str], Any]":
    """A file is used only if it holds the same text and was made by the same Python."""
    marshal: Any = sys.modules.get("marshal") if folder and hasattr(os, "fork") else None
    # The timed code may replace what is in `os`.
    opened, rename, process = open, os.rename, getattr(os, "getpid", int)

    def compile_text(text: str, name: str) -> "Any":
        if not marshal:
            return compile(text, name, "exec")
        origin = (sys.version, sys.flags.optimize, name, text)
        path = folder + ("/%s-%d" % (sys.implementation.cache_tag, len(text))).encode()
        try:
            with opened(path, "rb") as stream:
                kept_origin, code = marshal.loads(stream.read())
            if kept_origin == origin:
                return code
        except Exception:
            pass  # It is missing or damaged.
        code = compile(text, name, "exec")
        draft = b"%s.%d" % (path, process())
        try:
            with opened(draft, "wb") as stream:
                stream.write(marshal.dumps((origin, code)))
            rename(draft, path)
        except (OSError, ValueError):
            pass  # Behind a wrapper there may be no such folder.
        return code

    return compile_text
