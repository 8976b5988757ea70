"""Claims in hints. A puzzle's moves are followed in turn on its printed grid, and its nudges must agree with them."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import takewhile

from hitoribook.book.proof.claims.spot import Filling, Spot, line_through, meaning
from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import pieces
from hitoribook.generator.solver.techniques import assumption, pairs, sandwiches, triples


@meaning
def hint_between(spot: Spot) -> Sequence[Filling]:
    blank = Board(spot.reader.board.grid)
    ways = [
        {"technique": move.technique, "cell": move.light, **_twins(blank, move.because)}
        for move in (*triples(blank), *sandwiches(blank))
        if move.light == spot.named("cell")
    ]
    return spot.reader.take(spot.named("cell"), False, ways)


@meaning
def hint_pair(spot: Spot) -> Sequence[Filling]:
    blank = Board(spot.reader.board.grid)
    ways = [
        {"technique": move.technique, "cell": cell, **_twins(blank, move.because)}
        for move in pairs(blank)
        for cell in move.shaded
        if (cell,) == spot.named("cell")
    ]
    return spot.reader.take(spot.named("cell"), True, ways)


@meaning
def hint_way_out(spot: Spot) -> Sequence[Filling]:
    board, cell = spot.reader.board, spot.named("cell")
    areas = pieces((board.open | board.light).difference(cell)) if len(board.still_open(cell)) == 1 else []
    smaller = areas[:-1] if len(set(map(len, areas))) > 1 else areas * (len(areas) > 1)
    return spot.reader.take(cell, False, [{"cell": cell, "inside": one} for area in smaller for one in area])


@meaning
def hint_if_light(spot: Spot) -> Sequence[Filling]:
    return _suppose(spot, shaded=False)


@meaning
def hint_if_shaded(spot: Spot) -> Sequence[Filling]:
    return _suppose(spot, shaded=True)


def _suppose(spot: Spot, shaded: bool) -> Sequence[Filling]:
    reader, cells = spot.reader, spot.named("cell")
    if reader.trial or len(reader.board.still_open(cells)) != 1:
        return []
    reader.trial = cells[0], reader.board.copy()
    reader.trial[1].play(assumption(cells[0], shaded))
    return hint_link(spot)


@meaning
def hint_link(spot: Spot) -> Sequence[Filling]:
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
    repeats = [{**said, **_twins(board, pair)} for pair in twins if pair[1] in board.light]
    return spot.reader.take((cell,), cell in board.light, repeats)


@meaning
def hint_nudge(spot: Spot) -> Sequence[Filling]:
    """The next of the moves, or as many of them as it names cells for."""
    cells, told = spot.named("cell") or spot.named("cells"), spot.reader.told
    due = [told.pop(0) for _ in cells if told]
    if tuple(cell for cell, _ in due) != cells:
        return []
    return [{**way, "cells": cells} for _, ways in due[:1] for way in ways if _fits(spot, way)]


def _fits(spot: Spot, way: Filling) -> bool:
    """A nudge that names twins must be about a move that has some."""
    return not spot.sentence or all(blank.name in (*way, "cells") for blank, _, _ in spot.sentence.blanks)


@meaning
def hint_day(spot: Spot) -> Iterator[Filling]:
    if (first := spot.printed.first_day) and spot.hinted and spot.hinted.number:
        yield {"date": first + timedelta(spot.hinted.number - 1)}


def _twins(board: Board, cells: Sequence[Cell]) -> Filling:
    return {"number": board.number(cells[0]), "line": line_through(cells[0], cells[-1])}
