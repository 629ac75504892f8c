"""The subcommands as functions. A keyword that is not declared is the option of that name."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Union

from pyassay import _live
from pyassay._program import (
    BAD_INPUT,
    Error,
    Outcome,
    arguments_for,
    error_of,
    run_program,
    values_of,
)
from pyassay._result import Result, StatementError

Place = Union[str, "os.PathLike[str]"]
Texts = Union[str, Iterable[str]]
Engines = Union[Place, Iterable[Place]]
# The command finished its work, whatever it found.
FINISHED = (0, 1, 3)


def as_operands(subcommand: str, words: list[str]) -> list[str]:
    """Keeps them from being taken for options. What follows `--` is for bench's scripts."""
    if subcommand == "timeit":
        return ["--", *words] if words[0].startswith("-") else words
    end = words.index("--") if "--" in words else len(words)
    return ["./" + word if word.startswith("-") else word for word in words[:end]] + words[end:]


def run(
    subcommand: str,
    options: Mapping[str, Any],
    operands: Sequence[Place],
    runner: Callable[[Sequence[str]], Outcome] = run_program,
    notes: Sequence[str] = (),
) -> Result:
    """Raises Error unless the command leaves results. `notes` are added to them."""
    options = dict(options)
    # The runner may work in another folder.
    given = values_of(options.pop("o", None)) + values_of(options.get("output"))
    outputs = options["output"] = [os.path.abspath(path) for path in given]
    words = as_operands(subcommand, [os.fsdecode(operand) for operand in operands])
    with tempfile.TemporaryDirectory(prefix="pyassay-") as folder:
        file = Path(folder, "results.json")
        own = f"--output={file}"
        outcome = runner([subcommand, *arguments_for(options), own, *words])
        if outcome.status not in FINISHED or not file.exists():
            raise error_of(outcome)
        data = json.loads(file.read_bytes())
    if notes:
        data["notes"] = [*data.get("notes", []), *notes]
    # The file is gone, and whoever repeats the command has no use for it.
    data["command"] = data.get("command", "").replace(" " + own, "")
    parts = [outcome.output.rstrip("\n"), outcome.complaints, *map(_live.wrapped, notes)]
    result = Result(data, "\n".join(filter(None, parts)), outcome.status)
    if outputs and notes:
        result.save(*outputs)
    return result


def switch(value: bool | str | None) -> str | None:
    return ("on" if value else "off") if isinstance(value, bool) else value


def timeit(
    statement: str = "pass",
    setup: Texts = (),
    *,
    vs: Texts = (),
    engines: Engines = (),
    params: Mapping[str, Iterable[object]] | None = None,
    globals: dict[str, Any] | None = None,
    number: int | None = None,
    repeat: int | None = None,
    budget: float | None = None,
    gc: bool | None = None,
    measure: Literal["time", "memory"] | None = None,
    explain: bool = False,
    **options: Any,
) -> Result:
    """Times a statement, and compares those in `vs` with it, as `pyassay timeit` does.

    Each value in `params` is a number, or the text of an expression. With `globals`, the
    statements see those variables, and run in copies of this process and not on engines.
    Raises StatementError if timed code raises.
    """
    for code in (statement, *values_of(setup), *values_of(vs)):
        if not isinstance(code, str):
            raise TypeError(
                f"timeit() takes code as text, not {type(code).__name__}; compare() times callables"
            )
    swept = [
        f"{name}={','.join(map(str, values_of(values)))}" for name, values in (params or {}).items()
    ]
    options.update(
        setup=setup,
        vs=vs,
        engine=values_of(engines) + values_of(options.get("engine")),
        param=swept + values_of(options.get("param")),
        number=number,
        repeat=repeat,
        budget=budget,
        gc=switch(gc),
        measure=measure,
        explain=explain,
    )
    if globals is None:
        result = run("timeit", options, [statement])
    else:
        for name in ("engine", "e", "cold", "against"):
            if options.get(name):
                raise Error(f"'{name}' needs a new interpreter, which would lack the live objects")
        result = run("timeit", options, [statement], _live.runner_for(globals), [_live.NOTE])
    if any(timing.error for timing in result.timings):
        raise StatementError(result)
    return result


def bench(
    *paths: Place,
    engines: Engines = (),
    filter: Texts = (),
    quick: bool = False,
    budget: float | None = None,
    gc: bool | None = None,
    measure: Literal["time", "memory"] | None = None,
    explain: bool = False,
    **options: Any,
) -> Result:
    """Times the benchmarks in the paths, or the bundled ones, as `pyassay bench` does."""
    options.update(
        engine=values_of(engines) + values_of(options.get("engine")),
        filter=filter,
        quick=quick,
        budget=budget,
        gc=switch(gc),
        measure=measure,
        explain=explain,
    )
    return run("bench", options, paths)


def check(
    *paths: Place,
    engines: Engines = (),
    filter: Texts = (),
    oracle: Place | None = None,
    jobs: int | None = None,
    **options: Any,
) -> Result:
    """Runs the suites and tests in the paths, or the bundled suites, as `pyassay check` does.

    A case that fails raises nothing: see the result's `ok` and `cases`.
    """
    options.update(
        engine=values_of(engines) + values_of(options.get("engine")),
        k=values_of(filter) + values_of(options.get("k")),
        oracle=oracle,
        jobs=jobs,
    )
    return run("check", options, paths)


def load(path: Place, *more: Place) -> Result:
    """Reads and merges stored results, pyassay's or another tool's, as `pyassay report` does.

    The result is `ok` if `report --check` would pass it.
    """
    merged = run("report", {}, [path, *more])
    files = ["--", *map(os.fsdecode, (path, *more))]
    # With an output, the command prints nothing.
    judged = run_program(["report", "--check", *files])
    if judged.status not in (*FINISHED, BAD_INPUT):
        raise error_of(judged)
    text = "\n".join([judged.output.rstrip("\n"), judged.complaints])
    return Result(merged.data, text, judged.status)
