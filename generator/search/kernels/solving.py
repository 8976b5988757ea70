"""The solve of docs/grading.md, for a board whose `answer` holds a solution."""

from typing import Any

import numpy as np

from hitoribook.generator.search.kernels.board import NEVER, OPEN, Board, clear, light, must_stop, undo
from hitoribook.generator.search.kernels.breakthroughs import BLOCK, TRIAL, break_through
from hitoribook.generator.search.kernels.compiling import fields, kernel
from hitoribook.generator.search.kernels.steps import run_pass, shade_ring, suppose

Report = Any  # a REPORT record

REPORT = np.dtype(
    [
        *fields("passes trials"),  # `trials` counts the breakthroughs
        *fields("left_open"),  # 0 if the solve finishes
        *fields("ways_in quarters"),  # cells that patterns mark, and how many quarters of the grid hold one
        *fields("stall_open stall_round"),  # at the first stall; 0 cells if there is none
        *fields("frees"),  # the cells marked from the first stall to the next, or to the end
        *fields("lingering"),  # open cells summed over the rounds: high when the work lasts to the end
        *fields("stars"),  # 0 without a breakthrough
        *fields("used"),  # a bit for each kind of breakthrough
        *fields("hardest tough"),  # the most points of effort for one breakthrough; how many have four stars or more
    ]
)


@kernel
def solve(board: Board, report: Report, most_trials: int, longest: int, from_round: int) -> None:
    """Reuses the last solve's rounds before `from_round`, so no renumbering since then may affect those."""
    _go_back(board, report, min(from_round, board.round, report.stall_round))
    report.passes, report.trials, report.stall_open, report.stall_round = board.round, 0, 0, NEVER
    report.frees = report.stars = report.used = report.hardest = report.tough = 0
    while board.marked < board.area:
        board.round += 1
        board.round_start[board.round] = board.marked
        if run_pass(board):
            report.passes += 1
            if report.trials == 1:
                report.frees = report.stall_open - (board.area - board.marked)
            continue
        if report.trials == 0:
            report.stall_open, report.stall_round = board.area - board.marked, board.round
        if report.trials == most_trials:
            break
        cell, kind, points = break_through(board, longest)
        if cell == 0 or must_stop(board):
            break
        suppose(board, cell, board.answer[cell])
        _note(report, kind, points)
    report.left_open, report.lingering = board.area - board.marked, 0
    for each in range(1, board.round + 1):
        report.lingering += board.area - board.round_start[each]


@kernel
def _go_back(board: Board, report: Report, to_round: int) -> None:
    if to_round < 2:
        clear(board)
        _play_patterns(board)
        report.ways_in, report.quarters = board.marked, _quarters_marked(board)
    else:
        undo(board, board.round_start[to_round])
        board.round = to_round - 1
        board.twins_done = board.round_start[board.round]  # the last pass's light cells have yet to shade twins


@kernel
def _note(report: Report, kind: int, points: int) -> None:
    report.trials += 1
    report.used |= 1 << kind
    report.tough += kind > BLOCK
    report.stars = max(report.stars, 3 if kind <= BLOCK else 4 if kind <= TRIAL else 5)
    report.hardest = max(report.hardest, points)


@kernel
def _play_patterns(board: Board) -> None:
    """Techniques 1 to 3. A triple is a sandwich and two pairs, and their order changes no mark."""
    for cell in board.cells[: board.area]:
        for down in range(2):
            step = board.width if down else 1
            if board.number[cell + 2 * step] == board.number[cell] and board.colour[cell + step] == OPEN:
                light(board, cell + step)
            if board.number[cell + step] == board.number[cell]:
                shade_ring(board, board.col_twin if down else board.row_twin, cell, cell + step)


@kernel
def _quarters_marked(board: Board) -> int:
    seen = 0
    for cell in board.trail[: board.marked]:
        row, col = cell // board.width, cell % board.width
        seen |= 1 << (2 * (row > board.rows // 2) + (col > board.cols // 2))
    return (seen & 1) + (seen >> 1 & 1) + (seen >> 2 & 1) + (seen >> 3)
