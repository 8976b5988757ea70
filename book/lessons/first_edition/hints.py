"""A place to start in each puzzle, and for a Hard one the cell whose trial opens it."""

from typing import NamedTuple

from hitoribook.book.lessons.first_edition.facts import Fact, play_and_note
from hitoribook.book.lessons.first_edition.trials import TrialLesson
from hitoribook.generator.model import Cell, Puzzle
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board


class Hint(NamedTuple):
    number: int
    start: Fact | None  # None if the grid has no pattern
    trial_cell: Cell | None


def hint_for(number: int, puzzle: Puzzle, first_trial: TrialLesson | None) -> Hint:
    board = Board(puzzle.grid)
    patterns = [move for technique in techniques.PATTERNS.values() for move in technique.find(board)]
    # A sandwich whose filling has no twin leads nowhere.
    leading = [move for move in patterns if move.shaded or board.twins(move.light[0])] or patterns
    trial = first_trial.step.fact.trial if first_trial else None
    return Hint(number, play_and_note(board, leading[:1])[0] if leading else None, trial.cell if trial else None)
