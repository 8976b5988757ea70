"""A position with the extra marks that explain a deduction."""

from typing import NamedTuple

from hitoribook.generator.model import Cell, Grid


class Supposed(NamedTuple):
    """A mark that is only tried. `order` counts from 1 along a chain of them, and is 0 where there is no chain."""

    cell: Cell
    shaded: bool
    order: int = 0


class Window(NamedTuple):
    rows: range
    cols: range

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.cols

    @property
    def side(self) -> int:
        return max(len(self.rows), len(self.cols))


class Sketch(NamedTuple):
    grid: Grid  # 0 for a cell that shows no number
    shaded: frozenset[Cell] = frozenset()
    light: frozenset[Cell] = frozenset()
    ringed: frozenset[Cell] = frozenset()  # where to look
    framed: frozenset[Cell] = frozenset()  # marked by this deduction
    supposed: tuple[Supposed, ...] = ()
    crop: Window | None = None
    counters: bool = True
    for_pencil: bool = False  # the reader is to solve it on the page

    @property
    def window(self) -> Window:
        return self.crop or Window(range(len(self.grid)), range(len(self.grid[0])))
