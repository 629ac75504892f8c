"""Searching and rewriting log lines with re."""

import re

lines = [
    f'10.{i % 7}.{i % 200}.{i % 13} - user{i % 50} [2024-03-{i % 28 + 1:02}] "{("GET", "POST")[i % 2]} '
    f'/items/{i}?page={i % 9} HTTP/1.1" {200 + i % 3 * 102} {i * 37 % 5000} contact{i}@example.org'
    for i in range(4000)
]
text = "\n".join(lines)
entry = re.compile(r'(?P<host>[\d.]+) - (\w+) \[(.*?)\] "(GET|POST|PUT) (\S+)[^"]*" (\d{3}) (\d+)')
total = 0
for _ in range(8):
    total += sum(int(entry.match(line).group(7)) for line in lines)
    total += len(re.findall(r"[\w.]+@\w+\.(?:org|com)", text))
    total += len(re.sub(r"(\d{4})-(\d\d)-(\d\d)", r"\3/\2/\1", text))
    total += len(re.split(r"\s+", text)) + sum(m.end() for m in re.finditer(r"(?i)\bpage=[5-9]", text))
print(total)
