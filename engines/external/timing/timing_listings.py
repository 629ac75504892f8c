"""A function's instructions as they run now, with those marked that take the general path."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_driver import insight, need
    from timing_functions import lines_of_units

need("timing_functions")

# Their counters are a JIT's, and say nothing of specialisation.
UNCOUNTED = ("JUMP_BACKWARD", "RESUME")


class Listings:
    """`rerun` runs the codes a little more, which shows the guards that fail. It may be None."""

    def __init__(self, codes: "list[Any]", rerun: "Callable[[], Any] | None") -> None:
        self.is_built_in = "_pyassay_sampler" in getattr(sys, "builtin_module_names", ())
        self.earlier = {id(code): self.adaptive_bytes(code) for code in codes}
        self.has_counts = False
        try:
            if rerun and self.is_built_in:
                self.has_counts = insight.count_work(int) is not None
                if self.has_counts:
                    insight.count_work(rerun)
            elif rerun and any(self.earlier.values()):
                rerun()
        except Exception:
            # The statement may last for only as many iterations as -n asked for.
            self.has_counts = False

    def adaptive_bytes(self, code: "Any") -> bytes:
        return b"" if self.is_built_in else getattr(code, "_co_code_adaptive", b"")

    def of(self, code: "Any") -> "list[list[Any]]":
        """Each one's line, and then the fields of a TimedInstruction up to its offset."""
        if self.is_built_in:
            return self.operations(code)
        try:
            dis = __import__("dis")
        except ImportError:
            return []
        lines = lines_of_units(code)
        now = self.adaptive_bytes(code)
        running = dis.get_instructions(code, adaptive=True) if now else ()
        names = {each.offset: each.opname for each in running}
        fresh = self.adaptive_bytes(code.replace()) if now else b""
        records = []
        for each in dis.get_instructions(code):
            at = each.offset
            name = names.get(at, each.opname).replace("_ADAPTIVE", "")
            is_specialized = name != each.opname
            is_general = False
            if now and at + 2 not in names and self.can_specialize(each.opname):
                before = self.earlier.get(id(code), now) if is_specialized else fresh
                is_general = self.has_failed(before[at : at + 4], now[at : at + 4], is_specialized)
                # CPython 3.11 may give up for good, and puts the plain instruction back.
                is_general |= names[at] == each.opname and "RESUME_QUICK" in names.values()
            argument = each.argrepr or ("" if each.arg is None else str(each.arg))
            specialized = name if is_specialized else ""
            records.append([lines[at // 2], each.opname, argument, specialized, is_general, at])
        return records

    @staticmethod
    def can_specialize(name: str) -> bool:
        return (
            name in getattr(sys.modules["opcode"], "_specializations", ()) and name not in UNCOUNTED
        )

    @staticmethod
    def has_failed(before: bytes, now: bytes, is_specialized: bool) -> bool:
        """From an instruction and the counter after it, which CPython lowers at each miss.

        A failure to specialise sets it to wait longer, which also shows in its lowest bits.
        """
        if is_specialized:
            return before != now
        first, last = [int.from_bytes(each[2:], sys.byteorder) for each in (before, now)]
        return last > first or (last ^ first) & 7 != 0

    def operations(self, code: "Any") -> "list[list[Any]]":
        lines = lines_of_units(code)
        listed = __import__("_pyassay_sampler").operations(code)
        has_run = self.has_counts and any(record[4] for record in listed)
        return [
            [lines[at // 2], name, operands, name if is_special else "", 2 * general > runs, at]
            for at, name, operands, is_special, runs, general in listed
            if runs or not has_run
        ]
