"""Runs the timed loops of api/timing.hpp. Every engine runs this file, so all time one loop.

It must work on CPython 3.7 and later, PyPy, GraalPy and MicroPython, and start quickly.
"""

# Running the user's code and catching whatever it raises is the job of this file.
# ruff: noqa: S102, BLE001

import gc
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

try:
    from itertools import repeat
except ImportError:
    repeat = None  # type: ignore[assignment, misc]

SETUP_FILE = "<setup>"
STATEMENT_FILE = "<statement>"
LOOP_FILE = "<timeit-src>"
# A whole tab stop, so that the statement's own tabs keep their meaning.
MARGIN = " " * 8
# Where the collector is the only way to free memory, it has to stay on.
COLLECTOR_IS_OPTIONAL = sys.implementation.name != "micropython"

# A built-in engine puts a module here that tells what it knows from the inside.
insight: "Any" = None


def indent(code: str) -> str:
    """Shift the code right, except for lines that begin inside a string literal."""
    lines = []
    quote = ""
    for line in code.split("\n"):
        lines.append(line if quote else MARGIN + line)
        position = 0
        while position < len(line):
            character = line[position]
            step = 1
            if character == "\\":
                step = 2
            elif quote:
                if line.startswith(quote, position):
                    step, quote = len(quote), ""
            elif character == "#":
                break
            elif character in "'\"":
                quote = character * 3 if line.startswith(character * 3, position) else character
                step = len(quote)
            position += step
        if len(quote) == 1 and not line.endswith("\\"):
            quote = ""
    return "\n".join(lines)


def declared_global(code: str) -> "list[str]":
    names = []
    if "global" in code:
        for part in code.replace(";", "\n").replace(":", "\n").split("\n"):
            words = part.split("#")[0].replace(",", " , ").split()
            if words[:1] == ["global"] and all(word == "," for word in words[2::2]):
                names += [word for word in words[1::2] if word.replace("_", "a")[0].isalpha()]
    return names


def is_blank(code: str) -> bool:
    return all(line.strip()[:1] in ("", "#") for line in code.split("\n"))


class Code:
    """A statement with the namespace that its setup fills."""

    def __init__(self, setup: str, statement: str, prepare: str) -> None:
        self.setup = setup
        self.statement = "pass" if is_blank(statement) else statement
        self.prepare = prepare
        # The setup may use these modules without importing them, as under timeit.
        self.names: dict[str, Any] = {"__name__": "__main__", "gc": gc, "sys": sys, "time": time}
        self.is_set_up = False
        self.wants_collector = False
        self.sources = {SETUP_FILE: setup}
        self.statement_lines = range(0)
        self.latest_count = 0

    def run_setup(self) -> None:
        if not self.is_set_up:
            # On their own, so that `break` or `return` cannot reach the loop around them.
            for source in (self.prepare, self.statement):
                self.sources[STATEMENT_FILE] = source
                compile(source, STATEMENT_FILE, "exec")
        try:
            setup = compile(self.setup, SETUP_FILE, "exec")
        except SyntaxError:
            if "nonlocal" not in self.setup:
                raise
            source = "def _setup():\n" + indent(self.setup + "\nreturn locals()")
            self.sources[SETUP_FILE] = source
            setup = compile(source + "\nglobals().update(_setup())", SETUP_FILE, "exec")
        if COLLECTOR_IS_OPTIONAL:
            gc.disable()
        try:
            exec(setup, self.names)
            self.wants_collector = gc.isenabled()
        finally:
            gc.enable()
        self.is_set_up = True

    def compile_loop(self) -> "Any":
        """Return a new timed function. The setup's names are its locals, and outlive each call."""
        text = self.prepare + "\n" + self.statement
        shared = declared_global(self.setup + "\n" + text)
        local = [n for n in self.names if n in text and n not in shared and n[:2] != "__"]
        lines = ["def inner(_loop_items, _loop_clock, _loop_names):"]
        lines += ["    global " + name for name in shared]
        lines += ["    " + name + " = _loop_names['" + name + "']" for name in local]
        start = "_loop_start = _loop_clock()"
        stop = "_loop_total += _loop_clock() - _loop_start"
        loop = "    for _loop_item in _loop_items:"
        lines.append("    _loop_total = 0")
        lines += (
            [loop, indent(self.prepare), MARGIN + start] if self.prepare else ["    " + start, loop]
        )
        first = "\n".join(lines).count("\n") + 2
        self.statement_lines = range(first, first + self.statement.count("\n") + 1)
        lines += [indent(self.statement), (MARGIN if self.prepare else "    ") + stop]
        for name in local:
            lines += [
                "    try: _loop_names['" + name + "'] = " + name,
                "    except NameError: pass",
            ]
        lines.append("    return _loop_total\n")
        self.sources[LOOP_FILE] = "\n".join(lines)
        defined: dict[str, Any] = {}
        exec(compile(self.sources[LOOP_FILE], LOOP_FILE, "exec"), self.names, defined)
        return defined["inner"]

    def traceback(self, error: BaseException) -> str:
        """The traceback as the engine would print it, without the frames of this file."""
        print_exception = getattr(sys, "print_exception", None)
        if print_exception:
            import io

            stream = io.StringIO()
            print_exception(error, stream)
            lines = stream.getvalue().split("\n")
            while len(lines) > 2 and lines[1][:2] == "  " and not self.is_mentioned(lines[1]):
                del lines[1]
            return "\n".join(lines)
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename not in self.sources:
            frames = frames.tb_next
        return format_exception(error, frames, self.sources)

    def is_mentioned(self, line: str) -> bool:
        return any(name in line for name in self.sources)


