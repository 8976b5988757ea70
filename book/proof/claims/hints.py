"""Claims in hints. A puzzle's moves are followed in turn on its printed grid, and its nudges must agree with them."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from itertools import chain, takewhile

from hitoribook.book.proof.claims.spot import CannotTellError, Filling, Spot, line_through, meaning
from hitoribook.generator.model import Cell, Move
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import pieces
from hitoribook.generator.solver.techniques import assumption, pairs, sandwiches, triples


@meaning
def hint_between(spot: Spot) -> Iterable[Filling]:
    blank = Board(spot.reader.board.grid)
    return _pattern(spot, [move._replace(shaded=()) for move in (*triples(blank), *sandwiches(blank))], shaded=False)


@meaning
def hint_pair(spot: Spot) -> Iterable[Filling]:
    return _pattern(spot, pairs(Board(spot.reader.board.grid)), shaded=True)


def _pattern(spot: Spot, moves: list[Move], shaded: bool) -> Iterable[Filling]:
    cell, board = spot.named_cell, spot.reader.board
    fitting = (move for move in moves if cell in move.light + move.shaded)
    return spot.reader.take(cell, shaded, [_twins(board, move.technique, move.because) for move in fitting])


@meaning
def hint_way_out(spot: Spot) -> Iterable[Filling]:
    """Of two areas of like size, either is cut off from the other."""
    cell, board = spot.named_cell, spot.reader.board
    rest = (board.open | board.light) - {cell}
    areas = [area for area in pieces(rest) if cell in board.open and len(area) <= len(rest) * 2 / 3]
    reasons = [{"technique": "connection", "inside": one, "number": board.number(one)} for one in chain(*areas)]
    return spot.reader.take(cell, False, reasons)


@meaning
def hint_if_light(spot: Spot) -> Iterable[Filling]:
    return _suppose(spot, shaded=False)


@meaning
def hint_if_shaded(spot: Spot) -> Iterable[Filling]:
    return _suppose(spot, shaded=True)


def _suppose(spot: Spot, shaded: bool) -> Iterable[Filling]:
    cell, reader = spot.named_cell, spot.reader
    if reader.trial or cell not in reader.board.open:
        return []
    reader.trial = cell, reader.board.copy()
    reader.trial[1].play(assumption(cell, shaded))
    return hint_link(spot)


@meaning
def hint_link(spot: Spot) -> Iterable[Filling]:
    """What the marks of a trial so far light, the ways out last. Those cells shade twins, or else repeat a number."""
    if not spot.reader.trial:
        return []
    cell, board = spot.reader.trial
    named = board.still_open(spot.named("light"))
    beside = list(takewhile(lambda one: not board.shaded.isdisjoint(board.neighbours[one]), named))
    exits = list(filter(board.would_split, named[len(beside) :]))
    board.mark(light=(light := beside + exits))
    twins = [(one, twin) for one in light or board.light & {cell} for twin in board.twins(one)]
    said = {"cell": cell, "light": light, "exits": ("none", "one", "more")[min(len(exits), 2)]}
    if named := spot.named("shaded"):
        board.mark(shaded=(shaded := {twin for _, twin in twins}.intersection(board.still_open(named))))
        return [{**said, "shaded": sorted(shaded)}]
    spot.reader.trial = None
    repeats = [{**said, **_twins(board, "trial", pair)} for pair in twins if pair[1] in board.light]
    return spot.reader.take(cell, cell in board.light, repeats)


@meaning
def hint_nudge(spot: Spot) -> Iterable[Filling]:
    """The next of the moves, or as many of them as it names cells for."""
    if not spot.ours.moves:
        raise CannotTellError
    cells, told = spot.named("cell") or spot.named("cells"), spot.reader.told
    due = [told.pop(0) for _ in cells if told]
    if not due or tuple(reasons[0]["cell"] for reasons in due) != cells:
        return []
    return [{**reason, "cells": cells} for reason in due[0]]


@meaning
def hint_day(spot: Spot) -> Iterator[Filling]:
    if (first := spot.printed.first_day) and spot.hinted and spot.hinted.number:
        yield {"date": first + timedelta(spot.hinted.number - 1)}


def _twins(board: Board, technique: str, cells: Sequence[Cell]) -> Filling:
    return {"technique": technique, "number": board.number(cells[0]), "line": line_through(cells[0], cells[-1])}
