"""Renumbering the shaded cells of a draft until its solve meets a goal.

A solve shades a cell in the round after its first twin turns light. So the last solve tells which new number would
get the cell shaded sooner, which later, and which would leave it open at a stall. Changes are chosen by that, and
only the rounds that a change can affect are solved again.
"""

from typing import Any

import numpy as np

from hitoribook.generator.model import TRIAL_LENGTH
from hitoribook.generator.search.kernels.board import (
    NEVER,
    OPEN,
    SHADED,
    SLOTS,
    Board,
    must_stop,
    shade,
    undo,
    write_number,
)
from hitoribook.generator.search.kernels.breakthroughs import CROWDED_TWINS, LONG_TRIAL
from hitoribook.generator.search.kernels.compiling import fields, kernel
from hitoribook.generator.search.kernels.guessing import ease_of_guessing
from hitoribook.generator.search.kernels.planting import Draft, below
from hitoribook.generator.search.kernels.solving import Report, solve
from hitoribook.generator.search.kernels.steps import keep_whole

Goal = Any  # a GOAL record
Tuner = Any  # a TUNER record

GOAL = np.dtype(
    [
        *fields("rows cols symbols least_passes most_passes least_trials most_trials stall_open quarters"),
        *fields("least_stars most_stars"),  # 0 for a puzzle that never stalls
        *fields("head_start frees guesses"),
        *fields("featuring nothing_harder"),  # `featuring` is a bit of the report's `used`, or 0
        *fields("triples blocks pairs arranged counting"),
    ]
)

MOST_CHANGES = 4
MOST_FOR_GUESSING = 12  # in the distance. Guessing is slow, so it is tried only once all else is met
LONGEST_NEW_TRIAL = 13  # a longer one is rare, and can take the plain checker a second to find

TUNER = np.dtype(
    [
        *fields("marked_in", SLOTS),  # this and `stall_round` are from the last solve that was kept
        *fields("stall_round"),
        *fields("changed old_number", MOST_CHANGES),
        *fields("changes differs_from"),  # how many, and the first round that they can alter
        *fields("aim first_round last_round"),  # what to do next, and to the cells of which rounds
    ]
)

HASTEN, OPEN_UP, DELAY, HOLD, CROWD = range(5)
PAIR, SANDWICH = 1, 2  # how far apart their twins are


@kernel
def solve_for(board: Board, goal: Goal, report: Report, from_round: int) -> None:
    """Gives up where the solve has gone far beyond the goal."""
    longest = LONGEST_NEW_TRIAL if goal.most_stars == 5 else TRIAL_LENGTH if goal.most_stars == 4 else 0
    solve(board, report, goal.most_trials + 2 if goal.most_trials else 0, longest, from_round)


@kernel
def distance(goal: Goal, report: Report) -> int:
    """How far a solve is from the goal: 0 if it meets it. The weights were found by timing."""
    passes = max(0, goal.least_passes - report.passes, report.passes - goal.most_passes)
    trials = max(0, goal.least_trials - report.trials, report.trials - goal.most_trials)
    stall = max(0, goal.stall_open - report.stall_open)
    quarters = max(0, goal.quarters - report.quarters)
    stars = 8 * max(0, report.stars - goal.most_stars)
    if goal.least_stars > max(3, report.stars):
        stars = 2 * max(1, (TRIAL_LENGTH + 1 if goal.least_stars == 5 else 4) - report.hardest)
    pace = _lacking_head_start(goal, report) + max(0, goal.frees - report.frees + 1) // 2
    kinds = _lacks_feature(goal, report) + _outdoes_feature(goal, report) + _is_one_trick(goal, report)
    return int(6 * (passes + quarters + kinds) + 8 * trials + stall + stars + pace + _unfinished(goal, report))


@kernel
def _is_one_trick(goal: Goal, report: Report) -> bool:
    """An Expert needs a second breakthrough of four stars or more, and a second kind of breakthrough."""
    return bool(goal.least_stars == 5 and (report.tough < 2 or report.used == 1 << LONG_TRIAL))


@kernel
def _lacking_head_start(goal: Goal, report: Report) -> int:
    return int(max(0, goal.head_start - (goal.rows * goal.cols - report.stall_open)))


@kernel
def _lacks_feature(goal: Goal, report: Report) -> bool:
    return bool(report.used & goal.featuring != goal.featuring)


@kernel
def _outdoes_feature(goal: Goal, report: Report) -> bool:
    return bool(goal.nothing_harder and report.used >= 2 * goal.featuring)


