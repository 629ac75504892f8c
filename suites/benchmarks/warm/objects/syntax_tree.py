"""A tree of nodes with eval methods, running a program that counts Collatz steps."""

LIMIT = 600


class Scope:
    def __init__(self, parent=None, **values):
        self.parent = parent
        self.values = values

    def holder(self, name):
        return self if name in self.values else self.parent.holder(name)


class Number:
    def __init__(self, value):
        self.value = value

    def eval(self, scope):
        return self.value


class Name:
    def __init__(self, name):
        self.name = name

    def eval(self, scope):
        return scope.holder(self.name).values[self.name]

    def store(self, scope, value):
        scope.holder(self.name).values[self.name] = value


class Binary:
    def __init__(self, left, right):
        self.left = left
        self.right = right

    def eval(self, scope):
        return self.apply(self.left.eval(scope), self.right.eval(scope))


class Add(Binary):
    def apply(self, a, b):
        return a + b


class Multiply(Binary):
    def apply(self, a, b):
        return a * b


class Divide(Binary):
    def apply(self, a, b):
        return a // b


class Remainder(Binary):
    def apply(self, a, b):
        return a % b


class Less(Binary):
    def apply(self, a, b):
        return a < b


class Assign(Binary):
    def eval(self, scope):
        self.left.store(scope, self.right.eval(scope))


class If:
    def __init__(self, test, then, otherwise):
        self.test = test
        self.then = then
        self.otherwise = otherwise

    def eval(self, scope):
        branch = self.then if self.test.eval(scope) else self.otherwise
        return branch.eval(scope)


class While:
    def __init__(self, test, *body):
        self.test = test
        self.body = body

    def eval(self, scope):
        while self.test.eval(scope):
            for statement in self.body:
                statement.eval(scope)


def run():
    start, n, steps = Name("start"), Name("n"), Name("steps")
    one, two, three = Number(1), Number(2), Number(3)
    following = If(Remainder(n, two), Add(Multiply(n, three), one), Divide(n, two))
    program = While(
        Less(start, Number(LIMIT)),
        Assign(n, start),
        While(Less(one, n), Assign(n, following), Assign(steps, Add(steps, one))),
        Assign(start, Add(start, one)),
    )
    scope = Scope(Scope(steps=0), start=1, n=0)
    program.eval(scope)
    return steps.eval(scope)


if __name__ == "__main__":
    print(run())
