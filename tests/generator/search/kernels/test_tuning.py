"""The kernels run here as plain Python, where an index out of range raises and a function can be watched."""

from copy import deepcopy
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from hitoribook.book.kept.aims import AIMS
from hitoribook.generator.model import Request
from hitoribook.generator.search import maker
from hitoribook.generator.search.goals import requested_goal
from hitoribook.generator.search.kernels import making, solving, tuning
from hitoribook.generator.search.kernels.compiling import record


def plain(values):
    return SimpleNamespace(**{name: values[name] for name in values.dtype.names})


def aimed(request):
    return AIMS[request.difficulty].goals(request, requested_goal(request), 0.7)[0]


GOALS = {
    "medium": aimed(Request(8, 12, 12, "medium")),
    "hard": aimed(Request(6, 7, 7, "hard")),
    "blocks": requested_goal(Request(7, 7, 7, "medium", motif="blocks")),
    "counting": requested_goal(Request(6, 7, 7, "medium", motif="counting")),
    "guesses": replace(requested_goal(Request(6, 6, 6, "hard")), guesses=1),
}


@pytest.mark.parametrize("goal", GOALS.values(), ids=GOALS)
def test_solving_again_from_the_changed_round_equals_solving_afresh(goal, monkeypatch):
    seeds = maker.seeds("test", 0, 1 if goal.guesses else 4)
    compiled = maker.Maker().make(goal, seeds, maker.BUDGET)
    resumed = []

    def watched(board, report, most_trials, longest, from_round):
        fresh_board, fresh_report = deepcopy(board), deepcopy(report)
        solving.solve(fresh_board, fresh_report, most_trials, longest, 0)
        solving.solve(board, report, most_trials, longest, from_round)
        assert report == fresh_report
        assert np.array_equal(board.marked_in, fresh_board.marked_in)
        resumed.append(from_round > 1)

    monkeypatch.setattr(tuning, "solve", watched)
    memory = [plain(record(layout)) for layout in (maker.BOARD, maker.SEARCH, maker.DRAFT, maker.TUNER)]
    grids, answers = np.zeros((2, len(seeds), goal.rows * goal.cols), np.uint8)
    reports = [plain(record(maker.REPORT)) for _ in seeds]
    with np.errstate(over="ignore"):
        making.make_puzzles(*memory, plain(maker.goal_record(goal)), maker.BUDGET, seeds, grids, answers, reports)
    assert any(resumed)
    assert np.array_equal(grids, compiled.grids)
