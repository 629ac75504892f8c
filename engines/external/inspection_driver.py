"""The part of the driver that describes an engine and lists code, sent only when it is needed.

Each entry point takes the texts of a request and returns the fields of the answer.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    Texts = dict[str, str]
    Answer = list[tuple[str, str]]

CONSTANT_LOADS = ("LOAD_CONST", "RETURN_CONST", "LOAD_SMALL_INT", "LOAD_COMMON_CONSTANT")
BOOKKEEPING = ("RESUME", "NOP", "RETURN_VALUE")
VECTORCALL_FLAG = 1 << 11


def operations(expression: str) -> "list[str]":
    import dis

    listed = dis.get_instructions(compile(expression, "<case>", "eval"))
    return [item.opname for item in listed if item.opname not in BOOKKEEPING]


def is_folded(expression: str) -> bool:
    names = operations(expression)
    return len(names) == 1 and names[0] in CONSTANT_LOADS


def specializes() -> bool:
    import dis

    return "adaptive" in dis.dis.__kwdefaults__ and sys.implementation.name != "pypy"  # type: ignore[operator]


def counts_references() -> bool:
    freed = []

    class Witness:
        def __del__(self) -> None:
            freed.append(True)

    Witness()
    return bool(freed)


def has_jit() -> bool:
    jit = getattr(sys, "_jit", None)
    return sys.implementation.name in ("pypy", "graalpy") or bool(jit and jit.is_enabled())


ABILITIES: "list[tuple[str, Callable[[], object]]]" = [
    ("bytecode", lambda: operations("a + b")),
    ("folding", lambda: is_folded("1 + 2")),
    ("specialization", lambda: operations("a + b") and specializes()),
    ("vectorcall", lambda: counts_references() and type(len).__flags__ & VECTORCALL_FLAG),
    ("refcounts", counts_references),
    ("jit", has_jit),
    ("fork", lambda: hasattr(os, "fork")),
]


def dotted(version: "tuple[object, ...]") -> str:
    return ".".join([str(part) for part in tuple(version)[:3]])


def describe(texts: "Texts") -> "Answer":
    answer = [
        ("implementation", sys.implementation.name),
        ("implementation_version", dotted(sys.implementation.version)),
        ("version", dotted(sys.version_info)),
        ("executable", getattr(sys, "executable", None) or ""),
    ]
    for name, probe in ABILITIES:
        try:
            if probe():
                answer.append(("ability", name))
        except Exception:
            pass  # What cannot be probed is not there.
    return answer


def list_bytecode(source: str, filename: str) -> str:
    import dis
    import io

    buffer = io.StringIO()
    dis.dis(source, file=buffer)
    return buffer.getvalue()


def list_tree(source: str, filename: str) -> str:
    import ast

    tree = ast.parse(source, filename)
    return (ast.dump(tree, indent=3) if sys.version_info >= (3, 9) else ast.dump(tree)) + "\n"  # noqa: UP036


def list_tokens(source: str, filename: str) -> str:
    import io
    import tokenize

    lines = []
    try:
        for item in tokenize.generate_tokens(io.StringIO(source).readline):
            place = "%d,%d-%d,%d:" % (item.start + item.end)
            lines.append("%-20s%-15s%r\n" % (place, tokenize.tok_name[item.type], item.string))
    except tokenize.TokenError as error:
        raise SyntaxError(error.args[0], (filename, error.args[1][0], 0, "")) from None
    return "".join(lines)


def view(texts: "Texts") -> "Answer":
    lister = {"tokens": list_tokens, "ast": list_tree, "dis": list_bytecode}[texts["view"]]
    try:
        text = lister(texts["source"], texts["filename"])
    except ImportError:
        text = ""
    return [("text", text)] if text else [("unsupported", "")]


def listing(texts: "Texts") -> "Answer":
    return [("listing", list_bytecode(texts["source"], texts["filename"]))]


def folded(texts: "Texts") -> "Answer":
    try:
        return [("folded", "1" if is_folded(texts["expression"]) else "0")]
    except SyntaxError:
        return []
