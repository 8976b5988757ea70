"""A place to start in each puzzle, and for a Hard one the cell whose trial opens it."""

from typing import NamedTuple

from hitoribook.book.lessons.choice import first_trial
from hitoribook.book.lessons.facts import Fact, play_and_note
from hitoribook.generator import techniques
from hitoribook.generator.board import Board
from hitoribook.generator.model import Cell, Puzzle


class Hint(NamedTuple):
    number: int
    start: Fact | None  # None if the grid has no pattern
    trial_cell: Cell | None


def hint_for(number: int, puzzle: Puzzle) -> Hint:
    board = Board(puzzle.grid)
    patterns = [*techniques.triples(board), *techniques.sandwiches(board), *techniques.pairs(board)]
    # A sandwich whose filling has no twin leads nowhere.
    leading = [move for move in patterns if move.shaded or board.twins(move.light[0])] or patterns
    trial = first_trial(puzzle.grid).step.fact.trial if puzzle.trials else None
    return Hint(number, play_and_note(board, leading[:1])[0] if leading else None, trial.cell if trial else None)
