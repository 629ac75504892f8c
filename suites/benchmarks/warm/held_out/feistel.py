"""A toy Feistel cipher with substitution tables, chaining blocks of two 32-bit words."""

from array import array

BLOCKS = 8000
ROUNDS = 16
MASK = 0xFFFFFFFF


class Cipher:
    def __init__(self, key):
        words = []
        for _ in range(1024 + ROUNDS):
            key = (key * 1664525 + 1013904223) & MASK
            words.append(key ^ (key >> 15))
        self.tables = [array("L", words[i : i + 256]) for i in range(0, 1024, 256)]
        self.keys = words[1024:]

    def scramble(self, word):
        a, b, c, d = self.tables
        mixed = (a[word >> 24] + b[(word >> 16) & 255]) & MASK
        mixed = ((mixed << 7) | (mixed >> 25)) & MASK
        return ((mixed ^ c[(word >> 8) & 255]) + d[word & 255]) & MASK

    def apply(self, left, right, keys):
        for key in keys:
            left, right = right, left ^ self.scramble(right ^ key)
        return right, left

    def encrypt(self, words):
        left = right = 0
        for i in range(0, len(words), 2):
            left, right = self.apply(words[i] ^ left, words[i + 1] ^ right, self.keys)
            words[i], words[i + 1] = left, right

    def decrypt(self, words):
        keys = self.keys[::-1]
        before_left = before_right = 0
        for i in range(0, len(words), 2):
            left, right = self.apply(words[i], words[i + 1], keys)
            before_left, words[i] = words[i], left ^ before_left
            before_right, words[i + 1] = words[i + 1], right ^ before_right


def run():
    cipher = Cipher(0xC0FFEE)
    plain = [i * 2654435761 & MASK for i in range(2 * BLOCKS)]
    words = plain[:]
    cipher.encrypt(words)
    checksum = sum(words) & MASK
    cipher.decrypt(words)
    assert words == plain
    return checksum


if __name__ == "__main__":
    print(run())
