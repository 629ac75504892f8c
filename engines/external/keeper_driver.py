"""The part of the driver that does pyassay-keeper's job where a wrapper keeps that out of reach.

The driver's first process stays here as the keeper, and its child goes on as the worker.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

PR_SET_CHILD_SUBREAPER = 36
KILL = 9


def adopt_orphans() -> None:
    if sys.platform == "linux":
        try:
            __import__("ctypes").CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        except Exception:
            pass  # Without ctypes, a process that leaves the worker's session gets away.


def watch(worker: int, start_signal: int) -> int:
    """Returns the worker's wait status, or that of a kill if it has not ended when it must."""
    import select
    import signal

    arrivals, alarm = os.pipe()
    os.set_blocking(alarm, False)
    signal.set_wakeup_fd(alarm)
    for number in (signal.SIGCHLD, signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    events = select.poll()
    events.register(arrivals, select.POLLIN)
    # The input is the worker's to read; only its end matters here.
    events.register(0, getattr(select, "POLLRDHUP", 0))
    os.close(start_signal)
    while True:
        ended, status = os.waitpid(-1, os.WNOHANG)
        if ended == worker:
            return status
        if not ended and (
            0 in dict(events.poll()) or set(os.read(arrivals, 4096)) != {signal.SIGCHLD}
        ):
            return KILL


def living_descendants(worker: int) -> "list[int]":
    """The members of the worker's session, and the orphans that left it."""
    found = []
    for name in os.listdir("/proc") if os.path.isdir("/proc") else []:
        try:
            with open("/proc/%d/stat" % int(name), "rb") as file:
                state, parent, _, session = file.read().rpartition(b") ")[2].split()[:4]
        except (OSError, ValueError):
            continue
        if state != b"Z" and (int(parent) == os.getpid() or int(session) == worker):
            found.append(int(name))
    return found


def kill(process: int) -> bool:
    try:
        os.kill(process, KILL)
    except OSError:
        return False
    return True


def kill_descendants(worker: int) -> None:
    kill(-worker)
    while sum(map(kill, living_descendants(worker))):
        pass


def keep(folder: str, remove_tree: "Callable[[str], None]") -> None:
    """Returns in the worker, whose TMPDIR the folder becomes."""
    start_gate, start_signal = os.pipe()
    worker = os.fork()
    if worker == 0:
        os.setsid()
        os.environ["TMPDIR"] = folder
        os.close(start_signal)
        os.read(start_gate, 1)
        os.close(start_gate)
        return
    status = KILL
    try:
        adopt_orphans()
        status = watch(worker, start_signal)
    finally:
        kill_descendants(worker)
        remove_tree(folder)
    os._exit(128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))
