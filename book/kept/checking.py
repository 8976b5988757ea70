"""The plain checker's word on each puzzle that goes into a book, asked for once."""

from hitoribook.book.kept.format import damaged
from hitoribook.book.kept.pool import Kept
from hitoribook.generator.effort import effort
from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Grid, Puzzle, Request
from hitoribook.generator.trace import solve_by_passes


class Checker:
    def __init__(self) -> None:
        self._verdicts: dict[Grid, Puzzle | None] = {}

    def solve(self, grid: Grid) -> Puzzle | None:
        """None unless the seven techniques finish the grid, which proves that it has exactly one solution."""
        if grid not in self._verdicts:
            self._verdicts[grid] = solve_by_passes(grid).puzzle
        return self._verdicts[grid]

    def admit(self, made: Puzzle, request: Request) -> Kept:
        """Check a puzzle that the kernels have just made, and score it."""
        solve = solve_by_passes(made.grid)
        if solve.puzzle != made or made.level != request.difficulty:
            raise refusal(
                f"the generator and the checker disagree about the grid {made.grid}",
                hint="this is a fault in hitoribook: please report the grid. Another seed gets round it",
            )
        self._verdicts[made.grid] = made
        return Kept(made.grid, made.solution, effort(solve))

    def recheck(self, kept: Kept, request: Request, file: str) -> Puzzle:
        puzzle = self.solve(kept.grid)
        if puzzle is None:
            cause = "does not have exactly one solution that the techniques reach"
        elif puzzle.solution != kept.solution:
            cause = "has another solution than the one stored"
        elif puzzle.level != request.difficulty:
            cause = f"is {puzzle.level}, not {request.difficulty}"
        else:
            return puzzle
        raise damaged(f"this puzzle {cause}", f"{file}:{kept.line}")
