"""Type inference by unification, over a small tree of expression classes."""


class Mismatch(Exception):
    pass


class Unknown:
    def __init__(self):
        self.link = None

    def resolved(self):
        if self.link is None:
            return self
        self.link = self.link.resolved()
        return self.link


class Known:
    def __init__(self, name, *parts):
        self.name = name
        self.parts = parts

    def resolved(self):
        return self


def occurs(unknown, within):
    within = within.resolved()
    return within is unknown or (isinstance(within, Known) and any(occurs(unknown, p) for p in within.parts))


def unify(left, right):
    left, right = left.resolved(), right.resolved()
    if left is right:
        return
    if isinstance(left, Unknown):
        if occurs(left, right):
            raise Mismatch("infinite type")
        left.link = right
    elif isinstance(right, Unknown):
        unify(right, left)
    elif left.name != right.name:
        raise Mismatch(f"{left.name} against {right.name}")
    else:
        for pair in zip(left.parts, right.parts):
            unify(*pair)


class Name:
    def __init__(self, text):
        self.text = text

    def infer(self, scope):
        return scope[self.text]


class Lambda:
    def __init__(self, parameter, body):
        self.parameter, self.body = parameter, body

    def infer(self, scope):
        argument = Unknown()
        return Known("->", argument, self.body.infer({**scope, self.parameter: argument}))


class Apply:
    def __init__(self, function, argument):
        self.function, self.argument = function, argument

    def infer(self, scope):
        result = Unknown()
        unify(self.function.infer(scope), Known("->", self.argument.infer(scope), result))
        return result


def expression(seed, depth, names):
    if depth == 0:
        return Name(names[seed % len(names)])
    if seed % 5 < 3:
        name = f"x{depth}"
        return Lambda(name, expression(seed * 7 // 5 + 1, depth - 1, [*names, name]))
    return Apply(expression(seed // 3, depth - 1, names), expression(seed * 3 + 1, depth - 1, names))


def main():
    well_typed = 0
    for seed in range(9000):
        try:
            expression(seed, 6, ["zero"]).infer({"zero": Known("int")})
        except Mismatch:
            continue
        well_typed += 1
    print(well_typed)


main()
