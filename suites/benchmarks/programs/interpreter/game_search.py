"""Alpha-beta search for Connect Four."""

WIDTH, HEIGHT = 7, 6
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Board:
    def __init__(self):
        self.columns = [[] for _ in range(WIDTH)]

    def at(self, x, y):
        if 0 <= x < WIDTH and 0 <= y < len(self.columns[x]):
            return self.columns[x][y]
        return None

    def longest_line(self, x):
        y = len(self.columns[x]) - 1
        player = self.columns[x][y]
        best = 0
        for dx, dy in DIRECTIONS:
            length = 1
            for sign in (1, -1):
                step = sign
                while self.at(x + dx * step, y + dy * step) == player:
                    length += 1
                    step += sign
            best = max(best, length)
        return best

    def moves(self):
        return [x for x in (3, 2, 4, 1, 5, 0, 6) if len(self.columns[x]) < HEIGHT]


def search(board, player, depth, alpha, beta):
    for x in board.moves():
        board.columns[x].append(player)
        line = board.longest_line(x)
        if line >= 4:
            score = 100 + depth
        elif depth == 0:
            score = line - abs(x - 3)
        else:
            score = line - search(board, "o" if player == "x" else "x", depth - 1, line - beta, line - alpha)
        board.columns[x].pop()
        if score > alpha:
            alpha = score
            if alpha >= beta:
                break
    return alpha


print(search(Board(), "x", 8, -1000, 1000))
