"""One-way constraints between variables, replanned as some are switched on and off."""

ROUNDS = 110


class Variable:
    def __init__(self, value=0):
        self.value = value
        self.readers = []
        self.mark = None


class Constraint:
    def __init__(self, output, *inputs):
        self.output = output
        self.inputs = inputs
        self.enabled = True
        for variable in inputs:
            variable.readers.append(self)

    def source(self, index=0):
        return self.inputs[index].value

    def enforce(self):
        self.output.value = self.compute()


class Equal(Constraint):
    def compute(self):
        return self.source()


class Offset(Constraint):
    gap = 12

    def compute(self):
        return self.source() + self.gap


class Midpoint(Constraint):
    def compute(self):
        return (self.source(0) + self.source(1)) // 2


class Bounded(Offset):
    def compute(self):
        return min(super().compute(), self.source(1) + 100)


class Plan:
    def __init__(self, edited):
        self.steps = []
        self.visit(edited)
        self.steps.reverse()

    def visit(self, variable):
        variable.mark = self
        for constraint in variable.readers:
            if constraint.enabled and constraint.output.mark is not self:
                self.visit(constraint.output)
                self.steps.append(constraint)

    def execute(self):
        for step in self.steps:
            step.enforce()


def run():
    variables = [Variable() for _ in range(120)]
    constraints = []
    for i in range(1, len(variables)):
        kind = (Equal, Offset, Midpoint, Equal, Bounded)[i % 5]
        inputs = [variables[i - 1]]
        if kind in (Midpoint, Bounded):
            inputs.append(variables[i // 2])
        constraints.append(kind(variables[i], *inputs))
    total = 0
    for turn in range(ROUNDS):
        dropped = constraints[turn * 37 % len(constraints)]
        dropped.enabled = False
        plan = Plan(variables[0])
        for value in range(20):
            variables[0].value = value * turn
            plan.execute()
            total += variables[-1].value
        dropped.enabled = True
    return total


if __name__ == "__main__":
    print(run())
