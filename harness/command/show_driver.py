"""The views of `pyassay show` that an engine makes by running Python.

The standard input has a line with the view, a line with the file's name, and then the source. The
answer stands between two MARKs: "=" and the text, "!" and why the source does not compile, or
nothing if this Python has no such view.
"""

from __future__ import annotations

import sys

# A file in the user's folder must not stand in for one of these.
del sys.path[0]

import dis  # noqa: E402
import gc  # noqa: E402
import io  # noqa: E402
import json  # noqa: E402
import os  # noqa: E402
import traceback  # noqa: E402
import types  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

MARK = "<pyassay show>"
MOST_STEPS = 1000
MOST_ITEMS = 8
LONGEST_VALUE = 60
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: ("frozenset({", "})"), dict: "{}"}
PLAIN = (int, float, complex, bool, str, bytes, range, type(None), type(...))
NAMED = {types.FunctionType: "function", types.BuiltinFunctionType: "function", type: "class"}
ANSWERS = sys.stdout.buffer


def answer(text: str) -> None:
    ANSWERS.write((MARK + text + MARK).encode("utf-8", "backslashreplace"))
    ANSWERS.flush()


def shortened(text: str, most: int = LONGEST_VALUE) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def describe(value: Any, depth: int = 2) -> str:
    """Like repr, but it runs none of the program's code and shows no address."""
    kind: Any = type(value)
    if kind is int and value.bit_length() > 1000:
        return f"<int of {value.bit_length()} bits>"
    if type(kind) is not type:
        return f"<{kind.__name__} object>"
    if kind in PLAIN or (kind in BRACKETS and not value):
        return shortened(repr(value))
    if kind in BRACKETS:
        items = [
            describe(item, depth - 1)
            + (
                f": {describe(value[item], depth - 1)}"
                if kind is dict and type(item) in PLAIN
                else ""
            )
            for _, item in zip(range(MOST_ITEMS if depth else 0), value)
        ]
        inside = ", ".join(items + ["..."] * (len(items) < len(value)))
        comma = "," if kind is tuple and len(value) == 1 else ""
        return shortened(BRACKETS[kind][0] + inside + comma + BRACKETS[kind][1])
    if kind in NAMED:
        return f"<{NAMED[kind]} {value.__qualname__}>"
    if kind is types.CodeType:
        return f"<code {value.co_name}>"
    return f"<{kind.__name__} object>"


def codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from codes_in(constant)


