"""Telling whether two grids are the same puzzle in disguise."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import chain, count

from hitoribook.generator.model import Grid


def fingerprint(grid: Grid) -> str:
    """Equal for two grids exactly when turning, mirroring and renumbering can make one into the other."""
    rows, cols = sorted((len(grid), len(grid[0])))
    # The first rows mostly settle which view is the smallest, and cost far less than whole grids.
    views = [(_renumbered(view[0]), view) for view in _views(grid) if len(view) == rows]
    first_row = min(row for row, _ in views)
    smallest = min(_renumbered(chain.from_iterable(view)) for row, view in views if row == first_row)
    return f"{rows}x{cols}-{hashlib.blake2b(repr(smallest).encode(), digest_size=16).hexdigest()}"


def _views(grid: Grid) -> Iterator[Grid]:
    for upright in (grid, tuple(zip(*grid, strict=True))):
        for view in (upright, tuple([row[::-1] for row in upright])):
            yield view
            yield view[::-1]


def _renumbered(cells: Iterable[int]) -> list[int]:
    """The numbers, each named by its order of first appearance."""
    numbers = list(cells)
    names = dict(zip(dict.fromkeys(numbers), count()))
    return list(map(names.__getitem__, numbers))
