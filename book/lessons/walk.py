"""A whole solve in steps of an even size, each with a picture of its cause."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hitoribook.book.lessons.deductions import Argument, Deduction, Step, argue, describe, sketch_of, step_of
from hitoribook.generator.model import Breakthrough, Cell, Move
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.solving import Solve

_CELLS_FOR_A_TWIN = 20  # a step shades one twin for so many cells of the grid, and at least three
_SMALL_AREA = 4  # the most cells behind a way out that can share its picture with others


class Walk(NamedTuple):
    start: Sketch
    steps: list[Step]
    end: Sketch
    left: int  # cells that are open at the end


class Totals(NamedTuple):
    """The figures of a solve."""

    level: str | None  # None if it does not finish
    stars: int | None
    size: tuple[int, int]
    shaded: int
    moves: int


def totals_of(solve: Solve) -> Totals:
    board = solve.board
    return Totals(solve.difficulty, solve.stars, (board.rows, board.cols), len(board.shaded), len(solve.moves))


def walk_through(solve: Solve) -> Walk:
    board = Board(solve.board.grid)
    steps = [*_patterns(board), *_steps(board, solve.breakthroughs)]
    return Walk(Sketch(board.grid, for_pencil=True), steps, sketch_of(board), len(board.open))


def every_move(solve: Solve) -> Iterator[Deduction | Argument]:
    """One at a time, always by the lowest-numbered technique."""
    board, coming = Board(solve.board.grid), iter(solve.breakthroughs)
    for move in solve.moves:
        if move.technique != "trial":
            yield describe(board, move)
        elif argument := argue(board, next(coming)).argument:
            yield argument
        board.play(move)


def _patterns(board: Board) -> Iterator[Step]:
    """A step for each kind. Only the first of a kind is ringed, as more would be a heap."""
    for _, run in groupby(techniques.play_patterns(board.copy()), lambda move: move.technique):
        if moves := [move for move in run if describe(board, move).technique == move.technique]:
            step = step_of(board, moves)
            yield step._replace(sketch=step.sketch._replace(ringed=step.sketch.ringed.intersection(step.first.cause)))


def _steps(board: Board, breakthroughs: Sequence[Breakthrough]) -> Iterator[Step]:
    most, coming = max(3, board.rows * board.cols // _CELLS_FOR_A_TWIN), iter(breakthroughs)
    while board.open:
        if moves := techniques.shaded_lights_neighbours(board)[: most + 1]:
            yield step_of(board, _with_dots(board, [], [move.because[0] for move in moves]))
        elif moves := techniques.light_shades_twins(board)[:most]:
            yield step_of(board, _with_dots(board, moves, [move.shaded[0] for move in moves]))
        elif moves := _ways_out(board):
            yield step_of(board, moves)
        elif found := next(coming, None):
            yield argue(board, found)
            board.play(techniques.assumption(found.cell, found.shaded))
        else:
            return


def _with_dots(board: Board, moves: list[Move], shaded: list[Cell]) -> Iterator[Move]:
    """Each lighting is looked for once the moves before it are played, so that no cell is dotted twice."""
    yield from moves
    for cell in shaded:
        yield from techniques.shaded_lights_neighbours(board, [cell])


def _ways_out(board: Board) -> list[Move]:
    """The first whose dot will shade a twin, and then those before it in reading order.

    Each is ringed with the cells behind it, so one with many waits for a step in which it comes first.
    """
    moves = techniques.keep_light_area_whole(board)
    leading = next((at for at, move in enumerate(moves) if board.still_open(board.twins(move.light[0]))), None)
    if leading is not None:
        moves = [moves[leading], *moves[:leading]]
    return [*moves[:1], *(move for move in moves[1:] if len(describe(board, move).area) <= _SMALL_AREA)]
