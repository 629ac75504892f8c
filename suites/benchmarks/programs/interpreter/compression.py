"""LZW compression and a move-to-front transform, on bytes."""


def compress(data):
    table = {bytes([i]): i for i in range(256)}
    run, codes = b"", []
    for i in range(len(data)):
        longer = run + data[i : i + 1]
        if longer in table:
            run = longer
        else:
            codes.append(table[run])
            table[longer] = len(table)
            run = longer[-1:]
    return codes + [table[run]]


def expand(codes):
    table = [bytes([i]) for i in range(256)]
    previous = table[codes[0]]
    parts = [previous]
    for code in codes[1:]:
        part = table[code] if code < len(table) else previous + previous[:1]
        table.append(previous + part[:1])
        parts.append(part)
        previous = part
    return b"".join(parts)


def move_to_front(data):
    order = list(range(256))
    for byte in data:
        position = order.index(byte)
        order.insert(0, order.pop(position))
        yield position


text = b" ".join(b"%d squared is %x" % (n, n * n) for n in range(24000))
codes = compress(text)
print(len(codes), expand(codes) == text, sum(move_to_front(text)))
