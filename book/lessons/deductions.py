"""One deduction with all that a sentence may say of it, and a step: a few deductions and the picture of their cause."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hitoribook.generator.model import Cell, Move, Position
from hitoribook.generator.sketch import Sketch, Supposed, Window
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import smallest_piece
from hitoribook.generator.solver.techniques import PATTERNS

SMALL_AREA = 4  # the most cells behind a way out that can share its picture with others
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

    @property
    def twins(self) -> list[Cell]:
        """Those that it rests on."""
        if self.technique not in (*PATTERNS, "twins"):
            return []
        return sorted(
            {*self.shaded, *(cell for cell, n in zip(self.cause, self.numbers, strict=True) if n == self.number)}
        )

    @property
    def links(self) -> list[tuple[Cell, Cell]]:
        """A pattern is plain to see, and a picture may hold several, so its own twins are only ringed."""
        return [
            link
            for link in pairwise(self.twins)
            if self.technique not in PATTERNS or link[0] not in self.cause or link[1] not in self.cause
        ]


class Argument(NamedTuple):
    """Why a breakthrough is true. One that supposes a colour has a `chain`, which ends in what it `breaks`."""

    technique: str
    cell: Cell
    proved: str  # "light" or "shaded"
    twins: tuple[Cell, ...]  # those by which the pattern is spotted
    number: int  # in the first of them
    pairs: tuple[tuple[Cell, Cell], ...] = ()  # the same cells, where they are two sets of twins
    chain: tuple[Deduction, ...] = ()  # the first is the supposition
    breaks: Deduction | None = None  # its technique is "twins", "touching" or "split"
    splits: tuple[Deduction, ...] = ()  # for each two rivals (`cause`) that share no edge, what they would wall off
    diagonals: tuple[Sketch, ...] = ()  # for a block: each diagonal supposed shaded, together with `cell`

    @property
    def supposed(self) -> str:
        return "light" if self.proved == "shaded" else "shaded"


class Step(NamedTuple):
    kind: str  # a technique's name, "breakthrough", or "thread" for the lighting that starts one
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


class Instance(NamedTuple):
    puzzle: int  # its number in the book; 0 for a practice grid
    step: Step


def board_at(position: Position | Sketch) -> Board:
    board = Board(position.grid)
    board.mark(position.light, sorted(position.shaded))
    return board


def describe(board: Board, move: Move) -> Deduction:
    """Before it is played."""
    if move.technique == "connection":
        return walling_off(board, move.light)._replace(technique="connection", light=move.light, cause=())
    return Deduction(move.technique, move.light, move.shaded, move.because, tuple(map(board.number, move.because)))


def play(board: Board, move: Move) -> Deduction:
    deduction = describe(board, move)
    board.play(move)
    return deduction


def walling_off(board: Board, cells: Sequence[Cell]) -> Deduction:
    """The smallest area that shading the cells would wall off."""
    area = smallest_piece((board.open | board.light).difference(cells))
    walls = {near for cell in area for near in board.neighbours[cell]} & board.shaded
    return Deduction("split", cause=tuple(cells), area=area, walls=tuple(sorted(walls)))


def sketch_of(board: Board, deductions: Sequence[Deduction]) -> Sketch:
    """After they are played: their causes ringed and their marks framed."""
    framed = {cell for one in deductions for cell in (*one.light, *one.shaded)}
    links = [link for one in deductions for link in one.links]
    ringed = {cell for one in deductions for cell in (*one.twins, *one.area)}
    ringed |= {one.cause[0] for one in deductions if one.technique == "neighbours"}
    ringed -= framed
    # A triple marks its own cells, and one sandwich's twin may be the filling of the next.
    ringed.update(*(one.twins for one in deductions if one.technique in ("triple", "sandwich")))
    shaded, light = frozenset(board.shaded), frozenset(board.light)
    return Sketch(board.grid, shaded, light, frozenset(ringed), frozenset(framed), tuple(dict.fromkeys(links)))


def tried(board: Board, cells: Sequence[Cell], ringed: Iterable[Cell]) -> Sketch:
    """The board with the cells shaded only in thought."""
    supposed = tuple(Supposed(cell, True) for cell in cells)
    return sketch_of(board, ())._replace(ringed=frozenset(ringed), supposed=supposed)


def cropped(sketch: Sketch, cells: Iterable[Cell]) -> Sketch:
    rows, cols = zip(*cells, strict=True)
    sides = len(sketch.grid), len(sketch.grid[0])
    return sketch._replace(crop=Window(*map(_stretch, (rows, cols), sides, _LEAST_WINDOW)))


def _stretch(places: Sequence[int], side: int, least: int) -> range:
    """Takes in the places, and at least `least` of them."""
    length = min(side, max(least, max(places) - min(places) + 1))
    start = min(max(0, (min(places) + max(places) + 1 - length) // 2), side - length)
    return range(start, start + length)
