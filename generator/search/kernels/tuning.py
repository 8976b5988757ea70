"""Renumbering the shaded cells of a draft until its solve meets a goal.

A solve shades a cell in the round after its first twin turns light. So the last solve tells which new number would
get the cell shaded sooner, which later, and which would leave it open at a stall. Changes are chosen by that, and
only the rounds that a change can affect are solved again.
"""

from typing import Any

import numpy as np

from hitoribook.generator.model import TRIAL_CELLS, TRIAL_LENGTH
from hitoribook.generator.search.kernels.board import NEVER, SLOTS, Board, fields, write_number
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.grader import Report, solve
from hitoribook.generator.search.kernels.planting import Draft, below
from hitoribook.generator.search.kernels.reader import read

Goal = Any  # a GOAL record
Tuner = Any  # a TUNER record

GOAL = np.dtype(
    [
        *fields("rows cols symbols least_passes most_passes least_trials most_trials stall_open quarters"),
        *fields("least_stars most_stars least_stalls most_stalls beyond"),  # no stars: the reader's solve is not made
    ]
)

MOST_CHANGES = 4

TUNER = np.dtype(
    [
        *fields("marked_in", SLOTS),  # this and `stall_round` are from the last solve that was kept
        *fields("stall_round"),
        *fields("changed old_number", MOST_CHANGES),
        *fields("changes differs_from"),  # how many, and the first round that they can alter
        *fields("aim first_round last_round"),  # what to do next, and to the cells of which rounds
    ]
)

HASTEN, OPEN_UP, DELAY, SHAKE, HOLD = range(5)


@kernel
def distance(goal: Goal, report: Report) -> int:
    """How far a solve is from the goal: 0 if it meets it. The weights were found by timing."""
    passes = max(0, goal.least_passes - report.passes, report.passes - goal.most_passes)
    trials = max(0, goal.least_trials - report.trials, report.trials - goal.most_trials)
    stall = max(0, goal.stall_open - report.stall_open)
    quarters = max(0, goal.quarters - report.quarters)
    by_passes = 6 * passes + 8 * trials + stall + 6 * quarters
    if not goal.most_stars:
        return int(by_passes + _unfinished(report.left_open))
    stalls = max(0, goal.least_stalls - report.stalls, report.stalls - goal.most_stalls)
    stars = 8 * max(0, report.stars - goal.most_stars)
    if report.stars < goal.least_stars:
        stars = 2 * max(1, (TRIAL_LENGTH + 1 if goal.least_stars == 5 else 4) - report.hardest)
    level = 6 * (report.left_open > 0)
    if goal.beyond:
        level = 2 * (TRIAL_CELLS + 1 - report.longest_trial)
    return int(by_passes + 6 * stalls + stars + level + _unfinished(report.unread))


