"""From a sampler's tree of stacks to a ProfileReadings: functions, calls and lines."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_driver import need
    from timing_functions import (
        SourceFiles,
        called_in_bytecode,
        lines_of_units,
        without_comprehensions,
    )
    from timing_imports import Imports
    from timing_listings import Listings
    from timing_samplers import COLLECTING, OFF_CLOCK, ON_CLOCK, UNTIMED, Node, Sampler

need("timing_listings")

# As in results/profile.hpp.
STATEMENT, COLLECTOR, PROCESS = "<statement>", "<garbage collector>", "<start and exit>"
NATIVE_FILE = "<native>"
# Lines with less of the time get no listing.
LEAST_LISTED_SHARE = 0.004
MOST_LISTED_INSTRUCTIONS = 200
# Parts of the names of calls that CPython, or vm, has specialised for Python functions.
PYTHON_CALLS = ["CALL_PY_", "BOUND_METHOD", "ENTER_INIT", "PYFUNC", "CALL_KW_PY", "CALL_EX_PY"]
PYTHON_CALLS += ["CallFunction", "CallWithDefaults", "CallByName", "CallBound", "CallClass"]


class Function:
    """One code object, or one frame of a dump."""

    def __init__(self, code: "Any", line: int, files: "SourceFiles", statement: range) -> None:
        self.code = None if isinstance(code, tuple) else code
        file, self.plain_name = code if self.code is None else (code.co_filename, code.co_name)
        self.is_driver = file.startswith("<timing")
        self.is_adapter = file == "<adapter>"
        # PyPy has some built-in functions in Python.
        self.is_native = file.startswith("<builtin>")
        self.is_shim = file in ("<shim>", "__init__", "<interpreter trampoline>")
        self.source = files.get(file)
        name, self.first_line = getattr(code, "co_qualname", ""), line
        if self.code is not None:
            self.first_line = code.co_firstlineno
        if not name:
            name, self.first_line = self.source.function_at(self.plain_name, self.first_line)
        self.name = without_comprehensions(name)
        self.statement = statement if file == "<timeit-src>" else None
        if self.statement:
            self.name = self.name.partition(".<locals>.")[2] or STATEMENT
        self.lines: list[int] = []

    def key(self) -> "tuple[str, str, str]":
        if self.is_adapter:
            return "<benchmark loop>", "", ""
        return self.name, self.source.module, STATEMENT if self.statement else self.source.path

    def line_at(self, offset: int) -> int:
        if self.code is None:
            return offset
        self.lines = self.lines or lines_of_units(self.code)
        return self.lines[max(0, min(offset // 2, len(self.lines) - 1))]

    def shown(self, line: int, lacks_lines: bool) -> "tuple[int, str]":
        """The number and the text that the user knows the line by."""
        if self.is_adapter:
            return 0, ""
        if not self.statement:
            if not lacks_lines:
                return line, self.source.line(line)
            is_function = self.name != "<module>"
            return self.first_line, self.source.function_text(
                self.first_line
            ) if is_function else ""
        lines = self.statement if lacks_lines else [line]
        if lines[0] not in self.statement:
            return 0, "(the loop around the statement)"
        texts = [self.source.line(at) for at in lines]
        margin = " " * 8
        texts = [text[len(margin) :] if text.startswith(margin) else text for text in texts]
        return lines[0] - self.statement[0] + 1, "\n".join(texts)


class Stacks:
    """`statement` has the lines of the loop's source that are the statement's."""

    def __init__(
        self, sampler: "Sampler", texts: "dict[str, str]", imports: "Imports", statement: range
    ) -> None:
        self.sampler = sampler
        self.imports = imports
        self.statement = statement
        self.files = SourceFiles(texts, imports)
        self.known: dict[Any, Function] = {}
        # The indexes of the reply's functions and calls, and each call's samples.
        self.functions: dict[tuple[str, str, str], int] = {}
        self.calls: dict[tuple[int, int], int] = {}
        self.call_samples: dict[int, int] = {}
        # Samples by function, offset, call and the native function that the stack names.
        self.own: dict[tuple[Function, int, int, str], int] = {}
        # By function and offset, the samples in the Python functions that it called.
        self.below: dict[tuple[Function, int], int] = {}
        # By function, line, source and native function: samples, and the same by code and offset.
        self.lines: dict[tuple[int, int, str, str], dict[tuple[Function | None, int], int]] = {}

    def function_of(self, code: "Any", offset: int) -> Function:
        key = (code, offset) if isinstance(code, tuple) else id(code)
        if key not in self.known:
            self.known[key] = Function(code, offset, self.files, self.statement)
        return self.known[key]

    def index_of(self, key: "tuple[str, str, str]") -> int:
        return self.functions.setdefault(key, len(self.functions))

    def call_of(self, caller: int, key: "tuple[str, str, str]") -> int:
        return self.calls.setdefault((caller, self.index_of(key)), len(self.calls))

    def add(
        self,
        call: int,
        line: "tuple[int, int, str, str]",
        place: "tuple[Function | None, int]",
        samples: int,
    ) -> None:
        self.call_samples[call] = self.call_samples.get(call, 0) + samples
        places = self.lines.setdefault(line, {})
        places[place] = places.get(place, 0) + samples

    def add_apart(self, name: str, caller: int, samples: int) -> None:
        """Time that belongs to no function."""
        key = (name, "", "")
        if samples > 0:
            self.add(self.call_of(caller, key), (self.index_of(key), 0, "", ""), (None, 0), samples)

    def take(self, nodes: "list[Node]") -> int:
        """Returns the samples that fell in the driver's own code, which are left out."""
        has_clock = any(code is None and label & 3 == ON_CLOCK for _, code, label, _ in nodes)
        # For each node: the innermost of the user's frames, its call, the native function above
        # it, and whether the driver's code is above it.
        states: list[tuple[Function | None, int, int, str, bool]] = []
        totals = [node[3] for node in nodes]
        for at in range(len(nodes) - 1, -1, -1):
            if nodes[at][0] >= 0:
                totals[nodes[at][0]] += totals[at]
        left_out = 0
        for at, (parent, code, offset, samples) in enumerate(nodes):
            state = states[parent] if parent >= 0 else (None, 0, -1, "", False)
            inner, inner_offset, call, native, in_driver = state
            function = None if code is None else self.function_of(code, offset)
            if function is None or function.is_shim:
                pass
            elif function.is_driver:
                state = (inner, inner_offset, call, "", True)
            elif function.is_native:
                state = (inner, inner_offset, call, native or function.plain_name, in_driver)
            else:
                # All that led to the driver's last frame is none of the user's.
                if inner is None or in_driver or function.is_adapter or inner.is_adapter:
                    call = self.call_of(-1, function.key())
                else:
                    site = (inner, inner_offset)
                    self.below[site] = self.below.get(site, 0) + totals[at]
                    # A function that calls itself is shown once.
                    if function.key() != inner.key():
                        call = self.call_of(call, function.key())
                state = (function, offset, call, "", False)
            states.append(state)
            if not samples or offset & 3 == OFF_CLOCK or (has_clock and offset & 3 == UNTIMED):
                continue
            if offset & COLLECTING:
                self.add_apart(COLLECTOR, call, samples)
            elif inner is None or in_driver:
                left_out += samples
            else:
                key = (inner, inner_offset, call, native)
                self.own[key] = self.own.get(key, 0) + samples
        return left_out

    def native_at(self, function: Function, offset: int, samples: int, listed: "list[Any]") -> str:
        """The name of the native function that the instruction calls, if it calls one."""
        code = function.code
        if code is None or function.is_adapter or offset < 0:
            return ""
        # vm lists its operations as it lays them out, which is not the order of the bytecode.
        earlier = sorted((each for each in listed if each[5] <= offset), key=lambda each: each[5])
        running = (earlier[-1][3] or earlier[-1][1]) if earlier else "CALL"
        if "CALL" not in running.upper() and not running.startswith("Join"):
            return ""
        if hasattr(code, "co_positions"):
            name = function.source.called_at(list(code.co_positions())[offset // 2])
        else:
            name = called_in_bytecode(code, offset)
        if any(part in running for part in PYTHON_CALLS) or not name:
            return ""
        is_known = any(part in running for part in ("BUILTIN", "DESCRIPTOR", "Native"))
        is_builtin = name in vars(__import__("builtins")) and name not in self.defined_names
        # Entering a Python function takes time too, but seldom many times as long as its body.
        calls_python = self.below.get((function, offset), 0) > samples / 8
        return (
            name
            if is_known or is_builtin or not (calls_python or name in self.defined_names)
            else ""
        )

    def sort_into_lines(self) -> None:
        self.defined_names = {
            part
            for each in self.known.values()
            if not each.is_driver
            for part in each.name.split(".")
        }
        at_sites: dict[tuple[Function, int], int] = {}
        for (function, offset, _, _), samples in self.own.items():
            at_sites[function, offset] = at_sites.get((function, offset), 0) + samples
        natives = {
            site: self.native_at(*site, samples, self.listing(site[0]))
            for site, samples in at_sites.items()
            # Naming takes time, and one sample tells too little.
            if samples > 2
        }
        for (function, offset, call, native), samples in self.own.items():
            native = native or natives.get((function, offset), "")
            shown = function.shown(function.line_at(offset), self.sampler.lacks_lines)
            if native:
                call = self.call_of(call, (native, "", NATIVE_FILE))
            self.add(
                call, (self.index_of(function.key()), *shown, native), (function, offset), samples
            )

    def listing(self, function: Function) -> "list[Any]":
        if function not in self.listed:
            self.listed[function] = self.listings.of(function.code) if function.code else []
        return self.listed[function]

    def instructions(self, places: "dict[tuple[Function | None, int], int]") -> "list[Any]":
        """Those of the line, in the code that has most of its samples."""
        function, offset = max(places, key=lambda place: places[place])
        if function is None or function.is_adapter:
            return []
        line = function.line_at(offset)
        if function.statement and line not in function.statement:
            return []
        listed = self.listing(function)
        records = [[*each[1:], 0] for each in listed if each[0] == line][:MOST_LISTED_INSTRUCTIONS]
        for (owner, at), samples in places.items():
            earlier = [each for each in records if each[4] <= at] or records[:1]
            if owner is function and earlier:
                max(reversed(earlier), key=lambda each: each[4])[5] += samples
        return records

    def readings(self, rerun: "Callable[[], Any] | None") -> "list[Any]":
        codes = [each.code for each in self.known.values() if each.code and not each.is_driver]
        self.listings = Listings(codes, rerun)
        self.listed: dict[Function, list[Any]] = {}
        return list(self.imports.apart(self.describe))

    def describe(self) -> "list[Any]":
        self.sort_into_lines()
        whole_lines: dict[tuple[int, int], dict[tuple[Function | None, int], int]] = {}
        for key, places in self.lines.items():
            whole_lines.setdefault(key[:2], {}).update(places)
        least = LEAST_LISTED_SHARE * sum(self.call_samples.values())
        lines = []
        for key, places in self.lines.items():
            whole = whole_lines.pop(key[:2], {})
            is_listed = whole and sum(whole.values()) >= least
            lines.append(
                [*key, sum(places.values()), self.instructions(whole) if is_listed else []]
            )
        calls = [[*key, self.call_samples.get(index, 0)] for key, index in self.calls.items()]
        functions = [
            [name, module, file, file == NATIVE_FILE] for name, module, file in self.functions
        ]
        sampler = self.sampler
        return [sampler.method, sampler.notes(), sampler.lacks_lines, functions, calls, lines]
