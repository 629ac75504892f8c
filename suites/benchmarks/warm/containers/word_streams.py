"""A pipeline of generators that cleans a text and counts its words and pairs of words."""

LINES = 7500
SYLLABLES = ["ka", "lo", "mi", "ren", "tu", "sha", "vo", "el"]
COMMON = {"ka", "lo", "el"}


def numbers(seed):
    while True:
        seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF
        yield seed >> 16


def lines(count):
    source = numbers(7)
    vocabulary = SYLLABLES + [a + b for a in SYLLABLES for b in SYLLABLES]
    for _ in range(count):
        chosen = [vocabulary[next(source) % len(vocabulary)] for _ in range(4 + next(source) % 9)]
        yield " ".join(chosen).capitalize() + ".?!"[next(source) % 3]


def words(sentences):
    for sentence in sentences:
        for word in sentence.split():
            yield word.rstrip(".?!").lower()


def tallied(items, counts):
    for item in items:
        counts[item] = counts.get(item, 0) + 1
        yield item


def neighbours(items):
    previous = None
    for item in items:
        if previous is not None:
            yield previous, item
        previous = item


def run():
    word_counts, pair_counts = {}, {}
    rare = (word for word in words(lines(LINES)) if word not in COMMON)
    pairs = tallied(neighbours(tallied(rare, word_counts)), pair_counts)
    echoes = sum(1 for first, second in pairs if first[-2:] == second[:2])
    ranked = sorted(word_counts.items(), key=lambda item: (-item[1], item[0]))
    repeated = {first for (first, _), count in pair_counts.items() if count > 8}
    return echoes + len(repeated) + sum(rank * count for rank, (_, count) in enumerate(ranked))


if __name__ == "__main__":
    print(run())
