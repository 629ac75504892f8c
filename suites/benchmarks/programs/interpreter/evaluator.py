"""A small language's evaluator: match, closures, context managers and exceptions."""


class Return(Exception):
    pass


class Scope:
    def __init__(self, stack, names):
        self.stack = stack
        self.names = names

    def __enter__(self):
        self.stack.append(self.names)

    def __exit__(self, *details):
        self.stack.pop()


OPERATORS = {"+": lambda a, b: a + b, "-": lambda a, b: a - b, "<": lambda a, b: a < b}


def evaluate(node, stack):
    match node:
        case int():
            return node
        case str():
            try:
                return stack[-1][node]
            except KeyError:
                return stack[0][node]
        case ("if", test, yes, no):
            return evaluate(yes if evaluate(test, stack) else no, stack)
        case ("return", value):
            raise Return(evaluate(value, stack))
        case ("call", name, *arguments):
            parameters, body = evaluate(name, stack)
            values = [evaluate(argument, stack) for argument in arguments]
            try:
                with Scope(stack, dict(zip(parameters, values))):
                    evaluate(body, stack)
            except Return as result:
                return result.args[0]
        case (operator, left, right):
            return OPERATORS[operator](evaluate(left, stack), evaluate(right, stack))


BODY = ("if", ("<", "n", 2), ("return", "n"),
        ("return", ("+", ("call", "f", ("-", "n", 1)), ("call", "f", ("-", "n", 2)))))
print(evaluate(("call", "f", 22), [{"f": (["n"], BODY)}]))
