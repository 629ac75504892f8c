"""A two-pass assembler and the register machine that runs its output."""

SOURCE = """
        set n 0         ; the longest Collatz chain below a limit
        set best 0
outer:  add n 1
        set x n
        set steps 0
inner:  set t x
        sub t 1
        jz t done
        set t x
        mod t 2
        jz t even
        mul x 3
        add x 1
        add steps 1
even:   div x 2
        add steps 1
        jz 0 inner
done:   max best steps
        set t n
        sub t 1500
        jnz t outer
"""


def assemble(source):
    lines, labels = [], {}
    for line in source.strip().splitlines():
        label, colon, rest = line.partition(";")[0].rpartition(":")
        if colon:
            labels[label.strip()] = len(lines)
        lines.append(rest.split())
    return [
        (name, *(int(word) if word.isdigit() else labels.get(word, word) for word in operands))
        for name, *operands in lines
    ]


class Machine:
    def __init__(self, program):
        self.program = program
        self.registers = {}

    def value(self, operand):
        return operand if isinstance(operand, int) else self.registers[operand]

    def run(self):
        position = 0
        while position < len(self.program):
            name, first, second = self.program[position]
            position += 1
            if name == "set":
                self.registers[first] = self.value(second)
            elif name == "add":
                self.registers[first] += self.value(second)
            elif name == "sub":
                self.registers[first] -= self.value(second)
            elif name == "mul":
                self.registers[first] *= self.value(second)
            elif name == "div":
                self.registers[first] //= self.value(second)
            elif name == "mod":
                self.registers[first] %= self.value(second)
            elif name == "max":
                self.registers[first] = max(self.registers[first], self.value(second))
            elif (self.value(first) == 0) == (name == "jz"):
                position = second
        return self.registers


print(Machine(assemble(SOURCE)).run()["best"])
