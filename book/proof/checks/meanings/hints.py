"""Claims of a hint about its puzzle."""

from collections.abc import Iterator

from hitoribook.book.proof.checks.meanings.moves import pattern_filling
from hitoribook.book.proof.checks.meanings.spot import Filling, SomeOf, Spot
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.techniques import PATTERNS, suppose
from hitoribook.generator.solver.trace import solve_by_passes


def hint_start(spot: Spot) -> Iterator[Filling]:
    """Any pattern in the grid. `technique` is "none" if there is not one."""
    board = Board(spot.hinted_grid)
    moves = [move for technique in PATTERNS.values() for move in technique.find(board)]
    for move in moves:
        yield {**pattern_filling(board.grid, move), "cells": move.because}
    if not moves:
        yield {"technique": "none"}


def hint_trial(spot: Spot) -> Iterator[Filling]:
    """A cell that a short trial settles where the puzzle first stalls."""
    board = solve_by_passes(spot.hinted_grid, most_trials=0).board
    named = board.open.intersection(spot.named_cells)
    if cells := [cell for cell in named if suppose(board, cell, True) or suppose(board, cell, False)]:
        yield {"cell": SomeOf(cells)}


MEANINGS = (hint_start, hint_trial)
