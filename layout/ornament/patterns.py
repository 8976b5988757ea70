"""Tiles shaded as Hitori allows, never two side by side, in each of the kinds that a theme may pick."""

import random
from collections.abc import Collection
from itertools import product

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.layout.ink import Contour, Ink, Rect
from hitoribook.layout.ornament.shapes import face, rounded
from hitoribook.layout.style import BLACK, WHITE, Paint
from hitoribook.layout.theme import TileDesign

_MOST_TILT = 11  # degrees


def legal_shading(rows: int, cols: int, seed: int, share: float = 1, first: Cell | None = None) -> set[Cell]:
    """Up to `share` of the cells, starting with `first`."""
    board = Board(((0,) * cols,) * rows)
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep
    for cell in sorted(sorted(board.open), key=lambda cell: (cell != first, draw())):
        if len(board.shaded) < share * rows * cols and cell in board.open and not board.would_split(cell):
            board.mark(light=board.neighbours[cell], shaded=[cell])
    return board.shaded


def tiles(
    rows: int, cols: int, pitch: float, shaded: Collection[Cell], design: TileDesign, dark: float = BLACK, seed: int = 0
) -> list[Ink]:
    """Row by row. Together they are `cols` times `pitch` wide."""
    gap = pitch * design.gap
    step = (cols * pitch + gap) / cols
    side, draw = step - gap, random.Random(seed).random
    ink: list[Ink] = []
    for r, c in product(range(rows), range(cols)):
        x, y, is_shaded = c * step, r * step, (r, c) in shaded
        paint = dark if is_shaded else design.pale_grey
        if design.kind == "faces":
            tilt = (-1) ** (r + c) * _MOST_TILT * (0.4 + 0.6 * draw())
            features = WHITE if is_shaded else BLACK
            ink += face(x + side / 2, y + side / 2, side * 0.88, paint, features, is_shaded, tilt)
        elif design.kind == "arcs" and not is_shaded:
            ink.append(arc_tile(x, y, side, draw(), paint))
        else:
            ink.append(Rect(x, y, side, side, paint))
    return ink


def arc_tile(x: float, y: float, side: float, chance: float, paint: Paint) -> Contour:
    """A quarter of a disc. `chance`, from 0 to 1, says which."""
    first, second, third, fourth = (side if corner == int(4 * chance) else 0 for corner in range(4))
    return rounded(x, y, side, side, (first, second, third, fourth), paint)
