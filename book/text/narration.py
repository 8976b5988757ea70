"""Moves in words, for the command line."""

from collections.abc import Sequence

from hitoribook.book.lessons.first_edition.facts import play_and_note
from hitoribook.book.lessons.first_edition.scenes import trial_scene
from hitoribook.book.text.markup import plain_paragraphs
from hitoribook.book.text.wording import Wording
from hitoribook.generator.model import Grid, Move
from hitoribook.generator.solver.board import Board


def tell_moves(grid: Grid, moves: Sequence[Move]) -> list[str]:
    """A sentence or so for each move. The moves follow one another from the blank grid."""
    board = Board(grid)
    facts = [
        fact
        for move in moves
        for fact in play_and_note(board, trial_scene(board, move).moves if move.trial else [move])
    ]
    return plain_paragraphs(Wording("en").passage("move-list", facts=facts))
