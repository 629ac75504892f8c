"""Stars that attract one another, kept in lists and moved by leapfrog steps."""

import math

STARS = 8
STEPS = 5000
SOFTENING = 0.05


def make_stars():
    stars = []
    for i in range(STARS):
        radius, angle = 1.0 + 0.7 * i, 2.4 * i
        speed = math.sqrt(10.0 / radius)
        position = [radius * math.cos(angle), radius * math.sin(angle), 0.05 * i]
        velocity = [-speed * math.sin(angle), speed * math.cos(angle), 0.0]
        stars.append((0.01 * (i + 1), position, velocity))
    stars[0] = (10.0, [0.0, 0.0, 0.0], [0.0, 0.0, 0.0])
    return stars


def kick(stars, dt):
    for i, (mass, here, velocity) in enumerate(stars):
        for other_mass, there, other_velocity in stars[:i]:
            dx = there[0] - here[0]
            dy = there[1] - here[1]
            dz = there[2] - here[2]
            square = dx * dx + dy * dy + dz * dz + SOFTENING
            pull = dt / (square * math.sqrt(square))
            velocity[0] += dx * pull * other_mass
            velocity[1] += dy * pull * other_mass
            velocity[2] += dz * pull * other_mass
            other_velocity[0] -= dx * pull * mass
            other_velocity[1] -= dy * pull * mass
            other_velocity[2] -= dz * pull * mass


def drift(stars, dt):
    for _, position, velocity in stars:
        for axis in range(3):
            position[axis] += velocity[axis] * dt


def run():
    stars = make_stars()
    for _ in range(STEPS):
        drift(stars, 0.002)
        kick(stars, 0.004)
        drift(stars, 0.002)
    return round(sum(mass * sum(v * v for v in velocity) for mass, _, velocity in stars), 6)


if __name__ == "__main__":
    print(run())
