"""The chaos game, with maps that bend the unit square along Bezier curves."""

import math

POINTS = 20000
SIZE = 64


class Vector:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other):
        return Vector(self.x - other.x, self.y - other.y)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor)

    def length(self):
        return math.sqrt(self.x * self.x + self.y * self.y)

    def normal(self):
        return Vector(-self.y, self.x) * (1.0 / self.length())

    def towards(self, other, t):
        return self + (other - self) * t

    def clamped(self):
        return Vector(min(max(self.x, 0.0), 0.999), min(max(self.y, 0.0), 0.999))


class Curve:
    def __init__(self, start, control, end, width):
        self.start = start
        self.control = control
        self.end = end
        self.width = width

    def transform(self, point):
        near = self.start.towards(self.control, point.x)
        far = self.control.towards(self.end, point.x)
        sideways = (far - near).normal() * ((point.y - 0.5) * self.width)
        return (near.towards(far, point.x) + sideways).clamped()


def run():
    curves = [
        Curve(Vector(0.1, 0.1), Vector(0.2, 0.9), Vector(0.6, 0.8), 0.3),
        Curve(Vector(0.9, 0.2), Vector(0.5, 0.0), Vector(0.3, 0.4), 0.25),
        Curve(Vector(0.5, 0.5), Vector(1.0, 0.6), Vector(0.8, 0.95), 0.4),
    ]
    image = [[0] * SIZE for _ in range(SIZE)]
    point = Vector(0.5, 0.5)
    seed = 17
    for _ in range(POINTS):
        seed = seed * 48271 % 2147483647
        point = curves[seed % len(curves)].transform(point)
        image[int(point.y * SIZE)][int(point.x * SIZE)] += 1
    return sum(y * sum(row) + max(row) for y, row in enumerate(image))


if __name__ == "__main__":
    print(run())
