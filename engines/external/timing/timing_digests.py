"""Sums up a value, so that the harness can compare values from different processes and engines.

Numbers go into weighted sums, which may differ by rounding. All else goes into a hash of the shape,
in which any sequence stands for any other, and the order of a set or a dict does not count.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HASH_MODULUS = (1 << 61) - 1
# Of a longer sequence, only so many items are visited: both ends, and others evenly spaced.
MOST_ITEMS = 1500
MOST_VISITS = 6000
LARGEST_ARRAY = 2_000_000
LARGEST_SORTED = 100_000
DEEPEST = 20
SINGLE_PRECISION = ("float32", "complex64", "float16", "f")


def preview_of(value: "Any") -> str:
    if isinstance(value, int) and abs(value) >> 200:
        return "an int of " + str(len(hex(abs(value))) - 2) + " hex digits"
    try:
        text = repr(value[:20] if type(value) in (list, tuple) else value)
    except Exception:
        return "a " + type(value).__name__
    text = " ".join(text[:200].split())
    return text if len(text) <= 40 else text[:37] + "..."


def is_array_of_numbers(value: "Any") -> bool:
    return type(value).__name__ == "ndarray" and getattr(value.dtype, "kind", "?") in "biuf"


def in_order(items: "Any") -> "list[Any]":
    if len(items) > LARGEST_SORTED:
        return []
    is_plain = {type(item) for item in items} in ({int}, {float}, {str}, {int, float})
    return sorted(items) if is_plain else sorted(items, key=repr)


class Digest:
    def __init__(self, value: "Any") -> None:
        self.shape = 0
        self.integers = 0
        # The classes that are not plain data. Values are compared only if these agree.
        self.classes: set[str] = set()
        self.sums = [0.0, 0.0]
        self.magnitude = 0.0
        self.tolerance = 0.0
        self.visits = 0
        self.preview = ""
        self.is_known = False
        if value is not None:
            try:
                self.visit(value, 0)
                self.preview = preview_of(value)
                self.is_known = self.magnitude < 1e300
            except Exception:
                pass  # What cannot be looked at is not compared.

    def describe(self) -> "list[Any] | None":
        """The JSON of a ValueDigest."""
        if not self.is_known:
            return None
        texts = [" ".join(sorted(self.classes)), str(self.shape), str(self.integers)]
        return texts + [self.sums, self.magnitude, self.tolerance]

    def add_bytes(self, data: bytes) -> None:
        mixed = int.from_bytes(data, "little") % HASH_MODULUS
        self.shape = (self.shape * 1_000_003 + mixed + len(data)) % HASH_MODULUS

    def add_text(self, text: str) -> None:
        self.add_bytes(text.encode("utf-8", "backslashreplace"))

    def add_number(self, number: "Any", magnitude: "Any" = None) -> None:
        if isinstance(number, int):
            self.integers = (self.integers * 1_000_003 + number) % HASH_MODULUS
            if abs(number) >> 900:
                number = magnitude = 0
        else:
            self.tolerance = max(self.tolerance, 1e-9)
        if number != number or abs(number) > 1e300:
            self.add_text(repr(float(number)))
            return
        self.add_text("number")
        for lane, step in enumerate((0.6180339887, 0.4142135623)):
            self.sums[lane] += float(number) * (0.5 + self.visits * step % 0.5)
        self.magnitude += abs(float(number if magnitude is None else magnitude))

    def add_items(self, kind: str, items: "Any", depth: int) -> None:
        self.add_text("%s of %d" % (kind, len(items)))
        if len(items) > MOST_ITEMS:
            if {type(item) for item in items} <= {int, float, bool}:
                self.add_number(sum(items), sum(map(abs, items)))
            part = MOST_ITEMS // 3
            spaced = [items[at * len(items) // part] for at in range(part)]
            items = list(items[:part]) + spaced + list(items[-part:])
        for item in items:
            if self.visits < MOST_VISITS and depth < DEEPEST:
                self.visit(item, depth + 1)

    def visit(self, value: "Any", depth: int) -> None:
        self.visits += 1
        if isinstance(value, (int, float)):
            self.add_number(value)
        elif isinstance(value, str):
            self.add_text("text " + value)
        elif isinstance(value, (bytes, bytearray)):
            self.add_bytes(bytes(value))
        elif isinstance(value, (list, tuple)):
            self.add_items("sequence", value, depth)
        elif isinstance(value, (set, frozenset)):
            self.add_items("set of %d" % len(value), in_order(value), depth)
        elif isinstance(value, dict):
            pairs = [(key, value[key]) for key in in_order(value)]
            self.add_items("dict of %d" % len(value), pairs, depth)
        elif isinstance(value, complex):
            self.add_items("complex", (value.real, value.imag), depth)
        elif value is None:
            self.add_text("None")
        else:
            self.visit_object(value, depth)

    def visit_object(self, value: "Any", depth: int) -> None:
        kind = type(value)
        if hasattr(kind, "to_numpy") and not hasattr(kind, "tolist"):
            value = value.to_numpy()
        if hasattr(type(value), "tolist") and not isinstance(value, memoryview):
            precision = str(getattr(value, "dtype", getattr(value, "typecode", "")))
            if precision.split(".")[-1] in SINGLE_PRECISION:
                self.tolerance = 1e-4
            size = getattr(value, "size", 0)
            if isinstance(size, int) and size > LARGEST_ARRAY:
                self.classes.add("large array")
                if is_array_of_numbers(value):
                    total = value.sum(dtype=float if value.dtype.kind == "f" else None)
                    self.add_number(total.item(), abs(value).sum(dtype=float))
                value = value.ravel()[:: size // MOST_ITEMS]
            plain = value.tolist()
            if type(plain) is not type(value):
                # It stands in the array's place, so that both get the same weights.
                self.visits -= 1
                self.visit(plain, depth)
            return
        self.classes.add(kind.__name__)
        by_value = getattr(kind, "__eq__", None) is not getattr(object, "__eq__", None)
        if not by_value or callable(value):
            return
        if hasattr(kind, "as_integer_ratio"):
            self.add_number(float(value))
        elif hasattr(kind, "__dataclass_fields__"):
            fields = [name for name, field in kind.__dataclass_fields__.items() if field.compare]
            self.add_items("fields", [getattr(value, name) for name in fields], depth)
        elif kind.__name__ == "deque":
            self.add_items("sequence", list(value), depth)
        else:
            text = repr(value)
            self.add_text("" if " at 0x" in text else text)
