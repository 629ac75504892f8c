"""Random playouts of a connection game, with union-find and a generator class."""

SIZE = 11


class Random:
    def __init__(self, seed):
        self.state = seed

    def below(self, limit):
        x = self.state
        x ^= (x << 13) & 0xFFFFFFFF
        x ^= x >> 17
        self.state = x = x ^ (x << 5) & 0xFFFFFFFF
        return x % limit


class Cell:
    def __init__(self):
        self.neighbours = []
        self.reset()

    def reset(self):
        self.owner = 0
        self.parent = self

    def find(self):
        cell = self
        while cell.parent is not cell:
            cell.parent = cell.parent.parent
            cell = cell.parent
        return cell

    def claim(self, player):
        self.owner = player
        for other in self.neighbours:
            if other.owner == player:
                other.find().parent = self.find()


def main():
    board = {(x, y): Cell() for x in range(SIZE) for y in range(SIZE)}
    for (x, y), cell in board.items():
        around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1), (x + 1, y - 1), (x - 1, y + 1)]
        cell.neighbours = [board[place] for place in around if place in board]
    random, wins = Random(2463534242), 0
    for _ in range(2200):
        free = list(board.values())
        for cell in free:
            cell.reset()
        while free:
            free.pop(random.below(len(free))).claim(1 + len(free) % 2)
        top = {board[x, 0].find() for x in range(SIZE) if board[x, 0].owner == 1}
        wins += any(board[x, SIZE - 1].find() in top for x in range(SIZE))
    print(wins)


main()
