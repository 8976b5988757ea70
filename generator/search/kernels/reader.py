"""The reader's solve of docs/grading.md, for a board whose `answer` holds a solution.

Each pattern is tested by playing its supposition on the board and undoing it. Only the colour that differs from the
answer is tried, since the other cannot break a rule.
"""

from hitoribook.generator.model import LONG_TRIAL_LENGTH, TRIAL_LENGTH
from hitoribook.generator.search.kernels.board import (
    LIGHT,
    NEVER,
    OPEN,
    SHADED,
    Board,
    has_twin,
    light,
    shade,
    touches_shaded,
    undo,
    would_split,
)
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.grader import Report
from hitoribook.generator.search.kernels.steps import keep_whole, light_neighbours, run_pass, shade_twins, suppose

# In the order of `BreakthroughName`. Each is a bit of the report's `used`.
EITHER_WAY, CROWDED_TWINS, BLOCK, DOUBLE_PAIR, OFFSET_PAIR, TRIAL, LONG_TRIAL = range(7)


@kernel
def read(board: Board, report: Report) -> None:
    """Go back to the first stall of the solve that has just been made, and go on from there as a reader would."""
    report.stars = report.stalls = report.used = report.hardest = report.frees = report.unread = 0
    report.hardest_round = report.stall_round
    if report.stall_round == NEVER:
        return
    board.round = report.stall_round
    undo(board, board.round_start[board.round])
    while board.marked < board.area:
        cell = _break_through(board, report)
        if cell == 0:
            break
        suppose(board, cell, board.answer[cell])
        while True:
            board.round += 1
            board.round_start[board.round] = board.marked
            if not run_pass(board, NEVER):
                break
        if report.stalls == 1:
            report.frees = board.marked - (board.area - report.stall_open)
    report.unread = board.area - board.marked


@kernel
def _break_through(board: Board, report: Report) -> int:
    """The cell to mark at this stall, or 0. The report takes note of how it was proved."""
    board.live_count = 0
    for index in range(board.area):
        cell = board.cells[index]
        board.is_live[cell] = board.colour[cell] == OPEN and has_twin(board, cell, OPEN)
        board.live[board.live_count] = cell
        board.live_count += board.is_live[cell]
    for pattern in range(TRIAL):
        cell = _first_in_a_block(board) if pattern == BLOCK else _first_proved_by(board, pattern)
        if cell:
            _note(board, report, pattern, 1 if pattern <= BLOCK else 4)
            return int(cell)
    best, shortest = 0, LONG_TRIAL_LENGTH + 1
    for index in range(board.live_count):
        length = _trial_length(board, board.live[index], shortest)
        if length < shortest:
            best, shortest = board.live[index], length
    if best:
        _note(board, report, TRIAL if shortest <= TRIAL_LENGTH else LONG_TRIAL, shortest)
    return best


@kernel
def _note(board: Board, report: Report, kind: int, points: int) -> None:
    report.stalls += 1
    report.used |= 1 << kind
    report.stars = max(report.stars, 3 if kind <= BLOCK else 4 if kind <= TRIAL else 5)
    if points > report.hardest:
        report.hardest, report.hardest_round = points, board.round


@kernel
def _first_proved_by(board: Board, pattern: int) -> int:
    stalled = board.marked
    proven = LIGHT if pattern in (EITHER_WAY, OFFSET_PAIR) else SHADED
    for index in range(board.live_count):
        cell = board.live[index]
        if board.answer[cell] != proven:
            continue
        suppose(board, cell, SHADED - proven)
        if proven == LIGHT:
            _light_rivals(board)
        if pattern != EITHER_WAY:
            shade_twins(board)
        holds, shaded = board.broken != 0, 0
        for later in range(stalled + 1, board.marked):
            board.gathered[shaded] = board.trail[later]
            shaded += board.colour[board.trail[later]] == SHADED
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
def _light_rivals(board: Board) -> None:
    light_neighbours(board)
    keep_whole(board)


@kernel
def _rivals_hold_twins(board: Board, count: int) -> bool:
    """Whether two twins are among the rivals of the first `count` gathered cells."""
    stalled, found = board.marked, count
    board.stamp += 1
    for index in range(count):
        shade(board, board.gathered[index])
        _light_rivals(board)
        for later in range(stalled + 1, board.marked):
            rival = board.trail[later]
            if board.stamped[rival] != board.stamp:
                board.stamped[rival], board.gathered[found] = board.stamp, rival
                found += 1
        undo(board, stalled)
    for index in range(count, found):
        light(board, board.gathered[index])
    holds = board.broken != 0
    undo(board, stalled)
    return bool(holds)


@kernel
def _two_are_rivals(board: Board, count: int) -> bool:
    """Among the first `count` gathered cells."""
    stalled, holds = board.marked, False
    for index in range(1, count):
        shade(board, board.gathered[index])
        for other in range(index):
            holds |= touches_shaded(board, board.gathered[other]) or would_split(board, board.gathered[other])
        undo(board, stalled)
    return holds


@kernel
def _first_in_a_block(board: Board) -> int:
    live, number, width, first = board.is_live, board.number, board.width, NEVER
    for index in range(board.live_count):
        a = board.live[index]
        b, c, d = a + 1, a + width, a + width + 1
        in_rows = number[a] == number[b] and number[c] == number[d]
        in_columns = number[a] == number[c] and number[b] == number[d]
        if live[b] and live[c] and live[d] and (in_rows or in_columns):
            first = min(first, _first_marked_by_block(board, a))
    return 0 if first == NEVER else first


@kernel
def _first_marked_by_block(board: Board, top_left: int) -> int:
    stalled, first = board.marked, NEVER
    board.stamp += 1
    for right in range(2):  # the diagonal that starts at the top left, then the one from the top right
        shade(board, top_left + right)
        shade(board, top_left + board.width + 1 - right)
        if board.broken:
            undo(board, stalled)
            return top_left + 1 - right
        _light_rivals(board)
        for later in range(stalled + 2, board.marked):
            cell = board.trail[later]
            if board.is_live[cell] and board.stamped[cell] == board.stamp:
                first = min(first, cell)
            board.stamped[cell] = board.stamp
        undo(board, stalled)
    return first


@kernel
def _trial_length(board: Board, cell: int, too_long: int) -> int:
    """The live cells marked when the wrong colour for this one breaks a rule. `too_long` or more if it does not."""
    stalled = counted = board.marked
    length = idle_steps = step = 0
    suppose(board, cell, SHADED - board.answer[cell])
    while length < too_long and idle_steps < 3 and not board.broken:
        if step == 0:
            shade_twins(board)
        elif step == 1:
            light_neighbours(board)
        else:
            keep_whole(board)
        step, idle_steps = (step + 1) % 3, idle_steps + 1 if board.marked == counted else 0
        for later in range(counted, board.marked):
            length += board.is_live[board.trail[later]]
        counted = board.marked
    if not board.broken:
        length = too_long
    undo(board, stalled)
    return length
