"""What the adapters have in common.

The build joins each adapter's files into one text, so the imports between them are only for the
type checker.
"""

import os
import sys

# Given to `discover`: a folder that lasts for the run.
SHARED_FOLDER: str = globals().get("SHARED_FOLDER", "")
LONGEST_LABEL = 40


class Skipped(Exception):
    """The benchmark does not apply here."""


class Failed(Exception):
    """Its text is the whole report."""


def engine_folder(shared: str, *subject: str) -> str:
    """Where the processes of one engine leave things about a subject for each other, for a run."""
    import zlib

    key = repr((sys.executable, sys.version, os.environ.get("PYTHONPATH"), subject)).encode()
    folder = os.path.join(shared, f"{zlib.crc32(key):08x}{zlib.adler32(key):08x}")
    os.makedirs(folder, exist_ok=True)
    return folder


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
