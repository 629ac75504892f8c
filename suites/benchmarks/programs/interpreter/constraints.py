"""An incremental constraint network: propagation through a class hierarchy."""


class Variable:
    def __init__(self, name):
        self.name = name
        self.value = None
        self.constraints = []

    def assign(self, value, source=None):
        self.value = value
        return [c for c in self.constraints if c is not source]


class Constraint:
    def __init__(self, *variables):
        self.variables = variables
        for variable in variables:
            variable.constraints.append(self)

    @property
    def unknown(self):
        missing = [v for v in self.variables if v.value is None]
        return missing[0] if len(missing) == 1 else None

    def propagate(self):
        target = self.unknown
        return target.assign(self.solve(target), self) if target is not None else ()


class Offset(Constraint):
    def __init__(self, low, high, gap):
        super().__init__(low, high)
        self.gap = gap

    def solve(self, target):
        low, high = self.variables
        return low.value + self.gap if target is high else high.value - self.gap


class Sum(Constraint):
    def solve(self, target):
        a, b, total = self.variables
        if target is total:
            return (a.value + b.value) % 1009
        return (total.value - (b if target is a else a).value) % 1009


def main():
    chain = [Variable(f"v{i}") for i in range(200)]
    Offset(chain[0], chain[1], 3)
    for i in range(2, len(chain)):
        Sum(chain[i - 2], chain[i - 1], chain[i]) if i % 3 else Offset(chain[i - 1], chain[i], i)
    total = 0
    for seed in range(900):
        for variable in chain:
            variable.value = None
        work = chain[0].assign(seed)
        while work:
            work.extend(work.pop().propagate())
        total += chain[-1].value
    print(total)


main()
