"""Runs the conformance suites on the `vm` of a copy, without a fault and with one."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from planted_faults.planting import PROJECT

SUITES = PROJECT / "suites/conformance"
# These try the layers that have faults, and neither start nor signal a process.
LIBRARY_SUITES = ("ast", "monitoring", "symtable", "tokenize", "tracing")
LARGEST_BATCH = 16
# A case takes part if it passes within the first limit, and catches a fault by passing the second.
SURVEY_SECONDS = 1
TRIAL_SECONDS = 4
FAILURES = ("fail", "timeout", "crash")


class Case(TypedDict):
    suite: str
    name: str
    status: str


class Survey(TypedDict):
    """What one suite file does when no fault is on."""

    digest: str
    seconds: float
    # How often each fault would have acted.
    reached: dict[str, int]
    left_out: list[Case]


def suite_files() -> list[str]:
    """Most of the library's are left out: signalling processes is no job for a faulty engine."""
    names = (str(path.relative_to(SUITES)) for path in SUITES.rglob("*.yaml"))
    library = [f"library/{name}.yaml" for name in LIBRARY_SUITES]
    return sorted(name for name in names if name in library or not name.startswith("library/"))


@dataclass(frozen=True)
class Trials:
    folder: Path
    pyassay: Path

    def check(
        self, arguments: list[str], variables: dict[str, str], patience: float | None = None
    ) -> tuple[list[Case], bool]:
        """The cases that failed, and whether the run ended before its patience did."""
        worker = {"command": ["./build/bin/pyassay-vm", "--worker"], "protocol": "worker"}
        (self.folder / "pyassay.yaml").write_text(json.dumps({"engines": {"planted": worker}}))
        results = self.folder / "results.json"
        results.unlink(missing_ok=True)
        with subprocess.Popen(
            [self.pyassay, "check", "-e", "planted", "-j1", "-o", results, *arguments],
            cwd=self.folder,
            env={**os.environ, **variables},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        ) as process:
            try:
                errors = process.communicate(timeout=patience)[1]
            except subprocess.TimeoutExpired:
                process.terminate()
                process.communicate()
                errors = None
        if results.exists() and results.stat().st_size:
            cases: list[Case] = json.loads(results.read_text())["cases"]
            return [case for case in cases if case["status"] in FAILURES], errors is not None
        if errors is None:
            return [], False
        if b"'planted'" not in errors or "PYASSAY_FAULT" not in variables:
            raise SystemExit(errors.decode(errors="replace"))
        return [{"suite": "(none)", "name": "the engine does not start", "status": "crash"}], True

    def surveys(self) -> dict[str, Survey]:
        path = self.folder / "survey.json"
        stored: dict[str, Survey] = json.loads(path.read_text()) if path.exists() else {}
        return {name: stored[name] for name in suite_files() if name in stored}

    def survey_file(self, name: str, digest: str) -> Survey:
        shared = self.folder / "survey"
        shared.mkdir(exist_ok=True)
        (shared / "reached").unlink(missing_ok=True)
        (self.folder / "none.yaml").write_text("expectations: []\n")
        started = time.monotonic()
        failed, _ = self.check(
            [f"--timeout={SURVEY_SECONDS}", "--expect=none.yaml", str(SUITES / name)],
            {"PYASSAY_SURVEY": str(shared), "XDG_CACHE_HOME": str(self.folder / "cache")},
        )
        counts = memoryview((shared / "reached").read_bytes()).cast("I")
        reached = {str(number): count for number, count in enumerate(counts) if count}
        seconds = time.monotonic() - started
        return {"digest": digest, "seconds": seconds, "reached": reached, "left_out": failed}

    def survey(self) -> None:
        """Runs each suite that is new or has changed, with no fault on."""
        surveys = self.surveys()
        for name in suite_files():
            digest = sha256((SUITES / name).read_bytes()).hexdigest()
            if name not in surveys or surveys[name]["digest"] != digest:
                surveys[name] = self.survey_file(name, digest)
                (self.folder / "survey.json").write_text(json.dumps(surveys))
        skipped = [
            {"suite": case["suite"], "name": case["name"], "skip": True, "reason": case["status"]}
            for survey in surveys.values()
            for case in survey["left_out"]
        ]
        left_out = json.dumps({"expectations": skipped}, indent=1, ensure_ascii=False)
        (self.folder / "left-out.yaml").write_text(left_out)

    def batches(self, number: int) -> Iterator[tuple[list[str], float]]:
        """The suites that reach a fault, the likeliest first, and the seconds that they took."""
        surveys = self.surveys()
        counts = {name: survey["reached"].get(str(number), 0) for name, survey in surveys.items()}
        names = [name for name in surveys if counts[name]]
        names.sort(key=lambda name: -counts[name] / surveys[name]["seconds"])
        size = 1
        while names:
            batch, names, size = names[:size], names[size:], min(2 * size, LARGEST_BATCH)
            yield batch, sum(surveys[name]["seconds"] for name in batch)

    def first_failure(self, number: int, names: list[str], seconds: float) -> Case | None:
        # A faulty compiler must leave no bytecode for anyone else to read.
        cache = self.folder / "faulty-cache"
        shutil.rmtree(cache, ignore_errors=True)
        shutil.copytree(self.folder / "cache", cache)
        variables = {"PYASSAY_FAULT": str(number), "XDG_CACHE_HOME": str(cache)}
        arguments = [f"--timeout={TRIAL_SECONDS}", "--expect=left-out.yaml"]
        arguments += [str(SUITES / name) for name in names]
        # One hang is enough: a run that is late is stopped, and repeated only if nothing failed.
        patience = 2 * (seconds + TRIAL_SECONDS)
        while True:
            failed, has_ended = self.check(arguments, variables, patience)
            if failed or has_ended:
                return next(iter(failed), None)
            patience *= 2

    def verdict(self, number: int) -> tuple[str, Case | None]:
        verdict = "not reached"
        for names, seconds in self.batches(number):
            if case := self.first_failure(number, names, seconds):
                return "caught", case
            verdict = "missed"
        return verdict, None
