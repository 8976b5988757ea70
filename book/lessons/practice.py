"""The grids that lessons print without their being among a book's puzzles."""

from functools import cache
from pathlib import Path

from hitoribook import config
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.model import Grid


@cache
def practice_grids() -> dict[str, Grid]:
    named = read_yaml(Path(config.__file__).parent / "practice.yaml").values
    return {name: tuple(tuple(map(int, row)) for row in rows) for name, rows in named.items()}
