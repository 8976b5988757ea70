"""The three rules, apart from any solver."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from hitoribook.generator.model import Cell, Grid, Shading, cell_name, shaded_cells

_WORDING = {
    "repeat": "light cells repeat a number in a line",
    "touching": "shaded cells share an edge",
    "split": "light cells are cut off from the rest",
}


class Violation(NamedTuple):
    rule: Literal["repeat", "touching", "split"]
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return f"{_WORDING[self.rule]}: {', '.join(map(cell_name, self.cells))}"


def check_rules(grid: Grid, shading: Shading) -> list[Violation]:
    """Every way in which the shading breaks the rules: none, for a solution."""
    shaded = shaded_cells(shading)
    light = [(r, c) for r, row in enumerate(grid) for c in range(len(row)) if (r, c) not in shaded]
    cut_off = (Violation("split", piece) for piece in pieces(light, slice(-1)))
    return [*_repeats(grid, light), *_touching(shaded), *cut_off]


def pieces(cells: Collection[Cell], which: slice = slice(None)) -> list[tuple[Cell, ...]]:
    """The areas that the cells form when joined by edges, smallest first. Those outside `which` cost little."""
    width = max([c for _, c in cells], default=0) + 2  # a bit for each cell, and a spare one after each row
    unseen, found = sum([1 << (r * width + c) for r, c in cells]), []
    while unseen:
        piece, grown = 0, unseen & -unseen
        while grown != piece:
            piece, grown = grown, (grown | grown << 1 | grown >> 1 | grown << width | grown >> width) & unseen
        unseen ^= piece
        found.append(piece)
    return [
        tuple([divmod(place, width) for place, bit in enumerate(f"{piece:b}"[::-1]) if bit == "1"])
        for piece in sorted(found, key=int.bit_count)[which]
    ]


def smallest_piece(cells: Collection[Cell]) -> tuple[Cell, ...]:
    return pieces(cells, slice(1))[0]


def _repeats(grid: Grid, light: list[Cell]) -> Iterator[Violation]:
    for places in ([(r, grid[r][c]) for r, c in light], [(c, grid[r][c]) for r, c in light]):
        if len(set(places)) < len(places):
            holders: dict[tuple[int, int], list[Cell]] = {}
            for place, cell in zip(places, light, strict=True):
                holders.setdefault(place, []).append(cell)
            for cells in holders.values():
                yield from (Violation("repeat", twins) for twins in combinations(cells, 2))


def _touching(shaded: frozenset[Cell]) -> Iterator[Violation]:
    for r, c in sorted(shaded):
        for neighbour in ((r, c + 1), (r + 1, c)):
            if neighbour in shaded:
                yield Violation("touching", ((r, c), neighbour))
