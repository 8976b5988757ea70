"""Claims about what a diagram shows. Its picked-out cells are those under discussion."""

from collections import Counter
from collections.abc import Iterator

from hitoribook.book.proof.claims.diagrams import board_before, board_of
from hitoribook.book.proof.claims.spot import (
    CannotTellError,
    Filling,
    Spot,
    line_through,
    meaning,
    meaning_of_grid,
    number_at,
)
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import halts
from hitoribook.generator.solver.rules import check_rules, smallest_piece
from hitoribook.generator.solver.techniques import DIRECT, PATTERNS, play_patterns


@meaning
def step(spot: Spot) -> Iterator[Filling]:
    if not (steps := [one.label.step for one in spot.diagrams if one.label and one.label.step]):
        raise CannotTellError
    yield {"step": steps[0]}


@meaning_of_grid
def position(grid: PrintedGrid) -> Iterator[Filling]:
    """How many cells are still open."""
    yield {"count": len(board_of(grid).open)}


@meaning_of_grid
def pattern(grid: PrintedGrid) -> Iterator[Filling]:
    """A pattern, with all that it marks, or with what the patterns before it have left."""
    whole = [move for technique in PATTERNS.values() for move in technique(Board(grid.numbers))]
    middles = {move.because[1] for move in whole if move.technique == "triple"}
    for move in (*whole, *play_patterns(Board(grid.numbers))):
        is_in_a_triple = move.technique == "pair" and not middles.isdisjoint(move.because)
        is_shown = set(move.light) <= set(grid.dotted) and set(move.shaded) <= set(grid.shaded)
        if is_shown and not set(grid.picked).isdisjoint((*move.light, *move.shaded)) and not is_in_a_triple:
            yield {
                "technique": move.technique,
                "numbers": [number_at(grid.numbers, cell) for cell in move.because],
                "line": line_through(*move.because[:2]),
                "cell": move.because[1],
                "light": move.light,
                "shaded": move.shaded,
            }


@meaning_of_grid
def patterns(grid: PrintedGrid) -> Iterator[Filling]:
    """The cells that the three kinds settle together."""
    moves = play_patterns(Board(grid.numbers))
    yield {"cells": [cell for move in moves for cell in (*move.light, *move.shaded)]}


@meaning_of_grid
def patterns_framed(grid: PrintedGrid) -> Iterator[Filling]:
    """How many of one kind a diagram shows."""
    moves = play_patterns(Board(grid.numbers))
    counts = Counter(move.technique for move in moves if {*move.light, *move.shaded} <= set(grid.picked))
    yield from ({"technique": name, "count": count} for name, count in counts.items())


@meaning_of_grid
def twins(grid: PrintedGrid) -> Iterator[Filling]:
    board = board_of(grid)
    for cell in sorted(_new(grid, grid.shaded)):
        for cause in board.light.intersection(board.twins(cell)):
            yield {"number": board.number(cell), "cause": cause, "shaded": cell, "line": line_through(cause, cell)}


@meaning_of_grid
def neighbours(grid: PrintedGrid) -> Iterator[Filling]:
    board = board_of(grid)
    for cause in grid.shaded:
        if light := _new(grid, grid.dotted).intersection(board.neighbours[cause]):
            yield {"cause": cause, "light": sorted(light)}


@meaning_of_grid
def connection(grid: PrintedGrid) -> Iterator[Filling]:
    board = board_before(grid)
    for cell in _kept_for_connection(grid, board):
        area = smallest_piece((board.open | board.light) - {cell})
        is_halt = any(set(grid.dotted) - {cell} == halt.light for halt in halts(grid.numbers)[:1])
        yield {"light": cell, "area": area, "inside": area[0], "first_halt": is_halt and len(grid.picked) == 2}


@meaning_of_grid
def sweep(grid: PrintedGrid) -> Iterator[Filling]:
    """A whole pass: the twins after the first, and the cells lit beside shaded ones."""
    lit = _new(grid, grid.dotted).difference(_kept_for_connection(grid, board_of(grid)))
    yield {"shaded": sorted(_new(grid, grid.shaded))[1:], "light": sorted(lit)}


@meaning_of_grid
def ways_out(grid: PrintedGrid) -> Iterator[Filling]:
    """A step's connections after the one that it tells."""
    yield {"cells": _kept_for_connection(grid, board_before(grid))[1:]}


@meaning_of_grid
def rings(grid: PrintedGrid) -> Iterator[Filling]:
    """In a children's diagram, the rings are on the squares that one technique is about to mark."""
    board, ringed = board_of(grid), set(grid.ringed)
    for name, technique in DIRECT.items():
        moves = [move for move in technique(board) if {*move.light, *move.shaded} <= ringed]
        if moves and ringed == {cell for move in moves for cell in (*move.light, *move.shaded)}:
            cells = (*(moves[0].because or smallest_piece((board.open | board.light) - ringed)), *sorted(ringed))
            number, line = board.number(cells[0]), line_through(*cells[:2])
            yield {"technique": name, "count": len(ringed), "number": number, "line": line}


@meaning_of_grid
def broken(grid: PrintedGrid) -> Iterator[Filling]:
    for rule, cells in check_rules(grid.numbers, board_of(grid).shading()):
        yield {"breaks": rule, "number": number_at(grid.numbers, cells[0])}


@meaning_of_grid
def caption_wrong(grid: PrintedGrid) -> Iterator[Filling]:
    return ({"breaks": rule} for rule, _ in check_rules(grid.numbers, board_of(grid).shading()))


def _new(grid: PrintedGrid, marks: tuple[Cell, ...]) -> set[Cell]:
    return set(marks).intersection(grid.picked)


def _kept_for_connection(grid: PrintedGrid, board: Board) -> list[Cell]:
    apart = (cell for cell in sorted(_new(grid, grid.dotted)) if board.shaded.isdisjoint(board.neighbours[cell]))
    return list(filter(board.would_split, apart))
