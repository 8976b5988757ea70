"""The moments that are hard to spot in a solve that never stalls."""

from typing import NamedTuple

from hitoribook.generator.model import Cell, Grid, Move, Position
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board, kept_by_grid
from hitoribook.generator.solver.solving import solve_of


class Halt(NamedTuple):
    """Techniques 1 to 5 have nothing left to mark, and only technique 6 leads on."""

    position: Position
    ways_out: tuple[Cell, ...]  # the cells that it lights and that have an open twin


@kept_by_grid
def halts(grid: Grid) -> tuple[Halt, ...]:
    """Of a reader who looks for ways out only when stuck, and then finds them all."""
    board = Board(grid)
    recent, found = list(techniques.play_patterns(board)), []
    while board.open:
        twins = techniques.light_shades_twins(board, [cell for move in recent for cell in move.light])
        shaded = [cell for move in (*recent, *twins) for cell in move.shaded]
        board.mark(shaded=shaded)
        if not (recent := techniques.shaded_lights_neighbours(board, shaded)):
            recent = techniques.keep_light_area_whole(board)
            if not (ways_out := [move.light[0] for move in recent if board.still_open(board.twins(move.light[0]))]):
                break
            found.append(Halt(board.position(), tuple(ways_out)))
        board.mark(light=[cell for move in recent for cell in move.light])
    return tuple(found)


def longest_reach(grid: Grid) -> Move | None:
    """The twin that is shaded from furthest away."""
    moves = (move for entry in solve_of(grid).rounds for move in entry.moves)
    twins = [move for move in moves if move.technique == "twins"]
    return max(twins, key=lambda move: abs(sum(move.because[0]) - sum(move.shaded[0])), default=None)
