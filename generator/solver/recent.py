"""Keeping what was worked out about a grid. Lessons, hints and the proof each come back to it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from hitoribook.generator.model import Grid

T = TypeVar("T")
SMALL_GRIDS_KEPT, _LARGE_GRIDS_KEPT = 256, 4


def is_small(grid: Grid) -> bool:
    """What is known about a large one can take a megabyte."""
    return len(grid) * len(grid[0]) <= 200


def kept_by_grid(work: Callable[[Grid], T]) -> Callable[[Grid], T]:
    small, large = lru_cache(SMALL_GRIDS_KEPT)(work), lru_cache(_LARGE_GRIDS_KEPT)(work)
    return wraps(work)(lambda grid: small(grid) if is_small(grid) else large(grid))
