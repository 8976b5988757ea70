"""Which puzzles teach, and everything that the lesson pages say about them."""

from collections import Counter
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from hitoribook import config
from hitoribook.book.lessons.facts import Step, step_of_lesson, steps_of_walk
from hitoribook.generator.board import Board
from hitoribook.generator.model import CONNECTION, TRIAL, Grid, Position, Puzzle, easy_pass_limit, shaded_cells
from hitoribook.generator.teaching import (
    basic_lessons,
    board_at,
    position_of,
    shows_the_basics,
    trial_scene,
    walk_through,
)
from hitoribook.generator.techniques import short_trial
from hitoribook.generator.trace import cells_without_twin, solve_by_moves, solve_by_passes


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
    totals: dict[int, int]  # moves by technique
    blank: Position
    steps: list[Step]


class TrialLesson(NamedTuple):
    number: int | None
    stall: Position
    open_cells: int
    step: Step


class Lessons(NamedTuple):
    basics: dict[str, Step]
    example: WorkedExample
    trial: TrialLesson


def choose_lessons(puzzles: Sequence[Puzzle], regraded: Container[Grid] = ()) -> Lessons:
    """`puzzles` are the book's, in print order. One that no longer has its printed level is no example of it."""
    fit = [(number, puzzle) for number, puzzle in enumerate(puzzles, 1) if puzzle.grid not in regraded]
    by_size = sorted(fit, key=lambda entry: len(entry[1].grid) * len(entry[1].grid[0]))
    teaching = ((n, puzzle.grid) for n, puzzle in by_size if puzzle.level == "easy" and shows_the_basics(puzzle.grid))
    number, grid = next(teaching, (None, practice_puzzle("easy").grid))
    trials = [first_trial(puzzle.grid)._replace(number=n) for n, puzzle in by_size if puzzle.level == "hard"]
    return Lessons(
        basics={scene.kind: step_of_lesson(scene) for scene in basic_lessons(grid) or ()},
        example=work_example(grid, number),
        trial=min(trials or [first_trial(practice_puzzle("hard").grid)], key=_murkiness),
    )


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
        totals={technique: totals[technique] for technique in range(1, TRIAL + 1)},
        blank=Position(grid),
        steps=steps_of_walk(walk_through(grid), Board(grid)),
    )


@lru_cache(maxsize=1024)  # the hints ask for the same trials again
def first_trial(grid: Grid) -> TrialLesson:
    """For a Hard puzzle."""
    board = solve_by_passes(grid, most_trials=0).board
    stall = position_of(board)
    [step] = steps_of_walk([trial_scene(board, short_trial(board)[0])], board_at(stall))
    return TrialLesson(None, stall, len(board.open), step)


def _murkiness(lesson: TrialLesson) -> tuple[bool, int]:
    """A trial is clearest with no technique 6, few cells and a small grid. A ring round two digits is cramped."""
    trial = lesson.step.fact.trial
    assert trial
    needs_connection = any(fact.technique == CONNECTION for fact in trial.chain)
    grid = lesson.stall.grid
    cramped = grid[trial.cell[0]][trial.cell[1]] > 9
    return needs_connection, len(lesson.step.position.focus) + 2 * cramped + max(len(grid), len(grid[0])) // 4


@cache
def practice_puzzle(name: str) -> Puzzle:
    """One of the grids in config/practice.yaml."""
    rows = yaml.safe_load((Path(config.__file__).parent / "practice.yaml").read_bytes())[name]
    puzzle = solve_by_passes(tuple(map(tuple, rows))).puzzle
    assert puzzle
    return puzzle


def solved_position(puzzle: Puzzle) -> Position:
    return Position(puzzle.grid, shaded_cells(puzzle.solution))
