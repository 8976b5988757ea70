"""Claims about what a diagram shows. Its picked-out cells are those under discussion."""

from collections.abc import Iterator

from hitoribook.book.proof.checks.meanings.spot import CannotTellError, Filling, Spot, line_through, number_at
from hitoribook.book.proof.checks.replay import board_of
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.generator.model import Cell, Grid, Move
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import pieces
from hitoribook.generator.solver.techniques import PATTERNS
from hitoribook.generator.solver.trace import play_patterns


def step(spot: Spot) -> Iterator[Filling]:
    if not (steps := [one.label.step for one in spot.diagrams if one.label and one.label.step]):
        raise CannotTellError
    yield {"step": steps[0]}


def position(spot: Spot) -> Iterator[Filling]:
    """How many cells are still open."""
    for grid in spot.grids:
        if not grid.ringed:
            yield {"count": len(board_of(grid).open)}


def corners(spot: Spot) -> Iterator[Filling]:
    """The first two shaded cells that touch at a corner."""
    for grid in spot.grids:
        pairs = [
            ((r, c), (r + 1, c + way)) for r, c in grid.shaded for way in (-1, 1) if (r + 1, c + way) in grid.shaded
        ]
        for cell, other in pairs[:1]:
            yield {"cell": cell, "row": cell[0] + 1, "column": cell[1] + 1, "other": other}


def pattern(spot: Spot) -> Iterator[Filling]:
    """With all that it marks, or with what the patterns before it have left."""
    for grid in spot.grids:
        whole = [move for technique in PATTERNS.values() for move in technique.find(Board(grid.numbers))]
        for move in (*whole, *play_patterns(Board(grid.numbers))):
            if set(move.light) <= _new(grid, grid.dotted) and set(move.shaded) <= _new(grid, grid.shaded):
                yield pattern_filling(grid.numbers, move)


def patterns(spot: Spot) -> Iterator[Filling]:
    """All of one kind. `cells` are those that the three kinds settle together."""
    for grid in spot.grids:
        moves = list(play_patterns(Board(grid.numbers)))
        settled = [cell for move in moves for cell in (*move.light, *move.shaded)]
        for name in PATTERNS:
            alike = [move for move in moves if move.technique == name]
            light, shaded = ([cell for move in alike for cell in getattr(move, mark)] for mark in ("light", "shaded"))
            yield {"technique": name, "count": len(alike), "light": light, "shaded": shaded, "cells": settled}


def twins(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        board = board_of(grid)
        for cell in sorted(_new(grid, grid.shaded)):
            for cause in board.light.intersection(board.twins(cell)):
                yield {"number": board.number(cell), "cause": cause, "shaded": cell, "line": line_through(cause, cell)}


def neighbours(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        board = board_of(grid)
        for cause in grid.shaded:
            if light := _new(grid, grid.dotted).intersection(board.neighbours[cause]):
                yield {"cause": cause, "light": sorted(light)}


def connection(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        board = board_of(grid)
        for cell in _kept_for_connection(grid, board):
            yield {"light": cell, **area_filling(board, pieces((board.open | board.light) - {cell})[0])}


def sweep(spot: Spot) -> Iterator[Filling]:
    """A whole pass: the twins after the first, the cells lit beside shaded ones, and the ways out after the first."""
    for grid in spot.grids:
        board = board_of(grid)
        ways_out = _kept_for_connection(grid, board)
        lit = _new(grid, grid.dotted).difference(ways_out)
        yield {"shaded": sorted(_new(grid, grid.shaded))[1:], "light": sorted(lit), "cells": ways_out[1:]}


def pattern_filling(grid: Grid, move: Move) -> Filling:
    numbers = [number_at(grid, cell) for cell in move.because]
    return {
        "technique": move.technique,
        "number": numbers[0],
        "middle": numbers[1],
        "numbers": numbers,
        "line": line_through(*move.because[:2]),
        "cause": move.because,
        "start": move.because[0],
        "cell": move.because[1],
        "end": move.because[-1],
        "light": move.light,
        "shaded": move.shaded,
    }


def area_filling(board: Board, area: tuple[Cell, ...]) -> Filling:
    walls = {near for cell in area for near in board.neighbours[cell]} & board.shaded
    return {"area": area, "inside": area[0], "walls": sorted(walls)}


def _new(grid: PrintedGrid, marks: tuple[Cell, ...]) -> set[Cell]:
    return set(marks).intersection(grid.picked)


def _kept_for_connection(grid: PrintedGrid, board: Board) -> list[Cell]:
    apart = (cell for cell in sorted(_new(grid, grid.dotted)) if board.shaded.isdisjoint(board.neighbours[cell]))
    return list(filter(board.would_split, apart))


MEANINGS = (step, position, corners, pattern, patterns, twins, neighbours, connection, sweep)
