"""A search over sets of cells for the ways to tile a rectangle with small pieces."""

WIDTH = 6
HEIGHT = 4
PIECES = [
    ((0, 0), (1, 0), (2, 0), (2, 1)),
    ((0, 0), (1, 0), (2, 0), (1, 1)),
    ((0, 0), (1, 0), (0, 1), (1, 1)),
    ((0, 0), (1, 0), (2, 0), (3, 0)),
]


def normalized(cells):
    left, top = min(cells)
    return tuple(sorted((x - left, y - top) for x, y in cells))


def orientations(cells):
    found = set()
    for _ in range(4):
        cells = [(-y, x) for x, y in cells]
        found.add(normalized(cells))
        found.add(normalized([(x, -y) for x, y in cells]))
    return sorted(found)


def tilings(free, shapes, placed):
    if not free:
        yield tuple(placed)
        return
    left, top = min(free)
    for number, shape in enumerate(shapes):
        cells = [(left + x, top + y) for x, y in shape]
        if all(cell in free for cell in cells):
            placed.append(number)
            yield from tilings(free.difference(cells), shapes, placed)
            placed.pop()


def run():
    shapes = [shape for piece in PIECES for shape in orientations(piece)]
    board = frozenset((x, y) for x in range(WIDTH) for y in range(HEIGHT))
    return sum(sum(tiling) + len(set(tiling)) for tiling in tilings(board, shapes, []))


if __name__ == "__main__":
    print(run())
