"""Seeded random Python programs that are valid, end, and print the same on any correct Python."""

from .prelude import PRELUDE
from .statements import generate

__all__ = ["PRELUDE", "generate"]
