"""A stream of bits that holds gamma-coded ranks of a move-to-front list, written and read."""

WORDS = 12000
VOCABULARY = b"the river runs past a mill and under two old bridges of grey stone".split()


class BitReader:
    def __init__(self, data):
        self.data = data
        self.position = 0
        self.buffer = 0
        self.available = 0

    def read(self, count):
        while self.available < count:
            self.buffer = (self.buffer << 8) | self.data[self.position]
            self.position += 1
            self.available += 8
        self.available -= count
        value = self.buffer >> self.available
        self.buffer &= (1 << self.available) - 1
        return value

    def read_gamma(self):
        zeros = 0
        while not self.read(1):
            zeros += 1
        return (1 << zeros) | self.read(zeros)


def encode(message):
    recent = list(range(128))
    output = bytearray()
    buffer = filled = 0
    for byte in message:
        rank = recent.index(byte)
        recent.insert(0, recent.pop(rank))
        width = 2 * (rank + 1).bit_length() - 1
        buffer = (buffer << width) | (rank + 1)
        filled += width
        while filled >= 8:
            filled -= 8
            output.append(buffer >> filled)
            buffer &= (1 << filled) - 1
    output.append(buffer << (8 - filled))
    return bytes(output)


def decode(data, length):
    recent = list(range(128))
    reader = BitReader(data)
    output = []
    while len(output) < length:
        byte = recent.pop(reader.read_gamma() - 1)
        recent.insert(0, byte)
        output.append(byte)
    return bytes(output)


def run():
    message = b" ".join(VOCABULARY[i * i % 101 % len(VOCABULARY)] for i in range(WORDS))
    data = encode(message)
    assert decode(data, len(message)) == message
    return sum(data) + len(data)


if __name__ == "__main__":
    print(run())
