"""Recursive generators with yield from, and a generator pipeline."""


class Node:
    def __init__(self, low, high):
        self.value = middle = (low + high) // 2
        self.left = Node(low, middle) if low < middle else None
        self.right = Node(middle + 1, high) if middle + 1 < high else None

    def __iter__(self):
        if self.left:
            yield from self.left
        yield self.value
        if self.right:
            yield from self.right


def windows(values):
    previous = 0
    for value in values:
        yield previous, value
        previous = value


def main():
    tree = Node(0, 50000)
    print([sum(a ^ b for a, b in windows(v for v in tree if v % k)) for k in range(2, 12)])


main()
