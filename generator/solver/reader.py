"""The reader's solve: techniques 1 to 6, and one breakthrough at each stall. It sets the stars and the effort."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from hitoribook.generator.levels import Difficulty, difficulty_of
from hitoribook.generator.model import Breakthrough, Grid, Move, Position, Puzzle
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS, first_breakthrough
from hitoribook.generator.solver.effort import effort_of
from hitoribook.generator.solver.recent import SMALL_GRIDS_KEPT, is_small
from hitoribook.generator.solver.rules import check_rules
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.techniques import assumption, run_pass
from hitoribook.generator.solver.trace import Round, Solve, solve_by_passes, with_trials


class Hurdle(NamedTuple):
    """A stall, and the way past it."""

    position: Position  # at the stall, before the breakthrough
    breakthrough: Breakthrough
    passes: tuple[Round, ...]  # those that follow, up to the next stall
    frees: int  # the cells that the breakthrough and those passes mark


@dataclass(frozen=True)
class ReaderSolve:
    opening: Solve  # techniques 1 to 6, up to the first stall
    hurdles: tuple[Hurdle, ...]
    board: Board  # as the solve left it
    finished: bool  # no cell is open and the rules hold, which proves that there is exactly one solution

    @property
    def breakthroughs(self) -> tuple[Breakthrough, ...]:
        return tuple(hurdle.breakthrough for hurdle in self.hurdles)

    @property
    def stars(self) -> int | None:
        if not self.finished:
            return None
        if not self.hurdles:
            return 1 if self.opening.level == "easy" else 2
        return max(BREAKTHROUGHS[found.by].stars for found in self.breakthroughs)

    @property
    def effort(self) -> int:
        passes = [*self.opening.rounds, *(entry for hurdle in self.hurdles for entry in hurdle.passes)]
        return effort_of(self.stars, self.breakthroughs, passes, self.board.rows * self.board.cols)

    @cached_property
    def by_passes(self) -> Solve:
        """The solve that sets `level`. After a stall it is a search of its own, so it is made only when asked for."""
        return with_trials(self.opening) if self.opening.board.open else self.opening

    @property
    def difficulty(self) -> Difficulty | None:
        """Meaningful for a grid with exactly one solution."""
        return difficulty_of(self.by_passes.level) if self.finished or self.by_passes.finished else None

    @property
    def puzzle(self) -> Puzzle | None:
        """With every field filled in. None unless one of the two solves finishes."""
        graded = self.by_passes
        if not (self.finished or graded.finished):
            return None
        solution = (self.board if self.finished else graded.board).shading()
        grade = graded.level, graded.passes, graded.trials
        return Puzzle(self.board.grid, solution, *grade, self.stars, self.breakthroughs, self.effort)


_latest: deque[ReaderSolve] = deque(maxlen=SMALL_GRIDS_KEPT // 2)  # so that one just made need not be replayed


def solve_as_reader(grid: Grid) -> ReaderSolve:
    solve = _solve(grid, lambda board: first_breakthrough(Stall(board)))
    if solve.hurdles and is_small(grid):
        _latest.append(solve)
    return solve


def replay(grid: Grid, breakthroughs: Iterable[Breakthrough]) -> ReaderSolve:
    """The solve that takes these breakthroughs, with no search."""
    taken = tuple(breakthroughs)
    for solve in tuple(_latest):
        if solve.board.grid == grid and solve.breakthroughs == taken:
            return solve
    known = iter(taken)
    return _solve(grid, lambda board: next(known, None))


def _solve(grid: Grid, choose: Callable[[Board], Breakthrough | None]) -> ReaderSolve:
    opening = solve_by_passes(grid, most_trials=0)
    if not opening.board.open:
        return ReaderSolve(opening, (), opening.board, opening.finished)
    board = opening.board.copy()
    hurdles = []
    while (open_before := len(board.open)) and (found := choose(board)):
        position = Position(grid, frozenset(board.shaded), frozenset(board.light))
        passes = _play(board, found)
        hurdles.append(Hurdle(position, found, passes, open_before - len(board.open)))
    return ReaderSolve(opening, tuple(hurdles), board, not board.open and not check_rules(grid, board.shading()))


def _play(board: Board, found: Breakthrough) -> tuple[Round, ...]:
    """Mark the cell, and run passes until nothing moves."""
    recent: tuple[Move, ...] = (assumption(found.cell, found.shaded),)
    board.play(recent[0])
    passes = []
    while (open_before := len(board.open)) and (recent := tuple(chain.from_iterable(run_pass(board, recent)))):
        passes.append(Round(recent, open_before))
    return tuple(passes)
