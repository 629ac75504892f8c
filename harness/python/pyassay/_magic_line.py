"""Reads the options and the statements of `%assay`, and leaves the code exactly as typed."""

from __future__ import annotations

import ast
import re
import warnings
from typing import Any

from pyassay._program import Error

# %timeit's options. It has digits to choose and a default clock to name, and we have neither.
SHORT_FLAGS = {"o": "return", "q": "quiet", "c": "process", "t": "wall"}
SHORT_VALUES = {"n": "number", "r": "repeat", "p": "digits", "v": "store", "s": "setup"}
FLAGS = {"explain", "process", "verbose"}
CODE = {"vs", "vs-setup", "setup", "prepare", "cleanup"}
REPEATED = CODE | {"param", "output"}
VALUES = REPEATED | set(
    "number repeat budget gc warmup target-time measure unit timeout memory".split()
)

STRING = "|".join(rf"{mark}(?:\\.|[^\\])*?{mark}" for mark in ("'''", '"""', "'", '"'))
WORD = re.compile(rf"(?:{STRING}|\S)+", re.S)
PIECE = re.compile(rf"{STRING}|#.*|[][(){{}}]|(?<!\S)--([a-z][a-z-]*)(?![^\s=])", re.S)
SHORT = re.compile(rf"-([{''.join(SHORT_FLAGS)}]*)(?:([nrp])(?=[\s\d]|$)|([vs])(?!\S)|(?!\S))")
LONG = re.compile(r"--([a-z][a-z-]*)(?:=|(?!\S))")


def unquoted(text: str) -> str:
    """Code may be quoted, as on a command line. Nobody means to time a bare string."""
    text = text.strip()
    if not re.fullmatch(STRING, text, re.S):
        return text
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text, mode="eval").body
    except SyntaxError:
        return text
    if not isinstance(tree, ast.Constant):
        return text
    marks = 3 if text[:3] in ("'''", '"""') else 1
    return text[marks:-marks].replace("\\" + text[0], text[0])


class MagicLine:
    """Before the code, an option's value is one word. After it, a value runs to the next option."""

    def __init__(self, line: str) -> None:
        self.options: dict[str, Any] = {}
        self.code = self.read_trailing_options(self.read_leading_options(line))

    def set(self, name: str, value: str | bool, typed: str) -> None:
        if value == "":
            raise Error(f"{typed} needs a value")
        key = name.replace("-", "_")
        self.options[key] = [*self.options.get(key, []), value] if name in REPEATED else value

    def take_word(self, name: str, typed: str, rest: str) -> str:
        rest = rest.lstrip()
        word = WORD.match(rest)
        self.set(name, unquoted(word[0]) if word else "", typed)
        return rest[word.end() :] if word else ""

    def read_leading_options(self, rest: str) -> str:
        while True:
            rest = rest.lstrip()
            if re.match(r"--(?!\S)", rest):
                return rest[2:]
            if found := LONG.match(rest):
                name, rest = found[1], rest[found.end() :]
                if name in FLAGS:
                    self.set(name, True, found[0])
                elif name == "vs":
                    return found[0] + rest
                elif name in VALUES:
                    rest = self.take_word(name, "--" + name, rest)
                else:
                    known = ", ".join("--" + each for each in sorted(FLAGS | VALUES))
                    raise Error(f"unknown option --{name}; there are {known}")
            elif (found := SHORT.match(rest)) and found.end() > 1:
                rest = rest[found.end() :]
                for letter in found[1]:
                    self.set(SHORT_FLAGS[letter], True, "-" + letter)
                if letter := found[2] or found[3]:
                    rest = self.take_word(SHORT_VALUES[letter], "-" + letter, rest)
            else:
                return rest

    def read_trailing_options(self, text: str) -> str:
        """An option is one only outside strings, brackets and comments."""
        depth = 0
        marks = []
        end = len(text)
        for piece in PIECE.finditer(text):
            depth += (piece[0] in "([{") - (piece[0] in ")]}")
            if piece[0].startswith("#"):
                end = piece.start()
            elif depth == 0 and piece[1] in FLAGS | VALUES:
                marks.append(piece)
        ends = [mark.start() for mark in marks] + [end]
        for mark, value_end in zip(marks, ends[1:]):
            value = unquoted(text[mark.end() : value_end].removeprefix("="))
            if mark[1] in FLAGS and value:
                raise Error(f"{mark[0]} takes no value, but is followed by {value}")
            self.set(mark[1], mark[1] in FLAGS or value, mark[0])
        return unquoted(text[: ends[0]])


def statements_of(cell: str) -> list[str]:
    """A line of `--vs` alone, outside any string, separates the statements of a cell."""
    pieces = re.finditer(rf"{STRING}|#[^\n]*|^(--vs)[ \t\r]*$", cell, re.S | re.M)
    cuts = [0, *(at for piece in pieces if piece[1] for at in piece.span()), len(cell)]
    return [cell[start:end] for start, end in zip(cuts[::2], cuts[1::2])]
