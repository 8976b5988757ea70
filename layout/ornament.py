"""The book's one ornament: tiles shaded as Hitori allows, never two side by side."""

import random

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.layout.ink import Rect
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


def tiles(rows: int, cols: int, pitch: float, shaded: set[Cell], design: TileDesign) -> list[Rect]:
    """Row by row. Together they are exactly `cols` times `pitch` wide."""
    gap = pitch * design.gap
    step = (cols * pitch + gap) / cols
    return [
        Rect(c * step, r * step, step - gap, step - gap, BLACK if (r, c) in shaded else design.pale_grey)
        for r in range(rows)
        for c in range(cols)
    ]
