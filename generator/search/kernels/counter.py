"""The counting solver: depth-first search, pruned by neighbours, then lines, then connection."""

from typing import Any

import numpy as np

from hitoribook.generator.search.kernels.board import LIGHT, OPEN, SHADED, SLOTS, Board, clear, has_twin, undo
from hitoribook.generator.search.kernels.compiling import fields, kernel
from hitoribook.generator.search.kernels.steps import keep_whole, light_neighbours, shade_twins, suppose

Search = Any  # a SEARCH record

SEARCH = np.dtype(
    [
        *fields("found"),
        *fields("solutions", 2, SLOTS),  # the first two
        *fields("guess guess_at", SLOTS),  # the cells tried light and still to be tried shaded
    ]
)


@kernel
def count(board: Board, search: Search, limit: int, budget: int) -> bool:
    """Count solutions into `found`, up to `limit`. False if it takes more than `budget` marks."""
    deadline = board.work + budget
    search.found = depth = 0
    clear(board)
    _play_sandwiches(board)
    while board.work <= deadline and not board.stop:
        cell = _look_ahead(board, deadline)
        if cell:
            search.guess[depth], search.guess_at[depth] = cell, board.marked
            depth += 1
            suppose(board, cell, LIGHT)
            continue
        if not board.broken:
            if search.found < 2:
                for index in range(board.area):
                    search.solutions[search.found, index] = board.colour[board.cells[index]]
            search.found += 1
        if depth == 0 or search.found == limit:
            return True
        depth -= 1
        undo(board, search.guess_at[depth])
        suppose(board, search.guess[depth], SHADED)
    return False


@kernel
def _play_sandwiches(board: Board) -> None:
    """A head start: shading a cell between two equal numbers would light them both."""
    number, width = board.number, board.width
    for cell in board.cells[: board.area]:
        if 0 != number[cell - 1] == number[cell + 1] or 0 != number[cell - width] == number[cell + width]:
            suppose(board, cell, LIGHT)


@kernel
def _propagate(board: Board) -> None:
    """Techniques 4 to 6 until nothing moves. 6 costs most, so it runs only when the others mark nothing."""
    while not board.broken:
        before = board.marked
        light_neighbours(board)
        shade_twins(board)
        if board.marked == before:
            keep_whole(board)
        if board.marked == before:
            return


@kernel
def _look_ahead(board: Board, deadline: int) -> int:
    """Try both colours of each open cell that has an open twin, and enter what is forced.

    Returns the cell whose two colours settle most, to branch on, or 0 if the board is full or broken.
    """
    _propagate(board)
    best = best_score = index = unchanged = 0
    while unchanged < board.area and not board.broken:
        cell = board.cells[index]
        index = index + 1 if index + 1 < board.area else 0
        unchanged += 1
        if board.colour[cell] != OPEN:
            continue
        if best == 0:
            best = cell
        if board.work > deadline or board.stop:
            break
        if not has_twin(board, cell, OPEN):
            continue
        score, before = 1, board.marked
        for colour in range(2):
            suppose(board, cell, colour)
            _propagate(board)
            score *= 0 if board.broken else board.marked - before
            undo(board, before)
            if score == 0:
                suppose(board, cell, SHADED - colour)
                _propagate(board)
                best = best_score = unchanged = 0
                break
        if score > best_score:
            best, best_score = cell, score
    return 0 if board.broken else best
