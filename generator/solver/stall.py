"""A board on which techniques 1 to 6 have nothing left to mark, in the words of docs/grading.md."""

from collections.abc import Iterable
from typing import NamedTuple

from hitoribook.generator.model import SEARCH_BUDGET, Cell
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.walls import Walls

_MARKS_A_LOOK = 200  # with one more for each live cell: what the kernels would mark while one shading is judged here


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
        self._unshaded = Fitting(frozenset(), frozenset(), board.walls.among(board.bits.of(self.live)))
        self._fittings: dict[frozenset[Cell], Fitting] = {}  # many patterns and trials suppose the same cells shaded
        self._rivals: dict[Cell, tuple[Cell, ...]] = {}
        self.spend(len(self.live) // 8)

    def twins(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be light together with this one, in reading order."""
        return self._twins[cell]

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [near for near in self.board.neighbours[cell] if near in self._twins]

    def rivals(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that cannot be shaded together with this one, in reading order."""
        if cell not in self._rivals:
            self._rivals[cell] = tuple(sorted(self.also_shaded(self._unshaded, cell).barred))
        return self._rivals[cell]

    def fit(self, cells: Iterable[Cell], beside: Fitting | None = None) -> Fitting | None:
        """None unless they can all be shaded: no two would share an edge, and the rest would stay in one area."""
        fitting = beside or self._unshaded
        for cell in cells:
            if cell in fitting.barred:
                return None
            fitting = self.also_shaded(fitting, cell)
        return fitting

    def also_shaded(self, fitting: Fitting, cell: Cell) -> Fitting:
        """For a cell that is not barred."""
        self.spend(1)
        shaded, bits = fitting.shaded | {cell}, self.board.bits
        if shaded not in self._fittings:
            walls = fitting.walls.with_shaded(bits.of([cell]))
            splitting = bits.cells(walls.closing & ~fitting.walls.closing)
            barred = fitting.barred.union(self.neighbours(cell), splitting) - shaded
            self._fittings[shaded] = Fitting(shaded, barred, walls)
        return self._fittings[shaded]

    def spend(self, looks: int) -> None:
        if self._budget:
            self._budget.spend(looks * (_MARKS_A_LOOK + len(self.live)))
