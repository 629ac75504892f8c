"""A benchmark that was written for another tool, as a workload.

The harness sends an adapter: the text of a module with a function `run(arguments, serve)`. That
sets the benchmark up as its own tool would, calls `serve(loop)` once, and cleans up afterwards.
`loop(count, start, stop)` runs so many iterations and returns the sum of `stop() - start()` around
the parts that count; both clocks give nanoseconds, and the sum may have a fraction. If an
iteration stands for several operations, `serve(loop, operations)` gives the figures of one. An
exception whose class is named `Skipped` skips the benchmark, with its text as the reason.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_clocks import Loop
    from timing_driver import compile_text
    from timing_workloads import Workload


class Adapted(Workload):
    def __init__(self, adapter: str, arguments: "list[str]") -> None:
        super().__init__()
        self.adapter = adapter
        self.arguments = arguments

    def run(self, serve: "Callable[[], None]") -> None:
        def serve_loop(loop: "Loop", operations: int = 1) -> None:
            self.given_loop, self.operations = loop, operations
            serve()

        names: dict[str, Any] = {"__name__": "pyassay_adapter"}
        exec(compile_text(self.adapter, "<adapter>"), names)
        names["run"](self.arguments, serve_loop)

    def loop(self, copy: int) -> "Loop":
        loop, operations = self.given_loop, self.operations
        return lambda count, start, stop: loop(count, start, stop) / operations
