"""Checking each puzzle that goes into a book with the plain checker. No grid is solved twice."""

from hitoribook.book.kept.format import damaged
from hitoribook.book.kept.model import KeptPuzzle
from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Grid, Puzzle, Request
from hitoribook.generator.solver.motifs import JUDGES
from hitoribook.generator.solver.solving import solve_of


class Checker:
    """Every puzzle that it gives has its stars, stalls and effort."""

    def __init__(self) -> None:
        self._verdicts: dict[Grid, Puzzle | None] = {}

    def solve(self, grid: Grid) -> Puzzle | None:
        """None unless the solve finishes, which proves its solution unique."""
        if grid not in self._verdicts:
            self._verdicts[grid] = solve_of(grid).puzzle
        return self._verdicts[grid]

    def effort(self, grid: Grid) -> int:
        puzzle = self.solve(grid)
        return (puzzle and puzzle.effort) or solve_of(grid).effort

    def admit(self, made: Puzzle, request: Request, slot: int) -> KeptPuzzle:
        """Check a puzzle that the kernels have just made, and score it."""
        puzzle = self.solve(made.grid)
        if not (puzzle == made and made.stars in (None, puzzle.stars) and _meets(puzzle, request, slot)):
            raise refusal(
                f"the generator and the checker disagree about the grid {made.grid}",
                hint="this is a fault in hitoribook: please report the grid. Another seed gets round it",
            )
        return KeptPuzzle(made.grid, made.solution, self.effort(made.grid))

    def recheck(self, kept: KeptPuzzle, file: str) -> Puzzle:
        """With today's grade. A kept puzzle may be in print, so it need only still have its one stored solution."""
        puzzle = self.solve(kept.grid) or _solved_by_search(kept.grid)
        if puzzle and puzzle.solution == kept.solution:
            return puzzle
        cause = "has another solution than the one stored" if puzzle else "does not have exactly one solution"
        raise damaged(f"this puzzle {cause}", f"{file}:{kept.line}")


def _meets(puzzle: Puzzle, request: Request, slot: int) -> bool:
    motif, needs = request.motif_at(slot), [found.by for found in puzzle.stalls or ()]
    shows_motif = motif is None or JUDGES[motif](puzzle.grid)
    return puzzle.difficulty == request.difficulty and shows_motif and request.featuring in (None, *needs)


def _solved_by_search(grid: Grid) -> Puzzle | None:
    """For a grid that the checker does not finish, or not within its budget."""
    from hitoribook.generator.search.grading import grade  # loads numba

    verdict, solve = grade(grid), solve_of(grid)
    if not (verdict.solution and verdict.level):
        return None
    rating = verdict.stars, solve.breakthroughs, solve.effort
    return Puzzle(grid, verdict.solution, verdict.level, verdict.passes or 0, verdict.trials or 0, *rating)
