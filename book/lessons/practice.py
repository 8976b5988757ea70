"""The grids that are printed without being among a book's puzzles."""

from functools import cache
from pathlib import Path

from hitoribook import config
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.model import Grid, Position, Puzzle, shaded_cells
from hitoribook.generator.solver.trace import solve_by_passes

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
    puzzle = solve_by_passes(practice_grids()[name]).puzzle
    assert puzzle
    return puzzle


def solved_position(puzzle: Puzzle) -> Position:
    return Position(puzzle.grid, shaded_cells(puzzle.solution))
