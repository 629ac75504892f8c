"""Float arithmetic in a tight loop."""


def escape_time(left, top, limit):
    x = y = 0.0
    for step in range(limit):
        x, y = x * x - y * y + left, 2.0 * x * y + top
        if x * x + y * y > 4.0:
            return step
    return limit


def picture(size):
    return [
        [escape_time(3 * column / size - 2, 2 * row / size - 1, 120) for column in range(size)]
        for row in range(size)
    ]


print(sum(map(sum, picture(260))))
