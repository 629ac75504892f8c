"""What sampled code is called, where its source is, and which function a call in it names."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from timing_imports import Imports, exists

# Some versions make these functions of their own. They count as lines of the one around them.
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
MOST_LINES_OF_FUNCTION = 60
LONGEST_LINE = 400
ONLY_AST = 0x400


def without_comprehensions(qualified_name: str) -> str:
    parts = [part for part in qualified_name.split(".") if part not in COMPREHENSIONS]
    while parts[-1:] == ["<locals>"]:
        parts.pop()
    return ".".join(parts) or "<module>"


class SourceFile:
    def __init__(self, path: str, module: str, text: str) -> None:
        self.path = path
        self.module = module
        self.text = text
        self.lines = text.split("\n")
        self.index: list[tuple[int, str, str, int]] | None = None

    def line(self, number: int) -> str:
        return (
            self.lines[number - 1].rstrip()[:LONGEST_LINE] if 0 < number <= len(self.lines) else ""
        )

    def add_to_index(self, code: "Any", prefix: str, first_line: int) -> None:
        assert self.index is not None
        for inner in code.co_consts:
            if type(inner) is type(code):
                name, line = inner.co_name, inner.co_firstlineno
                owners_line = first_line if name in COMPREHENSIONS else line
                self.index.append((line, name, prefix + name, owners_line))
                is_function = inner.co_flags & 1 and name not in COMPREHENSIONS
                joint = ".<locals>." if is_function else "."
                self.add_to_index(inner, prefix + name + joint, owners_line)

    def function_at(self, name: str, line: int) -> "tuple[str, int]":
        """The qualified name and the first line, for engines that tell only the plain name."""
        if self.index is None:
            self.index = []
            try:
                self.add_to_index(compile(self.text, self.path, "exec", dont_inherit=True), "", 1)
            except (SyntaxError, ValueError, Warning):
                pass  # The plain names will have to do.
        found = [each for each in self.index if each[1] == name and each[0] <= line]
        return max(found)[2:] if found else (name, line)

    def function_text(self, first_line: int) -> str:
        lines = self.lines[first_line - 1 : first_line - 1 + MOST_LINES_OF_FUNCTION]
        margins = [len(line) - len(line.lstrip()) for line in lines]
        in_body = False
        for at, line in enumerate(lines):
            is_level = margins[at] <= margins[0] and line.strip()[:1] not in ("", "#", ")")
            if in_body and is_level:
                del lines[at:]
                break
            in_body = in_body or (is_level and line.strip()[0] != "@")
        return "\n".join(line[:LONGEST_LINE] for line in lines).rstrip()

    def called_at(self, position: "tuple[Any, ...]") -> str:
        """The last name before the parentheses, if the source at this position is a call."""
        first, last, start, end = position
        if None in position or not 0 < first <= last <= len(self.lines):
            return ""
        lines = [line.encode("utf-8", "replace") for line in self.lines[first - 1 : last]]
        lines[-1] = lines[-1][:end]
        try:
            call = compile(b"(" + b"\n".join(lines)[start:] + b")", "", "eval", ONLY_AST).body
        except (SyntaxError, ValueError, Warning):
            return ""
        callee = getattr(call, "func", None)
        return getattr(callee, "attr", "") or getattr(callee, "id", "")


class SourceFiles:
    def __init__(self, texts: "dict[str, str]", imports: "Imports") -> None:
        self.texts = texts
        self.folder = imports.folder
        self.own_path = imports.own_path
        self.files: dict[str, SourceFile] = {}
        self.paths = {name: imports.file_of(module) for name, module in list(sys.modules.items())}
        # A module may also be known by other names, as posixpath is by os.path.
        names = sorted(self.paths, key=lambda name: (name == "__main__", -len(name)))
        names.sort(key=lambda name: name == "__main__" or self.fits(name, self.paths[name]))
        self.modules = {self.paths[name]: name for name in names}

    @staticmethod
    def fits(module: str, path: str) -> bool:
        return "/" + module.replace(".", "/") in path

    def in_library(self, module: str) -> str:
        """The import system's own modules are loaded under other names, and without a file."""
        paths = [entry + "/" + module.replace(".", "/") + ".py" for entry in self.own_path]
        return next(filter(exists, paths), "")

    def read(self, path: str) -> str:
        try:
            with open(path if path[:1] == "/" else self.folder + "/" + path, "rb") as stream:
                text = stream.read().decode("utf-8", "replace").lstrip("\ufeff")
        except (OSError, ValueError):
            # Libraries that generate code leave its text here.
            entry = getattr(sys.modules.get("linecache"), "cache", {}).get(path, ())
            text = "".join(entry[2]) if len(entry) > 2 else ""
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def get(self, name: str) -> SourceFile:
        if name not in self.files:
            path = name
            if name in self.texts:
                self.files[name] = SourceFile(name, "__main__", self.texts[name])
                return self.files[name]
            if name.startswith("<frozen "):
                module = name[len("<frozen ") : -1]
                path = self.paths.get(module) or self.in_library(module) or name
            else:
                stem = name.rpartition("/")[2]
                module = self.modules.get(name) or (stem[:-3] if stem.endswith(".py") else stem)
            self.files[name] = SourceFile(path, module or "?", self.read(path))
        return self.files[name]


def lines_of_units(code: "Any") -> "list[int]":
    """The line of each two bytes of the code."""
    if hasattr(code, "co_positions"):
        lines = [position[0] for position in code.co_positions()]
    else:
        starts = dict(__import__("dis").findlinestarts(code))
        lines = [starts.get(offset) for offset in range(0, len(code.co_code), 2)]
    line = code.co_firstlineno
    for at, own in enumerate(lines):
        line = lines[at] = own or line
    return lines or [line]


def called_in_bytecode(code: "Any", offset: int) -> str:
    """As SourceFile.called_at, for CPython before 3.11, by following the depth of the stack."""
    dis = __import__("dis")
    # By depth: the name that was loaded there last.
    names: dict[int, str] = {}
    depths: dict[int, int] = {}
    depth = 0
    for each in dis.get_instructions(code):
        depth = depths.get(each.offset, depth)
        options = {"jump": False} if sys.version_info >= (3, 8) else {}  # noqa: UP036
        if options and each.opcode in dis.hasjrel + dis.hasjabs:
            depths[each.argval] = depth + dis.stack_effect(each.opcode, each.arg, jump=True)
        if each.opname not in ("EXTENDED_ARG", "NOP"):
            depth += dis.stack_effect(each.opcode, each.arg, **options)
        if each.offset == offset:
            return names.get(depth, "") if each.opname.startswith("CALL_") else ""
        is_named = each.opname.startswith("LOAD_") and each.opname != "LOAD_CONST"
        if is_named or not ("JUMP" in each.opname or "ARG" in each.opname):
            names[depth - (each.opname == "LOAD_METHOD")] = str(each.argval) if is_named else ""
    return ""
