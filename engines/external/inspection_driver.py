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


def compiles_hot_loop() -> bool:
    """CPython 3.13 does not say whether its JIT is on, but shows what the JIT has compiled."""
    get_executor = __import__("_opcode").get_executor

    def loop() -> None:
        for _ in range(5000):
            pass

    loop()
    for offset in range(0, len(loop.__code__.co_code), 2):
        try:
            return get_executor(loop.__code__, offset) is not None
        except ValueError:
            pass  # Nothing is compiled at this instruction.
    return False


def has_jit() -> bool:
    if sys.implementation.name in ("pypy", "graalpy"):
        return True
    jit = getattr(sys, "_jit", None)
    return bool(jit.is_enabled()) if jit else compiles_hot_loop()


def is_unoptimized() -> bool:
    """Whether CPython's own record of its build shows that no profile guided the compiler."""
    import sysconfig

    settings = sysconfig.get_config_vars()
    options = settings["CONFIG_ARGS"].replace("'", " ").split()
    if "--enable-optimizations" in options or "--enable-optimizations=yes" in options:
        return False
    # `make profile-opt` needs no option, but leaves the compiler's flag in the record.
    flags = " ".join([str(value) for name, value in settings.items() if "CFLAGS" in name])
    if any(flag in flags for flag in ("-fprofile-use", "-fprofile-instr-use", "-prof-use")):
        return False
    # Debian and Ubuntu ship the record of their shared library, which is built without a profile,
    # beside a static program that is built with one. It says nothing about that program.
    with open("/proc/self/maps", "rb") as mapped:
        return bool(settings["Py_ENABLE_SHARED"]) == (b"/libpython3" in mapped.read())


ABILITIES: "list[tuple[str, Callable[[], object]]]" = [
    ("bytecode", lambda: operations("a + b")),
    ("folding", lambda: is_folded("1 + 2")),
    ("specialization", lambda: operations("a + b") and specializes()),
    ("vectorcall", lambda: counts_references() and type(len).__flags__ & VECTORCALL_FLAG),
    ("refcounts", counts_references),
    ("jit", has_jit),
    ("fork", lambda: hasattr(os, "fork")),
]


CPYTHON_BUILDS: "list[tuple[str, Callable[[], object]]]" = [
    ("debug", lambda: hasattr(sys, "gettotalrefcount")),
    ("free-threaded", lambda: "t" in sys.abiflags),
    ("jit", has_jit),
    ("unoptimized", is_unoptimized),
]


def found(field: str, probes: "list[tuple[str, Callable[[], object]]]") -> "Answer":
    answer = []
    for name, probe in probes:
        try:
            if probe():
                answer.append((field, name))
        except Exception:
            pass  # What cannot be probed is not there.
    return answer


def dotted(version: "tuple[object, ...]") -> str:
    return ".".join([str(part) for part in tuple(version)[:3]])


def describe(texts: "Texts") -> "Answer":
    answer = [
        ("implementation", sys.implementation.name),
        ("implementation_version", dotted(sys.implementation.version)),
        ("version", dotted(sys.version_info)),
        ("executable", getattr(sys, "executable", None) or ""),
    ]
    if sys.implementation.name == "cpython":
        answer += found("build", CPYTHON_BUILDS)
    return answer + found("ability", ABILITIES)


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
    lister = {"tokens": list_tokens, "ast": list_tree, "dis": list_bytecode}.get(texts["view"])
    try:
        text = lister(texts["source"], texts["filename"]) if lister else ""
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
