"""Samples a statement's first run. The cold driver calls it in place of its clocks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from timing_driver import need, to_json
    from timing_imports import Imports
    from timing_samplers import Node, NoSamplerError, best_sampler
    from timing_stacks import Stacks

need("timing_imports")
need("timing_samplers")


class ColdProfiler:
    # What the cold driver is to call its texts.
    files = ("<setup>", "<prepare>", "<timeit-src>", "<cleanup>")

    def __init__(self, running_only: bool, library: str) -> None:
        self.running_only = running_only
        self.imports = Imports()
        self.nodes: list[Node] = []
        self.obstacle = ""
        try:
            self.sampler = best_sampler(library)
        except NoSamplerError as error:
            self.obstacle = str(error)

    def start(self) -> int:
        try:
            if not self.obstacle:
                self.sampler.start(self.running_only)
        except NoSamplerError as error:
            self.obstacle = str(error)
        return 0

    def stop(self) -> int:
        if not self.obstacle:
            self.nodes = self.sampler.stop()
        return 0

    def report(self, texts: "list[str]") -> str:
        """The JSON of a ProfileReadings."""
        if self.obstacle:
            return to_json(["", [self.obstacle]])
        need("timing_stacks")
        # The statement stands after one line of the driver's, and before a blank one and another.
        statement = range(2, texts[2].count("\n") - 1)
        stacks = Stacks(self.sampler, dict(zip(self.files, texts)), self.imports, statement)
        stacks.take(self.nodes)
        return to_json(stacks.readings(None))
