"""Runs of shaded cells that touch at corners. The light area is split exactly when one closes into a loop.

A set of cells is a number here, with a bit for each cell. A spare bit ends each row, so a shift moves a set whole.
"""

from collections.abc import Iterable

from hitoribook.generator.model import Cell


class Bits:
    """The sets of cells of one size of grid."""

    def __init__(self, rows: int, cols: int) -> None:
        self.width = cols + 1
        self._bit = {(r, c): 1 << (r * self.width + c) for r in range(rows) for c in range(cols)}
        self._cell = {bit.bit_length(): cell for cell, bit in self._bit.items()}
        self.every = self.of(self._bit)

    def of(self, cells: Iterable[Cell]) -> int:
        """No cell may be given twice."""
        return sum(map(self._bit.__getitem__, cells))

    def cells(self, bits: int) -> list[Cell]:
        """In reading order."""
        cells = []
        while bits:
            cells.append(cell := self._cell[bits.bit_length()])
            bits ^= self._bit[cell]
        return cells[::-1]


class Walls:
    """Each wall is the set of the cells that meet it. The border is a wall too."""

    __slots__ = ("_among", "_walls", "_width", "closed", "closing")

    def __init__(self, width: int, among: int, walls: list[int], closing: int, closed: bool) -> None:
        self._width, self._among, self._walls = width, among, walls
        self.closing = closing  # the cells that meet one wall twice, and so would close a loop
        self.closed = closed

    @classmethod
    def border(cls, rows: int, cols: int, bits: Bits) -> "Walls":
        edge = [(r, c) for r in range(rows) for c in range(cols) if r in (0, rows - 1) or c in (0, cols - 1)]
        # In a grid one cell wide, an inner cell meets the border on two separate sides.
        twice = edge[1:-1] if min(rows, cols) == 1 else []
        return cls(bits.width, bits.every, [bits.of(edge)], bits.of(twice), False)

    def among(self, cells: int) -> "Walls":
        """For shading only these cells. A wall that just one of them meets can then be left out, which saves time."""
        walls = [meeting for wall in self._walls if (meeting := wall & cells).bit_count() > 1]
        return Walls(self._width, cells, walls, self.closing & cells, self.closed)

    def with_shaded(self, cells: int) -> "Walls":
        width, walls, closing, closed = self._width, self._walls, self.closing, self.closed
        while cells:
            cell = cells & -cells  # the first
            cells ^= cell
            if cell & closing:
                closed = True
            column = cell << width | cell >> width
            joined, apart = (column << 1 | column >> 1) & self._among, []
            for wall in walls:
                if wall & cell:
                    closing |= joined & wall
                    joined |= wall
                else:
                    apart.append(wall)
            apart.append(joined)
            walls = apart
        return Walls(width, self._among, walls, closing, closed)
