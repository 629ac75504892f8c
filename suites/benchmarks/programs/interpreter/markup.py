"""A hand-rolled scanner and recursive-descent parser, and a visitor that prints the tree."""


class Token:
    __slots__ = ("kind", "text")

    def __init__(self, kind, text):
        self.kind = kind
        self.text = text


def scan(source):
    i = 0
    while i < len(source):
        character = source[i]
        start, i = i, i + 1
        if character.isalnum():
            while i < len(source) and source[i].isalnum():
                i += 1
            yield Token("number" if character.isdigit() else "name", source[start:i])
        elif not character.isspace():
            yield Token(character, character)
    yield Token("end", "")


class Leaf:
    def __init__(self, text):
        self.text = text


class Operation:
    def __init__(self, symbol, left, right):
        self.symbol, self.left, self.right = symbol, left, right


class Parser:
    STRENGTH = {"+": 1, "-": 1, "*": 2, "/": 2}

    def __init__(self, source):
        self.tokens = scan(source)
        self.current = next(self.tokens)

    def take(self):
        token, self.current = self.current, next(self.tokens, None)
        return token

    def expression(self, weakest=1):
        token = self.take()
        if token.kind == "(":
            node = self.expression()
            self.take()
        else:
            node = Leaf(token.text)
        while (strength := self.STRENGTH.get(self.current.kind, 0)) >= weakest:
            node = Operation(self.take().text, node, self.expression(strength + 1))
        return node


class Printer:
    def visit(self, node):
        return getattr(self, "visit_" + type(node).__name__)(node)

    def visit_Leaf(self, node):
        return node.text

    def visit_Operation(self, node):
        return f"({node.symbol} {self.visit(node.left)} {self.visit(node.right)})"


print(sum(
    len(Printer().visit(Parser(f"(rate{n} + {n * 37}) * (width - margin * 2) / (1 + count{n % 7}) - 42").expression()))
    for n in range(11000)
))
