"""The asv benchmarks that give a figure of their own in place of a time."""

import copy
import gc
import importlib
import math
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from adapter_basics import Failed, Skipped

SHARED_BY_ALL = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType)


def peak_resident_bytes() -> int:
    """getrusage would also count what the program that started this one had used."""
    try:
        with open("/proc/self/status", "rb") as status:
            return int(status.read().split(b"\nVmHWM:")[1].split()[0]) * 1024
    except (OSError, IndexError):
        peak = int(importlib.import_module("resource").getrusage(0).ru_maxrss)
        return peak if sys.platform == "darwin" else peak * 1024


def reached_from(root: object, known: "dict[int, object]") -> "dict[int, object]":
    reached: dict[int, object] = {}
    waiting = [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in reached and id(each) not in known:
            if not isinstance(each, SHARED_BY_ALL):
                reached[id(each)] = each
                waiting += gc.get_referents(each)
                waiting += [vars(each)] if hasattr(each, "__dict__") else []
    return reached


def size_of_copy(value: object) -> int:
    """As in asv, an object's size is what a shallow copy of it adds."""
    if sys.getsizeof(value, -1) < 0:
        raise Skipped("this engine does not tell the size of an object")
    twin = copy.copy(value)
    added = reached_from(twin, reached_from(value, {}))
    return sum(-(-sys.getsizeof(each) // 8) * 8 for each in added.values())


def figure_of(kind: str, returned: "Any") -> float:
    if kind == "peakmem":
        return peak_resident_bytes()
    if kind == "mem":
        return size_of_copy(returned)
    if not hasattr(returned, "__float__"):
        raise Failed(f"a track_ benchmark must return a number, not {type(returned).__name__}")
    figure = float(returned)
    if math.isnan(figure):
        raise Skipped("it returned NaN")
    if math.isinf(figure):
        raise Failed(f"it returned {figure}")
    return figure
