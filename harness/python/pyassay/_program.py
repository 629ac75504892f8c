"""Finds the `pyassay` command, and runs it."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

# The command's exit status for bad usage or input.
BAD_INPUT = 2


class Error(Exception):
    """The command refused its input, or could not be run."""


class Outcome(NamedTuple):
    status: int
    output: str
    # What it said on its error stream, without the lines that showed its progress.
    complaints: str


def find_program() -> str:
    """The one that PYASSAY names, or that came with this package, or that is on PATH."""
    if chosen := os.environ.get("PYASSAY"):
        found = shutil.which(chosen)
        if not found:
            raise Error(f"PYASSAY ({chosen}) is not a program")
        return os.path.abspath(found)
    # An installed package is at most in PREFIX/lib/pythonX.Y/site-packages.
    above = list(Path(__file__).resolve().parents)
    prefixes = [*above[1:5], *(checkout / "build" for checkout in above[3:4]), Path(sys.prefix)]
    for prefix in prefixes:
        found = shutil.which(str(prefix / "bin/pyassay"))
        if found and (prefix / "share/pyassay").is_dir():
            return found
    found = shutil.which("pyassay")
    if not found:
        raise Error("the pyassay command is not installed; put it on PATH, or name it in PYASSAY")
    return os.path.abspath(found)


def arguments_for(options: Mapping[str, Any]) -> list[str]:
    """{"budget": 2, "explain": True, "vs": ["a", "b"]} is --budget=2 --explain --vs=a --vs=b."""
    arguments = []
    for name, given in options.items():
        flag = "-" + name if len(name) == 1 else "--" + name.replace("_", "-")
        for value in values_of(given):
            if value is True:
                arguments.append(flag)
            elif value is not False:
                text = os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)
                arguments += [flag, text] if len(name) == 1 else [f"{flag}={text}"]
    return arguments


def values_of(given: Any) -> list[Any]:
    """Wherever several values are taken, one may be given bare."""
    if given is None:
        return []
    return [given] if isinstance(given, str) or not hasattr(given, "__iter__") else list(given)


def stop(process: subprocess.Popen[bytes]) -> None:
    """It ends its workers before it leaves. Ctrl-C has usually reached it already."""
    if process.poll() is None:
        process.terminate()
        process.wait()


def run_program(
    arguments: Sequence[str],
    *,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
    meanwhile: Callable[[int], AbstractContextManager[object]] = contextlib.nullcontext,
) -> Outcome:
    """Waits for it inside the context that `meanwhile` makes of its process's identifier."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        with contextlib.ExitStack() as stack:
            try:
                process = subprocess.Popen(
                    [find_program(), *arguments],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=errors,
                    cwd=folder,
                    env=environment,
                )
            except OSError as error:
                raise Error(f"cannot run the pyassay command: {error}") from error
            stack.callback(stop, process)
            stack.enter_context(meanwhile(process.pid))
            # The command must end first, or it would take the context's end for a failure.
            stack.callback(stop, process)
            status = process.wait()
        output.seek(0)
        errors.seek(0)
        printed, said = (file.read().decode(errors="replace") for file in (output, errors))
    _, speaker, complaints = said.partition("pyassay: ")
    return Outcome(status, printed, (speaker + complaints).strip())


def error_of(outcome: Outcome) -> Error:
    message = outcome.complaints.removeprefix("pyassay: ")
    return Error(message or f"the pyassay command ended with status {outcome.status}")
