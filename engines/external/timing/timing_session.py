"""One code in the process that runs it: its setup, once, and then its batches."""

import gc
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_adapters import Adapted
    from timing_clocks import Meter
    from timing_driver import FAILED, FORKS, need, to_json
    from timing_explanations import explain
    from timing_first_run import FirstRun
    from timing_imports import Imports
    from timing_memory import weigh
    from timing_profiles import profile
    from timing_statements import Statement
    from timing_tracebacks import traceback_of
    from timing_workloads import Workload

need("timing_clocks")
need("timing_imports")
need("timing_workloads")
need("timing_statements")

# Where the collector is the only way to free memory, it has to stay on.
COLLECTOR_IS_OPTIONAL = sys.implementation.name != "micropython"
# A setup that takes longer may have built a heap that the collector has yet to look at.
LARGE_SETUP_SECONDS = 0.005


class Session:
    def __init__(self, code: "list[Any]", process_time: bool, collector: bool, seed: int) -> None:
        setup, statement, prepare, cleanup, adapter, arguments = code
        self.workload: Workload
        if adapter:
            need("timing_adapters")
            self.workload = Adapted(adapter, arguments)
        else:
            self.workload = Statement(setup, statement, prepare, cleanup)
        self.meter = Meter(process_time)
        self.imports = Imports()
        self.collector = collector
        self.seed = seed
        self.first_run: FirstRun | None = None
        self.failure = ""

    def live(self, question: str, exchange: "Callable[[str], str]") -> None:
        """Answers this question and all later ones. `exchange` takes an answer and gives the next.

        An answer is JSON, or FAILED and the JSON of a traceback.
        """
        self.question = question
        self.exchange = exchange
        try:
            self.get_ready()
            self.began = time.time()
            self.workload.run(self.serve)
            if self.question != "finish" and not self.failure:
                raise RuntimeError("the benchmark ended without anything to time")
        except BaseException as error:
            self.note_failure(error)
        while True:
            exchange(self.failure or "null")

    def get_ready(self) -> None:
        self.meter.check()
        # The real input carries requests, and a statement would wait on it for ever.
        if not FORKS and "_io" in sys.modules:
            sys.stdin = sys.modules["_io"].StringIO()
        self.workload.seed_chance(self.seed)
        self.imports.add_folder()
        if COLLECTOR_IS_OPTIONAL and not self.collector:
            gc.disable()

    def serve(self) -> None:
        """The workload calls this once it is set up, and cleans up when it returns."""
        is_large = time.time() - self.began > LARGE_SETUP_SECONDS
        # That collection belongs to the setup, and would be charged to the first iterations.
        if is_large and hasattr(gc, "freeze") and gc.isenabled():
            gc.collect()
        while self.question != "finish" and not self.failure:
            try:
                answer = self.answer(self.question.split())
            except BaseException as error:
                self.note_failure(error)
            else:
                self.question = self.exchange(answer)

    def note_failure(self, error: BaseException) -> None:
        if isinstance(error, MemoryError):
            self.workload.release()
        if self.failure:
            return
        if isinstance(self.workload, Statement) or type(error).__name__ != "Skipped":
            need("timing_tracebacks")
            self.failure = FAILED + to_json(
                traceback_of(error, self.workload.sources, self.imports)
            )
        else:
            self.failure = FAILED + to_json(str(error) or "it skips itself") + ",true"

    def answer(self, words: "list[str]") -> str:
        if words[0] == "run":
            return self.run(int(words[1]), int(words[2]), words[3] == "1", words[4] == "1")
        if words[0] == "probe":
            return to_json(self.first_run.describe() if self.first_run else [""])
        if words[0] == "weigh":
            need("timing_memory")
            iterations, counter = eval(self.question[len("weigh ") :])
            return to_json(weigh(self.workload, iterations, counter, self.imports))
        if words[0] == "profile":
            need("timing_profiles")
            order = eval(self.question[len("profile ") :], {"true": True, "false": False})
            return to_json(profile(self.workload, self.imports, order))
        if not isinstance(self.workload, Statement):
            return "[]"
        need("timing_explanations")
        return to_json(explain(self.workload, int(words[1]), self.imports))

    def run(self, copy: int, loops: int, inspect: bool, watch: bool) -> str:
        if not inspect:
            return self.meter.time(self.workload.loop(copy), loops, watch)
        need("timing_first_run")
        self.first_run = FirstRun(self.workload, self.imports)
        return self.first_run.time(self.meter, watch)
