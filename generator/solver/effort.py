"""The effort score, which puts the puzzles of a chapter in order. docs/grading.md explains each term."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from hitoribook.generator.levels import MOST_STARS
from hitoribook.generator.model import Breakthrough
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.trace import Round

# Each term has digits of its own, so that a later one only breaks ties: 4 012 0356 is four stars and 12 points.
PER_STAR, PER_POINT = 10_000_000, 10_000
PER_PASS = 10
MOST_FOR_HUNTING = 20
PER_CONNECTION = 2


class EffortTerms(NamedTuple):
    stars: int
    points: int  # for the breakthroughs
    routine: int  # for the size and the passes

    @classmethod
    def of(cls, effort: int) -> Self:
        return cls(effort // PER_STAR, *divmod(effort % PER_STAR, PER_POINT))


def effort_of(stars: int | None, breakthroughs: Iterable[Breakthrough], passes: Iterable[Round], cells: int) -> int:
    """A solve that does not finish has no stars, and scores above all that do."""
    points = sum(found.length or BREAKTHROUGHS[found.by].weight or 0 for found in breakthroughs)
    routine = cells + sum(map(_cost, passes))
    within_stars = PER_POINT * points + min(routine, PER_POINT - 1)
    return PER_STAR * (stars or MOST_STARS + 1) + min(within_stars, PER_STAR - 1)


def _cost(entry: Round) -> int:
    hunting = min(MOST_FOR_HUNTING, entry.open_before // len(entry.moves))
    return PER_PASS + hunting + PER_CONNECTION * sum(move.technique == "connection" for move in entry.moves)
