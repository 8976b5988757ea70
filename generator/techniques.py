"""The seven techniques, a function each, as docs/grading.md states them. Nothing here is shared with the kernels.

Each returns the moves it sees on the board as it stands, in reading order, and marks nothing.
"""

from collections.abc import Iterable, Iterator, Sequence

from hitoribook.generator.board import Board
from hitoribook.generator.model import (
    CONNECTION,
    NEIGHBOURS,
    PAIR,
    SANDWICH,
    TRIAL,
    TRIAL_CELLS,
    TRIAL_PASSES,
    TRIPLE,
    TWINS,
    Cell,
    Contradiction,
    Move,
    Trial,
)
from hitoribook.generator.rules import pieces


def triples(board: Board) -> list[Move]:
    return _useful(
        Move(TRIPLE, board.still_open([middle]), board.still_open([first, last]), (first, middle, last))
        for first, middle, last in _equal_ends(board)
        if board.number(middle) == board.number(first)
    )


def sandwiches(board: Board) -> list[Move]:
    return _useful(
        Move(SANDWICH, board.still_open([middle]), (), (first, middle, last))
        for first, middle, last in _equal_ends(board)
        if board.number(middle) != board.number(first)
    )


def pairs(board: Board) -> list[Move]:
    moves = []
    for line, numbers in zip(board.lines, board.numbers, strict=True):
        for i in range(len(line) - 1):
            if numbers[i] == numbers[i + 1]:
                others = [line[j] for j, number in enumerate(numbers) if number == numbers[i] and j not in (i, i + 1)]
                moves.append(Move(PAIR, (), board.still_open(others), (line[i], line[i + 1])))
    return _useful(moves)


def light_shades_twins(board: Board, among: Iterable[Cell] | None = None) -> list[Move]:
    """`among` limits the light cells looked at, for callers who know that the others are spent."""
    causes: dict[Cell, Cell] = {}
    for cell in sorted(board.light if among is None else among):
        for twin in board.twins(cell):
            if twin in board.open:
                causes.setdefault(twin, cell)
    return [Move(TWINS, (), (twin,), (cause,)) for twin, cause in sorted(causes.items())]


def shaded_lights_neighbours(board: Board, among: Iterable[Cell] | None = None) -> list[Move]:
    return [
        Move(NEIGHBOURS, neighbours, (), (cell,))
        for cell in sorted(board.shaded if among is None else among)
        if (neighbours := board.still_open(board.neighbours[cell]))
    ]


def keep_light_area_whole(board: Board) -> list[Move]:
    """For a board on which every shaded cell has lit its neighbours."""
    return [Move(CONNECTION, (cell,)) for cell in sorted(filter(board.would_split, board.between_walls()))]


def short_trial(board: Board) -> list[Move]:
    """The one trial to take on a stalled board: fewest cells marked, then reading order, then light before shaded."""
    best: Trial | None = None
    for cell in sorted(board.open):
        for supposed_shaded in (False, True):
            best = suppose(board, cell, supposed_shaded, best.marked - 1 if best else TRIAL_CELLS) or best
    if best is None:
        return []
    proven = (best.cell,)
    return [Move(TRIAL, light=proven, trial=best) if best.supposed_shaded else Move(TRIAL, shaded=proven, trial=best)]


def assumption(cell: Cell, shaded: bool) -> Move:
    return Move(TRIAL, shaded=(cell,)) if shaded else Move(TRIAL, light=(cell,))


def suppose(stalled: Board, cell: Cell, shaded: bool, most_cells: int = TRIAL_CELLS) -> Trial | None:
    """Follow one assumption. None if it meets no contradiction within a trial's limits."""
    first_marks = stalled.still_open(stalled.neighbours[cell] if shaded else stalled.twins(cell))
    if len(first_marks) >= most_cells or not (shaded or first_marks):
        return None
    board = stalled.copy()
    supposed = assumption(cell, shaded)
    board.play(supposed)
    chain: list[Move] = []
    for _ in range(TRIAL_PASSES):
        length = len(chain)
        for step in run_pass(board, [supposed, *chain]):
            chain += step
            marked = len(stalled.open) - len(board.open)
            if marked > most_cells:
                return None
            if step and (contradiction := find_contradiction(board, step)):
                return Trial(cell, shaded, tuple(chain), contradiction, marked)
            if marked == most_cells:
                return None
        if len(chain) == length:
            break
    return None


def run_pass(board: Board, recent: Sequence[Move]) -> Iterator[list[Move]]:
    """Play steps 4, 5 and 6 and yield each one's moves. Marks older than the `recent` moves must be spent."""

    def step(moves: list[Move]) -> list[Move]:
        for move in moves:
            board.play(move)
        return moves

    twins = step(light_shades_twins(board, {cell for move in recent for cell in move.light}))
    yield twins
    yield step(shaded_lights_neighbours(board, {cell for move in (*recent, *twins) for cell in move.shaded}))
    yield step(keep_light_area_whole(board))


def find_contradiction(board: Board, latest: Sequence[Move]) -> Contradiction | None:
    """The rule that the `latest` moves have broken on a board that was sound before them."""
    for move in latest:
        for cell in move.light:
            for twin in board.twins(cell):
                if twin in board.light:
                    return Contradiction("twins", (min(cell, twin), max(cell, twin)))
        for cell in move.shaded:
            for neighbour in board.neighbours[cell]:
                if neighbour in board.shaded:
                    return Contradiction("touching", (min(cell, neighbour), max(cell, neighbour)))
    if board.walled_in:
        return Contradiction("split", pieces(board.open | board.light)[0])
    return None


def _equal_ends(board: Board) -> Iterator[tuple[Cell, Cell, Cell]]:
    for line, numbers in zip(board.lines, board.numbers, strict=True):
        for i in range(len(line) - 2):
            if numbers[i] == numbers[i + 2]:
                yield line[i], line[i + 1], line[i + 2]


def _useful(patterns: Iterable[Move]) -> list[Move]:
    """Those that mark something, by first cell. The sort is stable, so rows stay ahead of columns."""
    return sorted((move for move in patterns if move.light or move.shaded), key=lambda move: move.because[0])
