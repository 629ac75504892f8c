"""Text processing: splitting, counting, formatting and edit distance."""

SYLLABLES = "an ber cor da el fin gu ho ir ja kel lo mu nor os pra qui ra sto ti".split()


def make_text(lines):
    state = 7
    for _ in range(lines):
        words = []
        for _ in range(12):
            state = (state * 1103515245 + 12345) % 2**31
            word = "".join(SYLLABLES[(state >> shift) % 20] for shift in range(8, 13 + state % 3 * 4, 5))
            words.append(word.title() + "," if state % 11 == 0 else word)
        yield " ".join(words) + "."


def distance(first, second):
    row = list(range(len(second) + 1))
    for i, a in enumerate(first, 1):
        previous, row = row, [i]
        for j, b in enumerate(second, 1):
            row.append(min(previous[j] + 1, row[-1] + 1, previous[j - 1] + (a != b)))
    return row[-1]


def main():
    index = {}
    for number, line in enumerate(make_text(9000)):
        for word in line.lower().split():
            index.setdefault(word.strip(".,"), []).append(number)
    ranked = sorted(index, key=lambda word: (-len(index[word]), word))
    report = ""
    for word in ranked:
        report += f"{word:<12}{len(index[word]):5d} first on line {index[word][0]}\n"
    print(len(report), sum(distance(a, b) for a in ranked[:6] for b in ranked[-2000:]))


main()
