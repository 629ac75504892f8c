"""pyflakes, checking its own source."""

import ast
import pathlib

import pyflakes.checker

FILES = sorted(pathlib.Path(pyflakes.checker.__file__).parent.rglob("*.py"))
print(sum(len(pyflakes.checker.Checker(ast.parse(f.read_bytes())).messages) for f in FILES * 3))
