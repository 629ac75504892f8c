"""N queens with sets and a recursive generator."""


def place(n, row, columns, rising, falling):
    if row == n:
        yield ()
        return
    for column in range(n):
        if column in columns or row + column in rising or row - column in falling:
            continue
        for rest in place(n, row + 1, columns | {column}, rising | {row + column}, falling | {row - column}):
            yield (column, *rest)


print(sum(1 for _ in place(10, 0, set(), set(), set())), next(place(18, 0, set(), set(), set())))
