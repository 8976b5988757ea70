"""Solving the grids that were read, each once however often it is printed."""

from collections.abc import Iterable
from typing import NamedTuple

from hitoribook.generator.levels import Level
from hitoribook.generator.model import Cell, Grid, Puzzle, shaded_cells
from hitoribook.generator.solver.trace import solve_by_passes


class Verdict(NamedTuple):
    solutions: int | None  # 2 is two or more; None if the search ran out of budget
    level: Level | None = None
    shaded: tuple[Cell, ...] | None = None
    passes: int | None = None
    trials: int | None = None


class Solver:
    def __init__(self, solved: Iterable[Puzzle] = ()) -> None:
        """`solved` are puzzles that the same solve has only just finished."""
        self._verdicts = {
            one.grid: Verdict(1, one.level, tuple(sorted(shaded_cells(one.solution))), one.passes, one.trials)
            for one in solved
        }

    def verdict(self, grid: Grid) -> Verdict:
        if grid not in self._verdicts:
            self._verdicts[grid] = _verdict(grid)
        return self._verdicts[grid]


def _verdict(grid: Grid) -> Verdict:
    solve = solve_by_passes(grid)
    if solve.finished:
        return Verdict(1, solve.level, tuple(sorted(solve.board.shaded)), solve.passes, solve.trials)
    from hitoribook.generator.search.grading import grade  # the search loads numba, which a sound book never needs

    graded = grade(grid)
    shaded = tuple(sorted(shaded_cells(graded.solution))) if graded.solution else None
    return Verdict(graded.solutions, graded.level, shaded, graded.passes, graded.trials)
