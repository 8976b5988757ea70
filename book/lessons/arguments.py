"""A breakthrough as a step: its reason in the order of telling, and its pictures."""

from collections.abc import Sequence
from itertools import groupby

from hitoribook.book.lessons.deductions import Argument, Case, Deduction, Step, sketch_of, walling_off
from hitoribook.generator.model import (
    BlockReason,
    Breakthrough,
    Cell,
    Contradiction,
    CrowdReason,
    LinksReason,
    Move,
    Trial,
    TwinsReason,
)
from hitoribook.generator.sketch import Supposed
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import telltale_pairs, telltale_twins


def outline(board: Board, found: Breakthrough) -> Argument:
    """Enough for a hint."""
    twins, pairs = telltale_twins(found), tuple(telltale_pairs(board.grid, found))
    proved = "shaded" if found.shaded else "light"
    return Argument(found.by, found.cell, proved, twins, board.number((*twins, found.cell)[0]), pairs)


def argue(stalled: Board, found: Breakthrough) -> Step:
    """The board is left as it is."""
    x = found.cell
    match found.reason:
        case TwinsReason(twins):
            return _by_cases(stalled, found, [twins[:1], twins[1:]])
        case BlockReason((a, b, c, d)):  # both diagonals fit, or an either-way would have come first
            return _by_cases(stalled, found, [(a, d), (b, c)])
        case CrowdReason(crowd=crowd):
            moves = [Move("twins", (), (twin,), (x,)) for twin in crowd]
            return _supposing(stalled, found, False, moves, _clash(stalled, crowd))
        case LinksReason(first, second) if found.by == "double-pair":
            moves = [Move("twins", (), (a,), (x,)) for a, _ in (first, second)]
            moves += [_lighting(stalled, a, p) for a, p in (first, second)]
            return _supposing(stalled, found, False, moves, Contradiction("twins", (first[1], second[1])))
        case LinksReason(first, second):
            moves = [_lighting(stalled, x, a) for a, _ in (first, second)]
            moves += [Move("twins", (), (p,), (a,)) for a, p in (first, second)]
            return _supposing(stalled, found, True, moves, _clash(stalled, (first[1], second[1])))
        case Trial() as trial:
            return _supposing(stalled, found, trial.supposed_shaded, trial.chain, trial.contradiction)


def _by_cases(stalled: Board, found: Breakthrough, either: Sequence[tuple[Cell, ...]]) -> Step:
    """One of two sets of cells is shaded, and each makes the same cell light."""
    x, cases = found.cell, []
    for shaded in sorted(either, key=set(stalled.neighbours[x]).isdisjoint):
        area = walling_off(stalled, (x, *shaded)).area if set(shaded).isdisjoint(stalled.neighbours[x]) else ()
        supposed = (*(Supposed(cell, True) for cell in shaded), Supposed(x, False))
        cases.append(Case(shaded, x, area, sketch_of(stalled)._replace(ringed=frozenset(area), supposed=supposed)))
    argument = outline(stalled, found)._replace(cases=tuple(cases))
    board, deduction = stalled.copy(), Deduction(found.by, light=(x,), cause=argument.twins)
    board.mark(deduction.light)
    return Step("breakthrough", (deduction,), sketch_of(board, [deduction]), len(board.open), argument)


def _supposing(
    stalled: Board,
    found: Breakthrough,
    shaded: bool,
    moves: Sequence[Move],
    contradiction: Contradiction,
) -> Step:
    board, cells = stalled.copy(), (found.cell,)
    chain = [Deduction("trial", shaded=cells) if shaded else Deduction("trial", light=cells)]
    board.mark(chain[0].light, chain[0].shaded)
    # Neighbours are dotted before ways out, which are easier to see then.
    runs = groupby(moves, lambda move: bool(move.light))
    moves = [move for _, run in runs for move in sorted(run, key=lambda move: move.technique == "connection")]
    # Moves of one technique in a row are told together, but each way out has an area of its own to name.
    for _, run in groupby(moves, lambda move: move.light if move.technique == "connection" else move.technique):
        chain.append(_link(board, list(run)))
    if contradiction.kind == "split":
        breaks = walling_off(board, ())
    else:
        clashing = tuple(sorted(contradiction.cells))
        breaks = Deduction(contradiction.kind, cause=clashing, numbers=tuple(map(board.number, clashing)))
    supposed = [
        Supposed(cell, cell in link.shaded, order)
        for order, link in enumerate(chain, 1)
        for cell in (*link.light, *link.shaded)
    ]
    unmarked = frozenset(breaks.area).difference(mark.cell for mark in supposed)  # a third mark would be one too many
    sketch = sketch_of(stalled)._replace(ringed=unmarked, supposed=tuple(supposed))
    proven = Deduction(found.by, shaded=(found.cell,)) if found.shaded else Deduction(found.by, light=(found.cell,))
    argument = outline(stalled, found)._replace(chain=tuple(chain), breaks=breaks)
    return Step("breakthrough", (proven,), sketch, len(stalled.open) - 1, argument)


def _link(board: Board, moves: list[Move]) -> Deduction:
    """Plays them."""
    light = tuple(sorted({cell for move in moves for cell in move.light}))
    shaded = tuple(sorted({cell for move in moves for cell in move.shaded}))
    cause = [twin for cell in shaded for twin in board.twins(cell) if twin in board.light]
    cause += [near for cell in light for near in board.neighbours[cell] if near in board.shaded]
    link = Deduction(moves[0].technique, light, shaded, tuple(dict.fromkeys(cause)))
    if link.technique == "connection":
        link = walling_off(board, light)._replace(technique="connection", light=light, cause=())
    board.mark(light, shaded)
    return link


def _lighting(board: Board, shaded: Cell, rival: Cell) -> Move:
    return (
        Move("neighbours", (rival,), (), (shaded,))
        if rival in board.neighbours[shaded]
        else Move("connection", (rival,))
    )


def _clash(board: Board, shaded: Sequence[Cell]) -> Contradiction:
    """Why cells that do not fit cannot all be shaded."""
    touching = [(cell, near) for cell in shaded for near in board.neighbours[cell] if near in shaded]
    return Contradiction("touching", touching[0]) if touching else Contradiction("split", ())