@kernel
def _unfinished(left_open: int) -> int:
    return 4 * (2 + min(left_open, 20 + left_open // 8)) if left_open else 0


@kernel
def tune(board: Board, draft: Draft, tuner: Tuner, goal: Goal, report: Report, patience: int) -> bool:
    """False if the draft has had its share of tries.

    To get out of a dead end, a change for the worse is kept once nothing has improved for a while. A higher
    `patience` waits longer for that.
    """
    tuner.marked_in[0] = NEVER  # `draft.holder` gives cell 0 for a number that no light cell holds
    for index in range(board.area):
        tuner.marked_in[board.cells[index]] = 1
    for index in range(draft.shaded_count):
        cell = draft.shaded[index]
        write_number(board, cell, _pick_number(board, draft, tuner, cell, 0, NEVER))
    kept, idle, from_round = NEVER, 0, 0
    for _ in range(20 + 8 * draft.shaded_count):
        solve(board, report, goal.most_trials + 2 if goal.most_trials else 0, from_round)
        if goal.most_stars:
            read(board, report)
        score = distance(goal, report)
        if score == 0:
            return True
        idle += 1
        if score <= kept + 2 * idle // patience:
            if score != kept:
                idle = 0
            kept, from_round = score, NEVER
            _take_aim(board, tuner, goal, report)
        else:
            for index in range(tuner.changes):
                write_number(board, tuner.changed[index], tuner.old_number[index])
            from_round = tuner.differs_from
        _change(board, draft, tuner)
        from_round = min(from_round, tuner.differs_from)
    return False


@kernel
def _take_aim(board: Board, tuner: Tuner, goal: Goal, report: Report) -> None:
    for index in range(board.area):
        tuner.marked_in[board.cells[index]] = board.marked_in[board.cells[index]]
    aim, first, last = DELAY, 0, NEVER
    if report.stall_open < goal.stall_open:
        late = board.area - 2 * goal.stall_open
        first, last = board.marked_in[board.trail[late]] if 0 <= late < board.marked else 0, report.stall_round
    elif goal.most_stars and report.unread:
        aim, first = SHAKE, NEVER
    elif goal.most_stars and (report.stars > goal.most_stars or report.stalls > goal.most_stalls):
        aim, first = HASTEN, report.stall_round
    elif goal.most_stars and (report.stars < goal.least_stars or report.stalls < goal.least_stalls or goal.beyond):
        first = report.stall_round if report.stalls else board.round // 2
    elif report.left_open:
        aim, first = SHAKE if report.trials < goal.least_trials else HASTEN, NEVER
    elif report.trials > goal.most_trials:
        aim, first = HASTEN, report.stall_round
    elif report.trials < goal.least_trials:
        first = report.stall_round if report.trials else board.round // 2
    elif report.passes > goal.most_passes:
        aim, first = HASTEN, 2
    elif report.quarters < goal.quarters:
        aim = OPEN_UP
    tuner.aim, tuner.first_round, tuner.last_round, tuner.stall_round = aim, first, last, report.stall_round


@kernel
def _change(board: Board, draft: Draft, tuner: Tuner) -> None:
    """Renumber a few shaded cells as the aim says, or one at random if none can be."""
    aim, first, last = tuner.aim, tuner.first_round, tuner.last_round
    if aim in (DELAY, SHAKE) and tuner.stall_round < NEVER and below(draft, 2):
        aim, first, last = HOLD, 0, NEVER  # a cell whose twins are all open at the stall stays open too
    tuner.changes, tuner.differs_from = 0, NEVER
    wanted = 1 + below(draft, MOST_CHANGES) if aim == DELAY else 1
    start = below(draft, draft.shaded_count)
    for index in range(start, start + draft.shaded_count):
        cell = draft.shaded[index if index < draft.shaded_count else index - draft.shaded_count]
        fell = tuner.marked_in[cell]  # the round in which it was shaded
        if first <= fell <= last:
            earliest = tuner.stall_round if aim == HOLD else max(1, fell) if aim == DELAY else 0
            latest = max(0, fell - 2) if aim == HASTEN else 0 if aim == OPEN_UP else NEVER
            _renumber(board, draft, tuner, cell, earliest, latest)
            if tuner.changes == wanted:
                return
    if tuner.changes == 0:
        _renumber(board, draft, tuner, draft.shaded[start], 0, NEVER)


@kernel
def _renumber(board: Board, draft: Draft, tuner: Tuner, cell: int, earliest: int, latest: int) -> None:
    number = _pick_number(board, draft, tuner, cell, earliest, latest)
    if number == 0:
        return
    tuner.changed[tuner.changes], tuner.old_number[tuner.changes] = cell, board.number[cell]
    tuner.changes += 1
    was_in_pattern = _may_be_in_pattern(board, cell)
    write_number(board, cell, number)
    if was_in_pattern or _may_be_in_pattern(board, cell):
        tuner.differs_from = 0
    tuner.differs_from = min(tuner.differs_from, tuner.marked_in[cell], _first_lit(draft, tuner, cell, number) + 1)


@kernel
def _pick_number(board: Board, draft: Draft, tuner: Tuner, cell: int, earliest: int, latest: int) -> int:
    """A new number for a shaded cell, whose first light twin was marked within these rounds; 0 if there is none."""
    board.work += 1 + draft.symbols // 8
    options = 0
    for number in range(1, draft.symbols + 1):
        has_twin = (draft.holder[draft.row_of[cell], number] | draft.holder[draft.col_of[cell], number]) != 0
        lit = _first_lit(draft, tuner, cell, number) * (not _makes_sandwich(board, cell, number))
        draft.path[options] = number
        options += has_twin & (number != board.number[cell]) & (earliest <= lit) & (lit <= latest)
    return int(draft.path[below(draft, options)]) if options else 0


@kernel
def _first_lit(draft: Draft, tuner: Tuner, cell: int, number: int) -> int:
    across, down = draft.holder[draft.row_of[cell], number], draft.holder[draft.col_of[cell], number]
    return int(min(tuner.marked_in[across], tuner.marked_in[down]))


@kernel
def _may_be_in_pattern(board: Board, cell: int) -> bool:
    """A pair marks nothing unless its line holds the number a third time."""
    thrice = board.row_twin[board.row_twin[cell]] != cell or board.col_twin[board.col_twin[cell]] != cell
    return bool(thrice) or _makes_sandwich(board, cell, board.number[cell])


@kernel
def _makes_sandwich(board: Board, cell: int, number: int) -> bool:
    held, down = board.number, 2 * board.width
    across = (held[cell - 2] == number) | (held[cell + 2] == number)
    return bool(across | (held[max(0, cell - down)] == number) | (held[cell + down] == number))
