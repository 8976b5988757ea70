"""A first draft of a puzzle: a random answer, and a near-Latin grid with duplicates planted on its shaded cells."""

from typing import Any

import numpy as np

from hitoribook.generator.model import MAX_GENERATED_SIDE, MAX_SYMBOLS
from hitoribook.generator.search.kernels.board import LIGHT, OPEN, SHADED, SLOTS, Board, Numbers, clear, fits, shade
from hitoribook.generator.search.kernels.compiling import fields, kernel

Draft = Any  # a DRAFT record

LINES = 2 * MAX_GENERATED_SIDE  # rows first, then columns

DRAFT = np.dtype(
    [
        ("chance", np.uint64),
        *fields("symbols shaded_count"),
        *fields("redraws"),  # how often a shaded cell draws again for a number that only one of its lines holds
        *fields("order shaded", SLOTS),  # in random order: all cells, and the shaded ones outside the design
        *fields("row_of col_of", SLOTS),  # a cell's two lines
        *fields("lights", LINES),  # how many cells of each line are not shaded
        *fields("holder", LINES, MAX_SYMBOLS + 1),  # the light cell of a line that holds a number, or 0
        *fields("path reached", SLOTS),
        # The rest is of the design, which `motifs` plants.
        *fields("in_design", SLOTS),
        *fields("shape_start shape_end shape_step", SLOTS),  # opposite corners, and the step between twins
        *fields("copy original", SLOTS),  # the shapes' shaded cells, and the light cell whose number each has
        *fields("shapes copies line_start line_step line_length"),
        *fields("keeps_twins_apart"),  # whether twins may stand side by side only in the design
    ]
)


@kernel
def below(draft: Draft, bound: int) -> int:
    """A random number from 0 to bound - 1, by SplitMix64."""
    draft.chance += np.uint64(0x9E3779B97F4A7C15)
    bits = (draft.chance ^ (draft.chance >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits >> np.uint64(33)) * bound >> 31)


@kernel
def deal(draft: Draft, deck: Numbers, size: int, card: int) -> None:
    """Add a card to a shuffled deck of `size` cards, and keep it shuffled."""
    place = below(draft, size + 1)
    deck[size] = deck[place]
    deck[place] = card


@kernel
def begin_draft(board: Board, draft: Draft) -> None:
    clear(board)
    board.work += board.area
    for index in range(board.area):
        cell = board.cells[index]
        draft.row_of[cell], draft.col_of[cell] = index // board.cols, board.rows + index % board.cols
        draft.in_design[cell] = 0
        deal(draft, draft.order, index, cell)
    for line in range(board.rows + board.cols):
        draft.lights[line] = board.cols if line < board.rows else board.rows
    draft.shaded_count = 0


@kernel
def may_shade(board: Board, cell: int) -> bool:
    return bool(board.colour[cell] == OPEN and fits(board, cell))


@kernel
def plant_shaded(board: Board, draft: Draft, cell: int) -> None:
    shade(board, cell)
    draft.lights[draft.row_of[cell]] -= 1
    draft.lights[draft.col_of[cell]] -= 1
    if not draft.in_design[cell]:
        deal(draft, draft.shaded, draft.shaded_count, cell)
        draft.shaded_count += 1


@kernel
def plant_answer(board: Board, draft: Draft) -> bool:
    """Shade cells until no more can be, since a cell left to shade would be a second solution.

    False if some line keeps more light cells than there are symbols.
    """
    # With few symbols a line needs many shaded cells, so shade first in the lines that lack most.
    for excess in range(2 * max(0, max(board.rows, board.cols) - draft.symbols), -1, -1):
        for cell in draft.order[: board.area]:
            row, col = draft.row_of[cell], draft.col_of[cell]
            if max(0, draft.lights[row] - draft.symbols) + max(0, draft.lights[col] - draft.symbols) < excess:
                continue
            if may_shade(board, cell):
                plant_shaded(board, draft, cell)
    for cell in board.cells[: board.area]:
        board.answer[cell] = SHADED if board.colour[cell] == SHADED else LIGHT
    return bool(max(draft.lights[: board.rows + board.cols]) <= draft.symbols)


