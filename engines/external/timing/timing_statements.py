"""A statement as a workload: its setup fills `__main__`, and a function around it is the loop."""

import gc
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_awaiting import EventLoop
    from timing_clocks import Clock, Loop
    from timing_driver import FORKS, need
    from timing_spawning import offer_definitions
    from timing_workloads import VALUE, Workload

try:
    from itertools import repeat
except ImportError:
    repeat = None  # type: ignore[assignment, misc]

SETUP_FILE = "<setup>"
STATEMENT_FILE = "<statement>"
LOOP_FILE = "<timeit-src>"
# A whole tab stop, so that the statement's own tabs keep their meaning.
MARGIN = " " * 8
CLEANUP_FILE = "<cleanup>"
ALLOW_TOP_LEVEL_AWAIT = 0x2000
# A function that uses one of these can reach any global.
REFLECTION = {"globals", "eval", "exec", "__main__"}
SPAWNERS = {"multiprocessing", "ProcessPoolExecutor"}


def compile_piece(source: str, file: str = STATEMENT_FILE, mode: str = "exec") -> "Any":
    """Compiles code that may await outside a function, where the engine allows that."""
    may_await = "await" in source or "async" in source
    if may_await and sys.version_info >= (3, 8):  # noqa: UP036
        return compile(source, file, mode, ALLOW_TOP_LEVEL_AWAIT)
    return compile(source, file, mode)


def compiles(source: str, mode: str = "exec") -> bool:
    try:
        compile_piece(source, mode=mode)
    except SyntaxError:
        return False
    return True


def awaits(code: "Any") -> bool:
    is_coroutine = 0x80
    return bool(getattr(code, "co_flags", 0) & is_coroutine)


def indent(code: str) -> str:
    """Shifts the code right, except for lines that begin inside a string literal.

    Only there can a line begin with a dollar sign, so the engine's own parser tells which they are.
    """
    lines = code.split("\n")
    spans_lines = '"""' in code or "'''" in code or "\\\n" in code
    shifted = []
    in_string = False
    for at, line in enumerate(lines):
        if spans_lines and at and any(mark in lines[at - 1] for mark in "\"'{}"):
            marked = "\n".join(lines[:at] + ["$" + line] + lines[at + 1 :])
            # A setup may be the body of a function in all but its indentation.
            in_string = compiles(marked.replace("nonlocal", "global"))
        shifted.append(line if in_string else MARGIN + line)
    return "\n".join(shifted)


def words_of(text: str) -> "set[str]":
    for mark in "!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~":
        text = text.replace(mark, " ")
    return set(text.split())


def pieces_of(code: str) -> "list[str]":
    """Roughly its simple statements."""
    return code.replace(";", "\n").replace(":", "\n").split("\n")


def declared_global(code: str) -> "set[str]":
    names: set[str] = set()
    for piece in pieces_of(code) if "global" in code else []:
        words = piece.split("#")[0].replace(",", " , ").split()
        if words[:1] == ["global"] and compiles(" ".join(words)):
            names.update(words[1::2])
    return names


def is_blank(code: str) -> bool:
    return all(line.strip()[:1] in ("", "#") for line in code.split("\n"))


def inner_codes(code: "Any") -> "list[Any]":
    return [constant for constant in code.co_consts if type(constant) is type(code)]


def check_as_body(code: str) -> None:
    """Raises what only a function is refused, such as `import *`, at its place in the code."""
    try:
        compile("async def outer():\n" + indent(code + "\npass"), STATEMENT_FILE, "exec")
    except SyntaxError as error:
        line = (getattr(error, "lineno", None) or 0) - 1
        if not 0 < line <= code.count("\n") + 1:
            raise
        place = (STATEMENT_FILE, line, None, code.split("\n")[line - 1])
        raise SyntaxError(error.msg, place) from None


def names_bound_by(code: str) -> "set[str]":
    """The variables that the code assigns, were it the body of a function."""
    source = "async def outer():\n" + indent(code + "\npass")
    module = compile(source, STATEMENT_FILE, "exec")
    if not hasattr(module, "co_consts"):
        pieces = [piece for piece in pieces_of(code) if "=" in piece and "==" not in piece]
        targets = [piece.split("=")[0].rstrip("+-*/%&|^<>@") for piece in pieces]
        return words_of(" ".join([at for at in targets if compiles("lambda " + at + ": 0")]))
    function = inner_codes(module)[0]
    names = {name for name in function.co_varnames + function.co_cellvars if name.isidentifier()}
    if "for" not in code:
        return names
    # An inlined comprehension's variables are listed too, but an inner function cannot see them.
    source += "\n" + MARGIN + "lambda: [" + ", ".join(names) + "]"
    return set(inner_codes(inner_codes(compile(source, STATEMENT_FILE, "exec"))[0])[-1].co_freevars)


