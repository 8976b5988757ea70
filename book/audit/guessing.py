"""Whether a reader gets through a puzzle's stalls by guessing, with no reasoning."""

from collections.abc import Callable

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.solving import Solve, up_to_first_stall
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.techniques import assumption, play_pass

Hunch = Callable[[Stall, Cell], float]  # a live cell's score. The guess takes the first with the highest


def many_twins(stall: Stall, cell: Cell) -> float:
    """And few live neighbours, which shading it would light."""
    return 2 * len(stall.twins(cell)) - len(stall.neighbours(cell))


def more_twins(stall: Stall, cell: Cell) -> float:
    """Than its twins have."""
    twins = stall.twins(cell)
    return (len(twins) ** 2 - sum(len(stall.twins(twin)) for twin in twins)) / len(twins)


# By name: the hunch, and whether its cell is shaded or dotted.
GUESSES: dict[str, tuple[Hunch, bool]] = {
    "shade-many-twins": (many_twins, True),
    "dot-many-twins": (many_twins, False),
    "shade-more-twins": (more_twins, True),
    "dot-more-twins": (more_twins, False),
}


def guess_finishes(solve: Solve, hunch: Hunch, shades: bool) -> bool:
    """For a solve that stalls and finishes."""
    board = up_to_first_stall(solve.board.grid).board
    while board.open:
        stall = Stall(board)
        cell = max(stall.live, key=lambda cell: hunch(stall, cell))
        if (cell in solve.board.shaded) != shades:
            return False
        board.play(assumption(cell, shades))
        while play_pass(board):
            pass
    return True
