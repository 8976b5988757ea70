"""Solving the grids that were read, each once however often it is printed."""

from typing import NamedTuple

from hitoribook.book.model import Stock
from hitoribook.generator import grade
from hitoribook.generator.levels import Difficulty
from hitoribook.generator.model import Breakthrough, Cell, Grade, Grid, Puzzle, shaded_cells
from hitoribook.generator.solver.solving import solve_of


class Verdict(NamedTuple):
    solutions: int | None  # 2 is two or more; None if the search ran out of budget
    difficulty: Difficulty | None = None
    shaded: tuple[Cell, ...] | None = None
    stars: int | None = None
    stalls: tuple[Breakthrough, ...] = ()


class Solver:
    def __init__(self, stock: Stock = ()) -> None:
        """The same solve has only just finished the kept puzzles."""
        self._verdicts: dict[Grid, Verdict] = {}
        self.kept_levels: dict[Grid, Difficulty] = {}  # that puzzles were kept under, where the grader now differs
        for chapter in stock:
            for puzzle in chapter.puzzles:
                if puzzle.grid in chapter.regraded:
                    self.kept_levels[puzzle.grid] = puzzle.difficulty
                else:
                    self._verdicts[puzzle.grid] = _verdict(puzzle)

    def verdict(self, grid: Grid) -> Verdict:
        if grid not in self._verdicts:
            # Grading loads numba, which a sound book never needs.
            self._verdicts[grid] = _verdict(solve_of(grid).puzzle or grade(grid))
        return self._verdicts[grid]


def _verdict(one: Puzzle | Grade) -> Verdict:
    shaded = tuple(sorted(shaded_cells(one.solution))) if one.solution else None
    return Verdict(one.solutions if isinstance(one, Grade) else 1, one.difficulty, shaded, one.stars, one.stalls or ())
