"""A board on which techniques 1 to 6 have nothing left to mark, in the words of docs/grading.md."""

from collections.abc import Iterable
from typing import NamedTuple

from hitoribook.generator.model import SEARCH_BUDGET, Cell
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.walls import Walls

_MARKS_A_LOOK = 400  # about what the kernels mark while one supposition is judged here; more in a large stall


class OutOfBudgetError(Exception):
    pass


class Budget:
    """The work that a solve may still do, in the kernels' marks."""

    def __init__(self, marks: int = SEARCH_BUDGET) -> None:
        self.marks = marks

    def spend(self, marks: int) -> None:
        self.marks -= marks
        if self.marks < 0:
            raise OutOfBudgetError


class Fitting(NamedTuple):
    """Some cells that fit, and the other live cells that cannot be shaded together with them."""

    shaded: frozenset[Cell]
    barred: frozenset[Cell]
    walls: Walls


class Stall:
    """Every method takes and gives live cells only. The board must not change while this is in use."""

    def __init__(self, board: Board, budget: Budget | None = None) -> None:
        self.board, self._budget = board, budget
        repeated = sorted(board.open.intersection(board.all_twins))
        self._twins = {
            cell: tuple(sorted(twins)) for cell in repeated if (twins := board.open.intersection(board.all_twins[cell]))
        }
        self.live = self._twins.keys()  # the open cells that have an open twin, in reading order
        self._neighbours = {cell: [near for near in board.neighbours[cell] if near in self.live] for cell in self.live}
        walls = board.walls.among(board.bits.of(self.live))
        self._unshaded = Fitting(frozenset(), frozenset(board.bits.cells(walls.closing)), walls)
        self._fittings: dict[frozenset[Cell], Fitting | None] = {}  # many arguments suppose the same cells shaded
        self._rivals: dict[Cell, tuple[Cell, ...]] = {}
        self._marks_a_look = _MARKS_A_LOOK + len(self.live) // 4
        self.spend(len(self.live) // 8)

    def twins(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be light together with this one, in reading order."""
        return self._twins[cell]

    def neighbours(self, cell: Cell) -> list[Cell]:
        return self._neighbours[cell]

    def rivals(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be shaded together with this one, in reading order."""
        if cell not in self._rivals:
            alone = self.fit([cell])
            self._rivals[cell] = tuple(sorted(alone.barred if alone else self.live - {cell}))
        return self._rivals[cell]

    def fit(self, cells: Iterable[Cell], beside: Fitting | None = None) -> Fitting | None:
        """None unless they can all be shaded: no two would share an edge, and the rest would stay in one area."""
        beside = beside or self._unshaded
        shaded = beside.shaded.union(cells)
        self.spend(1)
        if shaded not in self._fittings:
            self._fittings[shaded] = self._fitting(shaded, beside)
        return self._fittings[shaded]

    def _fitting(self, shaded: frozenset[Cell], known: Fitting) -> Fitting | None:
        added, bits = shaded - known.shaded, self.board.bits
        touched = known.barred.union(*map(self._neighbours.__getitem__, added))
        if touched & shaded or (walls := known.walls.with_shaded(bits.of(added))).closed:
            return None
        splitting = bits.cells(walls.closing & ~known.walls.closing)
        return Fitting(shaded, touched.union(splitting) - shaded, walls)

    def spend(self, looks: int) -> None:
        if self._budget:
            self._budget.spend(looks * self._marks_a_look)
