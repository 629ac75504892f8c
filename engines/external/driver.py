"""Makes any Python a pyassay worker: answers the protocol of docs/engines.md on its streams.

It runs unchanged on CPython 3.7 and later, PyPy, GraalPy and MicroPython. Each case starts from
this process's state, so the driver imports almost nothing and leaves nothing in sys.modules.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Fields = dict[str, list[bytes]]

# A module in the harness's folder must not stand in for one that the driver needs.
if sys.path and sys.path[0] == "":
    del sys.path[0]
STARTING_MODULES = set(sys.modules)

import builtins  # noqa: E402
import os  # noqa: E402


def with_library_first(function: "Callable[..., Any]", *arguments: object) -> "Any":
    """Calls it with Python's own library ahead of PYTHONPATH, which may name that folder too."""
    path = sys.path[:]
    library = getattr(os, "__file__", "").rpartition("/")[0]
    start = path.index(library) if library in path else 0
    sys.path[:] = path[start:] + path[:start]
    try:
        return function(*arguments)
    finally:
        sys.path[:] = path


if os.getenv("PYTHONSAFEPATH") == "pyassay" and hasattr(os, "environ"):
    del os.environ["PYTHONSAFEPATH"]  # It was only for this process's start.
FORKS = hasattr(os, "fork")
if FORKS:
    select = with_library_first(__import__, "select")

# A case may replace any built-in name; the driver keeps its own.
globals().update({name: getattr(builtins, name) for name in dir(builtins) if name[0] != "_"})
MAIN = __import__("__main__").__dict__
HOST_INPUT = sys.stdin.buffer
HOST_OUTPUT = sys.stdout.buffer
STREAMS = (sys.stdout, sys.stderr)
HOOK_SETTERS = [getattr(sys, name) for name in ("settrace", "setprofile") if hasattr(sys, name)]
KILL = 9
token = b""
parts: "dict[str, dict[str, Any]]" = {}


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def field(name: str, value: bytes) -> bytes:
    return ("%s %d\n" % (name, len(value))).encode() + value


def text_of(request: "Fields", name: str) -> str:
    return request[name][0].decode("utf-8") if name in request else ""


def receive() -> "tuple[bytes, Fields]":
    global token
    header = HOST_INPUT.readline()
    if not header:
        return b"", {}
    token, kind, size = header.split()
    payload = HOST_INPUT.read(int(size)) if int(size) else b""
    fields: Fields = {}
    start = 0
    while start < len(payload):
        end = payload.index(b"\n", start)
        name, size = payload[start:end].split()
        start = end + 1 + int(size)
        fields.setdefault(name.decode(), []).append(payload[end + 1 : start])
    return kind, fields


def flush_streams() -> None:
    for stream in (getattr(sys, "stdout", None), STREAMS[0], STREAMS[1]):
        try:
            stream.flush()  # type: ignore[union-attr]
        except Exception:
            pass  # The case closed or replaced it.


def write(descriptor: int, data: bytes) -> None:
    if hasattr(os, "write"):
        while data:
            data = data[os.write(descriptor, data) :]
    else:
        HOST_OUTPUT.write(data)


def send(kind: str, payload: bytes) -> None:
    write(1, token + b" " + field(kind, payload))


def forget_modules(known: "set[str]") -> None:
    for name in list(sys.modules):
        if name not in known:
            del sys.modules[name]


def load_part(name: str, request: "Fields") -> "dict[str, Any]":
    """The other parts of the driver arrive with the first request that needs them."""
    if name not in parts:
        parts[name] = {"__name__": name}
        exec(request["driver"][0], parts[name])
    return parts[name]


def inspect(action: str, request: "Fields") -> bytes:
    known = set(sys.modules)
    try:
        texts = {name: text_of(request, name) for name in ("source", "filename", "view")}
        texts["expression"] = text_of(request, "expression")
        answers = with_library_first(load_part("inspection_driver", request)[action], texts)
        return b"".join([field(name, to_bytes(value)) for name, value in answers])
    finally:
        forget_modules(known)


