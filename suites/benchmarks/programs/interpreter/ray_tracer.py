"""A ray tracer: operator overloading and short-lived vectors."""

import math


class Vector:
    def __init__(self, x, y, z):
        self.x = x
        self.y = y
        self.z = z

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other):
        return Vector(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other):
        return self.x * other.x + self.y * other.y + self.z * other.z

    def unit(self):
        return self * (1 / math.sqrt(self.dot(self)))


class Sphere:
    def __init__(self, centre, radius, shine):
        self.centre = centre
        self.radius = radius
        self.shine = shine

    def distance(self, origin, direction):
        offset = self.centre - origin
        along = offset.dot(direction)
        square = self.radius**2 - offset.dot(offset) + along * along
        return along - math.sqrt(square) if square > 0 else None

    def normal(self, point):
        return (point - self.centre).unit()


class Floor:
    shine = 0.2

    def distance(self, origin, direction):
        return -(origin.y + 1) / direction.y if direction.y < 0 else None

    def normal(self, point):
        return Vector(0.0, 1.0, 0.0)


SCENE = [Sphere(Vector(i - 2.0, 0.1 * i, 5.0 + i % 2), 0.6, 0.5) for i in range(5)] + [Floor()]
LIGHT = Vector(5.0, 8.0, -2.0)


def nearest(origin, direction):
    best, hit = math.inf, None
    for shape in SCENE:
        distance = shape.distance(origin, direction)
        if distance is not None and 1e-6 < distance < best:
            best, hit = distance, shape
    return best, hit


def brightness(origin, direction, bounces=3):
    distance, shape = nearest(origin, direction)
    if shape is None:
        return 0.1
    point = origin + direction * distance
    normal = shape.normal(point)
    to_light = (LIGHT - point).unit()
    value = max(0.0, normal.dot(to_light)) if nearest(point, to_light)[1] is None else 0.0
    if bounces:
        reflected = direction - normal * (2 * direction.dot(normal))
        value += shape.shine * brightness(point, reflected, bounces - 1)
    return value


def main(size):
    eye = Vector(0.0, 0.5, 0.0)
    total = 0
    for row in range(size):
        for column in range(size):
            direction = Vector(column / size - 0.5, 0.4 - row / size, 1.0).unit()
            total += int(255 * min(1.0, brightness(eye, direction)))
    print(total)


main(170)
