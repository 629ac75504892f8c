"""Spelling correction by edits, and justified paragraphs."""

LETTERS = "abcdefghijklmnopqrstuvwxyz"
SYLLABLES = ["ka", "lo", "mi", "ren", "tu", "sha", "vo", "el", "di", "pra"]
WORDS = {"".join(SYLLABLES[int(digit)] for digit in str(n)): n % 89 for n in range(100, 4000)}


def edits(word):
    splits = [(word[:i], word[i:]) for i in range(len(word) + 1)]
    deleted = [left + right[1:] for left, right in splits if right]
    swapped = [left + right[1] + right[0] + right[2:] for left, right in splits if len(right) > 1]
    changed = [left + letter + right[1:] for left, right in splits if right for letter in LETTERS]
    inserted = [left + letter + right for left, right in splits for letter in LETTERS]
    return {*deleted, *swapped, *changed, *inserted}


def correct(word):
    if word in WORDS:
        return word
    known = [candidate for candidate in edits(word) if candidate in WORDS]
    return max(known, key=lambda each: (WORDS[each], each), default=word)


def justify(words, width):
    line = []
    for word in words:
        if sum(map(len, line)) + len(line) + len(word) > width:
            for i in range(width - sum(map(len, line))):
                line[i % (len(line) - 1)] += " "
            yield "".join(line)
            line = []
        line.append(word)
    yield " ".join(line).ljust(width)


typed = [word[:2] + word[3:] if n % 2 else word for n, word in enumerate(WORDS)]
text = [correct(word) for word in typed[:2600]] * 10
page = [line.capitalize() for line in justify(text, 60)]
print(len(page), page[77])
