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
KILOBYTES_FILLED_IN_A_SECOND = 4e6
# The harness knows this line from memory_cap.cpp.
MEMORY_NOTICE = (
    b"\npyassay-keeper: stopped for using more than the memory cap of %d MB; see --memory\n"
)


def adopt_orphans() -> None:
    if sys.platform == "linux":
        try:
            __import__("ctypes").CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        except Exception:
            pass  # Without ctypes, a process that leaves the worker's session gets away.


def kilobytes_in(process: int, file_name: str, names: "tuple[bytes, ...]") -> "int | None":
    try:
        with open("/proc/%d/%s" % (process, file_name), "rb") as file:
            words = file.read().split()
        return sum([int(words[words.index(name) + 1]) for name in names])
    except (OSError, ValueError):
        return None


def kilobytes_used(worker: int, cap: int) -> int:
    """As memory_cap.cpp counts: shared pages are divided up only if that decides the matter."""
    held = {
        process: kilobytes_in(process, "status", (b"RssAnon:", b"RssShmem:", b"VmSwap:")) or 0
        for process in living_descendants(worker)
    }
    if sum(held.values()) <= cap or max(held.values()) > cap:
        return sum(held.values())
    names = (b"Pss_Anon:", b"Pss_Shmem:", b"SwapPss:")
    return sum([kilobytes_in(process, "smaps_rollup", names) or held[process] for process in held])


def watch(worker: int, start_signal: int, megabytes: int) -> int:
    """Returns the worker's wait status, or that of a kill if it has not ended when it must."""
    import select
    import signal
    import time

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
    cap = megabytes << 10
    next_look = time.monotonic() + min(cap / KILOBYTES_FILLED_IN_A_SECOND, 1)
    while True:
        ended, status = os.waitpid(-1, os.WNOHANG)
        if ended == worker:
            return status
        if cap and time.monotonic() >= next_look:
            begun = time.process_time()
            used = kilobytes_used(worker, cap)
            if used > cap:
                kill_descendants(worker)
                os.write(2, MEMORY_NOTICE % megabytes)
                return KILL
            to_fill = (cap - used) / KILOBYTES_FILLED_IN_A_SECOND
            pause = max(to_fill, 20 * (time.process_time() - begun), 0.005)
            next_look = time.monotonic() + min(pause, 1)
        if ended:
            continue
        patience = max(int((next_look - time.monotonic()) * 1000) + 1, 0) if cap else None
        ready = dict(events.poll(patience))
        if 0 in ready or (ready and set(os.read(arrivals, 4096)) != {signal.SIGCHLD}):
            return KILL


def living_descendants(worker: int) -> "list[int]":
    """The members of the worker's session, the orphans that left it, and their descendants."""
    found = []
    children: dict[int, list[int]] = {}
    for name in os.listdir("/proc") if os.path.isdir("/proc") else []:
        try:
            with open("/proc/%d/stat" % int(name), "rb") as file:
                state, parent, _, session = file.read().rpartition(b") ")[2].split()[:4]
        except (OSError, ValueError):
            continue
        if state == b"Z":
            continue
        if int(parent) == os.getpid() or int(session) == worker:
            found.append(int(name))
        else:
            children.setdefault(int(parent), []).append(int(name))
    for process in found:
        found.extend(children.pop(process, []))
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


def keep(folder: str, megabytes: int, remove_tree: "Callable[[str], None]") -> None:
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
        status = watch(worker, start_signal, megabytes)
    finally:
        kill_descendants(worker)
        remove_tree(folder)
    os._exit(128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))
