"""Games of reversi between two greedy players, on a board of linked cell objects."""

GAMES = 22
SIZE = 8
DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Cell:
    def __init__(self, x, y):
        self.owner = None
        self.neighbours = []
        self.edges = (x in (0, SIZE - 1)) + (y in (0, SIZE - 1))

    def is_empty(self):
        return self.owner is None

    def opposes(self, player):
        return not self.is_empty() and self.owner is not player

    def captures(self, player):
        taken = []
        for direction, cell in enumerate(self.neighbours):
            line = []
            while cell is not None and cell.opposes(player):
                line.append(cell)
                cell = cell.neighbours[direction]
            if line and cell is not None and cell.owner is player:
                taken.extend(line)
        return taken


class Player:
    def __init__(self, taste):
        self.taste = taste
        self.discs = 0

    def claim(self, cell):
        if not cell.is_empty():
            cell.owner.discs -= 1
        cell.owner = self
        self.discs += 1

    def worth(self, cell):
        return 2 + self.taste * cell.edges

    def move(self, cells):
        best, best_score = [], 0
        for cell in cells:
            if cell.is_empty():
                taken = cell.captures(self)
                if taken:
                    taken.append(cell)
                    score = sum(self.worth(each) for each in taken)
                    if score > best_score:
                        best, best_score = taken, score
        for cell in best:
            self.claim(cell)
        return bool(best)


def play(first, second):
    board = {(x, y): Cell(x, y) for x in range(SIZE) for y in range(SIZE)}
    for (x, y), cell in board.items():
        cell.neighbours = [board.get((x + dx, y + dy)) for dx, dy in DIRECTIONS]
    for x in (3, 4):
        first.claim(board[x, 7 - x])
        second.claim(board[x, x])
    cells = list(board.values())
    passes = 0
    while passes < 2:
        passes = 0 if first.move(cells) else passes + 1
        first, second = second, first


def run():
    total = 0
    for game in range(GAMES):
        black, white = Player(game), Player(game * 3 % 5)
        play(black, white)
        total = (total * 67 + black.discs) % 1000003
    return total


if __name__ == "__main__":
    print(run())
