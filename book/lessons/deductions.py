"""One deduction with all that a sentence may say of it, and a step: a few deductions and the picture of their cause."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hitoribook.generator.model import Cell, Move, Position
from hitoribook.generator.sketch import Sketch, Window
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import smallest_piece

_LEAST_WINDOW = 3, 4  # rows and columns


class Deduction(NamedTuple):
    """The fields are named as the blanks of a claim. Each technique fills those that it has."""

    technique: str
    light: tuple[Cell, ...] = ()
    shaded: tuple[Cell, ...] = ()
    cause: tuple[Cell, ...] = ()  # a pattern's cells, a light twin, or a shaded neighbour
    numbers: tuple[int, ...] = ()  # in the cells of `cause`
    area: tuple[Cell, ...] = ()  # what would be walled off
    walls: tuple[Cell, ...] = ()

    @property
    def number(self) -> int:
        return self.numbers[0]

    @property
    def line(self) -> tuple[bool, int]:
        """Whether the first two cells share a row, and the number of that row or column."""
        (row, column), (other_row, _) = (*self.cause, *self.shaded)[:2]
        return (True, row + 1) if row == other_row else (False, column + 1)

    @property
    def inside(self) -> Cell:
        return self.area[0]

    @property
    def cells(self) -> set[Cell]:
        return {*self.light, *self.shaded, *self.cause, *self.area, *self.walls}


class Case(NamedTuple):
    """One of two ways that things can go: if some cells are shaded, another is light."""

    shaded: tuple[Cell, ...]
    light: Cell
    area: tuple[Cell, ...]  # for which it is then the only way out; empty if it is a neighbour
    sketch: Sketch


class Argument(NamedTuple):
    """Why a breakthrough is true: by two `cases`, or by a `chain` from a supposition that `breaks` a rule."""

    technique: str
    cell: Cell
    proved: str  # "light" or "shaded"
    twins: tuple[Cell, ...]  # those by which the pattern is spotted
    number: int  # in the first of them
    pairs: tuple[tuple[Cell, Cell], ...] = ()  # the same cells, where they are two sets of twins
    cases: tuple[Case, ...] = ()
    chain: tuple[Deduction, ...] = ()
    breaks: Deduction | None = None  # its technique is "twins", "touching" or "split"

    @property
    def supposed(self) -> str:
        return "light" if self.proved == "shaded" else "shaded"


class Step(NamedTuple):
    kind: str  # a technique's name, or "breakthrough"
    deductions: tuple[Deduction, ...]
    sketch: Sketch
    left: int  # cells that are open after it
    argument: Argument | None = None

    @property
    def first(self) -> Deduction:
        return self.deductions[0]

    def by(self, technique: str) -> list[Deduction]:
        return [one for one in self.deductions if one.technique == technique]

    def marked(self, colour: str, technique: str, skip: int = 0) -> list[Cell]:
        """The cells that one technique has made "light" or "shaded" in this step, after its first `skip` moves."""
        moves = self.by(technique)[skip:]
        return sorted(cell for one in moves for cell in {"light": one.light, "shaded": one.shaded}[colour])

    @property
    def stages(self) -> list[Sketch]:
        """A numbered chain as a picture for each link, which is ringed instead of numbered."""
        whole = self.sketch
        stages = [
            whole._replace(
                supposed=tuple(mark._replace(order=0) for mark in whole.supposed if mark.order <= order),
                ringed=frozenset(mark.cell for mark in whole.supposed if mark.order == order),
            )
            for order in range(1, whole.supposed[-1].order + 1)
        ]
        return [*stages[:-1], stages[-1]._replace(ringed=stages[-1].ringed | whole.ringed)]


def board_at(position: Position | Sketch) -> Board:
    board = Board(position.grid)
    board.mark(position.light, sorted(position.shaded))
    return board


def describe(board: Board, move: Move) -> Deduction:
    """Before it is played."""
    if move.technique == "connection":
        return walling_off(board, move.light)._replace(technique="connection", light=move.light, cause=())
    if move.technique == "pair" and (dots := board.light.intersection(move.because)):
        move = Move("twins", (), move.shaded, (min(dots),))  # as in a triple, which nobody would call a pair
    return Deduction(move.technique, move.light, move.shaded, move.because, tuple(map(board.number, move.because)))


def step_of(board: Board, moves: Iterable[Move]) -> Step:
    """Plays the moves."""
    deductions = []
    for move in moves:
        deductions.append(describe(board, move))
        board.play(move)
    return Step(deductions[0].technique, tuple(deductions), sketch_of(board, deductions), len(board.open))


def walling_off(board: Board, cells: Sequence[Cell]) -> Deduction:
    """The smallest area that shading the cells would wall off."""
    area = smallest_piece((board.open | board.light).difference(cells))
    walls = {near for cell in area for near in board.neighbours[cell]} & board.shaded
    return Deduction("split", cause=tuple(cells), area=area, walls=tuple(sorted(walls)))


def sketch_of(board: Board, deductions: Sequence[Deduction] = ()) -> Sketch:
    """After they are played: their marks framed and their causes ringed. No cell has both a frame and a ring."""
    framed = frozenset(cell for one in deductions for cell in (*one.light, *one.shaded))
    ringed = frozenset(cell for one in deductions for cell in (*one.cause, *one.area)) - framed
    return Sketch(board.grid, frozenset(board.shaded), frozenset(board.light), ringed, framed)


def cropped(step: Step) -> Step:
    rows, cols = zip(*(cell for one in step.deductions for cell in one.cells), strict=True)
    sides = len(step.sketch.grid), len(step.sketch.grid[0])
    return step._replace(sketch=step.sketch._replace(crop=Window(*map(_stretch, (rows, cols), sides, _LEAST_WINDOW))))


def _stretch(places: Sequence[int], side: int, least: int) -> range:
    """Takes in the places, and at least `least` of them."""
    length = min(side, max(least, max(places) - min(places) + 1))
    start = min(max(0, (min(places) + max(places) + 1 - length) // 2), side - length)
    return range(start, start + length)
