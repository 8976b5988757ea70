"""Moves picked and ordered for telling. Each is valid on the board as it stands when it is told."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hitoribook.book.lessons.arguments import needed_moves
from hitoribook.book.lessons.deductions import walling_off
from hitoribook.book.lessons.teacher import Scene, first_thread, played, position_of
from hitoribook.generator.model import Cell, Grid, Move
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.trace import play_patterns


class Pocket(NamedTuple):
    """Cells that are, or would be, cut off, and the shaded cells around them."""

    cells: tuple[Cell, ...]
    walls: tuple[Cell, ...]


def pocket_behind(board: Board, cell: Cell) -> Pocket:
    """The smallest area that shading the cell would cut off."""
    split = walling_off(board, [cell])
    return Pocket(split.area, split.walls)


def walk_through(grid: Grid) -> Iterator[Scene]:
    """The patterns, one thread move by move, then a pass or a trial at a time, until the end or a stall."""
    board = Board(grid)
    if patterns := tuple(play_patterns(board)):
        yield Scene("patterns", patterns, position_of(board, _marked(patterns)))
    for kind, move in zip(("first_lighting", "first_twin", "second_lighting"), first_thread(board), strict=False):
        yield played(kind, board, move)
    while board.open:
        if moves := tuple(move for step in techniques.run_pass(board) for move in step):
            yield Scene("pass", moves, position_of(board, _marked(moves)))
        elif trials := techniques.short_trial(board):
            yield trial_scene(board, trials[0])
            board.play(trials[0])
        else:
            break
    yield Scene("stalled" if board.open else "finished", (), position_of(board))


def trial_scene(stalled: Board, move: Move) -> Scene:
    """The trial cut down to the moves that lead to its contradiction, and the position they would give."""
    assert move.trial
    trial = move.trial._replace(chain=tuple(needed_moves(stalled, move.trial)))
    board = stalled.copy()
    for step in (techniques.assumption(trial.cell, trial.supposed_shaded), *trial.chain):
        board.play(step)
    focus = {*(stalled.open - board.open), *trial.contradiction.cells}
    return Scene("trial", (move._replace(trial=trial),), position_of(board, focus, trial.cell))


def _marked(moves: Iterable[Move]) -> set[Cell]:
    return {cell for move in moves for cell in (*move.light, *move.shaded)}
