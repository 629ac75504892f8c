"""A satisfiability solver with unit propagation, on random clauses."""


def clauses_of(seed, variables, count):
    def draw():
        nonlocal seed
        seed = (seed * 48271) % 2147483647
        return (seed % variables + 1) * (1 if seed & 1024 else -1)

    return [frozenset(draw() for _ in range(3)) for _ in range(count)]


def assume(clauses, literal):
    remaining = []
    for clause in clauses:
        if literal in clause:
            continue
        if -literal in clause:
            clause = clause - {-literal}
            if not clause:
                return None
        remaining.append(clause)
    return remaining


def solve(clauses, chosen=()):
    if clauses is None:
        return None
    if not clauses:
        return chosen
    shortest = min(clauses, key=len)
    literal = max(shortest)
    found = solve(assume(clauses, literal), (*chosen, literal))
    if found is None and len(shortest) > 1:
        return solve(assume(clauses, -literal), (*chosen, -literal))
    return found


print([solve(clauses_of(seed, 50, 215)) is not None for seed in range(1, 13)])
