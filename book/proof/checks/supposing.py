"""The supposed marks of a diagram: whether each follows from those before it, and which rule they end by breaking."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.generator.model import Cell, Contradiction
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import pieces


class ChainLink(NamedTuple):
    """The marks that bear one number. `technique` is None if none gives them."""

    order: int
    technique: str | None
    cells: tuple[Cell, ...]
    cause: tuple[Cell, ...] = ()
    area: tuple[Cell, ...] = ()


def chain_of(grid: PrintedGrid) -> Iterator[ChainLink]:
    """The first is the supposition."""
    board = Board(grid.numbers)
    light, shaded = set[Cell](), set[Cell]()
    for index, (order, run) in enumerate(groupby(grid.supposed, lambda mark: mark.order)):
        marks = list(run)
        cells, is_shaded = tuple(mark.cell for mark in marks), marks[0].shaded
        causes = [
            light.intersection(board.twins(cell)) if is_shaded else shaded.intersection(board.neighbours[cell])
            for cell in cells
        ]
        if any(mark.shaded != is_shaded for mark in marks) or (order and order != index + 1):
            yield ChainLink(order, None, cells)
        elif index == 0:
            yield ChainLink(order, "trial" if len(cells) == 1 or not order else None, cells)
        elif all(causes):
            yield ChainLink(order, "twins" if is_shaded else "neighbours", cells, tuple(sorted(set().union(*causes))))
        else:
            area = () if is_shaded or len(cells) > 1 else walled_off(grid, {*shaded, *cells})
            yield ChainLink(order, "connection" if area else None, cells, area=area)
        (shaded if is_shaded else light).update(cells)


def contradictions(grid: PrintedGrid) -> Iterator[Contradiction]:
    board = Board(grid.numbers)
    shaded, light = ({mark.cell for mark in grid.supposed if mark.shaded == colour} for colour in (True, False))
    for cell in sorted(light):
        yield from (Contradiction("twins", (cell, twin)) for twin in board.twins(cell) if cell < twin and twin in light)
    for cell in sorted(shaded):
        yield from (
            Contradiction("touching", (cell, near)) for near in board.neighbours[cell] if cell < near and near in shaded
        )
    if area := walled_off(grid, shaded):
        yield Contradiction("split", area)


def walled_off(grid: PrintedGrid, more: set[Cell]) -> tuple[Cell, ...]:
    """The smallest area that would be, were these cells shaded too."""
    rows, cols = grid.size
    areas = pieces({(r, c) for r in range(rows) for c in range(cols)} - more - set(grid.shaded))
    return areas[0] if len(areas) > 1 else ()
