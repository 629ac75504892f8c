"""The program that stands for a live process's Python: `_relay.py -c CODE`.

It hands its streams and the code to the snapshot, and lasts as long as the worker that gets them.
It starts once in each round, so it imports only what is quick to load.
"""

import _socket
import posix
import sys

# In the working folder, which only this user can enter.
ADDRESS = "snapshot"


def relay() -> None:
    line = _socket.socket(_socket.AF_UNIX)
    line.connect(ADDRESS)
    streams = b"".join(stream.to_bytes(4, sys.byteorder) for stream in range(3))
    message = f"{posix.getpid()} {sys.argv[-1]}".encode()
    line.sendmsg([message], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, streams)])
    posix.close(0)
    line.recv(1)
    posix._exit(0)


if __name__ == "__main__":
    relay()
