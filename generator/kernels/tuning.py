"""Renumbering the shaded cells of a draft until its solve meets a goal.

A shaded cell falls in the round after its first twin turns light. So the last solve tells which numbers would
bring it down sooner, which later, and which would leave it standing at a stall. Changes are aimed by that, and a
change is kept unless it moves the solve further from the goal.
"""

from typing import Any

import numpy as np

from hitoribook.generator.kernels.board import NEVER, SLOTS, Board, fields, write_number
from hitoribook.generator.kernels.compiling import kernel
from hitoribook.generator.kernels.grader import Report, solve
from hitoribook.generator.kernels.planting import Draft, below

Goal = Any  # a GOAL record
Tuner = Any  # a TUNER record

GOAL = np.dtype(fields("rows cols symbols least_passes most_passes least_trials most_trials stall_open quarters"))

TUNER = np.dtype(
    [
        *fields("marked_in", SLOTS),  # of the last solve that was kept
        *fields("changed old_number", SLOTS),
        *fields("changes"),
        *fields("aim first_round last_round"),  # what to do next, and to the cells of which rounds
        *fields("knob", 16),
    ]
)

HASTEN, DELAY, STALL, SHAKE, OPEN_UP = range(5)


@kernel
def distance(goal: Goal, report: Report) -> int:
    """How far a solve is from the goal: 0 if it meets it."""
    passes = max(0, goal.least_passes - report.passes, report.passes - goal.most_passes)
    trials = max(0, goal.least_trials - report.trials, report.trials - goal.most_trials)
    stall = max(0, goal.stall_open - report.stall_open)
    quarters = max(0, goal.quarters - report.quarters)
    unfinished = 4 + min(report.left_open, 20 + report.left_open // 8) if report.left_open else 0
    return int(3 * passes + 6 * trials + 2 * stall + 3 * quarters + unfinished)


@kernel
def tune(board: Board, draft: Draft, tuner: Tuner, goal: Goal, report: Report) -> bool:
    """False if the draft has stopped getting closer."""
    for index in range(board.area):
        tuner.marked_in[board.cells[index]] = 1
    tuner.changes = 0
    for index in range(draft.shaded_count):
        cell = draft.shaded[index]
        write_number(board, cell, _pick_number(board, draft, tuner, cell, 0, NEVER))
    best, idle = NEVER, 0
    while idle < 20 + 2 * draft.shaded_count:
        solve(board, report, goal.most_trials + 2 if goal.most_trials else 0)
        score = distance(goal, report)
        if score == 0:
            return True
        idle = 0 if score < best else idle + 1
        if score <= best:
            best = score
            _take_aim(board, draft, tuner, goal, report)
        else:
            for index in range(tuner.changes):
                write_number(board, tuner.changed[index], tuner.old_number[index])
        _change(board, draft, tuner)
    return False


@kernel
def _take_aim(board: Board, draft: Draft, tuner: Tuner, goal: Goal, report: Report) -> None:
    for index in range(board.area):
        tuner.marked_in[board.cells[index]] = board.marked_in[board.cells[index]]
    aim, first, last = DELAY, 0, NEVER
    if report.stall_open < goal.stall_open:
        aim, last = STALL, report.stall_round
        first = board.marked_in[board.trail[max(0, board.area - 2 * goal.stall_open)]] if board.marked else 0
    elif report.left_open:
        aim, first = SHAKE if report.trials < goal.most_trials else HASTEN, NEVER
    elif report.trials > goal.most_trials:
        aim, first = HASTEN, report.stall_round
    elif report.trials < goal.least_trials:
        aim, first = DELAY, report.stall_round if report.trials else board.round // 2
    elif report.passes > goal.most_passes:
        aim, first = HASTEN, 2
    elif report.quarters < goal.quarters:
        aim = OPEN_UP
    tuner.aim, tuner.first_round, tuner.last_round = aim, first, last


@kernel
def _change(board: Board, draft: Draft, tuner: Tuner) -> None:
    """Renumber a few shaded cells as the aim says, or one at random if none can be."""
    tuner.changes = 0
    wanted = 1 + below(draft, 4) if tuner.aim == STALL else 1
    start = below(draft, draft.shaded_count)
    for index in range(draft.shaded_count + 1):
        cell = draft.shaded[(start + index) % draft.shaded_count]
        fell = tuner.marked_in[cell]
        earliest, latest = 0, NEVER
        if index < draft.shaded_count:
            if not tuner.first_round <= fell <= tuner.last_round:
                continue
            if tuner.aim == HASTEN:
                latest = max(0, fell - 2)
            elif tuner.aim == OPEN_UP:
                latest = 0
            elif tuner.aim != SHAKE:
                earliest = max(1, fell)
        elif tuner.changes:
            return
        number = _pick_number(board, draft, tuner, cell, earliest, latest)
        if number:
            tuner.changed[tuner.changes], tuner.old_number[tuner.changes] = cell, board.number[cell]
            tuner.changes += 1
            write_number(board, cell, number)
            if tuner.changes == wanted:
                return


@kernel
def _pick_number(board: Board, draft: Draft, tuner: Tuner, cell: int, earliest: int, latest: int) -> int:
    """A new number for a shaded cell, whose first light twin was marked within these rounds; 0 if there is none."""
    options = 0
    for number in range(1, draft.symbols + 1):
        across, down = draft.holder[draft.row_of[cell], number], draft.holder[draft.col_of[cell], number]
        if (across or down) and number != board.number[cell]:
            lit = min(tuner.marked_in[across] if across else NEVER, tuner.marked_in[down] if down else NEVER)
            if earliest <= (0 if _makes_sandwich(board, cell, number) else lit) <= latest:
                draft.path[options] = number
                options += 1
    return int(draft.path[below(draft, options)]) if options else 0


@kernel
def _makes_sandwich(board: Board, cell: int, number: int) -> bool:
    held, down = board.number, 2 * board.width
    across = (held[cell - 2] == number) | (held[cell + 2] == number)
    return bool(across | (held[max(0, cell - down)] == number) | (held[cell + down] == number))
