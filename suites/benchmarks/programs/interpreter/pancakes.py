"""Prefix reversals over all permutations: list indexing and slicing."""


def next_permutation(items):
    i = len(items) - 2
    while i >= 0 and items[i] > items[i + 1]:
        i -= 1
    if i < 0:
        return False
    j = len(items) - 1
    while items[j] < items[i]:
        j -= 1
    items[i], items[j] = items[j], items[i]
    items[i + 1 :] = items[:i:-1]
    return True


def main(n):
    items = list(range(n))
    most = 0
    while next_permutation(items):
        stack = items[:]
        flips = 0
        while top := stack[0]:
            stack[: top + 1] = stack[top::-1]
            flips += 1
        if flips > most:
            most = flips
    print(most)


main(9)
