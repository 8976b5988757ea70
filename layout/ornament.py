"""The book's ornaments: tiles shaded as Hitori allows, never two side by side, and the star."""

import math
import random

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.layout.ink import Polygon, Rect
from hitoribook.layout.style import BLACK
from hitoribook.layout.theme import TileDesign


def legal_shading(rows: int, cols: int, seed: int, share: float = 1, first: Cell | None = None) -> set[Cell]:
    """Up to `share` of the cells, starting with `first`."""
    board = Board(((0,) * cols,) * rows)
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep
    for cell in sorted(sorted(board.open), key=lambda cell: (cell != first, draw())):
        if len(board.shaded) < share * rows * cols and cell in board.open and not board.would_split(cell):
            board.mark(light=board.neighbours[cell], shaded=[cell])
    return board.shaded


def tiles(rows: int, cols: int, pitch: float, shaded: set[Cell], design: TileDesign, dark: float = BLACK) -> list[Rect]:
    """Row by row. Together they are exactly `cols` times `pitch` wide."""
    gap = pitch * design.gap
    step = (cols * pitch + gap) / cols
    return [
        Rect(c * step, r * step, step - gap, step - gap, dark if (r, c) in shaded else design.pale_grey)
        for r in range(rows)
        for c in range(cols)
    ]


def star(x: float, y: float, radius: float, waist: float) -> Polygon:
    """Five points around (x, y). `waist` is the share of the radius at which they meet."""
    corners = [(radius * (waist if step % 2 else 1), step * math.pi / 5) for step in range(10)]
    return Polygon(x, y, [(round(r * math.sin(turn), 3), round(-r * math.cos(turn), 3)) for r, turn in corners])
