"""Keeps cases apart: in a forked child, in a process that then ends, or by undoing their work."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    import builtins
    import os
    import select
    import sys
    from typing import Any

    from driver_basics import (
        KILL,
        MAIN,
        Fields,
        field,
        leave,
        make_folder,
        remove_tree,
        send,
        write,
    )
    from driver_running import run_case


def run_in_child(request: "Fields", folder: str, pipes: "list[tuple[int, int]]") -> None:
    os.setpgid(0, 0)
    if "input" in request:
        with open(folder + "/stdin", "wb") as file:
            file.write(request["input"][0])
        source = os.open(folder + "/stdin", os.O_RDONLY)
        os.remove(folder + "/stdin")
    else:
        source = os.open("/dev/null", os.O_RDONLY)
    for target, descriptor in enumerate((source, pipes[0][1], pipes[1][1])):
        os.dup2(descriptor, target)
        os.close(descriptor)
    for reading, _ in pipes:
        os.close(reading)
    process = os.getpid()
    report, status = run_case(request, folder)
    try:
        # The case may have forked, and only the original reports.
        if os.getpid() == process:
            write(pipes[2][1], report)
        if request["mode"][0] != b"script":
            os.close(pipes[2][1])
    finally:
        if request["mode"][0] == b"script":
            sys.exit(status)
        leave(status)


def supervise(child: int, output: int, errors: int, report: int, whole_life: bool) -> bytes:
    """Passes on the child's output until it has ended, and returns what is known of its end."""
    received = {errors: b"", report: b""}
    watched = [0, output, errors, report]
    ending = None
    rounds_left = 64
    while rounds_left:
        patience = 0 if ending is not None else 0.02 if report in watched else 0.001
        ready = select.select(watched, [], [], patience)[0]
        for descriptor in ready:
            if descriptor == 0:
                raise EOFError("the harness has gone")
            data = os.read(descriptor, 65536)
            if not data:
                watched.remove(descriptor)
            elif descriptor == output:
                write(1, data)
            else:
                received[descriptor] += data
        received[errors] = shorten_errors(received[errors])
        if ending is not None:
            # A process that left the group may write for ever; a pipe holds only so much.
            rounds_left = rounds_left - 1 if ready else 0
        elif report not in watched and received[report] and not whole_life:
            ending = b""  # The kernel tears the child down during the next case.
        elif report not in watched or not ready:
            ending = poll_exit(child)
    return (ending or b"") + field("report", received[report]) + field("stderr", received[errors])


def shorten_errors(errors: bytes) -> bytes:
    """Keeps the end, and the report of a thread that raised, since a verdict may rest on it."""
    tail = max(len(errors) - 65536, 0)
    report = errors.find(b"Exception in thread ", 0, tail + 20)
    return (errors[report : min(report + 2000, tail)] if report >= 0 else b"") + errors[tail:]


def poll_exit(child: int) -> "bytes | None":
    ended, status = os.waitpid(child, os.WNOHANG)
    if not ended:
        return None
    if os.WIFSIGNALED(status):
        return field("signal", b"%d" % os.WTERMSIG(status))
    return field("status", b"%d" % os.WEXITSTATUS(status))


def run_forked(request: "Fields") -> bytes:
    folder = make_folder(request)
    pipes = [os.pipe(), os.pipe(), os.pipe()]
    child = os.fork()
    if child == 0:
        run_in_child(request, folder, pipes)
    try:
        for _, writing in pipes:
            os.close(writing)
        whole_life = request["mode"][0] == b"script"
        return supervise(child, pipes[0][0], pipes[1][0], pipes[2][0], whole_life)
    finally:
        try:
            os.kill(-child, KILL)
        except OSError:
            pass  # The whole group has gone.
        for reading, _ in pipes:
            os.close(reading)
        remove_tree(folder)
        reap_children()


def reap_children() -> None:
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except OSError:
        pass  # There are none left.


def run_alone(request: "Fields") -> None:
    folder = make_folder(request)
    report, status = run_case(request, folder)
    remove_tree(folder)
    send("ended", field("report", report))
    if request["mode"][0] == b"script":
        sys.exit(status)
    leave(status)


def run_shared(request: "Fields") -> bytes:
    """Runs a case in this process, then undoes what cases commonly change."""
    spaces: list[dict[str, Any]] = [MAIN, builtins.__dict__, sys.__dict__, sys.modules]
    saved = [(space, dict(space)) for space in spaces]
    lists: list[Any] = [sys.path, getattr(sys, "meta_path", []), getattr(sys, "path_hooks", [])]
    saved_lists = [(items, items[:]) for items in lists]
    folder = make_folder(request)
    try:
        sys.stdin = __import__("io").StringIO()
    except AttributeError:
        pass  # A case that reads it times out, and is run again alone.
    report, _ = run_case(request, folder)
    for space, before in saved:
        for name in [name for name in space if name not in before]:
            del space[name]
        space.update({name: old for name, old in before.items() if space.get(name) is not old})
    for items, old_items in saved_lists:
        items[:] = old_items
    getattr(sys, "path_importer_cache", {}).pop(folder, None)
    remove_tree(folder)
    return field("report", report)
