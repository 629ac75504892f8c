"""What is timed: something that is set up once, and then runs a given number of iterations."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_clocks import Loop

# The key in `kept` of the value that an inspected run ends with.
VALUE = "the value"


class Workload:
    def __init__(self) -> None:
        # The texts that tracebacks quote, by their file names.
        self.sources: dict[str, str] = {}
        # An iteration does the same thing this often, and its figures are those of once.
        self.operations = 1
        # The rest tells about the user's code, as far as it is known.
        self.setup = self.prepare = ""
        self.words: set[str] = set()
        self.names: dict[str, Any] = {}
        self.rebound: set[str] = set()
        self.kept: dict[str, Any] = {}

    def run(self, serve: "Callable[[], None]") -> None:
        """Sets up, calls `serve`, during which the loops are used, and cleans up."""
        raise NotImplementedError

    def loop(self, copy: int) -> "Loop":
        raise NotImplementedError

    def keeping_loop(self) -> "Loop":
        """A loop that leaves the value of its iteration in `kept`, if it has one."""
        return self.loop(0)

    def seed_chance(self, seed: int) -> None:
        """Gives workloads that run side by side the same random input."""

    def sole_expression(self) -> str:
        return ""

    def release(self) -> None:
        """Frees what it can, after memory has run out."""
        self.kept.clear()
        self.names.clear()
