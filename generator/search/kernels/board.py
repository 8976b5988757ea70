"""A grid being solved, whose marks can be undone.

Cells are indexes into flat arrays with a margin all round, so a step of 1 or `width` never needs a bounds check.
Shaded cells that touch at corners form a wall, and the border is a wall too. Shading a cell splits the light area
exactly when the cell meets one wall twice.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitoribook.generator.model import LONG_TRIAL_LENGTH, MAX_SIDE
from hitoribook.generator.search.kernels.compiling import fields, kernel

Board = Any  # a BOARD record
Numbers = NDArray[np.int64]

LIGHT, SHADED, OPEN, MARGIN = range(4)
NO_WALL, BORDER = 0, 1  # any other wall is named after one of its cells
NEVER = 1 << 20
SLOTS = (MAX_SIDE + 2) * (MAX_SIDE + 3)


BOARD = np.dtype(
    [
        *fields("rows cols width area"),
        *fields("cells", SLOTS),  # the grid's own cells, in reading order
        *fields("border_contacts number answer", SLOTS),
        *fields("row_twin col_twin", SLOTS),  # rings through the equal numbers of a line
        *fields("colour marked_in", SLOTS),  # `marked_in` is the round: 0 for a pattern, then each pass or stall
        *fields("trail", SLOTS),  # the marked cells, oldest first
        *fields("round_start", SLOTS),  # how long the trail was when each round began
        *fields("marked round broken"),
        *fields("twins_done neighbours_done"),  # how much of the trail techniques 4 and 5 have used
        *fields("wall wall_next wall_size", SLOTS),
        *fields("joined_wall joined_at", 2 * SLOTS),  # for undo: each wall merged, and the trail's length then
        *fields("moved", 8 * SLOTS),  # shaded cells whose wall has changed since technique 6 last looked
        *fields("joins moves"),
        *fields("live live_twins gathered stamped score", SLOTS),  # working memory for a stall
        *fields("live_count stamp"),  # a cell is in the current set if its `stamped` equals `stamp`
        *fields("fewest_marks uses", SLOTS),  # for a trial: the least that a cell's needs; the links from a light cell
        *fields("link_light link_twin", 2 * SLOTS),  # a cell has at most one light twin in each of its lines
        *fields("link_taken links_known marked_before", LONG_TRIAL_LENGTH),  # for each link of the trial so far
        *fields("work deadline"),  # marks made so far. Budgets count these, since seconds differ between machines
        *fields("stop"),  # another thread sets it to end the work early
    ]
)


@kernel
def lay_out(board: Board, rows: int, cols: int) -> None:
    board.rows, board.cols, board.width, board.area = rows, cols, cols + 2, rows * cols
    for cell in range((rows + 3) * (cols + 2)):
        board.colour[cell], board.number[cell], board.wall[cell], board.live_twins[cell] = MARGIN, 0, NO_WALL, 0
    for index in range(rows * cols):
        row, col = index // cols, index % cols
        cell = board.cells[index] = (row + 1) * (cols + 2) + col + 1
        ends_row, ends_col = col == 0 or col == cols - 1, row == 0 or row == rows - 1
        inside_strip = (rows == 1 and not ends_row) or (cols == 1 and not ends_col)
        board.border_contacts[cell] = 2 if inside_strip else int(ends_row or ends_col)


@kernel
def must_stop(board: Board) -> bool:
    return bool(board.work > board.deadline or board.stop)


@kernel
def clear(board: Board) -> None:
    for cell in board.cells[: board.area]:
        board.colour[cell], board.wall[cell], board.marked_in[cell] = OPEN, NO_WALL, NEVER
    board.wall_next[BORDER], board.wall_size[BORDER] = BORDER, NEVER
    board.marked = board.twins_done = board.neighbours_done = 0
    board.round = board.broken = board.joins = board.moves = 0


@kernel
def write_number(board: Board, cell: int, number: int) -> None:
    """Give a cell a number, in place of any that it has, and keep the rings of twins true."""
    _relink(board, board.row_twin, cell, number, cell - cell % board.width + 1, 1, board.cols)
    _relink(board, board.col_twin, cell, number, board.width + cell % board.width, board.width, board.rows)
    board.number[cell] = number


@kernel
def _relink(board: Board, ring: Numbers, cell: int, number: int, other: int, step: int, length: int) -> None:
    if board.number[cell]:
        before = cell
        while ring[before] != cell:
            before = ring[before]
        ring[before] = ring[cell]
    ring[cell] = cell
    for _ in range(length):
        if board.number[other] == number and other != cell:
            ring[cell], ring[other] = ring[other], cell
            return
        other += step


@kernel
def _mark(board: Board, cell: int, colour: int) -> None:
    board.colour[cell], board.marked_in[cell] = colour, board.round
    board.trail[board.marked] = cell
    board.marked += 1
    board.work += 1


@kernel
def has_twin(board: Board, cell: int, colour: int) -> bool:
    twin = board.row_twin[cell]
    while twin != cell:
        if board.colour[twin] == colour:
            return True
        twin = board.row_twin[twin]
    twin = board.col_twin[cell]
    while twin != cell:
        if board.colour[twin] == colour:
            return True
        twin = board.col_twin[twin]
    return False


@kernel
def next_twin(board: Board, cell: int, twin: int) -> int:
    """Start with the cell itself. Then come its row's twins, its column's, and the cell again."""
    if twin == cell or abs(twin - cell) < board.cols:
        if board.row_twin[twin] != cell:
            return int(board.row_twin[twin])
        twin = cell
    return int(board.col_twin[twin])


@kernel
def would_split(board: Board, cell: int) -> bool:
    wall, width = board.wall, board.width
    a, b, c, d = wall[cell - width - 1], wall[cell - width + 1], wall[cell + width - 1], wall[cell + width + 1]
    contacts = board.border_contacts[cell]
    if contacts and contacts + (a == BORDER) + (b == BORDER) + (c == BORDER) + (d == BORDER) > 1:
        return True
    first = (a != NO_WALL) & ((a == b) | (a == c) | (a == d))
    return bool(first | ((b != NO_WALL) & ((b == c) | (b == d))) | ((c != NO_WALL) & (c == d)))


@kernel
def fits(board: Board, cell: int) -> bool:
    """Whether shading the cell would break no rule."""
    colour, width = board.colour, board.width
    across = (colour[cell - 1] == SHADED) | (colour[cell + 1] == SHADED)
    down = (colour[cell - width] == SHADED) | (colour[cell + width] == SHADED)
    return not (across | down or would_split(board, cell))


@kernel
def light(board: Board, cell: int) -> None:
    """Mark an open cell light. A broken rule sets `broken`."""
    if has_twin(board, cell, LIGHT):
        board.broken = 1
    _mark(board, cell, LIGHT)


@kernel
def shade(board: Board, cell: int) -> None:
    """Shade an open cell. A broken rule sets `broken`."""
    _mark(board, cell, SHADED)
    if board.broken or not fits(board, cell):
        board.broken = 1
        return
    board.wall_next[cell], board.wall_size[cell] = cell, 1
    _name_wall(board, cell, cell)
    border = BORDER if board.border_contacts[cell] else NO_WALL
    for side in range(5):
        met = board.wall[corner(board, cell, side)] if side < 4 else border
        if met != NO_WALL:
            _join(board, board.wall[cell], met)


@kernel
def corner(board: Board, cell: int, side: int) -> int:
    return int(cell + ((side & 2) - 1) * board.width + (side & 1) * 2 - 1)


@kernel
def beside(board: Board, cell: int, side: int) -> int:
    return int(cell + (board.width if side & 2 else 1) * ((side & 1) * 2 - 1))


@kernel
def _join(board: Board, small: int, large: int) -> None:
    """The smaller wall takes the larger one's name, so that a whole solve renames each cell only a few times."""
    if board.wall_size[small] > board.wall_size[large]:
        small, large = large, small
    _name_wall(board, small, large)
    board.wall_next[small], board.wall_next[large] = board.wall_next[large], board.wall_next[small]
    board.wall_size[large] += board.wall_size[small]
    board.joined_wall[board.joins], board.joined_at[board.joins] = small, board.marked
    board.joins += 1


@kernel
def _name_wall(board: Board, first: int, name: int) -> None:
    cell = first
    while True:
        board.wall[cell] = name
        if board.moves == 0 or board.moved[board.moves - 1] != cell:
            board.moved[board.moves] = cell
            board.moves += 1
        cell = board.wall_next[cell]
        if cell == first:
            return


@kernel
def undo(board: Board, marked: int) -> None:
    """Go back to when `marked` cells were marked, which must be a moment at which no technique had work left."""
    while board.joins and board.joined_at[board.joins - 1] > marked:
        board.joins -= 1
        small = board.joined_wall[board.joins]
        large = board.wall[small]
        board.wall_next[small], board.wall_next[large] = board.wall_next[large], board.wall_next[small]
        board.wall_size[large] -= board.wall_size[small]
        _name_wall(board, small, small)
        board.moves = 0
    for index in range(marked, board.marked):
        cell = board.trail[index]
        board.colour[cell], board.wall[cell], board.marked_in[cell] = OPEN, NO_WALL, NEVER
    board.marked = board.twins_done = board.neighbours_done = marked
    board.broken = board.moves = 0
