"""The exact length of a trial, at a stall whose live cells have been found.

A trial is a series of links, in each of which a light cell shades a twin. Every rival of the shaded cells is lit on the
board, but counts as a mark only once a link uses it. So a rule always breaks as two light twins.
"""

from hitoribook.generator.search.kernels.board import (
    LIGHT,
    NEVER,
    OPEN,
    SHADED,
    Board,
    must_stop,
    next_twin,
    shade,
    undo,
)
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.steps import light_rivals, shade_twins, suppose


@kernel
def shortest_trial(board: Board, longest: int) -> tuple[int, int]:
    """Its cell and its length. The cell is 0 if none is short enough."""
    live = board.live[: board.live_count]
    for cell in live:
        board.fewest_marks[cell] = _fewest_marks(board, cell, longest)
    # A search costs several times as much for each further link, so short trials are sought everywhere first.
    for limit in range(5, longest + 2, 2):
        best, shortest = 0, min(limit, longest) + 1
        for cell in live:
            if board.fewest_marks[cell] < shortest:
                length = trial_length(board, cell, shortest)
                if length < shortest:
                    best, shortest = cell, length
        if best:
            return best, shortest
    return 0, 0


@kernel
def _fewest_marks(board: Board, cell: int, longest: int) -> int:
    """A lower bound, from playing everything: each round takes a link. NEVER if no rule breaks in time."""
    if board.answer[cell] == SHADED and board.live_twins[cell] == 1:
        return NEVER  # supposing its twin shaded is a mark shorter
    stalled, fewest = board.marked, NEVER
    suppose(board, cell, SHADED - board.answer[cell])
    for marks in range(2 if board.answer[cell] == SHADED else 3, longest + 1, 2):
        light_rivals(board)
        before = board.marked
        if not board.broken:
            shade_twins(board)
        if board.broken:
            fewest = marks
        if board.broken or board.marked == before:
            break
    undo(board, stalled)
    return fewest


@kernel
def trial_length(board: Board, cell: int, too_long: int) -> int:
    """Of the shortest trial from the wrong colour for this cell, or `too_long`.

    Depth first. Links are taken only in the order in which they came up, so each set of them is tried once.
    """
    stalled = newest = board.marked
    length, depth, link, known = 1, 0, 0, 0
    suppose(board, cell, SHADED - board.answer[cell])
    board.uses[cell] = 1
    while True:
        light_rivals(board)
        if board.broken:
            too_long, link = min(too_long, length + _marks_to_clash(board, newest)), known
        else:
            known = _list_links(board, newest, known)
        link = _next_link(board, link, known, too_long - length)
        while link == known and depth:
            depth -= 1
            link, known = board.link_taken[depth], board.links_known[depth]
            undo(board, board.marked_before[depth])
            board.uses[board.link_light[link]] -= 1
            length -= _marks_for(board, link)
            link = _next_link(board, link + 1, known, too_long - length)
        if link == known:
            break
        newest = board.marked
        board.link_taken[depth], board.links_known[depth], board.marked_before[depth] = link, known, newest
        length += _marks_for(board, link)
        board.uses[board.link_light[link]] += 1
        shade(board, board.link_twin[link])
        depth, link = depth + 1, link + 1
    board.uses[cell] = 0
    undo(board, stalled)
    return too_long


@kernel
def _list_links(board: Board, newest: int, known: int) -> int:
    """Adds those from the cells that the trail has lit from `newest` on. Returns how many are then known."""
    for cell in board.trail[newest : board.marked]:
        twin = next_twin(board, cell, cell) if board.colour[cell] == LIGHT else cell
        while twin != cell:
            board.link_light[known], board.link_twin[known] = cell, twin
            known += board.colour[twin] == OPEN
            twin = next_twin(board, cell, twin)
    return known


@kernel
def _next_link(board: Board, first: int, known: int, too_many: int) -> int:
    """One that leaves room for a last mark to break a rule, or `known` if there is none."""
    if too_many > 2 and not must_stop(board):
        for link in range(first, known):
            if board.colour[board.link_twin[link]] == OPEN and _marks_for(board, link) + 1 < too_many:
                return link
    return known


@kernel
def _marks_for(board: Board, link: int) -> int:
    return 1 if board.uses[board.link_light[link]] else 2


@kernel
def _marks_to_clash(board: Board, newest: int) -> int:
    """Two light twins take two marks, or one if a link has already used the other."""
    for cell in board.trail[newest + 1 : board.marked]:
        twin = next_twin(board, cell, cell)
        while twin != cell:
            if board.colour[twin] == LIGHT and board.uses[twin]:
                return 1
            twin = next_twin(board, cell, twin)
    return 2
