"""Dynamic programming: tables in lists, and a memoised recursion."""


def best_value(items, capacity):
    best = [0] * (capacity + 1)
    for weight, value in items:
        for room in range(capacity, weight - 1, -1):
            candidate = best[room - weight] + value
            if candidate > best[room]:
                best[room] = candidate
    return best[capacity]


def longest_chain(limit):
    lengths = {1: 1}

    def length(n):
        if n not in lengths:
            lengths[n] = 1 + length(n // 2 if n % 2 == 0 else 3 * n + 1)
        return lengths[n]

    return max(range(1, limit), key=length)


print(best_value([(5 + i * 17 % 43, 3 + i * 29 % 61) for i in range(500)], 5000), longest_chain(200000))
