#!/usr/bin/env python3
"""Measure how often timing tools are right: false alarms, power and coverage of intervals.

Each tool compares the same pairs of statements many times on one Python. pyperf is included when
that Python can import it. See docs/timing.md.
"""

from __future__ import annotations

import argparse
import contextlib
import functools
import json
import math
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

# A smaller ratio than this is no difference, for pyassay and for a reader of timeit's output.
SMALLEST_DIFFERENCE = 0.01


@dataclass(frozen=True)
class Pair:
    setup: str
    baseline: str
    candidate: str


EQUAL = Pair("x = 3", "pow(x, 99)", "pow(x, 99)")
# The same code on 2% more items: small ints are shared, so neither list favours the cache.
TWO_PERCENT = Pair("a = [1] * 1000; b = [1] * 1020", "for x in a: x + x", "for x in b: x + x")
DIFFERENT = Pair("", "3**99", "pow(3, 99)")


@dataclass(frozen=True)
class Answer:
    ratio: float
    differs: bool
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Trial:
    answer: Answer
    seconds: float


Tool = Callable[[Pair], Answer]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def ask_pyassay(program: Path, engine: str, folder: Path, pair: Pair) -> Answer:
    path = folder / "pyassay.json"
    options = ["-e", engine, "-s", pair.setup]
    output_of(program, "timeit", *options, pair.baseline, "--vs", pair.candidate, "-o", path)
    found = json.loads(path.read_text())["comparisons"][0]
    differs = found["verdict"] in ("faster", "slower")
    return Answer(found["ratio"], differs, (found["low"], found["high"]))


def ask_timeit(python: str, pair: Pair) -> Answer:
    def best(statement: str) -> float:
        text = output_of(python, "-m", "timeit", "-u", "nsec", "-s", pair.setup, statement)
        return float(re.findall(r"best of \d+: (\S+)", text)[0])

    ratio = 1 / best(pair.baseline) * best(pair.candidate)
    return Answer(ratio, abs(ratio - 1) >= SMALLEST_DIFFERENCE)


def ask_pyperf(python: str, folder: Path, pair: Pair) -> Answer:
    paths = [folder / "baseline.json", folder / "candidate.json"]
    means = []
    for path, statement in zip(paths, (pair.baseline, pair.candidate)):
        path.unlink(missing_ok=True)
        output_of(
            python, "-m", "pyperf", "timeit", "-s", pair.setup or "pass", statement, "-o", path
        )
        runs = json.loads(path.read_text())["benchmarks"][0]["runs"]
        means.append(statistics.mean(value for run in runs for value in run.get("values", [])))
    verdict = output_of(python, "-m", "pyperf", "compare_to", *paths)
    return Answer(means[1] / means[0], "not significant" not in verdict.lower())


def run_trials(tool: Tool, pair: Pair, runs: int) -> list[Trial]:
    trials = []
    for _ in range(runs):
        start = time.perf_counter()
        answer = tool(pair)
        trials.append(Trial(answer, time.perf_counter() - start))
        print(".", end="", file=sys.stderr, flush=True)
    return trials


@contextlib.contextmanager
def busy_core() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as spinner:
        try:
            yield
        finally:
            spinner.kill()


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}"


def assess(tool: Tool, runs: int) -> dict[str, str]:
    """One column of the table."""
    equal = run_trials(tool, EQUAL, runs)
    with busy_core():
        busy = run_trials(tool, EQUAL, runs)
    small = [trial.answer for trial in run_trials(tool, TWO_PERCENT, runs)]
    different = run_trials(tool, DIFFERENT, runs)

    seconds = [trial.seconds for trial in equal + different]
    long_run = statistics.geometric_mean(trial.answer.ratio for trial in different)
    intervals = [trial.answer.interval for trial in different if trial.answer.interval]
    margins = [math.sqrt(high / low) - 1 for low, high in intervals]
    covered = [low <= long_run <= high for low, high in intervals]
    return {
        "wall time, median": f"{statistics.median(seconds):.2f} s",
        "wall time, longest": f"{max(seconds):.2f} s",
        "false alarms": share([trial.answer.differs for trial in equal]),
        "false alarms, one core busy": share([trial.answer.differs for trial in busy]),
        "2% found": share([answer.differs and answer.ratio > 1 for answer in small]),
        "2% measured as": f"{statistics.median(answer.ratio for answer in small) - 1:.1%}",
        "interval, median": f"±{statistics.median(margins):.1%}" if margins else "none",
        "covers the long-run ratio": share(covered) if covered else "no interval",
    }


def print_table(columns: dict[str, dict[str, str]]) -> None:
    print("| | " + " | ".join(columns) + " |")
    print("|---" * (len(columns) + 1) + "|")
    for row in next(iter(columns.values())):
        print(f"| {row} | " + " | ".join(column[row] for column in columns.values()) + " |")


def parse_arguments() -> argparse.Namespace:
    built = Path(__file__).resolve().parent.parent / "build" / "bin" / "pyassay"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pyassay", type=Path, default=built, help="the program to assess")
    parser.add_argument("--python", default=sys.executable, help="the Python for every tool")
    parser.add_argument(
        "--engine", action="append", help="pyassay's engine instead of --python; repeatable"
    )
    parser.add_argument(
        "--runs", type=int, default=100, help="pyassay's runs of each test (4 s for each)"
    )
    parser.add_argument(
        "--peer-runs",
        type=int,
        default=5,
        help="the same for timeit and pyperf (about 100 s for each); 0 leaves them out",
    )
    arguments = parser.parse_args()
    if arguments.runs < 1 or arguments.peer_runs < 0:
        parser.error("--runs must be 1 or more, and --peer-runs 0 or more")
    if not arguments.pyassay.is_file():
        parser.error(f"{arguments.pyassay} does not exist; run scripts/build")
    return arguments


def assess_all(arguments: argparse.Namespace, folder: Path) -> dict[str, dict[str, str]]:
    python: str = arguments.python
    columns = {}
    for engine in arguments.engine or [python]:
        tool = functools.partial(ask_pyassay, arguments.pyassay, engine, folder)
        columns[f"pyassay on {Path(engine).name}"] = assess(tool, arguments.runs)
    if not arguments.peer_runs:
        return columns
    columns["timeit"] = assess(functools.partial(ask_timeit, python), arguments.peer_runs)
    if subprocess.run([python, "-c", "import pyperf"], check=False, capture_output=True).returncode:
        print(f"\n{python} has no pyperf, so it is left out", file=sys.stderr)
    else:
        columns["pyperf"] = assess(
            functools.partial(ask_pyperf, python, folder), arguments.peer_runs
        )
    return columns


def main() -> None:
    arguments = parse_arguments()
    try:
        with tempfile.TemporaryDirectory() as folder:
            columns = assess_all(arguments, Path(folder))
    except subprocess.CalledProcessError as error:
        sys.exit(f"\n{error}\n{error.stdout}{error.stderr}")
    except OSError as error:
        sys.exit(f"\n{error}")
    print(file=sys.stderr)
    print_table(columns)


if __name__ == "__main__":
    main()
