"""The records of a results file, whose keys are their attributes. Times are in seconds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Literal

NOTHING: Mapping[str, Any] = MappingProxyType({})


class Record:
    """A key that the file leaves out has its default, and one not declared here is kept."""

    # The keys that hold other records, and the keys that `repr` shows.
    _parts: ClassVar[Mapping[str, type[Record]]] = NOTHING
    _shown: ClassVar[Sequence[str]] = ()

    def __init__(self, fields: Mapping[str, Any]) -> None:
        for key, value in fields.items():
            part = self._parts.get(key)
            if part and value is not None:
                value = [part(item) for item in value] if isinstance(value, list) else part(value)
            setattr(self, key, value)

    def __repr__(self) -> str:
        shown = ", ".join(f"{key}={getattr(self, key)!r}" for key in self._shown)
        return f"{type(self).__name__}({shown})"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)


class Engine(Record):
    _shown = ("name", "implementation", "version")

    name: str
    implementation: str = ""
    version: str = ""
    implementation_version: str = ""
    command: str = ""
    build: Sequence[str] = ()


class Case(Record):
    """One case on one engine."""

    _shown = ("suite", "name", "engine", "status")

    suite: str
    name: str
    engine: str
    status: Literal["pass", "fail", "skip", "xfail", "xpass", "timeout", "crash"]
    file: str = ""
    line: int = 0
    level: str = "language"
    features: Sequence[str] = ()
    code: str = ""
    expected: str = ""
    actual: str = ""
    message: str = ""
    reason: str = ""
    reproduce: str = ""
    seconds: float = 0


class Memory(Record):
    """What one iteration needs."""

    _shown = ("peak_bytes", "allocated_bytes")

    peak_bytes: float | None = None
    allocated_bytes: float | None = None
    method: str = ""


class Timing(Record):
    """One statement on one engine. `low` to `high` is the 95% interval of `seconds`.

    It has no figures if it raised, which `error` tells, or was `skipped`.
    """

    _parts = {"memory": Memory}
    _shown = ("variant", "engine", "seconds", "low", "high", "warnings")

    benchmark: str
    variant: str
    engine: str
    params: Mapping[str, str] = NOTHING
    statement: str = ""
    setup: str = ""
    seconds: float | None = None
    low: float | None = None
    high: float | None = None
    wall_seconds: float | None = None
    processor_seconds: float | None = None
    loops: int = 0
    repeats: int = 0
    best: float | None = None
    samples: Sequence[Sequence[float]] = ()
    memory: Memory | None = None
    warnings: Sequence[str] = ()
    notes: Sequence[str] = ()
    error: str = ""
    skipped: str = ""


class Side(Record):
    _shown = ("variant", "engine")

    variant: str
    engine: str


class Comparison(Record):
    """`ratio` is the candidate's time over the baseline's, and `low` to `high` its 95% interval."""

    _parts = {"baseline": Side, "candidate": Side}
    _shown = ("baseline", "candidate", "ratio", "low", "high", "verdict")

    benchmark: str
    params: Mapping[str, str] = NOTHING
    baseline: Side
    candidate: Side
    ratio: float | None = None
    low: float | None = None
    high: float | None = None
    verdict: Literal["faster", "slower", "same", "unclear"]
    p_value: float | None = None
    note: str = ""
