"""The power method on an implicit matrix: small functions over floats."""


def entry(i, j):
    return 1.0 / ((i + j) * (i + j + 1) // 2 + i + 1)


def times(vector, transposed):
    result = []
    for i in range(len(vector)):
        total = 0.0
        for j, value in enumerate(vector):
            total += (entry(j, i) if transposed else entry(i, j)) * value
        result.append(total)
    return result


u = [1.0] * 230
for _ in range(10):
    v = times(times(u, False), True)
    u = times(times(v, False), True)
print("%.9f" % (sum(a * b for a, b in zip(u, v)) / sum(b * b for b in v)) ** 0.5)
