"""Playing a solve again, to see whether what a lesson shows can be reached."""

from collections.abc import Iterable

from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.generator.model import Cell, Grid, Move
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.reader import Hurdle
from hitoribook.generator.solver.techniques import TECHNIQUES, assumption
from hitoribook.generator.solver.trace import cells_without_twin

_DIRECT = [technique.find for name, technique in TECHNIQUES.items() if name != "trial"]


def board_of(grid: PrintedGrid) -> Board:
    board = Board(grid.numbers)
    board.mark(grid.dotted, grid.shaded)
    return board


def shown_hurdles(grid: PrintedGrid, hurdles: Iterable[Hurdle]) -> list[Hurdle]:
    """Those whose stall the diagram shows, apart from what it frames as new."""
    shaded, dotted = (set(marks).difference(grid.picked) for marks in (grid.shaded, grid.dotted))
    holds = grid.window.holds
    return [
        one
        for one in hurdles
        if set(filter(holds, one.position.shaded)) == shaded and set(filter(holds, one.position.light)) == dotted
    ]


def is_stalled(board: Board) -> bool:
    return bool(board.open) and not any(technique(board) for technique in _DIRECT)


def unearned_marks(grid: Grid, shaded: set[Cell], light: set[Cell], hurdles: Iterable[Hurdle]) -> set[Cell]:
    """Of marks that agree with the solution, those that cannot be reached without making one that is not shown."""
    board, shown = Board(grid), shaded | light
    board.mark(light.intersection(cells_without_twin(grid)))  # the uniqueness shortcut
    for position, found, *_ in hurdles:
        if position.shaded <= shaded and position.light <= light:
            board.play(_within(assumption(found.cell, found.shaded), shown))
    while pending := shown & board.open:
        for technique in _DIRECT:
            for move in technique(board):
                board.play(_within(move, shown))
        if pending <= board.open:
            return pending
    return set()


def _within(move: Move, shown: set[Cell]) -> Move:
    return move._replace(light=tuple(shown.intersection(move.light)), shaded=tuple(shown.intersection(move.shaded)))
