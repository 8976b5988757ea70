"""The entry point that makes puzzles."""

import numpy as np
from numpy.typing import NDArray

from hitoribook.generator.search.kernels.board import Board, lay_out, must_stop
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.counter import Search, count
from hitoribook.generator.search.kernels.motifs import number_design, place_design
from hitoribook.generator.search.kernels.planting import (
    Draft,
    begin_draft,
    number_light_cells,
    obeys_rules,
    plant_answer,
)
from hitoribook.generator.search.kernels.solving import Report
from hitoribook.generator.search.kernels.tuning import Goal, Tuner, distance, solve_for, tune

REDRAWS_AGAINST_GUESSES = 16


def make_puzzles(
    board: Board,
    search: Search,
    draft: Draft,
    tuner: Tuner,
    goal: Goal,
    budget: int,
    seeds: NDArray[np.uint64],
    grids: NDArray[np.uint8],
    answers: NDArray[np.uint8],
    reports: NDArray[np.void],
) -> int:
    """Make a puzzle from each seed, within `budget` marks each. Returns how many were made before one failed."""
    lay_out(board, goal.rows, goal.cols)
    draft.symbols, draft.keeps_twins_apart = goal.symbols, goal.arranged
    draft.redraws = REDRAWS_AGAINST_GUESSES if goal.guesses else int(goal.most_stars > 0)
    for cell in range((board.rows + 2) * board.width):
        draft.in_design[cell] = 0  # the margin may lie where another size of grid had its design
    least_patience = 16 if goal.guesses else 1
    for made in range(len(seeds)):
        draft.chance = seeds[made]
        board.deadline, patience = board.work + budget, least_patience
        while not _attempt(board, search, draft, tuner, goal, reports[made], patience):
            if must_stop(board):
                return made
            # Low patience is fastest for an easy goal and high patience for a hard one, so drafts try each in turn.
            patience = 4 * patience if patience < 64 else least_patience
        for index in range(board.area):
            grids[made, index] = board.number[board.cells[index]]
            answers[made, index] = board.answer[board.cells[index]]
    return len(seeds)


@kernel
def _attempt(
    board: Board, search: Search, draft: Draft, tuner: Tuner, goal: Goal, report: Report, patience: int
) -> bool:
    begin_draft(board, draft)
    if not place_design(board, draft, goal) or not plant_answer(board, draft):
        return False
    number_light_cells(board, draft)
    if not number_design(board, draft, goal) or not tune(board, draft, tuner, goal, report, patience):
        return False
    # Tuning reuses parts of earlier solves, so the finished grid is checked afresh: rules, uniqueness and grade.
    if not obeys_rules(board, draft):
        return False
    if not count(board, search, 2, 1000 * board.area) or search.found != 1:
        return False
    solve_for(board, goal, report, 0)
    return distance(goal, report) == 0
