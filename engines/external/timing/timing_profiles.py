"""Samples a workload's loop. Its clocks tell the sampler which parts are timed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_clocks import wall_clock
    from timing_driver import need
    from timing_imports import Imports
    from timing_samplers import OFF_CLOCK, ON_CLOCK, NoSamplerError, Sampler, best_sampler
    from timing_stacks import Stacks
    from timing_workloads import Workload

need("timing_samplers")


def profile(workload: "Workload", imports: "Imports", order: "list[Any]") -> "list[Any]":
    """The fields of a ProfileReadings, for those of a ProfileOrder."""
    _, loops, further_loops, running_only, library = order
    loop = workload.loop(0)

    def start() -> int:
        sampler.enter(ON_CLOCK)
        return wall_clock()

    def stop() -> int:
        sampler.enter(OFF_CLOCK)
        return wall_clock()

    try:
        sampler: Sampler = imports.apart(lambda: best_sampler(library))
        sampler.start(running_only)
    except NoSamplerError as error:
        return ["", [str(error)]]
    try:
        loop(loops, start, stop)
    finally:
        nodes = sampler.stop()
    need("timing_stacks")
    stacks = Stacks(
        sampler, workload.sources, imports, getattr(workload, "statement_lines", range(0))
    )
    stacks.take(nodes)
    return stacks.readings(
        (lambda: loop(further_loops, wall_clock, wall_clock)) if further_loops else None
    )
