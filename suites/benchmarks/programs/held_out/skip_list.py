"""A skip list and a union-find structure: linked objects with container methods."""


class Link:
    def __init__(self, key, value, height):
        self.key = key
        self.value = value
        self.next = [None] * height


class SkipList:
    HEIGHT = 14

    def __init__(self):
        self.head = Link(None, None, self.HEIGHT)
        self.size = 0

    def _before(self, key):
        path, link = [], self.head
        for level in reversed(range(self.HEIGHT)):
            while (ahead := link.next[level]) is not None and ahead.key < key:
                link = ahead
            path.append(link)
        path.reverse()
        return path

    def __setitem__(self, key, value):
        self.size += 1
        height = min((self.size & -self.size).bit_length(), self.HEIGHT)
        link = Link(key, value, height)
        for level, previous in enumerate(self._before(key)[:height]):
            link.next[level], previous.next[level] = previous.next[level], link

    def __contains__(self, key):
        link = self._before(key)[0].next[0]
        return link is not None and link.key == key

    def __iter__(self):
        link = self.head
        while link := link.next[0]:
            yield link.key, link.value


class Groups:
    def __init__(self, size):
        self.parent = list(range(size))

    def find(self, item):
        while self.parent[item] != item:
            self.parent[item] = item = self.parent[self.parent[item]]
        return item

    def join(self, first, second):
        first, second = self.find(first), self.find(second)
        self.parent[first] = second
        return first != second


def main():
    edges, groups = SkipList(), Groups(5000)
    for n in range(30000):
        weight = n * 7919 % 25013
        if weight not in edges:
            edges[weight] = n % 5000, n * n % 4999
    print(edges.size, sum(weight for weight, ends in edges if groups.join(*ends)))


main()
