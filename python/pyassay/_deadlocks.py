"""Ends a statement that waits for a thread of the live process, which its copy does not have."""

from __future__ import annotations

import contextlib
import os
import signal
from pathlib import Path

MESSAGE = (
    "this waits for a thread of the live process, or for a lock that one held. Timed code runs in "
    "a fork, which has no other threads: start them in the setup"
)
ALARM = signal.SIGRTMAX - 1
FUTEX_CALL = {"x86_64": "202", "aarch64": "98", "riscv64": "98"}.get(os.uname().machine)
FUTEX_PRIVATE = 128


def descendants(process: int) -> list[int]:
    """Those of its first thread."""
    try:
        text = Path(f"/proc/{process}/task/{process}/children").read_text()
    except OSError:
        return []
    children = [int(child) for child in text.split()]
    return children + [each for child in children for each in descendants(child)]


def endless_wait(process: int) -> str:
    """Describes the wait, if its only thread waits without a limit for another of its own."""
    folder = Path(f"/proc/{process}")
    try:
        call = (folder / "syscall").read_text().split()
        status = (folder / "status").read_text()
    except OSError:
        return ""
    if call[0] != FUTEX_CALL or "\nThreads:\t1\n" not in status:
        return ""
    operation, limit = int(call[2], 16), int(call[4], 16)
    if not operation & FUTEX_PRIVATE or limit:
        return ""
    return call[1]


def refuse(*_: object) -> None:
    raise RuntimeError(MESSAGE)


def kill_with_message(process: int) -> None:
    """For a wait inside a library such as OpenMP's, where Python runs no handler."""
    try:
        parent = Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2].split()[1]
        # The command quotes what the worker said when it reports a death.
        Path(f"/proc/{parent}/fd/2").write_text(MESSAGE)
    finally:
        os.kill(process, signal.SIGKILL)


class DeadlockWatch:
    """Made in the snapshot, whose descendants inherit its handler."""

    def __init__(self) -> None:
        signal.signal(ALARM, refuse)
        self.looks: dict[tuple[int, str], int] = {}

    def look(self) -> None:
        waits = [(process, endless_wait(process)) for process in descendants(os.getpid())]
        self.looks = {wait: self.looks.get(wait, 0) + 1 for wait in waits if wait[1]}
        for (process, _), looks in self.looks.items():
            with contextlib.suppress(OSError):
                if looks == 2:
                    os.kill(process, ALARM)
                elif looks > 2:
                    kill_with_message(process)
