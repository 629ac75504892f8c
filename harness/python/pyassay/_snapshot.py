"""The copy of a live process that stays as it was, and forks a worker for each relay."""

from __future__ import annotations

import contextlib
import os
import select
import shutil
import signal
import socket
import sys
import time
import traceback
from pathlib import Path
from typing import Any

from pyassay import _detaching
from pyassay._threads import ThreadWatch

WATCH_SECONDS = 0.05
LONGEST_MESSAGE = 4096


class Main:
    """Stands for `__main__`, whose names the driver gives to the statements."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self.__dict__ = variables


def make_main(variables: dict[str, Any]) -> None:
    main = sys.modules["__main__"]
    if vars(main) is not variables:
        # pickle and multiprocessing still find what the real one defines.
        stand_in = type("Main", (Main,), {"__getattr__": lambda _, name: getattr(main, name)})
        sys.modules["__main__"] = stand_in(variables)


class Snapshot:
    def __init__(self, listener: socket.socket, variables: dict[str, Any], folder: Path) -> None:
        self.listener = listener
        self.variables = variables
        self.folder = folder

    def serve(self, owner: int, command: int) -> None:
        """Returns when the owner shuts the listener down or dies, and all workers have ended."""
        # To free one of these could run a finalizer that removes the owner's files.
        self.kept = (_detaching.detach(), dict(self.variables))
        make_main(self.variables)
        self.watch = ThreadWatch()
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        arrivals = select.poll()
        arrivals.register(self.listener, select.POLLIN)
        next_look = time.monotonic() + WATCH_SECONDS
        while os.getppid() == owner:
            if time.monotonic() > next_look:
                self.watch.look()
                next_look = time.monotonic() + WATCH_SECONDS
            if arrivals.poll(WATCH_SECONDS * 1000) and not self.start_worker():
                break
        else:
            with contextlib.suppress(ProcessLookupError):
                os.kill(command, signal.SIGTERM)
            shutil.rmtree(self.folder, ignore_errors=True)
        self.listener.close()
        # While SIGCHLD is ignored, this waits for every child.
        with contextlib.suppress(ChildProcessError):
            os.wait()

    def start_worker(self) -> bool:
        """Returns whether more relays may come."""
        try:
            line = self.listener.accept()[0]
        except OSError:
            return False
        with line:
            line.settimeout(None)
            message, streams, _, _ = socket.recv_fds(line, LONGEST_MESSAGE, 3)
            try:
                if message and os.fork() == 0:
                    self.work(message.decode(), streams)
            except OSError as error:
                os.write(streams[2], f"cannot make a copy of the process: {error}\n".encode())
            for stream in streams:
                os.close(stream)
        return True

    def work(self, message: str, streams: list[int]) -> None:
        """The driver forks a keeper, which ends every descendant when the command's input ends."""
        try:
            self.listener.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            _detaching.adopt_streams(streams)
            relay, code = message.split(" ", 1)
            # The command may keep a whole round on one processor. A library such as OpenBLAS has
            # already counted the processors, and its threads would spin on that one by turns.
            if not self.watch.has_seen_threads:
                os.sched_setaffinity(0, os.sched_getaffinity(int(relay)))
            exec(compile(code, "<string>", "exec", dont_inherit=True), {})
        except BaseException:
            os.write(2, traceback.format_exc().encode())
        finally:
            os._exit(1)
