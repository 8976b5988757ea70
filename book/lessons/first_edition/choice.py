"""Which puzzles teach, and everything that the lesson pages say about them."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property
from typing import NamedTuple

from hitoribook.book.lessons.first_edition.facts import WalkStep, step_of_lesson, steps_of_walk
from hitoribook.book.lessons.first_edition.hints import Hint, hint_for
from hitoribook.book.lessons.first_edition.scenes import walk_through
from hitoribook.book.lessons.first_edition.trials import TrialLesson, first_trial
from hitoribook.book.lessons.practice import practice_puzzle, solved_position
from hitoribook.book.lessons.teacher import basic_lessons, shows_the_basics
from hitoribook.generator.levels import easy_pass_limit
from hitoribook.generator.model import Cell, Grid, Position, Puzzle, TechniqueName
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.techniques import TECHNIQUES
from hitoribook.generator.solver.trace import cells_without_twin, solve_by_moves, solve_by_passes


class WorkedExample(NamedTuple):
    number: int | None  # in the book; None for a grid that is not in it
    level: str
    rows: int
    cols: int
    passes: int
    easy_limit: int
    shaded: int
    without_twin: int
    moves: int
    moves_by: dict[TechniqueName, int]
    blank: Position
    steps: list[WalkStep]

    @property
    def size(self) -> tuple[int, int]:
        return self.rows, self.cols

    @property
    def totals(self) -> dict[int, int]:
        """`moves_by`, with the techniques' numbers for their names."""
        return {TECHNIQUES[name].number: moves for name, moves in self.moves_by.items()}


class FirstLessons:
    """Its public names are those by which templates get these values."""

    def __init__(self, puzzles: Mapping[int, Puzzle], fit: Mapping[int, Puzzle]) -> None:
        """Both by their numbers in the book. Only those that are `fit` may teach."""
        self._puzzles, self._first_trial = puzzles, cache(first_trial)
        self._fit = sorted(fit.items(), key=lambda entry: sum(map(len, entry[1].grid)))

    @cached_property
    def solved(self) -> Position:
        return solved_position(practice_puzzle("rules"))

    @property
    def unsolved(self) -> Position:
        return Position(self.solved.grid)

    @property
    def corners(self) -> tuple[Cell, Cell]:
        return _touching_corners(self.solved.shaded)

    @cached_property
    def example(self) -> WorkedExample:
        easy = ((puzzle.grid, number) for number, puzzle in self._fit if puzzle.level == "easy")
        return work_example(
            *next((one for one in easy if shows_the_basics(one[0])), (practice_puzzle("easy").grid, None))
        )

    @cached_property
    def basics(self) -> dict[str, WalkStep]:
        return {scene.kind: step_of_lesson(scene) for scene in basic_lessons(self.example.blank.grid) or ()}

    @cached_property
    def trial(self) -> TrialLesson:
        trials = [
            self._first_trial(puzzle.grid)._replace(number=n) for n, puzzle in self._fit if puzzle.level == "hard"
        ]
        return min(trials or [first_trial(practice_puzzle("hard").grid)], key=_murkiness)

    @cached_property
    def hints(self) -> list[Hint]:
        return [
            hint_for(n, one, self._first_trial(one.grid) if one.trials else None) for n, one in self._puzzles.items()
        ]


def _touching_corners(shaded: frozenset[Cell]) -> tuple[Cell, Cell]:
    return min(((r, c), (r + 1, c + step)) for r, c in shaded for step in (-1, 1) if (r + 1, c + step) in shaded)


def work_example(grid: Grid, number: int | None = None) -> WorkedExample:
    """For a grid with exactly one solution."""
    solve, moves = solve_by_passes(grid), solve_by_moves(grid)
    totals = Counter(move.technique for move in moves)
    return WorkedExample(
        number=number,
        level=solve.level,
        rows=solve.board.rows,
        cols=solve.board.cols,
        passes=solve.passes,
        easy_limit=easy_pass_limit(solve.board.rows, solve.board.cols),
        shaded=len(solve.board.shaded),
        without_twin=len(cells_without_twin(grid)),
        moves=len(moves),
        moves_by={name: totals[name] for name in TECHNIQUES},
        blank=Position(grid),
        steps=steps_of_walk(walk_through(grid), Board(grid)),
    )


def _murkiness(lesson: TrialLesson) -> tuple[bool, int]:
    """A trial is clearest with no technique 6, few cells and a small grid. A ring round two digits is cramped."""
    trial = lesson.step.fact.trial
    assert trial
    needs_connection = any(fact.by("connection") for fact in trial.chain)
    grid = lesson.stall.grid
    cramped = grid[trial.cell[0]][trial.cell[1]] > 9
    return needs_connection, len(lesson.step.position.focus) + 2 * cramped + max(len(grid), len(grid[0])) // 4
