"""Recursive generators that list a grammar's sentences, which are then checked and grouped."""

LENGTH = 9
RULES = {
    "sum": [("product",), ("product", "+", "sum")],
    "product": [("atom",), ("atom", "*", "product")],
    "atom": [("x",), ("y",), ("z",), ("(", "sum", ")")],
}


def expand(symbol, room):
    if symbol not in RULES:
        yield symbol
        return
    for rule in RULES[symbol]:
        if len(rule) <= room:
            yield from sequences(rule, room)


def sequences(symbols, room):
    first, rest = symbols[0], symbols[1:]
    for head in expand(first, room - len(rest)):
        if rest:
            for tail in sequences(rest, room - len(head)):
                yield head + tail
        else:
            yield head


def depths(sentence):
    depth = 0
    for char in sentence:
        if char == "(":
            depth += 1
        elif char == ")":
            depth -= 1
        yield depth


def run():
    total = 0
    for room in range(1, LENGTH + 1):
        groups = {}
        for sentence in expand("sum", room):
            letters = "".join(sorted(char for char in sentence if char.isalpha()))
            groups.setdefault((letters, max(depths(sentence))), []).append(sentence)
        total += sum(len(key) * len(group) + depth for (key, depth), group in groups.items())
    return total


if __name__ == "__main__":
    print(run())
