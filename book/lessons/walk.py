"""A whole solve in steps of an even size, each with a picture of its cause."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hitoribook.book.lessons.arguments import argue
from hitoribook.book.lessons.deductions import (
    SMALL_AREA,
    Argument,
    Deduction,
    Step,
    board_at,
    cropped,
    describe,
    play,
    sketch_of,
)
from hitoribook.generator.model import Breakthrough, Cell, Move
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import Solve
from hitoribook.generator.solver.stall import Stall

_CELLS_FOR_A_TWIN = 20  # a step shades one twin for so many cells of the grid, and at least three


class Walk(NamedTuple):
    puzzle: int  # its number in the book; 0 for a grid that is not in it
    level: str | None  # None if the solve does not finish
    stars: int | None
    size: tuple[int, int]
    shaded: int
    start: Sketch  # the blank grid, or a stall with its live cells ringed
    patterns: list[Step]  # a few of one kind in each; together they are step 1
    steps: list[Step]
    end: Sketch
    left: int  # cells that are open at the end

    @property
    def moves_by(self) -> dict[str, int]:
        counts = Counter(one.technique for step in (*self.patterns, *self.steps) for one in step.deductions)
        return {name: counts[name] for name in (*list(techniques.TECHNIQUES)[:-1], *BREAKTHROUGHS) if counts[name]}

    @property
    def moves(self) -> int:
        return sum(self.moves_by.values())

    @property
    def settled(self) -> int:
        """By the patterns."""
        return sum(len(step.sketch.framed) for step in self.patterns)


def walk_from_start(solve: Solve, puzzle: int = 0) -> Walk:
    grid = solve.board.grid
    board = Board(grid)
    kinds = groupby(techniques.play_patterns(Board(grid)), lambda move: move.technique)
    patterns = [_step(board, some) for _, run in kinds for some in _shared_out(list(run), _most_at_once(board) + 1)]
    return _walk(
        solve, puzzle, Sketch(grid, for_pencil=True), patterns, [*_thread(board), *_steps(board, solve.breakthroughs)]
    )


def walk_from_stall(solve: Solve, puzzle: int) -> Walk:
    board = board_at(solve.hurdles[0].position)
    start = sketch_of(board, ())._replace(ringed=frozenset(Stall(board).live))
    *steps, last = _steps(board, solve.breakthroughs)
    return _walk(solve, puzzle, start, [], [*map(_closer, steps), last])


def _closer(step: Step) -> Step:
    """Most of the grid is settled by then, so a picture shows only the part that changes."""
    cells = [cell for one in step.deductions for cell in one.cells]
    return step if step.sketch.crop else step._replace(sketch=cropped(step.sketch, cells))


def every_move(solve: Solve) -> Iterator[Deduction | Argument]:
    """One at a time, always by the lowest-numbered technique."""
    board, coming = Board(solve.board.grid), iter(solve.breakthroughs)
    for move in solve.moves:
        if move.technique != "trial":
            yield describe(board, move)
        elif argument := argue(board, next(coming)).argument:
            yield argument
        board.play(move)


def _walk(solve: Solve, puzzle: int, start: Sketch, patterns: list[Step], steps: list[Step]) -> Walk:
    board = solve.board
    size = board.rows, board.cols
    return Walk(
        puzzle,
        solve.difficulty,
        solve.stars,
        size,
        len(board.shaded),
        start,
        patterns,
        steps,
        sketch_of(board, ()),
        len(board.open),
    )


def _most_at_once(board: Board) -> int:
    """Of twins. A picture holds one more of the simpler moves."""
    return max(3, board.rows * board.cols // _CELLS_FOR_A_TWIN)


def _shared_out(moves: list[Move], most: int) -> list[list[Move]]:
    """In order, and as evenly as can be."""
    parts = -(-len(moves) // most)
    return [moves[len(moves) * part // parts : len(moves) * (part + 1) // parts] for part in range(parts)]


def _thread(board: Board) -> list[Step]:
    """A shaded cell lights its neighbours, one of those shades a twin, and that one lights again."""
    threads = []
    for lighting in techniques.shaded_lights_neighbours(board):
        lit = board.copy()
        lit.play(lighting)
        for twin in techniques.light_shades_twins(lit, lighting.light):
            if more := lit.still_open(lit.neighbours[twin.shaded[0]]):
                threads.append((len(lighting.light) + len(more), lighting, twin))
    if not threads:
        return []
    _, lighting, twin = max(threads, key=lambda thread: thread[0])  # the most dots, so away from the border
    return [_step(board, [lighting])._replace(kind="thread"), _step(board, [twin])]


def _steps(board: Board, breakthroughs: Sequence[Breakthrough]) -> Iterator[Step]:
    most, coming = _most_at_once(board), iter(breakthroughs)
    while board.open:
        moves = techniques.shaded_lights_neighbours(board)[: most + 1] or techniques.light_shades_twins(board)[:most]
        if moves := moves or _ways_out(board):
            yield _step(board, moves)
        elif found := next(coming, None):
            yield argue(board, found)
            board.play(techniques.assumption(found.cell, found.shaded))
        else:
            return


def _ways_out(board: Board) -> list[Move]:
    """The first whose dot will shade a twin, and then those before it in reading order.

    Each is ringed with the cells behind it, so one with many waits for a step in which it comes first.
    """
    moves = techniques.keep_light_area_whole(board)
    leading = next((at for at, move in enumerate(moves) if board.still_open(board.twins(move.light[0]))), None)
    if leading is not None:
        moves = [moves[leading], *moves[:leading]]
    return [*moves[:1], *(move for move in moves[1:] if len(describe(board, move).area) <= SMALL_AREA)]


def _step(board: Board, moves: Sequence[Move]) -> Step:
    """Plays the moves. Twins that are shaded get their dots in the same step."""
    kind = moves[0].technique
    deductions = [] if kind == "neighbours" else [play(board, move) for move in moves]
    if kind in ("twins", "neighbours"):
        deductions += _dots(board, [(move.shaded or move.because)[0] for move in moves])
    return Step(kind, tuple(deductions), sketch_of(board, deductions), len(board.open))


def _dots(board: Board, shaded: list[Cell]) -> list[Deduction]:
    return [play(board, move) for cell in sorted(shaded) for move in techniques.shaded_lights_neighbours(board, [cell])]
