"""The grids that lessons print without their being among a book's puzzles."""

from functools import cache
from pathlib import Path

from hitoribook import config
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.model import Grid, Move, Puzzle
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import Halt, halts
from hitoribook.generator.solver.techniques import PATTERNS


@cache
def practice_grids() -> dict[str, Grid]:
    named = read_yaml(Path(config.__file__).parent / "practice.yaml").values
    return {name: tuple(tuple(map(int, row)) for row in rows) for name, rows in named.items()}


def way_in(board: Board) -> Move | None:
    patterns = [move for technique in PATTERNS.values() for move in technique.find(board)]
    # A sandwich whose filling has no twin leads nowhere.
    return next(iter([move for move in patterns if move.shaded or board.twins(move.light[0])] or patterns), None)


def hardest_halt(puzzle: Puzzle) -> Halt | None:
    """The first of those with the fewest cells that lead on."""
    return min(halts(puzzle.grid), key=lambda halt: len(halt.ways_out), default=None)
