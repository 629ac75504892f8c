"""LU decomposition and an iterative Fourier transform on lists of floats."""

import cmath


def decompose(matrix):
    size = len(matrix)
    for column in range(size):
        pivot = max(range(column, size), key=lambda row: abs(matrix[row][column]))
        matrix[column], matrix[pivot] = matrix[pivot], matrix[column]
        top = matrix[column]
        for row in matrix[column + 1 :]:
            factor = row[column] = row[column] / top[column]
            for index in range(column + 1, size):
                row[index] -= factor * top[index]
    return matrix


def transform(values):
    size = len(values)
    width = size.bit_length() - 1
    values = [values[int(format(index, f"0{width}b")[::-1], 2)] for index in range(size)]
    span = 1
    while span < size:
        roots = [cmath.exp(-1j * cmath.pi * k / span) for k in range(span)]
        for start in range(0, size, 2 * span):
            for k, root in enumerate(roots, start):
                even, odd = values[k], values[k + span] * root
                values[k], values[k + span] = even + odd, even - odd
        span *= 2
    return values


upper = decompose([[pow(i + 2, j + 3, 1009) + 0.5 for j in range(170)] for i in range(170)])
print(round(upper[-1][-1], 3), round(abs(transform([n % 17 + 0j for n in range(32768)])[1928]), 3))
