"""The book's one ornament: tiles shaded as Hitori allows, never two side by side."""

import random

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.layout.ink import Ink, Rect
from hitoribook.layout.style import BLACK, TINT, Paint


def legal_shading(rows: int, cols: int, seed: int, share: float = 1, first: Cell | None = None) -> set[Cell]:
    """Up to `share` of the cells, starting with `first`."""
    board = Board(((0,) * cols,) * rows)
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep
    for cell in sorted(sorted(board.open), key=lambda cell: (cell != first, draw())):
        if len(board.shaded) < share * rows * cols and cell in board.open and not board.would_split(cell):
            board.mark(light=board.neighbours[cell], shaded=[cell])
    return board.shaded


def tiles(rows: int, cols: int, pitch: float, shaded: set[Cell], dark: Paint = BLACK, pale: Paint = TINT) -> list[Ink]:
    """`cols` times `pitch` wide, from edge to edge."""
    gap = pitch * 0.09
    step = (cols * pitch + gap) / cols
    return [
        Rect(c * step, r * step, step - gap, step - gap, dark if (r, c) in shaded else pale)
        for r in range(rows)
        for c in range(cols)
    ]
