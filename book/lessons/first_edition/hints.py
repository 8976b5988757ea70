"""A place to start in each puzzle, and for a Hard one the cell whose trial opens it."""

from typing import NamedTuple

from hitoribook.book.lessons.first_edition.facts import Fact, play_and_note
from hitoribook.book.lessons.first_edition.trials import TrialLesson
from hitoribook.book.lessons.hints import way_in
from hitoribook.generator.model import Cell, Puzzle
from hitoribook.generator.solver.board import Board


class Hint(NamedTuple):
    number: int
    start: Fact | None  # None if the grid has no pattern
    trial_cell: Cell | None


def hint_for(number: int, puzzle: Puzzle, first_trial: TrialLesson | None) -> Hint:
    board = Board(puzzle.grid)
    start = way_in(board)
    trial = first_trial.step.fact.trial if first_trial else None
    return Hint(number, play_and_note(board, [start])[0] if start else None, trial.cell if trial else None)
