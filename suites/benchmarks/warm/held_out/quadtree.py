"""Points stored in a quadtree, and counted within many windows."""

POINTS = 4000
WINDOWS = 1600


class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y


class Square:
    def __init__(self, centre, reach):
        self.centre = centre
        self.reach = reach

    def distance(self, point):
        return max(abs(point.x - self.centre.x), abs(point.y - self.centre.y))

    def contains(self, point):
        return self.distance(point) <= self.reach

    def overlaps(self, other):
        return self.distance(other.centre) <= self.reach + other.reach

    def quarter_of(self, point):
        return (2 if point.x >= self.centre.x else 0) + (1 if point.y >= self.centre.y else 0)

    def quarters(self):
        half = self.reach / 2
        return [
            Square(Point(self.centre.x + dx, self.centre.y + dy), half)
            for dx in (-half, half)
            for dy in (-half, half)
        ]


class Leaf:
    capacity = 4

    def __init__(self, area):
        self.area = area
        self.points = []

    def insert(self, point):
        self.points.append(point)
        if len(self.points) <= self.capacity:
            return self
        branch = Branch(self.area)
        for each in self.points:
            branch.insert(each)
        return branch

    def count(self, window):
        found = 0
        for point in self.points:
            if window.contains(point):
                found += 1
        return found


class Branch:
    def __init__(self, area):
        self.area = area
        self.children = [Leaf(quarter) for quarter in area.quarters()]

    def insert(self, point):
        index = self.area.quarter_of(point)
        self.children[index] = self.children[index].insert(point)
        return self

    def count(self, window):
        found = 0
        for child in self.children:
            if child.area.overlaps(window):
                found += child.count(window)
        return found


def scattered(i):
    return Point(i * 0.7548776662 % 1.0, i * i * 0.5698402910 % 1.0)


def run():
    tree = Leaf(Square(Point(0.5, 0.5), 0.5))
    for i in range(POINTS):
        tree = tree.insert(scattered(i))
    return sum(tree.count(Square(scattered(POINTS + i), 0.06)) for i in range(WINDOWS))


if __name__ == "__main__":
    print(run())