@kernel
def _unfinished(goal: Goal, report: Report) -> int:
    """Where any stall will do, a solve that is stuck is nearer to the goal than one that never stalls."""
    weight = 1 if goal.most_stars and not goal.stall_open else 4
    return int(weight * (2 + min(report.left_open, 20 + report.left_open // 8))) if report.left_open else 0


@kernel
def tune(board: Board, draft: Draft, tuner: Tuner, goal: Goal, report: Report, patience: int) -> bool:
    """False if the draft has had its share of tries.

    To get out of a dead end, a change for the worse is kept once nothing has improved for a while. A higher
    `patience` waits longer for that.
    """
    tuner.marked_in[0] = NEVER  # `draft.holder` gives cell 0 for a number that no light cell holds
    for cell in board.cells[: board.area]:
        tuner.marked_in[cell] = 1
    for cell in draft.shaded[: draft.shaded_count]:
        number = _pick_number(board, draft, tuner, cell, 0, NEVER)
        if number == 0:
            return False
        write_number(board, cell, number)
    kept, idle, from_round = NEVER, 0, 0
    for _ in range(20 + 8 * draft.shaded_count):
        solve_for(board, goal, report, from_round)
        score, idle = distance(goal, report), idle + 1
        tolerated = kept + 2 * idle // patience
        if goal.guesses:
            score += MOST_FOR_GUESSING if score else _guessing_distance(board, goal, report, tolerated)
        if score == 0:
            return True
        if draft.shaded_count == 0 or must_stop(board):  # a design may have every shaded cell
            return False
        if score <= tolerated:
            if score != kept:
                idle = 0
            kept, from_round = score, NEVER
            _take_aim(board, tuner, goal, report)
        else:
            for index in range(tuner.changes):
                write_number(board, tuner.changed[index], tuner.old_number[index])
            from_round = tuner.differs_from
        _change(board, draft, tuner, report.stall_round)
        from_round = min(from_round, tuner.differs_from)
    return False


@kernel
def _guessing_distance(board: Board, goal: Goal, report: Report, tolerated: int) -> int:
    ease = ease_of_guessing(board, report.stall_round, goal.guesses, min(tolerated, MOST_FOR_GUESSING) // 2)
    score = min(2 * ease, MOST_FOR_GUESSING)
    if 0 < score <= tolerated:
        solve_for(board, goal, report, NEVER)  # the next aim is taken from the solve, which guessing has undone
    return score


@kernel
def _take_aim(board: Board, tuner: Tuner, goal: Goal, report: Report) -> None:
    for cell in board.cells[: board.area]:
        tuner.marked_in[cell] = board.marked_in[cell]
    aim, first, last = DELAY, 0, NEVER
    too_hard = report.stars > goal.most_stars or report.trials > goal.most_trials or _outdoes_feature(goal, report)
    too_easy = report.stars < goal.least_stars or report.trials < goal.least_trials or _lacks_feature(goal, report)
    if report.stall_open < goal.stall_open:
        late = board.area - 2 * goal.stall_open
        first, last = board.marked_in[board.trail[late]] if 0 <= late < board.marked else 0, report.stall_round
    elif report.left_open:
        aim, first = HASTEN, NEVER
    elif _lacking_head_start(goal, report):
        aim = OPEN_UP
    elif too_hard:
        aim, first = HASTEN, report.stall_round
    elif goal.featuring == 1 << CROWDED_TWINS and _lacks_feature(goal, report) and report.trials:
        aim = CROWD
    elif too_easy:
        first = report.stall_round if report.trials else board.round // 2
    elif report.passes > goal.most_passes:
        aim, first = HASTEN, 2
    elif report.quarters < goal.quarters:
        aim = OPEN_UP
    tuner.aim, tuner.first_round, tuner.last_round, tuner.stall_round = aim, first, last, report.stall_round


@kernel
def _change(board: Board, draft: Draft, tuner: Tuner, stall_round: int) -> None:
    """Renumber a few shaded cells as the aim says, or one at random if none can be."""
    aim, first, last = tuner.aim, tuner.first_round, tuner.last_round
    tuner.changes, tuner.differs_from = 0, NEVER
    if aim == CROWD:
        if stall_round < NEVER and below(draft, 2) and _crowd(board, draft, tuner, stall_round):
            return
        aim = DELAY
    if aim == DELAY and tuner.stall_round < NEVER and below(draft, 2):
        aim, first, last = HOLD, 0, NEVER  # a cell whose twins are all open at the stall stays open too
    wanted = 1 + below(draft, MOST_CHANGES) if aim == DELAY else 1
    start = below(draft, draft.shaded_count)
    for index in range(start, start + draft.shaded_count):
        cell = draft.shaded[index if index < draft.shaded_count else index - draft.shaded_count]
        fell = tuner.marked_in[cell]  # the round in which it was shaded
        if first <= fell <= last:
            earliest = tuner.stall_round if aim == HOLD else max(1, fell) if aim == DELAY else 0
            latest = max(0, fell - 2) if aim == HASTEN else 0 if aim == OPEN_UP else NEVER
            _renumber(board, draft, tuner, cell, _pick_number(board, draft, tuner, cell, earliest, latest))
            if tuner.changes == wanted:
                return
    if tuner.changes == 0:
        cell = draft.shaded[start]
        _renumber(board, draft, tuner, cell, _pick_number(board, draft, tuner, cell, 0, NEVER))


@kernel
def _crowd(board: Board, draft: Draft, tuner: Tuner, stall_round: int) -> bool:
    """Set up crowded twins, which seldom come by chance.

    Two cells of a line that would split the grid at the stall get one number, and so does a third.
    """
    stalled, start = board.round_start[stall_round], below(draft, draft.shaded_count)
    undo(board, stalled)
    for index in range(start, start + draft.shaded_count):
        cell = draft.shaded[index % draft.shaded_count]
        if board.colour[cell] != OPEN:
            continue
        shade(board, cell)
        keep_whole(board)
        rivals = board.marked
        undo(board, stalled)
        for rival in board.trail[stalled + 1 : rivals]:
            third = _third_in_line(board, draft, cell, rival)
            if third:
                _renumber(board, draft, tuner, cell, board.number[rival])
                _renumber(board, draft, tuner, third, board.number[rival])
                return True
    return False


@kernel
def _third_in_line(board: Board, draft: Draft, cell: int, rival: int) -> int:
    """An open cell in the line of a shaded cell and its light rival, if both it and the first may take its number."""
    line_of = draft.row_of if draft.row_of[cell] == draft.row_of[rival] else draft.col_of
    number = board.number[rival]
    if line_of[cell] != line_of[rival] or board.answer[rival] == SHADED or _makes(board, PAIR, cell, number):
        return 0
    for third in draft.shaded[: draft.shaded_count]:
        in_line = third != cell and line_of[third] == line_of[cell]
        if in_line and board.colour[third] == OPEN and not _makes(board, PAIR, third, number):
            return int(third)
    return 0


@kernel
def _renumber(board: Board, draft: Draft, tuner: Tuner, cell: int, number: int) -> None:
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
        lit = _first_lit(draft, tuner, cell, number) * (not _makes(board, SANDWICH, cell, number))
        if draft.keeps_twins_apart and _makes(board, PAIR, cell, number):
            continue
        draft.path[options] = number
        options += has_twin & (number != board.number[cell]) & (earliest <= lit) & (lit <= latest)
    if options == 0:
        return 0
    # A cell with twins in both of its lines is shaded far more often than not, and that would give a stall away.
    number = draft.path[below(draft, options)]
    for _ in range(draft.redraws):
        if not _is_in_both_lines(board, cell, number):
            break
        number = draft.path[below(draft, options)]
    return int(number)


@kernel
def _is_in_both_lines(board: Board, cell: int, number: int) -> bool:
    col, in_row, in_column = cell % board.width, False, False
    for other in range(cell - col + 1, cell - col + 1 + board.cols):
        in_row |= board.number[other] == number
    for row in range(1, board.rows + 1):
        in_column |= board.number[row * board.width + col] == number
    return in_row and in_column


@kernel
def _first_lit(draft: Draft, tuner: Tuner, cell: int, number: int) -> int:
    across, down = draft.holder[draft.row_of[cell], number], draft.holder[draft.col_of[cell], number]
    return int(min(tuner.marked_in[across], tuner.marked_in[down]))


@kernel
def _may_be_in_pattern(board: Board, cell: int) -> bool:
    """A pair marks nothing unless its line holds the number a third time."""
    thrice = board.row_twin[board.row_twin[cell]] != cell or board.col_twin[board.col_twin[cell]] != cell
    return bool(thrice) or _makes(board, SANDWICH, cell, board.number[cell])


@kernel
def _makes(board: Board, gap: int, cell: int, number: int) -> bool:
    """Whether the number in this cell would make a PAIR, or a SANDWICH."""
    held, down = board.number, gap * board.width
    across = (held[cell - gap] == number) | (held[cell + gap] == number)
    return bool(across | (held[max(0, cell - down)] == number) | (held[cell + down] == number))
