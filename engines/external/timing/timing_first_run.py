"""Watches a statement's first run: what it computes, and what it leaves for no later run to do."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_clocks import Clock, Meter
    from timing_digests import Digest, is_array_of_numbers
    from timing_driver import need
    from timing_imports import Imports
    from timing_statements import words_of
    from timing_workloads import VALUE, Workload

need("timing_digests")

# Iterators that only wrap others, and show them to pickle.
WRAPPERS = (map, filter, zip, enumerate)
LONGEST_COPIED = 200_000


def lazy_kind(value: "Any") -> str:
    """What to call a value whose work is only done when something consumes it."""
    kind = type(value)
    if kind.__name__ in ("generator", "coroutine", "async_generator"):
        return kind.__name__.replace("_", " ")
    is_iterator = hasattr(kind, "__next__") and not hasattr(kind, "read")
    return kind.__name__ + " object" if is_iterator else ""


def is_spent(value: "Any") -> bool:
    """Whether an iterator has nothing left, found without taking an item."""
    try:
        if type(value).__name__ == "generator":
            return value.gi_frame is None
        if isinstance(value, WRAPPERS):
            return any(is_spent(part) for part in value.__reduce__()[1])
        is_built_in = type(value).__module__ == "builtins"
        return is_built_in and hasattr(value, "__next__") and value.__length_hint__() == 0
    except Exception:
        return False


def cache_size(value: "Any") -> int:
    """The misses of a cached function, or the entries of a dict."""
    if type(value) is dict:
        return len(value)
    is_function = type(value).__name__ in ("_lru_cache_wrapper", "function")
    return int(value.cache_info().misses) if is_function and hasattr(value, "cache_info") else 0


def reached_through(inputs: "dict[str, Any]") -> "dict[str, Any]":
    """The globals that the functions among the inputs name."""
    reached: dict[str, Any] = {}
    for value in inputs.values():
        if type(value).__name__ == "function" and hasattr(value, "__code__"):
            names = value.__globals__
            used = getattr(value.__code__, "co_names", ())
            reached.update({name: names[name] for name in used if name in names})
    return reached


def copy_of_items(value: "Any") -> "list[Any]":
    """Those of a list or of an array of numbers; none of anything else, or if they are too many."""
    if type(value) is list:
        return value[:] if len(value) <= LONGEST_COPIED else []
    is_copied = is_array_of_numbers(value) and value.size <= LONGEST_COPIED
    return value.ravel().tolist() if is_copied else []


def identity_of(item: "Any") -> int:
    """An array makes its numbers anew each time."""
    return hash(item) if type(item) in (int, float) else id(item)


def is_same_order(items: "list[Any]", earlier: "list[Any]") -> bool:
    """Going by a sample of them."""
    step = len(items) // 50 + 1
    return len(items) == len(earlier) and all(
        identity_of(a) == identity_of(b) for a, b in zip(items[::step], earlier[::step])
    )


def random_state() -> "Any":
    getstate = getattr(sys.modules.get("random"), "getstate", None)
    get_state = getattr(sys.modules.get("numpy.random"), "get_state", None)
    arrays = get_state() if get_state else None
    position = (arrays[1].tolist(), arrays[2]) if isinstance(arrays, tuple) else None
    return getstate() if getstate else None, position


def library_state() -> "list[int]":
    """Grows when the standard library gets ready for a first use."""
    holders = (("re", "_cache"), ("threading", "_active"), ("multiprocessing.process", "_children"))
    sizes = [len(getattr(sys.modules.get(module), name, ())) for module, name in holders]
    return [len(sys.modules)] + sizes


class FirstRun:
    def __init__(self, workload: "Workload", imports: "Imports") -> None:
        self.workload = workload
        self.imports = imports
        names = workload.names
        self.given = {name: names[name] for name in workload.words if name in names}
        self.inputs = reached_through(self.given)
        self.inputs.update(self.given)
        for name in workload.rebound:
            self.inputs.pop(name, None)

    def cache_sizes(self) -> "dict[str, int]":
        """A dict that the statement itself names is its data, and not a cache."""
        return {
            name: cache_size(value)
            for name, value in self.inputs.items()
            if type(value) is not dict or name not in self.given
        }

    def copy_lists(self) -> "dict[str, list[Any]]":
        lists = [(name, copy_of_items(value)) for name, value in self.inputs.items()]
        return {name: items for name, items in lists if len(items) >= 5}

    def time(self, meter: "Meter", watch: bool) -> str:
        loop = self.workload.keeping_loop()
        spent = [name for name, value in self.inputs.items() if is_spent(value)]
        sizes, lists = self.cache_sizes(), self.copy_lists()
        chance, library = random_state(), library_state()
        timed = meter.time(loop, 1, watch)

        value = self.workload.kept.get(VALUE)
        self.uses_chance = random_state() != chance
        has_loaded = library_state() != library
        self.loaded = has_loaded and self.is_about_loading(value)
        self.readied_library = has_loaded and not self.loaded
        self.spent = [at for at in self.inputs if at not in spent and is_spent(self.inputs[at])]
        self.filled = {at: now for at, now in self.cache_sizes().items() if now > sizes[at]}
        self.reordered = {
            name: now
            for name, now in self.copy_lists().items()
            if len(lists.get(name, ())) == len(now) and not is_same_order(now, lists[name])
            if sum(map(identity_of, now)) == sum(map(identity_of, lists[name]))
        }
        is_given = any(value is given for given in self.given.values())
        self.lazy = "" if is_given else lazy_kind(value)
        self.digest = Digest(value)
        del value
        return self.with_release(timed, meter)

    def with_release(self, timed: str, meter: "Meter") -> str:
        """Freeing the value is part of the statement's cost, and was put off."""

        def release(count: int, start: "Clock", stop: "Clock") -> int:
            began = start()
            self.workload.kept.pop(VALUE, None)
            return stop() - began

        first = timed[1:-1].split(",")
        more = meter.time(release, 1, False)[1:-1].split(",")
        if float(more[0]) > float(first[0]) / 100 > 1e-7:
            first[:3] = [repr(float(first[at]) + float(more[at])) for at in range(3)]
        return "[" + ",".join(first) + "]"

    def is_about_loading(self, value: "Any") -> bool:
        """Whether importing or compiling a pattern is what the user's own code asks for."""
        lines = self.workload.setup.split("\n")
        in_function = any("import" in words_of(line.partition(":")[2]) for line in lines) or any(
            line[:1] in " \t" and "import" in words_of(line) for line in lines
        )
        asks = self.workload.words & {"import", "__import__", "import_module"}
        return bool(in_function or asks or type(value).__name__ in ("module", "Pattern"))

    def used_up(self) -> "list[str]":
        """What the first run did that the later ones are seen not to do, and to which name."""
        if self.spent and not self.workload.prepare:
            return ["iterator", min(self.spent)]
        sizes = self.cache_sizes()
        undoes = self.workload.prepare or self.workload.words & {"cache_clear", "clear"}
        for name in sorted(self.filled):
            if sizes[name] == self.filled[name] and not undoes:
                return ["cache", name]
        for name, order in self.reordered.items():
            if is_same_order(copy_of_items(self.inputs[name]), order) and not undoes:
                return ["order", name]
        return ["loading" if self.loaded and not undoes else "", ""]

    def describe(self) -> "list[Any]":
        """The JSON of a ProbedValue."""
        workload = self.workload
        return [
            workload.sole_expression(),
            self.digest.preview,
            self.digest.describe(),
            self.lazy,
            self.used_up(),
            self.readied_library,
            self.uses_chance,
            self.imports.describe(words_of(workload.setup) | workload.words),
            __import__("gc").isenabled(),
        ]
