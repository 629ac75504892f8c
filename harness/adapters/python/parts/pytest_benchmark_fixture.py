"""pytest-benchmark's `benchmark` fixture: it turns a test's call into a loop that can be timed."""

import importlib
import importlib.util
import inspect
import sys
import time
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Clock = Callable[[], int]


# pytest leaves these frames out of its reports.
__tracebackhide__ = True


class FixtureAlreadyUsed(Exception):
    pass


class Call:
    """What `benchmark(target, ...)` asks for: any number of calls with the same arguments."""

    def __init__(self, target: "Any", args: "Any", kwargs: "Any") -> None:
        self.target = target
        self.args = args
        self.kwargs = kwargs
        # The seconds of one call, in each loop so far.
        self.times: list[float] = []

    def loop(self, count: int, start: "Clock", stop: "Clock") -> int:
        ticks = self.time(count, start, stop)
        self.times.append(ticks / max(count, 1) / 1e9)
        return ticks

    def time(self, count: int, start: "Clock", stop: "Clock") -> int:
        target, args, kwargs, calls = self.target, self.args, self.kwargs, range(count)
        began = start()
        for _ in calls:
            target(*args, **kwargs)
        return stop() - began

    def result(self) -> "Any":
        return self.target(*self.args, **self.kwargs)


class Rounds(Call):
    """What `benchmark.pedantic` asks for: rounds of calls, each with its setup and teardown."""

    def __init__(self, call: Call, setup: "Any", teardown: "Any", **counts: int) -> None:
        super().__init__(call.target, call.args, call.kwargs)
        for name, count in counts.items():
            least = 0 if name == "warmup_rounds" else 1
            if not isinstance(count, int) or count < least:
                raise ValueError(f"`{name}` must be a whole number of at least {least}")
        self.rounds = counts["rounds"]
        self.warmup_rounds = counts["warmup_rounds"]
        self.iterations = counts["iterations"]
        if setup and self.iterations > 1:
            raise ValueError("with a `setup`, `iterations` must be 1")
        self.setup = setup
        self.teardown = teardown
        self.calls_in_round = 0

    def is_single_call(self) -> bool:
        """Whether nothing says that the call can be made a second time."""
        calls = (self.rounds + self.warmup_rounds) * self.iterations
        return calls == 1 and not self.setup

    def arguments(self) -> "Any":
        made = self.setup() if self.setup else None
        if made and (self.args or self.kwargs):
            raise TypeError("`setup` returns the arguments, so `args` and `kwargs` must be empty")
        return made or (self.args, self.kwargs)

    def end_round(self, args: "Any", kwargs: "Any") -> None:
        self.calls_in_round = 0
        if self.teardown:
            self.teardown(*args, **kwargs)

    def single_round(self, start: "Clock", stop: "Clock") -> "tuple[int, Any]":
        args, kwargs = self.arguments()
        target = self.target
        began = start()
        value = target(*args, **kwargs)
        ticks = stop() - began
        self.end_round(args, kwargs)
        return ticks, value

    def time(self, count: int, start: "Clock", stop: "Clock") -> int:
        if not self.setup and not self.teardown:
            return super().time(count, start, stop)
        if self.iterations == 1:
            return sum(self.single_round(start, stop)[0] for _ in range(count))
        ticks = 0
        while count:
            calls = min(count, self.iterations - self.calls_in_round)
            ticks += super().time(calls, start, stop)
            count -= calls
            self.calls_in_round += calls
            if self.calls_in_round == self.iterations:
                self.end_round(self.args, self.kwargs)
        return ticks

    def result(self) -> "Any":
        if self.calls_in_round:
            self.end_round(self.args, self.kwargs)
        return self.single_round(time.perf_counter_ns, time.perf_counter_ns)[1]

    def as_written(self, start: "Clock", stop: "Clock") -> "tuple[int, Any]":
        """Makes exactly the calls that pytest-benchmark makes. Gives their ticks and the result."""
        clock = time.perf_counter_ns
        self.time(self.warmup_rounds * self.iterations, clock, clock)
        if self.iterations > 1:
            ticks = sum(self.loop(self.iterations, start, stop) for _ in range(self.rounds))
            return ticks, self.result()
        ticks = 0
        for _ in range(self.rounds):
            more, value = self.single_round(start, stop)
            self.times.append(more / 1e9)
            ticks += more
        return ticks, value