def names_used_by_functions(setup: str, module: "Any", wanted: "set[str]") -> "set[str]":
    """It may have too many, but of the wanted ones only where the engine cannot tell."""
    if not hasattr(module, "co_consts"):
        starts = [setup.find(word) for word in ("def ", "lambda") if word in setup]
        return words_of(setup[min(starts) :]) if starts else set()
    codes = inner_codes(module)
    for code in codes:
        codes += inner_codes(code)
    names = {name for code in codes for name in code.co_names}
    return names - (wanted - names_that_functions_close_over(setup, names & wanted))


def names_that_functions_close_over(setup: str, names: "set[str]") -> "set[str]":
    """Those of the names that the setup's functions use as variables, and not as attributes."""
    if not names:
        return names
    # Neither form of import is allowed in a function.
    body = setup.replace("import *", "import _").replace("__future__", "_")
    body += "\n" + " = ".join(names) + " = None"
    try:
        module = compile("async def outer():\n" + indent(body), SETUP_FILE, "exec")
    except SyntaxError:
        return names
    return {name for code in inner_codes(inner_codes(module)[0]) for name in code.co_freevars}


def split_last_statement(code: str) -> "tuple[str, str]":
    starts = [0] + [at + 1 for at, character in enumerate(code) if character in ";\n"]
    for start in starts[::-1][:50]:
        head, tail = code[:start], code[start:]
        if head[-1:] == ";":
            # After `for ...: a;` the tail belongs to the loop, and after `# a;` to the comment.
            line = head.split("\n")[-1]
            if line[:1] in " \t" or not compiles("if 1: " + line) or compiles(head + "$"):
                continue
            tail = tail.lstrip()
        if not is_blank(tail) and compiles(head) and compiles(tail):
            return head, tail
    return code, ""


