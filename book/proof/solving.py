"""Solving the grids that were read, each once however often it is printed."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hitoribook.generator.levels import Difficulty
from hitoribook.generator.model import Breakthrough, Cell, Grid, Puzzle, shaded_cells
from hitoribook.generator.solver.solving import solve_of

KeptLevels = Mapping[Grid, Difficulty]  # the levels that puzzles were kept under, where the grader now differs


class Verdict(NamedTuple):
    solutions: int | None  # 2 is two or more; None if the search ran out of budget
    difficulty: Difficulty | None = None
    shaded: tuple[Cell, ...] | None = None
    stars: int | None = None
    stalls: tuple[Breakthrough, ...] = ()


class Solver:
    def __init__(self, solved: Iterable[Puzzle] = ()) -> None:
        """`solved` are puzzles that the same solve has only just finished."""
        self._verdicts = {one.grid: _of_puzzle(one) for one in solved}

    def verdict(self, grid: Grid) -> Verdict:
        if grid not in self._verdicts:
            self._verdicts[grid] = _verdict(grid)
        return self._verdicts[grid]


def _of_puzzle(one: Puzzle) -> Verdict:
    shaded = tuple(sorted(shaded_cells(one.solution)))
    return Verdict(1, one.difficulty, shaded, one.stars, one.stalls or ())


def _verdict(grid: Grid) -> Verdict:
    if puzzle := solve_of(grid).puzzle:
        return _of_puzzle(puzzle)
    from hitoribook.generator import grade  # the search loads numba, which a sound book never needs

    one = grade(grid)
    shaded = tuple(sorted(shaded_cells(one.solution))) if one.solution else None
    return Verdict(one.solutions, one.difficulty, shaded, one.stars, one.stalls or ())
