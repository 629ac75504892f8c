"""Grids as dicts and nested lists: breadth-first search, a sieve and matrix products."""


def shortest_paths(size):
    walls = {(x, y) for x in range(size) for y in range(size) if (x * 7 + y * 13) % 11 < 2 and x}
    distances = {(0, 0): 0}
    frontier = [(0, 0)]
    for x, y in frontier:
        for place in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= place[0] < size and 0 <= place[1] < size and place not in walls and place not in distances:
                distances[place] = distances[x, y] + 1
                frontier.append(place)
    return max(distances.values())


def count_primes(limit):
    is_prime = [True] * limit
    count = 0
    for n in range(2, limit):
        if is_prime[n]:
            count += 1
            for multiple in range(n * n, limit, n):
                is_prime[multiple] = False
    return count


def multiply(a, b):
    size = len(a)
    product = [[0] * size for _ in range(size)]
    for i in range(size):
        for j in range(size):
            for k in range(size):
                product[i][j] += a[i][k] * b[k][j]
    return product


matrix = [[(i * j) % 17 for j in range(110)] for i in range(110)]
print(shortest_paths(330), count_primes(1000000), multiply(matrix, matrix)[50][60])
