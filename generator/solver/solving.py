"""The one solve: techniques 1 to 6, and one breakthrough at each stall. All else is a view of it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from hitoribook.generator.levels import MOST_STARS, Difficulty, Level, difficulty_with, level_with, stars_by_passes
from hitoribook.generator.model import SEARCH_BUDGET, Breakthrough, Cell, Grid, Move, Position, Puzzle, Trial
from hitoribook.generator.solver.board import Board, kept_by_grid
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS, first_breakthrough, trial_for
from hitoribook.generator.solver.rules import check_rules
from hitoribook.generator.solver.stall import Budget, OutOfBudgetError, Stall
from hitoribook.generator.solver.techniques import assumption, play_direct_moves, play_pass, play_patterns

WayPast = Callable[[Stall], Breakthrough | None]

# Each term of the effort has digits of its own, so that a later one only breaks ties.
PER_STAR, PER_POINT = 10_000_000, 10_000
PER_PASS, MOST_FOR_HUNTING, PER_CONNECTION = 10, 20, 2


class Round(NamedTuple):
    """The patterns, a pass, or a breakthrough. Two shaded cells of one pass may light the same cell."""

    moves: tuple[Move, ...]
    open_before: int
    breakthrough: Breakthrough | None = None


class Hurdle(NamedTuple):
    """A stall, and the way past it."""

    position: Position  # before the breakthrough
    breakthrough: Breakthrough


class EffortTerms(NamedTuple):
    """4 012 0356 is four stars, 12 points and 356 of routine work."""

    stars: int
    points: int  # for the breakthroughs
    routine: int  # for the size and the passes

    @classmethod
    def of(cls, effort: int) -> Self:
        return cls(effort // PER_STAR, *divmod(effort % PER_STAR, PER_POINT))

    @property
    def effort(self) -> int:
        within_stars = PER_POINT * self.points + min(self.routine, PER_POINT - 1)
        return PER_STAR * self.stars + min(within_stars, PER_STAR - 1)


@dataclass(frozen=True)
class Solve:
    """Its grade is meaningful for a grid with exactly one solution."""

    rounds: tuple[Round, ...]  # the patterns first, even if there are none
    board: Board  # as the solve left it. It may be shared, so mark only a copy
    out_of_budget: bool = False

    @cached_property
    def finished(self) -> bool:
        """No cell is open and the rules hold, which proves that there is exactly one solution."""
        return not self.board.open and not check_rules(self.board.grid, self.board.shading())

    @property
    def patterns(self) -> tuple[Move, ...]:
        return self.rounds[0].moves

    @property
    def passes(self) -> list[Round]:
        return [entry for entry in self.rounds[1:] if not entry.breakthrough]

    @property
    def breakthroughs(self) -> tuple[Breakthrough, ...]:
        return tuple(entry.breakthrough for entry in self.rounds if entry.breakthrough)

    @cached_property
    def hurdles(self) -> tuple[Hurdle, ...]:
        board, hurdles = Board(self.board.grid), []
        for entry in self.rounds:
            if entry.breakthrough:
                hurdles.append(Hurdle(board.position(), entry.breakthrough))
            board.play(*entry.moves)
        return tuple(hurdles)

    @property
    def moves(self) -> list[Move]:
        """Told one at a time, always by the lowest-numbered technique. A breakthrough is a move of technique 7."""
        board = Board(self.board.grid)
        moves = [*play_patterns(board), *play_direct_moves(board)]
        for found in self.breakthroughs:
            trial = found.reason if isinstance(found.reason, Trial) else trial_for(Stall(board), found)
            moves.append(assumption(found.cell, found.shaded)._replace(trial=trial))
            board.play(moves[-1])
            moves += play_direct_moves(board)
        return moves

    @property
    def stars(self) -> int | None:
        if not self.finished:
            return None
        stars = [BREAKTHROUGHS[found.by].stars for found in self.breakthroughs]
        return max(stars) if stars else stars_by_passes(self.board.rows, self.board.cols, len(self.passes))

    @property
    def level(self) -> Level:
        return level_with(self.stars)

    @property
    def difficulty(self) -> Difficulty | None:
        return difficulty_with(stars) if (stars := self.stars) else None

    @property
    def effort(self) -> int:
        """By which a chapter is ordered. A solve that does not finish scores above all that do."""
        points = sum(found.length or BREAKTHROUGHS[found.by].weight or 0 for found in self.breakthroughs)
        routine = self.board.rows * self.board.cols + sum(map(routine_work, self.passes))
        return EffortTerms(self.stars or MOST_STARS + 1, points, routine).effort

    @property
    def puzzle(self) -> Puzzle | None:
        """With every field filled in, if the solve finishes."""
        if not self.finished:
            return None
        stalls = self.breakthroughs
        grade = self.level, len(self.passes), len(stalls), self.stars
        return Puzzle(self.board.grid, self.board.shading(), *grade, stalls, self.effort)


@kept_by_grid
def solve_of(grid: Grid) -> Solve:
    return solve_with(grid)


def solve_with(
    grid: Grid, way_past: WayPast = first_breakthrough, given_light: Iterable[Cell] = (), budget: int = SEARCH_BUDGET
) -> Solve:
    """For a solve that is not the usual one."""
    board, rounds = Board(grid), []
    board.mark(light=given_light)
    try:
        for entry in _play(board, way_past, Budget(budget)):
            rounds.append(entry)
    except OutOfBudgetError:
        return Solve(tuple(rounds), board, out_of_budget=True)
    return Solve(tuple(rounds), board)


def up_to_first_stall(grid: Grid) -> Solve:
    return solve_with(grid, lambda stall: None)


def rated_puzzle(puzzle: Puzzle) -> Puzzle:
    """Stars that the kernels have given stay, so that an audit can hold them against the checker's."""
    solve = solve_of(puzzle.grid)
    return replace(puzzle, stars=puzzle.stars or solve.stars, stalls=solve.breakthroughs, effort=solve.effort)


def _play(board: Board, way_past: WayPast, budget: Budget) -> Iterator[Round]:
    """Read the patterns, run passes until nothing moves, take a breakthrough, and repeat."""
    open_before, recent = len(board.open), None
    yield Round(tuple(play_patterns(board)), open_before)
    while open_before := len(board.open):
        if recent := play_pass(board, recent):
            yield Round(recent, open_before)
        elif not board.walls.closed and (found := way_past(Stall(board, budget))):
            recent = (assumption(found.cell, found.shaded),)
            board.play(*recent)
            yield Round(recent, open_before, found)
        else:
            return


def routine_work(a_pass: Round) -> int:
    """Few moves among many open cells are hard to find, and so is a way out."""
    hunting = min(MOST_FOR_HUNTING, a_pass.open_before // len(a_pass.moves))
    return PER_PASS + hunting + PER_CONNECTION * sum(move.technique == "connection" for move in a_pass.moves)


def cells_without_twin(grid: Grid) -> list[Cell]:
    """The cells that the uniqueness shortcut lights."""
    board = Board(grid)
    return [cell for cell in sorted(board.open) if not board.twins(cell)]
