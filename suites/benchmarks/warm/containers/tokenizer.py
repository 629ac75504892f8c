"""A tokenizer that reads source text one character at a time, and a count of its tokens."""

COPIES = 1800
KEYWORDS = {"let", "if", "else", "while", "return"}
PAIRS = {"<=", ">=", "==", "!=", "->"}
TEMPLATE = """
let rate_@ = 12.5 * (width + @);  # scaled to the page
while rate_@ >= 100 { rate_@ = shrink(rate_@, "step \\"@\\""); }
if items[@] != limit { return first -> second; } else { count = count + 1; }
"""


def tokenize(text):
    position, end = 0, len(text)
    while position < end:
        char = text[position]
        start = position
        position += 1
        if char in " \t\n":
            continue
        if char == "#":
            while position < end and text[position] != "\n":
                position += 1
        elif char.isalpha():
            while position < end and (text[position].isalnum() or text[position] == "_"):
                position += 1
            word = text[start:position]
            yield ("keyword" if word in KEYWORDS else "name"), word
        elif "0" <= char <= "9":
            while position < end and text[position] in "0123456789.":
                position += 1
            yield "number", text[start:position]
        elif char == '"':
            chars = []
            while text[position] != '"':
                if text[position] == "\\":
                    position += 1
                chars.append(text[position])
                position += 1
            position += 1
            yield "string", "".join(chars)
        else:
            if text[start : position + 1] in PAIRS:
                position += 1
            yield "operator", text[start:position]


def run():
    text = "".join(TEMPLATE.replace("@", str(i)) for i in range(COPIES))
    counts = {}
    for kind, value in tokenize(text):
        seen = counts.setdefault(kind, {})
        seen[value] = seen.get(value, 0) + 1
    return sum(
        len(kind) * len(value) * count
        for kind, seen in counts.items()
        for value, count in seen.items()
    )


if __name__ == "__main__":
    print(run())
