"""Huffman coding and a checksum, bit by bit."""


class BitReader:
    def __init__(self, data):
        self.data = data
        self.position = self.buffer = self.available = 0

    def bit(self):
        if not self.available:
            self.buffer = self.data[self.position]
            self.position += 1
            self.available = 8
        self.available -= 1
        return self.buffer >> self.available & 1


def build_tree(data):
    nodes = [(data.count(symbol), symbol) for symbol in sorted(set(data))]
    while len(nodes) > 1:
        nodes.sort(key=lambda node: -node[0])
        (a, left), (b, right) = nodes.pop(), nodes.pop()
        nodes.append((a + b, (left, right)))
    return nodes[0][1]


def codes_of(tree, code=0, length=0):
    if isinstance(tree, int):
        return {tree: (code, length)}
    return {**codes_of(tree[0], code << 1, length + 1), **codes_of(tree[1], code << 1 | 1, length + 1)}


def encode(data, codes):
    output = bytearray()
    pending = count = 0
    for symbol in data:
        code, length = codes[symbol]
        pending = pending << length | code
        count += length
        while count >= 8:
            count -= 8
            output.append(pending >> count & 0xFF)
        pending &= (1 << count) - 1
    output.append(pending << (8 - count))
    return bytes(output)


def decode(packed, tree, size):
    reader = BitReader(packed)
    output = bytearray(size)
    for i in range(size):
        node = tree
        while isinstance(node, tuple):
            node = node[reader.bit()]
        output[i] = node
    return output


def checksum(data):
    crc = 0xFFFFFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0xEDB88320 if crc & 1 else 0)
    return crc


data = bytes((i * i * 31 + i // 7) % 251 % (3 + i % 61) for i in range(130000))
tree = build_tree(data)
print(checksum(decode(encode(data, codes_of(tree)), tree, len(data))))
