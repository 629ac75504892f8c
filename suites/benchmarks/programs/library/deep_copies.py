"""copy.deepcopy on dataclasses and nested containers."""

import copy
from dataclasses import dataclass, field


@dataclass
class Item:
    name: str
    sizes: list = field(default_factory=list)
    options: dict = field(default_factory=dict)


catalogue = {"items": [Item(f"item {i}", [i, i + 1, (i, 2.5)], {"stock": {"a": i}}) for i in range(50)]}
print(sum(copy.deepcopy(catalogue) == catalogue for _ in range(350)))
