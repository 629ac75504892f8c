"""A flock on a spatial grid, with a small vector class."""

import math


class Vector:
    __slots__ = ("x", "y")

    def __init__(self, x=0.0, y=0.0):
        self.x = x
        self.y = y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other):
        return Vector(self.x - other.x, self.y - other.y)

    def __truediv__(self, divisor):
        return Vector(self.x / divisor, self.y / divisor)

    def __abs__(self):
        return math.sqrt(self.x * self.x + self.y * self.y)


class Boid:
    def __init__(self, number):
        self.position = Vector(number * 37 % 200, number * 91 % 197)
        self.velocity = Vector(number % 5 - 2, number % 7 - 3)

    @property
    def cell(self):
        return int(self.position.x // 20), int(self.position.y // 20)

    def steer(self, neighbours):
        near = [b for b in neighbours if b is not self and abs(b.position - self.position) < 15]
        if near:
            heading = sum((b.velocity for b in near), Vector()) / len(near)
            self.velocity += (heading - self.velocity) / 20

    def move(self):
        moved = self.position + self.velocity
        self.position = Vector(moved.x % 200, moved.y % 200)


def main():
    flock = [Boid(number) for number in range(250)]
    for _ in range(70):
        grid = {}
        for boid in flock:
            grid.setdefault(boid.cell, []).append(boid)
        for (x, y), boids in grid.items():
            around = [b for i in (-1, 0, 1) for j in (-1, 0, 1) for b in grid.get((x + i, y + j), ())]
            for boid in boids:
                boid.steer(around)
        for boid in flock:
            boid.move()
    print(round(sum(abs(boid.velocity) for boid in flock), 3))


main()
