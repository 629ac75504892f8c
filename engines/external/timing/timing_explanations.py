"""A statement's instructions as they are now, and what an engine counts of one iteration."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_clocks import Loop, own_jit, wall_clock
    from timing_driver import insight, need
    from timing_imports import Imports
    from timing_listings import Listings
    from timing_statements import Statement

# Enough iterations to specialise the code and to average rare work, unless they are slow.
COUNTED_ITERATIONS = 100
SLOW_ITERATION_NANOSECONDS = 100_000
MOST_NOTES = 24


def explain(workload: "Statement", copy: int, imports: "Imports") -> "list[Any]":
    """A copy that has run gives its instructions, and one that has not gives the counts."""
    if copy not in workload.functions:
        return [[], [], counts_per_iteration(workload) if insight else []]
    function = workload.functions[copy]
    need("timing_listings")
    loop = workload.loop(copy)

    def rerun() -> None:
        if loop(1, wall_clock, wall_clock) < SLOW_ITERATION_NANOSECONDS:
            loop(COUNTED_ITERATIONS, int, int)

    listings = Listings([function.__code__], rerun)
    listed = imports.apart(lambda: listings.of(function.__code__))
    instructions = [record[1:] for record in listed if record[0] in workload.statement_lines]
    notes = insight.folding_notes(workload.statement) if insight else []
    return [instructions, notes + compiling_notes(function.__code__.co_filename), []]


def compiling_notes(loop_file: str) -> "list[str]":
    """What became of each function and loop in the end, and of the calls in it."""
    latest: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in own_jit.describe_compiled().splitlines() if own_jit else []:
        if line.startswith(" "):
            # The lines of the loop around a statement mean nothing to its author.
            place, _, decision = line.strip().partition(": ")
            lines.append(decision if place.startswith("inner:") else place + ": " + decision)
            continue
        title, _, event = line.partition("): ")
        name, _, file = title.partition(" (")
        name = "the timed loop" if file == loop_file else name
        lines = [name + " is " + event]
        if file == loop_file or not file.startswith("<timing"):
            latest[name] = lines
    return list(dict.fromkeys(note for lines in latest.values() for note in lines))[:MOST_NOTES]


def work_per_iteration(loop: "Loop", count: int) -> "dict[str, float]":
    def work(iterations: int) -> "Any":
        return insight.count_work(lambda: loop(iterations, int, int))

    work(count)
    # The median leaves out what happens once in a process, such as the collector's table growing.
    pairs = [(work(count), work(2 * count)) for _ in range(3 if count > 1 else 1)]
    return {
        name: sorted(long[name] - short[name] for short, long in pairs)[len(pairs) // 2] / count
        for name in pairs[0][0]
    }


def counts_per_iteration(workload: "Statement") -> "list[Any]":
    """What the statement adds to the work of the loop around it."""
    if insight.count_work(int) is None:
        return []
    try:
        loop = workload.loop(0)
        is_slow = min(loop(1, wall_clock, wall_clock) for _ in "12") > SLOW_ITERATION_NANOSECONDS
        count = 1 if is_slow else COUNTED_ITERATIONS
        full = work_per_iteration(loop, count)
        idle = workload.calling(workload.compile_loop(workload.loop_source("pass")))
        empty = work_per_iteration(idle, count)
    except Exception:
        # The statement may last for only as many iterations as -n asked for.
        return []
    return [[name, full[name] - empty[name]] for name in full]
