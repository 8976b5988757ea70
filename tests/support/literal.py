"""The techniques word for word, with flood fills and no short cuts: a judge that shares no code with the product.

A state is a dict from cell to "light" or "shaded"; an open cell is absent. The same questions come up again and
again, so some answers are remembered. None is ever worked out from another.
"""

from functools import cache, lru_cache
from itertools import combinations, product

LIGHT, SHADED = "light", "shaded"


@cache
def cells_of(grid):
    return tuple(product(range(len(grid)), range(len(grid[0]))))


@cache
def twins(grid, cell):
    r, c = cell
    line = [(r, x) for x in range(len(grid[0]))] + [(y, c) for y in range(len(grid))]
    return tuple(other for other in line if other != cell and grid[other[0]][other[1]] == grid[r][c])


@cache
def neighbours(grid, cell):
    r, c = cell
    near = [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
    return tuple((y, x) for y, x in near if 0 <= y < len(grid) and 0 <= x < len(grid[0]))


@cache
def neighbours_by_cell(grid):
    return {cell: neighbours(grid, cell) for cell in cells_of(grid)}


def coloured(state, colour):
    return [cell for cell in state if state[cell] == colour]


def area_around(grid, state, start):
    return flood(grid, frozenset(coloured(state, SHADED)), start)


def flood(grid, shaded, start):
    beside, area, edge = neighbours_by_cell(grid), {start}, [start]
    while edge:
        for near in beside[edge.pop()]:
            if near not in area and near not in shaded:
                area.add(near)
                edge.append(near)
    return area


def is_split(grid, state):
    return splits(grid, frozenset(coloured(state, SHADED)))


@lru_cache(maxsize=20_000)
def splits(grid, shaded):
    unshaded = [cell for cell in cells_of(grid) if cell not in shaded]
    return bool(unshaded) and len(flood(grid, shaded, unshaded[0])) < len(unshaded)


def contradicts(grid, state):
    return (
        any(state.get(twin) == LIGHT for cell in coloured(state, LIGHT) for twin in twins(grid, cell))
        or any(state.get(near) == SHADED for cell in coloured(state, SHADED) for near in neighbours(grid, cell))
        or is_split(grid, state)
    )


def patterns(grid):
    rows = [[(r, c) for c in range(len(grid[0]))] for r in range(len(grid))]
    found = {1: [], 2: [], 3: []}
    for line in rows + [list(column) for column in zip(*rows, strict=True)]:
        numbers = [grid[r][c] for r, c in line]
        for i, j in combinations(range(len(line)), 2):
            if numbers[i] == numbers[j] and j == i + 2:
                ends = {line[i]: SHADED, line[j]: SHADED} if numbers[i + 1] == numbers[i] else {}
                found[1 if ends else 2].append({line[i + 1]: LIGHT, **ends})
            elif numbers[i] == numbers[j] and j == i + 1:
                found[3].append(
                    {line[k]: SHADED for k in range(len(line)) if numbers[k] == numbers[i] and k not in (i, j)}
                )
    return found


def step(grid, state, technique):
    """What technique 4, 5 or 6 marks, everywhere at once."""
    if technique == 4:
        marks = {twin: SHADED for cell in coloured(state, LIGHT) for twin in twins(grid, cell)}
    elif technique == 5:
        marks = {near: LIGHT for cell in coloured(state, SHADED) for near in neighbours(grid, cell)}
    else:
        shaded = frozenset(coloured(state, SHADED))
        marks = {cell: LIGHT for cell in cells_of(grid) if cell not in state and splits(grid, shaded | {cell})}
    return {cell: colour for cell, colour in marks.items() if cell not in state}


def live_cells(grid, state):
    return [cell for cell in cells_of(grid) if cell not in state and set(twins(grid, cell)) - state.keys()]


def trial_length(grid, stalled, cell, colour, longest):
    """The fewest marks that break a rule, by trying every next mark in turn. None if that takes more than `longest`."""
    live, lists = set(live_cells(grid, stalled)), {frozenset([(cell, colour)])}
    for length in range(1, longest + 1):
        states = [(marks, stalled | dict(marks)) for marks in lists]
        if any(contradicts(grid, state) for _, state in states):
            return length
        if length < longest:
            lists = {marks | {mark} for marks, state in states for mark in next_marks(grid, state) if mark[0] in live}
    return None


def next_marks(grid, state):
    return {mark for technique in (4, 5, 6) for mark in step(grid, state, technique).items()}


def is_stalled(grid, state):
    return not any(step(grid, state, technique) for technique in (4, 5, 6))


def after_patterns(grid):
    state = {}
    for found in patterns(grid).values():
        for marks in found:
            state = marks | state
    return state


def run_passes(grid, state):
    """Plays them into the state until nothing moves, and counts them."""
    passes = 0
    while not is_stalled(grid, state):
        passes += 1
        for technique in (4, 5, 6):
            state |= step(grid, state, technique)
    return passes


def state_of(position):
    return dict.fromkeys(position.light, LIGHT) | dict.fromkeys(position.shaded, SHADED)
