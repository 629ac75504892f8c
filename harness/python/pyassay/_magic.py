"""`%assay` and `%%assay` for IPython and Jupyter."""

from __future__ import annotations

import importlib
from typing import Any

from pyassay._commands import timeit
from pyassay._magic_line import CODE, MagicLine, statements_of
from pyassay._program import Error
from pyassay._result import Result, StatementError

# IPython is there whenever this module is loaded, but the package does not depend on it.
ipython_magic = importlib.import_module("IPython.core.magic")
ipython_display = importlib.import_module("IPython.display")


def run_magic(
    shell: Any, line: str, cell: str | None, local_variables: dict[str, Any] | None
) -> Result | None:
    def python_of(code: str) -> str:
        return str(shell.transform_cell(code)).strip("\n")

    parsed = MagicLine(line)
    options = parsed.options
    statements = [parsed.code] if cell is None else statements_of(cell)
    if not all(statement.strip() for statement in statements):
        raise Error("a statement is missing, as in: %assay sorted(x) --vs heapq.nsmallest(9, x)")
    if cell is not None and parsed.code:
        options["setup"] = [parsed.code, *options.get("setup", [])]
    options["vs"] = statements[1:] + options.get("vs", [])
    for name in options.keys() & {name.replace("-", "_") for name in CODE}:
        options[name] = [python_of(code) for code in options[name]]
    returns, quiet, store, _, _ = (
        options.pop(name, None) for name in ("return", "quiet", "store", "digits", "wall")
    )
    if store and not store.isidentifier():
        raise Error(f"-v needs the name of a variable, not {store}")

    variables = shell.user_global_ns
    if local_variables is not None and local_variables is not variables:
        variables = {**variables, **local_variables}
    result = timeit(python_of(statements[0]), globals=variables, **options)
    if not quiet:
        ipython_display.display(result)
    if store:
        shell.user_ns[store] = result
    return result if returns else None


def register(shell: Any) -> None:
    def assay(
        line: str, cell: str | None = None, local_ns: dict[str, Any] | None = None
    ) -> Result | None:
        """Time statements and compare them, with intervals, verdicts and warnings.

        Usage::

          %assay [OPTIONS] STATEMENT [--vs STATEMENT]...

          %%assay [OPTIONS] [SETUP]
          STATEMENT
          --vs
          STATEMENT

        The code sees the notebook's variables. It runs in forks of the kernel, so it leaves them
        unchanged.

        As for %timeit:

          -n N      exactly N iterations in each process
          -r R      exactly R processes
          -c        processor time
          -q        show nothing
          -o        return the result
          -v NAME   store the result in that variable
          -t, -p P  accepted, with no effect

        As for `pyassay timeit`: --setup, --prepare, --cleanup, --vs-setup, --param, --budget,
        --gc, --warmup, --target-time, --measure, --explain, --unit, --verbose, --timeout,
        --memory and --output. Before the statement, quote a value that has spaces.
        """
        try:
            return run_magic(shell, line, cell, local_ns)
        except StatementError:
            raise
        except Error as error:
            raise ipython_magic.UsageError(str(error)) from None

    # `$name` and `{name}` in the line are Python's, and not IPython's to replace.
    magic = ipython_magic.no_var_expand(ipython_magic.needs_local_scope(assay))
    shell.register_magic_function(magic, "line_cell", "assay")