class Statistics:
    """What a test finds in `benchmark.stats`, by attribute or by key."""

    def __init__(self, fixture: "BenchmarkFixture", times: "list[float]") -> None:
        self.name, self.fullname, self.group = fixture.name, fixture.fullname, fixture.group
        self.param, self.params = fixture.param, fixture.params
        self.extra_info = fixture.extra_info
        self.stats = self
        self.data = times
        self.sorted_data = ordered = sorted(times) or [0.0]
        self.rounds = len(ordered)
        self.iterations = 1
        self.total = sum(ordered)
        self.mean = self.total / self.rounds
        self.ops = 1 / self.mean if self.mean else 0.0
        self.min, self.max = ordered[0], ordered[-1]
        self.median = (ordered[self.rounds // 2] + ordered[~(self.rounds // 2)]) / 2
        self.q1, self.q3 = ordered[self.rounds // 4], ordered[~(self.rounds // 4)]
        self.iqr = self.q3 - self.q1
        squares = sum((each - self.mean) ** 2 for each in ordered)
        self.stddev = (squares / max(self.rounds - 1, 1)) ** 0.5

    def __getitem__(self, name: str) -> "Any":
        return vars(self)[name]

    def get(self, name: str, default: "Any" = None) -> "Any":
        return vars(self).get(name, default)


def resolve_name(dotted: str) -> "Any":
    first, *rest = dotted.split(".")
    found = importlib.import_module(first)
    for name in rest:
        if not hasattr(found, name) and hasattr(found, "__path__"):
            importlib.import_module(found.__name__ + "." + name)
        found = getattr(found, name)
    return found


def places_of(target: "Any") -> "list[tuple[Any, str]]":
    """The attributes that `weave` replaces, each as its owner and its name."""
    if isinstance(target, (list, tuple)):
        return [place for each in target for place in places_of(each)]
    if isinstance(target, str):
        owner, _, name = target.rpartition(".")
        found = resolve_name(target)
        return [(resolve_name(owner), name)] if is_routine(found) else places_of(found)
    if isinstance(target, types.MethodType):
        return [(target.__self__, target.__name__)]
    if is_routine(target):
        return places_of(target.__module__ + "." + target.__qualname__)
    public = [name for name in dir(target) if not name.startswith("__")]
    return [(target, name) for name in public if is_routine(getattr(target, name))]


def is_routine(value: "Any") -> bool:
    return callable(value) and hasattr(value, "__qualname__") and not isinstance(value, type)


class BenchmarkFixture:
    """`act` is given the fixture and the test's call, and returns the call's result."""

    def __init__(
        self, node: "Any", patches: "Any", act: "Callable[[BenchmarkFixture, Call], Any]"
    ) -> None:
        callspec = getattr(node, "callspec", None)
        self.name = node.name
        self.fullname = node.nodeid
        self.param = callspec.id if callspec else None
        self.params = callspec.params if callspec else None
        self.group = options_of(node).get("group")
        self.extra_info: dict[str, Any] = {}
        self.stats: Statistics | None = None
        self.enabled = True
        self.disabled = self.skipped = self.has_error = False
        self._patches = patches
        self._act = act
        self._is_used = False

    def __call__(self, function_to_benchmark: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        return self._use(Call(function_to_benchmark, args, kwargs))

    def pedantic(
        self,
        target: "Any",
        args: "Any" = (),
        kwargs: "Any" = None,
        setup: "Any" = None,
        teardown: "Any" = None,
        rounds: int = 1,
        warmup_rounds: int = 0,
        iterations: int = 1,
    ) -> "Any":
        counts = {"rounds": rounds, "warmup_rounds": warmup_rounds, "iterations": iterations}
        return self._use(Rounds(Call(target, args, kwargs or {}), setup, teardown, **counts))

    def weave(self, target: "Any", **_: "Any") -> None:
        """The test's next call of the target is the one to time."""
        for owner, name in places_of(target):
            self._patches.setattr(owner, name, self._stand_in(owner, name))

    patch = weave

    def _stand_in(self, owner: "Any", name: str) -> "Any":
        original = getattr(owner, name)

        def stand_in(*args: "Any", **kwargs: "Any") -> "Any":
            if self._is_used and self.stats is None:  # It calls itself.
                return original(*args, **kwargs)
            return self._use(Call(original, args, kwargs))

        stored = inspect.getattr_static(owner, name)
        takes_no_instance = isinstance(stored, (staticmethod, classmethod))
        return staticmethod(stand_in) if isinstance(owner, type) and takes_no_instance else stand_in

    def _use(self, call: Call) -> "Any":
        if self._is_used:
            raise FixtureAlreadyUsed("a test can use the `benchmark` fixture only once")
        self._is_used = True
        value = self._act(self, call)
        self.stats = Statistics(self, call.times)
        return value


def options_of(node: "Any") -> "dict[str, Any]":
    mark = node.get_closest_marker("benchmark")
    return dict(mark.kwargs) if mark else {}


def provide_modules() -> None:
    """Tests import the plugin for its types, or to skip themselves where it is missing."""
    for package, modules in (("pytest_benchmark", "fixture plugin"), ("pytest_codspeed", "plugin")):
        if importlib.util.find_spec(package):
            continue
        for name in [package] + [package + "." + module for module in modules.split()]:
            module = sys.modules[name] = types.ModuleType(name)
            vars(module).update(
                BenchmarkFixture=BenchmarkFixture,
                FixtureAlreadyUsed=FixtureAlreadyUsed,
                __spec__=importlib.util.spec_from_loader(name, None, is_package=True),
            )
            if name != package:
                setattr(sys.modules[package], name.partition(".")[2], module)
