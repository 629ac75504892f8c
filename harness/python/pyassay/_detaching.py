"""Cuts the ties through which a forked copy would disturb the process that it came from."""

from __future__ import annotations

import contextlib
import fcntl
import gc
import os
import signal
import stat
import sys
from pathlib import Path
from typing import Any


def detach() -> list[object]:
    """Returns the objects that it replaced, which must never be freed."""
    # Collecting the original's garbage would run its finalizers twice, and looking for it would
    # copy every page of the heap.
    getattr(gc, "freeze", gc.isenabled)()
    gc.enable()
    sys.settrace(None)
    sys.setprofile(None)
    replaced = leave_signals() + leave_streams()
    # When memory runs out, the kernel is to end a copy and not the original.
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    os.register_at_fork(after_in_child=ReadFiles().reopen)
    return replaced


def leave_signals() -> list[object]:
    os.setsid()
    signal.set_wakeup_fd(-1)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    handled = [number for number in signal.valid_signals() if callable(signal.getsignal(number))]
    return [signal.signal(number, signal.SIG_DFL) for number in handled]


def leave_streams() -> list[object]:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in range(3):
        os.dup2(nowhere, descriptor)
    ipython: Any = sys.modules.get("IPython")
    if shell := ipython and ipython.get_ipython():
        shell.display_pub.publish = shell.display_pub.clear_output = lambda *_, **__: None
    return [sys.stdin, sys.stdout, sys.stderr]


def adopt_streams(descriptors: list[int]) -> None:
    """Makes them the standard streams."""
    for target, descriptor in enumerate(descriptors):
        os.dup2(descriptor, target)
        os.close(descriptor)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    for target, name in ((1, "stdout"), (2, "stderr")):
        old = getattr(sys, name)
        new = open(target, "w", encoding="utf-8", errors="backslashreplace", closefd=False)
        setattr(sys, name, new)
        # A notebook's streams lead to its page, and loggers and the like still hold them.
        with contextlib.suppress(AttributeError):
            old.write, old.flush = new.write, new.flush


def identity_of(descriptor: int) -> tuple[int, int] | None:
    """Only for a plain file that is open for reading."""
    try:
        status = os.fstat(descriptor)
        is_read = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE != os.O_WRONLY
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if is_read and stat.S_ISREG(status.st_mode) else None


class ReadFiles:
    """A fork shares the position in each open file, so a statement that read one would move it."""

    def __init__(self) -> None:
        identities = {int(name): identity_of(int(name)) for name in os.listdir("/proc/self/fd")}
        self.files = {number: file for number, file in identities.items() if file}

    def reopen(self) -> None:
        for descriptor, file in self.files.items():
            with contextlib.suppress(OSError):
                if identity_of(descriptor) == file:
                    self.reopen_one(descriptor)

    @staticmethod
    def reopen_one(descriptor: int) -> None:
        flags = fcntl.fcntl(descriptor, fcntl.F_GETFL) & (os.O_ACCMODE | os.O_APPEND)
        own = os.open(f"/proc/self/fd/{descriptor}", flags)
        try:
            os.lseek(own, os.lseek(descriptor, 0, os.SEEK_CUR), os.SEEK_SET)
            os.dup2(own, descriptor, os.get_inheritable(descriptor))
        finally:
            os.close(own)
