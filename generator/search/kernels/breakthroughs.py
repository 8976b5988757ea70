"""The ways past a stall of docs/grading.md, for a board whose `answer` holds a solution.

Each is tested by playing its supposition on the board and undoing it. Only the colour that differs from the answer is
tried, since the other cannot break a rule.
"""

from hitoribook.generator.model import TRIAL_LENGTH
from hitoribook.generator.search.kernels.board import (
    LIGHT,
    NEVER,
    OPEN,
    SHADED,
    Board,
    fits,
    light,
    next_twin,
    shade,
    undo,
)
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.steps import light_rivals, shade_twins, suppose
from hitoribook.generator.search.kernels.trials import shortest_trial, trial_length

# In the order of `BreakthroughName`.
EITHER_WAY, CROWDED_TWINS, BLOCK, DOUBLE_PAIR, OFFSET_PAIR, TRIAL, LONG_TRIAL = range(7)


@kernel
def break_through(board: Board, longest: int) -> tuple[int, int, int]:
    """The cell to mark at this stall, or 0; how it is proved; and the points of effort for that."""
    find_live_cells(board)
    for pattern in range(TRIAL):
        cell = _first_in_a_block(board) if pattern == BLOCK else _first_proved_by(board, pattern)
        if cell:
            return cell, pattern, 1 if pattern <= BLOCK else 4
    cell, length = shortest_trial(board, longest)
    return cell, TRIAL if length <= TRIAL_LENGTH else LONG_TRIAL, length


@kernel
def find_live_cells(board: Board) -> None:
    """Lists them in `live`, and counts the `live_twins` of every cell."""
    found = 0
    for cell in board.cells[: board.area]:
        twins = 0
        if board.colour[cell] == OPEN:
            twin = next_twin(board, cell, cell)
            while twin != cell:
                twins += board.colour[twin] == OPEN
                twin = next_twin(board, cell, twin)
        board.live_twins[cell], board.live[found] = twins, cell
        found += twins > 0
    board.live_count = found
    board.work += board.area // 8


@kernel
def _first_proved_by(board: Board, pattern: int) -> int:
    stalled = board.marked
    proven = LIGHT if pattern in (EITHER_WAY, OFFSET_PAIR) else SHADED
    for cell in board.live[: board.live_count]:
        # With one twin, nothing is crowded, and a double pair would be an either-way at that twin.
        if board.answer[cell] != proven or (proven == SHADED and board.live_twins[cell] == 1):
            continue
        suppose(board, cell, SHADED - proven)
        if proven == LIGHT:
            light_rivals(board)
        if pattern != EITHER_WAY:
            shade_twins(board)
        holds, shaded = board.broken != 0, 0
        for marked in board.trail[stalled + 1 : board.marked]:
            board.gathered[shaded] = marked
            shaded += board.colour[marked] == SHADED
        undo(board, stalled)
        # Three cells that split the grid also break a rule, but these two patterns speak of two rivals only.
        if pattern == DOUBLE_PAIR:
            holds = _rivals_hold_twins(board, shaded)
        elif pattern == OFFSET_PAIR:
            holds = holds and _two_are_rivals(board, shaded)
        if holds:
            return int(cell)
    return 0


@kernel
def _rivals_hold_twins(board: Board, count: int) -> bool:
    """Whether two twins are among the rivals of the first `count` gathered cells."""
    stalled, found = board.marked, count
    board.stamp += 1
    for cell in board.gathered[:count]:
        shade(board, cell)
        light_rivals(board)
        for rival in board.trail[stalled + 1 : board.marked]:
            if board.stamped[rival] != board.stamp:
                board.stamped[rival], board.gathered[found] = board.stamp, rival
                found += 1
        undo(board, stalled)
    for rival in board.gathered[count:found]:
        light(board, rival)
    holds = board.broken != 0
    undo(board, stalled)
    return bool(holds)


@kernel
def _two_are_rivals(board: Board, count: int) -> bool:
    """Among the first `count` gathered cells."""
    stalled, holds = board.marked, False
    for index in range(1, count):
        shade(board, board.gathered[index])
        for other in board.gathered[:index]:
            holds |= not fits(board, other)
        undo(board, stalled)
    return holds


@kernel
def _first_in_a_block(board: Board) -> int:
    live, number, width, first = board.live_twins, board.number, board.width, NEVER
    for a in board.live[: board.live_count]:
        b, c, d = a + 1, a + width, a + width + 1
        in_rows = number[a] == number[b] and number[c] == number[d]
        in_columns = number[a] == number[c] and number[b] == number[d]
        if live[b] and live[c] and live[d] and (in_rows or in_columns):
            first = min(first, _first_marked_by_block(board, a))
    return 0 if first == NEVER else first


@kernel
def _first_marked_by_block(board: Board, top_left: int) -> int:
    """Both diagonals fit, or an either-way would have come first."""
    stalled, barred, first = board.marked, 0, NEVER
    board.stamp += 1
    for right in range(2):  # the diagonal that starts at the top left, then the one from the top right
        shade(board, top_left + right)
        shade(board, top_left + board.width + 1 - right)
        light_rivals(board)
        for cell in board.trail[stalled + 2 : board.marked]:
            board.gathered[barred] = cell
            barred += board.live_twins[cell] > 0 and board.stamped[cell] == board.stamp
            board.stamped[cell] = board.stamp
        undo(board, stalled)
    for cell in board.gathered[:barred]:
        if cell < first and trial_length(board, cell, TRIAL_LENGTH + 1) <= TRIAL_LENGTH:
            first = cell
    return first
