"""Ranking poker hands with combinations, counting and sorting."""

from itertools import combinations

DECK = [(rank, suit) for rank in range(2, 15) for suit in "CDHS"]
SHAPES = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


def strength(hand):
    counts = {}
    for rank, _ in hand:
        counts[rank] = counts.get(rank, 0) + 1
    groups = sorted(((count, rank) for rank, count in counts.items()), reverse=True)
    shape, ranks = zip(*groups)
    if shape in SHAPES:
        return SHAPES[shape], ranks
    is_flush = len({suit for _, suit in hand}) == 1
    is_straight = ranks[0] - ranks[-1] == 4
    return (8 if is_flush and is_straight else 5 if is_flush else 4 if is_straight else 0), ranks


def deals(count):
    deck, seed = DECK[:], 1
    for _ in range(count):
        for i in range(7):
            seed = seed * 16807 % 2147483647
            j = i + seed % (len(deck) - i)
            deck[i], deck[j] = deck[j], deck[i]
        yield deck[:7]


tally = [0] * 9
for cards in deals(3500):
    tally[max(map(strength, combinations(cards, 5)))[0]] += 1
print(tally)
