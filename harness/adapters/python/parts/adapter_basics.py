"""What the adapters have in common.

The build joins each adapter's files into one text, so the imports between them are only for the
type checker.
"""

import os
import sys

# Given to `discover`: a folder that lasts for the run.
SHARED_FOLDER: str = globals().get("SHARED_FOLDER", "")
LONGEST_LABEL = 40
# What tells this engine from others of the same program, before a benchmark can change it.
ENGINE = repr(
    [sys.executable, sys.version, getattr(sys, "flags", ()), getattr(sys, "_xoptions", ())]
    + sorted(
        (name, value)
        for name, value in getattr(os, "environ", {}).items()
        if name not in ("TMPDIR", "PYTHONHASHSEED") and not name.startswith("SSH_")
    )
)


class Skipped(Exception):
    """The benchmark does not apply here."""


class Failed(Exception):
    """Its text is the whole report."""


def engine_folder(shared: str, *subject: str) -> str:
    """Where the processes of one engine leave things about a subject for each other, for a run."""
    import zlib

    key = repr((ENGINE, subject)).encode()
    folder = os.path.join(shared, f"{zlib.crc32(key):08x}{zlib.adler32(key):08x}")
    os.makedirs(folder, exist_ok=True)
    return folder


def own_file(path: str) -> str:
    """A file of the project, in the revision that this engine runs."""
    hook = sys.modules.get("pyassay_own_copy")
    return str(hook.own_file(path)) if hook else path


def write_whole(path: str, content: bytes) -> None:
    """No other process sees a part of it."""
    draft = f"{path}.{os.getpid()}"
    with open(draft, "wb") as stream:
        stream.write(content)
    os.replace(draft, path)


def label_of(value: object) -> str:
    """A short name for a value, the same on each engine; empty if it has none."""
    if isinstance(value, (str, int, float, type(None))):
        label = str(value)
    elif isinstance(value, (tuple, list)) and len(value) < LONGEST_LABEL:
        parts = [label_of(each) for each in value]
        label = "(" + ", ".join(parts) + ")" if all(parts) else ""
    else:
        label = getattr(value, "__name__", "")
    is_fit = isinstance(label, str) and len(label) <= LONGEST_LABEL and label.isprintable()
    return label if is_fit and label != "<lambda>" else ""
