"""The ways to run a script, which pyperformance keeps in TOML files beside it."""

import os
import sys


def settings_in(path: str) -> "dict[str, str | list[str]]":
    """The few that matter here. Older engines have no tomllib."""
    import ast
    import re

    with open(path, encoding="utf-8-sig") as file:
        whole = file.read()
    text = r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'"""
    settings = {}
    for title, keys in (("project", "requires-python"), ("tool.pyperformance", "name|extra_opts")):
        table = re.search(rf"(?ms)^\s*\[{re.escape(title)}\](.*?)(?=^\[|\Z)", whole)
        setting = rf"(?m)^\s*({keys})\s*=\s*({text}|\[(?:{text}|#.*\n|[\s,])*\])"
        for key, value in re.findall(setting, table.group(1)) if table else []:
            settings[key] = ast.literal_eval(value)
    return settings


def is_this_python(specifiers: str) -> bool:
    """Going by a list such as ">=3.9, !=3.11.*"."""
    import re

    for sign, number, star in re.findall(r"([<>=!~]=?)\s*(\d+(?:\.\d+)*)(\.\*)?", specifiers):
        wanted = [int(part) for part in number.split(".")]
        own = list(sys.version_info[:3])[: len(wanted) if star else 3]
        padded = wanted + [0] * (len(own) - len(wanted))
        order = "<" if own < padded else ">" if own > padded else "="
        allowed = {"!=": "<>", "~=": ">="}.get(sign, sign)
        if order not in allowed or (sign == "~=" and own[: len(wanted) - 1] != wanted[:-1]):
            return False
    return True


class Way:
    def __init__(self, name: str, arguments: "list[str]", python: str = "") -> None:
        self.name = name
        self.arguments = arguments
        self.reason_to_skip = (
            "" if not python or is_this_python(python) else f"needs Python {python}"
        )


def ways_to_run(path: str, arguments: "list[str]") -> "list[Way]":
    folder, file = os.path.split(path)
    if file != "run_benchmark.py":
        return [Way(file[: -len(".py")], arguments)]
    usual_name = os.path.basename(folder).replace("bm_", "", 1)
    others = [at for at in os.listdir(folder) if at.startswith("bm_") and at.endswith(".toml")]
    ways: list[Way] = []
    usual_python = ""
    for file in [] if arguments else ["pyproject.toml", *sorted(others)]:
        if not os.path.isfile(os.path.join(folder, file)):
            continue
        settings = settings_in(os.path.join(folder, file))
        name = settings.get(
            "name", file[len("bm_") : -len(".toml")] if file in others else usual_name
        )
        python = str(settings.get("requires-python", usual_python))
        usual_python = usual_python if file in others else python
        words = list(settings.get("extra_opts", ()))
        if all(way.arguments != words for way in ways):
            ways.append(Way(str(name), words, python))
    return ways or [Way(usual_name, arguments)]
