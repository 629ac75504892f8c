"""A program whose parts can be timed one by one, and a naive sampler to hold against ours.

Run as a script, it prints each part's share by plain timing and by that sampler.
"""

from __future__ import annotations

import json
import signal
import sys
import time
from typing import Any

NUMBERS = [number * 7919 % 101 for number in range(101)]
TABLE = {str(number): number for number in NUMBERS}


def straight(x: float) -> float:
    total: float = x**1.1 + x**1.2 + x**1.3 + x**1.4 + x**1.5 + x**1.6 + x**1.7 + x**1.8
    return total % 7.0 % 3.0


def looping(x: float) -> float:
    for key in TABLE:
        x += TABLE[key]
    return x


def native(x: float) -> float:
    return x + sorted(NUMBERS)[50]


def functions(x: float) -> float:
    x = straight(straight(straight(straight(straight(x) + 1) + 1) + 1) + 1)
    return native(looping(x))


def lines(x: float) -> float:
    x = (x**1.1 + x**1.2 + x**1.3 + x**1.4 + x**1.5 + x**1.6 + x**1.7 + x**1.8) % 7.0 + 1
    x += (-1 in NUMBERS) + 1
    x += sum(NUMBERS) % 3
    return x


def line_alone(number: int) -> Any:
    """The function `lines` with only one of its lines, or with none."""
    with open(__file__) as file:
        text = (
            file.read().split("\n")[lines.__code__.co_firstlineno + number] if number >= 0 else ""
        )
    names = dict(globals())
    exec(f"def alone(x):\n{text}\n    return x", names)
    return names["alone"]


def seconds_of(parts: list[Any]) -> list[float]:
    best = [1.0] * len(parts)
    for _ in range(40):
        for at, part in enumerate(parts):
            began = time.perf_counter()
            for number in range(1000):
                part(1.5 + number % 7)
            best[at] = min(best[at], time.perf_counter() - began)
    return best


def true_shares() -> dict[str, float]:
    parts = [line_alone(-1), straight, looping, native, *map(line_alone, range(3))]
    empty, *times = seconds_of(parts)
    own = [each - empty for each in times]
    own[0] *= 5
    shares = [each / sum(own[:3]) for each in own[:3]] + [each / sum(own[3:]) for each in own[3:]]
    return dict(zip(NAMES, shares))


def name_of(function: str, line: int) -> str:
    return f"line {line - lines.__code__.co_firstlineno}" if function == "lines" else function


def naive_counts() -> dict[str, int]:
    counts: dict[str, int] = {}

    def note(_: int, frame: Any) -> None:
        name = name_of(frame.f_code.co_name, frame.f_lineno or 0)
        counts[name] = counts.get(name, 0) + 1

    signal.signal(signal.SIGALRM, note)
    signal.setitimer(signal.ITIMER_REAL, 0.0003, 0.0003)
    for whole in (functions, lines):
        end = time.perf_counter() + 0.4
        while time.perf_counter() < end:
            for number in range(1000):
                whole(1.5 + number % 7)
    signal.setitimer(signal.ITIMER_REAL, 0)
    return counts


NAMES = ["straight", "looping", "native", "line 1", "line 2", "line 3"]

if __name__ == "__main__":
    json.dump([true_shares(), naive_counts()], sys.stdout)
