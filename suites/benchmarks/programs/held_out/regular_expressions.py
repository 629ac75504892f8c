"""Regular expressions compiled to an automaton and simulated on sets of states."""


class State:
    def __init__(self, character=None, *targets):
        self.character = character
        self.targets = list(targets)


class Parser:
    def __init__(self, pattern):
        self.rest = list(reversed(pattern))

    def accept(self, character):
        return bool(self.rest) and self.rest[-1] == character and self.rest.pop()

    def choice(self):
        options = [self.sequence()]
        while self.accept("|"):
            options.append(self.sequence())
        return lambda after: State(None, *(option(after) for option in options))

    def sequence(self):
        parts = []
        while self.rest and self.rest[-1] not in "|)":
            parts.append(self.repetition())

        def link(after):
            for part in reversed(parts):
                after = part(after)
            return after

        return link

    def repetition(self):
        if self.accept("("):
            atom = self.choice()
            self.accept(")")
        else:
            character = self.rest.pop()

            def atom(after):
                return State(character, after)

        def loop(after):
            fork = State(None, after)
            fork.targets.append(atom(fork))
            return fork

        return loop if self.accept("*") else atom


def reach(state, seen):
    if state not in seen:
        seen.add(state)
        if state.character is None:
            for target in state.targets:
                reach(target, seen)


def matches(pattern, text):
    end, current = State(), set()
    reach(Parser(pattern).choice()(end), current)
    for character in text:
        following = set()
        for state in current:
            if state.character in (character, "."):
                reach(state.targets[0], following)
        current = following
    return end in current


words = [format(n * 2654435761 % 2**24, "b").replace("0", "a").replace("1", "b") for n in range(1300)]
print([sum(matches(p, word) for word in words) for p in ("(a|b)*abb", "(ab|b|aa)*", ".*a.b.a.*")])
