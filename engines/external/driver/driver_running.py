"""Runs one case in this process, and makes its report."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    import sys
    from typing import Callable

    from driver_basics import (
        HOOK_SETTERS,
        MAIN,
        Fields,
        field,
        flush_streams,
        inspect,
        text_of,
        to_bytes,
        write,
    )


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
