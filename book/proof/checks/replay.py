"""Playing a solve again, to see whether what a lesson shows can be reached."""

from functools import lru_cache

from hitoribook.generator.model import Cell, Grid, Move
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.techniques import TECHNIQUES
from hitoribook.generator.solver.trace import cells_without_twin, solve_by_passes

_DIRECT = [technique.find for name, technique in TECHNIQUES.items() if name != "trial"]


def stalls(grid: Grid) -> tuple[Board, ...]:
    """The board each time that techniques 1 to 6 stall and a trial moves it on."""
    return tuple(board for board, _ in _trials(grid))


@lru_cache(maxsize=4)
def _trials(grid: Grid) -> list[tuple[Board, Move]]:
    solve, board, found = solve_by_passes(grid), Board(grid), []
    for move in (*solve.patterns, *(move for entry in solve.rounds for move in entry.moves)):
        if move.trial:
            found.append((board.copy(), move))
        board.play(move)
    return found


def unearned_marks(grid: Grid, shaded: set[Cell], light: set[Cell]) -> set[Cell]:
    """Of marks that agree with the solution, those that cannot be reached without making one that is not shown."""
    board, shown = Board(grid), shaded | light
    board.mark(light.intersection(cells_without_twin(grid)))  # the uniqueness shortcut
    for stalled, move in _trials(grid):
        if stalled.shaded <= shaded and stalled.light <= light:
            board.play(_within(move, shown))
    while pending := shown & board.open:
        for technique in _DIRECT:
            for move in technique(board):
                board.play(_within(move, shown))
        if pending <= board.open:
            return pending
    return set()


def _within(move: Move, shown: set[Cell]) -> Move:
    return Move(move.technique, tuple(shown.intersection(move.light)), tuple(shown.intersection(move.shaded)))
