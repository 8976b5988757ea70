"""The effort score, which puts the puzzles of a chapter in order. docs/grading.md explains each term."""

from collections.abc import Iterable

from hitoribook.generator.model import Breakthrough
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.trace import Round, Solve

# Each term has digits of its own, so that a later one only breaks ties: 4 012 0356 is four stars and 12 points.
PER_STAR, PER_POINT = 10_000_000, 10_000
STARS_IF_UNFINISHED = 6
PER_PASS = 10
MOST_FOR_HUNTING = 20
PER_CONNECTION = 2
PER_TRIAL_AND_SIDE = 15
PER_TRIAL_CELL = 5


def effort_of(stars: int | None, breakthroughs: Iterable[Breakthrough], passes: Iterable[Round], cells: int) -> int:
    """Stars first, then the points of the breakthroughs, then the routine work."""
    points = sum(found.length or BREAKTHROUGHS[found.by].weight or 0 for found in breakthroughs)
    routine = cells + sum(_cost(entry, 0) for entry in passes)
    within_stars = PER_POINT * points + min(routine, PER_POINT - 1)
    return PER_STAR * (stars or STARS_IF_UNFINISHED) + min(within_stars, PER_STAR - 1)


def effort(solve: Solve) -> int:
    """A point a cell, and the cost of every pass and trial."""
    rows, cols = solve.board.rows, solve.board.cols
    return rows * cols + sum(_cost(entry, max(rows, cols)) for entry in solve.rounds)


def _cost(entry: Round, side: int) -> int:
    if trial := entry.moves[0].trial:
        return PER_TRIAL_AND_SIDE * side + PER_TRIAL_CELL * trial.marked + entry.open_before
    hunting = min(MOST_FOR_HUNTING, entry.open_before // len(entry.moves))
    return PER_PASS + hunting + PER_CONNECTION * sum(move.technique == "connection" for move in entry.moves)
