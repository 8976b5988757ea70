"""Techniques 4, 5 and 6, each applied everywhere at once. Each looks only at what has changed since it last ran.

These loops are the hottest and mostly short, so they index the trail: taking a slice of it costs more.
"""

from hitoribook.generator.search.kernels.board import (
    LIGHT,
    OPEN,
    SHADED,
    Board,
    Numbers,
    beside,
    corner,
    light,
    shade,
    would_split,
)
from hitoribook.generator.search.kernels.compiling import kernel


@kernel
def shade_twins(board: Board) -> None:
    first, board.twins_done = board.twins_done, board.marked
    for index in range(first, board.marked):
        cell = board.trail[index]
        if board.colour[cell] == LIGHT:
            shade_ring(board, board.row_twin, cell, cell)
            shade_ring(board, board.col_twin, cell, cell)


@kernel
def shade_ring(board: Board, ring: Numbers, cell: int, spared: int) -> None:
    twin = ring[cell]
    while twin != cell:
        if board.colour[twin] == OPEN and twin != spared:
            shade(board, twin)
        twin = ring[twin]


@kernel
def light_neighbours(board: Board) -> None:
    first, board.neighbours_done = board.neighbours_done, board.marked
    for index in range(first, board.marked):
        cell = board.trail[index]
        if board.colour[cell] == SHADED:
            for side in range(4):
                neighbour = beside(board, cell, side)
                if board.colour[neighbour] == OPEN:
                    light(board, neighbour)


@kernel
def keep_whole(board: Board) -> None:
    for index in range(board.moves):
        for side in range(4):
            cell = corner(board, board.moved[index], side)
            if board.colour[cell] == OPEN and would_split(board, cell):
                light(board, cell)
    board.moves = 0
    if board.rows == 1 or board.cols == 1:  # in a grid one cell wide, shading any inner cell splits it
        for cell in board.cells[1 : board.area - 1]:
            if board.colour[cell] == OPEN:
                light(board, cell)


@kernel
def suppose(board: Board, cell: int, colour: int) -> None:
    if colour == SHADED:
        shade(board, cell)
    else:
        light(board, cell)


@kernel
def light_rivals(board: Board) -> None:
    light_neighbours(board)
    keep_whole(board)


@kernel
def run_pass(board: Board) -> bool:
    """Whether it marked anything."""
    before = board.marked
    shade_twins(board)
    light_rivals(board)
    return bool(board.marked > before)
