"""CRC-32, Adler-32, FNV-1a and variable-length integers, written out in Python."""


def crc_table():
    table = []
    for value in range(256):
        for _ in range(8):
            value = value >> 1 ^ 0xEDB88320 if value & 1 else value >> 1
        table.append(value)
    return table


TABLE = crc_table()


def crc32(data):
    crc = 0xFFFFFFFF
    for byte in data:
        crc = TABLE[(crc ^ byte) & 0xFF] ^ crc >> 8
    return crc ^ 0xFFFFFFFF


def adler32(data):
    low, high = 1, 0
    for byte in data:
        low = (low + byte) % 65521
        high = (high + low) % 65521
    return high << 16 | low


def fnv1a(data):
    state = 0xCBF29CE484222325
    for byte in data:
        state = (state ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return state


def encode(numbers):
    output = bytearray()
    for number in numbers:
        while number > 0x7F:
            output.append(number & 0x7F | 0x80)
            number >>= 7
        output.append(number)
    return bytes(output)


def decode(data):
    number = shift = 0
    for byte in data:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            yield number
            number = shift = 0


packed = encode(n * n % 9999991 for n in range(120000))
print(crc32(packed), adler32(packed), fnv1a(packed), sum(decode(packed)))
