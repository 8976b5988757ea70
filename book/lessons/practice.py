"""What is printed to help a reader along: practice grids, drills, and the plainest double pair."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

from hitoribook import config
from hitoribook.book.lessons.arguments import argue
from hitoribook.book.lessons.deductions import Deduction, Step, board_at, cropped
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.model import Grid, Move, Puzzle
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import Halt, halts
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.techniques import PATTERNS

_DRILL = "drill-"


def practice_grids() -> dict[str, Grid]:
    """Those that may be shown solved, by name."""
    return {name: grid for name, grid in _grids().items() if not name.startswith(_DRILL)}


def drill_grid(pattern: str) -> Grid:
    """One that is left to the reader."""
    return _grids()[_DRILL + pattern]


@cache
def _grids() -> dict[str, Grid]:
    named = read_yaml(Path(config.__file__).parent / "practice.yaml").values
    return {name: tuple(tuple(map(int, row)) for row in rows) for name, rows in named.items()}


@cache
def practice_puzzle(name: str) -> Puzzle:
    puzzle = solve_of(practice_grids()[name]).puzzle
    assert puzzle
    return puzzle


class Drill(NamedTuple):
    """A small grid for the reader to solve, which stalls once and needs the way past that has just been taught."""

    technique: str
    blank: Sketch
    step: Step  # past its stall
    solved: Sketch


@cache
def drill_for(technique: str) -> Drill:
    grid = drill_grid(technique)
    solve = solve_of(grid)
    [hurdle] = solve.hurdles
    step = argue(board_at(hurdle.position), hurdle.breakthrough)
    whole = step._replace(sketch=step.sketch._replace(crop=None))
    return Drill(technique, Sketch(grid, for_pencil=True), whole, Sketch(grid, frozenset(solve.board.shaded)))


def plain_double_pairs(grid: Grid) -> Iterator[Step]:
    """The same two neighbours twice, which needs no marks to be seen.

    Only in rows, which make a flatter picture, and not where a pair or a sandwich would catch the eye first.
    """
    for r, row in enumerate(grid):
        if len(set(pairwise(row))) == len(row) - 1:
            continue
        for one, other in combinations(range(len(row) - 1), 2):
            numbers, twice = row[one : one + 2], (one, one + 1, other, other + 1)
            if numbers != row[other : other + 2]:
                continue
            alike = [c for c, number in enumerate(row) if number in numbers]
            shaded = tuple((r, c) for c in alike if c not in twice)
            if shaded and not any(row[c] in row[c + 1 : c + 3] for c in alike):
                found = Deduction("double-pair", (), shaded, tuple((r, c) for c in twice), numbers)
                sketch = Sketch(grid, frozenset(shaded), ringed=frozenset(found.cause), framed=frozenset(shaded))
                left = len(grid) * len(row) - len(shaded)
                yield Step(found.technique, (found,), cropped(sketch, found.cells), left)


def way_in(board: Board) -> Move | None:
    patterns = [move for technique in PATTERNS.values() for move in technique.find(board)]
    # A sandwich whose filling has no twin leads nowhere.
    return next(iter([move for move in patterns if move.shaded or board.twins(move.light[0])] or patterns), None)


def hardest_halt(puzzle: Puzzle) -> Halt | None:
    """The first of those with the fewest cells that lead on."""
    return min(halts(puzzle.grid), key=lambda halt: len(halt.ways_out), default=None)
