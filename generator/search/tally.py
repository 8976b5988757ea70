"""The counting solver's result and its default budget, free of numba."""

from dataclasses import dataclass
from typing import Literal

from hitoribook.generator.model import Shading

SEARCH_BUDGET = 100_000_000  # cells marked, on trial or for good: a few seconds, and the same on every machine


@dataclass(frozen=True)
class Count:
    """`found` is the number of solutions only if `outcome` is "exact". Otherwise there may be more."""

    outcome: Literal["exact", "at-least-limit", "out-of-budget"]
    found: int
    examples: tuple[Shading, ...] = ()  # the first two

    @property
    def unique(self) -> bool:
        return self.outcome == "exact" and self.found == 1
