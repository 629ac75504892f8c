"""Linear equations solved by LU factorization, on a matrix class indexed by pairs."""

from array import array

SIZE = 72


class Matrix:
    def __init__(self, rows, columns):
        self.rows = rows
        self.columns = columns
        self.data = array("d", [0.0]) * (rows * columns)

    def offset(self, row, column):
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise IndexError((row, column))
        return row * self.columns + column

    def __getitem__(self, index):
        row, column = index
        return self.data[self.offset(row, column)]

    def __setitem__(self, index, value):
        row, column = index
        self.data[self.offset(row, column)] = value


def factor(a):
    order = list(range(a.rows))
    for k in range(a.rows):
        pivot = max(range(k, a.rows), key=lambda row: abs(a[row, k]))
        if pivot != k:
            order[k], order[pivot] = order[pivot], order[k]
            for j in range(a.columns):
                a[k, j], a[pivot, j] = a[pivot, j], a[k, j]
        for i in range(k + 1, a.rows):
            a[i, k] /= a[k, k]
            ratio = a[i, k]
            for j in range(k + 1, a.columns):
                a[i, j] -= ratio * a[k, j]
    return order


def solve(a, order, right):
    x = [right[i] for i in order]
    for i in range(a.rows):
        for j in range(i):
            x[i] -= a[i, j] * x[j]
    for i in reversed(range(a.rows)):
        for j in range(i + 1, a.columns):
            x[i] -= a[i, j] * x[j]
        x[i] /= a[i, i]
    return x


def run():
    a = Matrix(SIZE, SIZE)
    seed = 5
    for i in range(SIZE):
        for j in range(SIZE):
            seed = seed * 16807 % 2147483647
            a[i, j] = seed / 2147483647 - 0.5
    x = solve(a, factor(a), [float(i % 7) for i in range(SIZE)])
    return round(sum(abs(value) for value in x), 5)


if __name__ == "__main__":
    print(run())
