"""Claims of a hint about its puzzle."""

from collections.abc import Iterator
from datetime import timedelta

from hitoribook.book.proof.checks.meanings.moves import pattern_filling
from hitoribook.book.proof.checks.meanings.spot import Filling, Spot
from hitoribook.book.proof.checks.meanings.stalls import breakthrough_filling
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import halts
from hitoribook.generator.solver.techniques import PATTERNS


def hint_start(spot: Spot) -> Iterator[Filling]:
    """Any pattern in the grid."""
    board = Board(spot.hinted_grid)
    return (pattern_filling(board.grid, move) for technique in PATTERNS.values() for move in technique.find(board))


def hint_stall(spot: Spot) -> Iterator[Filling]:
    """The breakthroughs of the reader's solve, counted from 1."""
    grid = spot.hinted_grid
    for step, found in enumerate(spot.solver.verdict(grid).stalls, 1):
        yield {"step": step, **breakthrough_filling(grid, found)}


def hint_way_out(spot: Spot) -> Iterator[Filling]:
    return ({"light": cell} for halt in halts(spot.hinted_grid) for cell in halt.ways_out)


def hint_twin(spot: Spot) -> Iterator[Filling]:
    """A light cell of the solution, and a twin of it."""
    board, shaded = Board(spot.hinted_grid), spot.solver.verdict(spot.hinted_grid).shaded or ()
    for cause in board.open.intersection(spot.named_cells).difference(shaded):
        yield from ({"cause": cause, "shaded": twin} for twin in board.twins(cause))


def hint_day(spot: Spot) -> Iterator[Filling]:
    if (first := spot.printed.first_day) and spot.hinted and spot.hinted.number:
        yield {"day": first + timedelta(spot.hinted.number - 1)}


MEANINGS = (hint_day, hint_start, hint_stall, hint_way_out, hint_twin)
