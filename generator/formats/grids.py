"""What every reader gives."""

from typing import NamedTuple

from hitoribook.generator.model import Grid


class ReadGrid(NamedTuple):
    grid: Grid
    place: str  # "file.txt:3", the line of the first row
    label: str | None = None
    setter: str | None = None
