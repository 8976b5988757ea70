"""A breakthrough as a step: its reason in the order of telling, and a picture of just the cells that matter."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from hitoribook.book.lessons.deductions import Argument, Deduction, Step, cropped, sketch_of, tried, walling_off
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
from hitoribook.generator.sketch import Sketch, Supposed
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
            splits = [walling_off(stalled, (x, twin)) for twin in twins if twin not in stalled.neighbours[x]]
            return _direct(stalled, found, [twins], splits)
        case BlockReason(cells):  # both diagonals fit, or an either-way would have come first
            near = set(stalled.neighbours[x])
            diagonals = sorted([(cells[0], cells[3]), (cells[1], cells[2])], key=near.isdisjoint)
            apart = filter(near.isdisjoint, diagonals)
            splits = [walling_off(stalled, (x, *one)) for one in apart]
            return _direct(stalled, found, telltale_pairs(stalled.grid, found), splits, diagonals)
        case CrowdReason(crowd=crowd):
            moves = [Move("twins", (), (twin,), (x,)) for twin in crowd]
            return _supposing(stalled, found, False, moves, _clash(stalled, crowd))
        case LinksReason(first, second) if found.by == "double-pair":
            moves = [Move("twins", (), (a,), (x,)) for a, _ in (first, second)]
            moves += sorted((_lighting(stalled, a, p) for a, p in (first, second)), reverse=True)
            return _supposing(stalled, found, False, moves, Contradiction("twins", (first[1], second[1])))
        case LinksReason(first, second):
            moves = sorted((_lighting(stalled, x, a) for a, _ in (first, second)), reverse=True)
            moves += [Move("twins", (), (p,), (a,)) for a, p in (first, second)]
            return _supposing(stalled, found, True, moves, _clash(stalled, (first[1], second[1])))
        case Trial() as trial:
            return _supposing(stalled, found, trial.supposed_shaded, trial.chain, trial.contradiction)


def _direct(
    stalled: Board,
    found: Breakthrough,
    links: Sequence[tuple[Cell, Cell]],
    splits: Sequence[Deduction],
    diagonals: Sequence[tuple[Cell, Cell]] = (),
) -> Step:
    """For a pattern that lights its cell with no supposing."""
    board, deduction = stalled.copy(), Deduction(found.by, light=(found.cell,))
    board.mark(deduction.light)
    argument = outline(stalled, found)._replace(splits=tuple(splits))
    sketch = sketch_of(board, [deduction])._replace(ringed=frozenset(argument.twins), links=tuple(links))
    cells = {found.cell, *argument.twins}.union(*(split.cells for split in splits))
    cases = tuple(cropped(_in_vain(stalled, sorted((found.cell, *one))), cells) for one in diagonals)
    argument = argument._replace(diagonals=cases)
    return Step("breakthrough", (deduction,), cropped(sketch, cells), len(board.open), argument)


def _in_vain(stalled: Board, cells: Sequence[Cell]) -> Sketch:
    """Cells that do not fit, supposed shaded, with rings where a rule would break."""
    return tried(stalled, cells, _clash(stalled, cells).cells or walling_off(stalled, cells).area)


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
    twins = [*((move.because[0], move.shaded[0]) for move in moves if move.technique == "twins"), *breaks.links]
    sketch = sketch_of(stalled, ())._replace(
        ringed=frozenset(breaks.area or breaks.cause),
        links=_end_to_end(twins),
        supposed=tuple(supposed),
    )
    shown = set[Cell]().union(*(one.cells for one in (*chain, breaks)))
    proven = Deduction(found.by, shaded=(found.cell,)) if found.shaded else Deduction(found.by, light=(found.cell,))
    argument = outline(stalled, found)._replace(chain=tuple(chain), breaks=breaks)
    return Step("breakthrough", (proven,), cropped(sketch, shown), len(stalled.open) - 1, argument)


def _end_to_end(links: Sequence[tuple[Cell, Cell]]) -> tuple[tuple[Cell, Cell], ...]:
    """Three twins in a line get an arc from each to the next, since one arc inside another is hard to follow."""
    groups: list[set[Cell]] = []
    for link in links:
        if group := next((one for one in groups if one.intersection(link) and _in_line(one.union(link))), None):
            group.update(link)
        else:
            groups.append(set(link))
    return tuple(dict.fromkeys(link for group in groups for link in pairwise(sorted(group))))


def _in_line(cells: set[Cell]) -> bool:
    return any(len(set(places)) == 1 for places in zip(*cells, strict=True))


def _link(board: Board, moves: list[Move]) -> Deduction:
    """Plays them."""
    light = tuple(sorted({cell for move in moves for cell in move.light}))
    shaded = tuple(sorted({cell for move in moves for cell in move.shaded}))
    cause = board.light.intersection(twin for cell in shaded for twin in board.twins(cell))
    cause |= board.shaded.intersection(near for cell in light for near in board.neighbours[cell])
    link = Deduction(moves[0].technique, light, shaded, tuple(sorted(cause)))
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
