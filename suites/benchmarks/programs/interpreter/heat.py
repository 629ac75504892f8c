"""Relaxation on a grid class over array, and a Fourier transform on complex numbers."""

import cmath
from array import array


class Grid:
    def __init__(self, size):
        self.size = size
        self.cells = array("d", [0.0]) * (size * size)

    def __getitem__(self, place):
        x, y = place
        return self.cells[y * self.size + x]

    def __setitem__(self, place, value):
        x, y = place
        self.cells[y * self.size + x] = value


def relax(grid, rounds):
    for _ in range(rounds):
        for y in range(1, grid.size - 1):
            for x in range(1, grid.size - 1):
                grid[x, y] = (grid[x - 1, y] + grid[x + 1, y] + grid[x, y - 1] + grid[x, y + 1]) / 4


def transform(values):
    n = len(values)
    if n == 1:
        return values
    even, odd = transform(values[::2]), transform(values[1::2])
    turned = [cmath.exp(-2j * cmath.pi * k / n) * value for k, value in enumerate(odd)]
    return [a + b for a, b in zip(even, turned)] + [a - b for a, b in zip(even, turned)]


grid = Grid(128)
for x in range(128):
    grid[x, 0] = 100.0
relax(grid, 16)
print("%.4f" % max(abs(z) for z in transform(list(grid.cells))[1:]))
