"""Checking the grids, shadings, numbers and bounds that a user passes in."""

import re
from collections.abc import Iterable
from math import inf
from operator import index

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import MAX_SIDE, Bounds, Grid, Shading


def checked_grid(rows: Iterable[Iterable[int]]) -> Grid:
    grid = _whole_numbers("grid", rows)
    if not grid or not grid[0]:
        raise refusal("the grid is empty")
    if max(len(grid), len(grid[0])) > MAX_SIDE:
        raise refusal(f"the grid is {len(grid)}x{len(grid[0])}, and the limit is {MAX_SIDE} cells a side")
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise refusal(f"row {number} has length {len(row)}, and row 1 has length {len(grid[0])}")
        if min(row) < 1:
            raise refusal(f"row {number} holds {min(row)}, and numbers start at 1")
    return grid


def checked_shading(rows: Iterable[Iterable[int]], grid: Grid) -> Shading:
    shading = _whole_numbers("shading", rows)
    if list(map(len, shading)) != list(map(len, grid)):
        raise refusal(f"the shading must be {len(grid)}x{len(grid[0])}, like the grid")
    for number, row in enumerate(shading, 1):
        if others := set(row) - {0, 1}:
            raise refusal(f"row {number} of the shading holds {min(others)}, where 0 is light and 1 is shaded")
    return shading


def check_whole(name: str, value: object, least: float = -inf, most: float = inf) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        allowed = "" if least == -inf else f" of at least {least}" if most == inf else f" from {least} to {most}"
        raise refusal(f"{name} must be a whole number{allowed}, not {value!r}")


def parse_bounds(typed: str) -> Bounds | None:
    """A least and a most from `2-5`, `2 to 5`, `[2, 5]` or `3`."""
    match = re.fullmatch(r"\[?\s*(\d{1,30})\s*(?:(?:-|–|\.\.|to|,)\s*(\d{1,30})\s*)?\]?", typed.strip())
    return (int(match[1]), int(match[2] or match[1])) if match else None


def _whole_numbers(what: str, rows: Iterable[Iterable[int]]) -> Grid:
    try:
        return tuple([tuple(map(index, row)) for row in rows])
    except TypeError:
        raise refusal(f"a {what} must be rows of whole numbers") from None
