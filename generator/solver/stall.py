"""A board on which techniques 1 to 6 have nothing left to mark, in the words of docs/grading.md."""

from collections.abc import Collection

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.walls import SupposedWalls


class Stall:
    """Every method takes and gives live cells only. The board must not change while this is in use."""

    def __init__(self, board: Board) -> None:
        self.board, self._bits = board, board.bits
        repeated = sorted(board.open.intersection(board.all_twins))
        self._twins = {
            cell: tuple(sorted(twins)) for cell in repeated if (twins := board.open.intersection(board.all_twins[cell]))
        }
        self.live = self._twins.keys()  # the open cells that have an open twin, in reading order
        self._live = self._bits.of(self.live)
        self._rivals: dict[Cell, tuple[Cell, ...]] = {}
        self._walls = SupposedWalls(board.walls, self._live)

    def twins(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be light together with this one, in reading order."""
        return self._twins[cell]

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [near for near in self.board.neighbours[cell] if near in self._twins]

    def rivals(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be shaded together with this one, in reading order."""
        if cell not in self._rivals:
            self._rivals[cell] = tuple(self._barred_by(self._bits.of([cell])))
        return self._rivals[cell]

    def fit(self, cells: Collection[Cell]) -> bool:
        """Whether they can all be shaded: no two would share an edge, and the rest would stay in one area."""
        shaded = self._bits.of(cells)
        return not (self._bits.beside(shaded) & shaded or self._walls.with_shaded(shaded).closed)

    def barred_by(self, cells: Collection[Cell]) -> set[Cell]:
        """The other cells that cannot be shaded together with these, which must fit."""
        return set(self._barred_by(self._bits.of(cells)))

    def _barred_by(self, shaded: int) -> list[Cell]:
        return self._bits.cells(
            (self._bits.beside(shaded) | self._walls.with_shaded(shaded).closing) & self._live & ~shaded
        )
