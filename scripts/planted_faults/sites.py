"""Finds the places in C++ source where a small fault fits. It relies on clang-format's spacing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LAYERS = ("syntax", "compiler", "runtime")
# Files, processes and listings are the ground of other tests.
LEFT_OUT = re.compile(
    r"/tests/|runtime/(io|marshal)/|runtime/system/(?!import/(import|statements)|evaluation)"
    r"|dump_|printer|listing|memory_ledger"
)
# Stands for the call that says whether the fault is on. Where possible, it is reached only when
# the fault would change what happens.
SWITCH = "@SWITCH@"

LITERAL_OR_COMMENT = re.compile(r""""(\\.|[^"\\])*"|'(\\.|[^'\\])'|//.*""")
CONDITION = re.compile(r"\b(?:if|while) \(")
ORDERING = re.compile(r" (<=|>=|<|>) ")
# The compiler fills such a table, so a fault in it could never be switched on.
CONSTANT_TABLE = re.compile(r"^constexpr [^\n]* = \[\] \{$.*?^\}\(\);$", re.MULTILINE | re.DOTALL)
BY_ONE = re.compile(r" [+-] (1)(?![\w.'])")
STATEMENT = re.compile(r" +((TRY|[a-z_][\w.>-]*)\(.*\)|[a-z_][\w.>-]* [|+-]?= .*|(\+\+|--)\w.*);")


@dataclass(frozen=True)
class Site:
    path: str
    line: int
    kind: str
    start: int
    end: int
    replacement: str


Change = tuple[str, int, int, str]


def depths(text: str) -> Iterator[int]:
    """The number of brackets that are open after each character."""
    depth = 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        yield depth


def outermost(text: str) -> str:
    """The text with whatever is in brackets blanked out."""
    return "".join("_" if depth else each for each, depth in zip(text, depths(text), strict=True))


def condition_changes(line: str, code: str, start: int) -> Iterator[Change]:
    length = next((i for i, depth in enumerate(depths(code[start:])) if depth < 0), None)
    if length is None:
        return
    outline = outermost(code[start : start + length])
    if re.search(r";| = | \? ", outline) or outline == "true":
        return
    for operand in re.split(r" && | \|\| ", outline):
        end = start + len(operand)
        text = line[start:end]
        if " && " not in outline or " || " in outline:
            yield "never true", start, end, f"(({text}) && !{SWITCH})"
        if " || " not in outline:
            yield "always true", start, end, f"(({text}) || {SWITCH})"
        ordering = ORDERING.search(operand)
        if ordering and not re.search(r"\+\+|--|TRY", text):
            equal = f"({text[: ordering.start()]}) == ({text[ordering.end() :]})"
            yield "boundary", start, end, f"(({text}) != ({equal} && {SWITCH}))"
        start = end + len(" && ")


def changes(line: str, previous: str) -> Iterator[Change]:
    code = LITERAL_OR_COMMENT.sub(lambda found: "_" * len(found[0]), line)
    if code.endswith("\\") or "constexpr" in code or "assert" in code:
        return
    for found in CONDITION.finditer(code):
        yield from condition_changes(line, code, found.end())
    for found in BY_ONE.finditer(code):
        yield "off by one", *found.span(1), f"!{SWITCH}"
    statement = STATEMENT.fullmatch(code)
    if statement and previous.endswith((";", "{", "}")) and not code.endswith("= default;"):
        start = statement.start(1)
        yield "left out", start, len(line), f"if (!{SWITCH}) {line[start:]}"


def sources(engines: Path) -> list[Path]:
    paths = [path for layer in LAYERS for path in (engines / layer).rglob("*.cpp")]
    return sorted(path for path in paths if not LEFT_OUT.search(str(path.relative_to(engines))))


def sites_by_line(engines: Path) -> Iterator[list[Site]]:
    for path in sources(engines):
        name = str(path.relative_to(engines))
        text = CONSTANT_TABLE.sub(lambda table: "\n" * table[0].count("\n"), path.read_text())
        lines = text.splitlines()
        for number, (previous, line) in enumerate(zip(["", *lines], lines, strict=False), 1):
            if sites := [Site(name, number, *change) for change in changes(line, previous)]:
                yield sites
