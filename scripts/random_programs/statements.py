"""Random statements and definitions, and whole programs made of them."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from .expressions import Expressions, Scope

VARIABLES = "a, b, c, s, q, o, x"
RENEWAL = f"if tick(): {VARIABLES} = fresh()"

SIMPLE = [
    *["<a|b|c|g> = <number>"] * 4,
    *["<a|b|c> <+|-|*|+|-|/|//|%|&|^>= <number>"] * 3,
    *["show(<any>)", "show(<number>, <any>)", "show(a, b, c)", "show(s, q, x)"] * 2,
    "<a|b> = <b|c> = <number>",
    "<a, b|b, a|a, a|c, a> = <b, a|a, c|c, a + b>",
    "<a, b, c|c, a, b|b, b, a> = <number>, <a|b|c>, <number>",
    "<a, b|a, b, c|a, a|c, *q|*q, b|a, *_, c|o.u, a|items[0], b> = <collection>",
    "(a, b), <c|x> = <collection>, <number>",
    "s <=|+=> <text>",
    "q = <collection>",
    "q += <collection>",
    "x = <any>",
    "x <+|->= <any>",
    "o = <object>",
    "<object>.<u|v|w|z> <=|=|+=|*=> <number>",
    "o.<u|v|w> <=|+=> <number>",
    "<q|items|table|o>[<small>] <=|+=|-=> <number>",
    "<q|items>[<slice>] = <collection>",
    "<q|items>.append(<number>)",
    "<a|x> = <q|items>.pop(<|0|-1>)",
    "<any>",
    "<a|b>: <int|float> = <number>",
    "assert <truth><|, a>",
]

# These upset what an instruction has cached, or what later statements need.
DISRUPTIVE = [
    "del <a|b|x|o.u|o.v|q[0]|table['k']|items[:1]|Base.w>",
    "<Base|Reversed|Slotted|Fallback>.<w|z|u> = <number>",
    "<Base|Reversed|Computed>.<v|w> = property(lambda self: <3|4.5>)",
    "<Base|Reversed|Slotted|o>.get = lambda *n, **m: <len(n)|0.5>",
    "<Base|Reversed>.<__bool__|__len__> = lambda self: <False|True>",
    "<Base|Computed>.__getitem__ = lambda self, key: (6, 7)[key]",
    "Base.get.__defaults__ = <(5,)|None|(1, 2.5)>",
    "Base.__init__ = lambda self, *n, **m: <None|None|1>",
    "Operand.<__add__|__radd__|__lt__|__eq__> = lambda self, other: <NotImplemented|4>",
    "o.__class__ = <Base|Reversed|Computed|Fallback>",
    "o.__dict__<['u'] = a|.clear()| = {'v': b, 'u': 1}|.pop('v')>",
    "show(vars(o))",
    "globals()[<'abs'|'len'|'min'>] = lambda *n: <1|2.5>",
    "globals().pop(<'abs'|'len'|'g'>, 0)",
    "raise <Problem|Problem(a)|KeyError(s)|StopIteration|x><||| from None| from Problem()>",
    "raise",
    "raise ExceptionGroup('group', [Problem(a), <KeyError|TypeError|Problem>(1)])",
    "import <math|math as m|sys>",
    "from math import <pi as a|inf as b|tau>",
    "type Alias<|[T]|[T: int, *U, **P]> = <int|list[a]>; show(Alias.__value__)",
]

PATTERNS = [
    "<0|1|2.5|-1|'k'|'ab'|None|True>",
    "<0 OR 1 OR 2|None OR 'k'> as x",
    "<int|float>(<a|b|>)",
    "str(s)",
    "[<a, b|a, b, c|a|1, c|_, _|>]",
    "[<a, *q|*_, b|a, *_, c|*q>]",
    "[int(a), b] OR [b, float(a), _]",
    "[[<a|_>, *_], x]",
    "{<'k'|0|1>: x<|, **rest|, 'm': _>}",
    "<Base|Reversed|Slotted|Computed>(<|a|a, b|u=1|v=c|a, w=b|z=c|1, 2, 3, 4>)",
]

# Parameter lists, each with ways to call it.
SIGNATURES = [
    ("", ["", "", "", "", "<number>"]),
    ("a", ["<number>", "<number>", "a=<number>"]),
    ("a, b", ["<number>, <number>", "<a|b>, <a|c>", "*<collection>", "b=<number>, a=<number>"]),
    ("a, b=<number>, c=2", ["<number>", "<number>, <number>", "<number>, c=<number>"]),
    ("a, /, *q, c=<number>", ["<number>", "<number>, 1, 2, c=<number>", "1, *<collection>"]),
    ("b: int = 1, *, s='k', **x", ["", "<number>, s=<text>", "k=<any>", "**{'b': a, 'm': c}"]),
]

Lines = list[str]


def indented(lines: Lines) -> Lines:
    return ["    " + line for line in lines]


def guarded(lines: Lines) -> Lines:
    return ["try:", *indented(lines), "except Exception as error: caught(error)"]


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.line = Expressions(self.random).line
        self.definitions = 0
        self.compounds: list[Callable[[Scope, int], Lines]] = [
            *[self.conditional, self.loop, self.attempt] * 2,
            self.context,
            self.match,
            self.function,
            self.group_attempt,
            self.class_definition,
        ]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def statements(self, scope: Scope, depth: int, count: int) -> Lines:
        lines = []
        for _ in range(count):
            if depth > 0 and self.chance(0.4):
                statement = self.random.choice(self.compounds)(scope, depth - 1)
            else:
                statement = [self.line(self.simple(scope), scope)]
            lines += guarded(statement) if self.chance(0.45) else statement
        return lines

    def block(self, header: str, scope: Scope, depth: int, inner: Scope | None = None) -> Lines:
        body = self.statements(inner or scope, depth, self.random.randint(1, 3))
        return [self.line(header, scope), *indented(body)]

    def simple(self, scope: Scope) -> str:
        options = []
        if scope.in_loop:
            options += ["<break|continue>", "if <truth>: <break|continue>"]
        if scope.may_return:
            value = "" if scope.yields and scope.awaits else " <number>"
            options += [f"return{value}", f"if <truth>: return{value}"]
        if scope.yields:
            options += ["yield <any>", "x = yield <number>"]
        if scope.yields and not scope.awaits:
            options += [f"x = yield from {each}" for each in ("<source>", *scope.generators)]
        if scope.awaits:
            options += [f"x = await {each}" for each in ("Pause(<any>)", *scope.coroutines)]
            options += ["q = [await Pause(a + i) async for i in stream(<source>)]"]
        if options and self.chance(0.25):
            return self.random.choice(options)
        return self.random.choice(DISRUPTIVE if self.chance(0.1) else SIMPLE)

    def conditional(self, scope: Scope, depth: int) -> Lines:
        lines = self.block("if <truth>:", scope, depth)
        for header in ("elif <truth>:", "else:"):
            if self.chance(0.35):
                lines += self.block(header, scope, depth)
        return lines

    def loop(self, scope: Scope, depth: int) -> Lines:
        headers = [
            "for <i|a|_> in range(<4|12|25>):",
            "for <i|a|b> in range(<4|12|25>):",
            "for <a|b|x|o.u> in <collection>:",
            "for <a, b|i, c|a, *q> in <zip(q, items)|enumerate(q)|[q, (1, 2)]>:",
            "for <x|s> in <s|table|items|q|b'ab'>:",
            "while clock[0] % <7|13> and <truth>:",
            "while clock[0] % <11|17>:",
            *(f"for x in {each}:" for each in scope.generators),
            *["async for <a|x> in stream(<collection>):"] * (2 * scope.awaits),
        ]
        lines = self.block(self.random.choice(headers), scope, depth, replace(scope, in_loop=True))
        lines.insert(1, "    " + RENEWAL)
        return lines + (self.block("else:", scope, depth) if self.chance(0.2) else [])

    def attempt(self, scope: Scope, depth: int) -> Lines:
        lines = self.block("try:", scope, depth)
        handlers = self.random.randint(0, 2)
        for _ in range(handlers):
            kind = "<Exception|Problem|TypeError|(ArithmeticError, LookupError)|NameError>"
            lines += self.block(f"except {kind}<|| as error| as x>:", scope, depth)
        if handlers and self.chance(0.3):
            lines += self.block("else:", scope, depth)
        if not handlers or self.chance(0.3):
            lines += self.block("finally:", scope, depth)
        return lines

    def group_attempt(self, scope: Scope, depth: int) -> Lines:
        lines = self.block("try:", scope, depth)
        lines.append(self.line("    raise ExceptionGroup('all', [Problem(), KeyError(1)])", scope))
        inner = replace(scope, in_loop=False, may_return=False)
        for _ in range(self.random.randint(1, 2)):
            lines += self.block("except* <Problem|LookupError|Exception><| as x>:", inner, depth)
        return lines

    def context(self, scope: Scope, depth: int) -> Lines:
        item = "Guard(<number><|, True>)<| as a| as x| as o.u| as (a, b)>"
        start = "async with" if scope.awaits and self.chance(0.6) else "with"
        return self.block(f"{start} {', '.join([item] * self.random.randint(1, 2))}:", scope, depth)

    def match(self, scope: Scope, depth: int) -> Lines:
        patterns = self.random.sample(PATTERNS, self.random.randint(1, 4))
        if self.chance(0.4):
            patterns.append("<_|x>")
        lines = [self.line("match <any>:" if self.chance(0.5) else "match <x|q|o>:", scope)]
        for pattern in patterns:
            guard = " if <truth>" if self.chance(0.25) else ""
            lines += indented(self.block(f"case {pattern}{guard}:", scope, min(depth, 1)))
        return lines

    def function(self, scope: Scope, depth: int) -> Lines:
        self.definitions += 1
        name = f"f{self.definitions}"
        parameters, arguments = self.random.choice(SIGNATURES)
        inner = Scope(
            is_function=True,
            yields=self.chance(0.35),
            awaits=self.chance(0.2),
            may_return=True,
            owns_variables=not (scope.is_function and not parameters),
            calls=scope.calls[:],
            generators=scope.generators[:],
            coroutines=scope.coroutines[:],
        )
        if not inner.owns_variables:
            # It shares its caller's variables, and changes them under expressions that hold them.
            body = [f"nonlocal {VARIABLES}", "tick()"]
        else:
            words = parameters.replace("*", " ").replace("=", " ").replace(":", " ")
            given = words.replace(",", " ").split()
            targets = ", ".join("_" if each in given else each for each in VARIABLES.split(", "))
            body = ["tick()", f"{targets} = fresh()"]
        statements = self.statements(inner, max(depth, 1), self.random.randint(2, 4))
        if not inner.owns_variables:
            # A nonlocal variable cannot be annotated.
            statements = [re.sub(r": (int|float) = ", " = ", each) for each in statements]
        ending = "yield <any>" if inner.yields else "return <number>"
        body = ["global g", *body, *statements, self.line(ending, inner)]
        header = f"{'async ' * inner.awaits}def {name}({parameters}):"
        call = f"{name}({self.random.choice(arguments)})"
        use = self.line(self.use(call, inner, scope), scope)
        repeated = [f"for _ in range({self.random.choice((1, 3, 8))}):", *indented(guarded([use]))]
        return [self.line(header, scope), *indented(body), *repeated]

    def use(self, call: str, callee: Scope, scope: Scope) -> str:
        """Makes a function known to the code that follows, and gives a statement that runs it."""
        plan = "'<ssssssss|ssssssssssssssss|st|sstss|sc|t|sssst>'"
        if callee.yields and callee.awaits:
            return f"drive(gather({call}), {plan})"
        if callee.yields or callee.awaits:
            (scope.generators if callee.yields else scope.coroutines).append(call)
            exhausts = callee.yields and self.chance(0.4)
            return f"show([*{call}])" if exhausts else f"drive({call}, {plan})"
        scope.calls.append(call)
        return f"show({call})"

    def class_definition(self, scope: Scope, depth: int) -> Lines:
        inner = Scope(may_assign=False, owns_variables=False, calls=scope.calls[:])
        method = Scope(is_function=True, may_return=True)
        header = self.line("class Local<||[T]>(<Base|Reversed|Computed|Fallback>):", scope)
        attribute = self.line("    <w|z|a> = <number>", inner)
        # CPython orders by hash the free variables that pass through a comprehension in a class.
        if scope.is_function and len(re.findall("lambda| for ", attribute)) > 1:
            attribute = "    w = b"
        return [
            header,
            attribute,
            "    def get(self, n=0):",
            f"        global g; tick(); {VARIABLES} = fresh(); self.__hidden = n",
            *indented(indented(self.statements(method, min(depth, 1), 1))),
            self.line("        return <super()|super(__class__, self)>.get(self.__hidden)", method),
            "o = Local(); show(o.get(), o.get(a), o.w)",
        ]

    def program(self) -> Lines:
        lines = [
            "import sys; first_line = sys._getframe().f_lineno",
            f"clock[1] = {self.random.randrange(500)}; g = 3; {VARIABLES} = fresh()",
        ]
        scope = Scope()
        body = []
        for _ in range(self.random.randint(1, 2)):
            write = self.function if self.chance(0.8) else self.loop
            body += guarded(write(scope, self.random.randint(1, 3)))
        return [*lines, "try:", *indented(body), "except BaseException as error: caught(error)"]


def generate(seed: int) -> str:
    """The program that follows the prelude."""
    return "\n".join(Writer(seed).program()) + "\n"
