"""Claims about a trial as the first edition draws it, against the same trial run again from where the solve stalls."""

from collections.abc import Iterator
from itertools import groupby

from hitoribook.book.proof.checks.meanings.moves import area_filling
from hitoribook.book.proof.checks.meanings.spot import CannotTellError, Filling, Spot, line_through
from hitoribook.book.proof.checks.replay import shown_trial
from hitoribook.generator.model import Move, Trial
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import smallest_piece
from hitoribook.generator.solver.techniques import assumption


def trial(spot: Spot) -> Iterator[Filling]:
    """What is supposed, the rule that it breaks, and what that proves."""
    for board, one in _trials(spot):
        supposed, proved = ("shaded", "light") if one.supposed_shaded else ("light", "shaded")
        kind, cells = one.contradiction
        yield {
            "cell": one.cell,
            "supposed": supposed,
            "proved": proved,
            "breaks": kind,
            "cells": cells,
            "number": board.number(cells[0]),
            "line": line_through(cells[0], cells[-1]),
            **area_filling(board, cells),
        }


def consequence(spot: Spot) -> Iterator[Filling]:
    """A link in its chain. `direct` is whether the supposed cell is the cause."""
    for stalled, one in _trials(spot):
        board = stalled.copy()
        board.play(assumption(one.cell, one.supposed_shaded))
        for (technique, _), run in groupby(one.chain, lambda move: (move.technique, move.because or move.light)):
            moves = list(run)
            cause, light = moves[0].because, board.still_open(moves[0].light)
            shaded = [cell for move in moves for cell in move.shaded]
            filling = {
                "technique": technique,
                "cause": cause,
                "direct": cause == (one.cell,),
                "light": light,
                "shaded": shaded,
            }
            if technique == "connection":
                filling |= area_filling(board, smallest_piece((board.open | board.light) - set(light)))
            yield filling
            board.play(Move(technique, light, tuple(shaded)))


def _trials(spot: Spot) -> list[tuple[Board, Trial]]:
    if not (shown := [found for grid in spot.grids if grid.is_tinted_trial and (found := shown_trial(grid))]):
        raise CannotTellError
    return shown


MEANINGS = (trial, consequence)