@kernel
def number_light_cells(board: Board, draft: Draft) -> None:
    """Colour the edges of the graph of rows and columns, which always succeeds given enough symbols (König)."""
    for line in range(board.rows + board.cols):
        for number in range(draft.symbols + 1):
            draft.holder[line, number] = 0
    for cell in draft.order[: board.area]:
        board.number[cell] = 0
        board.row_twin[cell] = board.col_twin[cell] = cell
        if board.answer[cell] == LIGHT:
            row, col = draft.row_of[cell], draft.col_of[cell]
            number = _free_number(draft, row, col)
            if number == 0:
                number = _free_number(draft, row, row)
                _swap_along_path(board, draft, col, number, _free_number(draft, col, col))
            _hold(board, draft, cell, number)
    board.work += 2 * board.area


@kernel
def renumber_light_cell(board: Board, draft: Draft, cell: int) -> None:
    """Give it another number at random, before any shaded cell has one. Other light cells make way."""
    row, col, old = draft.row_of[cell], draft.col_of[cell], board.number[cell]
    new = 1 + (old + below(draft, draft.symbols - 1)) % draft.symbols
    draft.holder[row, old] = draft.holder[col, old] = 0
    _swap_along_path(board, draft, row, new, old)
    _swap_along_path(board, draft, col, new, old)
    _hold(board, draft, cell, new)


@kernel
def _free_number(draft: Draft, line: int, other_line: int) -> int:
    """A random number that neither line holds, or 0."""
    free = 0
    for number in range(1, draft.symbols + 1):
        draft.path[free] = number
        free += (draft.holder[line, number] | draft.holder[other_line, number]) == 0
    return int(draft.path[below(draft, free)]) if free else 0


@kernel
def _hold(board: Board, draft: Draft, cell: int, number: int) -> None:
    board.number[cell] = number
    draft.holder[draft.row_of[cell], number] = draft.holder[draft.col_of[cell], number] = cell


@kernel
def _swap_along_path(board: Board, draft: Draft, line: int, wanted: int, spare: int) -> None:
    """Free `wanted` in the line by swapping it with `spare` along the path on which the two alternate."""
    length, number = 0, wanted
    while draft.holder[line, number]:
        cell = draft.path[length] = draft.holder[line, number]
        length += 1
        draft.holder[draft.row_of[cell], number] = draft.holder[draft.col_of[cell], number] = 0
        line = draft.row_of[cell] + draft.col_of[cell] - line
        number = wanted + spare - number
    for cell in draft.path[:length]:
        _hold(board, draft, cell, wanted + spare - board.number[cell])


@kernel
def obeys_rules(board: Board, draft: Draft) -> bool:
    """Whether the answer is a solution, judged from the numbers alone: no rings, no walls."""
    lights = start = 0
    for index in range(board.area):
        cell = board.cells[index]
        draft.reached[cell] = 0
        row, col = index // board.cols, index % board.cols
        if board.answer[cell] == SHADED:
            if (col and board.answer[cell - 1] == SHADED) or (row and board.answer[cell - board.width] == SHADED):
                return False
            continue
        lights, start = lights + 1, cell
        for back in range(1, row + col + 1):
            other = cell - back if back <= col else cell - (back - col) * board.width
            if board.number[other] == board.number[cell] and board.answer[other] == LIGHT:
                return False
    draft.path[0], draft.reached[start] = start, 1
    done, found = 0, 1
    while done < found:
        for side in range(4):
            cell = draft.path[done] + (board.width if side & 2 else 1) * ((side & 1) * 2 - 1)
            if board.number[cell] and board.answer[cell] == LIGHT and not draft.reached[cell]:
                draft.path[found], draft.reached[cell] = cell, 1
                found += 1
        done += 1
    return found == lights
