"""The Game of Life on a set of cells."""

AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def step(alive):
    counts = {}
    for x, y in alive:
        for dx, dy in AROUND:
            cell = x + dx, y + dy
            counts[cell] = counts.get(cell, 0) + 1
    return {cell for cell, count in counts.items() if count == 3 or (count == 2 and cell in alive)}


world = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}
for _ in range(1100):
    world = step(world)
print(len(world))
