"""Techniques 1 to 6, a function each, as docs/grading.md states them. Technique 7 is in `trials`.

Each returns the moves it sees on the board as it stands, in reading order, and marks nothing. Only the functions
named `play_…` mark the board.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, get_args

from hitoribook.generator.model import Cell, Grid, Move, TechniqueName
from hitoribook.generator.solver.board import Board, kept_by_grid, lines_of


def triples(board: Board) -> list[Move]:
    """Of three equal numbers in a row, two are shaded. They may not touch, so they are the ends."""
    return _useful(
        Move("triple", board.still_open([middle]), board.still_open([first, last]), (first, middle, last))
        for first, middle, last in _repeats_in(board.grid).triples
    )


def sandwiches(board: Board) -> list[Move]:
    """One of two equal numbers is shaded, so a cell between them touches a shaded cell, and is light."""
    return _useful(
        Move("sandwich", (middle,), (), (first, middle, last))
        for first, middle, last in _repeats_in(board.grid).sandwiches
        if middle in board.open
    )


def pairs(board: Board) -> list[Move]:
    """Two equal neighbours are not both shaded. One is light, so any other copy in their line is shaded."""
    return _useful(Move("pair", (), board.still_open(others), pair) for pair, others in _repeats_in(board.grid).pairs)


def light_shades_twins(board: Board, among: Iterable[Cell] | None = None) -> list[Move]:
    """A number is light only once in a line, so the twins of a light cell are shaded.

    `among` limits the light cells looked at, for a caller who knows that the others have no open twins.
    """
    causes: dict[Cell, Cell] = {}
    for cell in sorted(board.all_twins.keys() & (board.light if among is None else among)):
        for twin in board.all_twins[cell]:
            if twin in board.open:
                causes.setdefault(twin, cell)
    return [Move("twins", (), (twin,), (cause,)) for twin, cause in sorted(causes.items())]


def shaded_lights_neighbours(board: Board, among: Iterable[Cell] | None = None) -> list[Move]:
    """Shaded cells never share an edge, so the neighbours of one are light."""
    return [
        Move("neighbours", board.still_open(board.neighbours[cell]), (), (cell,))
        for cell in sorted(board.shaded if among is None else among)
        if not board.open.isdisjoint(board.neighbours[cell])
    ]


def keep_light_area_whole(board: Board) -> list[Move]:
    """The light cells form one area, so a cell whose shading would split it is light.

    For a board on which every shaded cell has lit its neighbours.
    """
    return [Move("connection", (cell,)) for cell in board.splitting()]


Technique = Callable[[Board], list[Move]]

# In the order in which they are tried. A pattern reads only the printed numbers, and a direct technique needs no trial.
PATTERNS: dict[TechniqueName, Technique] = {"triple": triples, "sandwich": sandwiches, "pair": pairs}
DIRECT: dict[TechniqueName, Technique] = {
    **PATTERNS,
    "twins": light_shades_twins,
    "neighbours": shaded_lights_neighbours,
    "connection": keep_light_area_whole,
}
# The number of each, as printed and as in JSON.
TECHNIQUES: dict[TechniqueName, int] = {name: number for number, name in enumerate(get_args(TechniqueName), 1)}


def assumption(cell: Cell, shaded: bool) -> Move:
    return Move("trial", shaded=(cell,)) if shaded else Move("trial", light=(cell,))


def play_patterns(board: Board) -> Iterator[Move]:
    """Play techniques 1 to 3. A pattern whose cells an earlier one has marked is no move."""
    for technique in PATTERNS.values():
        for pattern in technique(board):
            light, shaded = board.still_open(pattern.light), board.still_open(pattern.shaded)
            if light or shaded:
                board.mark(light, shaded)
                yield Move(pattern.technique, light, shaded, pattern.because)


def play_pass(board: Board, recent: Sequence[Move] | None = None) -> tuple[Move, ...]:
    """Play techniques 4, 5 and 6 in turn, each everywhere at once.

    To save time, give the `recent` moves: all since 4 and 5 were last played.
    """
    light = board.light if recent is None else [cell for move in recent for cell in move.light]
    twins = light_shades_twins(board, light)
    board.mark(shaded=[move.shaded[0] for move in twins])
    shaded = board.shaded if recent is None else {cell for move in (*recent, *twins) for cell in move.shaded}
    neighbours = shaded_lights_neighbours(board, shaded)
    board.mark(light=[cell for move in neighbours for cell in move.light])
    connections = keep_light_area_whole(board)
    board.mark(light=[move.light[0] for move in connections])
    return (*twins, *neighbours, *connections)


def play_direct_moves(board: Board) -> Iterator[Move]:
    """Play techniques 4 to 6 a move at a time, always the lowest-numbered, until they stall."""
    # A marked cell that has nothing left to give never gains anything, so it is not looked at again.
    light, shaded = set(board.light), set(board.shaded)
    while board.open:
        found = light_shades_twins(board, light)
        light = {cell for cell in light if board.still_open(board.twins(cell))}
        if not found:
            found = shaded_lights_neighbours(board, shaded)
            shaded = {move.because[0] for move in found}
        if not (found := found or keep_light_area_whole(board)):
            return
        board.play(found[0])
        yield found[0]
        light.update(found[0].light)
        shaded.update(found[0].shaded)


class _Repeats(NamedTuple):
    triples: list[tuple[Cell, ...]]
    sandwiches: list[tuple[Cell, ...]]
    pairs: list[tuple[tuple[Cell, ...], list[Cell]]]  # with the other copies in their line


@kept_by_grid
def _repeats_in(grid: Grid) -> _Repeats:
    found = _Repeats([], [], [])
    for line, numbers in lines_of(grid):
        for i, (first, second, third) in enumerate(zip(numbers, numbers[1:], (*numbers[2:], None), strict=False)):
            if first == third:
                (found.triples if first == second else found.sandwiches).append(tuple(line[i : i + 3]))
            if first == second and numbers.count(first) > 2:
                others = [line[j] for j, number in enumerate(numbers) if number == first and j not in (i, i + 1)]
                found.pairs.append((tuple(line[i : i + 2]), others))
    return found


def _useful(patterns: Iterable[Move]) -> list[Move]:
    """The moves that mark something, by first cell. The sort is stable, so rows stay ahead of columns."""
    return sorted((move for move in patterns if move.light or move.shaded), key=lambda move: move.because[0])
