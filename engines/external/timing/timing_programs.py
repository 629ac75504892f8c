"""Runs a whole program in this process as the interpreter would have, and samples it."""

import atexit
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_driver import need, os, to_json, write_line
    from timing_imports import Imports
    from timing_samplers import NoSamplerError, best_sampler
    from timing_stacks import PROCESS, Stacks

need("timing_imports")
need("timing_samplers")


def put_first_on_path(folder: str) -> None:
    """In place of the entry that `-c` put there, unless an option kept it from doing so."""
    if sys.path[:1] == [""]:
        sys.path[0] = folder


def absolute(path: str) -> str:
    return path if path[:1] == "/" else str(os.getcwd()) + "/" + path


def real_folder_of(path: str) -> str:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return str(os.readlink("/proc/self/fd/%d" % descriptor)).rpartition("/")[0] or "/"
    finally:
        os.close(descriptor)


def run_as_main(kind: str, target: str, texts: "dict[str, str]") -> None:
    names = sys.modules["__main__"].__dict__
    if kind == "-c":
        texts["<string>"] = target
        exec(compile(target, "<string>", "exec"), names)
        return
    if kind == "-m":
        put_first_on_path(os.getcwd())
        __import__("runpy")._run_module_as_main(target)
        return
    path = absolute(target)
    try:
        with open(path, "rb") as stream:
            source = stream.read()
    except IsADirectoryError:
        source = b"PK\3\4"
    # A folder or an archive, which may start with a line for the shell.
    if b"PK\3\4" in source:
        sys.path[: sys.path[:1] == [""]] = [path]
        __import__("runpy")._run_module_as_main("__main__", False)
        return
    put_first_on_path(real_folder_of(path))
    names.update(__file__=path, __cached__=None)
    exec(compile(source, path, "exec"), names)


def profile_program(began: float, mark: str, running_only: bool, library: str) -> None:
    """sys.argv has "-c", "-m" or nothing, then what that applies to, and the program's arguments.

    The report follows the mark on the standard output, to which the program cannot write. It is
    the seconds since `began`, those of them that were sampled, and a ProfileReadings.
    """
    _, kind, target, *arguments = sys.argv
    sys.argv[:] = [kind or target, *arguments]
    report = os.dup(1)
    nowhere = os.open("/dev/null", os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.close(nowhere)
    imports = Imports()
    process = os.getpid()
    texts: dict[str, str] = {}

    def send(sampled: float, readings: "list[Any]") -> None:
        text = to_json(readings)
        write_line(report, "%s%r %r %s" % (mark, time.perf_counter() - began, sampled, text))

    def finish() -> None:
        if os.getpid() != process:
            return
        nodes = sampler.stop()
        need("timing_stacks")
        stacks = Stacks(sampler, texts, imports, range(0))
        stacks.files.modules[main_file] = "__main__"
        # What the driver did in the interpreter's place, such as compiling the script.
        stacks.add_apart(PROCESS, -1, stacks.take(nodes))
        send(sampler.seconds, stacks.readings(None))

    main_file = "" if kind else absolute(target)
    try:
        sampler = imports.apart(lambda: best_sampler(library))
        sampler.start(running_only)
    except NoSamplerError as error:
        send(0, ["", [str(error)]])
        return
    # Being the first, it runs after the program's threads and its own functions for the exit.
    atexit.register(finish)
    run_as_main(kind, target, texts)