def format_traceback(error: BaseException) -> str:
    if hasattr(sys, "print_exception"):
        buffer = __import__("io").StringIO()
        sys.print_exception(error, buffer)
        lines = buffer.getvalue().split("\n")
        return "\n".join([line for line in lines if 'File "<string>"' not in line])
    # The traceback module would cost more than the whole case.
    lines = ["Traceback (most recent call last):"]
    entry = error.__traceback__
    while entry is not None:
        code = entry.tb_frame.f_code
        if entry.tb_frame.f_globals is not globals():
            lines.append(f'  File "{code.co_filename}", line {entry.tb_lineno}, in {code.co_name}')
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        lines.append(f'  File "{error.filename}", line {error.lineno}')
    if len(lines) > 40:
        lines[20:-20] = ["  ..."]
    message = message_of(error)
    return "\n".join(lines) + "\n" + type(error).__name__ + (message and ": " + message) + "\n"


def message_of(error: BaseException) -> str:
    try:
        message = getattr(error, "msg", None) if isinstance(error, SyntaxError) else None
        return str(error if message is None else message)
    except Exception:
        return "<exception str() failed>"


def encode_exception(error: BaseException) -> bytes:
    return (
        field("type", to_bytes(type(error).__name__))
        + field("module", to_bytes(str(getattr(type(error), "__module__", ""))))
        + field("message", to_bytes(message_of(error)))
        + field("traceback", to_bytes(format_traceback(error)))
    )


