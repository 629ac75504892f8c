"""Convex hulls and a k-d tree over named tuples."""

from collections import namedtuple

Point = namedtuple("Point", "x y")
Node = namedtuple("Node", "point axis left right")


def turn(a, b, c):
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)


def half_hull(points):
    chain = []
    for point in points:
        while len(chain) > 1 and turn(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]


def build(points, axis=0):
    if not points:
        return None
    points = sorted(points, key=lambda point: point[axis])
    middle = len(points) // 2
    return Node(points[middle], axis, build(points[:middle], 1 - axis), build(points[middle + 1 :], 1 - axis))


def nearest(node, target, best=float("inf")):
    if node is None:
        return best
    best = min(best, (node.point.x - target.x) ** 2 + (node.point.y - target.y) ** 2)
    offset = target[node.axis] - node.point[node.axis]
    near, far = (node.left, node.right) if offset < 0 else (node.right, node.left)
    best = nearest(near, target, best)
    return nearest(far, target, best) if offset * offset < best else best


def main():
    points = [Point(n * 7919 % 10007, n * n % 9973) for n in range(12000)]
    ordered = sorted(points)
    hull = half_hull(ordered) + half_hull(reversed(ordered))
    tree = build(points)
    print(len(hull), sum(nearest(tree, Point(n * 31 % 10007, n * 17 % 9973)) for n in range(10000)))


main()
