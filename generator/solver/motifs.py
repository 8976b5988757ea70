"""The designs that a grid's numbers can show, judged from the numbers alone. docs/grading.md defines them."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise

from hitoribook.generator.model import CELLS_A_SHAPE, SYMMETRIC_ONE_IN, Cell, Grid, Motif
from hitoribook.generator.solver.board import lines_of

Shape = frozenset[Cell]


def triples(grid: Grid) -> list[Shape]:
    return list(_runs(grid, 3))


def blocks(grid: Grid) -> list[Shape]:
    """Each 2x2 of two pairs."""
    return [
        frozenset({(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)})
        for r, (upper, lower) in enumerate(pairwise(grid))
        for c in range(len(upper) - 1)
        if (upper[c], lower[c]) == (upper[c + 1], lower[c + 1]) or upper[c : c + 2] == lower[c : c + 2]
    ]


def pairs(grid: Grid) -> list[Shape]:
    """Also those within a triple or a block."""
    return list(_runs(grid, 2))


def counting_lines(grid: Grid) -> list[Shape]:
    """The rows and columns that read 1, 2, 3 and so on."""
    return [frozenset(cells) for cells, numbers in lines_of(grid) if numbers == tuple(range(1, len(numbers) + 1))]


def _runs(grid: Grid, length: int) -> Iterator[Shape]:
    for cells, numbers in lines_of(grid):
        for at in range(len(numbers) - length + 1):
            if numbers[at : at + length].count(numbers[at]) == length:
                yield frozenset(cells[at : at + length])


def half_turned(grid: Grid, shape: Shape) -> Shape:
    return frozenset((len(grid) - 1 - r, len(grid[0]) - 1 - c) for r, c in shape)


def _are_arranged(grid: Grid, shapes: Collection[Shape]) -> bool:
    enough = len(shapes) * CELLS_A_SHAPE >= len(grid) * len(grid[0])
    return enough and all(half_turned(grid, shape) in shapes for shape in shapes)


def _is_symmetric(grid: Grid) -> bool:
    cells: Shape = frozenset().union(*pairs(grid))
    return len(cells) * SYMMETRIC_ONE_IN >= len(grid) * len(grid[0]) and half_turned(grid, cells) == cells


JUDGES: dict[Motif, Callable[[Grid], bool]] = {
    "triples": lambda grid: _are_arranged(grid, triples(grid)),
    "blocks": lambda grid: _are_arranged(grid, blocks(grid)),
    "symmetric": _is_symmetric,
    "counting": lambda grid: bool(counting_lines(grid)),
}


def motif_of(grid: Grid) -> Motif | None:
    """The first that it shows: triples and blocks are often symmetric too."""
    return next((motif for motif, shows in JUDGES.items() if shows(grid)), None)
