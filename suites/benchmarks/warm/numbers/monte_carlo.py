"""Volumes estimated by sampling, with generators that mask their state to 32 and 64 bits."""

SAMPLES = 30000
MASK32 = 0xFFFFFFFF
MASK64 = 0xFFFFFFFFFFFFFFFF


class Xorshift32:
    def __init__(self, seed):
        self.state = seed

    def uniform(self):
        x = self.state
        x ^= (x << 13) & MASK32
        x ^= x >> 17
        x ^= (x << 5) & MASK32
        self.state = x
        return x / 4294967296.0


class Congruential64:
    def __init__(self, seed):
        self.state = seed

    def uniform(self):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) & MASK64
        return (self.state >> 11) / 9007199254740992.0


def ball_volume(source, dimensions, samples):
    inside = 0
    for _ in range(samples):
        square = 0.0
        for _ in range(dimensions):
            x = source.uniform()
            square += x * x
        if square <= 1.0:
            inside += 1
    return 2**dimensions * inside / samples


def run():
    total = 0.0
    for source in (Xorshift32(2463), Congruential64(99)):
        for dimensions in (2, 4):
            total += ball_volume(source, dimensions, SAMPLES)
    return round(total, 6)


if __name__ == "__main__":
    print(run())