def exit_status(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        return 1
    code = getattr(error, "code", error.args[0] if error.args else None)
    return 0 if code is None else code & 255 if isinstance(code, int) else 1


def run_code(request: "Fields", report: "list[bytes]") -> None:
    filename = text_of(request, "filename")
    if "expression" in request:
        try:
            preamble = compile(text_of(request, "preamble"), filename, "exec")
            expression = compile(text_of(request, "expression"), filename, "eval")
        except SyntaxError:
            pass
        else:
            exec(preamble, MAIN)
            report.append(field("value", to_bytes(repr(eval(expression, MAIN)))))
            return
    exec(compile(text_of(request, "source"), filename, "exec"), MAIN)


def run_script(request: "Fields", report: "list[bytes]") -> None:
    MAIN["__file__"] = os.getcwd() + "/" + text_of(request, "filename")
    if "__spec__" in MAIN and sys.version_info < (3, 15):
        MAIN["__cached__"] = None
    exec(compile(request["source"][0], MAIN["__file__"], "exec"), MAIN)


def run_prompt(request: "Fields", report: "list[bytes]") -> None:
    for step in request.get("step", []):
        raised = b""
        try:
            exec(compile(step.decode("utf-8"), "<stdin>", "single"), MAIN)
        except BaseException as error:
            raised = encode_exception(error)
        report.append(field("step", raised))
        flush_streams()
        write(1, request["separator"][0])


def run_nothing(request: "Fields", report: "list[bytes]") -> None:
    compile(text_of(request, "source"), text_of(request, "filename"), "exec")


RUNNERS: "dict[bytes, Callable[[Fields, list[bytes]], None]]" = {
    b"code": run_code,
    b"script": run_script,
    b"prompt": run_prompt,
    b"compile": run_nothing,
}


def uncover_files(request: "Fields") -> None:
    """A module that a .pth file of this installation preloads must not hide one of the case's."""
    names = list(sys.modules)
    if "_sitebuiltins" in names:
        for name in names[names.index("_sitebuiltins") + 1 :]:
            if name.encode() + b".py" in request["path"] and name != "site":
                del sys.modules[name]


def run_case(request: "Fields", folder: str) -> "tuple[bytes, int]":
    """Runs a case in this process, and returns its report and its exit status."""
    report = []
    status = 0
    folder = text_of(request, "folder") or folder
    try:
        os.chdir(folder)
        for wanted in ("listing", "folded"):
            if "want_" + wanted in request:
                report.append(inspect(wanted, request))
        if "path" in request:
            uncover_files(request)
        sys.path.insert(0, folder)
        sys.argv[:] = [text_of(request, "filename")]
        try:
            RUNNERS[request["mode"][0]](request, report)
        finally:
            # A hook that the case left set would go on to watch the driver.
            for remove_hook in HOOK_SETTERS:
                remove_hook(None)
    except BaseException as error:
        if isinstance(error, MemoryError):
            MAIN.clear()
        report.append(field("exception", encode_exception(error)))
        status = exit_status(error)
    if "shared" not in request and request["mode"][0] != b"script":
        finish_program()
    flush_streams()
    report.append(field("status", str(status).encode()))
    return b"".join(report), status


def finish_program() -> None:
    """The visible part of shutting down, which is far quicker than the whole."""
    for module, function in (("threading", "_shutdown"), ("atexit", "_run_exitfuncs")):
        if module in sys.modules:
            try:
                getattr(sys.modules[module], function)()
            except Exception:
                pass  # The case's own module of that name.


def make_empty_folder() -> str:
    name = "/pyassay-%s" % token.split(b"-")[-1].decode()
    folder = (os.getenv("TMPDIR") or "/tmp") + name
    try:
        os.mkdir(folder)
    except OSError:
        folder = "/tmp" + name  # A wrapper passed on a TMPDIR from the other side.
        os.mkdir(folder)
    return folder


def make_folder(request: "Fields") -> str:
    folder = make_empty_folder()
    for path, content in zip(request.get("path", []), request.get("content", [])):
        place = folder
        names = path.decode("utf-8").split("/")
        for inner in names[:-1]:
            if inner not in os.listdir(place):
                os.mkdir(place + "/" + inner)
            place += "/" + inner
        with open(place + "/" + names[-1], "wb") as file:
            file.write(content)
    return folder


def remove_tree(path: str) -> None:
    for remove in (os.rmdir, os.remove):
        try:
            remove(path)
            return
        except OSError:
            pass
    try:
        if hasattr(os, "chmod"):
            os.chmod(path, 0o700)
        for name in os.listdir(path):
            remove_tree(path + "/" + name)
        os.rmdir(path)
    except Exception:
        pass  # The case removed it, or this Python cannot name it; the keeper sweeps up.


def leave(status: int) -> None:
    getattr(os, "_exit", sys.exit)(status)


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


def arrange_tidying(request: "Fields") -> bytes:
    """Behind a wrapper the keeper is out of reach, and something else must tidy up."""
    if "abandoned" in request:
        remove_tree(text_of(request, "abandoned"))
    try:
        folder = make_empty_folder()
    except OSError:
        return b""  # Nothing can be left there, and timing needs no folder.
    kept = to_bytes(folder).startswith(request["kept"][0] + b"/")
    if FORKS and not kept:
        megabytes = int(text_of(request, "memory"))
        load_part("keeper_driver", request)["keep"](folder, megabytes, remove_tree)
        return b""
    os.rmdir(folder)
    return b"" if kept else field("folder", to_bytes(folder))


def get_ready(request: "Fields") -> bytes:
    # A wrapper may have left SIGCHLD ignored, which hides exit statuses, or set no encoding.
    if FORKS:
        try:
            signal = __import__("_signal")
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        except (ImportError, AttributeError):
            pass  # It has no signals to speak of.
    reply = arrange_tidying(request)
    for stream in (sys.stdin, sys.stdout):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="strict")
    if FORKS:
        # The first compile() sets up much that every child would otherwise set up again.
        compile("0", "<case>", "eval")
    if "os" in STARTING_MODULES:
        forget_modules(STARTING_MODULES)
    return field("forks", b"") if FORKS else reply


def list_source(request: "Fields") -> bytes:
    try:
        return inspect("view", request)
    except (SyntaxError, ValueError) as error:
        return field("exception", encode_exception(error))


def reply_to_timing(reply: str) -> None:
    flush_streams()
    send("timed", field("json", to_bytes(reply)))


def next_timing_request(reply: str) -> str:
    reply_to_timing(reply)
    return text_of(serve_until_timing(), "json")


def serve_until_timing() -> "Fields":
    while True:
        kind, request = receive()
        if kind == b"run" and FORKS:
            send("ended", run_forked(request))
        elif kind == b"run" and "shared" in request:
            send("ended", run_shared(request))
        elif kind == b"run":
            run_alone(request)
        elif kind == b"hello":
            send("ready", with_library_first(get_ready, request))
        elif kind == b"describe":
            send("description", inspect("describe", request))
        elif kind == b"list":
            send("listing", list_source(request))
        elif kind == b"time":
            return request
        else:
            leave(0)


def serve() -> None:
    while True:
        request = serve_until_timing()
        time_code = load_part("timing_driver", request)["serve"]
        reply_to_timing(time_code(text_of(request, "json"), next_timing_request))


serve()
