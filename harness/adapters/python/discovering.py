"""Calls an adapter's `discover(path, arguments)` on the engine, and prints what it found.

`path` is the real path that the adapter claimed in adapters.inc, and `arguments` are the user's,
for scripts. The working folder is the user's, as it is for `run`. It returns or yields dicts:

    benchmark   its name
    variant     its name among its rivals; by default the benchmark's
    group       workloads of one group, with equal params, are compared with each other
    params      a dict of texts
    statement   shown, and its name in a group whose members' params do not match
    arguments   a list of texts for the adapter's `run`, the same on every engine
    averages    true if its loop may give an iteration the mean time of many operations
    timeout     the seconds that its own tool would allow
    figure      "peak", "size" or "value", with a `unit`, if it is not timed
    skipped     why this engine does not run it
    error       why this engine cannot, such as a traceback

A dict without `arguments` stands for a file that did not load. Its reason is given for whatever
other engines found and this one lacks, above all for names that begin with its own. `discover` may
also raise: `Skipped` and ModuleNotFoundError then skip the path, and anything else is its error.

For a figure, the adapter's `measure("", arguments)` is called here in place of `run`. It returns
one dict in a list, with `value`, `skipped` or `error`. During `discover`, the adapter's global
SHARED_FOLDER names a scratch folder that lasts for the run.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    Search = Callable[..., Iterable[dict[str, Any]]]


def describe(error: BaseException) -> "dict[str, Any]":
    if type(error).__name__ == "Skipped":
        return {"skipped": str(error) or "it skips itself"}
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"skipped": f"needs the module '{error.name}'"}
    if isinstance(error, SystemExit):
        return {"error": f"it exits while it loads: {error.code}"}
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith("<adapter"):
        frames = frames.tb_next
    return {"error": "".join(traceback.format_exception(type(error), error, frames))}


def found_by(name: str, search: "Search", *arguments: object) -> "list[dict[str, Any]]":
    found = []
    try:
        for each in search(*arguments):
            found.append({key: value for key, value in each.items() if value is not None})
    except BaseException as error:
        found.append({"benchmark": name, **describe(error)})
    return found


def found_apart(name: str, search: "Search", *arguments: object) -> "list[dict[str, Any]]":
    """Adapters have this name too. It searches in a process of its own, if the engine can fork."""
    if not hasattr(os, "fork"):
        return found_by(name, search, *arguments)
    reader, writer = os.pipe()
    child = os.fork()
    if not child:
        try:
            answer = ascii(found_by(name, search, *arguments))
            with open(writer, "w") as stream:
                stream.write(answer + "\n")
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader) as stream:
        answer = stream.readline()
    status = os.waitpid(child, 0)[1]
    if answer:
        return list(eval(answer))
    ending = (
        f"was killed by signal {os.WTERMSIG(status)}"
        if os.WIFSIGNALED(status)
        else f"exited with status {os.WEXITSTATUS(status)}"
    )
    return [{"benchmark": name, "error": f"its process {ending} while it loaded"}]


def main(
    adapter: str, function: str, path: str, arguments: "list[str]", shared: str, mark: str
) -> None:
    # The folder goes last, as it does when timing.
    folder = os.getcwd()
    sys.path[:] = [entry for entry in sys.path if entry not in ("", folder)]
    from json import dumps

    sys.path.append(folder)
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    names: dict[str, Any] = {"__name__": "pyassay_adapter", "found_apart": found_apart}
    names["SHARED_FOLDER"] = shared
    exec(compile(adapter, "<adapter>", "exec"), names)
    found = found_by("", names[function], path, arguments)
    with open(answers, "wb") as stream:
        stream.write(f"\n{mark}{dumps(found, ensure_ascii=False)}\n".encode(errors="replace"))
    # A thread that a benchmark has left running must not keep the process.
    os._exit(0)
