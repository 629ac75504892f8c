"""The decorators of asv_runner, for an engine that does not have that package."""

import functools
import importlib.util
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class SkipNotImplemented(NotImplementedError):
    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        self.message = message


def marking(**attributes: "Any") -> "Callable[[Any], Any]":
    """A function is wrapped first, since other classes may share it."""

    def mark(target: "Any") -> "Any":
        marked = target
        if not isinstance(target, type):
            marked = functools.wraps(target)(lambda *args, **kwargs: target(*args, **kwargs))
        for name, value in attributes.items():
            setattr(marked, name, value)
        return marked

    return mark


def parameterize(values: "dict[str, Any]") -> "Callable[[Any], Any]":
    def mark(target: "Any") -> "Any":
        lists = list(values.values())
        target.params = lists if len(lists) > 1 else lists[0]
        target.param_names = list(values)
        return target

    return mark


def skip_benchmark_if(condition: object) -> "Callable[[Any], Any]":
    return marking(skip_benchmark=True) if condition else marking()


def skip_params_if(skip_params_list: "Any", condition: object = True) -> "Callable[[Any], Any]":
    return marking(skip_params=skip_params_list) if condition else marking()


def timeout_at(seconds: float) -> "Callable[[Any], Any]":
    return marking(timeout=seconds)


MARKS: "dict[str, object]" = {
    "SkipNotImplemented": SkipNotImplemented,
    "skip_benchmark": skip_benchmark_if(True),
    "skip_benchmark_if": skip_benchmark_if,
    "skip_for_params": skip_params_if,
    "skip_params_if": skip_params_if,
    **dict.fromkeys(("timeout_at", "timeout_class_at", "timeout_func_at"), timeout_at),
    **dict.fromkeys(
        ("parameterize", "parameterize_class_with", "parameterize_func_with"), parameterize
    ),
}


def provide_marks() -> None:
    if "asv_runner" in sys.modules or importlib.util.find_spec("asv_runner"):
        return
    for name in ("asv_runner", "asv_runner.benchmarks", "asv_runner.benchmarks.mark"):
        module = sys.modules[name] = types.ModuleType(name)
        module.__spec__ = importlib.util.spec_from_loader(name, None, is_package=True)
        parent, _, last = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], last, module)
    vars(module).update(MARKS)
