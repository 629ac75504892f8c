"""Encoding and decoding JSON."""

import json

users = [
    {"id": i, "name": f"user {i}", "score": i / 7, "active": i % 3 == 0, "manager": None,
     "tags": ["a", "naïve", "line\nbreak"][: i % 4], "address": {"zip": str(10000 + i), "floor": i % 9}}
    for i in range(400)
]
size = 0
for _ in range(150):
    text = json.dumps(users)
    size += len(text) + len(json.loads(text))
print(size)
