"""A* search on the eight puzzle, with tuples as states."""

import heapq
from itertools import count

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def distance(board):
    total = 0
    for place, tile in enumerate(board):
        if tile:
            row, column = divmod(place, 3)
            total += abs(row - (tile - 1) // 3) + abs(column - (tile - 1) % 3)
    return total


def moves(board):
    gap = board.index(0)
    for step, is_open in ((-3, gap > 2), (3, gap < 6), (-1, gap % 3 > 0), (1, gap % 3 < 2)):
        if is_open:
            tiles = list(board)
            tiles[gap], tiles[gap + step] = tiles[gap + step], 0
            yield tuple(tiles)


def shortest(start):
    order = count()
    frontier, costs = [(distance(start), next(order), start)], {start: 0}
    while frontier:
        _, _, board = heapq.heappop(frontier)
        if board == GOAL:
            return costs[board], len(costs)
        cost = costs[board] + 1
        for neighbour in moves(board):
            if neighbour not in costs or cost < costs[neighbour]:
                costs[neighbour] = cost
                heapq.heappush(frontier, (cost + distance(neighbour), next(order), neighbour))
    return None


print(shortest((8, 6, 7, 2, 5, 4, 3, 0, 1)), shortest((6, 4, 7, 8, 5, 0, 3, 2, 1)))
