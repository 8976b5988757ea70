"""Where a Hard puzzle first stalls, and the trial that moves it on."""

from typing import NamedTuple

from hitoribook.book.lessons.deductions import board_at
from hitoribook.book.lessons.first_edition.facts import WalkStep, steps_of_walk
from hitoribook.book.lessons.first_edition.scenes import trial_scene
from hitoribook.book.lessons.teacher import position_of
from hitoribook.generator.model import Grid, Position
from hitoribook.generator.solver.techniques import short_trial
from hitoribook.generator.solver.trace import solve_by_passes


class TrialLesson(NamedTuple):
    number: int | None
    stall: Position
    open_cells: int
    step: WalkStep


def first_trial(grid: Grid) -> TrialLesson:
    """For a puzzle that needs one."""
    board = solve_by_passes(grid, most_trials=0).board
    stall = position_of(board)
    [step] = steps_of_walk([trial_scene(board, short_trial(board)[0])], board_at(stall))
    return TrialLesson(None, stall, len(board.open), step)
