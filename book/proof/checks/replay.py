"""Playing a solve again, to see whether what a lesson shows can be reached."""

from collections.abc import Iterable
from functools import lru_cache

from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.generator.model import Cell, Grid, Move, Trial
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.reader import Hurdle
from hitoribook.generator.solver.techniques import TECHNIQUES, assumption, suppose
from hitoribook.generator.solver.trace import cells_without_twin, solve_by_passes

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


def unforced(grid: PrintedGrid, stalled: Board, cell: Cell, shaded: bool) -> set[Cell] | None:
    """The cells at which the diagram strays from that trial on that board; None if there is no such trial."""
    if cell not in stalled.open or not (trial := suppose(stalled, cell, shaded)):
        return None
    may_shade = stalled.shaded.union(*(move.shaded for move in trial.chain), [cell])
    may_dot = stalled.light.union(*(move.light for move in trial.chain), [cell])
    left_out = (stalled.shaded - set(grid.shaded)) | (stalled.light - set(grid.dotted))
    return (set(grid.shaded) - may_shade) | (set(grid.dotted) - may_dot) | left_out


def shown_trial(grid: PrintedGrid) -> tuple[Board, Trial] | None:
    """The stalled board of a diagram with a ring, and its trial with only the moves that the diagram shows."""
    cell, shown = grid.ringed[0], {*grid.shaded, *grid.dotted}
    for board in stalls(grid.numbers):
        if unforced(grid, board, cell, cell in grid.shaded) == set() and (
            trial := suppose(board, cell, cell in grid.shaded)
        ):
            chain, unmarked = [], shown & board.open - {cell}
            for move in (_within(move, unmarked) for move in trial.chain):
                if move.light or move.shaded:
                    chain.append(move)
                    unmarked -= {*move.light, *move.shaded}
            return board, trial._replace(chain=tuple(chain))
    return None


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


def unearned_marks(grid: Grid, shaded: set[Cell], light: set[Cell], hurdles: Iterable[Hurdle]) -> set[Cell]:
    """Of marks that agree with the solution, those that cannot be reached without making one that is not shown."""
    board, shown = Board(grid), shaded | light
    board.mark(light.intersection(cells_without_twin(grid)))  # the uniqueness shortcut
    for stalled, move in _trials(grid):
        if stalled.shaded <= shaded and stalled.light <= light:
            board.play(_within(move, shown))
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
