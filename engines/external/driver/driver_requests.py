"""Answers each kind of request, until there are no more."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    import sys
    from typing import Any

    from driver_basics import (
        FORKS,
        STARTING_MODULES,
        Fields,
        field,
        flush_streams,
        forget_modules,
        inspect,
        leave,
        load_part,
        make_empty_folder,
        receive,
        remove_tree,
        send,
        text_of,
        to_bytes,
        with_library_first,
    )
    from driver_compiling import compiler_with_cache
    from driver_isolation import run_alone, run_forked, run_shared
    from driver_running import encode_exception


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
    request = serve_until_timing()
    compile_text = compiler_with_cache(request["cache"][0])
    timing: dict[str, Any] = {"__name__": "timing_driver", "compile_text": compile_text}
    exec(compile_text(text_of(request, "driver"), "<string>"), timing)
    while True:
        reply_to_timing(timing["serve"](text_of(request, "json"), next_timing_request))
        request = serve_until_timing()


serve()
