"""Sudoku by elimination and search, on dicts of strings."""

DIGITS = "123456789"
CELLS = [(r, c) for r in range(9) for c in range(9)]
PEERS = {
    a: [b for b in CELLS if a != b and (a[0] == b[0] or a[1] == b[1] or (a[0] // 3, a[1] // 3) == (b[0] // 3, b[1] // 3))]
    for a in CELLS
}


def assign(grid, cell, digit):
    grid[cell] = digit
    for peer in PEERS[cell]:
        options = grid[peer]
        if digit in options:
            options = grid[peer] = options.replace(digit, "")
            if not options or (len(options) == 1 and not assign(grid, peer, options)):
                return False
    return True


def solutions(grid):
    open_cells = [cell for cell in CELLS if len(grid[cell]) > 1]
    if not open_cells:
        yield "".join(grid.values())
        return
    cell = min(open_cells, key=lambda each: len(grid[each]))
    for digit in grid[cell]:
        attempt = dict(grid)
        if assign(attempt, cell, digit):
            yield from solutions(attempt)


for number, solution in enumerate(solutions(dict.fromkeys(CELLS, DIGITS))):
    if number == 9000:
        print(solution)
        break
