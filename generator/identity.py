"""Telling whether two grids are the same puzzle in disguise."""

import hashlib
from collections.abc import Iterator
from itertools import chain, count

from hitoribook.generator.model import Grid


def fingerprint(grid: Grid) -> str:
    """Equal for two grids exactly when turning, mirroring and renumbering can make one into the other."""
    rows, cols = sorted((len(grid), len(grid[0])))
    smallest = min(_renumbered(view) for view in _views(grid) if len(view) == rows)
    return f"{rows}x{cols}-{hashlib.blake2b(repr(smallest).encode(), digest_size=16).hexdigest()}"


def _views(grid: Grid) -> Iterator[Grid]:
    for upright in (grid, tuple(zip(*grid, strict=True))):
        for view in (upright, tuple([row[::-1] for row in upright])):
            yield view
            yield view[::-1]


def _renumbered(grid: Grid) -> list[int]:
    """The numbers in reading order, each named by its order of first appearance."""
    numbers = list(chain.from_iterable(grid))
    names = dict(zip(dict.fromkeys(numbers), count()))
    return list(map(names.__getitem__, numbers))
