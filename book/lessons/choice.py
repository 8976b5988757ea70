"""Which puzzles teach, and everything that the lesson pages say about them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hitoribook import config
from hitoribook.book.kept.aims import AIMS
from hitoribook.book.lessons.facts import Step, step_of_lesson, steps_of_walk
from hitoribook.book.lessons.hints import Hint, hint_for
from hitoribook.book.lessons.scenes import (
    basic_lessons,
    shows_the_basics,
    walk_through,
)
from hitoribook.book.lessons.trials import TrialLesson, first_trial
from hitoribook.book.model import StockedChapter, in_print_order
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.levels import easy_pass_limit
from hitoribook.generator.model import Cell, Grid, Position, Puzzle, TechniqueName, shaded_cells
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
    steps: list[Step]

    @property
    def size(self) -> tuple[int, int]:
        return self.rows, self.cols

    @property
    def totals(self) -> dict[int, int]:
        """`moves_by`, with the techniques' numbers for their names."""
        return {TECHNIQUES[name].number: moves for name, moves in self.moves_by.items()}


class Lessons(NamedTuple):
    """The teaching templates get these by name."""

    unsolved: Position  # the grid that shows the rules
    solved: Position
    corners: tuple[Cell, Cell]  # two of its shaded cells that touch at a corner
    basics: dict[str, Step]
    example: WorkedExample
    trial: TrialLesson
    hints: list[Hint]  # empty unless they were asked for


def choose_lessons(stock: Sequence[StockedChapter], with_hints: bool) -> Lessons:
    puzzles = dict(enumerate(in_print_order(stock), 1))
    first_trials = {n: first_trial(puzzle.grid)._replace(number=n) for n, puzzle in puzzles.items() if puzzle.trials}
    # A puzzle that no longer has its printed level is no example of that level.
    regraded = {grid for entry in stock for grid in entry.regraded}
    fit = [number for number, puzzle in puzzles.items() if puzzle.grid not in regraded]
    fit.sort(key=lambda number: sum(map(len, puzzles[number].grid)))
    levels = {level for level, aim in AIMS.items() if aim.teaches_basics}
    teacher = next((n for n in fit if puzzles[n].level in levels and shows_the_basics(puzzles[n].grid)), None)
    grid = (puzzles[teacher] if teacher else practice_puzzle("easy")).grid
    trials = [first_trials[number] for number in fit if number in first_trials]
    solved = solved_position(practice_puzzle("rules"))
    return Lessons(
        unsolved=Position(solved.grid),
        solved=solved,
        corners=_touching_corners(solved.shaded),
        basics={scene.kind: step_of_lesson(scene) for scene in basic_lessons(grid) or ()},
        example=work_example(grid, teacher),
        trial=min(trials or [first_trial(practice_puzzle("hard").grid)], key=_murkiness),
        hints=[hint_for(n, puzzle, first_trials.get(n)) for n, puzzle in puzzles.items()] if with_hints else [],
    )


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


@cache
def practice_puzzle(name: str) -> Puzzle:
    """One of the grids in config/practice.yaml."""
    puzzle = solve_by_passes(tuple(tuple(map(int, row)) for row in _practice_grids()[name])).puzzle
    assert puzzle
    return puzzle


@cache
def _practice_grids() -> dict[str, list[list[str]]]:
    return read_yaml(Path(config.__file__).parent / "practice.yaml").values


def solved_position(puzzle: Puzzle) -> Position:
    return Position(puzzle.grid, shaded_cells(puzzle.solution))
