"""Sees whether timed code has threads, and ends any that waits for one which was left behind."""

from __future__ import annotations

import contextlib
import os
import signal
import time
from pathlib import Path

MESSAGE = (
    "this waits for a thread of the live process, or for a lock that one held. Timed code runs in "
    "a fork, which has no other threads: start them in the setup"
)
PATIENCE_SECONDS = 1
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


def status_of(process: int) -> dict[str, str]:
    try:
        lines = Path(f"/proc/{process}/status").read_text(errors="replace").splitlines()
    except OSError:
        return {}
    return {name: value for name, _, value in (line.partition(":\t") for line in lines)}


def waits_for_own_thread(process: int) -> bool:
    """Whether it waits without a limit, and no other process could wake it."""
    try:
        call = Path(f"/proc/{process}/syscall").read_text().split()
    except OSError:
        return False
    if call[:1] != [FUTEX_CALL]:
        return False
    operation, limit = int(call[2], 16), int(call[4], 16)
    return bool(operation & FUTEX_PRIVATE) and not limit


def refuse(*_: object) -> None:
    raise RuntimeError(MESSAGE)


class ThreadWatch:
    """Made in the snapshot, whose descendants inherit its handler."""

    def __init__(self) -> None:
        signal.signal(ALARM, refuse)
        self.has_seen_threads = False
        # When each wait was first seen, by its process and the number of waits before it.
        self.waits: dict[tuple[int, str], float] = {}
        self.alarmed: set[int] = set()

    def look(self) -> None:
        now = time.monotonic()
        earlier, self.waits = self.waits, {}
        for process in descendants(os.getpid()):
            status = status_of(process)
            if status.get("Threads", "1") != "1":
                self.has_seen_threads = True
            elif status and waits_for_own_thread(process):
                wait = (process, status.get("voluntary_ctxt_switches", ""))
                self.waits[wait] = earlier.get(wait, now)
                if now - self.waits[wait] > PATIENCE_SECONDS:
                    with contextlib.suppress(OSError):
                        self.end_wait(process, parent=status["PPid"])

    def end_wait(self, process: int, parent: str) -> None:
        if process not in self.alarmed:
            self.alarmed.add(process)
            os.kill(process, ALARM)
            return
        # The wait is inside a library such as OpenMP's, where Python runs no handler.
        try:
            # The command quotes what the worker said when it reports a death.
            Path(f"/proc/{parent}/fd/2").write_text(MESSAGE)
        finally:
            os.kill(process, signal.SIGKILL)
