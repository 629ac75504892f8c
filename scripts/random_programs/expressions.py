"""Random expressions, each of a sort, so that most succeed and none can build a huge value."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from random import Random

# In a template, <sort> stands for an expression and <one|other> for one of those words. The
# variables a, b and c hold numbers, s a str, q a short collection, o an instance and x anything.
LEAVES = {
    "number": [
        *["<a|b|c>"] * 7,
        "<0|1|2|3|7|(-1)|(-5)|255|True>",
        "<0|1|2|3|0.5|2.0|(-0.0)|1e38|1e-38|1e308|2j>",
        "<4611686018427387903|(-4611686018427387904)|9223372036854775807|2147483648|g>",
    ],
    "small": ["<0|1|2|3|-1|-2>"],
    "text": ["s", "s", "<'ab'|''|'k'|'\\xe9'|'\\u20ac'>"],
    "collection": ["q", "q", "q", "<(1, 2)|[3, 4.5]|range(3)|(1, 2, 3)|items[:]>"],
    "object": ["o", "o", "o", "<Base|Reversed|Slotted|Computed|Fallback>()"],
    "truth": ["<a|b|s|q|o|x|True|0>"],
    "any": ["<a|b|c|s|q|o|x|x|None|...|b'ab'>"],
}

BRANCHES = {
    "number": [
        *["(<number> <+|-|*> <number>)"] * 6,
        "(<number> </|//|%> <number>)",
        "(<number> <&|^|OR|//|%> <number>)",
        "(<number> <**|SHL|SHR> <0|1|2|3|-1>)",
        "(<number> <SHL|SHR> <31|61|62|63|64>)",
        "(<-|+|~|-><number>)",
        "(<number> if <truth> else <number>)",
        "(<number> <and|or> <number>)",
        "(<a|b|c> := <number>)",
        "(<a|b|c> := <number>)",
        "<abs|int|float|round|show|Base.twice|bool>(<number>)",
        "<min|max>(<number>, <number>)",
        "divmod(<number>, <number>)[<0|1>]",
        "len(<collection>)",
        "len(<text>)",
        "<sum|max>(<collection>)",
        "sum(<number> for <a|i> in <source> if <truth>)",
        "<collection>[<small>]",
        "<collection>[<small>]",
        "<object>.<u|v|w|u|v|z>",
        "<object>.<u|v|w>",
        "<object>.get(<|n=><number>)",
        "<object>.get()",
        "<object>.get(<*q[:1]|*(), n=a|**{'n': b}|*[c], **{}>)",
        "(Operand(<number>) <+|*|LT|==> <number>)",
        "table.get(<'k'|2|2.0|s>, 0)",
        "(lambda <a|n>, <b|m>=<number>: <number>)(<number>)",
        "(<number> <compare> <number>)",
    ],
    "text": [
        "(<text> + <text>)",
        "(<text> * <small>)",
        "<text>[<small>]",
        "<text>[<slice>]",
        "<text>.<upper|strip|title|swapcase>()",
        "<text>.replace(<'a'|''>, <'zz'|''>)",
        "f'{<number>}-{<text>!r}'",
        "f'{<number>:<8|.3f|+|e|x|_>}{<text>!<s|a>:^{<3|4>}}'",
        "('%s %r' % (<text>, <number>))",
        "('%5d' % <number>)",
        "describe(<any>)",
        "(s := <text>)",
        "(<text> if <truth> else <text>)",
    ],
    "collection": [
        "[<number>, <number>]",
        "(<number>, <number>)",
        "(<number>, <number>, <number>)",
        "[*<collection>, <number>][:4]",
        "(<number>, *<collection>)[-3:]",
        "<collection>[<slice>]",
        "[<number> for <a|b|i> in <source>]",
        "[<number> for <a|i> in <source> if <truth> for <b|j> in <source>][:4]",
        "[h() for h in [lambda: <number> for <a|c> in <source>]]",
        "[<i|a> + <number> for i, <a|j> in <enumerate(q)|zip(q, items)>]",
        "{<0|1|a>: <number> for <a|i> in <source>}",
        "{0: <number>, 1: <number>}",
        "[*{<folded>, <folded>, <folded>}]",
        "[i for i in {<folded>, <folded>}]",
        "<list|tuple|sorted>(<number> for <b|i> in <source>)",
        "(q := <collection>)",
    ],
    "object": [
        "<Base|Reversed|Computed|Fallback>(<number><|, 2|, v=a|, *q[:1]|, **{'v': b}>)",
        "<o|Base|Reversed>.make()",
        "(<object> if <truth> else <object>)",
        "(o := <object>)",
    ],
    "truth": [
        *["(<number> <compare> <number>)"] * 4,
        "(<number> <compare> <number> <compare> <number>)",
        "(<text> <compare> <text>)",
        "(<collection> <compare> <collection>)",
        "(<any> <==|!=> <any>)",
        "(<number> <in|not in> <collection>)",
        "(<number> <in|not in> <{1, 2, 0.5}|[0, 3]|table>)",
        "(<text> in <text>)",
        "(<any> <is|is not> None)",
        "(not <truth>)",
        "(<truth> <and|or> <truth>)",
        "(<truth> <and|or> <truth>)",
        "(<truth> if <truth> else <truth>)",
        "isinstance(<any>, <int|float|Base|(str, tuple)|list OR dict>)",
        "<all|any|all>(<truth> for <a|i> in <source>)",
        "hasattr(<object>, <'u'|'z'|'w'>)",
    ],
    "any": [
        "<number>",
        "<number>",
        "<text>",
        "<collection>",
        "<object>",
        "<truth>",
        "(<any> <+|-|//|&> <any>)",
        "[<any>, <any>]",
        "(<any>,)",
        "{<text>: <any>, **<table|{'k': a}|x>}",
        "{'k': <any>, 'm': <number>}",
        "len({<number>, <text>, *<collection>})",
        "len({<any>: <number>, <text>: <any>})",
        "len({<number> for <a|i> in <source>})",
        "<x|q|s|o|table>[<any>]",
        "<x|o|Base|len>(<any>)",
        "show(<any>, *<collection>, k=<any><|, **{'m': a}|, **{s: b}>)",
        "(x := <any>)",
        "(<any> <and|or> <any>)",
    ],
}

# Operators whose characters mean something in a template.
SPELLINGS = {"OR": "|", "SHL": "<<", "SHR": ">>", "LT": "<", "GT": ">", "LE": "<=", "GE": ">="}
SHORTHANDS = {
    "compare": "<LT|GT|LE|GE|==|!=>",
    "folded": "<0|8|16|10 * 10|-5|2 ** 5|(1, 64)[1]|1 / 2>",
    "slice": "<|0|1|-2>:<|2|-1><||:2|:-1>",
    "source": "<q|q|range(3)|(a, b)|items[:3]|[c, 1, 2.5]>",
}
HOLE = re.compile(r"<([^<>]*)>")
LOOP_TARGET = re.compile(r"<[abcij|]+>(?= in )")
SPELLED = re.compile(r"\b(?:" + "|".join(SPELLINGS) + r")\b")


@dataclass
class Scope:
    """What the code being written may contain."""

    is_function: bool = False
    yields: bool = False
    awaits: bool = False
    in_loop: bool = False
    may_return: bool = False
    may_assign: bool = True
    # Whether a, b and c are its own, and not those of a function around it.
    owns_variables: bool = True
    # Templates for calls of the functions defined so far.
    calls: list[str] = field(default_factory=list)
    generators: list[str] = field(default_factory=list)
    coroutines: list[str] = field(default_factory=list)


class Expressions:
    def __init__(self, random: Random) -> None:
        self.random = random

    def line(self, template: str, scope: Scope) -> str:
        text = self.fill(template, scope, self.random.choice((0, 1, 1, 2, 2, 3)))
        return SPELLED.sub(lambda match: SPELLINGS[match[0]], text)

    def fill(self, template: str, scope: Scope, depth: int) -> str:
        return HOLE.sub(lambda match: self.expand(match[1], scope, depth), template)

    def expand(self, hole: str, scope: Scope, depth: int) -> str:
        if hole in SHORTHANDS:
            return self.fill(SHORTHANDS[hole], scope, depth)
        if hole not in LEAVES:
            return self.random.choice(hole.split("|"))
        if depth <= 0 or hole not in BRANCHES or self.random.random() < 0.15:
            return self.fill(self.random.choice(LEAVES[hole]), scope, 0)
        template = self.choose_branch(hole, scope)
        if not scope.owns_variables:
            # CPython 3.12 misreads, or crashes on, a free variable whose name a comprehension also
            # binds for a closure.
            template = LOOP_TARGET.sub("j", template)
        if " for " in template or "lambda" in template:
            is_inlined = template[0] in "[{" and "lambda" not in template
            owns_variables = scope.owns_variables and is_inlined
            scope = Scope(may_assign=False, owns_variables=owns_variables, calls=scope.calls)
        return self.fill(template, scope, depth - 1)

    def choose_branch(self, sort: str, scope: Scope) -> str:
        chance = self.random.random()
        if sort == "number":
            if chance < 0.08 and scope.calls:
                return self.random.choice(scope.calls)
            if chance > 0.9 and scope.yields:
                return "((yield <any>) or 1)"
            if 0.8 < chance < 0.9 and scope.awaits:
                return "(await Pause(<number>))"
        while True:
            template = self.random.choice(BRANCHES[sort])
            if scope.may_assign or ":=" not in template:
                return template
