"""Solving by passes and short trials, for a board whose `answer` holds a solution."""

from typing import Any

import numpy as np

from hitoribook.generator.model import TRIAL_CELLS, TRIAL_PASSES
from hitoribook.generator.search.kernels.board import NEVER, OPEN, SHADED, Board, clear, fields, light, undo
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.steps import run_pass, shade_ring, suppose

Report = Any  # a REPORT record

REPORT = np.dtype(
    [
        *fields("passes trials"),
        *fields("left_open"),  # 0 if the techniques finish
        *fields("ways_in quarters"),  # cells that patterns mark, and how many quarters of the grid hold one
        *fields("stall_open stall_round"),  # when techniques 1 to 6 first stall; 0 cells if they never do
        *fields("lingering"),  # open cells summed over the rounds: high when the work lasts to the end
        *fields("longest_trial"),  # in cells marked; one more than is allowed if none was found
        # The rest is of the reader's solve, and is set only by `reader.read`.
        *fields("stars stalls"),  # 0 stars if it has no breakthrough
        *fields("used"),  # a bit for each kind of breakthrough
        *fields("hardest hardest_round"),  # the most points of effort for one breakthrough, and when it comes
        *fields("frees"),  # the cells marked from the first stall to the next, or to the end
        *fields("unread"),  # the cells left open: 0 if it finishes
    ]
)


@kernel
def solve(board: Board, report: Report, most_trials: int, from_round: int) -> None:
    """Reuses the last solve's rounds before `from_round`, so no renumbering since then may affect those."""
    from_round = min(from_round, board.round, report.stall_round)
    if from_round < 2:
        clear(board)
        _play_patterns(board)
        report.ways_in, report.quarters = board.marked, _quarters_marked(board)
    else:
        undo(board, board.round_start[from_round])
        board.round = from_round - 1
        board.twins_done = board.round_start[board.round]  # the last pass's light cells have yet to shade twins
    report.passes, report.trials, report.stall_open, report.stall_round = board.round, 0, 0, NEVER
    report.longest_trial = 0
    while board.marked < board.area:
        board.round += 1
        board.round_start[board.round] = board.marked
        if run_pass(board, NEVER):
            report.passes += 1
            continue
        if report.trials == 0:
            report.stall_open, report.stall_round = board.area - board.marked, board.round
        cell = _shortest_trial(board, report) if report.trials < most_trials else 0
        if cell == 0:
            break
        suppose(board, cell, board.answer[cell])
        report.trials += 1
    report.left_open, report.lingering = board.area - board.marked, 0
    for each in range(1, board.round + 1):
        report.lingering += board.area - board.round_start[each]


@kernel
def _play_patterns(board: Board) -> None:
    """Techniques 1 to 3. A triple is a sandwich and two pairs, and their order changes no mark."""
    for index in range(board.area):
        cell = board.cells[index]
        for down in range(2):
            step = board.width if down else 1
            if board.number[cell + 2 * step] == board.number[cell] and board.colour[cell + step] == OPEN:
                light(board, cell + step)
            if board.number[cell + step] == board.number[cell]:
                shade_ring(board, board.col_twin if down else board.row_twin, cell, cell + step)


@kernel
def _quarters_marked(board: Board) -> int:
    seen = 0
    for index in range(board.marked):
        row, col = board.trail[index] // board.width, board.trail[index] % board.width
        seen |= 1 << (2 * (row > board.rows // 2) + (col > board.cols // 2))
    return (seen & 1) + (seen >> 1 & 1) + (seen >> 2 & 1) + (seen >> 3)


@kernel
def _shortest_trial(board: Board, report: Report) -> int:
    """The cell of the trial to take, or 0. Only a colour that differs from the answer can lead to a contradiction."""
    stalled = board.marked
    best, most_marked = 0, stalled + TRIAL_CELLS
    for index in range(board.area):
        cell = board.cells[index]
        if board.colour[cell] != OPEN:
            continue
        suppose(board, cell, SHADED - board.answer[cell])
        for _ in range(TRIAL_PASSES):
            if not run_pass(board, most_marked) or board.broken or board.marked > most_marked:
                break
        if board.broken and board.marked <= most_marked:
            best, most_marked = cell, board.marked - 1
        undo(board, stalled)
    report.longest_trial = max(report.longest_trial, most_marked + 1 - stalled)
    return best
