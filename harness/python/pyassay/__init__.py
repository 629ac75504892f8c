"""pyassay from Python: is this code correct, is it faster, and why?

Each function runs the `pyassay` command and returns what it found. In IPython or Jupyter,
`%load_ext pyassay` adds `%assay` and `%%assay`.
"""

from __future__ import annotations

from typing import Any

from pyassay._callables import compare
from pyassay._commands import bench, check, load, timeit
from pyassay._program import Error
from pyassay._records import Case, Comparison, Engine, Memory, Side, Timing
from pyassay._result import Result, StatementError

__all__ = [
    "Case",
    "Comparison",
    "Engine",
    "Error",
    "Memory",
    "Result",
    "Side",
    "StatementError",
    "Timing",
    "bench",
    "check",
    "compare",
    "load",
    "timeit",
]


def load_ipython_extension(shell: Any) -> None:
    """IPython calls this for `%load_ext pyassay`."""
    from pyassay._magic import register

    register(shell)