class Statement(Workload):
    def __init__(self, setup: str, statement: str, prepare: str, cleanup: str) -> None:
        super().__init__()
        self.setup = setup
        self.statement = "pass" if is_blank(statement) else statement
        self.prepare = prepare
        self.cleanup = cleanup
        self.names = __import__("__main__").__dict__
        # The fork of a notebook has variables already, which any of its functions may assign.
        self.inherited = set(self.names)
        self.sources.update({SETUP_FILE: setup, CLEANUP_FILE: cleanup})
        self.functions: dict[int, Any] = {}
        self.statement_lines = range(0)
        self.event_loop: EventLoop | None = None

    def seed_chance(self, seed: int) -> None:
        words = words_of(self.setup)
        if "random" not in words or sys.implementation.name == "micropython":
            return
        __import__("random").seed(seed)
        # A setup that sets variables may mean them for numpy's import.
        if "numpy" in words and "environ" not in words:
            try:
                __import__("numpy.random").random.seed(seed)
            except ImportError:
                pass  # The setup will say so.

    def call(self, job: "Callable[[], Any]") -> "Any":
        return self.event_loop.call(job) if self.event_loop else job()

    def run(self, serve: "Callable[[], None]") -> None:
        setup = self.compile_setup()
        pieces = [setup, compile_piece(self.cleanup, CLEANUP_FILE)]
        if "await" in self.prepare + self.statement or "async" in self.prepare + self.statement:
            pieces += self.check_statement()
        if any(map(awaits, pieces)):
            need("timing_awaiting")
            self.event_loop = EventLoop()
        # The setup may use these modules without importing them, as under timeit.
        for name, module in (("gc", gc), ("sys", sys), ("time", time)):
            self.names.setdefault(name, module)
        words = words_of(self.setup)
        if FORKS and words & {"def", "class"} and (words | words_of(self.statement)) & SPAWNERS:
            need("timing_spawning")
            offer_definitions(self.setup, SETUP_FILE, self.names)
        self.call(lambda: eval(setup, self.names))
        try:
            # Only now, so that rivals' setups leave their objects in the same places.
            self.check_statement()
            self.sort_names(setup)
            self.plain_source = self.sources[LOOP_FILE] = self.loop_source(self.statement)
            serve()
        finally:
            self.names.update(self.kept)
            self.call(lambda: eval(pieces[1], self.names))

    def check_statement(self) -> "list[Any]":
        """Compiles the pieces alone, so that `break` or `return` cannot reach the loop."""
        pieces = []
        for source in (self.prepare, self.statement):
            self.sources[STATEMENT_FILE] = source
            pieces.append(compile_piece(source))
            check_as_body(source)
        return pieces

    def compile_setup(self) -> "Any":
        try:
            return compile_piece(self.setup, SETUP_FILE)
        except SyntaxError:
            if "nonlocal" not in self.setup:
                raise
        source = self.sources[SETUP_FILE] = "def _setup():\n" + indent(self.setup)
        ending = "\n" + MARGIN + "return locals()\nglobals().update(_setup())"
        return compile(source + ending, SETUP_FILE, "exec")

    def sort_names(self, setup: "Any") -> None:
        """As in timeit the setup's names are locals, unless its functions must see them change."""
        text = self.prepare + "\n" + self.statement
        self.words = words_of(text)
        bound = names_bound_by(text)
        used_by_functions = names_used_by_functions(self.setup, setup, bound)
        seen = bound if used_by_functions & REFLECTION else bound & used_by_functions
        self.shared = declared_global(self.setup + "\n" + text) | seen
        given = {name for name in self.words if name in self.names and name[:2] != "__"}
        self.read = given - bound - self.shared - self.inherited
        self.bound = bound - self.shared
        self.rebound = self.bound | self.shared
        # These are the variables of the timed function, between one batch and the next.
        self.kept.update({name: self.names[name] for name in self.bound & given})

    def loop_source(self, statement: str) -> str:
        header = "def inner(_loop_items, _loop_start, _loop_stop, _loop_names, _loop_kept):"
        lines = ["async " + header if self.event_loop else header]
        lines += ["    global " + name for name in self.shared]
        lines += ["    %s = _loop_names['%s']" % (name, name) for name in sorted(self.read)]
        may_unbind = "del" in self.words or "except" in self.words
        for name in sorted(self.bound):
            is_sure = name in self.kept and not may_unbind
            test = "" if is_sure else "if '%s' in _loop_kept: " % name
            lines.append("    %s%s = _loop_kept.pop('%s')" % (test, name, name))
        start = "_loop_began = _loop_start()"
        stop = "_loop_total += _loop_stop() - _loop_began"
        loop = "    for _loop_item in _loop_items:"
        lines.append("    _loop_total = 0")
        lines += (
            [loop, indent(self.prepare), MARGIN + start] if self.prepare else ["    " + start, loop]
        )
        first = "\n".join(lines).count("\n") + 2
        self.statement_lines = range(first, first + self.statement.count("\n") + 1)
        lines += [indent(statement), (MARGIN if self.prepare else "    ") + stop]
        for name in sorted(self.bound):
            lines += ["    try: _loop_kept['%s'] = %s" % (name, name), "    except NameError: pass"]
        return "\n".join(lines) + "\n    return _loop_total\n"

    def compile_loop(self, source: str) -> "Any":
        defined: dict[str, Any] = {}
        exec(compile(source, LOOP_FILE, "exec"), self.names, defined)
        return defined["inner"]

    def calling(self, function: "Any") -> "Loop":
        def loop(count: int, start: "Clock", stop: "Clock") -> int:
            items = range(count) if repeat is None else repeat(None, count)
            return int(self.call(lambda: function(items, start, stop, self.names, self.kept)))

        return loop

    def loop(self, copy: int) -> "Loop":
        if copy not in self.functions:
            self.functions[copy] = self.compile_loop(self.plain_source)
        return self.calling(self.functions[copy])

    def keeping_loop(self) -> "Loop":
        """Its value is that of the last expression or assignment."""
        head, tail = split_last_statement(self.statement)
        statement = self.statement
        if tail and compiles("_ = " + tail):
            statement = "%s_loop_kept['%s'] = \\\n%s" % (head, VALUE, tail)
        # It comes after the plain loop in the one file that tracebacks quote.
        source = self.loop_source(statement)
        self.sources[LOOP_FILE] = self.plain_source + source
        return self.calling(self.compile_loop("\n" * self.plain_source.count("\n") + source))

    def sole_expression(self) -> str:
        """The expression that the statement is, or assigns to a name, if that is all of it."""
        head, tail = split_last_statement(self.statement)
        target = tail.split("=")[0]
        if not compiles(tail, "eval") and compiles("def " + target + "(): 0"):
            tail = tail[len(target) + 1 :].strip()
        return tail.strip() if is_blank(head) and compiles(tail, "eval") else ""
