"""The difficulties at which puzzles are made and printed, gentlest first, and what a solve looks like at each."""

from collections.abc import Callable
from typing import Literal, NamedTuple

Difficulty = Literal["easy", "medium", "hard", "expert"]  # what a book prints
Level = Literal["easy", "medium", "hard", "beyond"]  # by techniques 1 to 7, which do not finish a "beyond" puzzle

UNLIMITED = 10**6
MOST_STARS = 5


class LevelRule(NamedTuple):
    level: Level
    trials: range
    passes: Callable[[int, int], range]  # for a grid of so many rows and columns
    stars: tuple[int, ...]  # those that may be asked for
    usual_stars: int | None  # those of a new puzzle when none are asked for; None if they vary
    least_side: int = 0  # below which none is made

    @property
    def needs_trial(self) -> bool:
        return 0 not in self.trials


def easy_pass_limit(rows: int, cols: int) -> int:
    return 3 + max(rows, cols) // 4


def _few_passes(rows: int, cols: int) -> range:
    return range(easy_pass_limit(rows, cols) + 1)


def _many_passes(rows: int, cols: int) -> range:
    return range(easy_pass_limit(rows, cols) + 1, UNLIMITED)


LEVELS: dict[Difficulty, LevelRule] = {
    "easy": LevelRule("easy", range(1), _few_passes, (1,), 1),
    "medium": LevelRule("medium", range(1), _many_passes, (2,), 2),
    "hard": LevelRule("hard", range(1, UNLIMITED), lambda rows, cols: range(UNLIMITED), (3, 4), None),
    "expert": LevelRule("beyond", range(UNLIMITED), lambda rows, cols: range(UNLIMITED), (3, 4, 5), 5, least_side=8),
}
DIFFICULTIES = tuple(LEVELS)
_DIFFICULTY_OF = {rule.level: name for name, rule in LEVELS.items()}


def level_of(rows: int, cols: int, passes: int, trials: int) -> Level:
    """The level of a puzzle that the techniques finish."""
    return next(rule.level for rule in LEVELS.values() if trials in rule.trials and passes in rule.passes(rows, cols))


def difficulty_of(level: Level) -> Difficulty:
    """For a puzzle that techniques 1 to 7, or else the reader's solve, finish."""
    return _DIFFICULTY_OF[level]


def difficulty_with(stars: int) -> Difficulty:
    """The gentlest that can have so many stars."""
    return next(name for name, rule in LEVELS.items() if stars in rule.stars)


def rank_of(level: str) -> int:
    """1 for the gentlest."""
    return DIFFICULTIES.index(level) + 1
