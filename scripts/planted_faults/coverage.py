"""The line coverage that the survey of a copy left behind."""

from __future__ import annotations

import json
import os
import subprocess
from collections import defaultdict
from pathlib import Path

from planted_faults.sites import sources


def lines_run(folder: Path) -> dict[str, dict[int, bool]]:
    """For each file that can have faults: its executable lines, and whether each has run."""
    build = folder / "build"
    for stale in build.rglob("*.gcda"):
        stale.unlink()
    variables = {"PYASSAY_SURVEY": str(folder / "survey"), "PYASSAY_DUMP": "1"}
    subprocess.run([build / "bin/pyassay-vm"], env={**os.environ, **variables}, check=True)

    engines = folder / "engines"
    wanted = {path: str(path.relative_to(engines)) for path in sources(engines)}
    lines: dict[str, dict[int, bool]] = defaultdict(dict)
    for data in build.rglob("*.gcda"):
        command = ["gcov", "--json-format", "--stdout", str(data)]
        report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        for file in report["files"]:
            if name := wanted.get((build / file["file"]).resolve()):
                for line in file["lines"]:
                    number = line["line_number"]
                    lines[name][number] = line["count"] > 0 or lines[name].get(number, False)
    return lines