def format_exception(error: BaseException, frames: "Any", sources: "dict[str, str]") -> str:
    try:
        import linecache
        import traceback
    except ImportError:
        return str(insight.format_exception(error.with_traceback(frames)))

    for name, source in sources.items():
        linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    return "".join(traceback.format_exception(type(error), error, frames))


class Clock:
    def __init__(self, process_time: bool) -> None:
        name = "process_time_ns" if process_time else "perf_counter_ns"
        self.tick = 1e-9
        self.period = 1 << 62
        if not hasattr(time, name):
            if process_time:
                raise RuntimeError("-p needs time.process_time_ns, which this Python lacks")
            name, self.tick = "ticks_us", 1e-6
            self.period = time.ticks_add(0, -1) + 1  # type: ignore[attr-defined]
        self.read: Callable[[], int] = getattr(time, name)

    def seconds(self, ticks: int) -> float:
        return ticks % self.period * self.tick

    def step(self) -> float:
        read = self.read
        steps = []
        for _ in range(12):
            start = now = read()
            while now == start:
                now = read()
            steps.append(self.seconds(now - start))
        return min(steps)


class Session:
    """What one request loaded, kept for those that follow."""

    def __init__(self, codes: "list[list[str]]", copies: "list[int]", process_time: bool) -> None:
        self.codes = [Code(*code) for code in codes]
        self.copies = copies
        self.loops: dict[int, Any] = {}
        self.process_time = process_time
        # Whose failure it is, should anything raise.
        self.current = 0

    def start_clocks(self) -> float:
        self.wall = Clock(False)
        self.clock = Clock(self.process_time)
        return self.clock.step()

    def run(self, copy: int, count: int, fresh_setup: bool = False) -> "list[float]":
        self.current = self.copies[copy]
        code = self.codes[self.current]
        if fresh_setup or not code.is_set_up:
            code.run_setup()
        if copy not in self.loops:
            self.loops[copy] = code.compile_loop()
        loop = self.loops[copy]
        code.latest_count = count
        items = range(count) if repeat is None else repeat(None, count)
        if not COLLECTOR_IS_OPTIONAL:
            # Allocation slows as the heap fills, so each batch starts from the same heap.
            gc.collect()
        elif not code.wants_collector:
            gc.disable()
        try:
            start = self.wall.read()
            ticks = loop(items, self.clock.read, code.names)
            span = self.wall.read() - start
        finally:
            gc.enable()
        return [self.clock.seconds(ticks), self.wall.seconds(span)]


