"""Shortest chains of words that differ by one letter, by breadth-first search."""

from collections import deque

LADDERS = 55
CONSONANTS = "bdlmnrst"
VOWELS = "aeio"


def dictionary():
    candidates = (
        a + b + c + d for a in CONSONANTS for b in VOWELS for c in CONSONANTS for d in VOWELS
    )
    return [word for i, word in enumerate(candidates) if i * i % 23 < 8]


def variants(word):
    for i, old in enumerate(word):
        for letter in VOWELS if old in VOWELS else CONSONANTS:
            if letter != old:
                yield word[:i] + letter + word[i + 1 :]


def ladder(start, goal, known):
    came_from = {start: None}
    queue = deque([start])
    while queue:
        word = queue.popleft()
        if word == goal:
            path = []
            while word is not None:
                path.append(word)
                word = came_from[word]
            return path[::-1]
        for variant in variants(word):
            if variant in known and variant not in came_from:
                came_from[variant] = word
                queue.append(variant)
    return []


def run():
    words = dictionary()
    known = set(words)
    total = 0
    for i in range(LADDERS):
        path = ladder(words[i * 31 % len(words)], words[-1 - i * 17 % len(words)], known)
        total += sum(ord(letter) for letter in "".join(path))
    return total


if __name__ == "__main__":
    print(run())
