"""The difficulties at which puzzles are made and printed, gentlest first, and what a solve looks like at each."""

from typing import Literal, NamedTuple

Difficulty = Literal["easy", "medium", "hard", "expert"]  # what a book prints
Level = Literal["easy", "medium", "hard", "beyond"]  # "beyond" techniques 1 to 7: Expert, or harder still

UNLIMITED = 10**6
MOST_STARS = 5
EXPERT_STALLS = 3  # the fewest in a new Expert puzzle


class LevelRule(NamedTuple):
    level: Level
    trials: range  # the breakthroughs of a new puzzle
    stars: tuple[int, ...]
    least_side: int = 0  # below which none is made

    @property
    def needs_trial(self) -> bool:
        return 0 not in self.trials

    def passes(self, rows: int, cols: int) -> range:
        """They settle the stars only of a solve that never stalls."""
        if self.needs_trial:
            return range(UNLIMITED)
        too_many = easy_pass_limit(rows, cols) + 1
        return range(too_many) if self.level == "easy" else range(too_many, UNLIMITED)


def easy_pass_limit(rows: int, cols: int) -> int:
    return 3 + max(rows, cols) // 4


LEVELS: dict[Difficulty, LevelRule] = {
    "easy": LevelRule("easy", range(1), (1,)),
    "medium": LevelRule("medium", range(1), (2,)),
    "hard": LevelRule("hard", range(1, UNLIMITED), (3, 4)),
    "expert": LevelRule("beyond", range(EXPERT_STALLS, UNLIMITED), (5,), least_side=8),
}
DIFFICULTIES = tuple(LEVELS)


def stars_by_passes(rows: int, cols: int, passes: int) -> int:
    """For a solve that never stalls."""
    return 1 if passes <= easy_pass_limit(rows, cols) else 2


def difficulty_with(stars: int) -> Difficulty:
    return next(name for name, rule in LEVELS.items() if stars in rule.stars)


def level_with(stars: int | None) -> Level:
    """A solve that does not finish has no stars."""
    return LEVELS[difficulty_with(stars)].level if stars else "beyond"


def rank_of(level: str) -> int:
    """1 for the gentlest."""
    return DIFFICULTIES.index(level) + 1
