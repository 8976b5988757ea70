"""A board on which techniques 1 to 6 have nothing left to mark, in the words of docs/grading.md."""

from collections.abc import Collection, Iterable

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import BORDER, Board

_WallNames = dict[Cell, Cell]  # for each wall and cell that a supposed shading joins, the wall that it is now part of


class Stall:
    """Every method takes and gives live cells only. The board must not change while this is in use."""

    def __init__(self, board: Board) -> None:
        self.board = board
        twins = {cell: board.open.intersection(board.twins(cell)) for cell in sorted(board.open)}
        self._twins = {cell: tuple(sorted(found)) for cell, found in twins.items() if found}
        self.live = self._twins.keys()  # the open cells that have an open twin, in reading order
        self._rivals: dict[Cell, tuple[Cell, ...]] = {}
        self._walls = {cell: board.walls_met(cell) for cell in self.live}
        self._corners = {cell: self._live(board.corners[cell]) for cell in self.live}
        self._meeting = dict(self._corners)  # the live cells that meet a live cell or a wall at a corner
        for cell, walls in self._walls.items():
            for wall in walls:
                self._meeting.setdefault(wall, []).append(cell)

    def twins(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be light together with this one, in reading order."""
        return self._twins[cell]

    def neighbours(self, cell: Cell) -> list[Cell]:
        return self._live(self.board.neighbours[cell])

    def rivals(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be shaded together with this one, in reading order."""
        if cell not in self._rivals:
            self._rivals[cell] = tuple(sorted(self.barred_by([cell])))
        return self._rivals[cell]

    def fit(self, cells: Collection[Cell]) -> bool:
        """Whether they can all be shaded: no two would share an edge, and the rest would stay in one area."""
        touching = any(near in cells for cell in cells for near in self.board.neighbours[cell])
        return not touching and self._joined(cells) is not None

    def barred_by(self, cells: Collection[Cell]) -> set[Cell]:
        """The other cells that cannot be shaded together with these, which must fit."""
        barred = {near for cell in cells for near in self.neighbours(cell)}
        names = self._joined(cells) or {}
        # A loop closes at a cell that meets two parts of one wall. They cannot both be the border, which is long.
        for cell in {cell for part in names if part != BORDER for cell in self._meeting[part]}.difference(cells):
            walls = self._walls_met(cell, names)
            if len(set(walls)) < len(walls):
                barred.add(cell)
        return barred

    def _joined(self, cells: Iterable[Cell]) -> _WallNames | None:
        """None if shading the cells closes a loop."""
        names: _WallNames = {}
        for cell in cells:
            walls = self._walls_met(cell, names)
            if len(set(walls)) < len(walls):
                return None
            for part in (cell, *walls, *[part for part, name in names.items() if name in walls]):
                names[part] = cell
        return names

    def _walls_met(self, cell: Cell, names: _WallNames) -> list[Cell]:
        walls = [names.get(wall, wall) for wall in self._walls[cell]]
        return walls + [names[corner] for corner in self._corners[cell] if corner in names]

    def _live(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell in self._twins]