def run(code: types.CodeType, output: io.StringIO) -> str:
    """Runs the code as a script, and says what it raised, if anything."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module)["__file__"] = code.co_filename
    sys.argv = [code.co_filename]
    sys.path.insert(0, os.path.dirname(os.path.abspath(code.co_filename)))
    sys.stdout = sys.stderr = output
    try:
        exec(code, vars(module))
    except SystemExit:
        pass
    except BaseException as error:
        return (
            "The program raised " + traceback.format_exception_only(type(error), error)[-1].strip()
        )
    return ""


def scope_lines(table: Any, indent: str = "") -> Iterator[str]:
    kind = getattr(table.get_type(), "value", table.get_type())
    title = (
        "module" if kind == "module" else f"{kind} {table.get_name()}, line {table.get_lineno()}"
    )
    yield indent + title
    symbols = sorted(table.get_symbols(), key=lambda symbol: str(symbol.get_name()))
    width = max([len(symbol.get_name()) for symbol in symbols], default=0)
    shared = {
        each.get_name()
        for child in table.get_children()
        for each in child.get_symbols()
        if each.is_free()
    }
    for symbol in symbols:
        name = symbol.get_name()
        if kind == "module" or symbol.is_global():
            scope = "global"
        elif symbol.is_free():
            scope = "free"
        else:
            scope = "cell" if name in shared and kind != "class" else "local"
        uses = [
            use
            for use in ("parameter", "imported", "assigned", "annotated", "referenced")
            if getattr(symbol, f"is_{use}")()
        ]
        yield f"{indent}  {name:{width}}  {scope:6}  {', '.join(uses)}".rstrip()
    for child in table.get_children():
        yield from scope_lines(child, indent + "  ")


def show_warm(code: types.CodeType) -> str:
    own = list(codes_in(code))

    def elsewhere() -> dict[types.CodeType, bytes]:
        return {
            each.__code__: each.__code__._co_code_adaptive  # type: ignore[attr-defined]
            for each in gc.get_objects()
            if type(each) is types.FunctionType
            and each.__globals__ is not globals()
            and each.__code__ not in own
        }

    before = elsewhere()
    ending = run(code, io.StringIO())
    # Running changes a function's adaptive bytecode.
    have_run = {
        each
        for each, now in elsewhere().items()
        if now != before.get(each, each.replace()._co_code_adaptive)  # type: ignore[attr-defined]
    }
    # Importing runs functions too, so only those count that a chain of names leads to.
    called: set[types.CodeType] = set()
    callers = set(own)
    while callers:
        names = {name for each in callers for inner in codes_in(each) for name in inner.co_names}
        callers = {each for each in have_run - called if each.co_name in names}
        called |= callers
    text = io.StringIO()
    dis.dis(code, file=text, adaptive=True)
    for each in sorted(called, key=lambda each: (each.co_filename, each.co_firstlineno)):
        print(f"\nDisassembly of {each!r}:", file=text)
        dis.dis(each, file=text, adaptive=True)
    return text.getvalue() + (f"\n{ending}\n" if ending else "")


def show_compiled(code: types.CodeType, source: str, view: str) -> str:
    """Nothing on an engine that makes no machine code, or does not tell of it."""
    if "_pyassay_sampler" not in sys.builtin_module_names:
        return ""
    engine = __import__("_pyassay_sampler")
    if engine.compiling_nanoseconds() is None:
        return ""
    engine.keep_compiled(view, code.co_filename, source)
    ending = run(code, io.StringIO())
    text = engine.describe_compiled() or (
        "Nothing ran often enough to be compiled. With -e jit:threshold=0 everything is.\n"
    )
    return "=" + text + (f"\n{ending}\n" if ending else "")


class Recorder:
    """Notes the state before each instruction of the program's own code."""

    def __init__(self, code: types.CodeType, source: str, for_page: bool) -> None:
        self.code, self.for_page = code, for_page
        self.lines = source.split("\n")
        self.output = io.StringIO()
        self.steps: list[dict[str, Any]] = []
        self.instructions = {
            id(each): {one.offset: one for one in dis.get_instructions(each)}
            for each in codes_in(code)
        }
        self.read_stack = getattr(sys.monitoring, "_operand_stack", None)

    def record(self) -> str:
        monitoring = sys.monitoring
        tool = monitoring.DEBUGGER_ID
        monitoring.use_tool_id(tool, "pyassay show steps")
        monitoring.register_callback(tool, monitoring.events.INSTRUCTION, self.note)
        for each in codes_in(self.code):
            monitoring.set_local_events(tool, each, monitoring.events.INSTRUCTION)
        ending = run(self.code, self.output)
        monitoring.register_callback(tool, monitoring.events.INSTRUCTION, None)
        return self.text(ending or "The program ended.")

    def span_of(self, place: Any) -> list[int] | None:
        """The first and last line, and columns in characters where Python counts bytes."""
        if not place.lineno or place.col_offset is None:
            return None
        ends = ((place.lineno, place.col_offset), (place.end_lineno, place.end_col_offset))
        return [
            number
            for line, column in ends
            for number in (
                line,
                len(self.lines[line - 1].encode()[:column].decode(errors="ignore")),
            )
        ]

    def note(self, code: types.CodeType, offset: int) -> None:
        if len(self.steps) == MOST_STEPS:
            answer("=" + self.text(f"The program was stopped after {MOST_STEPS:,} steps."))
            os._exit(0)
        frame = sys._getframe(1)
        instruction = self.instructions[id(code)][offset]
        operand = instruction.argrepr or ("" if instruction.arg is None else str(instruction.arg))
        if instruction.opcode in dis.hasconst and isinstance(instruction.argval, types.CodeType):
            operand = describe(instruction.argval)
        stack = self.read_stack and [
            "NULL" if each is sys.monitoring.MISSING else describe(each)
            for each in self.read_stack(frame)
        ]
        callers = [each.f_code for each, _ in traceback.walk_stack(frame)]
        self.steps.append(
            {
                "calls": [each.co_name for each in callers[::-1] if id(each) in self.instructions],
                "offset": offset,
                "instruction": shortened(f"{instruction.opname} {operand}".strip()),
                "span": self.span_of(instruction.positions),
                "stack": stack,
                "variables": [
                    [name, describe(value)]
                    for name, value in list(frame.f_locals.items())
                    if type(name) is str and not (name.startswith("__") and name.endswith("__"))
                ],
                "printed": self.output.tell(),
            }
        )

    def text(self, ending: str) -> str:
        if not self.for_page:
            return "".join(line.rstrip() + "\n" for line in [*self.rows(), "", ending])
        recording = {
            "name": self.code.co_filename,
            "lines": self.lines,
            "steps": self.steps,
            "output": self.output.getvalue(),
            "ending": ending,
        }
        # It will stand inside a <script>.
        return json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c")

    def excerpt(self, span: list[int] | None) -> str:
        if span is None:
            return ""
        first, start, last, end = span
        line = self.lines[first - 1]
        return shortened(line[start:end] if first == last else line[start:] + " ...", 24)

    def rows(self) -> Iterator[str]:
        width = max([len(step["instruction"]) for step in self.steps] + [len("instruction")])
        layout = f"{{:>4}}  {{:{width}}}  {{:24}}  {{}}"
        yield layout.format(
            "line", "instruction", "source", "stack before" if self.read_stack else ""
        )
        output, printed = self.output.getvalue(), 0
        calls = [self.code.co_name]
        known: list[dict[str, str]] = [{}]
        for step in self.steps:
            yield from (
                f"      prints: {line}" for line in output[printed : step["printed"]].splitlines()
            )
            printed = step["printed"]
            if step["calls"] != calls:
                yield "in " + " > ".join(step["calls"])
                depth = len(step["calls"])
                known = (
                    known[:depth]
                    if calls[:depth] == step["calls"]
                    else [*known, *[{}] * depth][: depth - 1] + [{}]
                )
                calls = step["calls"]
            before, known[-1] = known[-1], dict(step["variables"])
            yield from (
                f"      {name} = {value}"
                for name, value in known[-1].items()
                if before.get(name) != value
            )
            yield from (f"      {name} is unbound" for name in before if name not in known[-1])
            stack = "" if step["stack"] is None else f"[{', '.join(step['stack'])}]"
            span = step["span"]
            yield layout.format(
                span[0] if span else "", step["instruction"], self.excerpt(span), stack
            )
        yield from (f"      prints: {line}" for line in output[printed:].splitlines())


def main() -> str:
    view, filename, source = sys.stdin.buffer.read().decode().split("\n", 2)
    try:
        code = compile(source, filename, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "!" + "".join(traceback.format_exception_only(type(error), error))
    if view == "symbols":
        import symtable

        return "=" + "\n".join(scope_lines(symtable.symtable(source, filename, "exec"))) + "\n"
    if not hasattr(code, "co_code"):
        return ""
    if view in ("decisions", "ir", "asm"):
        return show_compiled(code, source, view)
    if view == "warm":
        return "=" + show_warm(code) if hasattr(code, "_co_code_adaptive") else ""
    if not hasattr(sys, "monitoring"):
        return ""
    return "=" + Recorder(code, source, view == "page").record()


# The program takes this module's place as __main__, which must not free it.
THIS_MODULE = sys.modules[__name__]
answer(main())
