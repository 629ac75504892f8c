"""The names of the built-in engines, from the list that the build reads."""

import platform
import re
from pathlib import Path

LIST = Path(__file__).resolve().parent.parent / "engines/api/built_in_engines.inc"
ENGINES: list[str] = re.findall(r"^ENGINE\((\w+)\)", LIST.read_text(), re.MULTILINE)
if platform.machine() != "x86_64":
    ENGINES.remove("jit")
