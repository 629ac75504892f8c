"""Turns live callables and their arguments into statements and the variables that those use."""

from __future__ import annotations

import functools
import inspect
import keyword
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyassay._commands import timeit
from pyassay._result import Result

Function = Callable[..., object]


def is_name(text: str) -> bool:
    is_as_parsed = unicodedata.normalize("NFKC", text) == text
    return text.isidentifier() and is_as_parsed and not keyword.iskeyword(text)


def name_of(function: object) -> str:
    while isinstance(function, functools.partial):
        function = function.func
    return str(getattr(function, "__name__", type(function).__name__))


class Variables:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {"__name__": "__main__"}

    def add(self, wanted: str, value: object) -> str:
        """Returns a name for the value that is free, and like the wanted one."""
        stem = wanted.strip("<>_")
        is_numbered = not is_name(stem)
        stem = stem if is_name(stem + "_1") else "value"
        name = stem + "_1" if is_numbered else stem
        number = 1
        while name in self.values:
            number += 1
            name = f"{stem}_{number}"
        self.values[name] = value
        return name

    def call(self, function: Function, arguments: str, name: str = "") -> str:
        if not callable(function):
            raise TypeError(
                f"compare() takes callables, not {type(function).__name__}; pass the function "
                "and not its result, or use timeit() for code as text"
            )
        call = f"{self.add(name or name_of(function), function)}({arguments})"
        awaits = any(map(inspect.iscoroutinefunction, (function, type(function).__call__)))
        return "await " + call if awaits else call


def compare(
    baseline: Function,
    *candidates: Function,
    args: Sequence[object] = (),
    kwargs: Mapping[str, object] | None = None,
    names: Sequence[str] = (),
    setup: Function | None = None,
    prepare: Function | None = None,
    cleanup: Function | None = None,
    **options: Any,
) -> Result:
    """Times calls of each callable in copies of this process, and compares them with the first.

    Nothing is pickled, and nothing that the calls do to memory reaches this process. Each gets
    `args` and `kwargs`, and is awaited if it is a coroutine function. Off the clock and with no
    arguments, `setup` and `cleanup` are called once in each copy, and `prepare` before each call.
    `names` are identifiers for the report, and the other options are those of `timeit`.
    """
    functions = [baseline, *candidates]
    if names and (len(names) != len(functions) or not all(map(is_name, names))):
        raise ValueError(f"names must be {len(functions)} identifiers, one for each callable")
    if not isinstance(args, (tuple, list)):
        raise TypeError(f"args must be a tuple or a list, not {type(args).__name__}")
    variables = Variables()
    words = [variables.add(f"arg{at}", value) for at, value in enumerate(args, 1)]
    for key, value in (kwargs or {}).items():
        name = variables.add(key, value)
        words.append(f"{key}={name}" if is_name(key) else f"**{{{key!r}: {name}}}")
    statement, *rivals = (
        variables.call(function, ", ".join(words), name)
        for function, name in zip(functions, names or [""] * len(functions))
    )
    for step, function in (("setup", setup), ("prepare", prepare), ("cleanup", cleanup)):
        if function is not None:
            options[step] = variables.call(function, "", step)
    return timeit(statement, vs=rivals, globals=variables.values, **options)
