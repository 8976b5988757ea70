"""What the plain checker found in a book's last build, by grid, as an entry of the disposable cache."""

from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path

from hitoribook.book.cache.values import recall_value, remember_value
from hitoribook.generator.model import Grid, Puzzle


def recall_verdicts(spec: Path) -> dict[Grid, Puzzle]:
    puzzles = (Puzzle(*values) for values in recall_value(_key(spec), ()))
    return {puzzle.grid: puzzle for puzzle in puzzles}


def remember_verdicts(spec: Path, verdicts: Mapping[Grid, Puzzle]) -> None:
    names = [field.name for field in fields(Puzzle)]
    remember_value(_key(spec), [[getattr(puzzle, name) for name in names] for puzzle in verdicts.values()])


def _key(spec: Path) -> str:
    return f"verdicts {spec.absolute()}"
