"""The moments that are hard to spot in a solve that never stalls."""

from collections.abc import Sequence

from hitoribook.generator.model import Cell, Grid, Move, Position
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board, kept_by_grid


@kept_by_grid
def halts(grid: Grid) -> tuple[Position, ...]:
    """Where techniques 1 to 5 have nothing left to mark, and only technique 6 leads on.

    They are those of a reader who looks for ways out only when stuck, and then finds them all.
    """
    board, found = Board(grid), []
    play_on(board, list(techniques.play_patterns(board)))
    while ways_out(board):
        found.append(board.position())
        play_on(board, techniques.keep_light_area_whole(board))
    return tuple(found)


def ways_out(board: Board) -> tuple[Cell, ...]:
    """The cells that technique 6 lights and that lead on, having an open twin."""
    return tuple(cell for cell in board.splitting() if board.still_open(board.twins(cell)))


def play_on(board: Board, moves: Sequence[Move], past_halts: bool = False) -> Board:
    """Play the moves, and all that follows from them by techniques 4 and 5. `past_halts`, by technique 6 too."""
    light, shaded = {cell for move in moves for cell in move.light}, {cell for move in moves for cell in move.shaded}
    while light or shaded or (past_halts and (light := set(board.splitting()))):
        board.mark(light, shaded)
        twins = board.open.intersection(twin for cell in light for twin in board.twins(cell))
        light, shaded = board.open.intersection(near for cell in shaded for near in board.neighbours[cell]), twins
    return board
