"""Smoothed series of floats, compared by dynamic time warping."""

import math
from array import array

SERIES = 12
LENGTH = 90
KERNEL = [0.1, 0.2, 0.4, 0.2, 0.1]


def make_series(number):
    pace = 0.08 + 0.013 * number
    return [math.sin(pace * i) + (i * (number + 5) % 11) / 30.0 for i in range(LENGTH)]


def smooth(values):
    result = array("d")
    for i in range(len(values) - len(KERNEL) + 1):
        total = 0.0
        for j, weight in enumerate(KERNEL):
            total += weight * values[i + j]
        result.append(total)
    return result


def distance(first, second):
    cost = [[math.inf] * (len(second) + 1) for _ in range(len(first) + 1)]
    cost[0][0] = 0.0
    for i in range(1, len(first) + 1):
        for j in range(1, len(second) + 1):
            gap = first[i - 1] - second[j - 1]
            cost[i][j] = gap * gap + min(cost[i - 1][j], cost[i][j - 1], cost[i - 1][j - 1])
    return math.sqrt(cost[-1][-1])


def run():
    series = [smooth(make_series(number)) for number in range(SERIES)]
    total = 0.0
    for i, first in enumerate(series):
        for second in series[:i]:
            total += distance(first, second)
    return round(total, 6)


if __name__ == "__main__":
    print(run())
