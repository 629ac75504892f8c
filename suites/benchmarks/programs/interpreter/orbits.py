"""An n-body simulation on objects with __slots__."""

from math import cos, sin, sqrt


class Body:
    __slots__ = ("x", "y", "z", "vx", "vy", "vz", "mass")

    def __init__(self, radius, angle, mass):
        speed = sqrt(40 / radius) if radius else 0.0
        self.x, self.y, self.z = radius * cos(angle), radius * sin(angle), radius / 50
        self.vx, self.vy, self.vz = -speed * sin(angle), speed * cos(angle), 0.0
        self.mass = mass


def advance(bodies, pairs, dt):
    for a, b in pairs:
        dx, dy, dz = a.x - b.x, a.y - b.y, a.z - b.z
        pull = dt * (dx * dx + dy * dy + dz * dz) ** -1.5
        on_a, on_b = b.mass * pull, a.mass * pull
        a.vx -= dx * on_a
        a.vy -= dy * on_a
        a.vz -= dz * on_a
        b.vx += dx * on_b
        b.vy += dy * on_b
        b.vz += dz * on_b
    for body in bodies:
        body.x += dt * body.vx
        body.y += dt * body.vy
        body.z += dt * body.vz


def main():
    bodies = [Body(0.0, 0.0, 40.0)] + [Body(4.0 * i, 1.3 * i, 0.01 / i) for i in range(1, 6)]
    pairs = [(a, b) for i, a in enumerate(bodies) for b in bodies[i + 1 :]]
    for _ in range(30000):
        advance(bodies, pairs, 0.01)
    print("%.6f" % sum(body.x + body.y for body in bodies))


main()
