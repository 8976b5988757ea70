"""A deduction with all that a sentence may say of it, and a step: a few deductions and the picture of their cause.

A breakthrough is a step too, with its reason in the order of telling.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from hitoribook.generator.model import (
    BlockReason,
    Breakthrough,
    Cell,
    Contradiction,
    CrowdReason,
    LinksReason,
    Move,
    Position,
    Trial,
    TwinsReason,
)
from hitoribook.generator.sketch import Sketch, Supposed, Window
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import telltale_twins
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


def argue(stalled: Board, found: Breakthrough) -> Step:
    """The board is left as it is."""
    x, twins = found.cell, telltale_twins(found)
    proved = "shaded" if found.shaded else "light"
    outline = Argument(found.by, x, proved, twins, stalled.number((*twins, x)[0]))
    match found.reason:
        case TwinsReason(both):
            return _by_cases(stalled, outline, [both[:1], both[1:]])
        case BlockReason((a, b, c, d)):  # both diagonals fit, or an either-way would have come first
            return _by_cases(stalled, outline, [(a, d), (b, c)])
        case CrowdReason(crowd=crowd):
            moves = [Move("twins", (), (twin,), (x,)) for twin in crowd]
            return _supposing(stalled, outline, moves, _clash(stalled, crowd))
        case LinksReason(first, second) if found.by == "double-pair":
            moves = [Move("twins", (), (a,), (x,)) for a, _ in (first, second)]
            moves += [_lighting(stalled, a, p) for a, p in (first, second)]
            return _supposing(stalled, outline, moves, Contradiction("twins", (first[1], second[1])))
        case LinksReason(first, second):
            moves = [_lighting(stalled, x, a) for a, _ in (first, second)]
            moves += [Move("twins", (), (p,), (a,)) for a, p in (first, second)]
            return _supposing(stalled, outline, moves, _clash(stalled, (first[1], second[1])))
        case Trial() as trial:
            return _supposing(stalled, outline, trial.chain, trial.contradiction)


def _by_cases(stalled: Board, outline: Argument, either: Sequence[tuple[Cell, ...]]) -> Step:
    """One of two sets of cells is shaded, and each makes the same cell light."""
    x, cases = outline.cell, []
    for shaded in sorted(either, key=set(stalled.neighbours[x]).isdisjoint):
        area = walling_off(stalled, (x, *shaded)).area if set(shaded).isdisjoint(stalled.neighbours[x]) else ()
        supposed = (*(Supposed(cell, True) for cell in shaded), Supposed(x, False))
        cases.append(Case(shaded, x, area, sketch_of(stalled)._replace(ringed=frozenset(area), supposed=supposed)))
    argument = outline._replace(cases=tuple(cases))
    board, deduction = stalled.copy(), Deduction(outline.technique, light=(x,), cause=argument.twins)
    board.mark(deduction.light)
    return Step("breakthrough", (deduction,), sketch_of(board, [deduction]), len(board.open), argument)


def _supposing(stalled: Board, outline: Argument, moves: Sequence[Move], contradiction: Contradiction) -> Step:
    """The opposite of what is proved."""
    light, shaded = ((outline.cell,), ()) if outline.proved == "light" else ((), (outline.cell,))
    board, chain = stalled.copy(), [Deduction("trial", light=shaded, shaded=light)]
    board.mark(chain[0].light, chain[0].shaded)
    # Neighbours are dotted before ways out, which are easier to see then.
    runs = groupby(moves, lambda move: bool(move.light))
    moves = [move for _, run in runs for move in sorted(run, key=lambda move: move.technique == "connection")]
    # Moves of one technique in a row are told together, but each way out has an area of its own to name.
    for _, run in groupby(moves, lambda move: move.light if move.technique == "connection" else move.technique):
        chain.append(_link(board, list(run)))
    if contradiction.kind == "split":
        breaks = walling_off(board, ())
    else:
        clashing = tuple(sorted(contradiction.cells))
        breaks = Deduction(contradiction.kind, cause=clashing, numbers=tuple(map(board.number, clashing)))
    supposed = [
        Supposed(cell, cell in link.shaded, order)
        for order, link in enumerate(chain, 1)
        for cell in (*link.light, *link.shaded)
    ]
    unmarked = frozenset(breaks.area).difference(mark.cell for mark in supposed)  # a third mark would be one too many
    sketch = sketch_of(stalled)._replace(ringed=unmarked, supposed=tuple(supposed))
    proven = Deduction(outline.technique, light, shaded)
    argument = outline._replace(chain=tuple(chain), breaks=breaks)
    return Step("breakthrough", (proven,), sketch, len(stalled.open) - 1, argument)


def _link(board: Board, moves: list[Move]) -> Deduction:
    """Plays them."""
    light = tuple(sorted({cell for move in moves for cell in move.light}))
    shaded = tuple(sorted({cell for move in moves for cell in move.shaded}))
    cause = [twin for cell in shaded for twin in board.twins(cell) if twin in board.light]
    cause += [near for cell in light for near in board.neighbours[cell] if near in board.shaded]
    link = Deduction(moves[0].technique, light, shaded, tuple(dict.fromkeys(cause)))
    if link.technique == "connection":
        link = describe(board, Move("connection", light))
    board.mark(light, shaded)
    return link


def _lighting(board: Board, shaded: Cell, rival: Cell) -> Move:
    if rival in board.neighbours[shaded]:
        return Move("neighbours", (rival,), (), (shaded,))
    return Move("connection", (rival,))


def _clash(board: Board, shaded: Sequence[Cell]) -> Contradiction:
    """Why cells that do not fit cannot all be shaded."""
    touching = [(cell, near) for cell in shaded for near in board.neighbours[cell] if near in shaded]
    return Contradiction("touching", touching[0]) if touching else Contradiction("split", ())
