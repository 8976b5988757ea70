"""The levels at which puzzles are made and printed, gentlest first, and what a solve looks like at each."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

Difficulty = Literal["easy", "medium", "hard"]
Level = Literal[Difficulty, "beyond"]  # a grade: "beyond" has one solution, which the techniques do not reach

UNLIMITED = 10**6


class LevelRule(NamedTuple):
    needs_trial: bool
    passes: Callable[[int, int], range]  # for a grid of so many rows and columns

    @property
    def trials(self) -> range:
        return range(1, UNLIMITED) if self.needs_trial else range(1)


def easy_pass_limit(rows: int, cols: int) -> int:
    return 3 + max(rows, cols) // 4


LEVELS: dict[Difficulty, LevelRule] = {
    "easy": LevelRule(False, lambda rows, cols: range(easy_pass_limit(rows, cols) + 1)),
    "medium": LevelRule(False, lambda rows, cols: range(easy_pass_limit(rows, cols) + 1, UNLIMITED)),
    "hard": LevelRule(True, lambda rows, cols: range(UNLIMITED)),
}
DIFFICULTIES = tuple(LEVELS)


@lru_cache(maxsize=4096)
def level_of(rows: int, cols: int, passes: int, trials: int) -> Difficulty:
    """The level of a puzzle that the techniques finish."""
    return next(name for name, rule in LEVELS.items() if trials in rule.trials and passes in rule.passes(rows, cols))


def rank_of(level: str) -> int:
    """1 for the gentlest."""
    return DIFFICULTIES.index(level) + 1
