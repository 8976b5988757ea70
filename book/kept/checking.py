"""Checking each puzzle that goes into a book with the plain checker. No grid is solved twice."""

from hitoribook.book.kept.format import damaged
from hitoribook.book.kept.model import KeptPuzzle
from hitoribook.generator import grade
from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Grid, Puzzle, Request
from hitoribook.generator.solver.effort import effort
from hitoribook.generator.solver.trace import solve_by_passes


class Checker:
    def __init__(self) -> None:
        self._verdicts: dict[Grid, Puzzle | None] = {}

    def solve(self, grid: Grid) -> Puzzle | None:
        """None unless the seven techniques finish the grid, which proves that it has exactly one solution."""
        if grid not in self._verdicts:
            self._verdicts[grid] = solve_by_passes(grid).puzzle
        return self._verdicts[grid]

    def admit(self, made: Puzzle, request: Request) -> KeptPuzzle:
        """Check a puzzle that the kernels have just made, and score it."""
        solve = solve_by_passes(made.grid)
        if solve.puzzle != made or made.level != request.difficulty:
            raise refusal(
                f"the generator and the checker disagree about the grid {made.grid}",
                hint="this is a fault in hitoribook: please report the grid. Another seed gets round it",
            )
        self._verdicts[made.grid] = made
        return KeptPuzzle(made.grid, made.solution, effort(solve))

    def recheck(self, kept: KeptPuzzle, file: str) -> Puzzle:
        """With today's grade. A kept puzzle may be in print, so it need only still have its one stored solution."""
        puzzle = self.solve(kept.grid) or _solved_by_search(kept.grid)
        if puzzle and puzzle.solution == kept.solution:
            return puzzle
        cause = "has another solution than the one stored" if puzzle else "does not have exactly one solution"
        raise damaged(f"this puzzle {cause}", f"{file}:{kept.line}")


def _solved_by_search(grid: Grid) -> Puzzle | None:
    verdict = grade(grid)
    if not (verdict.solution and verdict.level):
        return None
    return Puzzle(grid, verdict.solution, verdict.level, verdict.passes or 0, verdict.trials or 0)
