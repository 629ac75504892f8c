"""Comprehensions, unpacking and keyword calls over rows of data."""


def price(quantity, unit, *, discount=0.0, tax=0.2):
    return quantity * unit * (1 - discount) * (1 + tax)


def summarise(rows):
    orders = [{"id": i, "region": r, "total": price(q, u, discount=0.1 if q > 5 else 0.0)} for i, r, q, u in rows]
    regions = {order["region"] for order in orders}
    totals = {region: sum(o["total"] for o in orders if o["region"] == region) for region in regions}
    (best, _), *others = sorted(totals.items(), key=lambda item: item[1], reverse=True)
    steps = [b["total"] - a["total"] for a, b in zip(orders, orders[1:])]
    return best, len(others), any(step > 1000 for step in steps), round(max(steps), 2)


rows = [(i, "NESW"[i * i % 7 % 4], i % 9 + 1, i % 13 * 1.25) for i in range(2000)]
print({summarise(rows[start:]) for start in range(0, 1000, 4)} == {summarise(rows)})
