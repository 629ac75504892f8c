"""Makes and builds a copy of the project with many faults in it, each behind a switch."""

from __future__ import annotations

import json
import random
import re
import shutil
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

from planted_faults.sites import SWITCH, Site, sites_by_line

PROJECT = Path(__file__).resolve().parents[2]
COPIED = ("engines", "harness", "reports", "scripts", "suites")
CONFIGURE = """
source scripts/setup/packages.sh && source scripts/setup/python312.sh &&
cmake -S . -B build -G Ninja --log-level=WARNING -DPYASSAY_TESTS=OFF \
  -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG && record_library build
"""


def load_faults(folder: Path) -> dict[int, Site]:
    stored = json.loads((folder / "faults.json").read_text())
    return {int(number): Site(**site) for number, site in stored.items()}


def original_lines(folder: Path, path: str) -> list[str]:
    return (folder / "original" / path).read_text().splitlines()


def write_faults(folder: Path, faults: dict[int, Site], paths: set[str]) -> None:
    stored = {number: asdict(site) for number, site in faults.items()}
    (folder / "faults.json").write_text(json.dumps(stored, indent=1))
    header = [f'#include "{folder}/scripts/planted_faults/switch.hpp"', "#line 1"]
    for path in paths:
        lines = original_lines(folder, path)
        for number, site in faults.items():
            if site.path == path:
                line = lines[site.line - 1]
                planted = site.replacement.replace(SWITCH, f"planted_fault({number})")
                lines[site.line - 1] = line[: site.start] + planted + line[site.end :]
        (folder / "engines" / path).write_text("\n".join([*header, *lines, ""]))


def plant(folder: Path, count: int, seed: int) -> None:
    folder.mkdir(parents=True)
    for name in COPIED:
        shutil.copytree(PROJECT / name, folder / name)
    for path in PROJECT.iterdir():
        if path.suffix in (".txt", ".md"):
            shutil.copy(path, folder)
    shutil.copytree(PROJECT / "engines", folder / "original")
    with (folder / "engines/CMakeLists.txt").open("a") as lists:
        lists.write("include(../scripts/planted_faults/instrument.cmake)\n")

    chance = random.Random(seed)
    lines = list(sites_by_line(folder / "original"))
    faults = dict(enumerate(map(chance.choice, chance.sample(lines, count)), 1))
    write_faults(folder, faults, {site.path for site in faults.values()})
    subprocess.run(["bash", "-c", CONFIGURE], cwd=folder, check=True)
    print(f"Planted faults on {count} of {len(lines)} possible lines.")


def build(folder: Path) -> None:
    """Builds the engine, taking out the faults that do not compile."""
    command = ["cmake", "--build", str(folder / "build"), "--target", "pyassay-vm", "--", "-k0"]
    while (done := subprocess.run(command, check=False, capture_output=True, text=True)).returncode:
        faults = load_faults(folder)
        places = set(re.findall(r"(\w+/\w+\.[ch]pp:\d+):\d+: ", done.stdout))
        broken = [
            number
            for number, site in faults.items()
            if "/".join(f"{site.path}:{site.line}".split("/")[-2:]) in places
        ]
        if not broken:
            sys.exit(done.stdout)
        kept = {number: site for number, site in faults.items() if number not in broken}
        write_faults(folder, kept, {faults[number].path for number in broken})
