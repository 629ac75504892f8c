"""Lets the processes that multiprocessing spawns find the setup's functions and classes.

Such a process starts afresh and runs the file of `__main__`. Without one, a pool's workers die on
their first task and the pool waits for ever. The file is the setup, less what a script would put
under `if __name__ == "__main__"`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_driver import os

STARTERS = {"Pool", "Process", "ProcessPoolExecutor", "Manager", "set_start_method", "Await"}
DEFINITIONS = {"FunctionDef", "AsyncFunctionDef", "ClassDef"}
# They last as long as they are open.
main_files: "list[Any]" = []


def without_starters(statements: "list[Any]") -> "list[Any]":
    """Leaves out those that start processes, and those that use what they made."""
    ast = __import__("ast")
    starters = set(STARTERS)
    kept = []
    for statement in statements:
        nodes = list(ast.walk(statement))
        words = {getattr(at, "id", getattr(at, "attr", type(at).__name__)) for at in nodes}
        if isinstance(statement, ast.ImportFrom):
            starters.update(
                at.asname for at in statement.names if at.name in STARTERS and at.asname
            )
        elif words & starters and type(statement).__name__ in DEFINITIONS:
            starters.add(statement.name)
        elif words & starters:
            names = [at for at in nodes if isinstance(at, ast.Name)]
            starters.update(at.id for at in names if isinstance(at.ctx, ast.Store))
            continue
        kept.append(statement)
    return kept


def offer_definitions(setup: str, file_name: str, names: "dict[str, Any]") -> None:
    try:
        module = __import__("ast").parse(setup)
        magic = __import__("importlib.util").util.MAGIC_NUMBER
        module.body = without_starters(module.body)
        compiled = __import__("marshal").dumps(compile(module, file_name, "exec"))
    except (ImportError, AttributeError, SyntaxError, ValueError):
        return  # Processes that are forked need no file.
    file = __import__("tempfile").TemporaryFile()
    main_files.append(file)
    file.write(magic + bytes(12) + compiled)
    file.flush()
    names["__file__"] = "/proc/%d/fd/%d" % (os.getpid(), file.fileno())
