"""Offers this process to the command as the engine `live`.

    this process --fork--> snapshot --fork--> worker --fork--> a process for each statement
         |                    ^
         +--> pyassay --> relay, once for each round

To the command the relay is a Python behind a wrapper, as with ssh. It hands its streams to the
snapshot, whose child then runs the same driver as any other Python. So the rounds, the audits and
the statistics are all the command's own.
"""

from __future__ import annotations

import contextlib
import functools
import json
import os
import socket
import sys
import tempfile
import textwrap
import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pyassay import _relay
from pyassay._program import Error, Outcome, run_program
from pyassay._snapshot import Snapshot

ENGINE = "live"
NOTE = (
    "All samples are forks of one process, so the interval leaves out what its hash seed and the "
    "places of its objects add."
)
# The command's usual cap, to which is added room for three whole copies of this process.
SPARE_MEGABYTES = 2048
COPIES = 3


def wrapped(note: str) -> str:
    return textwrap.fill(note, 80, initial_indent="- ", subsequent_indent="  ")


def memory_cap() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return SPARE_MEGABYTES + COPIES * (pages * os.sysconf("SC_PAGESIZE") >> 20)


def configure(folder: Path) -> None:
    command = [sys.executable, "-S", "-B", _relay.__file__]
    engine = {"command": command, "protocol": "driver", "memory": memory_cap()}
    text = json.dumps({"engines": {ENGINE: engine}}, ensure_ascii=False)
    (folder / "pyassay.yaml").write_text(text, encoding="utf-8")


def listen(listener: socket.socket, folder: Path) -> None:
    # The folder's own path may be too long for a socket's address.
    descriptor = os.open(folder, os.O_PATH)
    try:
        listener.bind(f"/proc/self/fd/{descriptor}/{_relay.ADDRESS}")
    finally:
        os.close(descriptor)
    listener.settimeout(None)
    listener.listen()


@contextlib.contextmanager
def serving(snapshot: Snapshot, command: int) -> Iterator[None]:
    owner = os.getpid()
    process = 0
    try:
        with warnings.catch_warnings():
            # Python warns of a fork beside threads. The snapshot reports any deadlock.
            warnings.simplefilter("ignore", DeprecationWarning)
            try:
                process = os.fork()
            except OSError as error:
                raise Error(f"cannot make a copy of this process: {error}") from error
            if process == 0:
                snapshot.serve(owner, command)
        yield
    finally:
        # Whatever happens to it, a copy must never return to the caller's code.
        if os.getpid() != owner:
            os._exit(0)
        snapshot.listener.shutdown(socket.SHUT_RDWR)
        if process:
            with contextlib.suppress(ChildProcessError):
                os.waitpid(process, 0)


def runner_for(variables: dict[str, Any]) -> Callable[[Sequence[str]], Outcome]:
    """Runs `pyassay timeit` on copies of this process, in which `variables` are the globals."""
    if not isinstance(variables, dict):
        raise TypeError(f"globals must be a dict, not {type(variables).__name__}")

    def runner(arguments: Sequence[str]) -> Outcome:
        # These have had their effect on this process, and the command would call them dropped.
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("PYTHON") or name == "PYTHONHOME"
        }
        with tempfile.TemporaryDirectory(prefix="pyassay-") as name:
            with socket.socket(socket.AF_UNIX) as listener:
                folder = Path(name)
                configure(folder)
                listen(listener, folder)
                return run_program(
                    [arguments[0], f"--engine={ENGINE}", *arguments[1:]],
                    folder=folder,
                    environment=environment,
                    meanwhile=functools.partial(serving, Snapshot(listener, variables, folder)),
                )

    return runner
