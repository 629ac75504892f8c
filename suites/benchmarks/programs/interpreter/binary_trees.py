"""Allocation: building, walking and dropping trees."""


class Branch:
    def __init__(self, left, right):
        self.left = left
        self.right = right

    def size(self):
        return 1 if self.left is None else 1 + self.left.size() + self.right.size()


def grow(depth):
    return Branch(grow(depth - 1), grow(depth - 1)) if depth else Branch(None, None)


def grow_tuples(depth):
    return (grow_tuples(depth - 1), grow_tuples(depth - 1)) if depth else ()


def count(tree):
    if not tree:
        return 1
    left, right = tree
    return 1 + count(left) + count(right)


kept = grow(16)
print(sum(grow(depth).size() for depth in range(4, 15, 2) for _ in range(1 << (16 - depth))))
print(sum(count(grow_tuples(14)) for _ in range(20)), kept.size())