def to_json(value: "Any") -> str:
    """Importing json would take longer than the rest of a worker's start."""
    if isinstance(value, list):
        return "[" + ",".join([to_json(item) for item in value]) + "]"
    if not isinstance(value, str):
        return repr(value)
    pieces = []
    for character in value:
        code = ord(character)
        if 0xD800 <= code <= 0xDFFF:
            pieces.append("\\\\u" + hex(code)[2:])
        elif code < 32 or character in '"\\':
            pieces.append("\\u00" + hex(256 + code)[3:])
        else:
            pieces.append(character)
    return '"' + "".join(pieces) + '"'


session = Session([], [], False)


def serve(request: str) -> str:
    """Answer one encoded TimingRequest."""
    global session
    # This JSON is also a Python expression.
    codes, copies, process_time, batches, explained, probed = eval(
        request, {"true": True, "false": False}
    )
    reply: list[Any] = [[], [], [], 0]
    try:
        if codes:
            session = Session(codes, copies, process_time)
            if "." not in sys.path:
                sys.path.insert(0, ".")
            # The real input carries requests, and a statement would wait on it for ever.
            if "_io" in sys.modules:
                sys.stdin = sys.modules["_io"].StringIO()
            reply[3] = session.start_clocks()
        reply[0] = [session.run(*batch) for batch in batches]
        reply[1] = [explain(session, copy) for copy in explained]
        if probed:
            reply[2] = probe(session, probed)
    except BaseException as error:
        reply.append([session.current, session.codes[session.current].traceback(error)])
    return to_json(reply)


def explain(session: Session, copy: int) -> "list[Any]":
    code = session.codes[session.copies[copy]]
    loop = session.loops[copy]
    listed = insight.instructions(loop.__code__) if insight else instructions_from_dis(loop)
    instructions = [record[1:] for record in listed if record[0] in code.statement_lines]
    if not insight:
        return [instructions, [], []]
    return [instructions, insight.folding_notes(code.statement), counts_per_iteration(code)]


def instructions_from_dis(loop: "Any") -> "list[list[Any]]":
    """Each instruction's line, name, argument and specialised name."""
    try:
        import dis
    except ImportError:
        return []
    try:
        running = {each.offset: each.opname for each in dis.get_instructions(loop, adaptive=True)}
    except TypeError:
        running = {}
    starts = dict(dis.findlinestarts(loop.__code__))
    records = []
    line = 0
    for each in dis.get_instructions(loop):
        line = starts.get(each.offset) or line
        now = running.get(each.offset, each.opname)
        argument = each.argrepr or ("" if each.arg is None else str(each.arg))
        records.append([line, each.opname, argument, "" if now == each.opname else now])
    return records


