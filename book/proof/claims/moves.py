"""Claims about what a diagram shows. Its picked-out cells are those under discussion."""

from collections import Counter
from collections.abc import Iterator

from hitoribook.book.proof.claims.diagrams import board_before, board_of
from hitoribook.book.proof.claims.spot import CannotTellError, Filling, Spot, line_through, meaning, number_at
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.generator.model import Cell, Grid, Move
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import halts
from hitoribook.generator.solver.rules import check_rules, smallest_piece
from hitoribook.generator.solver.techniques import DIRECT, PATTERNS, play_patterns


@meaning
def step(spot: Spot) -> Iterator[Filling]:
    if not (steps := [one.label.step for one in spot.diagrams if one.label and one.label.step]):
        raise CannotTellError
    yield {"step": steps[0]}


@meaning
def position(spot: Spot) -> Iterator[Filling]:
    """How many cells are still open."""
    for grid in spot.grids:
        yield {"count": len(board_of(grid).open)}


@meaning
def pattern(spot: Spot) -> Iterator[Filling]:
    """A pattern, with all that it marks, or with what the patterns before it have left."""
    for grid in spot.grids:
        whole = [move for technique in PATTERNS.values() for move in technique(Board(grid.numbers))]
        middles = {move.because[1] for move in whole if move.technique == "triple"}
        for move in (*whole, *play_patterns(Board(grid.numbers))):
            is_in_a_triple = move.technique == "pair" and not middles.isdisjoint(move.because)
            if not set(grid.picked).isdisjoint((*move.light, *move.shaded)) and not is_in_a_triple:
                yield pattern_filling(grid.numbers, move)


@meaning
def patterns(spot: Spot) -> Iterator[Filling]:
    """The cells that the three kinds settle together."""
    for grid in spot.grids:
        moves = play_patterns(Board(grid.numbers))
        yield {"cells": [cell for move in moves for cell in (*move.light, *move.shaded)]}


@meaning
def patterns_framed(spot: Spot) -> Iterator[Filling]:
    """How many of one kind a diagram shows."""
    for grid in spot.grids:
        counts = Counter(move.technique for move in _framed_patterns(grid))
        yield from ({"technique": name, "count": count} for name, count in counts.items())


@meaning
def twins(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        board = board_of(grid)
        for cell in sorted(_new(grid, grid.shaded)):
            for cause in board.light.intersection(board.twins(cell)):
                yield {"number": board.number(cell), "cause": cause, "shaded": cell, "line": line_through(cause, cell)}


@meaning
def neighbours(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        board = board_of(grid)
        for cause in grid.shaded:
            if light := _new(grid, grid.dotted).intersection(board.neighbours[cause]):
                yield {"cause": cause, "light": sorted(light)}


@meaning
def connection(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        board = board_before(grid)
        for cell in _kept_for_connection(grid, board):
            area = smallest_piece((board.open | board.light) - {cell})
            is_halt = any(set(grid.dotted) - {cell} == halt.light for halt in halts(grid.numbers)[:1])
            yield {"light": cell, "area": area, "inside": area[0], "first_halt": is_halt and len(grid.picked) == 2}


@meaning
def sweep(spot: Spot) -> Iterator[Filling]:
    """A whole pass: the twins after the first, and the cells lit beside shaded ones."""
    for grid in spot.grids:
        lit = _new(grid, grid.dotted).difference(_kept_for_connection(grid, board_of(grid)))
        yield {"shaded": sorted(_new(grid, grid.shaded))[1:], "light": sorted(lit)}


@meaning
def ways_out(spot: Spot) -> Iterator[Filling]:
    """A step's connections after the one that it tells."""
    for grid in spot.grids:
        yield {"cells": _kept_for_connection(grid, board_before(grid))[1:]}


@meaning
def rings(spot: Spot) -> Iterator[Filling]:
    """In a children's diagram, the rings are on the squares that one technique is about to mark."""
    for grid in spot.grids:
        board, ringed = board_of(grid), set(grid.ringed)
        for name, technique in DIRECT.items():
            moves = [move for move in technique(board) if {*move.light, *move.shaded} <= ringed]
            if moves and ringed == {cell for move in moves for cell in (*move.light, *move.shaded)}:
                cells = (*(moves[0].because or smallest_piece((board.open | board.light) - ringed)), *sorted(ringed))
                number, line = board.number(cells[0]), line_through(*cells[:2])
                yield {"technique": name, "count": len(ringed), "number": number, "line": line}


@meaning
def broken(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        for rule, cells in check_rules(grid.numbers, board_of(grid).shading()):
            yield {"breaks": rule, "number": number_at(grid.numbers, cells[0])}


@meaning
def caption_wrong(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        yield from ({"breaks": broken.rule} for broken in check_rules(grid.numbers, board_of(grid).shading()))


def pattern_filling(grid: Grid, move: Move) -> Filling:
    numbers = [number_at(grid, cell) for cell in move.because]
    return {
        "technique": move.technique,
        "number": numbers[0],
        "numbers": numbers,
        "line": line_through(*move.because[:2]),
        "cause": move.because,
        "cell": move.because[1],
        "light": move.light,
        "shaded": move.shaded,
    }


def _framed_patterns(grid: PrintedGrid) -> list[Move]:
    return [move for move in play_patterns(Board(grid.numbers)) if {*move.light, *move.shaded} <= set(grid.picked)]


def _new(grid: PrintedGrid, marks: tuple[Cell, ...]) -> set[Cell]:
    return set(marks).intersection(grid.picked)


def _kept_for_connection(grid: PrintedGrid, board: Board) -> list[Cell]:
    apart = (cell for cell in sorted(_new(grid, grid.dotted)) if board.shaded.isdisjoint(board.neighbours[cell]))
    return list(filter(board.would_split, apart))
