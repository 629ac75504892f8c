"""Finds the benchmarks of an asv folder, and reads their attributes as asv does."""

import importlib
import importlib.machinery
import importlib.util
import inspect
import itertools
import os
import re
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from adapter_basics import label_of, own_file
    from asv_marks import provide_marks

KINDS = {
    "time": "Time",
    "timeraw": "Timeraw",
    "peakmem": "PeakMem",
    "mem": "Mem",
    "track": "Track",
}
LONGEST_REPRESENTATION = 60


def kind_of(name: str) -> str:
    for kind, camel_case in KINDS.items():
        if re.match(f"{kind}_.|{camel_case}[A-Z_].", name):
            return kind
    return ""


def load_package(root: str) -> str:
    """The folder is imported as a package, and nothing beside it becomes importable."""
    provide_marks()
    name = os.path.basename(root).replace(".", "_")
    start = own_file(os.path.join(root, "__init__.py"))
    spec: Any = importlib.machinery.ModuleSpec(name, None, is_package=True)
    if os.path.isfile(start):
        spec = importlib.util.spec_from_file_location(name, start)
    spec.submodule_search_locations = [root]
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    if os.path.isfile(start):
        spec.loader.exec_module(package)
    return name


def places_in(module: "Any") -> "Iterator[tuple[str, str]]":
    """The class, or nothing, and the attribute of each benchmark."""

    def is_benchmark(name: str, value: "Any") -> bool:
        is_function = inspect.isfunction(value) or inspect.ismethod(value)
        return is_function and bool(kind_of(getattr(value, "benchmark_name", name).split(".")[-1]))

    for name, value in list(vars(module).items()):
        if name.startswith("_"):
            continue
        if inspect.isclass(value) and not inspect.isabstract(value):
            for method in dir(value):
                if is_benchmark(method, getattr(value, method, None)):
                    yield name, method
        elif is_benchmark(name, value):
            yield "", name


def labels_of(values: "list[Any]") -> "list[str]":
    labels = []
    for value in values:
        label = label_of(value) or re.sub(r" at 0x[0-9a-fA-F]+", "", " ".join(repr(value).split()))
        too_long = len(label) > LONGEST_REPRESENTATION
        labels.append(label[: LONGEST_REPRESENTATION - 3] + "..." if too_long else label)
    return [
        f"{label} ({labels[:at].count(label)})" if labels.count(label) > 1 else label
        for at, label in enumerate(labels)
    ]


class Definition:
    """A benchmark's function. An attribute is looked for on that, its instance and its module."""

    def __init__(self, module: "Any", owner: str, attribute: str) -> None:
        holders = [getattr(module, owner)(), module] if owner else [module]
        self.function = getattr(holders[0], attribute)
        self.sources = [self.function, *holders]
        parts = [*module.__name__.split(".")[1:], owner, attribute]
        self.name: str = getattr(self.function, "benchmark_name", ".".join(filter(None, parts)))
        self.kind = kind_of(self.name.split(".")[-1])
        given = list(self.attribute("params", []))
        is_single = given and not isinstance(given[0], (tuple, list))
        self.values = [given] if is_single else [list(each) for each in given]
        names = [str(name) for name in self.attribute("param_names", [])]
        numbered = [f"param{at + 1}" for at in range(len(self.values))]
        self.parameters = names[: len(numbered)] + numbered[len(names) :]
        if len(set(self.parameters)) < len(self.parameters):
            self.parameters = numbered

    def attribute(self, name: str, default: "Any" = None) -> "Any":
        found = (getattr(source, name, None) for source in self.sources)
        return next((value for value in found if value is not None), default)

    def hooks(self, name: str) -> "list[Any]":
        """From the function outwards. Any capitals will do, as in `setUp`."""
        found = [
            getattr(source, spelling)
            for source in self.sources
            for spelling in dir(source)
            if spelling.lower() == name
        ]
        return [hook for hook in found if hook is not None]

    def cases(self) -> "list[tuple[tuple[str, ...], tuple[Any, ...]]]":
        """The labels and the values of each combination of parameters."""
        labels = itertools.product(*map(labels_of, self.values))
        return list(zip(labels, itertools.product(*self.values)))

    def reason_to_skip(self, values: "tuple[Any, ...]") -> str:
        if getattr(self.function, "skip_benchmark", False):
            return "it is marked to be skipped"
        if values in self.attribute("skip_params", []):
            return "these parameters are marked to be skipped"
        return ""