def work_per_iteration(code: Code, count: int) -> "dict[str, float]":
    code.run_setup()
    loop = code.compile_loop()

    def work(iterations: int) -> "Any":
        return insight.count_work(lambda: loop(repeat(None, iterations), int, code.names))

    work(count)
    # The median leaves out what happens once in a process, such as the collector's table growing.
    pairs = [(work(count), work(2 * count)) for _ in range(3 if count > 1 else 1)]
    return {
        name: sorted(long[name] - short[name] for short, long in pairs)[len(pairs) // 2] / count
        for name in pairs[0][0]
    }


def counts_per_iteration(code: Code) -> "list[Any]":
    """What the statement adds to the work of the loop around it."""
    if insight.count_work(int) is None:
        return []
    # Enough iterations to specialise the code and to average rare work, unless they are slow.
    count = 100 if code.latest_count >= 25 else 1
    try:
        full = work_per_iteration(Code(code.setup, code.statement, code.prepare), count)
        setup = code.setup if code.prepare else ""
        empty = work_per_iteration(Code(setup, "pass", code.prepare), count)
    except Exception:
        # The statement may last for only as many iterations as -n asked for.
        return []
    return [[name, full[name] - empty[name]] for name in full]


def compiles(source: str, mode: str) -> bool:
    try:
        compile(source, STATEMENT_FILE, mode)
    except SyntaxError:
        return False
    return True


def split_result(statement: str) -> "tuple[str, str]":
    """Split off the expression that the statement ends with, or assigns to a name at its end."""
    starts = [0] + [at + 1 for at, character in enumerate(statement) if character in ";\n"]
    for start in starts[::-1][:50]:
        head, tail = statement[:start], statement[start:]
        if head[-1:] == ";":
            # After `for ...: a;` the tail belongs to the loop.
            if not compiles("if 1: " + head.split("\n")[-1], "exec") or "\n " in head:
                continue
            tail = tail.lstrip()
        if is_blank(tail) or tail[0] in " \t" or not compiles(head, "exec"):
            continue
        if compiles(tail, "eval"):
            return head, tail.strip()
        target = tail.split("=")[0]
        value = tail[len(target) + 1 :].strip()
        if compiles("lambda " + target + ": 0", "eval") and compiles(value, "eval"):
            return head, value
    return statement, ""


def compute(code: Code) -> "Any":
    """The statement's value from a fresh setup, or None."""
    head, tail = split_result(code.statement)
    if not tail:
        return None
    fresh = Code(code.setup, code.statement, code.prepare)
    try:
        if "random" in code.setup:
            import random

            # All variants get the same random input, but not the same draws of their own.
            random.seed(0)
            fresh.run_setup()
            random.seed()
        else:
            fresh.run_setup()
        exec(code.prepare + "\n" + head, fresh.names)
        return eval(tail, fresh.names)
    except Exception:
        return None


def differ(left: "Any", right: "Any") -> bool:
    """Whether two results surely differ. A list may stand for a tuple, and floats may round."""
    plain = (int, float, complex, str, bytes, bytearray, list, tuple, set, frozenset, dict)
    if isinstance(left, (list, tuple)) and isinstance(right, (list, tuple)):
        return len(left) != len(right) or any(differ(a, right[at]) for at, a in enumerate(left))
    if isinstance(left, dict) and isinstance(right, dict):
        return len(left) != len(right) or any(
            key not in right or differ(left[key], right[key]) for key in left
        )
    numbers = isinstance(left, (int, float)) and isinstance(right, (int, float))
    if numbers and (isinstance(left, float) or isinstance(right, float)):
        return bool(abs(left - right) > 1e-9 * min(abs(left), abs(right)))
    if isinstance(left, plain) and isinstance(right, plain):
        return left != right
    by_value = getattr(type(left), "__eq__", None) is not getattr(object, "__eq__", None)
    return type(left) is type(right) and by_value and not callable(left) and bool(left != right)


def surely_differ(left: "Any", right: "Any") -> bool:
    try:
        return differ(left, right)
    except Exception:
        return False


def preview(value: "Any") -> str:
    if isinstance(value, int) and abs(value) >> 200:
        return "an int of " + str(len(hex(abs(value))) - 2) + " hex digits"
    try:
        text = repr(value)
    except Exception:
        return "a " + type(value).__name__
    return text if len(text) <= 40 else text[:37] + "..."


def probe(session: Session, indexes: "list[int]") -> "list[Any]":
    codes = [session.codes[index] for index in indexes]
    values = [compute(code) if len(codes) > 1 else None for code in codes]
    first = ([at for at, value in enumerate(values) if value is not None] + [0])[0]
    records: list[list[Any]] = []
    for at, code in enumerate(codes):
        head, tail = split_result(code.statement)
        records.append([tail if is_blank(head) else "", preview(values[at])])
        # A value that changes from run to run, like the time, says nothing about the variants.
        if surely_differ(values[first], values[at]) and not any(
            surely_differ(values[side], compute(codes[side])) for side in (first, at)
        ):
            records[at].append(indexes[first])
    return records
