"""What a run found, and how it is shown. The command draws every report."""

from __future__ import annotations

import html
import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pyassay._program import Error, error_of, run_program
from pyassay._records import Case, Comparison, Engine, Timing

# The frame keeps the page's styles and the notebook's apart. A notebook that is not trusted
# drops it, and still has the text.
FRAME = """<iframe title="pyassay report" srcdoc="{page}"
style="width: 100%; height: 620px; border: 0; resize: vertical"></iframe>
<details><summary>As text</summary><pre>{text}</pre></details>"""


class Result:
    """Shows as the report in a notebook, and as the terminal's text elsewhere.

    `data` is the whole results file, and `status` the command's exit status.
    """

    def __init__(self, data: dict[str, Any], text: str, status: int) -> None:
        self.data = data
        self.text = text.rstrip("\n")
        self.status = status
        self.engines = [Engine(fields) for fields in data["engines"]]
        self.cases = [Case(fields) for fields in data["cases"]]
        self.timings = [Timing(fields) for fields in data["timings"]]
        self.comparisons = [Comparison(fields) for fields in data["comparisons"]]
        self.notes: list[str] = data.get("notes", [])

    @property
    def ok(self) -> bool:
        """Whether all went as expected: nothing failed, raised or was left undecided by a gate."""
        return self.status == 0

    def save(self, *paths: str | os.PathLike[str]) -> None:
        """Writes reports, in the formats that the names end in: .html, .json, .md, .csv, .xml."""
        if not paths:
            raise TypeError("save() needs a path")
        with tempfile.TemporaryDirectory(prefix="pyassay-") as folder:
            source = Path(folder, "results.json")
            source.write_text(json.dumps(self.data))
            outputs = [f"--output={os.fsdecode(path)}" for path in paths]
            outcome = run_program(["report", str(source), *outputs])
        if outcome.status != 0:
            raise error_of(outcome)

    def html(self) -> str:
        """The report, as a whole page that needs no other file."""
        with tempfile.TemporaryDirectory(prefix="pyassay-") as folder:
            page = Path(folder, "report.html")
            self.save(page)
            return page.read_text(encoding="utf-8")

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return FRAME.format(page=html.escape(self.html()), text=html.escape(self.text))


class StatementError(Error):
    """Timed code raised. The message has its traceback, and `result` the other timings."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        failed = [timing for timing in self.result.timings if timing.error]
        return "\n".join(
            f"{timing.variant} failed on {timing.engine}:\n{timing.error.rstrip()}"
            for timing in failed
        )

    def _render_traceback_(self) -> Sequence[str]:
        """IPython shows this in place of a traceback through this package."""
        return [str(self)]
